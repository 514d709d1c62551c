// `data-draggable` on each device, and a recording of all that a reader can do.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, fingers, frames, onStage, stageOf, stateOf } from './harness.js';
import { advance, button, handClock, holdOn, show, until, visitor } from './probes.js';

const visit = await visitor();
const [A, RIGHT, RT] = [0, 15, 7];

/** The gem is in the middle, where a sight begins, and the chest is the stage's right end. */
const table = (more = '', attributes = '') => `<taco-game scene="custom" width="480" height="360" ${attributes}>
  <i data-role="chest" data-x="380" data-y="0" data-w="100" data-h="360"></i>
  <i data-role="gem" data-x="216" data-y="156" data-w="48" data-h="48" data-draggable>💎</i>
  <i data-counter="drops"></i><i data-counter="others"></i>
  <i data-when="gem dropped" data-if="gem on chest" data-then="drops + 1"></i>${more}</taco-game>`;
const rule = (when, then) => `<i data-when="${when}" data-then="${then}"></i>`;
const HERO = '<i data-role="hero" data-x="0" data-y="0" data-steer="xy"></i>';

/** Each of these is a step of a drag: taking hold, moving right, and letting go. */
const mouse = (page) => [
  async () => (await page.mouse.move(...Object.values(await onStage(page, 0.5, 0.5))), page.mouse.down()),
  async () => page.mouse.move(...Object.values(await onStage(page, 0.9, 0.5))),
  () => page.mouse.up(),
];
async function finger(page) {
  const touch = await fingers(page);
  return [
    async () => touch.down(await onStage(page, 0.5, 0.5)),
    async () => touch.move(await onStage(page, 0.9, 0.5)),
    () => touch.up(),
  ];
}
const keys =
  (...first) =>
  ({ keyboard }) => [
    async () => {
      for (const key of first) await keyboard.down(key);
    },
    () => keyboard.down('ArrowRight'),
    async () => {
      for (const key of [...first, 'ArrowRight']) await keyboard.up(key);
    },
  ];
const gamepad = (grab, way) => (page) => [[grab], [grab, way], []].map((down) => () => holdOn(page, down));

const ON_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const WITH_LETTER = rule('press z', 'others + 1');
const WITH_STEERING = HERO + rule('press action', 'others + 1');

for (const [name, more, hands, device] of [
  ['a mouse', WITH_STEERING, mouse],
  ['a finger', WITH_STEERING, finger, ON_PHONE],
  ['Space and the arrows', WITH_LETTER, keys('Space')],
  ['A and the cross', WITH_LETTER, gamepad(A, RIGHT)],
  ['Shift, where the arrows steer', WITH_STEERING, keys('Shift', 'Space')],
  ['RT and the right stick, where the left steers', WITH_STEERING, gamepad(RT, [0, 0, 1, 0])],
]) {
  test(`a body is dragged by ${name}, and nothing else happens`, async (t) => {
    const { page, problems } = await visit(t, table(more), { ...device, init: handClock });
    await stageOf(page).focus();
    await page.evaluate(() => game.play());
    for (const step of await hands(page)) {
      await step();
      await frames(page);
      await advance(page, 28);
    }
    const { counters, sprites } = await stateOf(page);
    assert.deepEqual(counters, { score: 0, drops: 1, others: 0 });
    assert.equal(sprites.find(({ role }) => role === 'gem').y, 156);
    assert.equal(sprites.find(({ role }) => role === 'hero')?.x ?? 0, 0);
    assert.deepEqual(problems, []);
  });
}

test('drags, letters, a second player, clicks, choices and undo replay exactly, forward and backward', async (t) => {
  const more = `<i data-role="hero" data-x="0" data-y="0" data-steer="xy" data-step="32"></i>
    <i data-role="rival" data-x="0" data-y="320" data-steer="xy" data-step="32" data-player="2"></i>
    <i data-counter="coins" data-keep></i>${rule('press z', 'undo')}
    <button data-then="coins + 1..1000">Dig</button>
    <div data-when="press 7" data-then="say"><p>Well?</p><p><button data-then="others + 1">One</button><button data-then="others + 10">Ten</button></p></div>`;
  const { page, problems } = await visit(t, table(more), { init: handClock });
  const press = (key) => () => page.keyboard.press(key);
  const click = (name) => () => button(page, name).click();
  const turn = async () => (await page.locator('.talk:not(.settling)').waitFor(), page.keyboard.press('Space'));
  await page.evaluate(() => (game.run('coins = 50'), game.reset()));
  await stageOf(page).focus();

  const states = [];
  const round = [press('d'), press('ArrowRight'), click('Dig'), press('s'), press('z'), press('7'), turn, click('Ten')];
  for (const step of [...round, ...mouse(page), press('z'), ...mouse(page), ...round]) {
    await step();
    await frames(page);
    await advance(page, 20);
    // What is done after a tick counts as part of it, so the tick to look at is an earlier one.
    states.push(await stateOf(page));
    await advance(page, 3);
  }
  const { counters, sprites } = states.at(-1);
  const corners = ['hero', 'rival'].map((name) => sprites.find(({ role }) => role === name)).map(({ x, y }) => [x, y]);
  assert.deepEqual([counters.drops, counters.others, counters.coins > 51], [1, 20, true]);
  assert.deepEqual(corners.flat(), [64, 0, 64, 320]);

  const recording = await page.evaluate(() => game.recording);
  await show(page, table(more, `id="other" replay="${recording}"`));
  const slider = page.getByRole('slider');
  for (const { tick, counters, sprites } of [...states, ...states.toReversed()]) {
    await slider.fill(String(tick));
    await until(page, (tick) => (window.clock.advance(), game.state.tick === tick), tick);
    const state = await stateOf(page);
    assert.deepEqual([state.counters, state.sprites], [counters, sprites], `at tick ${tick}`);
  }
  assert.deepEqual(problems, []);
});
