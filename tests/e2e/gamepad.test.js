import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, frames, stageOf } from './harness.js';
import {
  advance,
  connectGamepad,
  framesWanted,
  handClock,
  heading,
  holdOn,
  phaseOf,
  tag,
  travel,
  until,
  visitor,
} from './probes.js';

const visit = await visitor();
const [A, START, UP, DOWN, LEFT, RIGHT] = [0, 9, 12, 13, 14, 15];

/** Chromium can't emulate a gamepad, so `hold` stands in for `navigator.getGamepads`. */
async function plugged(t, body, { mapping = 'standard', rest = [0, 0] } = {}) {
  const { page } = await visit(t, `${body}<input aria-label="Name">`, { init: handClock });
  const hold = (pressed = [], axes = rest) =>
    page.evaluate(
      ([pressed, axes, mapping]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
        navigator.getGamepads = () => [null, { buttons, axes, mapping, connected: true }];
      },
      [pressed, axes, mapping],
    );
  await stageOf(page).focus();
  await frames(page);
  assert.equal(await framesWanted(page), 0, 'nothing to poll yet');
  await hold();
  await connectGamepad(page);
  return { page, hold };
}

test('the cross and the stick start and steer a game', async (t) => {
  const { page, hold } = await plugged(t, tag('move'));
  for (const [pad, way] of [
    [RIGHT, [1, 0]],
    [LEFT, [-1, 0]],
    [UP, [0, -1]],
    [DOWN, [0, 1]],
  ]) {
    await hold([pad]);
    assert.deepEqual(
      await travel(page, 1),
      way.map((n) => n * 4),
    );
    await hold([], [0.2, -0.2]);
    assert.deepEqual(await heading(page), [0, 0], 'a stick at rest');
    await hold([], way);
    assert.deepEqual(await heading(page), way);
  }
});

test('A starts a game, and Start pauses and resumes once for each press', async (t) => {
  const { page, hold } = await plugged(t, tag('breakout'));
  for (const [pad, phase] of [
    [A, 'playing'],
    [START, 'paused'],
    [START, 'playing'],
  ]) {
    await hold([pad]);
    await advance(page, 4);
    assert.equal(await phaseOf(page), phase);
    await hold();
    await advance(page, 1);
  }
});

test('its script is fetched at the first press, which counts however late the script is', async (t) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  const { page, requests } = await visit(t, tag('move'), { files: { [`${GAMES}taco-gamepad.js`]: () => held } });
  await stageOf(page).focus();
  await frames(page);
  assert.ok(!requests.some((path) => path.includes('gamepad')));
  const [asked, pressed] = [page.waitForRequest(/taco-gamepad/), holdOn(page, [A])];
  await asked;
  await page.evaluate(() => void (navigator.getGamepads = () => [{ buttons: [], axes: [], mapping: 'standard' }]));
  await frames(page);
  letThrough();
  await pressed;
  await until(page, () => game.state.phase === 'playing');
});

test('only the focused game polls', async (t) => {
  const { page, hold } = await plugged(t, tag('move') + tag('move'));
  await hold([RIGHT]);
  assert.deepEqual(await heading(page), [1, 0]);
  assert.equal(await phaseOf(page, 1), 'waiting');
  await page.focus('input');
  assert.equal(await framesWanted(page), 0);
});

test('unplugging releases the buttons and ends the polling', async (t) => {
  const { page, hold } = await plugged(t, tag('move'));
  await hold([RIGHT]);
  await advance(page, 20);
  await page.evaluate(() => void (navigator.getGamepads = () => [null, null]));
  assert.deepEqual(await heading(page), [0, 0]);
  assert.equal(await framesWanted(page), 0);
});

test('a page that forbids gamepads, or has no such API, still plays', async (t) => {
  for (const options of [
    { headers: { 'permissions-policy': 'gamepad=()' } },
    { init: `delete Navigator.prototype.getGamepads` },
  ]) {
    const { page } = await visit(t, tag('move'), options);
    await stageOf(page).click();
    await page.keyboard.press('ArrowRight');
    await page.waitForFunction(() => game.state.sprites[0].x > 20);
  }
});

test("an unknown device's axis counts only once it has been seen near the middle", async (t) => {
  const { page, hold } = await plugged(t, tag('move'), { mapping: '', rest: [-1, -1] });
  assert.deepEqual([await heading(page), await phaseOf(page)], [[0, 0], 'waiting']);
  await hold([], [0, -1]);
  await advance(page, 1);
  await hold([], [1, 1]);
  assert.deepEqual(await heading(page), [1, 0]);
});
