// The example games that have words, buttons or two players, played to their ends with real keys and taps.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { GAMES, PHONE, launch, open, stageOf, stateOf, tap } from './harness.js';
import { advance, button, handClock, phaseOf, textOf, until } from './probes.js';

const browser = await launch();
after(() => browser.close());

const ARROWS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown' };

/** Starts a game on its own page, where time passes only by `advance`. */
async function begin(t, name, { lang = 'en', ...device } = {}) {
  const path = `${GAMES}games/${name}.html?lang=${lang}`;
  const { page, problems } = await open(t, browser, '', { ...device, path, init: handClock });

  t.after(() => assert.deepEqual(problems, []));
  // The page has the game in both languages, and the probes look at the first.
  await page.evaluate((lang) => document.querySelector(`taco-game:not([lang=${lang}])`).remove(), lang);
  await page.evaluate(() => ((game.seed = 1), game.ready));
  await start(page);
  return page;
}

async function start(page) {
  await stageOf(page).focus();
  await page.evaluate(() => game.play());
  await advance(page, 2);
}

/** Presses each key, and lets `ticks` pass after it. */
async function press(page, keys, ticks = 2) {
  for (const key of keys) {
    await tap(page, ARROWS[key] ?? key);
    await advance(page, ticks);
  }
}

/** Touches the stage at a point of the world. */
async function touch(page, x, y) {
  const [box, { width }] = await Promise.all([stageOf(page).boundingBox(), stateOf(page)]);
  await page.touchscreen.tap(box.x + (x * box.width) / width, box.y + (y * box.width) / width);
  await advance(page, 2);
}

const countersOf = async (page) => (await stateOf(page)).counters;
const bodiesOf = async (page, wanted) => (await stateOf(page)).sprites.filter(({ role }) => role === wanted);
const cellsOf = async (page, role, cell) =>
  (await bodiesOf(page, role)).map(({ x, y, w, h }) => [x + w / 2, y + h / 2].map((at) => Math.floor(at / cell)));
const cardOf = (page) => textOf(page, '[part=card]');

/** Turns the page of a dialogue, by the choice of that name if one is given. */
async function answer(page, choice) {
  await advance(page, 30);
  await (choice ? button(page, choice) : page.locator('[part~=dialogue]')).click({ position: { x: 20, y: 12 } });
  await advance(page, 2);
}

for (const [winner, key, result] of [
  ['octopus', 'Space', /The octopus is the champion\..*Octopus 3 Squid 0/],
  ['squid', 'Enter', /The squid is the champion\..*Octopus 0 Squid 3/],
]) {
  test(`sumo: the ${winner} inks its rival out of the ring three times`, async (t) => {
    const page = await begin(t, 'sumo');
    for (let shots = 0; shots < 60 && (await phaseOf(page)) === 'playing'; shots++) await press(page, [key], 40);
    assert.match(await cardOf(page), result);
  });
}

test('sumo: each steers with their own keys, and loses a round by walking into the sea', async (t) => {
  const page = await begin(t, 'sumo');
  const [squid] = await bodiesOf(page, 'squid');
  await page.keyboard.down('KeyA');
  await advance(page, 60);
  await page.keyboard.up('KeyA');
  assert.deepEqual([await bodiesOf(page, 'octopus'), await bodiesOf(page, 'squid')], [[], [squid]]);
  await advance(page, 60);
  await page.keyboard.down('ArrowUp');
  await advance(page, 150);
  const { reds, blues } = await countersOf(page);
  assert.deepEqual([reds, blues], [1, 1]);
});

/** Plays the story until the star has followed the taco back to the beach. */
async function fetchTheStar(t) {
  const page = await begin(t, 'lighthouse');
  const walk = (steps) => press(page, steps, 14);
  await answer(page);
  await walk('urrrrrur' + 'rdrrrrrrr');
  for (let pages = 0; pages < 3; pages++) await answer(page);
  await walk('llllllul' + 'll');
  await answer(page, 'Swap the bread for it');
  await walk('dlllllllllul' + 'llldddlll');
  await answer(page, 'Offer the shell');
  await walk('lllluuu');
  for (let pages = 0; pages < 2; pages++) await answer(page);
  await walk('dddrrrrrruuurrr');
  assert.deepEqual([(await countersOf(page)).level, (await bodiesOf(page, 'star')).length], [1, 1]);
  return { page, walk };
}

