// A child's pixel art, as it stands in the HTML: reading it, and writing it back.

import { readPalette } from '../../element/art/palette.js';
import { countFrames, readArt } from '../../element/art/read.js';
import { rewrite, setAttribute } from './edits.js';
import { escaped, folded, partsWith, quoted, roleOf, textAt, unescaped, valueOf } from './outline.js';

/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {import('./edits.js').Change} Change */

/**
 * What a child says, with what it takes from the first of its role.
 * @typedef {{ rows: string, palettes: string[], frames: string }} WrittenArt
 */

/**
 * Pixel art, and what data-frames says after its number.
 * @typedef {import('../../element/art/read.js').Art & { timing: string }} Drawing
 */

const [PIXELS, FRAMES] = ['data-pixels', 'data-frames'];

/** @param {string} value */
const isOff = (value) => /^(none|false)$/.test(folded(value));

/** @type {(outline: Outline, tag: Tag) => Tag[]} */
const kinOf = (outline, tag) => partsWith(outline, 'data-role').filter((other) => roleOf(other) === roleOf(tag));

/** @type {(html: string, tag: Tag) => string} */
const textIn = (html, tag) =>
  unescaped(
    textAt(html, tag.content)
      .replace(/<br\s*\/?>\n?/gi, '\n')
      .replace(/<!--.*?-->|<\/?[a-z][^>]*>/gis, ''),
  ).replace(/^\n/, '');

/**
 * Nothing if the child is no pixel art of its own. This follows www/element/art.js.
 * @param {string} html
 * @param {Tag} tag
 * @param {Tag} first Of its role.
 * @returns {WrittenArt | undefined}
 */
export function artIn(html, tag, first) {
  if (tag.name !== 'pre' && !tag.attributes.has(PIXELS)) return;
  const valuesOf = (/** @type {string} */ name) =>
    [...new Set([first, tag])].flatMap(({ attributes }) => attributes.get(name)?.value ?? []);
  const [palettes, own] = [valuesOf(PIXELS), textIn(html, tag)];
  if (isOff(palettes.at(-1) ?? 'none') || !(own.trim() || tag.attributes.has(PIXELS))) return;
  return {
    rows: own.trim() ? own : textIn(html, first),
    palettes: palettes.filter((value) => !isOff(value)),
    frames: valuesOf(FRAMES).at(-1) ?? '',
  };
}

/** @param {string[]} values */
const paletteOf = (values) => new Map(values.flatMap((value) => [...readPalette(value)]));

/**
 * Throws the game's own refusal if the art has a mistake.
 * @param {WrittenArt} written
 * @returns {Drawing}
 */
export function drawingOf({ rows, palettes, frames }) {
  const timing = frames.normalize('NFKC').replace(/^[^,、]*[,、]?\s*/, '');
  return { ...readArt(rows, paletteOf(palettes), countFrames(frames)), timing };
}

/** @type {(outline: Outline, tag: Tag) => WrittenArt | undefined} */
export const artOf = (outline, tag) => artIn(outline.html, tag, kinOf(outline, tag)[0]);

/**
 * Whether any picture of a role may have a pixel of this character.
 * @type {(outline: Outline, tag: Tag, character: string) => boolean}
 */
export const isInUse = (outline, tag, character) =>
  kinOf(outline, tag).some((other) => artOf(outline, other)?.rows.normalize('NFKC').includes(character));

/** @param {Drawing} drawing */
const rowsOf = ({ frames }) => frames[0].map((_, y) => frames.map((rows) => rows[y].join('')).join(' '));

/** @param {Iterable<[string, string]>} colours */
const listed = (colours) => [...colours].map((pair) => pair.join(' ')).join(', ');

/** @param {Drawing} drawing */
const framesOf = ({ frames, timing }) => (frames.length > 1 ? [frames.length, timing].filter(Boolean).join(', ') : '');

/**
 * Makes a child this pixel art. Of its rows, palette and frames, only those that differ are written.
 * @param {Outline} outline
 * @param {Tag} tag
 * @param {Drawing} drawing
 * @returns {Change[]}
 */
export function withArt(outline, tag, drawing) {
  const { html } = outline;
  const [first] = kinOf(outline, tag);
  const written = artIn(html, tag, first);
  const old = written?.rows.trim() ? drawingOf(written) : undefined;
  const inherited = tag === first ? undefined : artIn(html, first, first);
  const base = paletteOf(inherited?.palettes ?? []);
  const palette = listed([...drawing.palette].filter(([character, colour]) => base.get(character) !== colour));
  const frames = framesOf(drawing) || (tag !== first && first.attributes.has(FRAMES) ? 'none' : '');
  const margin = /^[ \t]*/.exec(html.slice(html.lastIndexOf('\n', tag.from) + 1))?.[0];
  const text = `\n${rowsOf(drawing)
    .map((row) => `${margin}  ${escaped(row)}\n`)
    .join('')}${margin}`;

  const hasNewRows = !old || String(rowsOf(old)) !== String(rowsOf(drawing));
  const hasNewFrames = !old || framesOf(old) !== framesOf(drawing);
  const others = tag === first && hasNewFrames ? keepFrames(outline, first) : [];
  if (!old || (hasNewRows && tag.name !== 'pre')) {
    const attributes = ` ${PIXELS}=${quoted(palette)}${frames && ` ${FRAMES}=${quoted(frames)}`}`;
    return [rewrite(html, withoutArt(tag), 'pre', `${attributes}>${text}</pre>`), ...others];
  }
  return [
    ...(listed(old.palette) === listed(drawing.palette) ? [] : setAttribute(html, tag, PIXELS, palette || true)),
    ...(hasNewFrames ? setAttribute(html, tag, FRAMES, frames) : []),
    ...(hasNewRows ? [{ ...tag.content, insert: text }] : []),
    ...others,
  ];
}

/**
 * A tag without what made it pixel art or a strip, to be written again.
 * @param {Tag} tag
 */
export const withoutArt = (tag) => ({
  ...tag,
  attributes: new Map([...tag.attributes].filter(([name]) => name !== PIXELS && name !== FRAMES)),
});

/**
 * The later children with a picture of their own are to keep the frames that the first gave them.
 * @type {(outline: Outline, first: Tag) => Change[]}
 */
function keepFrames(outline, first) {
  const { html } = outline;
  const isCut = (/** @type {Tag} */ tag) =>
    [tag, ...tag.children].some(({ name }) => name === 'img' || name === 'svg') ||
    (artIn(html, tag, first) && textIn(html, tag).trim());
  return kinOf(outline, first)
    .filter((tag) => tag !== first && !tag.attributes.has(FRAMES) && isCut(tag))
    .flatMap((tag) => setAttribute(html, tag, FRAMES, valueOf(first, FRAMES) || 'none'));
}

/**
 * What the other children of a role need, when this one gets a picture that is no pixel art and no strip.
 * @type {(outline: Outline, tag: Tag) => Change[]}
 */
export function releaseKin(outline, tag) {
  const { html } = outline;
  const [first, ...later] = kinOf(outline, tag);
  if (tag !== first) return [];
  const palettes = later.flatMap((other) => {
    const art = first.attributes.has(PIXELS) && artIn(html, other, first);
    if (!art) return [];
    try {
      return setAttribute(html, other, PIXELS, textIn(html, other).trim() && listed(paletteOf(art.palettes)));
    } catch {
      // Its mistake is already on show.
      return [];
    }
  });
  return [...palettes, ...(first.attributes.has(FRAMES) ? keepFrames(outline, first) : [])];
}
