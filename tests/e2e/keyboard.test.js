import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { ROOT, frames, playerOf, stageOf, stateOf, tap } from './harness.js';
import {
  advance,
  button,
  framesWanted,
  handClock,
  heading,
  phaseOf,
  tag,
  textOf,
  travel,
  until,
  visitor,
} from './probes.js';

const visit = await visitor();
const POST = `${tag('move')}<textarea aria-label="Comment"></textarea><div style="height:4000px"></div>`;

/** A page whose first game has the focus. `taken` lists the keys whose default was prevented. */
async function focused(t, body = POST) {
  const { page } = await visit(t, body, { init: handClock });
  await page.evaluate(() => {
    window.pressed = [];
    // On the way down, since the game's own keys go no further.
    addEventListener('keydown', (event) => window.pressed.push(event), true);
  });
  await stageOf(page).focus();
  const session = await page.context().newCDPSession(page);
  const raw = (type, event) => session.send('Input.dispatchKeyEvent', { type, ...event });
  return {
    page,
    keys: page.keyboard,
    raw,
    taken: () =>
      page.evaluate(() =>
        window.pressed
          .splice(0)
          .filter((event) => event.defaultPrevented)
          .map(({ code }) => code),
      ),
  };
}

for (const name of ['move-edges', 'box-touch', 'circle-touch']) {
  test(`the recording ${name} replays with real keys, each shown in the next frame`, async (t) => {
    const trace = JSON.parse(await readFile(`${ROOT}tests/traces/${name}.json`));
    const enemy = trace.enemy ? `<i data-role="enemy" data-x="${trace.enemy[0]}" data-y="${trace.enemy[1]}"></i>` : '';
    const { page } = await focused(t, `<taco-game scene="${trace.scene}">${enemy}</taco-game>`);
    await page.evaluate(() => {
      window.seen = [];
      game.shadowRoot.querySelector('[part=frame]').addEventListener('keyup', () => {
        window.clock.advance(1);
        const { style } = game.shadowRoot.querySelector('[part~=player]');
        const [x, y, colour] = ['--x-pos', '--y-pos', '--collision-state'].map((name) => style.getPropertyValue(name));
        const status = /x=\S+/.exec(game.shadowRoot.querySelector('[part=status]').textContent)[0];
        window.seen.push([x, y, colour, status, game.state.hit]);
      });
    });
    const arrows = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown' };
    await Promise.all([...trace.keys].map((key) => tap(page, arrows[key])));
    const expected = trace.steps.map(([x, y, hit]) => [
      `${x}px`,
      `${y}px`,
      hit ? 'red' : 'aqua',
      `x=${x}px,y=${y}px`,
      hit,
    ]);
    assert.deepEqual(await page.evaluate(() => window.seen), expected);
  });
}

test('a game key starts the game and counts, in the next real frame', async (t) => {
  const { page } = await visit(t, POST);
  await page.keyboard.press('Tab');
  assert.equal(await phaseOf(page), 'waiting');
  await page.evaluate(() => {
    const left = () => game.shadowRoot.querySelector('[part~=player]').getBoundingClientRect().left;
    const before = left();
    const frame = game.shadowRoot.querySelector('[part=frame]');
    window.moved = new Promise((resolve) =>
      frame.addEventListener('keydown', () => requestAnimationFrame(() => resolve(left() - before))),
    );
  });
  await tap(page, 'ArrowRight');
  assert.equal(await page.evaluate(() => window.moved), 4);
  assert.equal(await phaseOf(page), 'playing');
});

test('every press within one frame moves 4 px, and key repeat adds nothing', async (t) => {
  const { page, keys } = await focused(t);
  for (let i = 0; i < 5; i++) await tap(page, 'ArrowRight');
  assert.deepEqual(await travel(page, 1), [20, 0]);
  for (let i = 0; i < 5; i++) await keys.down('ArrowDown');
  assert.deepEqual(await travel(page, 12), [0, 4], 'no glide for 200 ms');
  await advance(page, 2);
  assert.deepEqual(await travel(page, 10), [0, 40]);
});

test('WASD goes by physical position', async (t) => {
  const { page, raw } = await focused(t);
  const azerty = [
    ['KeyW', 'z', [0, -4]],
    ['KeyA', 'q', [-4, 0]],
    ['KeyS', 's', [0, 4]],
    ['KeyD', 'd', [4, 0]],
    ['KeyZ', 'w', [0, 0]],
  ];
  for (const [code, key, way] of azerty) {
    await raw('keyDown', { code, key });
    await raw('keyUp', { code, key });
    assert.deepEqual(await travel(page, 1), way, code);
  }
});