test('lighthouse: the star stays in the lamp', async (t) => {
  const { page, walk } = await fetchTheStar(t);
  await walk('rdrrrrrrrrrur' + 'rdrrrrrrr');
  await answer(page, 'Ask the star to stay');
  assert.match(await textOf(page, '[part~=dialogue]'), /^The light sweeps the bay/);
  await answer(page);
  assert.equal(await phaseOf(page), 'won');
});

test('lighthouse: the star goes home', async (t) => {
  const { page, walk } = await fetchTheStar(t);
  await walk('rrrrrdddddr');
  await answer(page, 'Not yet');
  await walk('r');
  await answer(page, 'Send the star home');
  assert.match(await textOf(page, '[part~=dialogue]'), /^Up it goes!/);
  await answer(page);
  assert.equal(await phaseOf(page), 'won');
});

for (const [lang, choices, score, phase] of [
  ['en', 'Three,Blue,In its arms,Its beak,With its suckers,Coconut shells,Osaka,A squid', 8, 'won'],
  ['ja', '8 つ,赤,腕,くちばし,吸盤,ココナッツの殻,大阪,いか', 6, 'won'],
  ['en', 'Three,Blue,In its arms,Its beak,With its suckers,Umbrellas,Sapporo,A flounder', 5, 'lost'],
]) {
  test(`quiz: with ${score} right in ${lang}, it is ${phase}`, async (t) => {
    const page = await begin(t, 'quiz', { lang, ...PHONE });
    for (const choice of choices.split(',')) {
      await answer(page, choice);
      await answer(page);
    }
    const state = await stateOf(page);
    assert.deepEqual([state.score, state.phase], [score, phase]);
  });
}

test('stall: it is as it was left at the next visit, and earns its fireworks', async (t) => {
  const page = await begin(t, 'stall', PHONE);
  const buy = (name) => page.getByRole('button', { name }).tap();
  const canBuy = (name) => page.getByRole('button', { name }).isEnabled();
  for (let taps = 0; taps < 10; taps++) await touch(page, 240, 220);
  await buy(/Arms/);
  for (let taps = 0; taps < 11; taps++) await touch(page, 240, 220);
  await buy(/Waiter/);
  const left = await countersOf(page);
  assert.deepEqual([left.coins, left.arms, left.waiters], [2, 2, 1]);

  await page.reload();
  await until(page, () => window.game.state);
  await start(page);
  assert.deepEqual([await countersOf(page), (await bodiesOf(page, 'crab')).length], [left, 1]);

  for (let looks = 0; looks < 60 && !(await canBuy(/Fireworks/)); looks++) {
    const { waiters, fleet } = await countersOf(page);
    const wish = waiters < 8 ? /Waiter/ : /Boat/;
    if (fleet < 6 && (await canBuy(wish))) await buy(wish);
    await advance(page, 60, 1000 / 6);
  }
  await buy(/Fireworks/);
  await advance(page, 300);
  assert.match(await cardOf(page), /^What a festival!.*earns 2 times as much/);
});

/** The shortest solution of the puzzle on the stage, by a breadth-first search. */
async function solveCrates(page) {
  const placesOf = async (role) => (await cellsOf(page, role, 48)).map(([column, row]) => row * 10 + column);
  const [water, marks, crates, [player]] = await Promise.all(['water', 'mark', 'crate', 'player'].map(placesOf));
  const seen = new Set();
  const queue = [{ player, crates, steps: '' }];
  for (const { player, crates, steps } of queue) {
    if (crates.every((crate) => marks.includes(crate))) return steps;
    for (const [step, way] of Object.entries({ l: -1, r: 1, u: -10, d: 10 })) {
      const pushed = crates.map((crate) => (crate === player + way ? crate + way : crate)).sort();
      const all = [player + way, ...pushed];
      if (new Set(all).size < all.length || all.some((at) => water.includes(at)) || seen.has(`${all}`)) continue;
      seen.add(`${all}`);
      queue.push({ player: player + way, crates: pushed, steps: steps + step });
    }
  }
  assert.fail('The puzzle has no solution.');
}

test('crates: a wrong push is taken back, and all five puzzles are solved', async (t) => {
  const page = await begin(t, 'crates');
  const { sprites } = await stateOf(page);
  for (const keys of ['urzz', 'urR']) {
    await press(
      page,
      [...keys].map((key) => ({ z: 'KeyZ', R: 'KeyR' })[key] ?? key),
      12,
    );
    assert.deepEqual((await stateOf(page)).sprites, sprites, keys);
  }
  let moves = 2;
  for (let level = 1; level <= 5; level++) {
    const steps = await solveCrates(page);
    moves += steps.length;
    await press(page, steps, 12);
    await advance(page, 60);
  }
  assert.deepEqual([await phaseOf(page), (await countersOf(page)).moves], ['won', moves]);
});

