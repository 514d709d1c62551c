// Fetches all that a game needs besides what stands in the page: its engine, and its level's file.

import { compileBest, lease } from './engines.js';
import { fetchBytes, fetchText, locate, resolve } from './files.js';
import { filesIn, looksLikeMap, namesMaps, srcOf } from './map-names.js';
import { refusal } from './refusal.js';
import { importScript } from './scripts.js';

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
 * @param {import('./source.js').Source} source
 */
export const needsExtras = ({ replay, children }) =>
  Boolean(replay) ||
  children.some(({ attributes }) =>
    attributes.some(({ name, value }) => name === 'data-shape' && !/^(box|circle)$/.test(value)),
  );

/**
 * @typedef {object} Loaded
 * @property {import('./engines.js').Lease} lease
 * @property {Pick<Partial<import('./source.js').Source>, 'grids' | 'gridFile' | 'maps'>} level What the file adds to the source.
 */

/**
 * @param {import('./engines.js').SceneInfo} scene
 * @param {import('./source.js').Source} source
 * @returns {Needs}
 */
export function needsOf(scene, source) {
  const src = srcOf(scene, source);
  const mapWasm = src && (scene.map || namesMaps(src)) && scene.mapWasm;
  const walls = src && scene.mapWasm ? source.walls : '';
  return { wasm: mapWasm || scene.wasm || scene.name, src, readsMaps: Boolean(mapWasm), walls };
}

/**
 * @param {import('./engines.js').SceneInfo} scene
 * @param {Needs} needs
 * @param {string[]} upcoming The scenes that the reader will come to, this one first.
 * @param {Required<import('./files.js').Load>} load
 * @param {import('./source.js').Source} source
 * @returns {Promise<Loaded>}
 */
export async function loadGame(scene, { wasm, src, readsMaps, walls }, upcoming, load, source) {
  // A map may have slopes, which only `custom` plays.
  const isWaiting = needsExtras(source) || (readsMaps && !scene.map);
  const { inspect } = source;
  const wantsExtras = Boolean(isWaiting || inspect || /\.(tmj|json|js)$/i.test(src));
  const urls = filesIn(src).map(resolve);
  const files = {
    locate,
    bytes: (/** @type {string} */ url) => fetchBytes(url, load),
    text: (/** @type {string} */ url) => fetchText(url, load),
  };
  const texts = Promise.all(urls.map(files.text));
  const [compiled, [text = ''], tiled] = await Promise.all([
    scene.engine ? undefined : compileBest(wasm, upcoming, load, wantsExtras),
    texts,
    readsMaps
      ? importTiled(wasm).then(async ({ glues, openMaps }) => ({
          glue: glues[wasm],
          read: openMaps(await texts, urls, files, load.signal),
        }))
      : undefined,
  ]);
  load.signal.throwIfAborted();
  const isMap = looksLikeMap(text);
  if (isMap && !tiled) {
    // Its name didn't give it away.
    if (scene.mapWasm)
      return loadGame(scene, { wasm: scene.mapWasm, src, readsMaps: true, walls }, upcoming, load, source);
    throw refusal(
      `${src} is not a text grid, and scene "${scene.name}" reads no Tiled maps. Change src or scene.`,
      `${src} はテキストのグリッドではなく、シーン「${scene.name}」は Tiled のマップを読めません。src か scene を変えてください。`,
      { attribute: 'src' },
    );
  }
  // Another crate's games share the one instance that its own script made.
  /** @type {import('./engines.js').Lease} */
  const held = compiled
    ? lease(compiled, tiled?.glue)
    : { engine: scene.engine, hasExtras: () => true, async loadExtras() {}, release() {} };
  try {
    if (isWaiting) await held.loadExtras();
    // A game plays without its inspector, which then says what is missing.
    else if (inspect) await held.loadExtras().catch(() => {});
    if (!isMap || !tiled) return { lease: held, level: src ? { grids: [text], gridFile: src } : {} };
    return { lease: held, level: { grids: [], maps: await tiled.read(held, walls) } };
  } catch (cause) {
    held.release(cause instanceof WebAssembly.RuntimeError);
    throw cause;
  }
}

/** @param {string} wasm The file that its glue must be for. */
async function importTiled(wasm) {
  const tiled = await importScript('tiled', () => import('./tiled.js'));
  if (tiled.glues?.[wasm]) return tiled;
  throw refusal(
    'Could not load the taco-tiled.js that goes with this taco-game.js. Reload the page, or upload the two together.',
    'この taco-game.js に対応する taco-tiled.js を読み込めません。再読み込みするか、両方を一緒にアップロードしてください。',
    { mayPass: true },
  );
}