test('no key sticks', async (t) => {
  const { page, keys, raw } = await focused(t);
  await keys.down('ArrowRight');
  assert.deepEqual(await heading(page), [1, 0]);
  await page.click('textarea');
  assert.equal(await phaseOf(page), 'paused');
  await keys.up('ArrowRight');
  await stageOf(page).click();
  assert.equal(await phaseOf(page), 'playing');
  assert.deepEqual(await heading(page), [0, 0], 'released elsewhere');

  await raw('keyDown', { code: 'KeyD', key: 'd' });
  assert.deepEqual(await heading(page), [1, 0]);
  await raw('keyUp', { code: 'KeyD', key: 'D', modifiers: 8 });
  assert.deepEqual(await heading(page), [0, 0], 'down as d, up as D');

  await raw('keyDown', { code: 'Numpad4', key: 'ArrowLeft' });
  assert.deepEqual(await heading(page), [-1, 0]);
  await raw('keyUp', { code: 'Numpad4', key: '4' });
  assert.deepEqual(await heading(page), [0, 0], 'down as an arrow of the number pad, up as 4');

  await keys.down('ArrowLeft');
  assert.deepEqual(await heading(page), [-1, 0]);
  await keys.press('Meta');
  assert.deepEqual(await heading(page), [0, 0], 'macOS sends no key-up under Cmd');
});

test('one key does not cancel another', async (t) => {
  const { page, keys } = await focused(t);
  await keys.down('ArrowLeft');
  await keys.down('ArrowUp');
  assert.deepEqual(await heading(page), [-1, -1]);
  await keys.up('ArrowLeft');
  assert.deepEqual(await heading(page), [0, -1]);
  await keys.up('ArrowUp');

  await keys.down('ArrowRight');
  await advance(page, 20);
  await keys.press('Shift');
  assert.deepEqual(await heading(page), [1, 0]);
  await keys.down('ArrowLeft');
  assert.deepEqual(await heading(page), [-1, 0], 'the newer of two opposite keys');
  await keys.up('ArrowLeft');
  assert.deepEqual(await heading(page), [1, 0]);
});

test("typing in the page's comment box is as if there were no game", async (t) => {
  const { page, keys, taken } = await focused(t);
  await stageOf(page).click();
  await page.click('textarea');
  await keys.type('wow sad');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Space', 'Enter', 'Escape']) await keys.press(key);
  assert.equal(await page.inputValue('textarea'), 'wow sa \nd');
  assert.deepEqual(await taken(), []);
  assert.deepEqual(await travel(page), [0, 0]);
});

test('a focused game takes its own keys and no others', async (t) => {
  const { page, keys, raw, taken } = await focused(t);
  await page.evaluate(() => {
    window.heard = new Set();
    for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ code }) => window.heard.add(code));
  });
  const others = [
    'F2',
    'F5',
    'F12',
    'q',
    '1',
    'Backspace',
    'Escape',
    'Control+r',
    'Control+s',
    'Meta+d',
    'Alt+ArrowRight',
    'Control+Enter',
  ];
  for (const key of others) await keys.press(key);
  await raw('rawKeyDown', { code: 'KeyD', key: 'Process', windowsVirtualKeyCode: 229 });
  assert.deepEqual(await taken(), []);
  assert.equal(await phaseOf(page), 'waiting');

  const own = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'Enter'];
  await page.evaluate(() => window.heard.clear());
  for (const key of [...own, 'q']) await keys.press(key);
  assert.deepEqual(await page.evaluate(() => [...window.heard]), ['KeyQ'], 'its own go no further');
  for (const key of others.filter((key) => key !== 'Escape')) await keys.press(key);
  for (let i = 0; i < 6; i++) await keys.press('Tab');
  assert.deepEqual(await taken(), own);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'textarea');
});

test('Escape pauses, and a game key resumes', async (t) => {
  const { page, keys } = await focused(t);
  await keys.down('ArrowRight');
  await advance(page, 20);
  await keys.press('Escape');
  assert.equal(await phaseOf(page), 'paused');
  assert.equal(await framesWanted(page), 0);
  assert.match(await textOf(page, '[part=card]'), /Resume/);
  await tap(page, 'ArrowDown');
  assert.deepEqual(await travel(page), [0, 4]);
});

test('Down scrolls the page, but not from a focused game', async (t) => {
  const { page, keys } = await focused(t);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Space']) await keys.down(key);
  await frames(page, 6);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.mouse.click(900, 800);
  await keys.down('ArrowDown');
  await until(page, () => scrollY > 0);
});

test('a game that was scrolled out of sight leaves the keys to the page', async (t) => {
  const { page, keys, taken } = await focused(t);
  await stageOf(page).click();
  await frames(page);
  await page.evaluate(() => scrollTo(0, 1000));
  await until(page, () => game.state.phase === 'paused');
  await keys.press('ArrowDown');
  assert.deepEqual(await taken(), []);
  assert.equal(await phaseOf(page), 'paused');
});

