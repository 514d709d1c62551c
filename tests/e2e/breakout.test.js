import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, fingers, launch, onStage, open, stageOf, stateOf, tap } from './harness.js';

const browser = await launch();
after(() => browser.close());

const GAME = '<taco-game scene="breakout" seed="1"></taco-game>';

/** Waits until the paddle's centre is within `slack` of `x`. */
const paddleAt = (page, x, slack = 4) =>
  page.waitForFunction(
    ([x, slack]) => Math.abs(game.state.sprites.find(({ role }) => role === 'player').x + 80 - x) <= slack,
    [x, slack],
  );
const served = (page) => page.waitForFunction(() => game.state.sprites.find(({ role }) => role === 'ball').y < 600);
const ballOf = async (page) => (await stateOf(page)).sprites.find(({ role }) => role === 'ball');

test('keys move the paddle, Space serves, and a brick breaks', async (t) => {
  const { page, problems } = await open(t, browser, GAME);
  await stageOf(page).focus();
  await page.keyboard.down('ArrowLeft');
  await paddleAt(page, 208, 0);
  await page.keyboard.up('ArrowLeft');
  assert.equal((await ballOf(page)).y, 666);
  await tap(page, 'Space');
  await page.waitForFunction(() => events.some(({ name, roles }) => name === 'taco-hit' && roles.includes('brick')));
  assert.ok((await page.locator('[part~=brick]:visible').count()) < 24);
  assert.match(await page.locator('[part=status]').textContent(), /Score [1-9]/);
  assert.deepEqual(problems, []);
});

test('a click serves, and the paddle follows the mouse', async (t) => {
  const { page } = await open(t, browser, GAME);
  await stageOf(page).click();
  await served(page);
  const { x, y } = await onStage(page, 0.25, 0.5);
  await page.mouse.move(x, y);
  await paddleAt(page, 320);
});

test('one thumb plays it at 360 px, in Japanese', async (t) => {
  const { page } = await open(t, browser, GAME, { ...PHONE, lang: 'ja' });
  const thumb = await fingers(page);
  await stageOf(page).tap();
  assert.match(await stageOf(page).textContent(), /タップで発射/);
  await stageOf(page).tap();
  await served(page);
  await thumb.down(await onStage(page, 0.5, 0.9));
  await thumb.move(await onStage(page, 0.75, 0.9));
  await paddleAt(page, 960, 8);
  await thumb.up();
  assert.match(await page.locator('[part=status]').textContent(), /レベル 1\/5/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('a brick that is walled in is refused by its place', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="breakout"><pre>###\n#2#\n###</pre></taco-game>');
  assert.match(await page.locator('[part=notice]').textContent(), /Line 2, column 2: the ball can never reach/);
});

test('the inspector shows the contacts', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="breakout" speed="20" inspect></taco-game>');
  await page.evaluate(() => game.step(8, ['action']));
  const rows = await page.locator('[part=panel]').textContent();
  assert.match(rows, /at \(1152, 422\), normal \(-1, 0\).*brick: t=0.72 at \(1018, 288\), normal \(0, 1\)/s);
  assert.match(rows, /is \d+% through the tick/);
});

test('each time that the naive test lets the ball out, a miss is counted and marked, and the path stays', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="breakout" seed="1" inspect></taco-game>');
  await page.getByRole('button', { name: 'Test only the end position' }).click();
  const escapes = await page.evaluate(async () => {
    const find = (selector) => game.shadowRoot.querySelector(selector);
    const misses = () => Number(/missed: (\d+)/.exec(find('.rows').textContent)[1]);
    const escapes = [];
    for (const speed of [20, 9, 13, 17, 11]) {
      game.setAttribute('speed', speed);
      await game.ready;
      for (let serve = 0; serve < 3; serve++) {
        const before = misses();
        game.step(1 + serve, ['left']);
        game.step(1, ['action']);
        for (let ticks = 0; ticks < 200 && !find('.caption').textContent; ticks += 10) game.step(10);
        if (!find('.caption').textContent.includes('through the wall')) continue;
        const { data } = find('.marks')
          .getContext('2d')
          .getImageData(0, 0, find('.marks').width, find('.marks').height);
        const pixels = new Uint32Array(data.buffer);
        const [red, orange] = [0xff552bff, 0xff0088ff].map(
          (colour) => pixels.filter((pixel) => pixel === colour).length,
        );
        // The paddle's outline alone is under 800 px of orange.
        escapes.push({ counted: misses() > before, marked: red > 200, path: orange > 800 });
      }
    }
    return escapes;
  });
  assert.ok(escapes.length >= 3, `${escapes.length} escapes`);
  assert.deepEqual(
    escapes,
    escapes.map(() => ({ counted: true, marked: true, path: true })),
  );
});

test('under the naive test, faster serves go through blocks; switching back restores the game', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="breakout" seed="1" inspect></taco-game>');
  const [panel, naive] = [
    page.locator('[part=panel]'),
    page.getByRole('button', { name: 'Test only the end position' }),
  ];
  await naive.click();
  await page.evaluate(() => {
    for (let round = 0; round < 100; round++) (game.step(3, ['left']), game.step(15, ['action']));
  });
  assert.match(await panel.textContent(), /Hits missed: [1-9]/);
  await naive.click();
  await page.evaluate(() => (game.step(1), game.step(1, ['action'])));
  assert.match(await panel.textContent(), /flies 5.66 px/);
  assert.match(await page.locator('[part=status]').textContent(), /Lives 3/);
});

test('under the naive test at 20×, any two serves miss something, and no wall is both hit and missed', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="breakout" speed="1" seed="1" inspect></taco-game>');
  const rallies = await page.evaluate(() => {
    const find = (selector) => game.shadowRoot.querySelector(selector);
    const rows = () => find('.rows').textContent;
    const misses = () => Number(/missed: (\d+)/.exec(rows())[1]);
    return Array.from({ length: 50 }, (_, place) => {
      game.speed = 1;
      game.reset();
      if (!/missed/.test(rows())) find('[part=panel] [data-taco-does=switch]').click();
      game.step(place >> 1, [place % 2 ? 'left' : 'right']);
      game.speed = 20;
      let contradictions = 0;
      for (let serve = 0; serve < 2; serve++) {
        const missesAtServe = misses();
        const held = ['action'];
        do {
          const [before, heard] = [misses(), events.length];
          game.step(1, held.splice(0));
          const hitsWall = events.slice(heard).some(({ roles }) => roles?.includes('wall'));
          if (hitsWall && misses() > before && /missed: \d+ It [\w ]+ a wall/.test(rows())) contradictions++;
        } while (!/waits/.test(rows()));
        if (/through the wall/.test(find('.caption').textContent) && misses() === missesAtServe) contradictions++;
        game.step(0);
      }
      return `${misses() > 0 ? 'a miss' : 'no miss'}, ${contradictions} contradictions`;
    });
  });
  assert.deepEqual([...new Set(rallies)], ['a miss, 0 contradictions']);
});
