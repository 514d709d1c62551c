// A Tiled map as the level of a game in HTML.

import { decode } from '../../element/decode.js';
import { addChild, changed, removeChild, setAttribute } from './edits.js';
import { isPicture } from './files.js';
import { folded, outline as outlineOf, partsWith, quoted, roleOf, unescaped } from './outline.js';

/** @typedef {import('./files.js').Bytes} Bytes */
/** @typedef {import('./outline.js').Outline} Outline */

/** Classes that mean something without a role. */
const MARKS = /^(walls?|solid|collision|one.?way|壁)$/;
const PLAYERS = /^(player|hero|プレイヤー|主人公)$/;

/** @type {WeakMap<Bytes, string[]>} */
const known = new WeakMap();

/**
 * The classes of the objects and tiles in a map, a tileset or a template.
 * @param {string} text
 */
function classesIn(text) {
  if (/^\s*</.test(text)) {
    const found = text.matchAll(/<(?:object|tile)(?:\s+[\w-]+="[^"]*")*?\s+(?:type|class)="([^"]+)"/g);
    return [...found].map(([, name]) => unescaped(name));
  }
  /** @type {string[]} */
  const classes = [];
  try {
    JSON.parse(text, (key, value) => {
      const things = key === 'object' ? [value] : /^(objects|tiles)$/.test(key) ? Object.values(value ?? {}) : [];
      for (const thing of things) classes.push(String(thing?.type || thing?.class || ''));
      return value;
    });
  } catch {
    // The game says what is wrong with the file.
  }
  return classes;
}

/**
 * The classes in a game's maps that it has no kind for.
 * @param {Outline} outline
 * @param {import('./files.js').Files} levels
 */
export function classesWithoutKind(outline, levels) {
  const roles = new Set(partsWith(outline, 'data-role').map(roleOf));
  const classes = [...levels].flatMap(([path, bytes]) => {
    if (!known.has(bytes)) known.set(bytes, isPicture(path) ? [] : [...new Set(classesIn(decode(bytes)))]);
    return known.get(bytes) ?? [];
  });
  const byRole = new Map(classes.map((name) => [folded(name), name.trim()]));
  return [...byRole].filter(([role]) => role && !roles.has(role) && !MARKS.test(role)).map(([, name]) => name);
}

/**
 * Adds the kind for a class. In a game that has no player yet, one that is named like a player is steered.
 * @param {Outline} outline
 * @param {import('./outline.js').Tag} game
 * @param {string} name
 */
export function addKind(outline, game, name) {
  const steers = PLAYERS.test(folded(name)) && !partsWith(outline, 'data-steer').length;
  const child = `<span data-role=${quoted(name)}${steers ? ' data-steer="xy"' : ''}></span>`;
  const last = game.children.findLast(({ attributes }) => attributes.has('data-role'));
  return addChild(outline.html, game, child, last);
}

/**
 * The game's HTML with a map in place of its grids, and without what only they used.
 * @param {Outline} outline
 * @param {import('./outline.js').Tag} game
 * @param {string} src
 */
export function withMapForGrids(outline, game, src) {
  const { html } = outline;
  const removal = (/** @type {import('./outline.js').Tag} */ tag) => removeChild(html, tag);
  const kinds = partsWith(outline, 'data-role');
  // A later child with only a character would become a body at 0, 0.
  const lettered = kinds.filter(({ attributes }) => attributes.has('data-char'));
  const isFirst = (/** @type {import('./outline.js').Tag} */ tag) =>
    kinds.find((other) => roleOf(other) === roleOf(tag)) === tag;
  const bare = outlineOf(
    changed(html, [
      ...['level', 'cell'].flatMap((name) => setAttribute(html, game, name, '')),
      ...game.children.filter((tag) => tag.name === 'pre' && !kinds.includes(tag)).map(removal),
      ...lettered.flatMap((tag) => (isFirst(tag) ? setAttribute(html, tag, 'data-char', '') : [removal(tag)])),
    ]),
  );
  return changed(bare.html, bare.game ? setAttribute(bare.html, bare.game, 'src', src) : []);
}
