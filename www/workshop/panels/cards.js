// A list of children, each a card that opens to show its controls. One is open at a time.

import { controlIn, h, render, showValue } from '../common/dom.js';
import { plainText } from '../document/cast.js';
import { escaped, textAt } from '../document/outline.js';
import { Sentences } from './sentences.js';

/** @typedef {import('../document/outline.js').Tag} Tag */

/**
 * @typedef {object} Sort What the cards are of.
 * @property {() => Tag[]} tags
 * @property {(tag: Tag) => { title: string, note?: string, picture?: import('../document/kinds.js').Picture }} summary
 * @property {(tag: Tag) => string[]} attributes Those that its sentences are about.
 * @property {(tag: Tag, sentences: Sentences) => (Node | false)[]} controls
 */

export class Cards {
  #box;
  #model;
  #thumbnails;
  #sort;
  #sentences;
  /** The index of the open card. */
  #open = -1;

  /**
   * @param {HTMLElement} box
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   * @param {Sort} sort
   */
  constructor(box, model, thumbnails, sort) {
    this.#box = box;
    this.#model = model;
    this.#thumbnails = thumbnails;
    this.#sort = sort;
    this.#sentences = new Sentences(model, thumbnails, () => this.tag);
    model.addEventListener('open', () => (this.#open = -1));
  }

  /** The open card's child. */
  get tag() {
    return this.#sort.tags()[this.#open];
  }

  /** @param {number} index It gets the focus. With -1, every card is shut. */
  open(index) {
    this.#open = index;
    this.show();
    controlIn(this.#box, `card-${index}`)?.focus({ preventScroll: true });
    this.#box.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  show() {
    const tags = this.#sort.tags();
    if (this.#open >= tags.length) this.#open = -1;
    const hadFocus = this.#box.contains(document.activeElement);
    render(this.#box, tags.length, () => tags.map((_, index) => this.#card(index)));
    tags.forEach((tag, index) => {
      const [head, body] = /** @type {HTMLElement[]} */ ([...this.#box.children[index].children]);
      const [{ title, note, picture }, isOpen] = [this.#sort.summary(tag), index === this.#open];
      head.setAttribute('aria-expanded', String(isOpen));
      body.hidden = !isOpen;
      render(head, [title, note, picture], () => [
        picture ? this.#thumbnails.of(picture) : false,
        h('span', {}, h('b', {}, title), note && h('small', {}, note)),
      ]);
      if (!isOpen) return render(body, '', () => []);
      const shape = [this.#sentences.shape(this.#sort.attributes(tag)), tag.name, this.#hasPlainText];
      render(body, shape, () => this.#sort.controls(tag, this.#sentences));
      this.#sentences.fill(body);
      showValue(controlIn(body, 'text'), plainText(this.#model.outline, tag));
    });
    // The control that had it has been removed.
    if (hadFocus && !this.#box.contains(document.activeElement))
      (controlIn(this.#box, `card-${this.#open}`) ?? this.#box.parentElement?.querySelector('button'))?.focus();
  }

  /** @param {number} index */
  #card(index) {
    const onclick = () => (index === this.#open ? ((this.#open = -1), this.show()) : this.open(index));
    return h('li', {}, h('button', { type: 'button', name: `card-${index}`, onclick }), h('div'));
  }

  /** Markup and comments are left to the editor. */
  get #hasPlainText() {
    return !this.tag.isVoid && !/<[a-z!]/i.test(textAt(this.#model.html, this.tag.content));
  }

  /**
   * A field for the open child's words.
   * @param {string} label
   */
  textField(label) {
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target }) =>
      this.#model.edit([{ ...this.tag.content, insert: escaped(target.value) }], { typing: true });
    return (
      this.#hasPlainText &&
      h('div', { class: 'fields' }, h('label', {}, label, h('input', { name: 'text', autocomplete: 'off', oninput })))
    );
  }
}

/** @type {(name: string, label: string, onclick: () => void) => HTMLElement} */
export const button = (name, label, onclick) => h('button', { type: 'button', name, onclick }, label);

/** @param {(Node | false)[]} buttons */
export const row = (...buttons) => h('div', { class: 'chips' }, ...buttons);
