// The element's check(). It is a script of its own, taco-check.js.

import { wasm, worker } from 'taco:build/tester-addresses';
import { playInWorker } from '../tester/client.js';
import { summaryOf } from '../tester/summary.js';
import { explain } from './refusal.js';
import { isJapanese, placeOf } from './source.js';

/** @typedef {import('../tester/client.js').CheckOptions} CheckOptions */

/**
 * @param {HTMLElement} host
 * @param {import('./source.js').Source} source
 * @param {import('../tester/play.js').FetchBytes} bytes
 * @param {CheckOptions} [options]
 */
export async function check(host, source, bytes, options = {}) {
  const { seconds } = options;
  if (seconds !== undefined && !(Number.isFinite(seconds) && seconds > 0))
    throw new RangeError(`check() takes a number of seconds above 0, not ${seconds}.`);
  const say = (/** @type {{ en: string, ja: string }} */ { en, ja }) => (isJapanese(host) ? ja : en);
  const job = { source, base: document.baseURI, bytes, files: { wasm, worker } };
  const { report } = await playInWorker(job, options).catch((cause) => {
    throw options.signal?.aborted ? cause : new Error(say(explain(cause)));
  });
  const { verdict, recording } = report;
  const findings = report.findings.map(({ kind, note, recording }) =>
    // Not enumerable, as in the element's events: it holds an element, and pages post or store the result.
    Object.defineProperty({ kind, message: say(note), ...(recording && { recording }) }, 'place', {
      value: placeOf(note, source, host),
    }),
  );
  return { verdict, message: say(summaryOf(report)), recording, findings };
}
