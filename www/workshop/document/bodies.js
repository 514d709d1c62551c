// Where a game's bodies begin in its first level, by a cell of the grid or by data-x and data-y, and how to change that.

import { numberIn } from '../../element/attributes.js';
import { addChildren, tagsOf } from './cast.js';
import { removeChild, setAttribute } from './edits.js';
import { EMPTY, gridsOf } from './grid.js';
import { folded, partsWith, quoted, roleOf, valueOf } from './outline.js';

/** @typedef {import('./edits.js').Change} Change */
/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ x: number, y: number, w: number, h: number }} Box */
/** @typedef {Box & { tag: Tag, isSolid: boolean, cell?: number[] }} Body */

/**
 * Where something would like to be.
 * @typedef {object} Wish
 * @property {number} x A share of the stage's width.
 * @property {number} up So many cells over the bottom row.
 * @property {number} [across] So many cells in a row.
 * @property {boolean} [stands] Whether it needs something under it.
 */

/** A body that is placed in px moves by a multiple of this. */
const SNAP = 8;

/** @param {string} text Anything but a plain number gives NaN, and an attribute that isn't there gives 0. */
const pxIn = (text) => Number(folded(text).replace(/px$/, ''));

/** @param {Outline} outline */
const firstGrid = (outline) => (valueOf(outline.game, 'src') ? undefined : gridsOf(outline).at(0));

/**
 * The first level's size in cells, as much of it as the stage shows.
 * @param {Outline} outline
 */
function latticeOf(outline) {
  const given = (/** @type {string} */ name) => numberIn(valueOf(outline.game, name));
  const [cell, rows] = [given('cell') || 32, firstGrid(outline)?.rows];
  const [across, down] = [given('width') || 480, given('height') || 360].map((px) =>
    Math.max(1, Math.floor(px / cell)),
  );
  return { cell, shown: across, columns: rows?.[0].length ?? across, rows: rows?.length ?? down };
}

/**
 * Those whose place is written plainly.
 * @param {Outline} outline
 * @returns {Body[]}
 */
export function bodiesOf(outline) {
  const [{ cell }, rows = []] = [latticeOf(outline), firstGrid(outline)?.rows];
  const tags = partsWith(outline, 'data-role');
  const kinds = new Map(tags.toReversed().map((tag) => [roleOf(tag), tag]));
  return tags.flatMap((tag) => {
    const owner = (/** @type {string} */ name) =>
      [tag, kinds.get(roleOf(tag))].find((one) => one?.attributes.has(name));
    const [w, h] = ['data-w', 'data-h'].map((name) => pxIn(valueOf(owner(name), name)) || cell);
    const body = { tag, w, h, isSolid: Boolean(owner('data-solid')) };
    const [char, x, y] = [valueOf(tag, 'data-char').trim(), pxIn(valueOf(tag, 'data-x')), pxIn(valueOf(tag, 'data-y'))];
    const inCells = (char ? rows : []).flatMap((row, r) =>
      row.flatMap((other, c) =>
        other === char ? { ...body, x: (c + 0.5) * cell - w / 2, y: (r + 0.5) * cell - h / 2, cell: [c, r] } : [],
      ),
    );
    const isPlaced = (tag.attributes.has('data-x') || tag.attributes.has('data-y')) && Number.isFinite(x + y);
    return [...inCells, ...(isPlaced ? [{ ...body, x, y }] : [])];
  });
}

/** @type {(outline: Outline, body: Body) => number} The least that it can move, in px. */
export const stepOf = (outline, body) => (body.cell ? latticeOf(outline).cell : SNAP);

/**
 * Where a body would be after a move by so many px: in whole steps, and with its centre in the world.
 * @type {(outline: Outline, body: Body, by: number[], world: number[]) => Body}
 */
export function shifted(outline, body, by, world) {
  const [step, { columns, rows }] = [stepOf(outline, body), latticeOf(outline)];
  const sizes = body.cell ? [columns * step, rows * step] : world;
  const [across, down] = [body.x + body.w / 2, body.y + body.h / 2].map((centre, axis) => {
    const [least, most] = [
      Math.min(0, Math.ceil(-centre / step)),
      Math.max(0, Math.floor((sizes[axis] - centre) / step)),
    ];
    return Math.max(least, Math.min(most, Math.round(by[axis] / step)));
  });
  const cell = body.cell && [body.cell[0] + across, body.cell[1] + down];
  return { ...body, x: body.x + across * step, y: body.y + down * step, cell };
}

/** @type {(outline: Outline, paint: (rows: string[][]) => void) => Change[]} */
function painted(outline, paint) {
  const grid = firstGrid(outline);
  const rows = grid?.rows.map((row) => [...row]) ?? [];
  paint(rows);
  return grid?.replacedBy(rows) ?? [];
}

/**
 * In a grid it changes places with whatever is there, so that nothing is lost.
 * @type {(outline: Outline, body: Body, to: Body) => Change[]}
 */
export function moveBody(outline, body, to) {
  if (!body.cell || !to.cell) {
    const axes = /** @type {const} */ (['x', 'y']).filter((axis) => to[axis] !== body[axis]);
    return axes.flatMap((axis) => setAttribute(outline.html, body.tag, `data-${axis}`, String(+to[axis].toFixed(3))));
  }
  const [[x, y], [toX, toY]] = [body.cell, to.cell];
  if (x === toX && y === toY) return [];
  return painted(outline, (rows) => ([rows[y][x], rows[toY][toX]] = [rows[toY][toX], rows[y][x]]));
}

