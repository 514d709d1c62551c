// Each picture is drawn once for each size, at the screen's density, and then only copied.

/**
 * @typedef {object} Picture
 * @property {(context: CanvasRenderingContext2D, w: number, h: number) => void} draw In the box from 0, 0 to w, h.
 * @property {(w: number, h: number) => number[]} [overhang] How far it reaches beyond the box's sides, and its ends.
 * @property {Bitmap[]} [bitmaps] Kept here by `bitmapOf`.
 */

/**
 * @typedef {object} Bitmap
 * @property {HTMLCanvasElement} canvas
 * @property {number} density The screen's, that it was made for.
 * @property {number} w The size of the picture's box, in world px.
 * @property {number} h
 * @property {number} reachX Half of the canvas's size, as a share of the box's.
 * @property {number} reachY
 */

/** In pixels. A larger picture is stretched. */
const LARGEST_SIDE = 2000;
/** A body that grows would otherwise be drawn afresh in every frame. */
const MOST_STRETCH = 0.1;
const MOST_SIZES = 64;

/**
 * @param {Picture} picture
 * @param {number} w
 * @param {number} h
 * @param {number} density
 * @returns {Bitmap}
 */
export function bitmapOf(picture, w, h, density) {
  const last = picture.bitmaps?.at(-1);
  return last?.w === w && last.h === h && last.density === density ? last : findOrDraw(picture, w, h, density);
}

/** @type {typeof bitmapOf} */
function findOrDraw(picture, w, h, density) {
  const bitmaps = (picture.bitmaps ??= []);
  let nearest;
  let least = Infinity;
  for (const bitmap of bitmaps) {
    if (bitmap.density !== density) continue;
    if (bitmap.w === w && bitmap.h === h) return bitmap;
    const stretch = Math.max(Math.abs(w / bitmap.w - 1), Math.abs(h / bitmap.h - 1));
    if (stretch < least) [nearest, least] = [bitmap, stretch];
  }
  const isFull = bitmaps.length >= MOST_SIZES;
  if (nearest && (least < MOST_STRETCH || (isFull && bitmaps.every((it) => it.density === density)))) return nearest;
  const bitmap = draw(picture, w, h, density);
  picture.bitmaps = [...(isFull ? bitmaps.filter((it) => it.density === density) : bitmaps), bitmap];
  return bitmap;
}

/**
 * @param {Picture} picture
 * @param {number} w
 * @param {number} h
 * @param {number} density
 * @returns {Bitmap}
 */
function draw(picture, w, h, density) {
  const [side, end] = picture.overhang?.(w, h) ?? [0, 0];
  const scale = Math.min(density, (LARGEST_SIDE - 6) / Math.max(w + 2 * side, h + 2 * end));
  // The box is whole pixels, and a clear one around it keeps its edges smooth when it is turned.
  const [across, down] = [w, h].map((px) => Math.max(1, Math.round(px * scale)));
  const [left, top] = [side, end].map((px) => Math.ceil(px * scale) + 1);
  const canvas = Object.assign(document.createElement('canvas'), { width: across + 2 * left, height: down + 2 * top });
  // This keeps it out of the graphics card's memory, which can be lost.
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  context.setTransform(across / w, 0, 0, down / h, left, top);
  picture.draw(context, w, h);
  return { canvas, density, w, h, reachX: canvas.width / scale / 2 / w, reachY: canvas.height / scale / 2 / h };
}
