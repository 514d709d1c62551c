// Reads an attribute's value as phrases of the language, and writes new ones. The forms come from
// src/rules/language/sentences.rs, which describes them. What matches no form is kept as it is written.

import vocabulary from '../../../src/rules/vocabulary.json';

/**
 * @typedef {object} Slot
 * @property {string} [one] A menu.
 * @property {string} [many] A menu.
 * @property {string} [between] The menu of what stands between the many.
 * @property {number} [number]
 * @property {number} [least]
 * @property {number} [most]
 * @property {string[]} [units]
 * @property {string} [text]
 */

/**
 * @typedef {object} Form
 * @property {string} menu
 * @property {(string | Slot)[]} parts
 * @property {string} en
 * @property {string} ja
 * @property {string} [needs]
 * @property {number} [rank] Its place among the usual ones.
 * @property {string} [name] One of the author's names, as the game compares it.
 * @property {string[]} [has] The attributes of the kind that it names.
 */

/**
 * @typedef {object} Phrase What fills a slot.
 * @property {Slot} slot
 * @property {number} from
 * @property {number} to
 * @property {Form} [form]
 * @property {Phrase[]} children A form's slots, or a list's items with what stands between them.
 */

const FORMS = /** @type {Form[]} */ (vocabulary.forms);
const FUNCTIONS = vocabulary.functions.map(({ text }) => text.split('(')[0]);
const LETTER = /[\p{L}\p{N}_]/u;
/** A longer value is left to the editor. */
const LONGEST = 600;

/**
 * As the game compares it, but letter for letter, so that places in it are places in `text`.
 * @param {string} text
 */
const plain = (text) =>
  text.replace(/[^]/g, (char) => {
    const folded = char === '、' ? ',' : char.normalize('NFKC').toLowerCase();
    return folded.length === 1 ? folded : char;
  });

/** @param {Form} form */
const slotsOf = (form) => form.parts.filter((part) => typeof part !== 'string');

/** @param {Slot} slot */
const menuOf = (slot) => slot.one ?? slot.many;

/** @param {Phrase} phrase */
export const isUnknown = ({ slot, form, children }) => Boolean(menuOf(slot)) && !form && !children.length;

/** @type {(phrase: Phrase) => Phrase[]} It and all within it. */
export const everyPhrase = (phrase) => [phrase, ...phrase.children.flatMap(everyPhrase)];

/** @param {Phrase} phrase */
export const namesIn = (phrase) => everyPhrase(phrase).flatMap(({ form }) => form?.name ?? []);

/** The language, with one game's names. */
export class Grammar {
  #all;
  #isMet;
  /** @type {Map<string, Form[]>} */
  #menus = new Map();
  /** @type {Map<string, Phrase>} */
  #known = new Map();

  /**
   * @param {Form[]} names
   * @param {(attribute: string) => boolean} isMet Whether anything in the game has this attribute.
   */
  constructor(names, isMet) {
    this.#all = [...FORMS, ...names];
    this.#isMet = isMet;
    /** The names that a number may be made of. */
    this.terms = [...this.forms('quantity'), ...this.forms('target')]
      .flatMap(({ parts }) => (parts.length === 1 && typeof parts[0] === 'string' ? parts[0] : []))
      .concat(FUNCTIONS);
  }

  /**
   * A form that is only another menu gives way to that menu's forms.
   * @param {string} menu
   * @returns {Form[]}
   */
  forms(menu) {
    const expand = (/** @type {Form} */ form) => {
      const inner = form.parts.length === 1 && form.en === '{0}' && slotsOf(form)[0].one;
      return inner ? this.forms(inner).map((other) => ({ rank: form.rank, ...other })) : form;
    };
    const forms = this.#menus.get(menu) ?? this.#all.filter((form) => form.menu === menu).flatMap(expand);
    this.#menus.set(menu, forms);
    return forms;
  }

  /**
   * @param {Slot} slot
   * @param {string} text
   * @returns {Phrase}
   */
  read(slot, text) {
    const key = JSON.stringify([slot, text]);
    const phrase = this.#known.get(key) ?? this.#readAfresh(slot, text);
    this.#known.set(key, phrase);
    return phrase;
  }