/** The keys that drop a piece where it lies low and flat. The well's columns are 1 to 8, and its floor is row 14. */
function placePiece(piece, [column, row], coral) {
  const top = (x, cells = coral) => Math.min(14, ...cells.filter((cell) => cell[0] === x).map((cell) => cell[1]));
  const plans = [];
  for (let turns = 0; turns < 4; turns++) {
    for (let shift = -4; shift <= 4; shift++) {
      const moved = piece.map(([x, y]) => [x + shift, y]);
      if (moved.some(([x]) => x < 1 || x > 8)) continue;
      const fall = Math.min(...moved.map(([x, y]) => top(x) - 1 - y));
      const covers = ([x, y]) => y + fall + 1 < top(x) && !moved.some((cell) => cell[0] === x && cell[1] > y);
      const tops = [1, 2, 3, 4, 5, 6, 7, 8].map((x) => top(x, [...coral, ...moved.map(([x, y]) => [x, y + fall])]));
      const roughness = tops.slice(1).reduce((sum, y, index) => sum + Math.abs(y - tops[index]), 0);
      const cost = moved.reduce((sum, cell) => sum + 7 * covers(cell) - cell[1] - fall, roughness);
      plans.push({ cost, keys: [...'u'.repeat(turns), ...(shift < 0 ? 'l' : 'r').repeat(Math.abs(shift)), 'Space'] });
    }
    piece = piece.map(([x, y]) => [column + row - y, row - column + x]);
  }
  return plans.sort((a, b) => a.cost - b.cost)[0].keys;
}

test('reef: fifteen rows are filled, and each takes eight blocks away', async (t) => {
  const page = await begin(t, 'reef');
  for (let dropped = (await bodiesOf(page, 'coral')).length; dropped < 400 && (await phaseOf(page)) === 'playing';) {
    const [piece, [pivot], coral] = await Promise.all(['block', 'pivot', 'coral'].map((it) => cellsOf(page, it, 26)));
    assert.equal(new Set(coral.map(String)).size, dropped - 8 * (await countersOf(page)).rows);
    await press(page, placePiece(piece, pivot, coral), 3);
    dropped += piece.length;
  }
  assert.equal(await phaseOf(page), 'won');
});

test('reef: left alone, it piles up to the surface', async (t) => {
  const page = await begin(t, 'reef');
  await page.evaluate(() => game.step(6000));
  assert.match(await cardOf(page), /^The reef broke the surface/);
});

const build = (page, [column, row]) => touch(page, column * 40 + 20, row * 40 + 20);

/** Calls the next wave, and waits until it is over. */
async function meetWave(page) {
  await page.getByRole('button', { name: /Let wave/ }).tap();
  await page.evaluate(() => {
    for (let frames = 0; frames < 1000 && game.state.counters.coming; frames++) window.clock.advance(1, 100);
  });
}

test('sandcastle: a winding way between octopuses holds off eight waves', async (t) => {
  const page = await begin(t, 'sandcastle', PHONE);
  const taps = (price, column, rows) => rows.map((row) => ({ price, cell: [column, row] }));
  const guards = (price) => [...taps(price, 5, [4, 3, 2]), ...taps(price, 7, [3, 4, 5])];
  const plan = [
    ...taps(2, 5, [2, 3, 4, 5, 6]),
    ...taps(10, 5, [5, 6]),
    ...taps(2, 5, [7, 8]),
    ...taps(2, 7, [0, 1, 2, 3, 4, 5, 6]),
    ...[10, 15, 15].flatMap(guards),
  ];
  for (let wave = 1; wave <= 8; wave++) {
    while (plan[0]?.price <= (await countersOf(page)).shells) await build(page, plan.shift().cell);
    await meetWave(page);
    assert.notEqual(await phaseOf(page), 'lost', `wave ${wave}`);
  }
  assert.equal(await phaseOf(page), 'won');
});

test('sandcastle: the last gap cannot be walled up, and the crabs find it', async (t) => {
  const page = await begin(t, 'sandcastle', PHONE);
  for (let row = 8; row >= 0; row--) await build(page, [2, row]);
  assert.deepEqual(
    [(await bodiesOf(page, 'wall')).length, (await countersOf(page)).shells, await textOf(page, '[part=caption]')],
    [8, 14, 'Leave the crabs a way through.'],
  );
  await meetWave(page);
  assert.match(await cardOf(page), /^The crabs have moved in/);
});

