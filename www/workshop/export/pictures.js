// Makes an author's picture fit to leave: only its pixels, and no more of them than the game draws.

import { numberIn } from '../../element/attributes.js';
import { fromBase64, toBase64 } from '../common/base64.js';
import { Refusal } from '../common/dom.js';
import { nameOf, typeOf } from '../document/files.js';
import { partsWith, roleOf, sceneOf, valueOf } from '../document/outline.js';
import { plainSvg, withoutMetadata } from './metadata.js';
import { cleanSound } from './sounds.js';

/** @typedef {import('../document/files.js').Bytes} Bytes */

/**
 * @typedef {object} Fit
 * @property {number} density Pixels for each px of the game.
 * @property {number} longestSide
 * @property {boolean} [isSmallest] Whether to give up some quality, and the file's format, for fewer bytes.
 */

/** Enough for a game that is enlarged on a sharp screen. @type {Fit} */
export const FULL = { density: 4, longestSide: 1600 };

/** The largest that a built-in scene draws a sprite, and the most usual stage, in px. */
const [SPRITE, STAGE] = [96, { width: 640, height: 480 }];

/**
 * The width and height at which a picture is drawn, in the game's px.
 * @param {import('../document/outline.js').Outline} outline
 * @param {import('../document/references.js').Reference} reference
 * @returns {number[] | undefined} Nothing if that depends on the picture's own size, which must then stay.
 */
export function drawnSize(outline, { from, css }) {
  const { html, game } = outline;
  const kind = partsWith(outline, 'data-role').findLast((tag) => tag.from < from && from < tag.to);
  // Scaled, a strip's frames would no longer end between its pixels.
  if (kind && partsWith(outline, 'data-frames').some((tag) => roleOf(tag) === roleOf(kind))) return;
  const usual = sceneOf(game) === 'custom' ? numberIn(valueOf(game, 'cell')) || 32 : SPRITE;
  const largest = (/** @type {string} */ range) => Math.max(...range.split('..').map(numberIn));
  const box = kind && ['data-w', 'data-h'].map((name) => largest(valueOf(kind, name)) || usual);
  if (!css) return box;

  const [before, after] = [
    html.slice(css.from, from).split(/[{}]/).at(-1) ?? '',
    html.slice(from, css.to).split('}')[0],
  ];
  if (/--taco-[\w-]+-image\s*:[^;]*$/.test(before)) return [SPRITE, SPRITE];
  if (!/\b(cover|contain)\b|(\/|size\s*:)\s*100%/.test(before + after)) return;
  return box ?? Object.entries(STAGE).map(([name, px]) => numberIn(valueOf(game, name)) || px);
}

/** @type {WeakMap<Bytes, Map<string, Promise<Bytes>>>} The Share tab exports again at every change. */
const results = new WeakMap();

/**
 * Rejects if it is no picture.
 * @param {string} path
 * @param {Bytes} bytes
 * @param {number[]} [size] As it is drawn. Without it, the picture keeps its size.
 * @param {Fit} [fit]
 * @returns {Promise<Bytes>}
 */
export function cleanPicture(path, bytes, size, fit = FULL) {
  const [known, key] = [results.get(bytes) ?? new Map(), JSON.stringify([path, size, size ? fit : fit.isSmallest])];
  if (!known.has(key)) results.set(bytes, known.set(key, clean(path, bytes, size, fit)));
  return known.get(key);
}

/**
 * The same for the pictures that stand in some text as `data:` addresses.
 * @param {string} text
 */
export async function cleanEmbedded(text) {
  const pieces = text.split(/(?<=data:)((?:image|audio)\/[\w.+-]+)((?:;[\w=%.-]+)*?;base64,)([\w+/][\w+/=\r\n]*)/i);
  for (let at = 1; at < pieces.length; at += 4) {
    const path = `data:${pieces[at].replace('/', '.').replace('+xml', '')}`;
    const decoding = Promise.resolve(pieces[at + 2]).then(fromBase64);
    // What is not even base64 shows nothing, and holds nothing that a program would read.
    pieces[at + 2] = await decoding.then(
      async (bytes) =>
        toBase64(/^audio/i.test(pieces[at]) ? cleanSound(path, bytes) : await clean(path, bytes, undefined, FULL)),
      () => pieces[at + 2],
    );
  }
  return pieces.join('');
}

/** @type {(path: string, bytes: Bytes, size: number[] | undefined, fit: Fit) => Promise<Bytes>} */
async function clean(path, bytes, size, { density, longestSide, isSmallest }) {
  const svg = typeOf(path) === 'image/svg+xml' && plainSvg(bytes);
  if (svg) return new TextEncoder().encode(await cleanEmbedded(svg));
  const bitmap =
    typeOf(path) !== 'image/svg+xml' && (await createImageBitmap(new Blob([bytes])).catch(() => undefined));
  if (!bitmap) {
    throw new Refusal(
      `${nameOf(path)} is not a picture that browsers show. Save it as PNG, JPEG, GIF, WebP or SVG.`,
      `${nameOf(path)} はブラウザで表示できる絵ではありません。PNG、JPEG、GIF、WebP、SVG のどれかで保存してください。`,
    );
  }
  const { width, height } = bitmap;
  const covering = size ? density * Math.max(size[0] / width, size[1] / height) : 1;
  const scale = size ? Math.min(1, covering, longestSide / Math.max(width, height)) : 1;
  const plain = withoutMetadata(bytes);
  const canvas = drawn(bitmap, scale);
  bitmap.close();
  if (plain?.moves || (plain?.looksTheSame && scale === 1 && !isSmallest)) return plain.bytes;

  const { data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  const photo = data.every((value, index) => index % 4 < 3 || value === 255) ? 'image/jpeg' : 'image/png';
  const own = { 'image/png': 'image/png', 'image/gif': 'image/png', 'image/webp': 'image/webp' }[plain?.type ?? ''];
  const types = isSmallest ? ['image/webp', 'image/png', photo] : [own ?? photo];
  const candidates = types.map((type) => encoded(canvas, type, isSmallest ? 0.6 : 0.9));
  if (plain?.looksTheSame && isSmallest) candidates.push(plain.bytes);
  return candidates.reduce((best, other) => (other.length < best.length ? other : best));
}

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));

/**
 * @param {ImageBitmap} bitmap
 * @param {number} scale
 */
function drawn(bitmap, scale) {
  const [width, height] = [bitmap.width, bitmap.height].map((px) => Math.max(1, Math.round(px * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(contextOf(canvas), { imageSmoothingQuality: 'high' }).drawImage(bitmap, 0, 0, width, height);
  return canvas;
}

/**
 * A browser that can't write the type writes PNG. Each adds some metadata of its own.
 * @type {(canvas: HTMLCanvasElement, type: string, quality: number) => Bytes}
 */
function encoded(canvas, type, quality) {
  const bytes = fromBase64(canvas.toDataURL(type, quality).split(',')[1]);
  return withoutMetadata(bytes)?.bytes ?? bytes;
}
