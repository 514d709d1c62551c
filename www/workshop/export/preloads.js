// The links by which a page asks for its first game's files beside the script, and not a request later.

import { extras, firstArt, scenes } from 'taco:build/first-files';
import { emptyRoles, extrasFor, firstWidgets, hasArt, hasPrompts, needsOf } from '../../element/needs.js';
import { readSource, sceneOf } from '../../element/source.js';
import { isUnusual } from '../../element/unusual.js';

/**
 * @param {string} html A page, or a part of one.
 * @param {string} folder Where taco-game.js is. It is written as it is given.
 * @param {string[]} levels The addresses of the files that the game's `src` leads to.
 * @param {string} [more] Attributes for each link.
 */
export function preloadsFor(html, folder, levels, more = '') {
  // A strict policy reports each style that is parsed, even in a document that is never shown.
  const unstyled = html.replace(/<style[^]*?<\/style>/gi, '').replace(/\sstyle=/gi, ' data-style=');
  const host = new DOMParser().parseFromString(unstyled, 'text/html').querySelector('taco-game');
  const scene = host && scenes.find(({ name }) => name === sceneOf(host));
  if (!scene) return [];
  const source = { ...readSource(/** @type {HTMLElement} */ (host)), touch: true };
  const needs = needsOf(scene, source);
  const scripts = {
    ...firstWidgets(source),
    prompts: hasPrompts(source),
    art: hasArt(source),
    mend: isUnusual(host, source, scene),
    tiled: needs.readsMaps,
  };
  const wasm = [needs.wasm, ...(extrasFor(scene, needs, source).areWanted ? extras[needs.wasm] : [])];
  const ownMap = needs.src === scene.map ? scene.mapFiles : [];
  const shown = scene.name === 'custom' ? emptyRoles(source).map((role) => `--${role}`) : [scene.name];
  const art = shown
    .flatMap((name) => firstArt[name] ?? [])
    // A map has its own ground and walls.
    .filter(({ path }) => !(scene.map && needs.readsMaps) || path.endsWith('-walk.svg'))
    .filter(({ replacedBy }) => !replacedBy.some((property) => new RegExp(`${property}\\s*:`).test(html)));

  /** @type {(kind: string) => (address: string) => string} */
  const link = (kind) => (address) => `<link ${kind} href="${address}"${more} />`;
  const beside = (/** @type {string} */ path) => folder + path;
  const fetched = [...[...wasm, ...ownMap].map(beside), ...(source.src ? levels : [])];
  // A link must say whether it is to another origin, or the file comes twice. A whole address may be either.
  const isWholeAddress = /^(\w+:)?\/\//.test(folder);
  return [
    ...Object.entries(scripts).flatMap(([name, isWanted]) => {
      const media = name === 'pad' ? ' media="(pointer: coarse)"' : '';
      return isWanted ? link(`rel="modulepreload"${media}`)(beside(`taco-${name}.js`)) : [];
    }),
    ...(isWholeAddress ? [] : fetched).map(link('rel="preload" as="fetch"')),
    ...art.map(({ path }) => beside(path)).map(link('rel="preload" as="image"')),
  ];
}
