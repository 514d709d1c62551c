// All pairs among moving boxes, natively, beside parry2d's BVH.

import { CASES, makeFrames } from './lib/layouts.js';
import { runNative } from './lib/native.js';
import { figure, printTable, ratio, verdict } from './lib/table.js';

/** @param {{ layout: string, count: number }} which */
function measure({ layout, count }) {
  const input = Buffer.concat(makeFrames(layout, count).map((frame) => new Uint8Array(frame.buffer)));
  return runNative('pairs', [`${count}`], input);
}

printTable(
  'All pairs natively, ms a frame',
  ['Layout', 'Boxes', 'taco-game', 'parry2d, binned', 'parry2d, PLOC', 'parry2d, refit', 'Lead'],
  CASES.map(({ layout, count }) => {
    const times = measure({ layout, count });
    return [layout, count, ...times.map(figure), ratio(Math.min(...times.slice(1)) / times[0])];
  }),
);

const [even] = measure({ layout: 'even', count: 100_000 });
printTable(
  'Poles beside a column, 100,000 boxes',
  ['Layout', 'ms', 'Against even', 'Target'],
  ['1% poles', '10% poles'].map((layout) => {
    const [time] = measure({ layout, count: 100_000 });
    return [layout, figure(time), ratio(time / even), verdict('at most 5×', time / even <= 5)];
  }),
);
