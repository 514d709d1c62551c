// Games written in HTML, in a page. tests/scenes/custom has the rules themselves.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, fingers, playerOf, stageOf, stateOf } from './harness.js';
import { advance, connectGamepad, handClock, heading, phaseOf, show, textOf, until, visitor } from './probes.js';

const visit = await visitor();
const custom = (children, attributes = '') =>
  `<taco-game scene="custom" width="480" height="360" seed="1" ${attributes}>${children}</taco-game>`;
const rule = (when, then, more = '') => `<span data-when="${when}" data-then="${then}" ${more}></span>`;
const player = (attributes) => `<span data-role="player" data-x="224" data-y="328" ${attributes}></span>`;
const SHOTS = `<span data-role="shot" data-w="8" data-h="8" data-speed="100"></span>${rule('press action', 'shoot shot from player, score + 1')}`;
const RUN_AND_GUN = player('data-steer="x" data-gravity="900" data-jump="500 up"') + SHOTS;
const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };

const helpOf = async (page) => (await textOf(page, '.card > span:nth-of-type(2)')).replaceAll('\u00a0', ' ');
const keysOf = (page) => page.locator('[part=key]').evaluateAll((keys) => keys.map((key) => key.dataset.key).join(' '));

async function middleOf(page, key) {
  const { x, y, width, height } = await page.locator(`[data-key=${key}]`).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Starts a game by a tap on its pad. `lit` waits until just those keys are held. */
async function underThumbs(t, children, device = PHONE) {
  const { page, problems } = await visit(t, custom(children), { ...device, init: handClock });
  await page.locator('[part=key]').first().tap();
  await until(page, () => game.state.phase === 'playing');
  const lit = (keys) =>
    until(
      page,
      (keys) => [...game.shadowRoot.querySelectorAll('.held')].map((key) => key.dataset.key).join(' ') === keys,
      keys,
    );
  return { page, problems, lit, touch: await fingers(page) };
}

for (const [name, device] of Object.entries({ upright: PHONE, 'on its side': LANDSCAPE })) {
  test(`two thumbs steer, jump and fire on a phone ${name}, and are recorded`, async (t) => {
    const { page, problems, lit, touch } = await underThumbs(t, RUN_AND_GUN, device);
    for (const box of [stageOf(page), ...(await page.locator('[part=key]').all())]) {
      const { x, y, width, height } = await box.boundingBox();
      assert.ok(
        width >= 44 && height >= 44 && x + width <= device.viewport.width && y + height <= device.viewport.height,
        'all is in view, and large enough',
      );
    }
    await touch.down(await middleOf(page, 'left'), 0);
    await lit('left');
    assert.deepEqual(await heading(page), [-1, 0]);
    await touch.down(await middleOf(page, 'up'), 1);
    await lit('left up');
    assert.deepEqual(await heading(page), [-1, -1]);
    await touch.move(await middleOf(page, 'right'), 0);
    await touch.move(await middleOf(page, 'action'), 1);
    await lit('right action');
    assert.equal((await heading(page))[0], 1, 'a thumb slides from key to key');
    await touch.up(1);
    await touch.up(0);
    await lit('');
    assert.equal((await heading(page))[0], 0);

    const [played, recording] = await page.evaluate(() => [game.state, game.recording]);
    assert.deepEqual([played.score, await page.evaluate(() => scrollY)], [1, 0]);
    await show(page, custom(RUN_AND_GUN, `replay="${recording}"`));
    await page.evaluate((ticks) => game.step(ticks - game.state.tick), played.tick);
    assert.deepEqual((await stateOf(page)).sprites, played.sprites);
    assert.deepEqual(problems, []);
  });
}

test('one thumb goes diagonally on the cross, and a pause lets go of it', async (t) => {
  const { page, lit, touch } = await underThumbs(t, player('data-steer="xy"'));
  await touch.down({ x: (await middleOf(page, 'right')).x, y: (await middleOf(page, 'up')).y });
  await lit('right up');
  assert.deepEqual(await heading(page), [1, -1]);
  await page.evaluate(() => game.pause());
  await touch.move(await middleOf(page, 'left'));
  await lit('left');
  assert.equal(await phaseOf(page), 'paused');
  await touch.up();
  await lit('');
  await page.evaluate(() => game.play());
  assert.deepEqual(await heading(page), [0, 0]);
});

test('the pad and the help follow from the game', async (t) => {
  const { page } = await visit(t, '', PHONE);
  for (const [children, keys, help] of [
    [RUN_AND_GUN, 'left right up action', 'Move: ← →. Jump: ↑. Fire: ●.'],
    [player('data-steer="x" data-gravity="900" data-jump="500"'), 'left right action', 'Move: ← →. Jump: ●.'],
    [player('data-steer="y"'), 'up down', 'Move: ↑ ↓.'],
    [
      `${player('')}<i data-role="puff"></i>${rule('press action', 'spawn puff at player')}`,
      'action',
      'Press ●. Or tap the stage.',
    ],
    [player('') + rule('tap player', 'score + 1'), '', 'Tap where you aim.'],
  ]) {
    await show(page, custom(children));
    assert.deepEqual([await keysOf(page), await helpOf(page)], [keys, help]);
  }
  await show(page, custom(RUN_AND_GUN, 'lang="ja"'));
  assert.equal(await helpOf(page), '← → で移動。↑ でジャンプ。● で発射。');
  await page.evaluate(() => (game.replaceChildren(), (game.scene = 'box'), game.ready));
  assert.equal(await keysOf(page), '');
});

test('keys and a gamepad steer, jump and fire, and the help names theirs', async (t) => {
  const { page } = await visit(t, custom(RUN_AND_GUN), { init: handClock });
  assert.equal(await helpOf(page), 'Move: ← →. Jump: ↑. Fire: Space.');
  assert.equal(await page.locator('[part=pad]').isVisible(), false);
  await stageOf(page).focus();
  const keys = ['ArrowLeft', 'ArrowUp', 'Space'];
  for (const key of keys) await page.keyboard.down(key);
  assert.deepEqual([await heading(page), (await stateOf(page)).score], [[-1, -1], 1]);
  for (const key of keys) await page.keyboard.up(key);
  await advance(page, 90);

  const hold = (...pressed) =>
    page.evaluate((pressed) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
      navigator.getGamepads = () => [{ buttons, axes: [0, 0], mapping: 'standard', connected: true }];
    }, pressed);
  const [A, START, UP, RIGHT] = [0, 9, 12, 15];
  await hold(A, UP, RIGHT);
  await connectGamepad(page);
  assert.deepEqual([await heading(page), (await stateOf(page)).score], [[1, -1], 2]);
  await hold(START);
  await advance(page, 1);
  assert.equal(await helpOf(page), 'Move: ← →. Jump: ↑. Fire: A.');
});

