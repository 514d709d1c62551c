import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, stageOf, stateOf } from './harness.js';
import { button, show, tag, textOf, until, visitor } from './probes.js';

const visit = await visitor();

/** Sets attributes together, and gives the state that follows. `null` removes one. */
const change = (page, attributes) =>
  page.evaluate(async (attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    await game.ready;
    return game.state;
  }, attributes);

test('values ignore case and surrounding space', async (t) => {
  const { page } = await visit(
    t,
    '<taco-game scene=" CiRcLe\n" width=" 320PX " height="\t200" lang=" JA "></taco-game>',
  );
  const { scene, width, height } = await stateOf(page);
  assert.deepEqual([scene, width, height], ['circle', 320, 200]);
  assert.deepEqual(await stageOf(page).boundingBox(), { x: 8, y: 8, width: 320, height: 200 });
  assert.equal(await button(page, 'スタート').count(), 1);
});

test('a change takes effect at once, and restarts the game only if it must', async (t) => {
  const { page } = await visit(t, tag('box'));
  await page.evaluate(() => game.step(5));
  for (const harmless of [
    { speed: 2 },
    { lang: 'ja' },
    { inspect: '' },
    { seed: 7 },
    { count: 3 },
    { scene: 'BOX ' },
    { scene: null },
  ]) {
    assert.equal((await change(page, harmless)).tick, 5, JSON.stringify(harmless));
  }
  assert.equal(await page.evaluate(() => events.length), 1, 'one taco-ready');
  assert.equal(await page.evaluate(() => (game.setAttribute('width', 300), game.state.width)), 300);
  assert.equal((await stateOf(page)).tick, 0);
  assert.equal((await stageOf(page).boundingBox()).width, 300);
  await change(page, { width: null });
  assert.equal((await stageOf(page).boundingBox()).width, 640);
});

test('changes made together are judged together', async (t) => {
  const { page } = await visit(t, '<taco-game scene="swarm" count="6000"></taco-game>');
  assert.equal((await change(page, { scene: 'village', count: 2 })).scene, 'village');
  assert.deepEqual(await page.evaluate(() => events.map(({ name }) => name)), ['taco-ready', 'taco-ready']);
});

test('speed multiplies a speed, in the middle of a game too', async (t) => {
  const { page } = await visit(t, tag('move'));
  await page.evaluate(() => game.step(20, ['right']));
  for (const [speed, distance] of [
    [0.25, 10],
    [20, 800],
    [null, 40],
  ]) {
    const before = (await change(page, { speed })).sprites[0].x;
    await page.evaluate(() => game.step(10, ['right']));
    assert.equal((await playerOf(page)).x - before, distance);
  }
});

test('a seed repeats a game, and without one each game differs', async (t) => {
  const { page } = await visit(t, '');
  await show(
    page,
    ['seed="5"', 'seed="5"', 'seed="6"', '', '']
      .map((seed) => `<taco-game scene="swarm" count="30" ${seed}></taco-game>`)
      .join(''),
  );
  const outcomes = () =>
    page.evaluate(() => games.map((game) => (game.reset(), game.step(30), JSON.stringify(game.state))));
  const both = [...(await outcomes()), ...(await outcomes())];
  assert.deepEqual(
    both.map((outcome) => both.indexOf(outcome)),
    [0, 0, 2, 3, 4, 0, 0, 2, 8, 9],
  );
  assert.equal((await stateOf(page)).sprites.filter(({ role }) => role === 'fish').length, 30);
});

test("inspect opens and closes the inspector, and other changes leave the reader's choice", async (t) => {
  const { page } = await visit(t, tag('box', 'inspect'));
  const isOpen = () => page.locator('[part=panel]').isVisible();
  assert.equal(await isOpen(), true);
  await change(page, { inspect: null });
  assert.equal(await isOpen(), false);
  await button(page, 'Inspector').click();
  await change(page, { speed: 2 });
  assert.equal(await isOpen(), true);
});

test('lang is inherited from the page, and followed as it changes', async (t) => {
  const { page } = await visit(t, `${tag('box')}<p lang="fr">${tag('box')}</p>`, { lang: 'ja-JP' });
  assert.match(await textOf(page, '[part=status]'), /矢印キー/);
  assert.equal(await button(page, 'Restart').count(), 1);
  await page.evaluate(() => void (document.documentElement.lang = 'en'));
  assert.match(await textOf(page, '[part=status]'), /Arrow keys/);
});

test('lang is followed through a shadow root', async (t) => {
  const { page } = await visit(t, `<div><template shadowrootmode="open">${tag('box')}</template></div>`, {
    lang: 'ja',
  });
  await button(page, 'やり直す').waitFor();
  await page.evaluate(() => void (document.documentElement.lang = 'en'));
  await until(page, () =>
    /Arrow keys/.test(document.querySelector('div').shadowRoot.firstChild.shadowRoot.textContent),
  );
});

test('each attribute is a property too, even one that was set before the element was defined', async (t) => {
  const early = `<script>Object.assign(document.querySelector('taco-game'), { scene: 'maze', level: 'P.o/..G', wonText: 'Home!', speed: 2, inspect: true })</script>`;
  const { page } = await visit(t, `<taco-game></taco-game>${early}`);
  const read = () =>
    page.evaluate(() =>
      game.ready.then(() => [
        game.state.scene,
        game.state.width,
        game.getAttribute('won-text'),
        game.speed,
        game.inspect,
      ]),
    );
  assert.deepEqual(await read(), ['maze', 150, 'Home!', 2, true]);
  await page.evaluate(
    () => void Object.assign(game, { scene: 'circle', level: null, wonText: undefined, speed: null, inspect: false }),
  );
  assert.deepEqual(await read(), ['circle', 640, null, null, false]);
});
