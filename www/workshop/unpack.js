// Goes into a game that carries its engine inside itself. Deflated, the engine is under half the size.

import { inflateSync } from 'fflate';
import { fromBase64, toBase64 } from './base64.js';

/**
 * It doesn't wait, so the element is defined before an author's own scripts run.
 * @param {string} packed
 */
export const wasmAddress = (packed) => `data:application/wasm;base64,${toBase64(inflateSync(fromBase64(packed)))}`;
