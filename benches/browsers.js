// The swarm's frame in Firefox and WebKit, beside the first release's: what Chromium gains must be no loss there.

import { FIREFOX, WEBKIT } from '../tests/e2e/webdriver.js';
import { withServer } from './lib/browser.js';
import { median } from './lib/race.js';
import { figure, printTable, ratio } from './lib/table.js';

const BUILDS = ['/target/released/dist', '/dist'];
const TURNS = 5;

/** Runs in the page. These browsers tell no CPU time, so a frame lasts from its callback to the first task after its paint. */
async function timeFrames() {
  await customElements.whenDefined('taco-game');
  const game = /** @type {any} */ (document.querySelector('taco-game'));
  await game.ready;
  const { port1, port2 } = new MessageChannel();
  const times = [];
  while (times.length < 80) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    game.step(1);
    await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(0)));
    times.push(performance.now() - start);
  }
  return times.slice(20).reduce((sum, ms) => sum + ms) / 60;
}

/** @param {string} folder */
const pageFor = (folder) => `<!doctype html><script type="module" src="${folder}/taco-game.js"></script>
  <taco-game scene="swarm" count="300" width="640" height="480" seed="1"></taco-game>`;

const rows = await withServer(
  Object.fromEntries(BUILDS.map((folder) => [`${folder}.html`, pageFor(folder)])),
  async (origin) => {
    const rows = [];
    for (const { name, skip, launch } of [FIREFOX, WEBKIT]) {
      if (skip) {
        rows.push([name, `skipped: ${skip}`, '', '']);
        continue;
      }
      const browser = await launch();
      /** @type {number[][]} */
      const times = BUILDS.map(() => []);
      try {
        for (let turn = 0; turn < TURNS * BUILDS.length; turn++) {
          await browser.goto(`${origin}${BUILDS[turn % BUILDS.length]}.html`);
          times[turn % BUILDS.length].push(await browser.run(timeFrames));
        }
      } finally {
        await browser.close();
      }
      const [first, now] = times.map(median);
      rows.push([name, figure(now), figure(first), ratio(now / first)]);
    }
    return rows;
  },
);
printTable('A frame of 300 fish, in ms', ['Browser', 'taco-game', 'The first release', 'Ratio'], rows);
