// Dialogue and the author's buttons, with real keys, clicks and touches.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { GAMES, PHONE, ROOT, STRICT_CSP, fingers, frames, playerOf, stageOf, tap } from './harness.js';
import { button, connectGamepad, phaseOf, until, visitor } from './probes.js';

const visit = await visitor();
const custom = (inside, attributes = '') => `<taco-game scene="custom" seed="1" ${attributes}>${inside}</taco-game>`;
const COINS = '<span data-counter="coins">Coins</span>';
const PLAYER = '<span data-role="player" data-x="20" data-y="100" data-steer="xy" data-speed="200">🐙</span>';
const TALK = `<p>Hello, <ruby>蛸<rt>たこ</rt></ruby>.</p>
  <p data-if="coins > 5">Skipped.</p>
  <p>You have {coins + 1}.</p>
  <button data-if="coins > 5">Rich</button> <button data-then="coins + 1">One</button> <button data-then="coins + 2">Two</button>
  <p>Now {coins}.</p>`;
const STORY = custom(`${COINS}<div data-when="start" data-then="say, win">${TALK}</div>`);
const SHOP = custom(`${COINS}${PLAYER}
  <span data-counter="jumps">Jumps</span><span data-when="press action" data-then="jumps + 1"></span>
  <button data-then="coins + 1">Earn <b>{coins + 1}</b></button>
  <button class="buy" data-if="coins >= 2" data-then="coins - 2">Spend</button>`);

const box = (page) => page.locator('[part~=dialogue]');
const reads = (page, text) => box(page).filter({ hasText: text }).waitFor();
const counters = (page) =>
  page.evaluate(() => ({ coins: game.state.counters.coins, jumps: game.state.counters.jumps }));
const focused = (page) => page.evaluate(() => game.shadowRoot.activeElement?.part[0]);
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
async function start(page) {
  await stageOf(page).focus();
  await page.evaluate(() => game.play());
}

/** Plugs in a stand-in for a gamepad. Returns a function that presses one of its buttons. */
async function plugIn(page) {
  const hold = async (pressed) => {
    await page.evaluate((pressed) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === pressed }));
      navigator.getGamepads = () => [{ buttons, axes: [0, 0], mapping: 'standard' }];
    }, pressed);
    await connectGamepad(page);
    await frames(page, 3);
  };
  await hold();
  return async (...names) => {
    for (const name of names) {
      await hold({ A: 0, select: 8, up: 12, down: 13, left: 14, right: 15 }[name]);
      await hold();
    }
  };
}

test('a story is read by keyboard, under a strict policy', async (t) => {
  const { page, problems } = await visit(t, STORY, { headers: { 'content-security-policy': STRICT_CSP } });
  await stageOf(page).focus();
  await tap(page, 'Space');
  await reads(page, 'Hello');
  assert.equal(await box(page).locator('ruby rt').textContent(), 'たこ');
  assert.equal(await focused(page), 'dialogue');
  await tap(page, 'Enter');
  await reads(page, 'You have 1.');
  assert.equal(await button(page, 'Rich').isDisabled(), true);
  await tap(page, 'Space');
  await frames(page, 4);
  await reads(page, 'You have 1.');
  for (const key of ['ArrowDown', 'Tab', 'Space']) await page.keyboard.press(key);
  await reads(page, 'Now 2.');
  assert.equal(await phaseOf(page), 'playing');
  await tap(page, 'Space');
  await until(page, () => game.state.phase === 'won');
  assert.deepEqual([await box(page).count(), await focused(page), problems], [0, 'stage', []]);
});

test('a story is read by thumb, and has no pad', async (t) => {
  const { page } = await visit(t, STORY, PHONE);
  await page.locator('[part=card]').tap();
  await reads(page, 'Hello');
  await box(page).tap();
  await reads(page, 'You have 1.');
  await button(page, 'One').tap();
  await reads(page, 'Now 1.');
  assert.equal(await page.locator('[part=pad]').isVisible(), false);
  await button(page, 'Next').tap();
  await until(page, () => game.state.phase === 'won');
});

test('a story is read by gamepad', async (t) => {
  const { page } = await visit(t, STORY);
  await start(page);
  const press = await plugIn(page);
  await reads(page, 'Hello');
  await press('A');
  await reads(page, 'You have 1.');
  await press('A', 'up', 'A');
  await reads(page, 'Now 2.');
});

