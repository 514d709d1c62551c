// A map that is dropped on a game in HTML becomes its level.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch } from './harness.js';
import { count, fromDisk, fromZip, openWorkshop, played, post } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const FOLDER = join(ROOT, 'tests/tiled/fixtures/side');
const GAME = `<taco-game scene="custom" seed="1" cell="24">
  <span data-role="hero" data-char="P" data-steer="x" data-gravity="600">🐙</span>
  <span data-role="wall" data-char="#" data-solid></span>
  <span data-role="wall" data-char="="></span>
  <span data-role="door" data-char="D"></span>
  <span data-when="hero hits door" data-then="next level"></span>
  <pre>
P..D
##==
  </pre>
</taco-game>`;

test('a dropped map is the level, each class is offered as a kind, and every export carries the maps', async (t) => {
  const shop = await openWorkshop(t, browser, '#start=village', { headers: {} });
  const { page, write, tab, drop, opening, mistakes, state, html, game, download, problems } = shop;
  await write(GAME);
  await tab('level');
  await opening(() => drop('.drop', [FOLDER]));
  assert.deepEqual([await mistakes(), count(await state(), 'wall'), count(await state(), 'hero')], [[], 15, 1]);
  assert.doesNotMatch(await html(), /<pre|data-char|cell=/);

  const offers = page.locator('#map-kinds button');
  assert.deepEqual(await offers.allTextContents(), ['Add coin', 'Add spikes']);
  await offers.first().click();
  assert.deepEqual([count(await state(), 'coin'), await offers.allTextContents()], [2, ['Add spikes']]);

  await page.selectOption('[name=map]', { label: 'All, as levels' });
  assert.match(await html(), /src="side\/one\.tmx, side\/two\.tmj"/);
  assert.deepEqual(await mistakes(), []);
  const expected = await played(game);
  assert.deepEqual([expected.map(({ map }) => map.columns), problems], [[12, 8], []]);

  const disk = await fromDisk(t, browser, await download('download-file'));
  const hosted = await fromZip(t, browser, await download('download-zip'));
  const pasted = await post(t, browser, await shop.copy('tag'));
  for (const copy of [disk, hosted, pasted])
    assert.deepEqual([await played(copy.page.locator('taco-game')), copy.problems], [expected, []]);

  // The game with the grid is still there.
  await opening(() => page.goBack());
  assert.equal(await html(), GAME);
});

test("the gallery's platformer opens with its map and tiles, and its ZIP plays the same", async (t) => {
  const { mistakes, state, game, download, problems } = await openWorkshop(t, browser, '#start=kite');
  assert.deepEqual([await mistakes(), count(await state(), 'kite'), count(await state(), 'lantern')], [[], 1, 5]);
  const hosted = await fromZip(t, browser, await download('download-zip'));
  assert.deepEqual(await played(hosted.page.locator('taco-game')), await played(game));
  assert.deepEqual([problems, hosted.problems], [[], []]);
});
