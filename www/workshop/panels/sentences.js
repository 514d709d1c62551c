// Shows a child's attributes as sentences, with a menu or a field at each slot. A change touches only its own slot.

import { h, say, showValue } from '../common/dom.js';
import { castOf, grammarOf, phraseOf } from '../document/cast.js';
import { setAttribute } from '../document/edits.js';
import { kindsOf } from '../document/kinds.js';
import { textAt, valueOf } from '../document/outline.js';
import { everyPhrase, isUnknown, namesIn, within } from '../document/phrases.js';
import { openMenu } from './menu.js';

/** @typedef {import('../document/outline.js').Tag} Tag */
/** @typedef {import('../document/phrases.js').Form} Form */
/** @typedef {import('../document/phrases.js').Phrase} Phrase */
/** @typedef {import('../document/phrases.js').Setting} Setting */
/** @typedef {import('./menu.js').Choice} Choice */
/** @typedef {{ attribute: string, path: number[] }} Spot A phrase, by the children that lead to it. */

const NUMERAL = /^-?(\d+(\.\d+)?|\.\d+)$/;

/**
 * A form's sentence, with its slots filled.
 * @template T
 * @param {Form} form
 * @param {(slot: number) => T} fill
 */
const filledIn = (form, fill) =>
  say(form.en, form.ja)
    .split(/\{(\d)\}/)
    .map((piece, index) => (index % 2 && !form.name ? fill(Number(piece)) : piece));

/**
 * A number or a text, without a unit that the sentence says anyway.
 * @type {(text: string, phrase: Phrase) => import('../document/outline.js').Range}
 */
function fieldOf(text, { slot, from, to }) {
  const [, numeral = '', unit] = /^(.*\d)\s*(\D+)$/s.exec(text.slice(from, to)) ?? [];
  return { from, to: slot.units?.includes(unit) ? from + numeral.length : to };
}

/** @type {(text: string, phrase: Phrase) => string} */
export function said(text, phrase) {
  const { form, children } = phrase;
  if (form) return filledIn(form, (slot) => said(text, children[slot])).join('');
  return children.length ? children.map((child) => said(text, child)).join('') : textAt(text, fieldOf(text, phrase));
}

/** @param {string} text */
export const capitalised = (text) => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());

/** @param {Spot} spot */
const nameOf = ({ attribute, path }) => [attribute, ...path].join('.');

/** @type {(spot: Spot, index: number) => Spot} */
const childOf = ({ attribute, path }, index) => ({ attribute, path: [...path, index] });

/**
 * A phrase that is only a longer phrase, as a trigger may be only a test, shares one menu with it.
 * @param {Phrase} phrase
 */
const soleChild = ({ from, to, children: [child] }) =>
  child?.from === from && child.to === to && child.children.length ? child : undefined;

