// The shipped build has its own compiler settings, so it replays the pinned games too.

import { after, test } from 'node:test';
import { launch, open } from './harness.js';
import { REPLAYS, assertPinned } from './replays.js';

const browser = await launch();
const { page, close } = await open(null, browser, '<main></main>');
after(() => close().then(() => browser.close()));

for (const replay of REPLAYS) {
  test(`${replay.name} gives the pinned states`, () => assertPinned(page.evaluate.bind(page), replay));
}
