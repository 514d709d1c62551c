// Walkers under gravity among tiles, natively, beside rapier2d's character controller.

import { runNative } from './lib/native.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

const [few, many, ours, rapier] = runNative('walkers');
const [oursOnSlopes, rapierOnSlopes] = runNative('slopes');
const lead = rapierOnSlopes / oursOnSlopes;
printTable(
  'A tick of 1,000 walkers',
  ['Case', 'ms', 'Result', 'Target'],
  [
    ['World, 2,000 tiles', figure(few), '', ''],
    ['World, 200,000 tiles', figure(many), `${ratio(many / few)} the time`, verdict('at most 1.5×', many / few <= 1.5)],
    ['rapier2d, 100,000 tiles', figure(rapier), '', ''],
    ['World, 100,000 tiles', figure(ours), `${ratio(rapier / ours)} as fast`, verdict('5×', rapier / ours >= 5)],
    ['rapier2d, slopes', figure(rapierOnSlopes), '', ''],
    ['World, slopes', figure(oursOnSlopes), `${ratio(lead)} as fast`, verdict('3×', lead >= 3)],
  ],
);