test('keys that are held from play neither choose nor stay down', async (t) => {
  const rule =
    '<div data-when="player.x > 60" data-then="say">Well? <button data-then="win">Yes</button> <button>No</button></div>';
  const { page } = await visit(t, custom(PLAYER + rule));
  await start(page);
  for (const key of ['Enter', 'ArrowRight']) await page.keyboard.down(key);
  await reads(page, 'Well?');
  // These are repeats.
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.down(key);
  assert.deepEqual([await focused(page), await phaseOf(page)], ['dialogue', 'playing']);
  for (const key of ['Enter', 'ArrowRight']) await page.keyboard.up(key);
  await button(page, 'No').click();
  await box(page).waitFor({ state: 'detached' });
  const { x } = await playerOf(page);
  await frames(page, 6);
  assert.deepEqual([(await playerOf(page)).x, await focused(page)], [x, 'stage']);
});

test('dialogue leaves the focus with the rest of the page, and is announced instead', async (t) => {
  const { page } = await visit(t, `${STORY}<input aria-label="Name">`);
  await page.getByLabel('Name').focus();
  await page.evaluate(() => game.play());
  await reads(page, 'Hello');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');
  assert.equal(await page.locator('[aria-live]').filter({ hasText: 'Hello' }).count(), 1);
  await box(page).click();
  await reads(page, 'You have');
  assert.equal(
    await page
      .locator('[aria-live]')
      .filter({ hasText: /Hello|You have/ })
      .count(),
    0,
  );
  assert.equal(await page.getByRole('group', { name: 'You have 1.' }).evaluate((it) => it.matches(':focus')), true);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`a long page and four long choices can be read at ${width}×${height}`, async (t) => {
    const choices = [1, 2, 3, 4].map(
      (n) => `<button data-then="coins + ${n}">${'A long answer. '.repeat(5)}${n}</button>`,
    );
    const rule = `<div data-when="start" data-then="say"><p>${'Some words to read. '.repeat(30)}</p>${choices.join('')}</div>`;
    const { page } = await visit(t, custom(COINS + PLAYER + rule), { ...PHONE, viewport: { width, height } });
    await start(page);
    await reads(page, 'Some words');
    const shown = await box(page).evaluate((it) => [
      parseFloat(getComputedStyle(it).fontSize),
      it.offsetHeight,
      it.scrollWidth - it.clientWidth,
    ]);
    assert.ok(shown[0] >= 16 && shown[1] <= height && shown[2] === 0, String(shown));
    const touch = await fingers(page);
    const from = await middleOf(box(page));
    await touch.down(from);
    for (const by of [20, 50, 90]) await touch.move({ ...from, y: from.y - by });
    await touch.up();
    await until(page, () => game.shadowRoot.querySelector('[part~=dialogue]').scrollTop > 0);
    await page.locator('[part~=choice]').last().tap();
    await until(page, () => game.state.counters.coins === 4);
  });
}

test('a double click on a choice skips no page, and a caption is about the last choice alone', async (t) => {
  const asks = (signal) => `<p>Well? <button data-then="emit ${signal}">This</button></p><p>After ${signal}.</p>`;
  const { page } = await visit(
    t,
    custom(`<div data-when="start" data-then="say">${asks('yes')}${asks('no')}</div>
      <span data-when="signal yes">Right, and here is much more to read, so that it stays a good while.</span>
      <span data-when="signal no">Wrong</span>`),
  );
  await start(page);
  await button(page, 'This').dblclick();
  await frames(page, 4);
  assert.match(await box(page).textContent(), /After yes/);
  for (const name of ['Next', 'This']) await button(page, name).click();
  assert.equal((await page.locator('[part=caption]').textContent()).trim(), 'Wrong');
});

test('a recording shows the box, which can not be used', async (t) => {
  const { page } = await visit(t, STORY);
  await page.evaluate(async () => {
    for (const held of [[], ['action'], [], []]) game.step(3, held);
    game.replay = game.recording;
    await game.ready;
    game.step(12);
  });
  await reads(page, 'You have 1.');
  assert.equal(await button(page, 'One').isDisabled(), true);
  await button(page, 'One').evaluate((it) => it.click());
  assert.equal((await counters(page)).coins, 0);
});

