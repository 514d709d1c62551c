// Prints the gzipped size of what a page downloads from dist/ for each scene, and fails if one is
// over budget.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, number>} In KB. */
const BUDGETS = {
  move: 77,
  box: 77,
  circle: 77,
  snow: 88,
  breakout: 96,
  maze: 104,
  village: 196,
  swarm: 88,
  custom: 162,
};

/** @param {string[]} files */
const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000;

console.log('| Download, in KB gzipped | wasm | JS | Art | Total | Budget |\n|---|--:|--:|--:|--:|--:|');
for (const [scene, { scripts, wasm, art, tiled }] of Object.entries(
  JSON.parse(readFileSync('dist/taco-files.json', 'utf8')),
)) {
  const sizes = [
    [tiled?.wasm ?? wasm],
    [...scripts, ...(tiled?.scripts ?? [])],
    [...art, ...(tiled?.ownMap ?? [])],
  ].map(kilobytes);
  const [total, budget] = [sizes.reduce((a, b) => a + b), BUDGETS[scene] ?? 0];
  console.log(
    `| ${scene} | ${[...sizes, total].map((size) => size.toFixed(1)).join(' | ')} | ${budget}${total > budget ? ': OVER' : ''} |`,
  );
  // The budgets are for the compilers that the build is tuned to. Another is no reason to fail someone's build.
  if (total > budget && process.env.TACO_TUNED && process.env.npm_lifecycle_event !== 'prepare') process.exitCode = 1;
}
