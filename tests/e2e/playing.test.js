// What a reader meets in the first minute, with real fingers and a real mouse.
/* global clock */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, fingers, frames, onStage, playerOf, stageOf, stateOf } from './harness.js';
import { advance, button, handClock, phaseOf, show, tag, textOf, until, visitor } from './probes.js';

const visit = await visitor();

const centreOf = async (locator) =>
  locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
const promptOf = (page) => page.locator('.card > button');
const paddleOf = async (page) => Math.round((await playerOf(page)).x + 80);
const isServed = async (page) => (await stateOf(page)).sprites[1].y < 660;
const maze = (level, attributes = '') => `<taco-game scene="maze" ${attributes}><pre>${level}</pre></taco-game>`;

test('the paddle follows a mouse off the stage, and stays put when the mouse resumes', async (t) => {
  const { page } = await visit(t, `<div style="width:640px">${tag('breakout')}</div>`, { init: handClock });
  const moveTo = async (x, y) => {
    const point = await onStage(page, x / 1280, y);
    await page.mouse.move(point.x, point.y);
    await advance(page, 12);
  };
  await promptOf(page).click();
  await moveTo(400, 1.6);
  assert.equal(await paddleOf(page), 400);
  await page.keyboard.press('Space');
  for (const resume of [promptOf(page), stageOf(page), button(page, 'Play')]) {
    await moveTo(1040, 0.9);
    await page.keyboard.press('Escape');
    const { x, y } = await centreOf(resume);
    await page.mouse.click(x, y);
    await advance(page, 2);
    await page.mouse.move(x, y + 1);
    await advance(page, 2);
    assert.deepEqual([await phaseOf(page), await paddleOf(page)], ['playing', 1040]);
    for (const x of [200, 1100, 200, 1100, 200]) await moveTo(x, 0.9);
    assert.equal(await paddleOf(page), 208, 'the mouse has it again');
    await page.evaluate(() => (game.reset(), game.step(1, ['action']), game.play()));
  }
});

test('on a phone', async (t) => {
  const { page, problems } = await visit(t, '', { ...PHONE, init: handClock });
  const touch = await fingers(page);
  const start = async (html) => {
    await show(page, html);
    await promptOf(page).tap();
    await until(page, () => game.state.phase === 'playing');
    // The browser learns in a frame or two that a drag is no longer for scrolling.
    await frames(page, 3);
  };

  await t.test('a thumb on the bar moves the paddle and serves, and a second finger pauses', async () => {
    await start(tag('breakout'));
    const [status, { x }] = [await centreOf(page.locator('[part=status]')), await onStage(page, 0.75, 0)];
    await touch.down(status);
    await touch.move({ x, y: status.y });
    await until(page, () => (clock.advance(), Math.abs(game.state.sprites[0].x + 80 - 960) < 4));
    await touch.up();
    await advance(page, 10);
    assert.ok(await isServed(page));
    await touch.down(status, 0);
    await touch.down(await centreOf(button(page, 'Pause')), 1);
    await touch.up(1);
    await until(page, () => game.state.phase === 'paused');
    await touch.up(0);
    assert.equal(await phaseOf(page), 'paused');
  });

  await t.test('lifting the thumb that has just missed the ball does not serve the next', async () => {
    await start(tag('breakout', 'speed="4"'));
    await touch.down(await onStage(page, 0.05, 0.5));
    await page.evaluate(() => (game.step(30), game.step(1, ['action']), game.play()));
    await until(page, () => (clock.advance(60), game.shadowRoot.textContent.includes('Missed!')));
    await touch.up();
    await advance(page, 10);
    assert.equal(await isServed(page), false);
  });

  await t.test('the end card outlasts taps that were meant to steer, and its prompt plays again', async () => {
    await start(tag('snow', 'count="1" speed="20"'));
    const { x, y } = await onStage(page, 0.3, 0.5);
    const tapStage = () => page.touchscreen.tap(x, y);
    await advance(page, 20);
    for (let taps = 0; taps < 5; taps++) {
      await tapStage();
      await advance(page, 1, 700);
    }
    assert.equal(await phaseOf(page), 'won');
    await promptOf(page).tap();
    await until(page, () => game.state.phase === 'playing');
    await advance(page, 20);
    await advance(page, 1, 2000);
    await tapStage();
    await until(page, () => game.state.phase === 'playing');
  });

  await t.test('no button moves when the magnifier opens', async () => {
    await show(page, tag('box'));
    const places = () =>
      page.locator('.tools button').evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    const before = await places();
    await button(page, 'Inspector').tap();
    await page.locator('[part=panel]').waitFor();
    assert.deepEqual(await places(), before);
  });

  await t.test('held sideways, it shows the whole of each game', async () => {
    await page.setViewportSize({ width: 740, height: 360 });
    await show(page, ['box', 'snow', 'breakout', 'maze', 'village', 'swarm'].map((scene) => tag(scene)).join(''));
    const heights = await page.evaluate(() => games.map((game) => game.offsetHeight));
    assert.deepEqual(heights, [324, 360, 360, 360, 360, 360]);
  });
  assert.deepEqual(problems, []);
});