test('a click on a button starts the game, submits no form, and leaves the keys to the game', async (t) => {
  const { page } = await visit(t, `<form action="/gone">${SHOP}</form>`);
  const spend = button(page, 'Spend');
  const place = await spend.boundingBox();
  assert.equal(await spend.isDisabled(), true);
  await button(page, 'Earn 1').click();
  await button(page, 'Earn 2').dblclick();
  assert.deepEqual([await counters(page), await phaseOf(page)], [{ coins: 3, jumps: 0 }, 'playing']);
  assert.deepEqual([await spend.boundingBox(), await spend.getAttribute('part')], [place, 'push class-buy']);
  await tap(page, 'Space');
  await page.keyboard.down('ArrowRight');
  await until(page, () => game.state.counters.jumps === 1 && game.state.sprites[0].x > 30);
  assert.equal(await page.evaluate(() => game.querySelector('button').textContent), 'Earn {coins + 1}');
});

test('Space on a button is not `action`, and a button that is disabled keeps the focus', async (t) => {
  const { page } = await visit(t, SHOP);
  await start(page);
  for (const key of ['Tab', 'Space', 'Enter', 'Tab', 'Space', 'Space']) await page.keyboard.press(key);
  await frames(page, 4);
  assert.deepEqual([await counters(page), await phaseOf(page)], [{ coins: 0, jumps: 0 }, 'playing']);
  assert.equal(await button(page, 'Spend').evaluate((it) => it.matches(':focus[aria-disabled=true]')), true);
  await page.keyboard.press('Tab');
  assert.equal(await focused(page), 'button');
});

test('a screen reader is told which counters a button has changed', async (t) => {
  const { page } = await visit(t, SHOP);
  await start(page);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  assert.deepEqual(await page.locator('[aria-live]:not(:empty)').allTextContents(), ['Coins 1']);
});

test('a game of buttons alone shows its counters on the stage', async (t) => {
  const { page } = await visit(t, custom(`${COINS}<button data-then="coins + 1">Earn</button>`), PHONE);
  await button(page, 'Earn').tap();
  const [coins, stage] = [await middleOf(page.locator('[part=status]')), await middleOf(stageOf(page))];
  assert.deepEqual([coins, await page.locator('[part=pad]').isVisible()], [stage, false]);
});

test('a label that changes under the mouse does not lose the click', async (t) => {
  const rules = '<span data-counter="n">N</span><span data-when="every 0.05s" data-then="n + 1"></span>';
  const { page } = await visit(t, custom(`${COINS}${rules}<button data-then="coins + 1"><b>{n}</b></button>`));
  await start(page);
  await page.locator('[part~=push]').hover();
  await page.mouse.down();
  const n = await page.evaluate(() => game.state.counters.n);
  await until(page, (n) => game.state.counters.n > n + 2, n);
  await page.mouse.up();
  assert.equal((await counters(page)).coins, 1);
});

test("a gamepad's Select goes to the buttons and back", async (t) => {
  const { page } = await visit(t, SHOP);
  await start(page);
  const press = await plugIn(page);
  await press('select', 'A', 'A', 'A', 'right', 'A');
  assert.deepEqual([await counters(page), (await playerOf(page)).x], [{ coins: 1, jumps: 0 }, 20]);
  await press('select', 'A');
  assert.deepEqual(await counters(page), { coins: 1, jumps: 1 });
});

test('a button on the stage keeps its place there, and a tap on it is no tap on the stage', async (t) => {
  const rules = `${COINS}${PLAYER}<span data-when="tap" data-then="coins + 100"></span>
    <button data-x="240" data-y="90" data-w="120" data-h="60" data-then="coins + 1">Go</button>`;
  const { page } = await visit(t, custom(rules), PHONE);
  const [stage, go] = [await stageOf(page).boundingBox(), await button(page, 'Go').boundingBox()];
  const inStagePx = [go.x - stage.x, go.y - stage.y, go.width, go.height].map((px) =>
    Math.round((px * 480) / stage.width),
  );
  assert.deepEqual(inStagePx, [240, 90, 120, 60]);
  for (let taps = 0; taps < 3; taps++) await button(page, 'Go').tap();
  await frames(page, 4);
  assert.equal((await counters(page)).coins, 3);
});

test('dialogue gives the focus back to the button that led to it', async (t) => {
  const rules = `${COINS}<button data-then="coins + 1">Ask</button><span data-when="coins = 1" data-then="say">Hi</span>`;
  const { page } = await visit(t, custom(rules));
  await start(page);
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await reads(page, 'Hi');
  assert.equal(await button(page, 'Ask').isDisabled(), true);
  await page.keyboard.down('Enter');
  await box(page).waitFor({ state: 'detached' });
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  assert.deepEqual([await focused(page), (await counters(page)).coins], ['push', 1]);
});

