// The pinned games of tests/common/replays.json, for any browser. docs/contributing.md says how to add one.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './harness.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { inputs, games } = JSON.parse(read('tests/common/replays.json'));

/** Each with the `name` and `hash` of a game, and the `setup` to hand to `hashOfReplay`. */
export const REPLAYS = games.map(({ name, hash, file, attributes = {}, levels = [] }) => ({
  name,
  hash,
  setup: { html: file ? read(file) : '<taco-game></taco-game>', attributes, levels, inputs },
}));

/** Runs in a page that has a <main>. It plays and hashes as tests/common/replays.rs does. */
export async function hashOfReplay({ html, attributes, levels, inputs }) {
  const game = Object.assign(document.createElement('template'), { innerHTML: html }).content.querySelector(
    'taco-game',
  );
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  game.append(...levels.map((textContent) => Object.assign(document.createElement('pre'), { textContent })));
  document.querySelector('main').replaceChildren(game);
  await game.ready;
  let hash = 0xcbf29ce484222325n;
  for (let step = 0; step < 60; step++) {
    if (attributes.replay) game.step(60);
    else game.step(23, inputs[Math.floor((step * 5) / 4) % inputs.length]);
    const { sprites, tick, score } = game.state;
    const places = new BigUint64Array(Float64Array.from(sprites.flatMap(({ x, y, w }) => [x, y, w])).buffer);
    for (const bits of [...places, BigInt(tick), BigInt(score)]) {
      hash = BigInt.asUintN(64, (((hash << 5n) | (hash >> 59n)) ^ bits) * 0x100000001b3n);
    }
  }
  return hash.toString(16).padStart(16, '0');
}
