// The author's words as the reader sees them: copied with their markup, and with numbers for their braces.

import { make } from './dom.js';

/** @typedef {Map<string, number>} Blanks The number for what stands between each pair of braces. */
/** @typedef {(source: string) => number | import('./refusal.js').Refusal | undefined} NumberFor */

/** The attributes that hold the words of the cards. */
export const CARDS = ['heading', 'help', 'won-text', 'lost-text'];
/** What a copy of the author's words leaves out, since it would run, play or restyle the game. */
const NOT_WORDS = 'script,style,link,meta,base,iframe,object,embed,audio,video,button,input,select,textarea';
const BRACES = /[{｛]([^{}｛｝]*)[}｝]/g;

/** @type {WeakMap<Node, [Text, string][]>} The text nodes of each copy, and what each said at first. */
const written = new WeakMap();

/**
 * What is inside an author's element, with its markup and its language.
 * @param {Element} original
 * @param {Iterable<Node>} nodes The part of it that is wanted.
 */
export function copyWords(original, nodes = original.matches('img,svg') ? [original] : original.childNodes) {
  const copy = make('span', { class: 'words', dir: 'auto' });
  const lang = original.closest('[lang]')?.getAttribute('lang');
  if (lang) copy.lang = lang;
  for (const node of nodes) copy.append(node.cloneNode(true));
  for (const element of copy.querySelectorAll('*')) {
    if (element.matches(NOT_WORDS)) element.remove();
    // Handlers would run a second time, and a class or a part might be one of the game's own.
    for (const name of element.getAttributeNames())
      if (/^(on|data-|(class|part|tabindex|autofocus)$)/.test(name)) element.removeAttribute(name);
  }
  return copy;
}

/**
 * With at most two decimals, rounded as src/message/text.rs rounds.
 * @param {number} number
 */
const numeral = (number) => String((Math.sign(number) * Math.floor(Math.abs(number) * 100 + 0.5)) / 100);

/**
 * @param {string} text
 * @param {NumberFor} numberFor
 */
export const fillText = (text, numberFor) =>
  text.replace(BRACES, (braces, source) => {
    const number = numberFor(source);
    return typeof number === 'number' ? numeral(number) : braces;
  });

/**
 * A warning for each pair of braces on the cards that is meant as a number, and isn't one.
 * @param {import('./source.js').Source['attributes']} attributes
 * @param {NumberFor} numberFor
 */
export const mistakesInCards = (attributes, numberFor) =>
  attributes.flatMap(({ name, value }) =>
    [...(CARDS.includes(name) ? value.matchAll(BRACES) : [])].flatMap(({ 0: braces, 1: source, index }) => {
      const mistake = numberFor(source);
      if (typeof mistake !== 'object') return [];
      const [en, ja] = [`${name}, ${braces}: ${mistake.en}`, `${name} の ${braces}: ${mistake.ja}`];
      return { ...mistake, en, ja, attribute: name, start: index, end: index + braces.length };
    }),
  );

/**
 * Puts the latest numbers in a copy. Braces may have markup between them.
 * @param {Node} copy
 * @param {Blanks} [blanks]
 */
export function fillBlanks(copy, blanks) {
  if (!blanks?.size) return;
  const texts = written.get(copy) ?? textsIn(copy);
  written.set(copy, texts);
  const whole = texts.map(([, text]) => text).join('');
  const letters = whole.split('');
  for (const { 0: braces, 1: source, index } of whole.matchAll(BRACES)) {
    const number = blanks.get(source);
    if (number !== undefined) letters.fill('', index, index + braces.length)[index] = numeral(number);
  }
  for (const [node, { length }] of texts) {
    const text = letters.splice(0, length).join('');
    if (node.data !== text) node.data = text;
  }
}

/**
 * @param {Node} node
 * @returns {[Text, string][]}
 */
const textsIn = (node) => (node instanceof Text ? [[node, node.data]] : [...node.childNodes].flatMap(textsIn));

/**
 * A picture with text in it, whose numbers or size have changed: see src/web/drawn.rs.
 * @typedef {{ box: HTMLElement, picture: Element, blanks?: Blanks, isText: boolean, w: number, h: number }} Sign
 */

/** Smaller text can't be read, so it overhangs its box instead. */
const LEAST_PX = 9;

/**
 * About how wide text is, in em. Measuring it would have the page laid out each time.
 * @param {string} text
 */
export const widthOf = (text) =>
  [...text].reduce(
    (sum, letter) => sum + (letter > '\u2000' ? 1.1 : /[a-ln-vx-z\s.,:!']/.test(letter) ? 0.56 : 0.72),
    0,
  );

/**
 * Fills in a picture's numbers. If it is only text, that is made as large as fits.
 * @param {Sign} sign
 */
export function showSign({ box, picture, blanks, isText, w, h }) {
  fillBlanks(picture, blanks);
  if (!isText) return;
  const words = (picture.textContent ?? '').trim().split(/\s+/);
  // Japanese may break anywhere.
  const longest = Math.max(...words.flatMap((word) => word.split(/(?=[\u3000-\u9fff])/)).map(widthOf));
  const length = widthOf(words.join(' '));
  let size = LEAST_PX;
  for (let lines = 1; (h * 0.72) / lines > size; lines++) {
    // Each break may waste most of a word.
    const line = Math.max(longest, (length + (lines - 1) * longest * 0.8) / lines);
    size = Math.max(size, Math.min((h * 0.72) / lines, (w * 0.9) / line));
  }
  // On the box, so that any size that the page gives the picture wins.
  const value = `${Math.floor(size)}px`;
  if (box.style.fontSize === value) return;
  box.style.fontSize = value;
  box.classList.add('sign');
}
