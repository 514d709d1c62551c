// All pairs among moving boxes, natively, beside parry2d's BVH.

import { execFileSync } from 'node:child_process';
import { ROOT } from './lib/browser.js';
import { CASES, makeFrames } from './lib/layouts.js';
import { figure, printTable, ratio } from './lib/table.js';

const target = `${ROOT}target/bench-native`;
const build = ['build', '--quiet', '--release', '--target-dir', target];
execFileSync('cargo', build, { cwd: `${ROOT}benches/native`, stdio: 'inherit' });

printTable(
  'All pairs natively, ms a frame',
  ['Layout', 'Boxes', 'taco-game', 'parry2d, binned', 'parry2d, PLOC', 'parry2d, refit', 'Lead'],
  CASES.map(({ layout, count }) => {
    const input = Buffer.concat(makeFrames(layout, count).map((f) => new Uint8Array(f.buffer)));
    const output = execFileSync(`${target}/release/native-pairs`, [`${count}`], { input });
    const times = output.toString().trim().split('\n').map(Number);
    return [layout, count, ...times.map(figure), ratio(Math.min(...times.slice(1)) / times[0])];
  }),
);