  /** @type {(slot: Slot, text: string) => Phrase} */
  #readAfresh(slot, text) {
    const reading = new Reading(this, plain(text));
    const found = text.length > LONGEST ? [] : reading.slot(slot, 0);
    return (
      found.find(({ to }) => /^\s*,?\s*$/.test(reading.text.slice(to))) ?? {
        slot,
        from: 0,
        to: text.length,
        children: [],
      }
    );
  }

  /** @param {string} word Whether it is a name in the game, or a word of the language. */
  isTaken(word) {
    // No role can stand where a sound or a tune does.
    const words = this.#all.flatMap(({ menu, parts }) => (menu === 'sound' || menu === 'tune' ? [] : parts));
    return words.some((part) => typeof part === 'string' && plain(part) === plain(word));
  }

  /**
   * The forms that are of use in this game, the usual ones first.
   * @param {string} menu
   * @param {Setting} setting
   */
  offers(menu, setting) {
    const last = FORMS.length;
    return this.forms(menu)
      .filter((form) => this.#fits(form, setting))
      .sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
  }

  /** @type {(form: Form, setting: Setting) => boolean} */
  #fits(form, setting) {
    const { needs, has, menu } = form;
    if (has) return !setting.needs || has.includes(setting.needs);
    if (needs && !(menu.startsWith('data-') || needs === 'content' ? setting.has(needs) : this.#isMet(needs)))
      return false;
    const isFilled = (/** @type {Slot} */ slot) => {
      const inner = menuOf(slot);
      return !inner || this.forms(inner).some((other) => this.#fits(other, within(form, setting)));
    };
    return slotsOf(form).every(isFilled);
  }

  /**
   * A form with its slots filled.
   * @param {Form} form
   * @param {Setting} setting
   * @param {{ phrase: Phrase, text: string }} [old] What it takes the place of. Whatever fits is taken over.
   */
  write(form, setting, old) {
    const spare = [...(old?.phrase.children ?? [])];
    let cast = [...(old ? namesIn(old.phrase) : []), ...setting.cast];
    /** So that the next slot gets another name. @param {string[]} names */
    const use = (names) => (cast = [...cast.filter((name) => !names.includes(name)), ...names]);

    /** @type {(slot: Slot, setting: Setting) => string} */
    const fresh = (slot, setting) => {
      const menu = menuOf(slot);
      if (!menu) return slot.text ?? `${slot.number}${/^[s%]$/.exec(slot.units?.[0] ?? '') ?? ''}`;
      const offers = this.offers(menu, setting);
      const named = cast.flatMap((name) => offers.find((offer) => offer.has && offer.name === name) ?? []);
      const [chosen] = offers[0].has ? [...named, ...offers] : offers;
      if (chosen.name) use([chosen.name]);
      return joined(chosen, (inner) => fresh(inner, within(chosen, setting)));
    };
    return joined(form, (slot) => {
      const inner = within(form, setting);
      const index = spare.findIndex((phrase) => sortOf(phrase.slot) === sortOf(slot));
      if (!old || index < 0 || inner.needs) return fresh(slot, inner);
      const [kept] = spare.splice(index, 1);
      use(namesIn(kept));
      return old.text.slice(kept.from, kept.to);
    });
  }
}

/**
 * Where a phrase stands.
 * @typedef {object} Setting
 * @property {(need: string) => boolean} has Whether its own element has this attribute, or `content`, or is an `image`.
 * @property {string[]} cast The roles to fill slots with, the likeliest first.
 * @property {string} [needs] What a role must have to stand here.
 */

/** @type {(form: Form, setting: Setting) => Setting} */
export const within = ({ menu, needs }, setting) => (menu === 'trigger' ? { ...setting, needs } : setting);

/** @param {Slot} slot Slots of one sort can take each other's contents. */
const sortOf = ({ one, many, least, units }) => String([one, many, least, units]);

/** @type {(form: Form, fill: (slot: Slot) => string) => string} */
const joined = ({ parts }, fill) =>
  parts
    .map((part, index) => {
      const isClose = !index || /^[.,)]$/.test(String(part)) || /^[.(]$/.test(String(parts[index - 1]));
      return (isClose ? '' : ' ') + (typeof part === 'string' ? part : fill(part));
    })
    .join('');

/** Each method gives every way in which the text from `at` can be read, the likeliest first. */
class Reading {
  #grammar;
  /** @type {Map<string, Phrase[]>} */
  #known = new Map();

  /**
   * @param {Grammar} grammar
   * @param {string} text
   */
  constructor(grammar, text) {
    this.#grammar = grammar;
    this.text = text;
  }

  /** @type {(slot: Slot, at: number) => Phrase[]} */
  slot(slot, at) {
    const from = this.#skip(at);
    const key = `${from} ${JSON.stringify(slot)}`;
    const leaf = (/** @type {number} */ to) => ({ slot, from, to, children: [] });
    const find = () => {
      if (slot.one) return this.#grammar.forms(slot.one).flatMap((form) => this.#form(slot, form, from));
      if (slot.many) return this.#list(slot, from);
      return (slot.units ? this.#sum(slot.units, from) : this.#pauses(from)).map(leaf);
    };
    const found = this.#known.get(key) ?? onePerEnd(find());
    this.#known.set(key, found);
    return found;
  }

  /** @type {(slot: Slot, form: Form, from: number) => Phrase[]} */
  #form(slot, form, from) {
    /** @type {Phrase[]} */
    let found = [{ slot, form, from, to: from, children: [] }];
    for (const part of form.parts) {
      found = onePerEnd(
        found.flatMap((phrase) =>
          typeof part === 'string'
            ? this.#word(part, phrase.to).map((to) => ({ ...phrase, to }))
            : this.slot(part, phrase.to).map((child) => extended(phrase, child)),
        ),
      );
    }
    return found;
  }

  /** @type {(slot: Slot, from: number) => Phrase[]} */
  #list(slot, from) {
    const [item, gap] = [{ one: slot.many }, { one: slot.between }];
    /** Commas show where an item ends, so one that is not understood needn't spoil the rest. */
    const items = (/** @type {number} */ at) => {
      const [found, [end]] = [this.slot(item, at), slot.between === 'comma' ? this.#pauses(at) : []];
      const isRead = end === undefined || found.some(({ to }) => to === end);
      return isRead ? found : [{ slot: item, from: this.#skip(at), to: end, children: [] }];
    };
    /** @type {Phrase[]} The loop also visits what it adds. */
    const lists = items(from).map((first) => extended({ slot, from, to: from, children: [] }, first));
    for (const list of lists) {
      for (const between of this.slot(gap, list.to)) {
        const longer = items(between.to).map((next) => extended(list, between, next));
        lists.push(...longer.filter(({ to }) => lists.every((other) => other.to !== to)));
      }
    }
    return lists;
  }

  /**
   * Where a number may end.
   * @type {(units: string[], from: number) => number[]}
   */
  #sum(units, from) {
    const ends = this.#term(units, from);
    for (const end of ends) {
      const next = ['..', '+', '-', '*', '/', '%', 'or'].flatMap((sign) => this.#word(sign, end));
      ends.push(...next.flatMap((at) => this.#term(units, at)).filter((other) => !ends.includes(other)));
    }
    return ends.sort((a, b) => b - a);
  }

  /** @type {(units: string[], at: number) => number[]} */
  #term(units, at) {
    const from = this.#skip(this.#word('-', at)[0] ?? at);
    const numeral = this.#match(/\d+(\.\d+)?|\.\d+/y, from);
    if (numeral) return [numeral, ...units.flatMap((unit) => this.#word(unit, numeral))];
    const names = this.#grammar.terms.flatMap((name) => this.#word(name, from));
    return [from, ...names].flatMap((name) => {
      const end = this.text[name] === '(' ? this.#pauses(name + 1).at(-1) : name;
      if (end === undefined || end === from) return [];
      const closed = end === name ? end : this.#word(')', end)[0];
      return closed ? [this.#match(/\.[\p{L}_][\p{L}\p{N}_]*/uy, closed) ?? closed] : [];
    });
  }

  /**
   * Where any text may end: before each comma outside brackets, and at the end of the brackets or the value.
   * @param {number} from
   */
  #pauses(from) {
    const ends = [];
    for (let [at, depth] = [from, 0]; depth >= 0; at++) {
      const char = this.text[at] ?? ')';
      if (!depth && /[,)]/.test(char)) ends.push(this.text.slice(0, at).trimEnd().length);
      depth += Number(char === '(') - Number(char === ')');
    }
    return ends.filter((end) => end > this.#skip(from) && end <= this.text.length);
  }

  /** @type {(word: string, at: number) => number[]} */
  #word(word, at) {
    const from = this.#skip(at);
    const to = from + word.length;
    const goesOn = LETTER.test(word.at(-1) ?? '') && LETTER.test(this.text[to] ?? '');
    return !goesOn && this.text.slice(from, to) === plainWord(word) ? [to] : [];
  }

  /** @type {(pattern: RegExp, at: number) => number | undefined} */
  #match(pattern, at) {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : undefined;
  }

  /** @param {number} at */
  #skip(at) {
    return this.#match(/\s*/y, at) ?? at;
  }
}

/** @param {string} word Most are plain already. */
const plainWord = (word) => (/^[ -@a-z]*$/.test(word) ? word : plain(word));

/** @type {(phrase: Phrase, ...more: Phrase[]) => Phrase} */
const extended = (phrase, ...more) => ({
  ...phrase,
  to: more[more.length - 1].to,
  children: [...phrase.children, ...more],
});

/** @param {Phrase[]} phrases What follows can't tell apart two readings that end in one place. */
const onePerEnd = (phrases) =>
  phrases.filter(({ to }, index) => phrases.findIndex((other) => other.to === to) === index);
