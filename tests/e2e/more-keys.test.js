// Letters, numerals and a second player, on each device.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, fingers, stageOf } from './harness.js';
import { advance, clippedText, handClock, holdOn, show, textOf, visitor } from './probes.js';

const visit = await visitor();
const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height }, init: handClock });
const START = 9;
const WAYS = ['left', 'right', 'up', 'down'];
const FIRST = [...WAYS, 'action'];
const SECOND = FIRST.map((name) => `${name}2`);
const [NUMERALS, LETTERS] = [[...'0123456789'], [...'abcdefghijklmnopqrstuvwxyz']];

/** A game that signals each press of these buttons. */
const using = (buttons, { attributes = '', label = '' } = {}) =>
  `<taco-game scene="custom" ${attributes}>${buttons
    .map((name) => `<i data-when="press ${name}" data-then="emit key-${name}" ${label && `data-label="${label}"`}></i>`)
    .join('')}</taco-game>`;

async function play(t, body, options = { init: handClock }) {
  const { page } = await visit(t, body, options);
  await page.evaluate(() => {
    [window.pressed, window.left] = [[], []];
    addEventListener('taco-signal', ({ detail }) => window.pressed.push(detail.name.slice(4)));
    addEventListener('keydown', ({ key }) => window.left.push(key));
  });
  await stageOf(page).focus();
  /** The buttons that the game has seen pressed since the last call. */
  const presses = async () => (await advance(page, 3), page.evaluate(() => window.pressed.splice(0)));
  return { page, presses };
}

