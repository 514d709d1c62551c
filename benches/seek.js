// Seeks at random in a replay of ten minutes, natively, once it has been played through.

import { runNative } from './lib/native.js';
import { figure, printTable, verdict } from './lib/table.js';

/** @type {[string, number][]} A scene, and how many bodies it has. */
const CASES = [
  ['box', 2],
  ['village', 100],
  ['village', 2000],
  ['custom', 100],
  ['custom', 500],
  ['custom', 2000],
];

printTable(
  'Seeking in ten minutes, ms',
  ['Scene', 'Bodies', 'Played through', 'Median seek', 'Slowest of 200', 'Saved states, MB', 'Target'],
  CASES.map(([scene, bodies]) => {
    const figures = runNative('seek', [scene, `${bodies}`]);
    return [scene, bodies, ...figures.map(figure), verdict('under 100', figures[2] < 100)];
  }),
);
