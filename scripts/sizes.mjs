// Prints the gzipped size of what a page downloads from dist/ for each scene, and fails if one is
// over budget.

import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readStyles } from './styles.mjs';

const BUDGET_KB = 60;
const MAP_BUDGET_KB = 160;

/** @param {string[]} files */
function kilobytes(files) {
  const sizes = [...new Set(files)].map((file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

const styles = await readStyles((css) => css);

/**
 * Every picture that the scenes' styles or the shared ones name, whether it gets shown or not.
 * @param {string[]} scenes
 */
const picturesOf = (scenes) => (styles.shared + styles.of(scenes)).match(/\b(art|maps)\/[\w.-]+/g) ?? [];

/**
 * @param {string} name
 * @param {string[]} wasm
 * @param {string[]} scripts
 * @param {string[]} art
 * @param {number} budget
 */
function report(name, wasm, scripts, art, budget) {
  const total = kilobytes([...wasm, ...scripts, ...art]);
  const figures = [kilobytes(wasm), kilobytes(scripts), kilobytes(art), total].map((size) => size.toFixed(1));
  console.log(`| ${name} | ${figures.join(' | ')} | ${budget}${total > budget ? ': OVER' : ''} |`);
  if (total > budget) process.exitCode = 1;
}

console.log('| Download, in KB gzipped | wasm | JS | Art | Total | Budget |\n|---|--:|--:|--:|--:|--:|');
for (const wasm of readdirSync('dist').filter((name) => name.endsWith('.wasm') && name !== 'taco-tiled.wasm')) {
  const scenes = wasm.split(/[-.]/).slice(1, -1);
  const art = picturesOf(scenes);
  if (scenes.includes('village')) {
    const map = readdirSync('dist/maps').map((name) => `maps/${name}`);
    report('village, with its Tiled map', [wasm, 'taco-tiled.wasm'], ['taco-game.js', 'taco-tiled.js'], [...art, ...map], MAP_BUDGET_KB);
  } else {
    report(scenes.join(', '), [wasm], ['taco-game.js'], art, BUDGET_KB);
  }
}
