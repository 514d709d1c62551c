// What a whole frame of the shipped element costs, beside bare elements that move as many pictures.

import { withBrowser } from './lib/browser.js';
import { openTimed, timeInTurns } from './lib/frames.js';
import { figure, printTable, ratio } from './lib/table.js';

/** @type {[title: string, ours: string, bare: string, sprites: number][]} */
const CASES = [
  ['300 fish in `swarm`', 'swarm', 'bare', 300],
  ['500 bodies in `custom`, with a built-in picture', 'builtIn', 'bare', 500],
  ['The same with an `<img>`', 'image', 'bare', 500],
  ['The same with an emoji', 'emoji', 'bareEmoji', 500],
  ['One mover among 2,000 sprites', 'lone', 'bareLone', 2000],
];

const rows = await withBrowser(
  { '/page.html': '<!doctype html><meta charset="utf-8"><body>' },
  async (browser, origin) => {
    const rows = [];
    for (const [title, ours, bare, sprites] of CASES.filter(([, name]) => name.match(process.env.ONLY ?? ''))) {
      const open = (/** @type {string} */ name) =>
        openTimed(
          browser,
          `${origin}/page.html`,
          `import('/benches/pages/frame.js').then(({ prepare }) => prepare('${name}', ${sprites}))`,
        );
      const times = await timeInTurns([await open(ours), await open(bare)]);
      rows.push([title, ...times.map(figure), ratio(times[0] / times[1])]);
    }
    return rows;
  },
);
printTable('A frame in Chromium, in ms of main-thread CPU time', ['Case', 'taco-game', 'Bare elements', 'Ratio'], rows);
