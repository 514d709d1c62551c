// Reads pixel art as people type it. It needs no page.

import { refusal } from '../refusal.js';
import { CHARACTER, plain } from './palette.js';

/**
 * @typedef {object} Art
 * @property {import('./palette.js').Palette} palette
 * @property {number} width Of one frame.
 * @property {number} height
 * @property {string[][][]} frames The character of each frame, row and column.
 */

/** @typedef {{ character: string, line: number, column: number }} Cell With its place in the text, from 1. */
/** @typedef {Cell[]} Row */

export const NONE = '.';
export const MOST_PIXELS = 256;
export const MOST_FRAMES = 256;
const SPACE = ' ';
/** What else these mean, unless the palette has them. @type {Record<string, string>} */
const STAND_INS = { '。': NONE, '・': NONE, '·': NONE, '|': SPACE };

/**
 * How many frames a value of data-frames has. The game itself judges the value.
 * @param {string | undefined} value
 */
export function countFrames(value = '') {
  const count = parseInt(plain(value));
  return count > 1 && count <= MOST_FRAMES ? count : 1;
}

/**
 * Throws a refusal, with the line and column of the mistake if it has a place.
 * @param {string} text
 * @param {import('./palette.js').Palette} palette
 * @param {number} count How many frames it has.
 * @returns {Art}
 */
export function readArt(text, palette, count = 1) {
  const lines = linesOf(text, palette);
  const unknown = lines
    .flat()
    .find(({ character }) => character !== SPACE && character !== NONE && !palette.has(character));
  if (unknown) throw uncoloured(unknown, palette);
  const blocks = split(lines, (line) => !line.length);
  if (!blocks.length)
    throw refusal(
      'It has no pixels. Write its rows inside it, with a character for each pixel.',
      'ドットがありません。1 ドットを 1 文字として、中に行を書いてください。',
    );
  const isStacked = count > 1 && blocks.length === count && blocks.every((block) => block.length > 1);
  const rows = unindented(unjoined(unspaced(blocks.flat()), count));
  const frames = isStacked ? blocks.map(({ length }) => rows.splice(0, length)) : sideBySide(rows, count);
  const [width, height] = [longest(frames.flat()), longest(frames)];
  if (Math.max(width, height) > MOST_PIXELS)
    throw refusal(
      `It is ${width} by ${height} pixels, and the limit is ${MOST_PIXELS} each way. Make it smaller, or use an <img>.`,
      `大きさが ${width}×${height} ドットです。縦横とも ${MOST_PIXELS} までにするか、<img> を使ってください。`,
    );
  const characterOf = (/** @type {Cell | undefined} */ cell) => (!cell || isSpace(cell) ? NONE : cell.character);
  const filled = frames.map((frame) => grid(width, height, (x, y) => characterOf(frame[y]?.[x])));
  return { palette, width, height, frames: filled };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => string} characterAt
 */
export const grid = (width, height, characterAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => characterAt(x, y)));

/**
 * The rows, without the spaces that end them. A / ends a row too, and a rule of dashes is a blank one.
 * @param {string} text
 * @param {import('./palette.js').Palette} palette
 * @returns {Row[]}
 */
function linesOf(text, palette) {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (!palette.has('-') && /^\s*-{3,}\s*$/.test(line)) return [[]];
    let column = 1;
    const cells = (line.match(CHARACTER) ?? []).flatMap((written) => {
      const [place, own] = [{ line: index + 1, column }, plain(written)];
      column += [...written].length;
      // An ellipsis has become three dots.
      const characters = palette.has(own) ? [own] : (own.replace(/\s/g, SPACE).match(CHARACTER) ?? []);
      return characters.map((it) => ({ ...place, character: palette.has(it) ? it : (STAND_INS[it] ?? it) }));
    });
    const rows = split(cells, ({ character }) => character === '/' && !palette.has('/'));
    return (rows.length ? rows : [[]]).map((row) => row.slice(0, row.findLastIndex((cell) => !isSpace(cell)) + 1));
  });
}

/**
 * The runs between the items that part them.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} parts
 */
function split(items, parts) {
  /** @type {T[][]} */
  const runs = [[]];
  for (const item of items) {
    if (parts(item)) runs.push([]);
    else runs[runs.length - 1].push(item);
  }
  return runs.filter(({ length }) => length);
}

/** @param {Cell} cell */
const isSpace = ({ character }) => character === SPACE;
/** @param {Row} row */
const wordsOf = (row) => split(row, isSpace);
/** @param {Row} row */
const indentOf = (row) => row.findIndex((cell) => !isSpace(cell));
/** @param {unknown[][]} lists */
const longest = (lists) => lists.reduce((most, { length }) => Math.max(most, length), 0);
/** @param {unknown[][]} lists */
const areEven = (lists) => lists.every(({ length }) => length === lists[0].length);
/** Whoever writes dots for no pixel means something else by a space. @param {Row[]} rows */
const hasDots = (rows) => rows.some((row) => row.some(({ character }) => character === NONE));

