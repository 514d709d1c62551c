// The built-in village from navigation to playable on a slow connection, beside the first release's.

import { withBrowser } from './lib/browser.js';
import { median } from './lib/race.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const BUILDS = { '0.1.0': '/target/released/dist', now: '/dist' };
const ROUNDS = 5;
/** 1.6 Mbit/s, and 150 ms for each request. */
const SLOW = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** @param {string} folder */
const pageFor = (folder) => `<!doctype html><link rel="icon" href="data:,">
  <script type="module" src="${folder}/taco-game.js"></script><taco-game scene="village"></taco-game>
  <script>addEventListener('taco-ready', () => requestAnimationFrame(() => (window.playable = performance.now())))</script>`;

/** Runs in the page. It is playable when it has run a frame and all its pictures are in. */
function summary() {
  const files = /** @type {PerformanceResourceTiming[]} */ (['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type)));
  /** @type {(file: PerformanceResourceTiming) => number} A request is in a row with each that ended before it began. */
  const depth = (file) => 1 + Math.max(0, ...files.filter((other) => other !== file && other.responseEnd <= file.startTime).map(depth));
  return {
    ms: Math.max(Reflect.get(window, 'playable'), ...files.map((file) => file.responseEnd)),
    inRow: Math.max(...files.map(depth)),
    twice: files.length - new Set(files.map((file) => file.name)).size,
    kilobytes: files.reduce((sum, file) => sum + file.encodedBodySize, 0) / 1000,
  };
}

const made = Object.fromEntries(Object.values(BUILDS).map((folder) => [`${folder}.html`, pageFor(folder)]));
const [before, now] = await withBrowser(made, async (browser, origin) => {
  /** @type {ReturnType<typeof summary>[][]} */
  const visits = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, folder] of Object.values(BUILDS).entries()) {
      // Each page has a context of its own, and so an empty cache.
      const page = await browser.newPage();
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', SLOW);
      await page.goto(`${origin}${folder}.html`);
      await page.waitForFunction('window.playable');
      await page.waitForLoadState('networkidle');
      await page.waitForTimeout(500);
      visits[index].push(await page.evaluate(summary));
      await page.close();
    }
  }
  return visits.map((all) => (/** @type {keyof ReturnType<typeof summary>} */ key) => median(all.map((visit) => visit[key])));
});

const share = now('ms') / before('ms');
printTable(
  'The village, from navigation to playable',
  ['Measure', ...Object.keys(BUILDS), 'Target'],
  [
    ['Requests in a row', before('inRow'), now('inRow'), verdict('at most 4', now('inRow') <= 4)],
    ['Files fetched twice', before('twice'), now('twice'), verdict('none', now('twice') === 0)],
    ['KB gzipped', figure(before('kilobytes')), figure(now('kilobytes')), ''],
    ['Playable, ms', figure(before('ms')), figure(now('ms')), verdict(`${ratio(share)}; at most 0.65×`, share <= 0.65)],
  ],
);
