// The shipped build has its own compiler settings, so it replays the pinned games too.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch, open } from './harness.js';

const browser = await launch();
after(() => browser.close());

const source = readFileSync(join(ROOT, 'tests/common/replays.rs'), 'utf8');
const pinned = [...source.matchAll(/\("(\w+)", (0x\w+)\)/g)];
assert.equal(pinned.length, 8);

/** As `replay` and `assert_pinned_hashes` in that file. */
function hashOfReplay() {
  const inputs = [['right'], ['down', 'right'], ['action'], ['down'], ['left', 'up'], [], ['right', 'action'], ['left']];
  let hash = 0xcbf29ce484222325n;
  for (let step = 0; step < 60; step++) {
    game.step(23, inputs[Math.floor((step * 5) / 4) % inputs.length]);
    const { sprites, tick, score } = game.state;
    const places = new BigUint64Array(Float64Array.from(sprites.flatMap(({ x, y, w }) => [x, y, w])).buffer);
    for (const bits of [...places, BigInt(tick), BigInt(score)]) {
      hash = BigInt.asUintN(64, (((hash << 5n) | (hash >> 59n)) ^ bits) * 0x100000001b3n);
    }
  }
  return hash;
}

for (const [, scene, hash] of pinned) {
  test(`${scene} gives the same states as natively`, async (t) => {
    const level = source.match(new RegExp(`"${scene}" => options.level\\((".*")\\)`))?.[1];
    const count = scene === 'swarm' ? 'count="500"' : '';
    const html = `<taco-game scene="${scene}" seed="7" speed="1.3" ${count}>${level ? `<pre>${JSON.parse(level)}</pre>` : ''}</taco-game>`;
    const { page } = await open(t, browser, html);
    assert.equal(await page.evaluate(hashOfReplay), BigInt(hash));
  });
}