test('a reader who scrolls back by the Up key is not stopped by the game', async (t) => {
  const { page, keys } = await focused(t, `<div style="height:400px"></div>${POST}`);
  await stageOf(page).click();
  await page.mouse.wheel(0, 900);
  await until(page, () => game.state.phase === 'paused' && scrollY === 900);
  await page.evaluate(() => scrollTo(0, scrollY + game.getBoundingClientRect().bottom - 12));
  await frames(page, 3);
  for (let presses = 0; presses < 200 && (await page.evaluate(() => scrollY > 300)); presses++)
    await keys.down('ArrowUp');
  await until(page, () => scrollY <= 300);
  await frames(page, 3);
  assert.equal(await phaseOf(page), 'paused');
  // The game hears that it is in sight a little later, and a key can overtake that.
  for (let presses = 0; presses < 200 && (await phaseOf(page)) === 'paused'; presses++) await keys.press('ArrowRight');
  assert.equal(await phaseOf(page), 'playing');
});

test('of two games, only the clicked one moves', async (t) => {
  const { page } = await focused(t, tag('box') + tag('box'));
  await stageOf(page, 0).click();
  await stageOf(page, 1).click();
  await tap(page, 'ArrowRight');
  await advance(page, 1);
  assert.deepEqual([(await playerOf(page, 0)).x, (await playerOf(page, 1)).x], [20, 24]);
  assert.deepEqual([await phaseOf(page, 0), await phaseOf(page, 1)], ['paused', 'playing']);
});

test('it never takes the focus by itself', async (t) => {
  const { page } = await visit(t, `<input autofocus aria-label="Search">${tag('box')}`);
  await page.evaluate(async () => {
    game.play();
    game.step(40, ['right']);
    game.reset();
    for (const scene of ['breakout', 'nonsense', 'circle']) {
      game.setAttribute('scene', scene);
      await game.ready.catch(() => {});
    }
  });
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
});

test('a change of scene keeps the focus that the game had', async (t) => {
  const { page } = await focused(t);
  await page.evaluate(() => (game.setAttribute('scene', 'breakout'), game.ready));
  await tap(page, 'ArrowRight');
  assert.deepEqual(await heading(page, 1), [1, 0]);
});

test('every control works by keyboard alone', async (t) => {
  const { page, keys } = await focused(t, tag('breakout'));
  const label = () => page.evaluate(() => game.shadowRoot.activeElement.textContent);
  const tabTo = async (name) => {
    for (let tabs = 0; tabs < 6 && (await label()) !== name; tabs++) await keys.press('Tab');
    assert.equal(await label(), name);
  };
  await keys.press('Enter');
  await advance(page, 10);
  await tabTo('Pause');
  await keys.press('Space');
  assert.equal(await phaseOf(page), 'paused');
  await keys.press('Enter');
  assert.equal(await phaseOf(page), 'playing');
  await tabTo('Restart');
  await keys.press('Enter');
  assert.equal((await stateOf(page)).tick, 0);
  await tabTo('Inspector');
  await keys.press('Space');
  await button(page, 'One tick').waitFor();
  await tabTo('One tick');
  await keys.press('Enter');
  await keys.press('Space');
  assert.equal((await stateOf(page)).tick, 2);
  await tabTo('Slow motion');
  await keys.press('Enter');
  assert.equal(await button(page, 'Slow motion').getAttribute('aria-pressed'), 'true');
});

test('once the end screen has had time to show, Space plays again and an arrow does not', async (t) => {
  const { page, keys } = await focused(t, tag('breakout', 'speed="4"'));
  await keys.down('ArrowLeft');
  for (let serves = 0; serves < 50 && (await phaseOf(page)) !== 'lost'; serves++) {
    await keys.press('Space');
    await page.evaluate(() => {
      for (let frame = 0; frame < 300 && game.state.phase === 'playing'; frame++) window.clock.advance();
    });
  }
  await keys.up('ArrowLeft');
  await keys.press('Space');
  assert.equal(await phaseOf(page), 'lost');
  await advance(page, 60);
  await keys.press('ArrowLeft');
  assert.equal(await phaseOf(page), 'lost');
  await keys.press('Space');
  const { phase, tick } = await stateOf(page);
  assert.deepEqual([phase, tick], ['playing', 0]);
});

test('Tab reaches a game that is too far down to have loaded', async (t) => {
  const { page } = await visit(
    t,
    `<a href="#a">Top</a><div style="height:4000px"></div>${tag('box')}<p style="margin-top:4000px"><a href="#b">End</a>`,
    { wait: false },
  );
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'taco-game');
  await until(page, () => events.length);
  await tap(page, 'ArrowRight');
  await until(page, () => game.state.sprites[0].x === 24);
});
