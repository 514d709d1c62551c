// An author's files: their paths, their types, and which are maps.

import { decode } from '../../element/decode.js';
import { fromBase64, toBase64 } from '../common/base64.js';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Map<string, Bytes>} Files By path. */
/** @typedef {{ html: string, files: Files }} Game All that an author has made. */

/** @type {Record<string, string>} */
const TYPES = {
  apng: 'image/png',
  avif: 'image/avif',
  bmp: 'image/bmp',
  gif: 'image/gif',
  ico: 'image/x-icon',
  jfif: 'image/jpeg',
  jpe: 'image/jpeg',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  pjp: 'image/jpeg',
  pjpeg: 'image/jpeg',
  png: 'image/png',
  svg: 'image/svg+xml',
  webp: 'image/webp',
  aac: 'audio/aac',
  aif: 'audio/aiff',
  aiff: 'audio/aiff',
  flac: 'audio/flac',
  m4a: 'audio/mp4',
  mid: 'audio/midi',
  mp3: 'audio/mpeg',
  oga: 'audio/ogg',
  ogg: 'audio/ogg',
  opus: 'audio/ogg',
  wav: 'audio/wav',
  weba: 'audio/webm',
  wma: 'audio/x-ms-wma',
  js: 'text/javascript',
  wasm: 'application/wasm',
};

/** @param {string} path */
export const typeOf = (path) =>
  TYPES[/\.([a-z\d]+)$/i.exec(path)?.[1].toLowerCase() ?? ''] ?? 'application/octet-stream';

/** @param {string} path */
export const isPicture = (path) => typeOf(path).startsWith('image/');

/** @param {string} path */
export const isSound = (path) => typeOf(path).startsWith('audio/');

/** @param {string} path */
export const nameOf = (path) => path.replace(/.*\//, '');

/**
 * A path as it can stand in an attribute or a `url()`.
 * @param {string} path
 */
export const addressOf = (path) =>
  path.replace(/[\s"#%&'(),:;<>?\\]/g, (mark) =>
    /['()]/.test(mark) ? `%${mark.charCodeAt(0).toString(16)}` : encodeURIComponent(mark),
  );

/** @param {string} address */
export function decoded(address) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/**
 * @param {string} path
 * @param {Bytes} bytes
 */
export const dataUrl = (path, bytes) => `data:${typeOf(path)};base64,${toBase64(bytes)}`;

/**
 * The form of a path that files are kept under. macOS spells が in a file's name as two characters, and Tiled as one.
 * @param {string} path
 */
export function tidyPath(path) {
  /** @type {string[]} */
  const steps = [];
  let climbs = false;
  for (const step of path.normalize().split(/[/\\]/)) {
    if (step === '..') climbs = steps.pop() === undefined || climbs;
    else if (step && step !== '.') steps.push(step);
  }
  return { path: steps.join('/'), climbs };
}

/** @type {(a: Bytes | undefined, b: Bytes) => boolean} */
export const areEqual = (a, b) => a?.length === b.length && a.every((byte, index) => byte === b[index]);

/**
 * A path for a new file. One that holds other bytes is left to whatever uses it.
 * @param {string} wanted
 * @param {Bytes} bytes
 * @param {Files} files
 */
export function freePath(wanted, bytes, files) {
  let path = wanted;
  for (let number = 2; files.has(path) && !areEqual(files.get(path), bytes); number++)
    path = wanted.replace(/(\.\w+)?$/, `-${number}$&`);
  return path;
}

/** @type {WeakMap<Bytes, boolean>} */
const maps = new WeakMap();

/**
 * The files to offer as maps. The game judges the rest.
 * @param {Files} files
 */
export function mapsAmong(files) {
  for (const [path, bytes] of files) {
    if (!maps.has(bytes))
      maps.set(
        bytes,
        /\.tm[xj]$/i.test(path) || (/\.(json|xml|js)$/i.test(path) && /<map\s|"tilesets"\s*:/.test(decode(bytes))),
      );
  }
  return [...files]
    .filter(([, bytes]) => maps.get(bytes))
    .map(([path]) => path)
    .sort();
}

/** @param {Files} files */
export const packFiles = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, toBase64(bytes)]));

/**
 * @param {Record<string, string>} packed
 * @returns {Files}
 */
export const unpackFiles = (packed) =>
  new Map(Object.entries(packed).map(([path, text]) => [tidyPath(path).path, fromBase64(text)]));
