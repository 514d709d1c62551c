// What a game needs besides its tag, as far as the tag tells. The pages that we write ask for the same ahead.

import { isOn } from './attributes.js';
import { namesMaps, srcOf } from './map-names.js';
import { isPushButton, says } from './source.js';

/** @typedef {import('./engines.js').SceneInfo} SceneInfo */
/** @typedef {import('./source.js').Source} Source */

/**
 * What is to be fetched. A game that needs the same after a change keeps what it has.
 * @typedef {object} Needs
 * @property {string} wasm The engine's file, or for another crate's scene, its name.
 * @property {string} src The level's file, if there is one, or a list of maps.
 * @property {boolean} [readsMaps]
 * @property {string} walls
 */

/**
 * Whether a game can't begin without the code that few readers use: for a replay, or for polygons.
 * @param {Source} source
 */
export const needsExtras = ({ replay, children }) =>
  Boolean(replay) ||
  children.some(({ attributes }) =>
    attributes.some(({ name, value }) => name === 'data-shape' && !/^(box|circle)$/.test(value)),
  );

/**
 * @param {SceneInfo} scene
 * @param {Source} source
 * @returns {Needs}
 */
export function needsOf(scene, source) {
  const src = srcOf(scene, source);
  const mapWasm = src && (scene.map || namesMaps(src)) && scene.mapWasm;
  const walls = src && scene.mapWasm ? source.walls : '';
  return { wasm: mapWasm || scene.wasm || scene.name, src, readsMaps: Boolean(mapWasm), walls };
}

/**
 * Whether the extras are fetched with the engine, and whether the game must wait for them.
 * @param {SceneInfo} scene
 * @param {Needs} needs
 * @param {Source} source
 */
export function extrasFor(scene, { src, readsMaps }, source) {
  // A map may have slopes, which only `custom` plays.
  const areNeeded = needsExtras(source) || Boolean(readsMaps && !scene.map);
  return { areNeeded, areWanted: areNeeded || source.inspect || /\.(tmj|json|js)$/i.test(src) };
}

/**
 * Whether a game in HTML looks as if it has buttons, so that a phone can get ready for them before it knows.
 * @param {Source} source
 */
export const expectsPad = ({ touch, scene, replay, children }) =>
  touch &&
  scene === 'custom' &&
  !replay &&
  children.some(({ element }) => element.matches('[data-steer],[data-jump]') || usesButton(element));

/** @param {Element} child */
const usesButton = (child) => /\b(press|hold|release)\b/i.test(child.getAttribute('data-when') ?? '');

/** @param {Source} source */
export const keepsCounters = ({ attributes, children }) =>
  attributes.some(({ name }) => name === 'keep-as') || children.some(({ element }) => element.matches('[data-keep]'));

/** @param {Source} source */
export const hasEffects = ({ scene, attributes, children }) =>
  scene === 'custom' &&
  (attributes.some(({ name, value }) => name === 'effects' && isOn(value)) ||
    children.some(({ element }) => /data-meter|[",(]\s*(burst|pop|shake|fade|flash)\b/i.test(element.outerHTML)));

/** @param {Source} source */
export const hasPrompts = ({ scene, children }) =>
  scene === 'custom' && children.some((child) => isPushButton(child) || says(child.element));

/** @param {Source} source */
export const hasArt = ({ children }) => children.some(({ element }) => element.matches('[data-pixels],[data-frames]'));

/**
 * Whether a game will show each of these widgets from its start.
 * @param {Source} source
 */
export const firstWidgets = (source) => ({
  inspector: source.inspect,
  pad: expectsPad(source),
  effects: hasEffects(source),
  keep: keepsCounters(source),
  paint: source.children.some(({ element }) => element.matches('[data-paint]')),
});

/**
 * The roles that show a built-in picture, if they have one.
 * @param {Source} source
 */
export function emptyRoles({ children }) {
  // The first child with a role is its picture.
  const contents = new Map(
    children.toReversed().map(({ element, content }) => [element.getAttribute('data-role') ?? '', content]),
  );
  return [...contents.keys()].filter((role) => role && contents.get(role) === 'empty');
}
