// Fetches the site's own files: the engine that a game needs, and the games to start from.

import { Refusal } from './dom.js';
import { gridsOf } from '../document/grid.js';
import { isGame, sceneOf, valueOf } from '../document/outline.js';

/** @typedef {import('../document/files.js').Files} Files */

export const MODULE_SCRIPT = 'taco-game.js';
export const CLASSIC_SCRIPT = 'taco-game.classic.js';

/** @type {Map<string, Promise<import('../document/files.js').Bytes>>} */
const fetched = new Map();

/** @param {string} path From the site's folder. */
export function siteFile(path) {
  const load = async () => {
    try {
      const response = await fetch(path, { signal: AbortSignal.timeout(60_000) });
      if (!response.ok) throw new Error(String(response.status));
      return new Uint8Array(await response.arrayBuffer());
    } catch {
      fetched.delete(path);
      throw new Refusal(
        `Could not load ${path}. Check the connection, and try again.`,
        `${path} を読み込めません。接続を確認して、もう一度お試しください。`,
      );
    }
  };
  const bytes = fetched.get(path) ?? load();
  fetched.set(path, bytes);
  return bytes;
}

/** @param {string} path */
export const siteText = async (path) => new TextDecoder().decode(await siteFile(path));

/**
 * @param {string[]} paths
 * @returns {Promise<Files>}
 */
export const siteFiles = async (paths) =>
  new Map(await Promise.all(paths.map(async (path) => /** @type {const} */ ([path, await siteFile(path)]))));

/**
 * What taco-files.json says of a scene.
 * @typedef {object} Needs
 * @property {string[]} scripts
 * @property {string[]} onDemand More scripts.
 * @property {string} wasm
 * @property {string[]} art
 * @property {{ scripts: string[], wasm: string, ownMap: string[] }} [tiled] For a level in a file.
 */

/**
 * The files that the games in some HTML need. The classic script stands in for all of `scripts`.
 * @param {import('../document/outline.js').Outline} outline
 */
export async function enginePaths({ html, tags }) {
  /** @type {Record<string, Needs>} */
  const byScene = JSON.parse(await siteText('taco-files.json'));
  const needs = tags.filter(isGame).map((game) => {
    // Any engine can say that a scene is unknown.
    const { scripts, onDemand, wasm, art, tiled } =
      byScene[Object.hasOwn(byScene, sceneOf(game)) ? sceneOf(game) : 'box'];
    const src = valueOf(game, 'src').trim();
    const hasGrid = Boolean(valueOf(game, 'level').trim() || gridsOf({ html, tags, game }).length);
    if (!tiled || (hasGrid && !src)) return { scripts: [...scripts, ...onDemand], others: [wasm, ...art] };
    return {
      scripts: [...scripts, ...onDemand, ...tiled.scripts],
      others: [tiled.wasm, ...art, ...(src ? [] : tiled.ownMap)],
    };
  });
  return {
    scripts: [...new Set(needs.flatMap(({ scripts }) => scripts))],
    others: [...new Set(needs.flatMap(({ others }) => others))],
  };
}
