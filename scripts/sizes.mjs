// Prints the gzipped size of what a page downloads from dist/ for each scene, and fails if one is
// over budget.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** @type {Record<string, number>} In KB. docs/performance.md says where the bytes are. */
const BUDGETS = {
  move: 80,
  box: 80,
  circle: 80,
  snow: 92,
  breakout: 107,
  maze: 115,
  village: 195,
  swarm: 92,
  custom: 336,
  'custom with a map': 424,
};

/** @param {string[]} files */
const kilobytes = (files) =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000;

console.log('| Download, in KB gzipped | wasm | JS | Art | Total | Budget | Extras |\n|---|--:|--:|--:|--:|--:|--:|');
const byScene = JSON.parse(readFileSync('dist/taco-files.json', 'utf8'));
const { custom } = byScene;
const rows = { ...byScene, custom: { ...custom, tiled: undefined }, 'custom with a map': custom };
for (const [scene, needs] of Object.entries(rows)) {
  const { scripts, art, tiled } = needs;
  const { wasm, extras } = tiled ?? needs;
  const sizes = [[wasm], [...scripts, ...(tiled?.scripts ?? [])], [...art, ...(tiled?.ownMap ?? [])]].map(kilobytes);
  const [total, budget] = [sizes.reduce((a, b) => a + b), BUDGETS[scene] ?? 0];
  const figures = [...sizes, total].map((size) => size.toFixed(1));
  const verdict = total > budget ? `${budget}: OVER` : budget;
  console.log(`| ${[scene, ...figures, verdict, kilobytes(extras).toFixed(1)].join(' | ')} |`);
  // The budgets are for the tools that the build is tuned to. Others are no reason to fail someone's build.
  if (total > budget && process.env.TACO_TUNED && process.env.npm_lifecycle_event !== 'prepare') process.exitCode = 1;
}
