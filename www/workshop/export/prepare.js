// The one way out of the workshop: every export is written from what `prepare` gives.

import { decode } from '../../element/decode.js';
import { namesMaps } from '../../element/map-names.js';
import { Refusal, language } from '../common/dom.js';
import { addressOf, areEqual, isPicture, isSound, nameOf } from '../document/files.js';
import { outline as outlineOf, valueOf } from '../document/outline.js';
import { deepEnough, readdressed, referencesIn, usedBy } from '../document/references.js';
import { titleOf } from '../document/scenes.js';
import { toLink } from '../storage/link.js';
import { FULL, cleanEmbedded, cleanPicture, drawnSize } from './pictures.js';
import { sanitized } from './sanitize.js';
import { cleanSound } from './sounds.js';

/** @typedef {import('../document/files.js').Files} Files */

/**
 * A game with nothing in it but what may leave.
 * @typedef {object} Work
 * @property {import('../document/outline.js').Outline} outline
 * @property {Files} pictures With any fonts and sounds.
 * @property {Files} levels
 * @property {string} title
 * @property {string} lang
 */

const FONT_OR_VIDEO = /\.(woff2?|[ot]tf|mp4|webm)$/i;
const LEVEL = /\.(tm[xj]|ts[xj]|t[xj]|json|xml|txt|csv|xsb|sok)$/i;

/** Mail programs cut longer links. */
const LONGEST_LINK = 8000;
/** What a link's pictures are tried at, the best first: pixels for each px, and the longest side. */
const LINK_FITS = [
  [2, 640],
  [1.5, 320],
  [1.5, 160],
  [1, 96],
  [1, 64],
  [1, 44],
  [1, 32],
];

/**
 * @param {Pick<import('../document/model.js').Model, 'outline' | 'kept' | 'files' | 'stock'>} model
 * @returns {Promise<Work>}
 */
export async function prepare({ outline: draft, kept, files, stock }) {
  const outline = outlineOf(await cleanEmbedded(sanitized(draft, kept)));
  const used = usedBy(referencesIn(outline), files, stock);
  const levels = await mapFiles(used.levels, (path, bytes) =>
    isPicture(path) ? cleanPicture(path, bytes) : checkLevel(path, bytes),
  );
  const lang = /^ja\b/i.test(valueOf(outline.game, 'lang') || language()) ? 'ja' : 'en';
  return fitted({ outline, pictures: used.pictures, levels, title: titleOf(outline), lang }, FULL);
}

/**
 * @param {Work} work
 * @param {import('./pictures.js').Fit} fit
 * @returns {Promise<Work>}
 */
async function fitted(work, fit) {
  const references = referencesIn(work.outline);
  const pictures = await mapFiles(work.pictures, (path, bytes) => {
    if (isSound(path) || references.some((other) => other.path === path && other.isSound))
      return cleanSound(path, bytes);
    if (FONT_OR_VIDEO.test(path)) return bytes;
    const sizes = references.filter((other) => other.path === path).map((other) => drawnSize(work.outline, other));
    const largest = [0, 1].map((axis) => Math.max(...sizes.map((size) => size?.[axis] ?? Infinity)));
    return work.levels.get(path) ?? cleanPicture(path, bytes, largest[0] < Infinity ? largest : undefined, fit);
  });
  return { ...work, pictures };
}

/**
 * One at a time, since a decoded photo takes some 50 MB.
 * @param {Files} files
 * @param {(path: string, bytes: import('../document/files.js').Bytes) => Promise<typeof bytes> | typeof bytes} change
 */
async function mapFiles(files, change) {
  /** @type {Files} */
  const changed = new Map();
  for (const [path, bytes] of files) changed.set(path, await change(path, bytes));
  return changed;
}

/**
 * A browser runs the scripts in an .xml file that has a namespace. Tiled's files have none.
 * @type {(path: string, bytes: import('../document/files.js').Bytes) => typeof bytes}
 */
