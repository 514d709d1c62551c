// Which wasm module holds each scene, and an instance of it for each game.

import { assets, glues, scenes as builtIn, shared } from 'taco:build';
import { fetchBytes, locate, provided } from './files.js';
import { refusal } from './refusal.js';

/** Each instance reserves gigabytes of address space, and Chromium runs out at about 120. */
const MOST_INSTANCES = 32;
/** A reader who has come to one game is taken to see this many. */
const GAMES_AHEAD = 5;
/** The shared wasm file is smaller than this many of those that it stands for. */
const WORTH_SHARING = 3;

/**
 * What a scene's `Kind` says of it. Sizes are [width, height].
 * @typedef {object} SceneInfo
 * @property {string} name
 * @property {string} [style] Left out of the built-in list, since the module carries it.
 * @property {'none' | 'grids' | 'maps'} levels
 * @property {string} map The address of its own map.
 * @property {number[]} usual
 * @property {number[]} least
 * @property {number[]} most
 * @property {number[]} cell
 * @property {boolean} isAuthors
 * @property {string} [wasm] The file of a built-in scene.
 * @property {string} [mapWasm] The same with the Tiled reader in it.
 * @property {any} [engine] The engine of a scene from another crate.
 */

/**
 * One game's hold on a running wasm module.
 * @typedef {object} Lease
 * @property {any} engine
 * @property {any} [MapReader]
 * @property {() => boolean} hasExtras Whether it has the code that few readers use: see scripts/split.mjs.
 * @property {() => Promise<void>} loadExtras Rejects with a refusal.
 * @property {(hasCrashed: boolean) => void} release
 */

/** @type {Map<string, SceneInfo>} */
export const scenes = new Map(builtIn.map((scene) => [scene.name, scene]));

/** @typedef {{ wasm: string, module: WebAssembly.Module }} Compiled */

/** @type {Map<string, Promise<Compiled>>} */
const modules = new Map();

/**
 * Compiles `wasm`, or the file that holds several games if that makes the page's download smaller.
 * @param {string} wasm
 * @param {string[]} upcoming The scenes that the reader will come to.
 * @param {import('./files.js').Load} load
 * @param {boolean} wantsExtras
 */
export function compileBest(wasm, upcoming, load, wantsExtras) {
  const isLacking = (/** @type {string | undefined} */ file = '') =>
    shared.replaces.includes(file) && !modules.has(file) && !provided(file);
  const lacking = new Set(
    upcoming
      .slice(0, GAMES_AHEAD)
      .map((name) => scenes.get(name)?.wasm)
      .filter(isLacking),
  );
  const shares = isLacking(wasm) && (modules.has(shared.wasm) || lacking.size >= WORTH_SHARING);
  if (wantsExtras) prefetchExtras(shares ? shared.wasm : wasm);
  // An author may have uploaded only each game's own files.
  return shares ? compile(shared.wasm, load).catch(() => compile(wasm, load)) : compile(wasm, load);
}

/**
 * Compiles one of the game's wasm files, once for the page.
 * @param {string} wasm
 * @param {import('./files.js').Load} load
 */
function compile(wasm, { onProgress } = { onProgress() {} }) {
  const url = `builtin:/${wasm}`;
  // From bytes, not a stream, so that the host's MIME type doesn't matter.
  const compiled =
    modules.get(wasm) ??
    fetchBytes(url, { onProgress }).then(async (bytes) => {
      checkWasmIsAllowed();
      const module = await WebAssembly.compile(bytes).catch(() => {
        throw refusal(
          `${locate(url)} is not WebAssembly that this browser can run. Upload the file again, unchanged, or update the browser.`,
          `${locate(url)} はこのブラウザで動く WebAssembly ではありません。ファイルをそのままアップロードし直すか、ブラウザを更新してください。`,
          { mayPass: true },
        );
      });
      return { wasm, module };
    });
  modules.set(wasm, compiled);
  compiled.catch(() => modules.delete(wasm));
  return compiled;
}

function checkWasmIsAllowed() {
  try {
    // A policy stops Chromium and Firefox at the module, and WebKit only at the instance.
    new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    throw refusal(
      "WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the page's Content-Security-Policy, or turn WebAssembly on in the browser.",
      "WebAssembly がブロックされています。Content-Security-Policy の script-src に 'wasm-unsafe-eval' を加えるか、ブラウザで有効にしてください。",
    );
  }
}

/** @param {string} wasm */
const extrasOf = (wasm) => wasm.replace('.wasm', '-extras.wasm');

/**
 * Starts to fetch a module's extras, for a game that will want them at once.
 * @param {string} wasm
 */
function prefetchExtras(wasm) {
  // A failure is told when they are asked for.
  if (extrasOf(wasm) in assets) compile(extrasOf(wasm)).catch(() => {});
}

/** @type {Set<ReturnType<typeof import('./glue.js').start> & { module: WebAssembly.Module, hasExtras: boolean, users: number }>} */
const instances = new Set();

/**
 * An instance for one game, so that a crash stops that game alone, and removing it frees its
 * memory. Past the limit, the games of one module share.
 * @param {Compiled} compiled
 * @param {import('taco:build').Glue} [glue]
 * @returns {Lease}
 */
export function lease({ wasm, module }, glue = glues[wasm]) {
  const shareable = instances.size < MOST_INSTANCES ? [] : [...instances].filter((other) => other.module === module);
  const instance = shareable.sort((a, b) => a.users - b.users)[0] ?? {
    module,
    ...glue().start(module),
    hasExtras: !(extrasOf(wasm) in assets),
    users: 0,
  };
  instance.users++;
  instances.add(instance);
  return {
    engine: instance.engine,
    MapReader: instance.MapReader,
    hasExtras: () => instance.hasExtras,
    async loadExtras() {
      if (instance.hasExtras) return;
      // They put their functions in the first module's table, and share its memory.
      await WebAssembly.instantiate((await compile(extrasOf(wasm))).module, { primary: instance.exports });
      instance.hasExtras = true;
    },
    release(hasCrashed) {
      if (--instance.users === 0 || hasCrashed) instances.delete(instance);
    },
  };
}