/**
 * Plays with real keys until the game or the player ends. `player` is a generator that runs in the page, and
 * yields the keys to hold for each tick. It is given a way to find a role's bodies by their centres, and `argument`.
 */
async function playBy(page, player, argument) {
  const find = (wanted) =>
    game.state.sprites
      .filter(({ role }) => role === wanted)
      .map((it) => ({ ...it, x: it.x + it.w / 2, y: it.y + it.h / 2 }));
  await page.evaluate(`void (window.player = (${player})(${find}, ${JSON.stringify(argument)}))`);
  for (let held = []; ;) {
    const keys = await page.evaluate((held) => {
      for (;;) {
        window.clock.advance();
        const { value } = window.player.next();
        if (game.state.phase !== 'playing') return undefined;
        if (`${value}` !== `${held}`) return value;
      }
    }, held);
    for (const key of held) if (!keys?.includes(key)) await page.keyboard.up(key);
    if (!keys) return;
    for (const key of keys) if (!held.includes(key)) await page.keyboard.down(key);
    held = keys;
  }
}

/** Draws the spring for `pull` ticks, and flips at each ball that comes over a flipper. */
function* flipper(find, pull) {
  const flips = { ArrowLeft: { from: 92, at: -99 }, ArrowRight: { from: 160, at: -99 } };
  for (let tick = 0; tick < 15_000; tick++) {
    const balls = find('ball');
    if (balls.some(({ x, y }) => x > 336 && y > 468)) {
      for (let ticks = 0; ticks < pull + 10; ticks++) yield ticks < pull ? ['Space'] : [];
    }
    for (const flip of Object.values(flips)) {
      const isOver = ({ x, y }) => x > flip.from + 10 && x < flip.from + 68 && y > 430 && y < 475;
      if (tick > flip.at + 24 && balls.some(isOver)) flip.at = tick;
    }
    yield Object.keys(flips).filter((key) => tick < flips[key].at + 12);
  }
}

test('pinball: twenty pearls are collected', async (t) => {
  const page = await begin(t, 'pinball');
  // The least change to a bounce makes another game of it, so the player may try again.
  for (let pull = 36; pull > 6 && (await phaseOf(page)) !== 'won'; pull -= 2) {
    await page.evaluate(() => game.reset());
    await start(page);
    await playBy(page, flipper, pull);
  }
  assert.match(await cardOf(page), /^What a necklace!/);
});

test('pinball: however hard it is shot, a ball that is never flipped drains', async (t) => {
  const page = await begin(t, 'pinball');
  const left = await page.evaluate(() =>
    [1, 10, 20, 30, 40].map((pull) => {
      game.reset();
      game.step(60);
      game.step(pull, ['action']);
      while (game.state.counters.balls === 3 && game.state.tick < 6000) game.step(30);
      return game.state.counters.balls;
    }),
  );
  assert.deepEqual(left, [2, 2, 2, 2, 2]);
});

/** Plants the oar as its tip passes the middle of the next island. */
function* rower(find) {
  for (let tick = 0, last = Infinity; tick < 6000; tick++) {
    const [[foot], [tip]] = [find('foot'), find('tip')];
    const next = find('island').filter(({ x }) => x > foot.x + 40);
    const gap = Math.min(...next.map(({ x, y }) => Math.hypot(x - tip.x, y - tip.y)));
    const plants = gap < 20 && gap > last;
    last = gap;
    yield plants ? ['Space'] : [];
  }
}

test('oar: one button crosses all three seas', async (t) => {
  const page = await begin(t, 'oar');
  await playBy(page, rower);
  assert.match(await cardOf(page), /^Across at last!/);
});

test('oar: each tap over the water costs a life', async (t) => {
  const page = await begin(t, 'oar', PHONE);
  for (let taps = 0; taps < 5; taps++) await touch(page, 240, 40);
  assert.match(await cardOf(page), /^Soaked!/);
});

