// Loads a Tiled map: fetches what the reader's wasm module asks for. A refusal is thrown as
// [english, japanese].

import instantiate from 'taco:glue/taco-tiled';

/** Each map has an instance of its own, so that freeing it frees its memory. Past this they share. */
const MOST_INSTANCES = 16;
const MS_A_TICK = 1000 / 60;

let liveMaps = 0;
/** @type {any} */
let sharedInstance;

/**
 * @param {object} request
 * @param {string} request.text The map file.
 * @param {string} request.url Where it came from.
 * @param {string} request.walls
 * @param {import('./files.js').Files} request.files
 * @param {AbortSignal} request.signal
 */
export async function loadMap({ text, url, walls, files, signal }) {
  const module = await files.compile('taco-tiled.wasm');
  signal.throwIfAborted();
  const { MapReader } = liveMaps < MOST_INSTANCES ? instantiate(module) : (sharedInstance ??= instantiate(module));
  /** @type {any} The one wasm object that is ours to free. */
  let owned;
  const free = () => {
    liveMaps--;
    owned?.free();
  };
  liveMaps++;
  try {
    const reader = (owned = new MapReader(nameOf(url), text));
    for (let /** @type {string[]} */ paths; (paths = reader.wanted()).length; ) {
      const texts = await Promise.all(paths.map((path) => files.text(addressOf(path, url))));
      paths.forEach((path, index) => reader.give(path, texts[index]));
    }
    const map = (owned = reader.finish());
    reader.free();

    /** @type {Map<string, ReturnType<typeof loadImage>>} */
    const loads = new Map();
    const load = (/** @type {string} */ path) =>
      loads.get(path) ?? loads.set(path, loadImage(addressOf(path, url), files, signal)).get(path);
    /** @type {(string | null)[]} */
    const paths = map.wanted();
    const images = await Promise.all(paths.map((path) => (path ? load(path) : undefined)));
    images.forEach((image, index) => image && map.measure(index, image.picture.width, image.picture.height, image.src));
    const pictures = images.map((image) => image?.picture);
    // Finishing uses the map up, even if it fails.
    owned = undefined;
    const painter = (owned = map.finish(pictures, walls));
    return { plan: /** @type {Uint8Array} */ (painter.plan()), scenery: sceneryOf(painter, free) };
  } catch (cause) {
    // A module that has trapped can free nothing.
    if (cause instanceof WebAssembly.RuntimeError) owned = sharedInstance = undefined;
    free();
    throw cause;
  }
}

/**
 * @param {any} painter
 * @param {() => void} free
 */
function sceneryOf(painter, free) {
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let isFreed = false;
  return {
    /** @type {(below: Element, above: Element) => void} */
    attach: (below, above) => painter.attach(below, above),
    /** @type {(x: number, y: number, w: number, h: number, tick: number, scale: number) => void} */
    draw(x, y, w, h, tick, scale) {
      if (!isFreed) painter.draw(x, y, w, h, calm.matches ? 0 : tick * MS_A_TICK, scale * devicePixelRatio);
    },
    free() {
      if (!isFreed) free();
      isFreed = true;
    },
  };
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
    throw [
      `The map needs "${path}", but its own address has no folder to look in. Give src the address of a file.`,
      `マップには「${path}」が必要ですが、探すフォルダーがありません。src にはファイルのアドレスを指定してください。`,
    ];
  }
}

/**
 * @param {string} url
 * @param {import('./files.js').Files} files
 * @param {AbortSignal} signal
 */
async function loadImage(url, files, signal) {
  if (files.given) return files.given.image(url);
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
  await files.text(url);
  throw [
    `${url} is not an image that can be shown. Save it as PNG, and check img-src in the page's Content-Security-Policy.`,
    `${url} は表示できる画像ではありません。PNG で保存し、ページの Content-Security-Policy の img-src も確認してください。`,
  ];
}