test('a tap takes the body under it, and a chaser follows the mouse', async (t) => {
  const children = `<i data-role="mole" data-x="400" data-y="40">🐹</i><i data-role="cat" data-x="0" data-move="chase pointer" data-speed="900">🐈</i>
    <i data-role="mark"></i>${rule('tap mole', 'remove mole, spawn mark at pointer')}`;
  const { page } = await visit(t, custom(children), { init: handClock });
  const corners = async () =>
    Object.fromEntries((await stateOf(page)).sprites.map(({ role, x, y }) => [role, [x, y].map(Math.round)]));
  await page.evaluate(() => game.play());
  await stageOf(page).click({ position: { x: 410, y: 50 } });
  await advance(page, 5);
  await stageOf(page).hover({ position: { x: 116, y: 216 } });
  await advance(page, 60);
  assert.deepEqual(await corners(), { cat: [100, 200], mark: [394, 34] });
});

test("a page's script runs actions, reads counters, and hears the author's names", async (t) => {
  const children = `<i data-role="Neko" data-x="0" data-vx="120">🐈</i><i data-role="もち"></i><i data-counter="Keys" data-start="2" hidden></i>
    ${rule('neko hits もち', 'keys + 1, emit eaten')}`;
  const { page } = await visit(t, `<style>taco-game::part(もち) { opacity: 0.5 }</style>${custom(children)}`);
  const seen = await page.evaluate(() => {
    game.addEventListener('taco-signal', ({ detail }) => events.push(detail.name));
    events.length = 0;
    game.run('score + 5, spawn もち at 60 0');
    game.step(30);
    let refusal;
    try {
      game.run('score + 1, remvoe neko');
    } catch ({ message }) {
      refusal = message;
    }
    const { counters, sprites } = game.state;
    return { counters, roles: sprites.map(({ role }) => role), refusal, events };
  });
  assert.deepEqual(seen, {
    counters: { score: 5, Keys: 3 },
    roles: ['Neko', 'もち'],
    refusal: 'run(): "remvoe" means nothing here. Did you mean "remove"?',
    events: ['eaten', { name: 'taco-hit', roles: ['Neko', 'もち'] }],
  });
  assert.equal(await page.locator('[part~=もち]').evaluate((sprite) => getComputedStyle(sprite).opacity), '0.5');
  assert.equal(await textOf(page, '.status'), 'Score 5');
});

