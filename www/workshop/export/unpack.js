// Goes into a game that carries its engine inside itself. Deflated, the engine is under half the size.

import { inflateSync, strFromU8 } from 'fflate';
import { fromBase64, toBase64 } from '../common/base64.js';

/**
 * It doesn't wait, so the element is defined before an author's own scripts run.
 * @param {string} packed
 */
export const wasmAddress = (packed) => `data:application/wasm;base64,${toBase64(inflateSync(fromBase64(packed)))}`;

/**
 * Runs a classic script, at once.
 * @param {string} packed
 */
export function run(packed) {
  const script = Object.assign(document.createElement('script'), {
    text: strFromU8(inflateSync(fromBase64(packed))),
    nonce: document.currentScript?.nonce ?? '',
  });
  document.head.appendChild(script).remove();
}
