// Which of the engine's files a game needs, as the build lists them in taco-files.json.

import { namesMaps } from '../../element/map-names.js';
import { siteText } from '../common/site-files.js';
import { isGame, sceneOf, valueOf } from '../document/outline.js';

export const MODULE_SCRIPT = 'taco-game.js';
export const CLASSIC_SCRIPT = 'taco-game.classic.js';

/**
 * What taco-files.json says of a scene.
 * @typedef {object} Needs
 * @property {string[]} scripts
 * @property {string[]} onDemand More scripts.
 * @property {string} wasm
 * @property {string[]} extras More wasm, for recordings and the inspector.
 * @property {string[]} art
 * @property {{ scripts: string[], wasm: string, extras: string[], ownMap: string[] }} [tiled] For a level in a file.
 */

/**
 * The files that the games in some HTML need. The classic script stands in for all of `scripts`.
 * @param {import('../document/outline.js').Outline} outline
 */
export async function enginePaths({ tags }) {
  /** @type {Record<string, Needs>} */
  const byScene = JSON.parse(await siteText('taco-files.json'));
  const others = tags.filter(isGame).flatMap((game) => {
    // Any engine can say that a scene is unknown.
    const { wasm, extras, art, tiled } = byScene[Object.hasOwn(byScene, sceneOf(game)) ? sceneOf(game) : 'box'];
    const src = valueOf(game, 'src').trim();
    const hasGrid =
      valueOf(game, 'level').trim() ||
      game.children.some((tag) => tag.name === 'pre' && !tag.attributes.has('data-role'));
    const readsMaps = tiled?.ownMap.length ? src || !hasGrid : namesMaps(src);
    return tiled && readsMaps
      ? [tiled.wasm, ...tiled.extras, ...art, ...(src ? [] : tiled.ownMap)]
      : [wasm, ...extras, ...art];
  });
  // The first taco-game.js on a page serves every game there, with the scripts that stand beside it.
  const scripts = Object.values(byScene).flatMap((needs) => [
    ...needs.scripts,
    ...needs.onDemand,
    ...(needs.tiled?.scripts ?? []),
  ]);
  return { scripts: [...new Set(scripts)], others: [...new Set(others)] };
}