function checkLevel(path, bytes) {
  if (!/\.xml$/i.test(path) || !/xmlns(?!:xsi=)|<\?xml-stylesheet|<!ENTITY/.test(decode(bytes))) return bytes;
  throw new Refusal(
    `${nameOf(path)} is not a plain Tiled file, and could run as a page. Save it again from Tiled.`,
    `${nameOf(path)} はふつうの Tiled のファイルではなく、ページとして動くおそれがあります。Tiled で保存し直してください。`,
  );
}

/**
 * The link with the best pictures that fit in it. If none does, `heaviest` is the file to blame, if a file is.
 * @param {Work} work
 * @returns {Promise<{ link: string, heaviest?: string, isReduced?: boolean }>}
 */
export async function asLink(work) {
  let smaller = work;
  for (const fit of [undefined, ...(work.pictures.size ? LINK_FITS : [])]) {
    if (fit) smaller = await fitted(work, { density: fit[0], longestSide: fit[1], isSmallest: true });
    const files = new Map([...smaller.pictures, ...smaller.levels]);
    // Deflate shrinks nothing more than about a thousand times, and trying takes long.
    if ([...files.values()].reduce((sum, { length }) => sum + length, 0) > 1000 * LONGEST_LINK) continue;
    const link = `${location.origin}${location.pathname}#game=${await toLink({ html: work.outline.html, files })}`;
    if (link.length <= LONGEST_LINK) return { link, isReduced: Boolean(fit) };
  }
  const [[heaviest] = []] = [...smaller.pictures, ...smaller.levels].sort(([, a], [, b]) => b.length - a.length);
  const bare = await toLink({ html: work.outline.html, files: new Map() });
  return { link: '', heaviest: bare.length < LONGEST_LINK * 0.9 ? heaviest : undefined };
}

/**
 * The same game with its files in a folder, under names that no server would run or show as a page.
 * @param {Work} work
 * @param {string} folder Empty, or with a / at its end.
 * @returns {Work}
 */
export function movedTo(work, folder) {
  /** @param {string} path */
  const placed = (path, isLevel = false) =>
    folder +
    (isPicture(path) || isSound(path) || FONT_OR_VIDEO.test(path) || (isLevel && LEVEL.test(path))
      ? path
      : `${path.replace(/\.(?=[^/]*$)/g, '-')}.${!isLevel ? 'png' : namesMaps(path) ? 'json' : 'txt'}`);
  // A map that names ../tiles.png must not reach out of the folder.
  const deepened = (/** @type {string} */ path) => (folder ? deepEnough(path, work.levels) : path);
  const entries = referencesIn(work.outline).filter(({ isLevel, path }) => isLevel && work.levels.has(path));
  const { levels } = usedBy(
    entries.map(({ path }) => ({ path: deepened(path), isLevel: true })),
    work.levels,
  );
  const html = readdressed(work.outline, ({ path, isLevel }) =>
    (isLevel ? work.levels : work.pictures).has(path)
      ? addressOf(placed(isLevel ? deepened(path) : path, isLevel))
      : undefined,
  );
  return {
    ...work,
    outline: outlineOf(html),
    pictures: new Map([...work.pictures].map(([path, bytes]) => [placed(path), bytes])),
    levels: new Map([...levels].map(([path, bytes]) => [placed(path, true), bytes])),
  };
}

/**
 * The same game with none of its files in the place of one of the engine's.
 * @param {Work} work
 * @param {Files} engine
 */
export async function besideEngine(work, engine) {
  const placed = movedTo(work, '');
  for (const [path, bytes] of [...placed.pictures, ...placed.levels]) {
    const ours = engine.get(path.toLowerCase());
    const isSame = ours && areEqual(isPicture(path) ? await cleanPicture(path, ours) : ours, bytes);
    if (ours && !isSame) return movedTo(work, 'files/');
  }
  return placed;
}