test('the page does not shift as a game with prompts loads', async (t) => {
  for (const options of [{}, PHONE]) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const files = { [`${GAMES}taco-prompts.js`]: () => held };
    const { page } = await visit(t, SHOP + STORY, { ...options, files, wait: false });
    const heights = () => page.evaluate(() => games.map((game) => game.offsetHeight));
    await until(page, () => game.shadowRoot?.querySelector('[data-kind=progress]'));
    const before = await heights();
    release();
    await page.evaluate(() => Promise.all(games.map((game) => game.ready)));
    assert.deepEqual(await heights(), before);
  }
});

test('only a game with prompts fetches their script, and it says so if that fails', async (t) => {
  let isMissing = true;
  const files = { [`${GAMES}taco-prompts.js`]: () => (isMissing ? { status: 404, body: '' } : undefined) };
  const { page, requests } = await visit(t, custom(COINS + PLAYER), { files });
  assert.equal(requests.filter((path) => /prompts/.test(path)).length, 0);
  await page.evaluate(() => game.insertAdjacentHTML('beforeend', '<button data-then="coins + 1">Earn</button>'));
  await page.getByRole('alert').filter({ hasText: 'taco-prompts.js' }).waitFor();
  isMissing = false;
  await button(page, 'Retry').click();
  await button(page, 'Earn').click();
  assert.equal((await counters(page)).coins, 1);
});

test('axe finds no violation in dialogue or buttons', async (t) => {
  for (const colorScheme of ['light', 'dark']) {
    const { page } = await visit(t, `<main><h1>Games</h1>${STORY}${SHOP}</main>`, {
      colorScheme,
      reducedMotion: 'reduce',
    });
    await page.evaluate(await readFile(`${ROOT}tests/node_modules/axe-core/axe.min.js`, 'utf8'));
    for (const held of [[], ['action']]) {
      const violations = await page.evaluate(async (held) => {
        games.forEach((game) => game.step(3, held));
        return (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, held);
      assert.deepEqual(violations, []);
    }
  }
});

const STALL = await readFile(`${ROOT}tests/install/posts/stall.md`, 'utf8');

for (const [device, options, press] of [
  ['mouse', {}, 'click'],
  ['thumb', PHONE, 'tap'],
]) {
  test(`the takoyaki stall is won by ${device}`, async (t) => {
    const { page, problems } = await visit(t, STALL, options);
    await page.evaluate(() => (localStorage.clear(), game.play()));
    const [pan, hire] = [await middleOf(page.getByText('🍳')), page.getByRole('button', { name: /^Hire a cook for/ })];
    for (let coins = 1; coins <= 10; coins++) {
      assert.equal(await hire.isDisabled(), true);
      await (options.hasTouch ? page.touchscreen.tap(pan.x, pan.y) : page.mouse.click(pan.x, pan.y));
      await until(page, (coins) => game.state.counters.coins === coins, coins);
    }
    for (const cost of [10, 20, 30]) {
      // The cooks earn it, in no time at all.
      await page.evaluate((cost) => {
        while (game.state.counters.coins < cost) game.step(60);
        game.play();
      }, cost);
      await button(page, `Hire a cook for ${cost}`)[press]();
    }
    await reads(page, 'for sale');
    await button(page, 'Next')[press]();
    await button(page, 'Yes')[press]();
    await until(page, () => game.state.phase === 'won');
    assert.deepEqual([await page.locator('[part=pad]').isVisible(), problems], [false, []]);
  });
}

test('dialogue speaks Japanese, and takes the CSS of its page', async (t) => {
  const css = '<style>::part(dialogue) { color: #010203 } ::part(class-crab) { background: #040506 }</style>';
  const rule = `<div data-when="start" data-then="say"><p class="crab"><img src="${GAMES}art/taco.svg" alt="たこ">やあ</p></div>`;
  const { page } = await visit(t, css + custom(PLAYER + rule), { lang: 'ja' });
  await start(page);
  const colours = await box(page).evaluate((it) => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor]);
  assert.deepEqual(colours, ['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
  await page
    .getByRole('group', { name: /たこ ?やあ/ })
    .getByRole('img')
    .waitFor();
  await button(page, '次へ').click();
  await box(page).waitFor({ state: 'detached' });
});
