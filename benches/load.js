// From navigation to playable on a slow connection, for the same two-sprite demo in three engines.

import { readFileSync } from 'node:fs';
import { ROOT, withBrowser } from './lib/browser.js';
import { median } from './lib/race.js';
import { figure, printTable, ratio } from './lib/table.js';

const ENGINES = { 'taco-game': 'taco-game', KAPLAY: 'kaplay', Phaser: 'phaser' };
const ROUNDS = 3;
/** 1.6 Mbit/s, and 150 ms for each request. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Runs in the page. A demo is playable when it has run a frame and all its pictures are in. */
function summary() {
  const files = /** @type {PerformanceResourceTiming[]} */ (
    ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
  );
  const arrived = Math.max(...files.map((file) => file.responseEnd));
  const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  return { ms: Math.max(Reflect.get(window, 'playable'), arrived), arrived, bytes };
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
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

// WebGL takes only pictures that state their size.
const sized = ['taco', 'cthulhu'].map((name) => [
  `/sized/${name}.svg`,
  readFileSync(`${ROOT}www/art/${name}.svg`, 'utf8').replace('<svg', '<svg width="80" height="60"'),
]);

const visits = await withBrowser(Object.fromEntries(sized), async (browser, origin) => {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const results = [];
    for (const file of Object.values(ENGINES)) {
      results.push(await visit(browser, `${origin}/benches/demos/${file}.html`));
    }
    rounds.push(results);
  }
  return rounds;
});

/** @type {(engine: number, key: 'ms' | 'arrived' | 'bytes') => number} */
const middle = (engine, key) => median(visits.map((round) => round[engine][key]));
printTable(
  'From navigation to playable',
  ['Engine', 'KB gzipped', 'Last file in, ms', 'Playable, ms', 'Against taco-game'],
  Object.keys(ENGINES).map((name, i) => [
    name,
    figure(middle(i, 'bytes') / 1000),
    figure(middle(i, 'arrived')),
    figure(middle(i, 'ms')),
    ratio(middle(i, 'ms') / middle(0, 'ms')),
  ]),
);