test("copies look as their original does, through wrappers and under the page's CSS", async (t) => {
  const gem =
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient><path d="M0 0h9v9H0z" fill="url(#g)"/>';
  const pictures = {
    classed: '<span class="gold" @></span>',
    inline: '<span style="background:teal;border:4px solid" @></span>',
    emoji: '<span @>🍡</span>',
    wrapped: '<div><p><b class="gold" @>Hi</b></p></div>',
    gradient: `<svg viewBox="0 0 9 9" @>${gem}</svg>`,
  };
  const { page } = await visit(t, '');
  await page.addStyleTag({ content: '.gold { background: gold; color: red } taco-game { --taco-background: white }' });
  const cell = async (x) => {
    const stage = await stageOf(page).boundingBox();
    return (await page.screenshot({ clip: { x: stage.x + x, y: stage.y + 40, width: 32, height: 32 } })).toString(
      'base64',
    );
  };
  for (const [name, picture] of Object.entries(pictures)) {
    await show(
      page,
      custom(`${picture.replace('@', 'data-role="a" data-x="40" data-y="40"')}<span data-role="a" data-x="80"></span>`),
    );
    const [original, later, nothing] = [await cell(40), await cell(80), await cell(120)];
    await page.evaluate(() => game.run('remove a, spawn a at 120 40'));
    assert.ok(original !== nothing && later === original && (await cell(120)) === original, name);
  }
});

test('a picture turns, tells its state, and the player is on top', async (t) => {
  const children = `${player('data-steer="x" data-gravity="900" data-jump="400" data-health="3"')}
    <i data-role="ship" data-x="0" data-angle="30">🔺</i><i data-role="coin" data-x="180" data-y="328"></i><i data-role="spike" data-x="100" data-y="328"></i>
    ${rule('player hits coin', 'score + 1')}${rule('player hits spike', 'player.health - 1')}`;
  const { page } = await visit(t, custom(children));
  const styleOf = (role, name) =>
    page.locator(`[part~=${role}]`).evaluate((sprite, name) => getComputedStyle(sprite).getPropertyValue(name), name);
  const lookAfter = (ticks, ...held) =>
    page.evaluate(([ticks, held]) => (game.step(ticks, held), game.firstElementChild.dataset.look), [ticks, held]);
  await page.evaluate(() => game.run('ship.angle + 60'));
  assert.equal(await styleOf('ship', 'rotate'), '90deg');
  assert.ok(Number(await styleOf('player', 'z-index')) > Number(await styleOf('spike', 'z-index')));
  assert.equal(await lookAfter(1), 'right');
  assert.equal(await lookAfter(10, 'left'), 'hit left moving');
  assert.match(await styleOf('player', 'background-image'), /taco\.svg/);
  assert.equal(await lookAfter(40, 'left'), 'hurt hit left moving');
  assert.match(await styleOf('player', 'background-image'), /taco-hit\.svg/);
  assert.equal(await lookAfter(20, 'action'), 'left moving air');
  assert.equal(await styleOf('player', '--frame'), '2');
});

test('the camera follows the steered body, unless another has data-camera', async (t) => {
  const { page } = await visit(t, '');
  for (const [camera, followed] of [
    ['', 'hero'],
    ['data-camera', 'kite'],
  ]) {
    const grid = `<pre>${'.'.repeat(30)}H${'.'.repeat(30)}K${'.'.repeat(30)}</pre>`;
    await show(
      page,
      custom(
        `${grid}<i data-role="hero" data-char="H" data-steer="x"></i><i data-role="kite" data-char="K" ${camera}></i>`,
      ),
    );
    await page.evaluate(() => game.step(30, ['right']));
    const [stage, sprite] = [
      await stageOf(page).boundingBox(),
      await page.locator(`[part~=${followed}]`).boundingBox(),
    ];
    assert.equal(Math.round(sprite.x + 16 - stage.x), 240);
  }
});

test('names, labels and captions stay text', async (t) => {
  const markup = '&lt;img src=x onerror=alert(1)&gt;';
  const children = `<i data-role="a&quot;]b" data-x="0"></i><i data-counter="n">${markup}</i><i data-when="start">${markup}</i>`;
  const { page, problems } = await visit(t, custom(children, 'inspect'));
  await page.evaluate(() => game.step(1));
  for (const part of ['.caption', '.status', '.rows'])
    assert.match(await textOf(page, part), /<img src=x onerror=alert\(1\)>/);
  assert.deepEqual([await page.locator('img').count(), problems], [0, []]);
});

