// The names that an author has declared, and the actions that they have written.

import { folded, partsWith, roleOf, valueOf } from './outline.js';

/** @typedef {import('./outline.js').Outline} Outline */

/** @param {string[]} names */
const distinct = (names) => [...new Set(names.map((name) => name.trim()).filter(Boolean))];

/**
 * The items of a list. A comma in brackets parts nothing.
 * @param {string} list
 */
const itemsOf = (list) => list.replace(/[(（].*?[)）](?![^(（]*[)）])/gs, '').split(/[,，、]/);

/** @type {(outline: Outline, attribute: string) => string[]} */
export const declared = (outline, attribute) =>
  distinct(partsWith(outline, attribute).map((tag) => valueOf(tag, attribute)));

/** @param {Outline} outline */
export const groupsIn = (outline) => distinct(declared(outline, 'data-is').flatMap(itemsOf));

/**
 * The names in `data-has` of a role or a group.
 * @type {(outline: Outline, owner: string) => string[]}
 */
export function ownNumbers(outline, owner) {
  const isMeant = (/** @type {import('./outline.js').Tag} */ tag) =>
    [roleOf(tag), ...itemsOf(valueOf(tag, 'data-is')).map(folded)].includes(folded(owner));
  const roles = partsWith(outline, 'data-role').filter(isMeant).map(roleOf);
  const lists = partsWith(outline, 'data-has').filter((tag) => roles.includes(roleOf(tag)));
  const items = lists.flatMap((tag) => itemsOf(valueOf(tag, 'data-has')));
  return distinct(items.map((item) => /^[^\s\d=:][^\s=:]*/.exec(item.trim())?.[0] ?? ''));
}

/**
 * All that the rules, buttons, pages and choices do, as one list.
 * @param {Outline} outline
 */
export const actionsIn = (outline) => ['data-then', 'data-else'].flatMap((name) => declared(outline, name)).join(', ');

/**
 * The signals that are sent or listened for.
 * @param {Outline} outline
 */
export function signalsIn(outline) {
  const written = [actionsIn(outline), ...declared(outline, 'data-when')].join(', ');
  return distinct([...written.matchAll(/\b(?:emit|signal)\s+([^\s,、()]+)/gi)].map(([, name]) => name));
}
