// Works out which of the author's files a game uses, and under which paths.

import { decode } from '../../element/decode.js';
import { fromBase64, toBase64 } from '../common/base64.js';
import { Refusal } from '../common/dom.js';
import { changed } from './edits.js';
import { isGame, textAt, unescaped } from './outline.js';

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Map<string, Bytes>} Files By path. */
/** @typedef {{ html: string, files: Files }} Game All that an author has made. */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Range & { address: string, path: string, isLevel: boolean }} Reference No `path` means another host. */

/**
 * @typedef {object} Used
 * @property {Files} pictures What the HTML and its CSS name.
 * @property {Files} levels What `src` names, and all that those files name.
 * @property {string[]} missing What levels name, but nobody has added.
 * @property {string[]} unclear Names that more than one file or path lays claim to.
 * @property {boolean} climbs Whether a level names a file above the page's folder.
 */

/** @type {Record<string, string>} */
const TYPES = {
  avif: 'image/avif',
  bmp: 'image/bmp',
  gif: 'image/gif',
  jpeg: 'image/jpeg',
  jpg: 'image/jpeg',
  png: 'image/png',
  svg: 'image/svg+xml',
  webp: 'image/webp',
  js: 'text/javascript',
  wasm: 'application/wasm',
};

/** @param {string} path */
export const typeOf = (path) => TYPES[/\.([a-z]+)$/i.exec(path)?.[1].toLowerCase() ?? ''] ?? 'application/octet-stream';

/** @param {string} path */
export const isPicture = (path) => typeOf(path).startsWith('image/');

