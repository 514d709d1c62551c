import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, fingers, frames, onStage, playerOf, stageOf, stateOf } from './harness.js';
import { advance, button, framesWanted, handClock, heading, phaseOf, tag, travel, until, visitor } from './probes.js';

const visit = await visitor();
const LONG = '<div style="height:4000px"></div>';

async function swipeUp(page) {
  const touch = await fingers(page);
  const { x, y } = await onStage(page, 0.5, 0.9);
  await touch.down({ x, y });
  for (let step = 1; step <= 5; step++) await touch.move({ x, y: y - 20 * step });
  await touch.up();
}

test('one click starts a game and gives it the keys', async (t) => {
  const { page } = await visit(t, tag('box'), { init: handClock });
  await stageOf(page).click({ button: 'right' });
  assert.equal(await phaseOf(page), 'waiting');
  await stageOf(page).click();
  assert.equal(await phaseOf(page), 'playing');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await travel(page), [4, 0]);
});

test('the click that starts or resumes a game is not also a tap in it', async (t) => {
  const { page } = await visit(t, '<taco-game scene="village"><pre>P.........</pre></taco-game>', { init: handClock });
  const { x, y } = await onStage(page, 0.95, 0.5);
  const clickAndWatch = async () => (await page.mouse.click(x, y), heading(page));
  assert.deepEqual(await clickAndWatch(), [0, 0]);
  await page.evaluate(() => (game.step(40), game.pause()));
  assert.deepEqual(await clickAndWatch(), [0, 0]);
  assert.deepEqual(await clickAndWatch(), [1, 0]);
});

test('a mouse drags the taco, beyond the stage too, until it is released', async (t) => {
  const { page } = await visit(t, tag('box'), { init: handClock });
  await page.mouse.move(60, 40);
  await page.mouse.down();
  await page.mouse.move(160, 90);
  assert.deepEqual(await travel(page, 1), [100, 50]);
  assert.equal((await stateOf(page)).hit, true);
  await page.mouse.move(900, 800);
  await page.mouse.up();
  await advance(page, 1);
  assert.deepEqual(await playerOf(page), { role: 'player', x: 560, y: 220, w: 80, h: 60 });
  await page.mouse.move(100, 100);
  assert.deepEqual(await travel(page), [0, 0]);
  assert.equal(await page.evaluate(() => String(getSelection())), '');
});

test('a drag is true under a scaled ancestor', async (t) => {
  const { page } = await visit(t, `<div style="scale:0.5;transform-origin:0 0;margin-left:200px">${tag('box')}</div>`, {
    init: handClock,
  });
  const { x, y } = await onStage(page, 0.1, 0.1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 50);
  assert.deepEqual(await travel(page, 1), [200, 100]);
});

test('a swipe over a waiting game scrolls the page', async (t) => {
  const { page } = await visit(t, tag('box') + LONG, PHONE);
  await swipeUp(page);
  await until(page, () => scrollY > 0);
  assert.equal(await phaseOf(page), 'waiting');
});

test('one tap starts a game, and then a swipe plays it', async (t) => {
  const { page } = await visit(t, `<div style="width:320px">${tag('move')}</div>${LONG}`, {
    ...PHONE,
    init: handClock,
  });
  await stageOf(page).tap();
  await until(page, () => game.state.phase === 'playing');
  for (const [name, phase] of [
    ['Pause', 'paused'],
    ['Play', 'playing'],
  ]) {
    await button(page, name).tap();
    await until(page, (phase) => game.state.phase === phase, phase);
  }
  await frames(page, 3);
  await swipeUp(page);
  await frames(page);
  assert.deepEqual(await travel(page, 1), [0, -200]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('five clicks leave the speed as it was', async (t) => {
  const { page } = await visit(t, tag('move'), { init: handClock });
  for (let i = 0; i < 5; i++) await page.mouse.click(300, 100);
  await page.keyboard.down('ArrowRight');
  await advance(page, 20);
  assert.equal(await framesWanted(page), 1);
  assert.deepEqual(await travel(page, 60), [240, 0]);
});

test('the buttons pause, resume and restart, and leave the keys with the game', async (t) => {
  const { page } = await visit(t, tag('move'), { init: handClock });
  await button(page, 'Play').click();
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual(await travel(page), [4, 0]);
  await page.locator('[part=status]').click();
  assert.equal(await phaseOf(page), 'playing');
  await button(page, 'Pause').click();
  assert.equal(await phaseOf(page), 'paused');
  await button(page, 'Restart').click();
  assert.equal((await playerOf(page)).x, 20);
});

test('letting go of the mouse neither resumes a game nor skips its end screen', async (t) => {
  const { page } = await visit(t, tag('breakout', 'speed="4"'), { init: handClock });
  await page.mouse.move(20, 300);
  await page.mouse.down();
  await page.keyboard.press('Escape');
  await page.mouse.up();
  assert.equal(await phaseOf(page), 'paused');

  await page.mouse.down();
  for (let serves = 0; serves < 50 && (await phaseOf(page)) === 'playing'; serves++) {
    await page.keyboard.press('Space');
    await advance(page, 300);
  }
  await advance(page, 60);
  await page.mouse.up();
  assert.equal(await phaseOf(page), 'lost');
  await page.mouse.click(20, 300);
  assert.equal(await phaseOf(page), 'playing');
});

async function snowAt224(t) {
  const body = `<div style="position:absolute;left:224px;width:400px">${tag('snow')}</div>`;
  const { page } = await visit(t, body, { hasTouch: true, init: handClock });
  await stageOf(page).tap();
  await until(page, () => game.state.phase === 'playing');
  await frames(page, 3);
  return { page, touch: await fingers(page), y: (await onStage(page, 0, 0.5)).y };
}

test("a touch is measured from the stage's corner", async (t) => {
  const { page, touch, y } = await snowAt224(t);
  for (const [x, way] of [
    [234, -1],
    [414, -1],
    [434, 1],
  ]) {
    await touch.down({ x, y });
    assert.deepEqual(await heading(page, 5), [way, 0], `at ${x}`);
    await touch.up();
    await advance(page, 1);
  }
});

test('a second finger that taps and lifts leaves the first held', async (t) => {
  const { page, touch, y } = await snowAt224(t);
  await touch.down({ x: 260, y }, 0);
  await advance(page, 2);
  await touch.down({ x: 580, y }, 1);
  await advance(page, 2);
  await touch.up(1);
  await advance(page, 1);
  assert.deepEqual(await heading(page, 5), [-1, 0]);
  await touch.up(0);
  await advance(page, 1);
  assert.deepEqual(await heading(page, 5), [0, 0]);
});