/**
 * Its kind stays.
 * @type {(outline: Outline, body: Body) => Change[]}
 */
export function removeBody(outline, { tag, cell }) {
  if (cell) return painted(outline, (rows) => (rows[cell[1]][cell[0]] = EMPTY));
  if (tagsOf(outline, roleOf(tag))[0] !== tag && !tag.attributes.has('data-char'))
    return [removeChild(outline.html, tag)];
  return ['data-x', 'data-y'].flatMap((name) => setAttribute(outline.html, tag, name, ''));
}

/**
 * The free cells that come closest to a wish.
 * @type {(outline: Outline, wish: Wish) => number[][]}
 */
function freeCells(outline, { x, up, across = 1, stands }) {
  const { cell, shown, columns, rows } = latticeOf(outline);
  const [taken, solid] = [new Set(), new Set()];
  for (const body of bodiesOf(outline)) {
    // A body that is as large as a backdrop leaves room.
    if (!body.cell && !body.isSolid && body.w > 3 * cell) continue;
    const span = (/** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ most) =>
      [...Array(most).keys()].filter((at) => (at + 0.8) * cell > from && (at + 0.2) * cell < from + size);
    const covered = span(body.y, body.h, rows).flatMap((r) => span(body.x, body.w, columns).map((c) => [c, r]));
    for (const key of [...covered, body.cell].map(String)) (taken.add(key), body.isSolid && solid.add(key));
  }
  const [wantX, wantY] = [Math.round(x * (Math.min(shown, columns) - 1)), Math.max(0, rows - 1 - up)];
  const run = (/** @type {number[]} */ [c, r]) =>
    Array.from({ length: Math.min(across, columns - c) }, (_, n) => [c + n, r]);
  const isFree = (/** @type {number[]} */ place) => !taken.has(String(place));
  if (across >= columns) return run([0, wantY]).filter(isFree);
  /** @param {number[]} place */
  const cost = ([c, r]) =>
    Math.abs(c - wantX) + 3 * Math.abs(r - wantY) + (stands && solid.size && !solid.has(String([c, r + 1])) ? 12 : 0);
  const places = [...Array(rows * columns).keys()].map((at) => [at % columns, Math.floor(at / columns)]);
  const best = places.sort((a, b) => cost(a) - cost(b)).find((place) => run(place).every(isFree));
  return best ? run(best) : [];
}

/** @type {(outline: Outline, wanted: string) => string | undefined} A character that no kind and no cell has. */
function freeChar(outline, wanted) {
  const chars = partsWith(outline, 'data-char').map((tag) => valueOf(tag, 'data-char'));
  const taken = new Set([...chars, ...gridsOf(outline).flatMap(({ rows }) => rows.flat())].map(folded));
  return [wanted, ...'abcdefghijklmnopqrstuvwxyz23456789'].find((char) => char && !taken.has(folded(char)));
}

/**
 * Puts a kind in the level: in the grid if there is one, and else by `data-x` and `data-y`.
 * @type {(outline: Outline, role: string, wish: Wish, char?: string) => Change[]}
 */
export function addBody(outline, role, wish, wanted = '') {
  const { html } = outline;
  const [tags, cells, { cell }] = [tagsOf(outline, role), freeCells(outline, wish), latticeOf(outline)];
  const [[kind], [first]] = [tags, cells];
  if (!first) return [];
  const own = tags.map((tag) => valueOf(tag, 'data-char').trim()).find(Boolean);
  const isPlaced = tags.some(({ attributes }) => attributes.has('data-x') || attributes.has('data-y'));
  const char = firstGrid(outline) && (own ?? (isPlaced ? undefined : freeChar(outline, wanted)));
  if (char) {
    const listing = own ? [] : setAttribute(html, kind, 'data-char', char);
    return [...listing, ...painted(outline, (rows) => cells.forEach(([c, r]) => (rows[r][c] = char)))];
  }
  const place = [
    ['data-x', first[0] * cell],
    ['data-y', first[1] * cell],
    ...(cells.length > 1 ? [['data-w', cells.length * cell]] : []),
  ].map((pair) => pair.map(String));
  if (!isPlaced && !own) return place.flatMap(([name, value]) => setAttribute(html, kind, name, value));
  const written = [['data-role', valueOf(kind, 'data-role')], ...place].map(
    ([name, value]) => `${name}=${quoted(value)}`,
  );
  return addChildren(outline, 'data-role', [`<span ${written.join(' ')}></span>`]);
}

/**
 * One more, beside a body or else in the middle of the stage.
 * @type {(outline: Outline, role: string, beside?: Box) => Change[]}
 */
export function addAnother(outline, role, beside) {
  const { cell, shown, columns, rows } = latticeOf(outline);
  if (!beside) return addBody(outline, role, { x: 0.5, up: Math.floor(rows / 2) });
  const [c, r] = [beside.x + beside.w + cell / 2, beside.y + beside.h / 2].map((px) => Math.floor(px / cell));
  return addBody(outline, role, { x: c / Math.max(1, Math.min(shown, columns) - 1), up: rows - 1 - r });
}