/** @param {string} path */
export const nameOf = (path) => path.replace(/.*\//, '');

/**
 * A path as it can stand in an attribute or a `url()`.
 * @param {string} path
 */
export const addressOf = (path) =>
  path.replace(/[\s"#%&'():;<>?\\]/g, (mark) =>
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

/**
 * Every file that the HTML names, in a `src` or a `url()`.
 * @param {Outline} outline
 */
export function referencesIn({ html, tags }) {
  /** @type {Reference[]} */
  const references = [];
  /** @type {(from: number, to: number, isLevel?: boolean) => void} */
  const add = (from, to, isLevel = false) => {
    const address = unescaped(html.slice(from, to)).trim();
    if (!address || /^(data:|#)/i.test(address)) return;
    const path = /^([a-z][\w+.-]*:|\/\/)/i.test(address) ? '' : tidyPath(decoded(address.replace(/[?#].*/, ''))).path;
    references.push({ from, to, address, path, isLevel });
  };
  for (const tag of tags) {
    const src = tag.attributes.get('src')?.inside;
    if (src && !/^(script|iframe)$/.test(tag.name)) add(src.from, src.to, isGame(tag));
    const css = tag.name === 'style' ? tag.content : tag.attributes.get('style')?.inside;
    if (!css) continue;
    for (const match of textAt(html, css).matchAll(/(url\(\s*(&quot;|["']?))(.*?)\2\s*\)/gi)) {
      const from = css.from + match.index + match[1].length;
      add(from, from + match[3].length);
    }
  }
  return references;
}

/**
 * @param {Outline} outline
 * @param {(reference: Reference) => string | undefined} address Nothing leaves it as it is.
 */
export const readdressing = (outline, address) =>
  referencesIn(outline).flatMap((reference) => {
    const insert = reference.path ? address(reference) : undefined;
    return insert ? [{ from: reference.from, to: reference.to, insert }] : [];
  });

/** @type {(...given: Parameters<typeof readdressing>) => string} */
export const readdressed = (outline, address) => changed(outline.html, readdressing(outline, address));

/**
 * The file at that path or else, since folders get flattened, those whose paths end most like it.
 * @param {Files} files
 * @param {string} path
 */
export function filesLike(files, path) {
  if (files.has(path)) return [path];
  for (const steps = path.split('/'); steps.length; steps.shift()) {
    const found = [...files.keys()].filter((other) => `/${other}`.endsWith(`/${steps.join('/')}`));
    if (found.length) return found;
  }
  return [];
}

/** @type {WeakMap<Bytes, string[]>} */
const mentions = new WeakMap();

/**
 * The files that one of Tiled's names. In XML and in JSON alike, each is a quoted path.
 * @param {Bytes} bytes
 */
function pathsIn(bytes) {
  const read = () => {
    const strings =
      decode(bytes).match(/"[^"\n]{1,400}\.(tsx|tsj|tx|tj|json|xml|png|jpe?g|gif|svg|webp|avif|bmp)"/gi) ?? [];
    /** @param {string} string */
    const unquoted = (string) =>
      string.slice(1, -1).replace(/\\u[\da-f]{4}|\\[/\\]/gi, (escape) => JSON.parse(`"${escape}"`));
    return [...new Set(strings)]
      .map((string) => unescaped(unquoted(string)))
      .filter((path) => !/^(https?:|data:)/.test(path));
  };
  if (!mentions.has(bytes)) mentions.set(bytes, read());
  return mentions.get(bytes) ?? [];
}

/**
 * Follows references through the author's files.
 * @param {Pick<Reference, 'path' | 'isLevel'>[]} references
 * @param {Files} files
 * @param {Files} [stock] The project's own pictures, which any game may name.
 * @returns {Used}
 */
export function usedBy(references, files, stock = new Map()) {
  /** @type {Used} */
  const used = { pictures: new Map(), levels: new Map(), missing: [], unclear: [], climbs: false };
  /** @type {Map<string, string>} The path that each file stands for. */
  const claims = new Map();
  for (const { path } of references.filter(({ path, isLevel }) => path && !isLevel)) {
    const [found, another] = filesLike(files, path);
    const bytes = files.get(found) ?? stock.get(path.split('/').slice(-2).join('/'));
    if (another) used.unclear.push(nameOf(path));
    else if (bytes) used.pictures.set(path, bytes);
  }
  const wanted = new Set(references.filter(({ path, isLevel }) => path && isLevel).map(({ path }) => path));
  for (const path of wanted) {
    const [found, another] = filesLike(files, path);
    const bytes = files.get(found);
    if (!bytes) used.missing.push(path);
    else if (another || claims.has(found)) used.unclear.push(nameOf(path));
    else {
      claims.set(found, path);
      used.levels.set(path, bytes);
      for (const mention of isPicture(path) ? [] : pathsIn(bytes)) {
        const next = tidyPath(`${path}/../${mention}`);
        used.climbs ||= next.climbs && filesLike(files, next.path).length > 0;
        wanted.add(next.path);
      }
    }
  }
  return used;
}

/**
 * The `src` for a map: its own path, under as many folders as keep its `../` paths within the game's folder.
 * @param {string} path
 * @param {Files} files
 */
export function srcFor(path, files) {
  for (let depth = 0; depth < 8 && usedBy([{ path, isLevel: true }], files).climbs; depth++) path = `map/${path}`;
  return addressOf(path);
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

/** As much as the game itself will load. */
export const MOST_BYTES = 32 << 20;

/**
 * @param {import('../storage/uploads.js').Picked[]} picked
 * @returns {Promise<Files>}
 */
export async function readFiles(picked) {
  if (picked.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new Refusal(
      'That is over the limit of 32 MB. Add only the files that the game uses, or make them smaller.',
      '上限の 32 MB を超えています。ゲームで使うファイルだけを選ぶか、小さくしてください。',
    );
  }
  return new Map(
    await Promise.all(
      picked.map(
        async ([path, file]) => /** @type {const} */ ([tidyPath(path).path, new Uint8Array(await file.arrayBuffer())]),
      ),
    ),
  );
}

/** @param {Files} files */
export const packFiles = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, toBase64(bytes)]));

/**
 * @param {Record<string, string>} packed
 * @returns {Files}
 */
export const unpackFiles = (packed) =>
  new Map(Object.entries(packed).map(([path, text]) => [tidyPath(path).path, fromBase64(text)]));
