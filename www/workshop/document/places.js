// Finds in the author's text the place that a game's message is about.

import vocabulary from '../../../src/rules/vocabulary.json';
import { anchorOf, anchorsFor } from '../../element/anchors.js';
import { textAt, unescaped } from './outline.js';
import { nameRange } from './syntax.js';

/** @typedef {import('./outline.js').Range} Range */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ attribute?: string, start?: number, end?: number, line?: number, column?: number }} Place */

/** @type {(html: string, tag: Tag, place: Place, message: string) => Range} */
export const rangeAbout = (html, tag, place, message) =>
  bracesIn(html, tag, place, message) ?? rangeOf(html, tag, place);

/**
 * The braces that a message quotes, in an element's text or in the attribute that it names.
 * @type {(html: string, tag: Tag, place: Place, message: string) => Range | undefined}
 */
function bracesIn(html, tag, { attribute }, message) {
  const range = attribute ? tag.attributes.get(attribute)?.inside : tag.content;
  if (!range) return;
  const isQuoted = (/** @type {string[]} */ [, source]) => message.includes(`{${unescaped(source).trim()}}: `);
  const found = [...textAt(html, range).matchAll(/\{([^{}]*)\}/g)].find(isQuoted);
  return found && { from: range.from + found.index, to: range.from + found.index + found[0].length };
}

/**
 * The narrowest range that the game's report points to: a cell, a word, an attribute, or the element's name.
 * @param {string} html
 * @param {Tag} tag
 * @param {Place} place
 * @returns {Range}
 */
function rangeOf(html, tag, { attribute, start, end, line, column }) {
  const written = tag.attributes.get(attribute ?? '');
  const grid = tag.name === 'pre' ? tag.content : tag.attributes.get('level')?.inside;
  if (grid && line) {
    const text = textAt(html, grid);
    // HTML drops a line break that comes straight after <pre>.
    const skipped = Number(tag.name === 'pre' && text.startsWith('\n'));
    const lines = text.slice(skipped).split(tag.name === 'pre' ? '\n' : '/');
    /** @type {string[]} */
    const characters = lines[line - 1]?.match(/&#?\w+;|./gu) ?? [];
    const before =
      lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0) +
      characters.slice(0, (column ?? 1) - 1).join('').length;
    const from = Math.min(grid.to, grid.from + skipped + before);
    return { from, to: from + (characters[(column ?? 1) - 1]?.length ?? 0) };
  }
  const value = attribute ? written?.inside : tag.content;
  if (!value || start === undefined || end === undefined)
    return written ? { from: written.from, to: written.to } : nameRange(tag);
  // The game counts in the value as it reads, where &lt; is one character.
  const lengths = (textAt(html, value).match(/&#?\w+;|[^]/g) ?? []).flatMap((piece) =>
    Array.from({ length: unescaped(piece).length }, (_, index) => (index ? 0 : piece.length)),
  );
  const [from, to] = [start, end].map((at) => lengths.slice(0, at).reduce((sum, length) => sum + length, value.from));
  return { from, to };
}

/** The reference's rows. */
const ROWS = [
  ...vocabulary.attributes.map(({ name }) => name),
  .../** @type {const} */ (['triggers', 'actions', 'tests']).flatMap((table) => [
    `${table}-table`,
    ...vocabulary[table].map(({ text }) => anchorOf(table, text)),
  ]),
];

/**
 * The reference's row for the word that a range is in, or else for its attribute.
 * @param {import('./outline.js').Outline} outline
 * @param {Range} range
 */
export function anchorAt({ html, tags }, { from, to }) {
  const all = tags.findLast((tag) => tag.from <= from)?.attributes ?? [];
  const [name, { inside } = {}] = [...all].find(([, it]) => it.from <= from && from < it.to) ?? [''];
  const value = inside ? html.slice(inside.from, Math.min(to, inside.to)) : '';
  return anchorsFor(name, value).find((row) => ROWS.includes(row));
}
