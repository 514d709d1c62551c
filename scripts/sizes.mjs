// Prints the gzipped size of what a page downloads from dist/, and fails if it is over budget.

import { readFileSync, readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** @param {string} folder */
const filesIn = (folder) => readdirSync(`dist/${folder}`).map((name) => `${folder}/${name}`);

/** @param {string[]} files */
const kilobytes = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0) / 1000;

/**
 * The pictures that some stylesheets name.
 * @param {string[]} sheets
 */
function picturesOf(sheets) {
  const css = sheets.map((sheet) => readFileSync(`www/styles/${sheet}`, 'utf8')).join('');
  return [...new Set(css.match(/\b(art|maps)\/[\w.-]+/g))];
}

const sheets = readdirSync('www/styles', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
const shared = sheets.filter((name) => !name.includes('scenes'));
const engine = ['taco-game.js', 'taco-game.wasm'];
const villageArt = picturesOf([...shared, ...sheets.filter((name) => name.includes('village'))]);

/** @type {[string, string[], number?][]} */
const rows = [
  ['taco-game.js, with the styles', ['taco-game.js']],
  ['taco-game.wasm', ['taco-game.wasm']],
  ['One game: box', [...engine, ...picturesOf([...shared, 'scenes/hit-test.css'])]],
  ['All scenes but the village, with all their art', [...engine, ...picturesOf(sheets.filter((name) => !name.includes('village')))], 60],
  ['The village, with the Tiled reader', [...new Set([...engine, 'taco-tiled.js', 'taco-tiled.wasm', ...filesIn('maps'), ...villageArt])], 160],
];
for (const [name, files, budget = Infinity] of rows) {
  const size = kilobytes(files);
  const verdict = budget === Infinity ? '' : `  (${size > budget ? 'OVER its' : 'within its'} budget of ${budget})`;
  console.log(`${size.toFixed(1).padStart(6)} KB gzipped  ${name}${verdict}`);
  if (size > budget) process.exitCode = 1;
}
