// How many movers fit in a 60 Hz frame with the CPU slowed four times, in three engines.

import { sizedPicture, withBrowser } from './lib/browser.js';
import { openTimed, timeInTurns } from './lib/frames.js';
import { figure, printTable } from './lib/table.js';

const FRAME_MS = 1000 / 60;
/** CPU time is multiplied by this. Chromium's own throttle would also charge the WebGL engines for their waits. */
const SLOWDOWN = 4;
const [FEWEST, CROWD, MOST] = [20, 500, 5000];
const ENGINES = {
  'taco-game, `data-paint`': ['frame', 'painted'],
  Phaser: ['peers', 'phaser'],
  'taco-game, elements': ['frame', 'builtIn'],
  KAPLAY: ['peers', 'kaplay'],
};

const made = {
  '/page.html': '<!doctype html><meta charset="utf-8"><body>',
  '/sized/fish.svg': sizedPicture('fish', 24, 16),
};
const rows = await withBrowser(made, async (browser, origin) => {
  const rows = [];
  for (const [engine, [page, name]] of Object.entries(ENGINES)) {
    if (!name.match(process.env.ONLY ?? '')) continue;
    /** @param {number} count */
    const msAFrame = async (count) => {
      const prepare = `import('/benches/pages/${page}.js').then(({ prepare }) => prepare('${name}', ${count}))`;
      return (await timeInTurns([await openTimed(browser, `${origin}/page.html`, prepare)], 5, 15))[0];
    };
    // Six halvings of the range, by ratio, find the count to within a tenth.
    let [fits, tooMany] = [FEWEST, MOST];
    for (let round = 0; round < 6; round++) {
      const count = Math.round(Math.sqrt(fits * tooMany));
      if ((await msAFrame(count)) * SLOWDOWN <= FRAME_MS) fits = count;
      else tooMany = count;
    }
    rows.push([engine, fits > FEWEST ? fits : `under ${tooMany}`, figure(await msAFrame(CROWD))]);
  }
  return rows;
});
printTable(
  'Movers in a 60 Hz frame, with the CPU slowed four times',
  ['Engine', 'Movers', `${CROWD} movers at full speed, ms`],
  rows,
);
