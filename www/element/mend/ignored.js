// Finds what an author wrote and the scene won't use. Rust knows of the numbers, grids and sprites.

import { ATTRIBUTES } from '../attributes.js';
import { COPY, DECLARED } from '../source.js';
import * as say from './messages.js';
import { legendIn } from './text.js';

const OF_SPRITES = ['data-role', 'data-x', 'data-y', 'data-w', 'data-h', 'data-shape'];
const OF_CUSTOM = /^data-(char|v[xy]|gravity|steer|speed|jump|solid|edge|move|path|step|bounce|life|health|inset)$/;

/** Names that are no slip of the finger, but a fair guess. @type {Record<string, string>} */
const GUESSES = {
  game: 'scene',
  type: 'scene',
  map: 'src',
  href: 'src',
  grid: 'level',
  language: 'lang',
  wintext: 'won-text',
  left: 'data-x',
  top: 'data-y',
};

/**
 * @param {Element} host
 * @param {import('../source.js').Source} source
 * @param {import('../engines.js').SceneInfo} scene
 * @param {boolean} hasBlocks Whether a <pre> holds a grid.
 */
export function findIgnored(host, { src, walls }, scene, hasBlocks) {
  const level = host.getAttribute('level')?.trim();
  const [used, ...unused] = [src && 'src', level && 'level', hasBlocks && '<pre>']
    .filter((name) => typeof name === 'string' && name)
    .map(String);
  const warnings =
    scene.levels === 'none'
      ? [used, ...unused].filter(Boolean).map((name) => say.noUse(scene.name, name))
      : unused.map((name) => say.outranked(name, used));
  if (walls && scene.levels !== 'maps') warnings.push(say.noUse(scene.name, 'walls'));
  else if (walls && used && (used !== 'src' || /\.(txt|csv)$/i.test(src))) warnings.push(say.wallsWithoutMap());
  if (level && used === 'level' && scene.levels !== 'none' && /^\d$|\.(txt|tm[xj]|json)$/i.test(level))
    warnings.push(say.levelIsGrid(level));
  if (used === 'level' && legendIn(host).includes('/')) warnings.push(say.slashInLevel());
  if (host.hasAttribute('loop') && !host.hasAttribute('replay')) warnings.push(say.loopWithoutReplay());

  const known = [...Object.keys(ATTRIBUTES), 'lang'];
  for (const name of host.getAttributeNames()) {
    const meant =
      known.includes(name) || /^(slot|role|is|dir|data-(?!scene|level|src).*)$/.test(name) ? '' : nearest(name, known);
    if (meant && !host.hasAttribute(meant))
      warnings.push(say.misspelt(name.replace(/^_/, ''), meant, { attribute: name }));
  }
  // Other scenes judge their children's attributes themselves.
  const sprites = /^(move|box|circle|maze)$/.test(scene.name) ? findInSprites(host, scene.name) : [];
  return [...new Map([...warnings, ...sprites].map((warning) => [warning.en, warning])).values()];
}

/**
 * @param {Element} host
 * @param {string} scene
 */
function findInSprites(host, scene) {
  const elements = [...host.querySelectorAll(`:not([${COPY}], pre *, svg *, :is(${DECLARED}) *)`)];
  return elements.flatMap((element) =>
    element.getAttributeNames().flatMap((name) => {
      if (!element.matches(DECLARED)) {
        const meansRole =
          nearest(name, ['data-role']) && /^(player|enemy|wall|goal|pearl)$/i.test(element.getAttribute(name) ?? '');
        return meansRole ? [say.misspelt(name, 'data-role')] : [];
      }
      if (OF_CUSTOM.test(name)) return [say.onlyInCustom(name, scene)];
      const meant =
        { 'data-width': 'data-w', 'data-height': 'data-h' }[name] ??
        (OF_SPRITES.includes(name) ? '' : nearest(name, OF_SPRITES));
      return meant && !element.hasAttribute(meant) ? [say.misspelt(name, meant)] : [];
    }),
  );
}

/**
 * The known name that `name` was meant to be, if any is near.
 * @param {string} name
 * @param {string[]} known
 */
function nearest(name, known) {
  const stem = (/** @type {string} */ some) => some.replace(/^data-|[-_]/g, '');
  const written = stem(name);
  const slips = written.length < 3 ? 0 : written.length < 7 ? 1 : 2;
  return known.find((other) => other === GUESSES[written] || distance(written, stem(other), slips) <= slips);
}

/**
 * How many letters must be added, dropped, changed or swapped. Past `most` it stops counting.
 * @type {(a: string, b: string, most: number) => number}
 */
function distance(a, b, most) {
  if (!a || !b) return a.length + b.length;
  if (a[0] === b[0]) return distance(a.slice(1), b.slice(1), most);
  if (!most) return 1;
  const edits = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return 1 + Math.min(...edits.map(([inA, inB]) => distance(a.slice(inA), b.slice(inB), most - 1)));
}
