// Reads grids with the games' own reader, src/bin/grid-reader.rs, and writes rows that it reads back.

import init, { read } from 'taco:grid-reader';
import module from 'taco:grid-reader.wasm';
import { Refusal } from '../common/dom.js';

/** No grid can be read before this has resolved. */
export const startGridReader = () =>
  init({ module_or_path: module }).catch(() => {
    throw new Refusal(
      "The workshop needs WebAssembly. Turn it on in the browser, or add 'wasm-unsafe-eval' to script-src in the site’s Content-Security-Policy.",
      "工房には WebAssembly が必要です。ブラウザで有効にするか、サイトの Content-Security-Policy の script-src に 'wasm-unsafe-eval' を加えてください。",
    );
  });

/**
 * @typedef {object} Legend
 * @property {string[]} symbols Each `data-char`, or a built-in scene's characters.
 * @property {string[]} players Those of kinds that are steered, or are called `player`.
 * @property {boolean} hasWalls Whether `#` and `1` are walls though no kind says so, as in a built-in scene.
 */

/**
 * @typedef {object} Level
 * @property {string[][]} rows All of one length. A cell is spelled as in the legend, or as written if it is not there, and is '' if empty.
 * @property {number[]} lines The lines of the text that hold its rows, from 0. Titles and comments are not among them.
 */

/**
 * @param {string} text
 * @param {Legend} legend
 * @returns {Level[]}
 */
export function readLevels(text, { symbols, players, hasWalls }) {
  return read(text, symbols, players, hasWalls).map((level) => {
    const length = level.reduce((most, [, cells]) => Math.max(most, cells.length), 0);
    return {
      rows: level.map(([, cells]) => Array.from({ length }, (_, x) => cells[x] ?? '')),
      lines: [...new Set(level.map(([line]) => line))],
    };
  });
}

/**
 * A line for each row. Where a dot marks a kind, an empty cell is a space, or a 0 if a space would be taken for a margin.
 * @param {string[][]} rows
 * @param {Legend} legend
 */
export function writeRows(rows, { symbols }) {
  const [dot = ' ', zero = ' '] = ['.', '0'].map((mark) =>
    symbols.some((symbol) => symbol.normalize('NFKC').replace('。', '.').trim() === mark) ? undefined : mark,
  );
  const isMargin = (/** @type {number} */ x) => (x === 0 || x === rows[0].length - 1) && rows.every((row) => !row[x]);
  return rows.map((row) => {
    const empty = (/** @type {number} */ x) => (dot === ' ' && (isMargin(x) || !row.some(Boolean)) ? zero : dot);
    return row.map((cell, x) => cell || empty(x)).join('');
  });
}
