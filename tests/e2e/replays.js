// The pinned games of tests/common/replays.json, for any browser. docs/contributing.md says how to add one.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './harness.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { inputs, games } = JSON.parse(read('tests/common/replays.json'));

/** Each with the `name` and `hash` of a game, and the `setup` that plays it. */
export const REPLAYS = games.map(({ name, hash, file, attributes = {}, levels = [] }) => ({
  name,
  hash,
  setup: { html: file ? read(file) : '<taco-game></taco-game>', attributes, levels, inputs },
}));

/** Runs in a page that has a <main>, and plays as tests/common/replays.rs does. Gives the numbers of each state. */
async function play({ html, attributes, levels, inputs }) {
  const game = Object.assign(document.createElement('template'), { innerHTML: html }).content.querySelector(
    'taco-game',
  );
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  game.append(...levels.map((textContent) => Object.assign(document.createElement('pre'), { textContent })));
  document.querySelector('main').replaceChildren(game);
  await game.ready;
  const states = [];
  for (let step = 0; step < 60; step++) {
    if (attributes.replay) game.step(60);
    else game.step(23, inputs[Math.floor((step * 5) / 4) % inputs.length]);
    const { sprites, tick, score } = game.state;
    // As text, since JSON would lose the sign of a zero.
    const places = sprites.flatMap(({ x, y, w }) => [x, y, w]).map((px) => (Object.is(px, -0) ? '-0' : px));
    states.push({ places: places.join(' '), tick, score });
  }
  return states;
}

function hashOf(states) {
  let hash = 0xcbf29ce484222325n;
  for (const { places, tick, score } of states) {
    const numbers = Float64Array.from(places.match(/\S+/g) ?? [], Number);
    for (const bits of [...new BigUint64Array(numbers.buffer), BigInt(tick), BigInt(score)]) {
      hash = BigInt.asUintN(64, (((hash << 5n) | (hash >> 59n)) ^ bits) * 0x100000001b3n);
    }
  }
  return hash.toString(16).padStart(16, '0');
}

/** Plays one of `REPLAYS` with `run`, which calls a function in the page, and checks its hash. */
export async function assertPinned(run, { hash, setup }) {
  const states = await run(play, setup);
  if (hashOf(states) === hash) return;
  // A second run tells a changed game from one that is not deterministic, and shows where the two part.
  const again = await run(play, setup);
  states.forEach((state, step) => assert.deepEqual(state, again[step]));
  assert.equal(hashOf(states), hash);
}
