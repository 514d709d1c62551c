// One visit to a page on a slow connection, with an empty cache.

import { median } from './race.js';

/** 1.6 Mbit/s, and 150 ms for each request. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Runs in the page. It is playable when it has run a frame and all its files are in. */
function summary() {
  const files = /** @type {PerformanceResourceTiming[]} */ (
    ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
  );
  /** @type {(file: PerformanceResourceTiming) => number} A request is in a row with each that ended before it began. */
  const depth = (file) =>
    1 + Math.max(0, ...files.filter((other) => other !== file && other.responseEnd <= file.startTime).map(depth));
  const arrived = Math.max(...files.map((file) => file.responseEnd));
  return {
    ms: Math.max(Reflect.get(window, 'playable'), arrived),
    arrived,
    inRow: Math.max(...files.map(depth)),
    kilobytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000,
  };
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url A page that sets `window.playable` to the time of its first frame.
 */
async function visit(browser, url) {
  // Each page has a context of its own, and so an empty cache.
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW);
  /** @type {Set<unknown>} */
  const pending = new Set();
  page.on('request', (request) => pending.add(request));
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('response', (response) => {
    if (!response.ok()) throw new Error(`${response.url()} is missing`);
  });
  await page.goto(url);
  await page.waitForFunction('window.playable');
  do await page.waitForTimeout(100);
  while (pending.size > 0);
  const result = await page.evaluate(summary);
  await page.close();
  return result;
}

/**
 * Visits the pages in turns, and gives each one's medians.
 * @param {import('playwright-core').Browser} browser
 * @param {string[]} urls
 * @param {number} rounds
 */
export async function visitInTurns(browser, urls, rounds) {
  /** @type {ReturnType<typeof summary>[][]} */
  const visits = urls.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, url] of urls.entries()) visits[index].push(await visit(browser, url));
  }
  return visits.map((all) => {
    const middle = (/** @type {keyof ReturnType<typeof summary>} */ key) => median(all.map((one) => one[key]));
    return { ms: middle('ms'), arrived: middle('arrived'), inRow: middle('inRow'), kilobytes: middle('kilobytes') };
  });
}
