// What a frame of the shipped element costs, restyle and layout included.

import { measureInPage } from './lib/browser.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const [{ ours, loop }, lone] = await measureInPage('frame', ['movers', 'loneMover']);
printTable(
  'A frame in Chromium',
  ['Case', 'ms', 'Result', 'Target'],
  [
    ['300 movers', figure(ours), `${ratio(ours / loop)} a plain loop's ${figure(loop)} ms`, verdict('at most 1.15×', ours <= 1.15 * loop)],
    ['One mover in 2,000 sprites', figure(lone.ms), `${lone.others} other elements written to`, verdict('none', lone.others === 0)],
  ],
);
