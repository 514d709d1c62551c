// Gives up on a response that has stalled.

import { refusal } from './refusal.js';

const PATIENCE_MS = 10_000;

/** Counted over all requests, since on a slow line one may wait long behind the others. */
let arrivals = 0;

/** Says that the network is still at work. */
export const noteArrival = () => void arrivals++;

/**
 * The result of `loading`, unless a whole period passes first in which nothing arrives.
 * @template T
 * @param {Promise<T>} loading
 * @param {string} url
 * @returns {Promise<T>}
 */
export function inTime(loading, url) {
  return new Promise((resolve, reject) => {
    let seen = arrivals;
    const timer = setInterval(() => {
      if (seen !== arrivals) return void (seen = arrivals);
      clearInterval(timer);
      reject(
        refusal(
          `Loading ${url} timed out. Check the connection, and try again.`,
          `${url} の読み込みが時間切れになりました。接続を確認して再試行してください。`,
          { mayPass: true },
        ),
      );
    }, PATIENCE_MS);
    loading.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
