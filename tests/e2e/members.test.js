// The element's members and events.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, stateOf } from './harness.js';
import { advance, framesWanted, handClock, heading, lose, phaseOf, sceneNames, show, tag, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const ROLES = ['player', 'enemy', 'wall', 'goal', 'pearl', 'flake', 'ball', 'brick', 'npc', 'fish'];

test('state is a plain snapshot, built when read', async (t) => {
  const { page } = await visit(t, '<taco-game></taco-game>');
  await page.evaluate(() => void (game.state.sprites[0].x = 99));
  assert.deepEqual(await stateOf(page), {
    ...{ scene: 'box', tick: 0, phase: 'waiting', score: 0, hit: false, width: 640, height: 280 },
    sprites: [
      { role: 'player', x: 20, y: 0, w: 80, h: 60 },
      { role: 'enemy', x: 120, y: 50, w: 80, h: 60 },
    ],
  });
});

test('every scene has the promised state, and draws its sprites where the state says', async (t) => {
  const { page, problems } = await visit(t, '');
  for (const scene of scenes) {
    await show(page, tag(scene));
    await page.evaluate(() => game.step(25, ['left']));
    const { map, counters, sprites, ...rest } = await stateOf(page);
    assert.deepEqual(Object.keys(rest), ['scene', 'tick', 'phase', 'score', 'hit', 'width', 'height']);
    assert.deepEqual([rest.scene, rest.tick, rest.phase], [scene, 25, 'playing']);
    assert.deepEqual(
      map && Object.keys(map),
      scene === 'village' ? ['columns', 'rows', 'blocked', 'layers'] : undefined,
    );
    assert.deepEqual(counters, scene === 'custom' ? { score: 0 } : undefined);
    assert.deepEqual(
      sprites.filter(({ role }) => !ROLES.includes(role)),
      [],
    );
    const drawn = await page
      .locator('[part~=sprite]')
      .evaluateAll((all) =>
        all.map(({ part, style }) => [
          part[1],
          ...['--x-pos', '--y-pos'].map((name) => parseFloat(style.getPropertyValue(name))),
        ]),
      );
    assert.ok(
      drawn.some(([role]) => role === 'player'),
      scene,
    );
    const isBody = ([role, x, y]) =>
      sprites.some((it) => it.role === role && Math.abs(it.x - x) + Math.abs(it.y - y) < 0.02);
    assert.deepEqual(
      drawn.filter((sprite) => !isBody(sprite)),
      [],
      scene,
    );
  }
  assert.deepEqual(problems, []);
});

test('play, pause and reset', async (t) => {
  const { page } = await visit(t, tag('breakout'), { init: handClock });
  const start = await stateOf(page);
  await page.evaluate(() => (game.step(1, ['action']), game.play(), game.play()));
  await advance(page, 10);
  await page.evaluate(() => game.pause());
  await advance(page, 10);
  const { phase, tick } = await stateOf(page);
  assert.deepEqual([phase, tick], ['paused', 11]);
  await page.evaluate(() => game.reset());
  assert.deepEqual(await stateOf(page), start);
});

test('step takes over the clock until play, which lets go of its buttons', async (t) => {
  const { page } = await visit(t, tag('move'), { init: handClock });
  await page.evaluate(() => game.step());
  assert.equal((await stateOf(page)).tick, 1);
  await page.evaluate(() => (game.play(), game.step(23, ['right', 'down'])));
  assert.deepEqual(await playerOf(page), { role: 'player', x: 64, y: 44, w: 80, h: 60 });
  assert.equal(await framesWanted(page), 0);
  await page.evaluate(() => game.play());
  assert.deepEqual(await heading(page), [0, 0]);
});

test('step refuses what it cannot do, and the game goes on', async (t) => {
  const { page } = await visit(t, tag('box'));
  for (const ticks of [-1, 1.5, NaN, Infinity]) {
    await assert.rejects(
      page.evaluate((ticks) => game.step(ticks), ticks),
      /whole number of ticks/,
    );
  }
  await assert.rejects(
    page.evaluate(() => game.step(1, ['jump'])),
    /"jump".*left, right, up, down, action/,
  );
  assert.equal(await phaseOf(page), 'waiting');
});

test('commands given before the load run after it, in order', async (t) => {
  const { page } = await visit(t, '');
  const seen = await page.evaluate(async () => {
    const made = document.body.appendChild(document.createElement('taco-game'));
    const before = made.state.phase;
    made.step(1, ['right']);
    made.pause();
    await made.ready;
    return [before, made.state.phase, made.state.sprites[0].x];
  });
  assert.deepEqual(seen, ['waiting', 'paused', 24]);
});

test('ready is for the current scene, and rejects with the error that is shown', async (t) => {
  const { page, problems } = await visit(t, tag('box'));
  const after = (...names) =>
    page.evaluate((names) => {
      const promises = names.map((name) => (game.setAttribute('scene', name), game.ready));
      return Promise.all(promises).then(
        () => game.state.scene,
        (error) => error.message,
      );
    }, names);
  assert.equal(await after('village'), 'village');
  assert.equal(await after('swarm', 'breakout'), 'breakout');
  assert.equal(await after('chess'), await page.getByRole('alert').textContent());
  assert.equal(await after('circle'), 'circle');
  assert.equal(await page.getByRole('alert').count(), 0);
  assert.deepEqual(problems, []);
});

test('events bubble out of a shadow root, and a hit is fired once as it begins', async (t) => {
  const { page } = await visit(t, '<div></div>');
  const fired = await page.evaluate(async () => {
    const root = document.querySelector('div').attachShadow({ mode: 'closed' });
    root.innerHTML = '<taco-game></taco-game>';
    await root.firstChild.ready;
    root.firstChild.step(100, ['right']);
    root.firstChild.step(100, ['left']);
    return events;
  });
  const hit = { name: 'taco-hit', roles: ['player', 'enemy'] };
  assert.deepEqual(fired, [{ name: 'taco-ready' }, hit, hit]);
});

test('taco-end is fired once, with the outcome and the score', async (t) => {
  const { page } = await visit(t, tag('breakout'));
  await lose(page);
  await page.evaluate(() => game.step(100));
  const { score } = await stateOf(page);
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === 'taco-end')), [
    { name: 'taco-end', outcome: 'lost', score },
  ]);
});

test('a listener may read, reset, change or remove the game', async (t) => {
  const { page, problems } = await visit(t, '', { init: handClock });
  const reactions = {
    'game.pause()': ['box', 'paused'],
    'game.reset()': ['box', 'waiting'],
    "game.setAttribute('scene', 'circle')": ['circle', 'waiting'],
    'game.remove()': ['box', 'paused'],
  };
  for (const [reaction, expected] of Object.entries(reactions)) {
    await show(page, tag('box'));
    await page.evaluate(`game.addEventListener('taco-hit', ({ target }) => {
      const { hit } = target.state;
      ${reaction};
      window.seen = [hit, target.state.scene, target.state.phase];
    })`);
    await page.mouse.click(300, 200);
    await page.keyboard.down('ArrowRight');
    await advance(page, 30);
    await page.keyboard.up('ArrowRight');
    assert.deepEqual(await page.evaluate(() => window.seen), [true, ...expected], reaction);
  }
  assert.deepEqual(problems, []);
});
