// Tells a tag that stands as it was written from one that mend.js must look at.

import { spriteAttributes } from 'taco:build/vocabulary';
import { ATTRIBUTES } from './attributes.js';
import { DECLARED, isAuthors, isSaid, says } from './source.js';

/** @typedef {import('./engines.js').SceneInfo} SceneInfo */
/** @typedef {import('./source.js').Source} Source */

const COMMON = /^(id|class|style|lang|title|hidden|alt|src|aria-.*)$/;

/**
 * Whether a blog tool may have moved or changed part of the game, so that it would be misread.
 * @param {Element} host
 * @param {Source} source
 * @param {SceneInfo} scene
 */
export function mayBeMangled(host, { src, grids }, scene) {
  const takesGrids = scene.levels !== 'none' && !src;
  const part = takesGrids ? `pre, ${DECLARED}` : DECLARED;
  if (![...host.querySelectorAll(`:is(${part}) :is(${part})`)].every(isSaid)) return true;
  // Any block closes the <p> that Markdown puts around the tag, and the tag with it.
  const next =
    !host.nextSibling && host.parentElement?.localName === 'p' ? host.parentElement.nextElementSibling : null;
  for (let block = next, left = 6; block && left--; block = block.nextElementSibling) {
    if (block.matches(part) || block.querySelector(part)) return true;
  }
  if (takesGrids && /[.#]{3}/.test(next?.querySelector('br') ? (next.textContent ?? '') : '')) return true;
  const isJoined = (/** @type {string} */ grid) => /^.*\S \S.*$/.test(grid.trim());
  return (
    takesGrids && (Boolean(host.querySelector(':scope > * pre, pre :not(br, code, span, div)')) || grids.some(isJoined))
  );
}

/**
 * Whether there is anything else that the game might misread or ignore.
 * @param {Element} host
 * @param {Source} source
 * @param {SceneInfo} scene
 */
export function isUnusual(host, { src, walls, grids, children, loops, replay }, scene) {
  const level = host.getAttribute('level');
  const ignoresLevel =
    (scene.levels === 'none' ? src || grids.length : src && grids.length) ||
    (walls && (scene.levels !== 'maps' || grids.length || !(src || scene.map)));
  const isOwn = (/** @type {string} */ name) =>
    name === 'data-look' || (scene.name === 'custom' ? isAuthors(name) : spriteAttributes.includes(name));
  const mayBeTypeset = (/** @type {string} */ text) =>
    /{[^}]*[–±©®]/.test(text) || (text.includes('{') && host.querySelector('em'));
  const isPlain = (/** @type {ChildNode} */ node) =>
    node instanceof Element
      ? node.matches(level ? DECLARED : `pre, ${DECLARED}`)
      : !/[#`]|\.\.|raw HTML|\n.*\S.*\n.*\S/.test(node.textContent ?? '');
  return Boolean(
    ignoresLevel ||
    (loops && !replay) ||
    (level && (!level.includes('/') || host.querySelector('[data-char="/"]'))) ||
    host.querySelector(
      'audio, [data-tune], p:empty, span > p, pre :not(br), img[data-src], img[data-lazy-src], img[data-original]',
    ) ||
    children.some(({ element, text }) => (text ? mayBeTypeset(text) : says(element))) ||
    ![...host.childNodes].every(isPlain) ||
    host.getAttributeNames().some((name) => !Object.hasOwn(ATTRIBUTES, name) && !COMMON.test(name)) ||
    children.some(({ element }) => element.getAttributeNames().some((name) => !isOwn(name) && !COMMON.test(name))),
  );
}
