// Fetches all that a game needs besides what stands in the page: its engine, and its level's file.

import { compileBest, lease } from './engines.js';
import { fetchBytes, fetchText, locate, resolve } from './files.js';
import { filesIn, looksLikeMap } from './map-names.js';
import { extrasFor } from './needs.js';
import { refusal } from './refusal.js';
import { importScript } from './scripts.js';

/**
 * @typedef {object} Loaded
 * @property {import('./engines.js').Lease} lease
 * @property {Pick<Partial<import('./source.js').Source>, 'grids' | 'gridFile' | 'maps'>} level What the file adds to the source.
 */

/**
 * @param {import('./engines.js').SceneInfo} scene
 * @param {import('./needs.js').Needs} needs
 * @param {string[]} upcoming The scenes that the reader will come to, this one first.
 * @param {Required<import('./files.js').Load>} load
 * @param {import('./source.js').Source} source
 * @returns {Promise<Loaded>}
 */
export async function loadGame(scene, needs, upcoming, load, source) {
  const { wasm, src, readsMaps, walls } = needs;
  const extras = extrasFor(scene, needs, source);
  const urls = filesIn(src).map(resolve);
  const files = {
    locate,
    bytes: (/** @type {string} */ url) => fetchBytes(url, load),
    text: (/** @type {string} */ url) => fetchText(url, load),
  };
  const texts = Promise.all(urls.map(files.text));
  const [compiled, [text = ''], tiled] = await Promise.all([
    scene.engine ? undefined : compileBest(wasm, upcoming, load, extras.areWanted),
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
    if (extras.areNeeded) await held.loadExtras();
    // A game plays without its inspector, which then says what is missing.
    else if (source.inspect) await held.loadExtras().catch(() => {});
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
