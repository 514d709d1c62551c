// The Rules tab: each rule and button as a sentence.

import { byId, h, say } from '../common/dom.js';
import { addChildren, castOf, grammarOf, phraseOf, plainText, spokenAttributes } from '../document/cast.js';
import { removeChild } from '../document/edits.js';
import { partsOf, quoted, valueOf } from '../document/outline.js';
import { Cards, button, row } from './cards.js';
import { openMenu } from './menu.js';
import { capitalised, choicesFor, said } from './sentences.js';

/** @typedef {import('../document/outline.js').Tag} Tag */

export class RulesPanel {
  #model;
  #cards;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   */
  constructor(model, thumbnails) {
    this.#model = model;
    this.#cards = new Cards(byId('rule-cards'), model, thumbnails, {
      tags: () => this.#rules,
      summary: (tag) => this.#summary(tag),
      attributes: (tag) => spokenAttributes(model.outline, tag),
      controls: (tag, sentences) => this.#controls(tag, sentences),
    });
    byId('add-rule').addEventListener('click', () => {
      const setting = { has: () => false, cast: castOf(model.outline) };
      const add = (/** @type {string} */ when) => this.#add(`<span data-when=${quoted(when)}></span>`);
      openMenu(say('When?', 'いつ？'), choicesFor(grammarOf(model.outline), 'data-when', setting, add));
    });
    byId('add-button').addEventListener('click', () =>
      this.#add(`<button data-then="score + 1">${say('Score {score + 1}', 'スコアを {score + 1} に')}</button>`),
    );
    byId('add-dialogue').addEventListener('click', () => {
      const lines = say(
        '<p>Hello!</p>|<p>Would you like a point?</p>|<button data-then="score + 1">Yes</button>|<button>No</button>',
        '<p>こんにちは！</p>|<p>1 点、いりますか？</p>|<button data-then="score + 1">はい</button>|<button>いいえ</button>',
      ).replace(/^|\|/g, '\n    ');
      this.#add(`<div data-when="start" data-then="say">${lines}\n  </div>`);
    });
  }

  /** The rules, and the buttons and choices. */
  get #rules() {
    return partsOf(this.#model.outline).filter(
      ({ name, attributes }) => attributes.has('data-when') || (name === 'button' && !attributes.has('data-role')),
    );
  }

  show() {
    this.#cards.show();
  }

  /** @param {string} child */
  #add(child) {
    const index = this.#rules.length;
    this.#model.edit(addChildren(this.#model.outline, 'data-when', [child]));
    this.#cards.open(index);
  }

  /** @param {Tag} tag */
  #summary(tag) {
    const { outline } = this.#model;
    const [when, test, then, otherwise] = ['data-when', 'data-if', 'data-then', 'data-else'].map((name) =>
      valueOf(tag, name).trim() ? said(valueOf(tag, name), phraseOf(outline, tag, name)) : '',
    );
    const words = plainText(outline, tag).trim();
    const trigger = when || say(`when the button “${words}” is pressed`, `ボタン「${words}」を押したとき`);
    const caption = when && words && say(`“${words}”`, `「${words}」`);
    return {
      title: capitalised([trigger, test].filter(Boolean).join(say(', ', '、'))),
      note: [then, otherwise, caption].filter(Boolean).join(say('; ', '。')),
    };
  }

  /** @type {(tag: Tag, sentences: import('./sentences.js').Sentences) => (Node | false)[]} */
  #controls({ attributes }, sentences) {
    const [isRule, hasTest] = [attributes.has('data-when'), attributes.has('data-if')];
    /** @type {(attribute: string, label: string, title: string) => HTMLElement} */
    const adder = (attribute, label, title) =>
      button(`add-${attribute}`, label, () => sentences.addTo(title, attribute));
    /** @type {(attribute: string, heading: string) => HTMLElement[]} */
    const actions = (attribute, heading) => [
      h('h4', {}, heading),
      ...sentences.lines(attribute),
      row(adder(attribute, say('+ Do something', '＋ すること'), say('What happens?', '何をする？'))),
    ];
    const others = spokenAttributes(this.#model.outline, this.#cards.tag).filter(
      (name) => !/^data-(when|if|then|else)$/.test(name),
    );
    const remove = () => {
      const { tag } = this.#cards;
      this.#cards.open(-1);
      this.#model.edit([removeChild(this.#model.html, tag)]);
      byId('add-rule').focus();
    };
    return [
      isRule && sentences.line('data-when', true),
      hasTest
        ? sentences.line('data-if', attributes.has('data-else'))
        : row(adder('data-if', say('+ Only if…', '＋ 条件'), say('Only if…', 'どんなときだけ？'))),
      ...actions('data-then', say('Then', 'すること')),
      ...(hasTest || attributes.has('data-else') ? actions('data-else', say('Otherwise', 'そうでなければ')) : []),
      ...others.map((name) => sentences.line(name)),
      this.#cards.textField(isRule ? say('Words to show', '表示する言葉') : say('The button’s words', 'ボタンの言葉')),
      row(button('remove', say('Remove this rule', 'このルールを消す'), remove)),
    ];
  }
}
