// How many movers fit in a 60 Hz frame with the CPU slowed four times, in three engines.

import { sizedPicture, withBrowser } from './lib/browser.js';
import { openTimed, timeInTurns } from './lib/frames.js';
import { figure, printTable } from './lib/table.js';

const FRAME_MS = 1000 / 60;
/** CPU time is multiplied by this. Chromium's own throttle would also charge the WebGL engines for their waits. */
const SLOWDOWN = 4;
const CROWD = 500;
/** @type {Record<string, [page: string, name: string, count: number]>} Each is timed with `CROWD`, and with a count near its limit. */
const ENGINES = {
  'taco-game, `data-paint`': ['frame', 'painted', 5000],
  Phaser: ['peers', 'phaser', 5000],
  'taco-game, elements': ['frame', 'builtIn', 50],
  KAPLAY: ['peers', 'kaplay', 100],
};

const made = {
  '/page.html': '<!doctype html><meta charset="utf-8"><body>',
  '/sized/fish.svg': sizedPicture('fish', 24, 16),
};
const rows = await withBrowser(made, async (browser, origin) => {
  const engines = Object.entries(ENGINES).filter(([, [, name]]) => name.match(process.env.ONLY ?? ''));
  const pages = [];
  for (const [, [page, name, other]] of engines) {
    for (const count of [CROWD, other]) {
      const prepare = `import('/benches/pages/${page}.js').then(({ prepare }) => prepare('${name}', ${count}))`;
      pages.push(await openTimed(browser, `${origin}/page.html`, prepare));
    }
  }
  const times = await timeInTurns(pages, 9, 10);
  return engines.map(([engine, [, , other]], index) => {
    const [crowdMs, otherMs] = times.slice(2 * index);
    // A frame's time grows in a straight line with the count.
    const fits = CROWD + ((FRAME_MS / SLOWDOWN - crowdMs) * (other - CROWD)) / (otherMs - crowdMs);
    return [engine, figure(fits), figure(crowdMs), `${figure(otherMs)} for ${figure(other)}`];
  });
});
printTable(
  'Movers in a 60 Hz frame, with the CPU slowed four times',
  ['Engine', 'Movers', `${CROWD} movers at full speed, ms`, 'The other count, ms'],
  rows,
);
