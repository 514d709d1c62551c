// Loads a Tiled map: fetches what the reader asks for. It is a script of its own, taco-tiled.js.

import { refusal } from './refusal.js';

export { glue, wasm } from 'taco:build/tiled';

/**
 * @typedef {object} Files
 * @property {(url: string) => Promise<Uint8Array<ArrayBuffer>>} bytes
 * @property {(url: string) => Promise<string>} text
 * @property {(url: string) => string} locate
 */

/**
 * @param {object} request
 * @param {any} request.MapReader The class in src/web/map.rs.
 * @param {string} request.text The map file.
 * @param {string} request.url Where it came from.
 * @param {string} request.walls
 * @param {Files} request.files
 * @param {AbortSignal} request.signal
 * @returns {Promise<unknown>} The `LoadedMap`.
 */
export async function loadMap({ MapReader, text, url, walls, files, signal }) {
  const reader = new MapReader(nameOf(url), text);
  for (let /** @type {string[]} */ paths; (paths = reader.wanted()).length; ) {
    const texts = await Promise.all(paths.map((path) => files.text(addressOf(path, url))));
    paths.forEach((path, index) => reader.give(path, texts[index]));
  }
  const map = reader.finish();
  reader.free();

  /** @type {Map<string, ReturnType<typeof loadImage>>} */
  const loads = new Map();
  const load = (/** @type {string} */ path) => loads.get(path) ?? loads.set(path, loadImage(addressOf(path, url), files, signal)).get(path);
  /** @type {(string | null)[]} */
  const paths = map.wanted();
  const images = await Promise.all(paths.map((path) => (path ? load(path) : undefined)));
  images.forEach((image, index) => image && map.measure(index, image.picture.width, image.picture.height, image.src));
  const pictures = images.map((image) => image?.picture);
  return map.finish(pictures, walls);
}

/**
 * A file's name, without folders.
 * @param {string} url
 */
function nameOf(url) {
  const name = url.startsWith('data:') ? 'src' : url.replace(/[?#].*/, '').replace(/.*\//, '');
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/**
 * Tiled writes paths, in which # ? and % are only letters.
 * @param {string} path From the map's folder.
 * @param {string} mapUrl
 */
function addressOf(path, mapUrl) {
  if (/^(https?:\/\/|data:)/.test(path)) return path;
  try {
    return new URL(path.replace(/[#?%:]/g, encodeURIComponent), mapUrl).href;
  } catch {
    throw refusal(
      `The map needs "${path}", but its own address has no folder to look in. Give src the address of a file.`,
      `マップには「${path}」が必要ですが、探すフォルダーがありません。src にはファイルのアドレスを指定してください。`,
    );
  }
}

/**
 * @param {string} url
 * @param {Files} files
 * @param {AbortSignal} signal
 */
async function loadImage(url, files, signal) {
  const image = new Image();
  // Transparent colours and tints need its pixels.
  image.crossOrigin = 'anonymous';
  const cancel = () => (image.src = '');
  signal.addEventListener('abort', cancel);
  await new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = files.locate(url);
  });
  signal.removeEventListener('abort', cancel);
  signal.throwIfAborted();
  if (image.naturalWidth && image.naturalHeight) {
    // Tiled ignores an image's colour profile, and a transparent colour must match exactly.
    const raw = url.endsWith('.svg') ? image : createImageBitmap(image, { colorSpaceConversion: 'none' }).catch(() => image);
    return { picture: await raw, src: image.src };
  }
  // An image never says why it failed, but a fetch does.
  await files.bytes(url);
  throw refusal(
    `${url} is not an image that can be shown. Save it as PNG, and check img-src in the page's Content-Security-Policy.`,
    `${url} は表示できる画像ではありません。PNG で保存し、ページの Content-Security-Policy の img-src も確認してください。`,
  );
}