test("a mistake is refused in the page's language", async (t) => {
  const { page } = await visit(t, '');
  for (const [lang, message] of [
    ['en', '<span data-when="start">, data-then: "remvoe" means nothing here. Did you mean "remove"?'],
    ['ja', '<span data-when="start"> の data-then: 「remvoe」はここでは使えません。「remove」ではありませんか？'],
  ]) {
    await show(page, custom(player('') + rule('start', 'remvoe player'), `lang="${lang}"`));
    assert.equal(await textOf(page, '[role=alert]'), message);
    assert.deepEqual(await page.evaluate(() => events), [{ name: 'taco-error', message }]);
  }
});

test('runaway rules stop their own game with a message, and leave no copies', async (t) => {
  const { page } = await visit(t, '');
  for (const [rules, message] of [
    [
      rule('player removed', 'spawn player at top') +
        rule('player spawned', 'remove player') +
        rule('start', 'remove player'),
      /data-when="player \w+">, data-then: rules set each other off/,
    ],
    [
      rule('every 0.1s', 'spawn 9 player at player'),
      /data-when="every 0.1s">, data-then: .*(5,000 bodies|too much)|crowd each other/,
    ],
  ]) {
    await show(page, custom(player('') + rules) + custom(player('data-steer="x"')));
    await page.evaluate(() => games.forEach((game) => game.step(60, ['left'])));
    assert.match(await textOf(page, '[role=alert]'), message);
    assert.deepEqual([(await playerOf(page, 1)).x, await page.locator('[data-taco-copy]').count()], [104, 0]);
  }
});

test('the inspector says which rule ran on which bodies, and which was held back', async (t) => {
  const children = `${player('data-steer="x"')}<i data-role="door" data-x="260" data-y="328"></i><i data-counter="keys" hidden></i>
    ${rule('player hits door', 'win', 'data-if="keys > 0"')}${rule('player hits door', 'score + 1')}${rule('start', 'keys = 0')}`;
  const { page } = await visit(t, '');
  const rowsAtTheHit = async (lang) => {
    await show(page, custom(children, `inspect lang="${lang}"`));
    await page.evaluate(() => game.step(3, ['right']));
    const rows = await page
      .locator('.rows span')
      .evaluateAll((rows) => rows.map((row) => (row.matches('.marked') ? '*' : '') + row.textContent));
    return rows.map((row) =>
      row
        .replaceAll('\u00a0', ' ')
        .replace(/^\*\W+/, '*')
        .trim(),
    );
  };
  assert.deepEqual(await rowsAtTheHit('en'), [
    'Tick 3 · score 1 · keys 0',
    '*3: player hits door → score + 1 [player at 228, 328] [door at 260, 328]',
    'player’s right side touches door’s left side',
    'player: 32×32 at (228, 328)',
    'door: 32×32 at (260, 328)',
    '*3: player hits door: held back by data-if keys > 0 (0 > 0) [player at 228, 328] [door at 260, 328]',
    '1: start → keys = 0',
    'Bodies · player 1 · door 1',
  ]);
  assert.match((await rowsAtTheHit('ja'))[5], /data-if「keys > 0 \(0 > 0\)」で見送り/);
  const inkAt = (x, y) =>
    page
      .locator('canvas.marks')
      .evaluate((canvas, [x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data], [x, y]);
  assert.deepEqual(
    [await inkAt(292, 344), await inkAt(276, 344)],
    [
      [255, 43, 85, 255],
      [0, 0, 0, 0],
    ],
    "the door's outline is in the colour of a hit",
  );
});

test('after 30 minutes of spawning and removing, the page holds only what is in play', async (t) => {
  const children = `<i data-role="rain" data-vy="400" data-edge="remove">💧</i><i data-role="splash" data-life="0.3"></i><i data-role="roof" data-x="0" data-y="200" data-w="200"></i>
    ${rule('every 0.25s', 'spawn rain at top')}${rule('rain hits roof', 'turn rain into splash, score + 1')}`;
  const { page } = await visit(t, custom(children));
  const sizes = await page.evaluate(() =>
    Array.from({ length: 30 }, () => {
      for (let draw = 0; draw < 20; draw++) game.step(180);
      // A body has a box, a sprite, a slot and a copy.
      return (
        game.querySelectorAll('*').length + game.shadowRoot.querySelectorAll('*').length - 4 * game.state.sprites.length
      );
    }),
  );
  const { tick, score } = await stateOf(page);
  assert.ok(tick === 108_000 && score > 1000);
  assert.deepEqual(sizes, Array(30).fill(sizes[0]));
});
