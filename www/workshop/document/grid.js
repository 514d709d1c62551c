// Finds a game's text grids, as cells to paint, and writes them back. Titles and comments among the rows stay.

import { changed, setAttribute } from './edits.js';
import { readLevels, writeRows } from './grid-reader.js';
import {
  escaped,
  outline as outlineOf,
  partsOf,
  partsWith,
  roleOf,
  sceneOf,
  textAt,
  unescaped,
  valueOf,
} from './outline.js';
import { SCENES } from './scenes.js';

export const EMPTY = '';
export const MOST_CELLS_A_SIDE = 256;

/** @typedef {import('./edits.js').Change} Change */
/** @typedef {import('./grid-reader.js').Legend} Legend */
/** @typedef {import('./grid-reader.js').Level} Level */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */

/**
 * @typedef {object} Grid One level.
 * @property {Tag} tag The element that holds it.
 * @property {string[][]} rows All of one length.
 * @property {(...levels: string[][][]) => Change[]} replacedBy
 */

/**
 * A <pre> or the `level` attribute, which holds one level or several.
 * @typedef {object} Holder
 * @property {Tag} tag
 * @property {string[][]} lines Each is its pieces of text, with any tags and comments at the odd indexes.
 * @property {string} indent
 * @property {string} separator The line that parts two levels.
 * @property {(lines: string[]) => Change[]} write With no lines, it removes the holder.
 */

