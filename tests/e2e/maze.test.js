import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, fingers, launch, onStage, open, playerOf, stageOf, stateOf, tap } from './harness.js';

const browser = await launch();
after(() => browser.close());

const maze = (...levels) =>
  `<taco-game scene="maze">${levels.map((level) => `<pre>${level}</pre>`).join('')}</taco-game>`;
const until = (page, phase) => page.waitForFunction((phase) => game.state.phase === phase, phase);

test('two levels are won by keyboard, and Enter plays again', async (t) => {
  const { page, problems } = await open(t, browser, maze('P.o.G', 'P\no\nG'));
  await stageOf(page).focus();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.state.height === 150);
  await page.keyboard.down('ArrowDown');
  await until(page, 'won');
  const seen = await page.evaluate(() => events.map(({ roles, outcome }) => roles?.[1] ?? outcome));
  assert.deepEqual(
    seen.filter((what) => what && what !== 'wall'),
    ['pearl', 'goal', 'pearl', 'goal', 'won'],
  );
  assert.match(await page.locator('[part=card]').textContent(), /Safe at last!.*Score 2\d\d/);
  // A key plays again only after the reader has had a rest.
  await page.evaluate(() => {
    const later = performance.now() + 1000;
    performance.now = () => later;
  });
  await tap(page, 'Enter');
  await until(page, 'playing');
  assert.equal((await stateOf(page)).score, 0);
  assert.deepEqual(problems, []);
});

test('one thumb steers round a corner, in Japanese', async (t) => {
  const { page } = await open(t, browser, maze('P.....\n#####.\n#####G'), { ...PHONE, lang: 'ja' });
  await stageOf(page).tap();
  await until(page, 'playing');
  const [thumb, { x, y }] = [await fingers(page), await onStage(page, 0.3, 0.5)];
  await thumb.down({ x, y });
  await thumb.move({ x: x + 40, y });
  await page.waitForFunction(() => game.state.sprites[0].x === 250);
  await thumb.move({ x: x + 40, y: y + 70 });
  await until(page, 'won');
  assert.match(await page.locator('[part=card]').textContent(), /にげきった/);
  assert.equal(await page.locator('[part=card]').evaluate((card) => getComputedStyle(card).webkitLocale), '"ja"');
});

test('a large world scrolls, and only what shows is in the DOM', async (t) => {
  const wall = '#'.repeat(200);
  const { page } = await open(t, browser, maze(`${wall}\nP${'.'.repeat(198)}G\n${wall}`));
  await page.evaluate(() => game.step(500, ['right']));
  assert.equal((await playerOf(page)).x, 5000);
  const [stage, taco] = [await stageOf(page).boundingBox(), await page.locator('[part~=player]').boundingBox()];
  assert.equal(taco.x + taco.width / 2, stage.x + stage.width / 2);
  assert.equal(await page.locator('[part~=wall]').count(), 34);
});

test('a walled-in pearl is pointed out on the stage', async (t) => {
  const { page } = await open(t, browser, maze('P.G\n###\n.o.'));
  await page.evaluate(() => game.step(1));
  assert.match(await page.locator('[part=caption]').textContent(), /^Line 3, column 2: the player can't get there/);
});
