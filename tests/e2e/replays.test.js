// The shipped build has its own compiler settings, so it replays the pinned games too.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch, open } from './harness.js';
import { REPLAYS, hashOfReplay } from './replays.js';

const browser = await launch();
const { page, close } = await open(null, browser, '<main></main>');
after(() => close().then(() => browser.close()));

for (const { name, hash, setup } of REPLAYS) {
  test(`${name} gives the pinned states`, async () => assert.equal(await page.evaluate(hashOfReplay, setup), hash));
}