/** A comment, a tag, or the end of a line. */
const MARKUP = /(<!--[^]*?-->|<br\s*\/?>\n?|<\/?[a-z][^>]*>|\n|&#10;)/i;
const LINE_END = /^(<br\b|\n|&#10;)/i;

/** @param {string[]} line */
const textOf = (line) => line.filter((_, index) => index % 2 === 0).join('');

/** @param {string[]} line */
const isDashes = (line) => line?.length === 1 && /^\s*-{3,}\s*$/.test(line[0]);

/**
 * @param {Outline} outline
 * @returns {Legend}
 */
export function legendOf(outline) {
  const roles = SCENES.get(sceneOf(outline.game))?.roles;
  if (roles) return { symbols: roles.flatMap(({ char }) => char ?? []), players: ['P'], hasWalls: true };
  const charOf = (/** @type {Tag} */ tag) => valueOf(tag, 'data-char').trim();
  const [kinds, steered] = [partsWith(outline, 'data-char'), partsWith(outline, 'data-steer').map(roleOf)];
  const players = kinds.filter((tag) => ['player', ...steered].includes(roleOf(tag)));
  return { symbols: kinds.map(charOf), players: players.map(charOf), hasWalls: false };
}

/**
 * @param {Outline} outline
 * @returns {Holder[]}
 */
function holdersIn(outline) {
  const { html, game } = outline;
  if (game && valueOf(game, 'level').trim()) {
    const lines = valueOf(game, 'level').trim().split(/[/\n]/);
    // The game trims the value, so it can't begin with a space.
    const write = (/** @type {string[]} */ lines) =>
      setAttribute(html, game, 'level', unescaped(lines.join('/')).replace(/^ /, '0'));
    return [{ tag: game, lines: lines.map((line) => [escaped(line)]), indent: '', separator: '---', write }];
  }
  const pres = partsOf(outline).filter((tag) => tag.name === 'pre' && !tag.attributes.has('data-role'));
  return pres.map((tag) => {
    /** @type {string[][]} */
    const lines = [[]];
    for (const piece of textAt(html, tag.content).split(MARKUP)) {
      if (LINE_END.test(piece)) lines.push([]);
      else lines[lines.length - 1].push(piece);
    }
    const margin = /^ */.exec(html.slice(html.lastIndexOf('\n', tag.from) + 1, tag.from))?.[0] ?? '';
    /** @param {string[]} lines */
    const write = (lines) => {
      if (!lines.length) return [{ from: html.slice(0, tag.from).trimEnd().length, to: tag.to }];
      const [before, after] = [lines[0].trim() && '\n', lines.at(-1)?.trim() && `\n${margin}`];
      return [{ ...tag.content, insert: before + lines.join('\n') + after }];
    };
    const separator = tag.children.length ? `${margin}  ---` : `${margin}</pre>\n${margin}<pre>`;
    return { tag, lines, indent: `${margin}  `, separator, write };
  });
}

/** @type {WeakMap<Outline, Grid[]>} */
const found = new WeakMap();

/**
 * @param {Outline} outline
 * @returns {Grid[]}
 */
export function gridsOf(outline) {
  const legend = legendOf(outline);
  const find = () =>
    holdersIn(outline).flatMap((holder) => {
      const levels = readLevels(unescaped(holder.lines.map(textOf).join('\n')), legend);
      return levels.map(({ rows }, index) => ({
        tag: holder.tag,
        rows,
        /** @param {string[][][]} replacements */
        replacedBy(...replacements) {
          const inPlace = holder.write(withLevel(holder, levels, index, replacements, legend));
          const expected = gridsOf(outline).length - 1 + replacements.length;
          if (gridsOf(outlineOf(changed(outline.html, inPlace))).length === expected) return inPlace;
          // Blank lines and titles part levels only while each has a player, or a wall around it.
          const all = levels.map((level, other) => (other === index ? replacements : [level.rows]));
          return holder.write(setApart(holder, levels, all, legend));
        },
      }));
    });
  const grids = found.get(outline) ?? find();
  found.set(outline, grids);
  return grids;
}

/**
 * What each of a level's lines becomes, by its index: a row each, and the last takes all that are left.
 * @param {Holder} holder
 * @param {Level} level
 * @param {string[][][]} replacements
 * @param {Legend} legend
 */
function rewritten({ lines, indent, separator }, level, replacements, legend) {
  const written = replacements.flatMap((rows, index) => [
    ...(index ? [separator] : []),
    ...writeRows(rows, legend).map((row) => indent + escaped(row)),
  ]);
  return new Map(
    level.lines.map((at, index) => {
      const rows = written.slice(index, index === level.lines.length - 1 ? undefined : index + 1);
      const first = Math.max(
        0,
        lines[at].findIndex((piece, index) => index % 2 === 0 && piece.trim()),
      );
      const line = lines[at].map((piece, index) => (index % 2 ? piece : index === first ? rows.join('\n') : ''));
      return [at, line.join('') ? line.join('').split('\n') : []];
    }),
  );
}

/**
 * A holder's lines, with only those of one level changed.
 * @type {(holder: Holder, levels: Level[], index: number, replacements: string[][][], legend: Legend) => string[]}
 */
function withLevel(holder, levels, index, replacements, legend) {
  if (!replacements.length && levels.length === 1) return [];
  const changes = rewritten(holder, levels[index], replacements, legend);
  const neighbours = [Math.max(...changes.keys()) + 1, Math.min(...changes.keys()) - 1];
  const spare = replacements.length ? undefined : neighbours.find((at) => isDashes(holder.lines[at]));
  return holder.lines.flatMap((line, at) => changes.get(at) ?? (at === spare ? [] : line.join('')));
}

/**
 * A holder's lines, with a separator after each level but the last, and its titles as comments.
 * @type {(holder: Holder, levels: Level[], replacements: string[][][][], legend: Legend) => string[]}
 */
function setApart(holder, levels, replacements, legend) {
  const changes = new Map(levels.flatMap((level, at) => [...rewritten(holder, level, replacements[at], legend)]));
  const ends = levels.filter((_, at) => replacements[at].length).map(({ lines }) => lines.at(-1));
  return holder.lines.flatMap((line, at) => {
    const isTitle = /^\s*[^\s;]/.test(textOf(line));
    const kept = isDashes(line) ? [] : [isTitle ? line.join('').replace(/^\s*/, '$&; ') : line.join('')];
    return [...(changes.get(at) ?? kept), ...(ends.slice(0, -1).includes(at) ? [holder.separator] : [])];
  });
}

/**
 * The same game without its first levels.
 * @param {Outline} outline
 * @param {number} count
 */
export function skippingLevels(outline, count) {
  for (; count > 0; count--) outline = outlineOf(changed(outline.html, gridsOf(outline)[0]?.replacedBy() ?? []));
  return outline;
}

/**
 * @param {string[][]} rows
 * @param {number} width
 * @param {number} height
 */
export const resized = (rows, width, height) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => rows[y]?.[x] ?? EMPTY));

/** @param {string[]} lines */
export const asPre = (lines) => `<pre>\n${lines.map((line) => `    ${escaped(line)}\n`).join('')}  </pre>`;
