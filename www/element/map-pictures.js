// Loads and measures a map's pictures as Tiled would.

import { refusal } from './refusal.js';

/**
 * @typedef {object} Files
 * @property {(url: string) => Promise<Uint8Array<ArrayBuffer>>} bytes
 * @property {(url: string) => Promise<string>} text
 * @property {(url: string) => string} locate
 * @property {typeof loadPicture} [picture] Stands in for `loadPicture` where nothing is shown.
 */

/**
 * @typedef {object} Picture
 * @property {CanvasImageSource} source
 * @property {number[]} size
 * @property {string} address Where a stylesheet can find it.
 * @property {boolean} isDrawing
 */

/** After this long, a picture is asked for again in a way that shows progress and can time out. */
const PATIENCE_MS = 8_000;
/** Tiled ignores an image's colour profile, and a transparent colour must match exactly. */
const RAW = /** @type {const} */ ({ colorSpaceConversion: 'none' });

/**
 * @param {object} wanted
 * @param {string} wanted.url
 * @param {boolean} wanted.isScenery If not, only CSS shows it.
 * @param {number[]} wanted.declared The size that the map gives, if it does.
 * @param {Files} files
 * @param {AbortSignal} signal
 * @returns {Promise<Picture>}
 */
export async function loadPicture({ url, isScenery, declared }, files, signal) {
  const address = files.locate(url);
  const isDrawing = /^data:image\/svg|\.svg($|[?#])/i.test(url);
  const isCarried = url.startsWith('builtin:');
  // A page that carries its files may be forbidden to show them from blob: addresses.
  if (isCarried && !isDrawing) {
    const source = await createImageBitmap(new Blob([await files.bytes(url)]), RAW).catch(() =>
      Promise.reject(notAnImage(url)),
    );
    return { source, size: [source.width, source.height], address, isDrawing };
  }
  const image = new Image();
  // Transparent colours and tints need its pixels. A sheet is asked for as CSS will, so that it comes once.
  if (isScenery && !(isCarried && origin === 'null')) image.crossOrigin = 'anonymous';
  const cancel = () => (image.src = '');
  signal.addEventListener('abort', cancel);
  let timer;
  const event = await new Promise((resolve) => {
    Object.assign(image, { onload: resolve, onerror: resolve, src: address });
    timer = setTimeout(resolve, PATIENCE_MS, { type: 'slow' });
  });
  clearTimeout(timer);
  signal.removeEventListener('abort', cancel);
  signal.throwIfAborted();
  if (event.type !== 'load') {
    // An image says neither why it failed nor whether it has stalled, but a fetch does.
    await files.bytes(url);
    // The server answers now, so the picture gets a second try.
    image.removeAttribute('src');
    image.src = address;
    await image.decode().catch(() => Promise.reject(notAnImage(url)));
  }
  const measured = [image.naturalWidth, image.naturalHeight];
  const size = isDrawing ? await sizeOfDrawing(measured, declared, () => files.text(url)) : measured;
  if (!size.every((px) => px > 0)) throw notAnImage(url);
  const source = isDrawing || !isScenery ? image : await createImageBitmap(image, RAW).catch(() => image);
  return { source, size, address: image.src, isDrawing };
}

/**
 * Browsers and Tiled agree only on an SVG whose size is in px. For one with no size, a browser makes
 * up one that fits 300×150, where Tiled takes the viewBox.
 * @param {number[]} measured
 * @param {number[]} declared
 * @param {() => Promise<string>} read
 */
export async function sizeOfDrawing(measured, declared, read) {
  const [width, height] = measured;
  const isDeclared = declared[0] > 0 && declared[1] > 0;
  if (isDeclared ? `${declared}` === `${measured}` : width > 0 && width !== 300 && height !== 150) return measured;
  const root = /<svg\s[^>]*/.exec(await read().catch(() => ''))?.[0];
  if (!root) return measured;
  const [ownWidth, ownHeight, viewBox] = ['width', 'height', 'viewBox'].map(
    (name) => new RegExp(`\\s${name}\\s*=\\s*["']\\s*([^"']*)`).exec(root)?.[1] ?? '',
  );
  if ([ownWidth, ownHeight].every((length) => /^[\d.]+(px)?$/.test(length))) return measured;
  const boxed = viewBox
    .split(/[\s,]+/, 4)
    .slice(2)
    .map((px) => Math.round(Number(px)));
  return isDeclared ? declared : boxed.length === 2 && !/[a-z]/.test(ownWidth) ? boxed : measured;
}

/** @param {string} url */
export function notAnImage(url) {
  const name = decodeURI(url.replace(/%(?![\da-f]{2})/gi, '%25')).slice(0, 200);
  return refusal(
    `${name} is not an image that can be shown. Save it as PNG, and check img-src in the page's Content-Security-Policy.`,
    `${name} は表示できる画像ではありません。PNG で保存し、ページの Content-Security-Policy の img-src も確認してください。`,
  );
}