export class Sentences {
  #model;
  #thumbnails;
  #tag;

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('./thumbnails.js').Thumbnails} thumbnails
   * @param {() => Tag} tag The child, in the HTML as it is now.
   */
  constructor(model, thumbnails, tag) {
    this.#model = model;
    this.#thumbnails = thumbnails;
    this.#tag = tag;
  }

  get #grammar() {
    return grammarOf(this.#model.outline);
  }

  /** @param {Spot} spot */
  #find({ attribute, path }) {
    const [{ outline }, tag] = [this.#model, this.#tag()];
    const subjects = tag.attributes.has('data-when') ? namesIn(phraseOf(outline, tag, 'data-when')).reverse() : [];
    // An action is likelier to be done to the newest kind than to the hero.
    const [cast, isAction] = [castOf(outline), attribute === 'data-then' || attribute === 'data-else'];
    /** @type {Setting} */
    let setting = {
      has: (need) =>
        ({ content: textAt(outline.html, tag.content).trim() !== '', image: tag.name === 'img' })[need] ??
        tag.attributes.has(need),
      cast: [...(attribute === 'data-when' ? [] : subjects), ...(isAction ? cast.slice(1, 2) : []), ...cast],
    };
    let phrase = phraseOf(outline, tag, attribute);
    /** @type {Phrase | undefined} */
    let parent;
    for (const index of path) {
      if (phrase.form) setting = within(phrase.form, setting);
      [parent, phrase] = [phrase, phrase.children[index]];
    }
    return { text: valueOf(tag, attribute), phrase, parent, setting };
  }

  /** @type {(attribute: string, value: string | boolean, typing?: boolean) => void} */
  #set(attribute, value, typing) {
    this.#model.edit(setAttribute(this.#model.html, this.#tag(), attribute, value), { typing });
  }

  /** @type {(attribute: string, from: number, to: number, insert: string) => void} */
  #splice(attribute, from, to, insert) {
    const text = valueOf(this.#tag(), attribute);
    this.#set(attribute, text.slice(0, from) + insert + text.slice(to) || true);
  }

  /**
   * All that the controls for these attributes depend on. Their fields can change without new controls.
   * @param {string[]} attributes
   */
  shape(attributes) {
    return attributes.map((attribute) => {
      const { text, phrase } = this.#find({ attribute, path: [] });
      return [attribute, ...this.#outlineOf(text, phrase)];
    });
  }

  /** @type {(text: string, phrase: Phrase) => unknown[]} */
  #outlineOf(text, phrase) {
    const sort = (/** @type {Phrase} */ one) =>
      isUnknown(one) ? textAt(text, one) : (one.form?.en ?? one.children.length);
    return everyPhrase(phrase).map(sort);
  }

  /** @param {HTMLElement} box Holds controls that this has made. */
  fill(box) {
    for (const field of box.querySelectorAll('input')) {
      const [attribute, ...path] = field.name.split('.');
      if (!path.length) continue;
      const { text, phrase } = this.#find({ attribute, path: path.map(Number) });
      const value = textAt(text, fieldOf(text, phrase));
      const isNumber = Boolean(phrase.slot.units) && NUMERAL.test(value);
      const isBeingTyped = field === document.activeElement && (field.type === 'text' || isNumber);
      if (!isBeingTyped) field.type = isNumber ? 'number' : 'text';
      // "1." and "1.50" are on their way to a number.
      if (!isBeingTyped || (isNumber ? field.valueAsNumber !== Number(value) : field.value.trim() !== value))
        showValue(field, value);
      field.removeAttribute('aria-invalid');
      fit(field);
    }
  }

  /**
   * An attribute as one line.
   * @param {string} attribute
   * @param {boolean} [isNeeded] Whether it must stay.
   */
  line(attribute, isNeeded = false) {
    const remove = { label: say('Remove', '消す'), id: 'remove', run: () => this.#set(attribute, false) };
    return this.#line({ attribute, path: [] }, () => (isNeeded ? [] : [remove]));
  }

  /**
   * A list of actions, with a line for each.
   * @param {string} attribute
   */
  lines(attribute) {
    const { text, phrase } = this.#find({ attribute, path: [] });
    if (!phrase.form) return text.trim() ? [this.line(attribute)] : [];
    const spots = phrase.children[0].children.map((_, index) => ({ attribute, path: [0, index] }));
    return spots
      .filter((_, index) => index % 2 === 0)
      .map((spot) => this.#line(spot, () => this.#commands(spot, true)));
  }

  /** @type {(spot: Spot, commands: () => Choice[]) => HTMLElement} */
  #line(spot, commands) {
    const { text, phrase } = this.#find(spot);
    return h(
      'div',
      { class: 'line' },
      h('p', {}, ...this.#words(spot, text, phrase, true)),
      (!isUnknown(phrase) || commands().length > 0) && this.#opener(spot, 'more', '⋯', commands),
    );
  }

  /**
   * @param {Spot} spot
   * @param {string} text
   * @param {Phrase} phrase
   * @param {boolean} hasMenu Whether a menu for all of it follows.
   * @returns {(Node | string)[]}
   */
  #words(spot, text, phrase, hasMenu) {
    const { form, children } = phrase;
    const control = (/** @type {number} */ index) => {
      const [child, at] = [children[index], childOf(spot, index)];
      const isItem = !form && index % 2 === 0;
      const commands = () => (isItem ? this.#commands(at, false) : []);
      const isShared = hasMenu && child === soleChild(phrase);
      const isFixed = !child.form || (!isItem && this.#grammar.forms(child.slot.one ?? '').length < 2);
      if (isShared || isFixed) return this.#words(at, text, child, isShared);
      if (!child.children.length) return this.#opener(at, 'slot', said(text, child).trim(), commands);
      return [...this.#words(at, text, child, true), this.#opener(at, 'slot arrow', '', commands)];
    };
    if (form) return filledIn(form, control).flat();
    if (children.length) return [...children.keys()].flatMap(control);
    return [isUnknown(phrase) ? h('code', {}, textAt(text, phrase)) : this.#field(spot, phrase)];
  }

  /** @type {(spot: Spot, commands: Choice[]) => void} */
  #offer(spot, commands) {
    const { text, phrase } = this.#find(spot);
    const put = (/** @type {string} */ insert) => this.#splice(spot.attribute, phrase.from, phrase.to, insert);
    const spots = [spot];
    for (let inner = soleChild(phrase); inner; inner = soleChild(inner))
      spots.push(childOf(spots[spots.length - 1], 0));
    const choices = spots.flatMap((at, depth) => {
      const { phrase: old, parent, setting } = this.#find(at);
      if (depth && !parent?.form) commands.push(...this.#commands(at, false));
      if (!old.form) return [];
      return this.#choices(old.slot.one ?? '', setting, put, { text, phrase: old }).map((choice) => ({
        ...choice,
        label: depth ? said(choice.id, this.#grammar.read(phrase.slot, choice.id)) : choice.label,
      }));
    });
    /** @type {(all: Choice[]) => Choice[]} */
    const distinct = (all) => all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
    openMenu(
      capitalised(said(text, phrase)),
      distinct(choices).length > 1 ? distinct(choices) : [],
      distinct(commands),
    );
  }

  /** @type {(spot: Spot, sort: string, label: string, commands: () => Choice[]) => HTMLElement} */
  #opener(spot, sort, label, commands) {
    const { text, phrase } = this.#find(spot);
    const onclick = () => this.#offer(spot, commands());
    const whole = said(text, phrase);
    const about = sort !== 'slot' && say(`Change: ${whole}`, `変える：${whole}`);
    const attributes = {
      type: 'button',
      class: sort,
      name: nameOf(spot),
      'aria-haspopup': 'dialog',
      'aria-label': about,
    };
    return h('button', { ...attributes, onclick }, sort === 'slot' && this.#picture(phrase.form), label);
  }

  /** @param {Form | undefined} form */
  #picture(form) {
    const kind = form?.has && kindsOf(this.#model.outline).find(({ id }) => id === form.name);
    return kind ? this.#thumbnails.of(kind.picture) : undefined;
  }

  /**
   * @param {string} menu
   * @param {Setting} setting
   * @param {(text: string) => void} put
   * @param {{ text: string, phrase: Phrase }} [old]
   */
  #choices(menu, setting, put, old) {
    return choicesFor(this.#grammar, menu, setting, put, old).map((choice) => ({
      ...choice,
      picture: this.#picture(choice.form),
    }));
  }

  /**
   * What can be done with an item of a list.
   * @type {(spot: Spot, isLine: boolean) => Choice[]}
   */
  #commands(spot, isLine) {
    const { text, phrase, parent, setting } = this.#find(spot);
    const [{ attribute }, siblings = []] = [spot, parent?.children];
    const index = siblings.indexOf(phrase);
    const [before, after] = [siblings[index - 2], siblings[index + 2]];
    const remove = () => {
      if (before) this.#splice(attribute, before.to, phrase.to, '');
      else if (after) this.#splice(attribute, phrase.from, after.from, '');
      else this.#set(attribute, false);
    };
    /** @type {(a: Phrase, b: Phrase) => void} */
    const swap = (a, b) =>
      this.#splice(attribute, a.from, b.to, textAt(text, b) + text.slice(a.to, b.from) + textAt(text, a));
    const add = () => {
      const between = this.#grammar.write(this.#grammar.forms(parent?.slot.between ?? '')[0], setting);
      const glue = /\w/.test(between) ? ` ${between} ` : `${between} `;
      const put = (/** @type {string} */ insert) => this.#splice(attribute, phrase.to, phrase.to, glue + insert);
      openMenu(say('Add another', 'もうひとつ足す'), this.#choices(phrase.slot.one ?? '', setting, put));
    };
    return [
      (isLine || before || after) && { label: say('Remove', '消す'), id: 'remove', run: remove },
      isLine && before && { label: say('Move up', '上へ'), id: 'up', run: () => swap(before, phrase) },
      isLine && after && { label: say('Move down', '下へ'), id: 'down', run: () => swap(phrase, after) },
      !isLine && { label: say('+ Add another', '＋ もうひとつ足す'), id: 'add', run: add },
    ].filter((command) => typeof command === 'object');
  }

  /** @type {(spot: Spot, phrase: Phrase) => HTMLElement} */
  #field(spot, { slot }) {
    const oninput = () => {
      const { text, phrase } = this.#find(spot);
      const { from, to } = fieldOf(text, phrase);
      const value = text.slice(0, from) + field.value.trim() + text.slice(to);
      const [before, after] = [text, value].map((whole) =>
        String(this.#outlineOf(whole, this.#grammar.read({ one: spot.attribute }, whole))),
      );
      // What would turn it into another sentence, or into none, is not written.
      if (field.validity.valid && before === after) this.#set(spot.attribute, value, true);
      else field.setAttribute('aria-invalid', 'true');
      fit(field);
    };
    const { text, parent } = this.#find(spot);
    const sentence = parent?.form ? filledIn(parent.form, () => '…').join('') : text;
    /** @type {HTMLInputElement} */
    const field = h('input', {
      name: nameOf(spot),
      required: true,
      step: 'any',
      min: slot.least,
      max: slot.most,
      autocomplete: 'off',
      autocapitalize: 'off',
      'aria-label': sentence,
      oninput,
      // So that typing replaces it. A finger can hardly place a caret in so small a field.
      onfocus: () => field.select(),
      onblur: () =>
        field.isConnected && field.ariaInvalid && this.fill(/** @type {HTMLElement} */ (field.parentElement)),
    });
    return field;
  }

  /**
   * Offers what can be added to the end of a list of actions or tests, which needn't be there yet.
   * @type {(title: string, attribute: string) => void}
   */
  addTo(title, attribute) {
    const { text, setting } = this.#find({ attribute, path: [] });
    const list = /** @type {import('../document/phrases.js').Slot} */ (this.#grammar.forms(attribute)[0].parts[0]);
    const earlier = text.replace(/[\s,、]+$/, '');
    const glue = list.between === 'comma' ? ', ' : ' and ';
    const put = (/** @type {string} */ insert) => this.#set(attribute, earlier ? earlier + glue + insert : insert);
    openMenu(title, this.#choices(list.many ?? '', setting, put));
  }

  /**
   * Offers those of these attributes that the child lacks, and has a use for.
   * @type {(attributes: string[]) => Choice[]}
   */
  additions(attributes) {
    const wanted = attributes.filter((attribute) => !this.#tag().attributes.has(attribute));
    return wanted.flatMap((attribute) => {
      const { setting } = this.#find({ attribute, path: [] });
      const [first] = this.#choices(attribute, setting, (value) => this.#set(attribute, value || true));
      return first ? { ...first, id: attribute, picture: undefined } : [];
    });
  }
}

/**
 * A menu's forms, each as it would read if it were chosen.
 * @param {import('../document/phrases.js').Grammar} grammar
 * @param {string} menu
 * @param {Setting} setting
 * @param {(text: string) => void} put
 * @param {{ text: string, phrase: Phrase }} [old]
 */
export function choicesFor(grammar, menu, setting, put, old) {
  // A form that is only a number is there to read code with.
  const forms = grammar.offers(menu, setting).filter(({ parts: [first], en }) => en !== '{0}' || !Object(first).units);
  return forms.map((form) => {
    const isCurrent = form === old?.phrase.form;
    const text = old && isCurrent ? textAt(old.text, old.phrase) : grammar.write(form, setting, old);
    const label = said(text, grammar.read({ one: menu }, text)).replace(/^[\s、]+/, '');
    return { form, label, id: text, isCurrent, isUsual: form.rank !== undefined, run: () => isCurrent || put(text) };
  });
}

/** @param {HTMLInputElement} field It is made as wide as its value. */
function fit(field) {
  const width = [...field.value].reduce((sum, char) => sum + (char > '\xff' ? 2 : 1), 0);
  field.style.setProperty('--letters', String(width));
}
