// A whole tick of the swarm, beside flatbush only finding the pairs among the same fish.

import { measureInPage } from './lib/browser.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const [[few, many]] = await measureInPage('swarm', [[10_000, 100_000]]);

/** @param {{ tick: number, peer: number }} times */
const lead = ({ tick, peer }) => peer / tick;
const growth = many.tick / few.tick;
printTable(
  'The swarm in Chromium',
  ['Measure', '10,000 fish', '100,000 fish', 'Target'],
  [
    ['A whole tick, ms', figure(few.tick), figure(many.tick), ''],
    ['flatbush, pairs only, ms', figure(few.peer), figure(many.peer), ''],
    ['Lead', ratio(lead(few)), ratio(lead(many)), verdict('5×', lead(few) >= 5 && lead(many) >= 5)],
    ['Growth in time', '', ratio(growth), verdict('at most 15×', growth <= 15)],
    [
      'Bytes a fish',
      figure(few.bytes),
      figure(many.bytes),
      verdict('at most 200', Math.max(few.bytes, many.bytes) <= 200),
    ],
  ],
);