async function middleOf(page, key) {
  const { x, y, width, height } = await page.locator(`[data-key="${key}"]`).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('step() takes all 46 buttons, and no other name', async (t) => {
  const all = [...FIRST, ...SECOND, ...NUMERALS, ...LETTERS];
  const { page } = await play(t, using(all));
  await page.evaluate((all) => all.forEach((name) => game.step(1, [name, name])), all);
  assert.deepEqual(await page.evaluate(() => window.pressed), all);
  await assert.rejects(
    page.evaluate(() => game.step(1, ['x2'])),
    /There is no button "x2"/,
  );
});

test('a key goes by what is printed on it', async (t) => {
  const { page, presses } = await play(t, using([...WAYS, '1', 'a', 'm', 'x']));
  const session = await page.context().newCDPSession(page);
  for (const [what, event, expected] of [
    ['plain', { code: 'KeyX', key: 'x' }, ['x']],
    ['Caps Lock', { code: 'KeyX', key: 'X' }, ['x']],
    ['Shift', { code: 'Digit1', key: '!', modifiers: 8 }, ['1']],
    ['the number pad', { code: 'Numpad1', key: '1' }, ['1']],
    ["AZERTY's A", { code: 'KeyQ', key: 'a' }, ['a']],
    ["AZERTY's Q", { code: 'KeyA', key: 'q' }, ['left']],
    ["AZERTY's comma", { code: 'KeyM', key: ',' }, []],
    ["AZERTY's 1", { code: 'Digit1', key: '&' }, ['1']],
    ['an input method', { code: 'KeyX', key: 'Process', windowsVirtualKeyCode: 229 }, ['x']],
    ['kana', { code: 'KeyX', key: 'さ' }, ['x']],
    ['A, which no longer steers', { code: 'KeyA', key: 'a' }, ['a']],
    ['D, which still does', { code: 'KeyD', key: 'd' }, ['right']],
    ['an unused letter', { code: 'KeyK', key: 'k' }, []],
    ...[1, 2, 4].map((modifiers) => ['a shortcut', { code: 'KeyX', key: 'x', modifiers }, []]),
  ]) {
    for (const type of ['rawKeyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, ...event });
    assert.deepEqual(await presses(), expected, what);
    assert.equal(await page.evaluate(() => window.left.splice(0).length), 1 - expected.length, `${what}, for the page`);
  }
});

test('each letter has a gamepad button, and of too many, the shoulders pick one', async (t) => {
  const { page, presses } = await play(t, using(['action', ...'1cvxyzq']));
  const push = async (...places) => {
    const seen = [];
    for (const place of places) {
      await holdOn(page, [place]);
      seen.push(...(await presses()));
      await holdOn(page, []);
      await advance(page, 1);
    }
    return seen;
  };
  assert.deepEqual(await push(0, 1, 2, 3, 4, 5, 6, 7), ['action', ...'1cqvxyz']);
  await show(page, using(LETTERS));
  await stageOf(page).focus();
  assert.deepEqual(await push(1, 5, 1, 7, 1, 6, 6, 4, 1), [...'abgv']);
  assert.match(await textOf(page, '[part=caption]'), /V/);
});

test('two players share a keyboard, or have a gamepad each', async (t) => {
  const { page, presses } = await play(t, using([...FIRST, ...SECOND]));
  const keys = ['a', 'd', 'w', 's', 'Space', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'];
  for (const key of keys) await page.keyboard.down(key);
  assert.deepEqual(await presses(), [...FIRST, ...SECOND]);
  for (const key of keys) await page.keyboard.up(key);
  await holdOn(page, [14], [0, 15]);
  assert.deepEqual((await presses()).sort(), ['action2', 'left', 'right2']);
  await holdOn(page, null, [12]);
  assert.deepEqual(await presses(), ['up2'], 'the second stays the second when the first is unplugged');
});

test('a letter among WASD still steers the first of two players, who has no other key', async (t) => {
  const { page, presses } = await play(t, using([...FIRST, ...SECOND, 's']));
  for (let time = 0; time < 2; time++) {
    await page.keyboard.press('s');
    assert.deepEqual(await presses(), ['down', 's']);
  }
});

test('the help names each key as the device has it, in both languages, and fits its card', async (t) => {
  const hero = (more) => `<i data-role="hero" data-x="0" data-y="0" ${more}></i>`;
  const key = (name, label) =>
    `<i data-when="press ${name}" data-then="score + 1" ${label ? `data-label="${label}"` : ''}></i>`;
  const rival = '<i data-role="rival" data-x="99" data-y="0" data-steer="xy" data-player="2"></i>';
  const games = {
    letters: hero('data-steer="x"') + key('z', 'Undo') + key('x'),
    typing: LETTERS.map((letter) => key(letter)).join(''),
    duel: hero('data-steer="xy"') + rival + key('action', 'Dash') + key('action2', 'Dash'),
    quiz: '<button data-then="win">Yes</button>',
    story: '<p data-when="start" data-then="say, win">Once</p>',
    drag: hero('data-draggable') + key('z', 'Undo'),
    both: hero('data-draggable data-steer="x"'),
  };
  const seen = {};
  for (const device of ['keyboard', 'gamepad', 'touch']) {
    const { page } = await visit(t, '', device === 'touch' ? phone(360, 640) : { init: handClock });
    for (const [name, children] of Object.entries(games)) {
      for (const lang of ['en', 'ja']) {
        await show(page, `<taco-game scene="custom" lang="${lang}">${children}</taco-game>`);
        if (device === 'gamepad') {
          await stageOf(page).focus();
          for (const down of [[START], []]) (await holdOn(page, down), await advance(page, 1));
          await page.evaluate(() => game.pause());
        }
        ((seen[name] ??= {})[device] ??= []).push(
          (await textOf(page, '.card > span:nth-of-type(2)')).replaceAll('\u00a0', ' '),
        );
        assert.deepEqual(await page.evaluate(clippedText), [], `${name} ${device} ${lang}`);
      }
      if (name === 'quiz' || name === 'story') assert.equal(await page.locator('[part=pad]').isVisible(), false);
    }
  }
  assert.deepEqual(
    Object.values(seen).map(({ keyboard }) => keyboard[0]),
    [
      'Move: ← →. Undo: Z. Also: X.',
      'Press the letter keys.',
      'Two players. Move: P1 WASD, P2 ← → ↑ ↓. Dash: P1 Space, P2 Enter.',
      'Click a button, or use Tab and Space.',
      'Click, or use the arrows and Space.',
      'Undo: Z. Drag with the mouse, or aim with the arrows and hold Space.',
      'Move: ← →. Drag with the mouse, or with Shift, the arrows and Space.',
    ],
  );
  assert.equal(seen.letters.gamepad[0], 'Move: ← →. Undo: X (Z). Also: B (X).');
  assert.equal(seen.typing.gamepad[0], 'Press the letter keys. LB and RB pick one, and B presses it.');
  assert.equal(seen.duel.keyboard[1], '2 人用。1P WASD、2P ← → ↑ ↓ で移動。1P スペース、2P Enter でDash。');
  assert.equal(seen.duel.touch[0], 'Two players, one at each end. Move: ← → ↑ ↓. Dash: ●.');
  assert.deepEqual(seen.quiz.touch, ['Tap a button.', 'ボタンをタップ。']);
});

/** Runs in the page. What is wrong with the pad's layout. */
function faults() {
  game.step(1);
  game.scrollIntoView({ behavior: 'instant' });
  const stage = game.shadowRoot.querySelector('[part=stage]').getBoundingClientRect();
  const faults = game.offsetHeight > innerHeight + 1 ? [`it is ${game.offsetHeight} px tall`] : [];
  if (Math.max(stage.width, stage.height) < 200) faults.push(`the stage is ${stage.width} px wide`);
  for (const key of game.shadowRoot.querySelectorAll('[part=key]')) {
    const { left, right, top, bottom, width, height } = key.getBoundingClientRect();
    const gap = Math.max(stage.left - right, left - stage.right, stage.top - bottom, top - stage.bottom);
    if (gap < -0.5) faults.push(`${key.dataset.key} covers the stage`);
    if (Math.min(width, height) < 43.5) faults.push(`${key.dataset.key} is too small`);
    if (!key.contains(game.shadowRoot.elementFromPoint(left + width / 2, top + height / 2)))
      faults.push(`${key.dataset.key} is out of reach`);
  }
  return faults;
}

const PADS = [
  [...FIRST, 'x'],
  [...FIRST, 'x', 'z'],
  [...FIRST, ...'cqvxz'],
  [...'1234'],
  NUMERALS,
  [...FIRST, ...NUMERALS],
  ['action', ...LETTERS],
  [...FIRST, ...LETTERS],
  [...NUMERALS, ...LETTERS],
  ['action', 'action2'],
  ['up', 'down', 'up2', 'down2'],
  [...FIRST, ...SECOND],
  [...FIRST, ...SECOND, 'q', 'p'],
];

for (const size of [
  [360, 640],
  [640, 360],
  [800, 360],
]) {
  test(`at ${size.join('×')} each button has a key in reach, and none covers the stage`, async (t) => {
    const { page } = await play(t, using(['x']), phone(...size));
    for (const buttons of PADS) {
      for (const attributes of ['', 'width="800" height="200"', 'width="320" height="320"']) {
        await show(page, using(buttons, { attributes, label: attributes && 'Dash' }));
        const keys = await page.locator('[part=key]').evaluateAll((keys) => keys.map((key) => key.dataset.key));
        assert.deepEqual(new Set(keys), new Set(buttons));
        assert.deepEqual(await page.evaluate(faults), [], `${buttons} ${attributes}`);
      }
    }
  });

  test(`at ${size.join('×')} two players press with four thumbs at once, at opposite ends`, async (t) => {
    const { page, presses } = await play(t, using([...FIRST, ...SECOND]), phone(...size));
    await page.evaluate(() => game.play());
    const [touch, held] = [await fingers(page), ['left', 'action', 'up2', 'action2']];
    for (const [id, key] of held.entries()) await touch.down(await middleOf(page, key), id);
    assert.deepEqual((await presses()).sort(), held.toSorted());
    const [first, second, stage] = [
      await middleOf(page, 'up'),
      await middleOf(page, 'up2'),
      await stageOf(page).boundingBox(),
    ];
    assert.ok(size[0] < size[1] ? second.y < stage.y && stage.y < first.y : first.x < stage.x && stage.x < second.x);
    await touch.move(await middleOf(page, 'down2'), 0);
    assert.deepEqual(await presses(), [], "a thumb that strays presses nothing of the other's");
  });
}

test('a thumb key shows its label, and a thumb that slips among many types one letter', async (t) => {
  const { page, presses } = await play(t, using(LETTERS, { label: 'Type' }), phone(360, 640));
  await page.evaluate(() => game.play());
  assert.equal(await textOf(page, '[data-key=q]'), 'Type');
  const touch = await fingers(page);
  await touch.down(await middleOf(page, 'q'));
  await touch.move(await middleOf(page, 'r'));
  await touch.up();
  assert.deepEqual(await presses(), ['q']);
});