/** Goes from the beach to the kite, and walks into the sea once on the way. Places are in cells. */
function* climber(find) {
  const at = (role = 'player') => ({ x: find(role)[0].x / 32, y: find(role)[0].y / 32 });
  function* hold(keys, isDone) {
    for (let ticks = 0; !isDone(ticks); ticks++) {
      if (ticks > 900) throw new Error(`Stuck at ${JSON.stringify(at())}, waiting for ${isDone}`);
      yield keys;
    }
  }
  const wait = (ticks, ...keys) => hold(keys, (passed) => passed === ticks);
  const run = (x) => hold(['ArrowRight'], () => at().x > x);
  function* leap(x, jumps = 1) {
    yield* run(x);
    while (jumps-- > 0) {
      yield* wait(20, 'ArrowRight', 'Space');
      yield* wait(2, 'ArrowRight');
    }
  }
  function* climb(x, y) {
    yield* run(x);
    yield* hold(['ArrowUp'], () => at().y < y);
  }
  function* passCrab() {
    yield* hold(['ArrowRight'], () => find('crab').some(({ x }) => x / 32 - at().x > 0 && x / 32 - at().x < 2));
    yield* leap(0);
  }

  yield* passCrab();
  yield* hold(['ArrowRight'], () => at().x > 19.8);
  yield* leap(0, 2);
  yield* leap(23.8);
  yield* leap(28.8);
  yield* climb(33.3, 10.55);
  yield* passCrab();
  yield* run(51);
  yield* hold(['ArrowDown'], (ticks) => ticks > 20);
  yield* wait(20);
  yield* hold(['ArrowDown'], () => at().y > 16);
  yield* hold([], () => at('raft').x > 61);
  yield* hold(['ArrowRight'], () => game.state.counters.tumbles === 1);
  if (Math.floor(at().x) !== 54) throw new Error(`It came back at ${at().x}, and not at the last lantern.`);
  yield* hold([], () => at('raft').x > 61);
  yield* hold([], () => at('raft').x < 57.1);
  yield* run(56.7);
  yield* hold([], () => at('raft').x > 62.9);
  yield* leap(65.3);
  yield* hold(['ArrowRight'], () => at().x > 67 && at().y < 12);
  yield* leap(70.4, 0);
  yield* leap(73.8);
  yield* climb(77.3, 4.55);
  yield* passCrab();
  yield* leap(86.6);
  yield* wait(60);
}

test('kite: over the hills and up the ladders, with one fall back to a lantern', async (t) => {
  const page = await begin(t, 'kite');
  await playBy(page, climber);
  assert.match(await cardOf(page), /^Got it!.*Tumbles 1/);
});

/** Runs in the page. Dodges as a thumb can: it looks five times a second, and only guesses how the shots fly. */
function dodgeTheQueen() {
  const centre = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });
  const ways = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
  const most = {};
  for (let { state } = game; state.phase === 'playing' && state.tick < 9000; { state } = game) {
    const [me, queen] = ['player', 'queen'].map((name) => centre(state.sprites.find(({ role }) => role === name)));
    const shots = state.sprites.filter(({ role }) => /rose|aqua|gold/.test(role));
    const dance = shots.at(-1)?.role;
    if (dance) most[dance] = Math.max(most[dance] ?? 0, shots.length);
    const near = shots.map(centre).filter(({ x, y }) => Math.hypot(x - me.x, y - me.y) < 100);
    const cost = ([dx, dy]) => {
      const pace = 130 / (Math.hypot(dx, dy) || 1);
      const at = (time) => ({ x: me.x + dx * pace * time, y: Math.min(me.y + dy * pace * time, 506) });
      let sum = Math.abs(at(0.2).x - queen.x) + Math.abs(at(0.2).y - 460) / 2;
      for (const time of [0.04, 0.08, 0.12, 0.16, 0.2, 0.3, 0.4, 0.5, 0.6]) {
        const { x, y } = at(Math.min(time, 0.2));
        for (const shot of near) {
          const flown = (43 * time) / Math.hypot(shot.x - queen.x, shot.y - queen.y);
          const gap = Math.hypot(shot.x + (shot.x - queen.x) * flown - x, shot.y + (shot.y - queen.y) * flown - y);
          sum += Math.max(0, 11 - gap) ** 2 / time;
        }
      }
      return sum;
    };
    const [[dx, dy]] = ways.toSorted((a, b) => cost(a) - cost(b));
    game.step(12, [['left'], [], ['right']][dx + 1].concat([['up'], [], ['down']][dy + 1]));
  }
  return most;
}

test('queen: each dance has a thousand shots in the air, and slow reflexes are enough to win', async (t) => {
  const page = await begin(t, 'queen');
  const most = await page.evaluate(dodgeTheQueen);
  for (const dance of ['rose', 'aqua', 'gold']) assert.ok(most[dance] >= 1000, JSON.stringify(most));
  assert.match(await cardOf(page), /^The queen bows!/);
});

test('queen: keeping still loses', async (t) => {
  const page = await begin(t, 'queen', { lang: 'ja', ...PHONE });
  await page.evaluate(() => game.step(3600));
  assert.match(await cardOf(page), /^刺された！/);
});
