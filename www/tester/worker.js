// The play-tester's worker, taco-tester.js. See client.js for the other side.

import { explain } from '../element/refusal.js';
import { play } from './play.js';

/** The page hears of progress at most once in this time. */
const QUIET_MS = 100;

/**
 * The page fetches each file, since it knows where the game's own are.
 * @type {import('./play.js').FetchBytes}
 */
const bytes = (url) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data.isRefusal ? reject(data) : resolve(data));
    postMessage({ url }, { transfer: [port2] });
  });

onmessage = async ({ data: { wasm, ...job } }) => {
  let toldAt = -Infinity;
  /** @param {import('./play.js').Progress} progress */
  const onProgress = (progress) => {
    if (performance.now() - toldAt < QUIET_MS) return;
    toldAt = performance.now();
    postMessage({ progress });
  };
  try {
    postMessage({ outcome: await play({ ...job, module: await WebAssembly.compile(wasm), bytes, onProgress }) });
  } catch (cause) {
    postMessage({ failure: explain(cause) });
  }
};
