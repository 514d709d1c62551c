// Loads a Tiled map: fetches what the reader asks for. It is a script of its own, taco-tiled.js.

import { loadPicture } from './map-pictures.js';
import { refusal } from './refusal.js';

export { glues } from 'taco:build/tiled';

/** Reading stops for a rest once it has taken this long. */
const LONGEST_TASK_MS = 50;
/** What the village's CSS shows of the player and of a villager. */
const USUAL_SHEETS = ['builtin:/art/taco-walk.svg', 'builtin:/art/villager-walk.svg'];

/**
 * Starts on some maps while their wasm is on the way. They share their tilesets and pictures.
 * @param {string[]} texts The map files.
 * @param {string[]} urls Where they came from.
 * @param {import('./map-pictures.js').Files} files
 * @param {AbortSignal} signal
 * @returns {(lease: import('./engines.js').Lease, walls: string) => Promise<unknown[]>}
 */
export function openMaps(texts, urls, files, signal) {
  /** @type {Map<string, Promise<string>>} */
  const fetched = new Map();
  const text = (/** @type {string} */ url) => {
    const file = fetched.get(url) ?? files.text(url);
    fetched.set(url, file);
    return file;
  };
  const pictures = new Map();
  const readers = urls.map((url, index) => openMap(texts[index], url, { ...files, text }, pictures, signal));
  return async (lease, walls) => {
    const maps = [];
    // In turn, so that none is still reading when another's failure lets go of the module.
    for (const read of readers) maps.push(await read(lease, walls));
    return maps;
  };
}

/**
 * @param {string} text The map file.
 * @param {string} url Where it came from.
 * @param {import('./map-pictures.js').Files} files
 * @param {Map<string, ReturnType<typeof loadPicture>>} pictures Those that have been asked for.
 * @param {AbortSignal} signal
 * @returns {(lease: import('./engines.js').Lease, walls: string) => Promise<unknown>} Makes the `LoadedMap` of src/web/map.rs.
 */
function openMap(text, url, files, pictures, signal) {
  /** @type {(address: string, isScenery: boolean, declared: number[]) => ReturnType<typeof loadPicture>} */
  const pictureAt = (address, isScenery, declared) => {
    const key = `${isScenery} ${address}`;
    const picture =
      pictures.get(key) ?? (files.picture ?? loadPicture)({ url: address, isScenery, declared }, files, signal);
    // A failure counts only if the reader turns out to want the picture.
    picture.catch(() => {});
    pictures.set(key, picture);
    return picture;
  };
  // Our own map is known to use each picture that it names, so those needn't wait for the reader.
  if (url === 'builtin:/maps/village.tmx') {
    for (const [, attribute, path] of text.matchAll(/(source|value)="(\w+\.svg)"/g))
      pictureAt(addressOf(path, url), attribute === 'source', []);
    for (const sheet of USUAL_SHEETS) pictureAt(sheet, false, []);
  }

  return async ({ MapReader, loadExtras }, walls) => {
    let restedAt = performance.now();
    const rest = async () => {
      if (performance.now() - restedAt < LONGEST_TASK_MS) return;
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      restedAt = performance.now();
    };
    /** @param {string} file The readers of JSON and of zstd are among the extras. */
    const prepareFor = (file) => (/^[ \t\r\n]*</.test(file) ? undefined : loadExtras());
    await prepareFor(text);
    const reader = new MapReader(nameOf(url), text);
    for (
      let /** @type {[Uint8Array<ArrayBuffer>, number][]} */ pieces;
      (pieces = await rest().then(() => reader.next_step()));
    ) {
      const inflated = [];
      for (const [bytes, size] of pieces) inflated.push(await rest().then(() => inflate(bytes, size)));
      if (reader.needs_zstd()) await loadExtras();
      await rest();
      reader.take_step(inflated);
    }
    for (let /** @type {string[]} */ paths; (paths = reader.wanted()).length;) {
      const texts = await Promise.all(paths.map((path) => files.text(addressOf(path, url))));
      for (const [index, path] of paths.entries()) {
        await prepareFor(texts[index]);
        reader.start_file(path, texts[index]);
        do await rest();
        while (reader.read_file_on());
      }
    }
    do await rest();
    while (reader.link_on());
    const draft = reader.finish();
    /** @type {[string, boolean, number, number][]} */
    const wanted = draft.wanted();
    const loaded = await Promise.all(
      wanted.map(([path, isScenery, ...declared]) => pictureAt(addressOf(path, url), isScenery, declared)),
    );
    loaded.forEach(({ size, address, isDrawing }, index) => draft.measure(index, ...size, address, isDrawing));
    await rest();
    const sources = loaded.map(({ source }) => source);
    const map = draft.finish(sources, walls);
    await rest();
    return map;
  };
}

/**
 * Gives one byte more than `size` if there is more, and none if the data is damaged.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @param {number} size
 */
async function inflate(packed, size) {
  const source = new ReadableStream({
    start(controller) {
      // A little at a time, since each piece is inflated whole, and may grow a thousandfold.
      for (let at = 0; at < packed.length; at += 4096) controller.enqueue(packed.subarray(at, at + 4096));
      controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream(packed[0] === 0x1f ? 'gzip' : 'deflate')).getReader();
  const bytes = new Uint8Array(size + 1);
  let length = 0;
  try {
    for (let piece; length <= size && (piece = (await reader.read()).value); length += piece.length)
      bytes.set(piece.subarray(0, bytes.length - length), length);
  } catch {
    length = 0;
  }
  return bytes.subarray(0, length);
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
    return new URL(path.replace(/([^/]\/)\/+/g, '$1').replace(/[#?%:]/g, encodeURIComponent), mapUrl).href;
  } catch {
    throw refusal(
      `The map needs "${path}", but its own address has no folder to look in. Give src the address of a file.`,
      `マップには「${path}」が必要ですが、探すフォルダーがありません。src にはファイルのアドレスを指定してください。`,
    );
  }
}
