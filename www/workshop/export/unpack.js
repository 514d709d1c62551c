// Goes into a game that carries its engine inside itself. Deflated, the engine is under half the size.

import { inflateSync, strFromU8 } from 'fflate';
import { fromBase64, toBase64 } from '../common/base64.js';

/**
 * It doesn't wait, so the element is defined before an author's own scripts run.
 * @param {{ script: string, wasm: Record<string, string>, files: Record<string, string> }} engine `script` and `wasm` are deflated.
 * @param {Record<string, string>} levels Addresses, by path.
 * @returns {string} The script to run.
 */
export function install({ script, wasm, files }, levels) {
  const page = /** @type {any} */ (globalThis);
  const table = (page[Symbol.for('taco-game.files')] ??= {});
  Object.assign(table, levels, files);
  for (const [path, packed] of Object.entries(wasm))
    table[path] ??= `data:application/wasm;base64,${toBase64(inflateSync(fromBase64(packed)))}`;
  return strFromU8(inflateSync(fromBase64(script)));
}
