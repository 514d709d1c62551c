import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, fingers, frames, launch, onStage, open, playerOf, stageOf } from './harness.js';

const browser = await launch();
after(() => browser.close());

const swarm = (attributes = '') => `<taco-game scene="swarm" seed="1" ${attributes}></taco-game>`;
const drawnFish = (page) => page.locator('[part~=fish]').count();
const statusOf = (page) => page.locator('[part=status]').textContent();
const passes = (page, x) =>
  page.waitForFunction((x) => game.state.sprites.find(({ role }) => role === 'player').x > x, x);

test('keys steer through 10,000 fish, of which only those in view are elements', async (t) => {
  const { page, problems } = await open(t, browser, swarm());
  const start = await playerOf(page);
  await stageOf(page).focus();
  await page.keyboard.down('ArrowRight');
  await passes(page, start.x + 60);
  const drawn = await drawnFish(page);
  assert.ok(drawn > 50 && drawn < 200, `${drawn} fish`);
  assert.match(
    await statusOf(page),
    /10,000 fish.*tested: [\d,]+ Brute force: 49,995,000 [1-9][\d,]* contacts.*ms a tick/,
  );
  assert.deepEqual(problems, []);
});

test('one thumb steers and squirts on a phone, and the figures are in Japanese', async (t) => {
  const { page } = await open(t, browser, swarm('count="200000"'), { ...PHONE, lang: 'ja' });
  assert.match(await statusOf(page), /総当たりなら: 19,999,900,000/);
  await page.evaluate(() => game.setAttribute('count', '500'));
  await page.waitForFunction(() => game.state.sprites.length === 502);
  const [thumb, start] = [await fingers(page), await playerOf(page)];
  await stageOf(page).tap();
  await page.waitForFunction(() => game.state.phase === 'playing');
  await thumb.down(await onStage(page, 0.2, 0.8));
  await thumb.move(await onStage(page, 0.5, 0.8));
  await passes(page, start.x + 60);
  await thumb.up();
  await page.evaluate(() => game.step(130));
  await stageOf(page).tap();
  await page.evaluate(() => game.step(1));
  assert.equal(await page.locator('[data-look=ink]').count(), 1);
});

test('brute force crawls through every pair while the taco still swims', async (t) => {
  const { page } = await open(t, browser, swarm('count="4000"'));
  const toggle = page.getByRole('button', { name: 'Brute force' });
  await page.evaluate(() => game.step(1));
  const start = await playerOf(page);
  await toggle.click();
  await page.evaluate(() => game.step(4, ['right']));
  assert.match(await statusOf(page), /tested: 7,998,000 Brute force: 7,998,000.*× 4 ticks/);
  assert.ok((await playerOf(page)).x > start.x);
  await toggle.click();
  await page.evaluate(() => game.step(1));
  assert.match(await statusOf(page), /tested: \d,\d{3} Brute/);
});

test('200,000 fish on one spot leave the page its frames, and draw a few hundred', async (t) => {
  const { page, problems } = await open(t, browser, swarm('count="200000" width="16" height="16"'));
  assert.ok((await drawnFish(page)) <= 300);
  for (const isBrute of [false, true]) {
    // In such a crush a round is soon over, so the switch is pressed before it.
    await page.evaluate(() => game.reset());
    if (isBrute) await page.getByRole('button', { name: 'Brute force' }).click();
    await page.evaluate(() => game.play());
    await frames(page, 3);
    await page.evaluate(() => game.pause());
    assert.ok(await page.evaluate(() => game.state.tick > 0));
  }
  assert.deepEqual(problems, []);
});

test('the inspector counts the pairs that are proposed in view', async (t) => {
  const { page } = await open(t, browser, swarm('inspect'));
  await page.evaluate(() => game.step(30));
  assert.match(
    await page.locator('[part=panel]').textContent(),
    /Green: [1-9]\d* tested and apart.*Red: \d+ in contact/,
  );
});