test('a reader plays the practice room once, and a script always starts in it', async (t) => {
  const { page } = await visit(t, tag('maze'), { init: handClock });
  const level = async () => /Level (\d)/.exec(await textOf(page, '[part=status]'))[1];
  await button(page, 'Restart').click();
  assert.equal(await level(), '1');
  await page.evaluate(() => {
    game.step(8, ['left']);
    game.step(10, ['up']);
    for (let turn = 0; turn < 200 && game.state.phase !== 'lost'; turn++)
      game.step(100, [['right', 'down', 'left', 'up'][turn % 4]]);
  });
  assert.equal(await phaseOf(page), 'lost');
  await promptOf(page).click();
  assert.deepEqual([await phaseOf(page), await level(), (await stateOf(page)).score], ['playing', '2', 0]);
  await button(page, 'Restart').click();
  assert.equal(await level(), '2');
  await page.evaluate(() => game.reset());
  assert.deepEqual(await playerOf(page), { role: 'player', x: 750, y: 550, w: 50, h: 50 });
});

test('the maze explains its ink, keeps its captions off the taco, and points off screen', async (t) => {
  const { page } = await visit(t, '');
  const after = async (ticks, ...held) => (
    await page.evaluate(([ticks, held]) => game.step(ticks, held), [ticks, held]),
    textOf(page, '[part=caption]')
  );
  await show(page, maze('Pooooooo.E.G'));
  assert.equal(await after(1, 'action'), 'Too far. Let it into the ring.');
  assert.equal(await after(14, 'right'), 'More ink!');
  await show(page, maze('P...E.ooG\n#########\n........E'));
  assert.equal(await after(12, 'right'), 'Space squirts ink. Now!');
  assert.equal(await after(1, 'action'), '');
  await after(0);
  assert.equal(await after(1, 'action'), 'No ink. Pearls to a refill: 2');

  const row = '.'.repeat(15);
  for (const rows of [
    [`PGo${row.slice(3)}`, ...Array(5).fill(row)],
    [...Array(5).fill(row), `PGo${row.slice(3)}`],
  ]) {
    await show(page, maze(rows.join('\n'), 'style="width:280px"'));
    assert.match(await after(3, 'right'), /^Shut!/);
    const [caption, taco] = [
      await page.locator('[part=caption]').boundingBox(),
      await page.locator('[part~=player]').boundingBox(),
    ];
    assert.ok(caption.y > taco.y + taco.height || caption.y + caption.height < taco.y);
  }

  await show(page, maze(`G${row}P${row}o`));
  const arrow = async () =>
    (await page.locator('[data-look=arrow]').count()) &&
    Math.sign((await centreOf(page.locator('[data-look=arrow]'))).x - (await centreOf(stageOf(page))).x);
  assert.equal(await arrow(), 1);
  await after(60, 'right');
  assert.equal(await arrow(), 0);
  await after(20, 'right');
  assert.equal(await arrow(), -1);
});

test('brute force stays on through a restart', async (t) => {
  const { page } = await visit(t, tag('swarm'));
  await button(page, 'Brute force').click();
  await button(page, 'Restart').click();
  assert.equal(await button(page, 'Brute force').getAttribute('aria-pressed'), 'true');
});
