// A game written in HTML, natively, beside the broad phase alone on the same bodies.

import { runNative } from './lib/native.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const [broad, usual, few, many, firstKb, lastKb, ...rest] = runNative('custom');
const [screen, mine, busy] = [rest.slice(0, 3), rest.slice(3, 6), rest.slice(6)];
printTable(
  'A tick of moving bodies under 50 rules',
  ['Case', 'ms', 'Result', 'Target'],
  [
    ['`BroadPhase` alone, 2,000 bodies', figure(broad), '', ''],
    [
      '`custom`, 2,000 bodies',
      figure(usual),
      `${ratio(usual / broad)} the time`,
      verdict('at most 4×', usual / broad <= 4),
    ],
    ['`custom`, 500 bodies', figure(few), '', ''],
    ['`custom`, 5,000 bodies', figure(many), `${ratio(many / few)} the time`, verdict('at most 15×', many / few <= 15)],
  ],
);
printTable(
  'Memory, with 100 bodies spawned and removed each second',
  ['After', 'KB', 'Target'],
  [
    ['1 minute', figure(firstKb), ''],
    ['30 minutes', figure(lastKb), verdict('at most 1.1×', lastKb / firstKb <= 1.1)],
  ],
);
printTable(
  'A level of solid tiles',
  ['Level', 'Opening, ms', 'A tick, µs', 'MB', 'Target'],
  [
    ['16×16', ...screen.map((it) => figure(it)), ''],
    ['256×256', ...mine.map((it) => figure(it)), verdict('a tick at most 1.5× as long', mine[1] / screen[1] <= 1.5)],
  ],
);
printTable(
  'A tick of moving bodies under one rule, in ms',
  ['The rule', '200 bodies', '2,000 bodies', 'Result', 'Target'],
  ['None for each body', 'A `where` on each', 'A sum for each'].map((rule, row) => {
    const [some, all] = busy.slice(2 * row);
    return [rule, figure(some), figure(all), `${ratio(all / some)} the time`, verdict('under 1 ms', all < 1)];
  }),
);
