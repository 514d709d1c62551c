// What the size of a body's box means for its picture.

import { numberIn } from '../attributes.js';

/** @typedef {import('./read.js').Art} Art */
/** @typedef {[w: number, h: number]} Size */

const USUAL_CELL = 32;
/** Of all the frames together. Every browser makes a canvas this long. */
const MOST_LENGTH = 8192;
/** An image no higher than this is taken for pixel art. */
const SMALL_IMAGE = 64;

/**
 * The box that a role's elements give a body. A side that is worked out in play is NaN.
 * @param {Element[]} elements The first of the role, and then a later one.
 * @param {import('../source.js').Source} source
 * @returns {Size}
 */
export function sizeOf(elements, { attributes }) {
  const cell = numberIn(attributes.find(({ name }) => name === 'cell')?.value ?? null) || USUAL_CELL;
  const side = (/** @type {string} */ name) => {
    const written = elements.flatMap((element) => element.getAttribute(name) ?? []).at(-1);
    return written === undefined ? cell : Number(written.normalize('NFKC').replace(/px\s*$/i, ''));
  };
  return [side('data-w'), side('data-h')];
}

/**
 * The art, repeated along a long box that has room for it twice, such as a platform's.
 * @param {Art} art
 * @param {Size} size
 * @returns {Art}
 */
export function repeatedAlong(art, [w, h]) {
  const { width, height, frames } = art;
  const [across, down] = [(height * w) / h, (width * h) / w];
  /** @type {<T>(items: T[], length: number) => T[]} */
  const cycled = (items, length) => Array.from({ length }, (_, at) => items[at % items.length]);
  const fits = (/** @type {number} */ length) => length * frames.length <= MOST_LENGTH;
  const [columns, rows] =
    w >= 2 * h && across >= 2 * width && fits(across)
      ? [Math.round(across), height]
      : h >= 2 * w && down >= 2 * height && fits(down)
        ? [width, Math.round(down)]
        : [];
  if (!columns || !rows) return art;
  const whole = (/** @type {string[]} */ row) => Array.from({ length: width }, (_, x) => row[x] ?? '.');
  const longer = frames.map((frame) => cycled(frame, rows).map((row) => cycled(whole(row), columns)));
  return { ...art, width: columns, height: rows, frames: longer };
}

/**
 * Keeps a small strip crisp where it is enlarged. Its size is known only once it has loaded, and bodies may
 * show copies of it by then.
 * @param {HTMLImageElement} strip
 * @param {Size} size
 * @param {Element | null} host
 */
export function keepCrisp(strip, [, h], host) {
  const sharpen = () => {
    if (!strip.naturalHeight || strip.naturalHeight > SMALL_IMAGE || h < 2 * strip.naturalHeight) return;
    const copies = [...(host?.querySelectorAll('img') ?? [])].filter((it) => it.isEqualNode(strip));
    for (const { parentElement } of [strip, ...copies])
      if (parentElement) parentElement.style.imageRendering ||= 'pixelated';
  };
  if (strip.complete) sharpen();
  else strip.addEventListener('load', sharpen);
}
