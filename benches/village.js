// Walking in a small map beside walking in a large one, and how load time grows with the cells.

import { deflateSync } from 'node:zlib';
import { withBrowser } from './lib/browser.js';
import { cpuClock } from './lib/frames.js';
import { median } from './lib/race.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const SIDES = [100, 1000];
const ROUNDS = 5;
const FRAMES = 400;

/**
 * Grass, flowers and an overhead layer in the built-in tileset, with a wall in one cell of 20.
 * @param {number} side
 */
function mapOf(side) {
  /** @type {(name: string, gidAt: (x: number, y: number) => number) => string} */
  const layer = (name, gidAt) => {
    const gids = Uint32Array.from({ length: side * side }, (_, cell) => gidAt(cell % side, Math.floor(cell / side)));
    const data = deflateSync(gids).toString('base64');
    return `<layer name="${name}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  };
  return `<map width="${side}" height="${side}" tilewidth="32" tileheight="32">
    <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="dist/maps/seaside.svg"/></tileset>
    ${layer('Ground', () => 48)}
    ${layer('Details', (x, y) => ((x * 7 + y * 3) % 5 < 2 ? 69 + ((x + y) % 3) : 0))}
    ${layer('Walls', (x, y) => (x % 5 === 2 && y % 4 === 1 ? 81 : 0))}
    ${layer('Above', (x, y) => (x % 10 === 3 && y % 10 === 3 ? 82 : 0))}</map>`;
}

const made = {
  '/page.html': '<!doctype html><script type="module" src="/dist/taco-game.js"></script><body>',
  ...Object.fromEntries(SIDES.map((side) => [`/${side}.tmx`, mapOf(side)])),
};

/**
 * Milliseconds to load, and of the main thread's time for each frame of a walk.
 * @param {import('playwright-core').Page} page
 * @param {number} side
 */
async function measure(page, side) {
  const load = await page.evaluate(async (side) => {
    const start = performance.now();
    document.body.innerHTML = `<taco-game scene="village" src="/${side}.tmx"></taco-game>`;
    await /** @type {any} */ (document.body.firstChild).ready;
    return performance.now() - start;
  }, side);
  const busyMs = await cpuClock(page);
  const before = await busyMs();
  const walked = await page.evaluate(async (frames) => {
    const game = /** @type {any} */ (document.body.firstChild);
    const start = game.state.sprites[0].x;
    for (let frame = 0; frame < frames; frame++) {
      game.step(1, ['right']);
      await new Promise(requestAnimationFrame);
    }
    return game.state.sprites[0].x - start;
  }, FRAMES);
  if (walked !== (FRAMES / 20) * 32) throw new Error(`The player walked only ${walked} px.`);
  return { load, frame: ((await busyMs()) - before) / FRAMES };
}

const [small, large] = await withBrowser(made, async (browser, origin) => {
  const page = await browser.newPage();
  await page.goto(`${origin}/page.html`);
  /** @type {{ load: number, frame: number }[][]} */
  const runs = SIDES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, side] of SIDES.entries()) runs[index].push(await measure(page, side));
  }
  return runs.map((run) => ({
    load: median(run.map(({ load }) => load)),
    frame: median(run.map(({ frame }) => frame)),
  }));
});

const [frames, loads] = [large.frame / small.frame, large.load / small.load];
printTable(
  'Tiled maps in Chromium',
  ['Measure', '100×100', '1,000×1,000', 'Ratio', 'Target'],
  [
    [
      'A frame of walking, ms',
      figure(small.frame),
      figure(large.frame),
      ratio(frames),
      verdict('at most 1.5×', frames <= 1.5),
    ],
    ['Loading, ms', figure(small.load), figure(large.load), ratio(loads), verdict('at most 100×', loads <= 100)],
  ],
);