/**
 * Some put a space between all their pixels, so that the text looks square.
 * @param {Row[]} rows
 */
function unspaced(rows) {
  const words = rows.map(wordsOf);
  const isSpaced = longest(words.flat()) === 1 && (hasDots(rows) || (areEven(words) && words[0].length > 2));
  return isSpaced ? words.map((row) => row.flat()) : rows;
}

/**
 * JSX and minifiers join lines with a space.
 * @param {Row[]} rows
 * @param {number} count
 */
function unjoined(rows, count) {
  const words = wordsOf(rows[0]);
  if (rows.length > 1 || words.length === count) return rows;
  if (count === 1 || words.length % count) return hasDots(rows) || areEven(words) ? words : rows;
  throw refusal(
    'Its rows are all on one line, as if JSX had joined them. Write / at the end of each row.',
    'JSX がつなげたように、すべての行が 1 行になっています。各行の終わりに / を書いてください。',
  );
}

/**
 * Takes away all of each indent, unless spaces stand for no pixel. Then only what the rows share goes.
 * @param {Row[]} rows
 */
function unindented(rows) {
  const indents = rows.map(indentOf);
  const trimmed = rows.map((row, y) => row.slice(indents[y]));
  // The first row may stand on the tag's own line.
  const isLevel = indents.slice(1).every((indent) => indent === indents[1]) && rows.length > 2;
  if (trimmed.some(([first]) => first.character === NONE) || (areEven(trimmed) && (isLevel || hasDots(rows))))
    return trimmed;
  const shared = indents.reduce((least, indent) => Math.min(least, indent));
  return rows.map((row) => row.slice(shared));
}

/**
 * The rows of each frame of a strip, which may have spaces between its frames.
 * @param {Row[]} rows
 * @param {number} count
 * @returns {Row[][]}
 */
function sideBySide(rows, count) {
  const words = rows.map(wordsOf);
  const each = (/** @type {(row: number, frame: number) => Row} */ cut) =>
    Array.from({ length: count }, (_, frame) => rows.map((_, y) => cut(y, frame)));
  const isParted = hasDots(rows) || (count > 1 && areEven(words.flat()));
  const found = words[0].length;
  if (isParted && found > 1 && areEven(words)) {
    if (found === count) return each((y, frame) => words[y][frame]);
    if (areEven(words.flat()))
      throw refusal(
        `It has ${found} frames side by side. Write data-frames="${found}", or fill the spaces with dots.`,
        `コマが ${found} 個並んでいます。data-frames="${found}" と書くか、空白をピリオドで埋めてください。`,
        { attribute: 'data-frames' },
      );
  }
  const odd = words.find(({ length }) => length !== count);
  if (odd && count > 1 && hasDots(rows) && words.some(({ length }) => length === count))
    throw at(
      odd[0][0],
      `The spaces part this row into ${odd.length}, and there are ${count} frames. Put spaces only between frames, and write . for no pixel.`,
      `この行は空白で ${odd.length} 個に分かれていますが、コマは ${count} 個です。空白はコマの間だけに入れ、ドットのない所は . にしてください。`,
    );
  const width = longest(rows) / count;
  if (width % 1)
    throw at(
      rows.find(({ length }) => length === longest(rows))?.at(-1),
      `It is ${longest(rows)} pixels wide, which doesn't make ${count} equal frames. Put a space between the frames, or correct data-frames.`,
      `幅が ${longest(rows)} ドットで、${count} 個のコマに等分できません。コマの間に空白を入れるか、data-frames を直してください。`,
    );
  return each((y, frame) => rows[y].slice(frame * width, (frame + 1) * width));
}

/**
 * @param {Cell} cell
 * @param {import('./palette.js').Palette} palette
 */
function uncoloured(cell, palette) {
  const { character } = cell;
  const meant = [...palette.keys()].find((known) => known.toLowerCase() === character.toLowerCase());
  const [en, ja] = meant ? [`Did you mean "${meant}"? `, `「${meant}」ではありませんか？ `] : ['', ''];
  return at(
    cell,
    `"${character}" has no colour. ${en}Give it one in data-pixels, as in "${character} gold", or write . for no pixel.`,
    `「${character}」の色がありません。${ja}data-pixels に「${character} gold」のように書き足すか、ドットのない所なら . にしてください。`,
  );
}

/** @type {(cell: Cell | undefined, en: string, ja: string) => unknown} */
const at = (cell, en, ja) => refusal(en, ja, { line: cell?.line, column: cell?.column });
