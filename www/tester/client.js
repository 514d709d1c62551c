// Has a worker play a game, so that the page stays responsive. See worker.js for the other side.

import { explain, refusal } from '../element/refusal.js';
import { USUAL_SECONDS } from './summary.js';

/**
 * @typedef {object} CheckOptions
 * @property {number} [seconds]
 * @property {AbortSignal} [signal]
 * @property {(progress: import('./play.js').Progress) => void} [onProgress]
 */

/** What a source holds of the page, which can't be sent and which the play doesn't need. */
const NODES = ['element', 'nodes', 'gridElements'];

/**
 * Rejects with a refusal, or with the signal's reason.
 * @param {object} job
 * @param {import('../element/source.js').Source} job.source
 * @param {string} job.base The address of the game's page.
 * @param {import('./play.js').FetchBytes} job.bytes
 * @param {{ wasm: string, worker: string }} job.files The addresses of the tester's own.
 * @param {CheckOptions} options
 * @returns {Promise<import('./play.js').Outcome>}
 */
export async function playInWorker({ source, base, bytes, files }, { seconds = USUAL_SECONDS, signal, onProgress }) {
  const plain = JSON.parse(JSON.stringify(source, (key, value) => (NODES.includes(key) ? undefined : value)));
  // A worker can't be started from another site's address.
  const isOwn = new URL(files.worker).origin === origin;
  const [wasm, script] = await Promise.all([bytes(files.wasm), isOwn ? undefined : bytes(files.worker)]);
  signal?.throwIfAborted();
  const address = script ? URL.createObjectURL(new Blob([script], { type: 'text/javascript' })) : files.worker;
  const worker = new Worker(address);
  const over = new AbortController();
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: over.signal });
    worker.onerror = () => reject(noWorker(files.worker));
    worker.onmessage = async ({ data: { url, progress, outcome, failure }, ports: [port] }) => {
      if (port) port.postMessage(await bytes(url).catch(explain));
      else if (progress) onProgress?.(progress);
      else if (failure) reject(failure);
      else resolve(outcome);
    };
    worker.postMessage({ wasm, source: plain, base, seconds });
  }).finally(() => {
    over.abort();
    worker.terminate();
    URL.revokeObjectURL(address);
  });
}

/** @param {string} url */
const noWorker = (url) =>
  refusal(
    `Could not start ${url}. Check that it was uploaded. If it is on another site, the page's Content-Security-Policy needs blob: in worker-src.`,
    `${url} を起動できません。アップロード済みかを確認してください。別サイトにある場合は、ページの Content-Security-Policy の worker-src に blob: が必要です。`,
  );
