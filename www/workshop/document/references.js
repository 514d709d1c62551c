// Works out which of the author's files a game uses, and under which paths.

import { decode } from '../../element/decode.js';
import { filesIn } from '../../element/map-names.js';
import { changed } from './edits.js';
import { decoded, isPicture, nameOf, tidyPath } from './files.js';
import { isGame, textAt, unescaped } from './outline.js';

/** @typedef {import('./files.js').Bytes} Bytes */
/** @typedef {import('./files.js').Files} Files */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Range} Range */

/**
 * @typedef {object} Reference
 * @property {number} from
 * @property {number} to
 * @property {string} address
 * @property {string} path Empty for a file on another host.
 * @property {boolean} isLevel
 * @property {boolean} [isSound] An <audio> names it.
 * @property {Range} [css] The style sheet or attribute that it stands in.
 */

/**
 * @typedef {object} Used
 * @property {Files} pictures What the HTML and its CSS name.
 * @property {Files} levels What `src` names, and all that those files name.
 * @property {string[]} missing What levels name, but nobody has added.
 * @property {string[]} unclear Names that more than one file or path lays claim to.
 * @property {boolean} climbs Whether a level names a file above the page's folder.
 */

/** In each, the second group is the address. */
const IN_SRCSET = /(^|,|\s)([^\s,]\S*[^\s,])(?:,|$|\s[^,]*)/dg;
const IN_URL = /url\(\s*(&quot;|["']?)(.*?)\1\s*\)/dgi;
const IN_IMAGE_SET = /(?<=image-set\((?:[^();]*,)?\s*)(&quot;|["'])(.*?)\1/dgi;

/**
 * Every file that the HTML names, in an attribute or in CSS.
 * @param {Outline} outline
 */
export function referencesIn({ html, tags }) {
  /** @type {Reference[]} */
  const references = [];
  /** @type {(range: Range | undefined, more?: Partial<Reference>) => void} */
  const add = (range, more) => {
    const address = range ? unescaped(textAt(html, range)).trim() : '';
    if (!range || !address || /^(data:|#)/i.test(address)) return;
    const path = /^([a-z][\w+.-]*:|\/\/)/i.test(address) ? '' : tidyPath(decoded(address.replace(/[?#].*/, ''))).path;
    references.push({ from: range.from, to: range.to, address, path, isLevel: false, ...more });
  };
  /** @type {(range: Range | undefined, pattern: RegExp) => Range[]} */
  const matches = (range, pattern) =>
    range
      ? [...textAt(html, range).matchAll(pattern)]
          .map(({ indices }) => indices?.[2] ?? [0, 0])
          .map(([from, to]) => ({ from: range.from + from, to: range.from + to }))
      : [];
  /** @param {Range | undefined} range A game's `src`, which may list several maps. */
  const listed = (range) => {
    let to = range?.from ?? 0;
    return filesIn(range ? textAt(html, range) : '').map((file) => {
      const from = html.indexOf(file, to);
      to = from + file.length;
      return { from, to };
    });
  };
  const audios = tags.filter(({ name }) => name === 'audio');
  for (const tag of tags.filter(({ name }) => !/^(script|iframe|embed)$/.test(name))) {
    const isSound = audios.some((audio) => audio === tag || audio.children.includes(tag));
    const valueAt = (/** @type {string} */ name) => tag.attributes.get(name)?.inside;
    for (const name of ['src', 'poster', ...(/^(fe)?image$/.test(tag.name) ? ['href', 'xlink:href'] : [])])
      for (const range of isGame(tag) ? listed(valueAt(name)) : [valueAt(name)])
        add(range, { isLevel: isGame(tag), isSound });
    for (const range of matches(valueAt('srcset'), IN_SRCSET)) add(range);
    const css = tag.name === 'style' ? tag.content : valueAt('style');
    for (const range of [...matches(css, IN_URL), ...matches(css, IN_IMAGE_SET)]) add(range, { css });
  }
  return references;
}

/**
 * The HTML with other addresses for its files.
 * @param {Outline} outline
 * @param {(reference: Reference) => string | undefined} address Nothing leaves it as it is.
 */
export function readdressed(outline, address) {
  const changes = referencesIn(outline).flatMap((reference) => {
    const insert = reference.path && address(reference);
    return insert ? [{ from: reference.from, to: reference.to, insert }] : [];
  });
  return changed(outline.html, changes);
}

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
      decode(bytes).match(/"[^"\n]{1,400}\.(tsx|tsj|tx|tj|json|xml|a?png|jpe?g?|jfif|gif|svg|webp|avif|bmp)"/gi) ?? [];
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
 * A map's own path, under as many folders as keep its `../` paths within the game's folder.
 * @param {string} path
 * @param {Files} files
 */
export function deepEnough(path, files) {
  for (let depth = 0; depth < 8 && usedBy([{ path, isLevel: true }], files).climbs; depth++) path = `map/${path}`;
  return path;
}
