// How many movers fit in a 60 Hz frame with the CPU slowed four times, in three engines.

import { sizedPicture, withBrowser } from './lib/browser.js';
import { openTimed, timeInTurns } from './lib/frames.js';
import { printTable } from './lib/table.js';

const FRAME_MS = 1000 / 60;
const SLOWDOWN = 4;
const ENGINES = { 'taco-game, `custom`': ['frame', 'builtIn'], Phaser: ['peers', 'phaser'], KAPLAY: ['peers', 'kaplay'] };

const made = { '/page.html': '<!doctype html><meta charset="utf-8"><body>', '/sized/fish.svg': sizedPicture('fish', 24, 16) };
const rows = await withBrowser(made, async (browser, origin) => {
  const rows = [];
  for (const [engine, [page, name]] of Object.entries(ENGINES)) {
    // Six halvings of the range, by ratio, find the count to within a tenth.
    let [fits, tooMany] = [20, 5000];
    for (let round = 0; round < 6; round++) {
      const count = Math.round(Math.sqrt(fits * tooMany));
      const prepare = `import('/benches/pages/${page}.js').then(({ prepare }) => prepare('${name}', ${count}))`;
      const [ms] = await timeInTurns([await openTimed(browser, `${origin}/page.html`, prepare, SLOWDOWN)], 3, 15);
      if (ms <= FRAME_MS) fits = count;
      else tooMany = count;
    }
    rows.push([engine, fits]);
  }
  return rows;
});
printTable('Movers in a 60 Hz frame, with the CPU slowed four times', ['Engine', 'Movers'], rows);
