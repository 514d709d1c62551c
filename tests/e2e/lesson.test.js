// The lesson: what each "Try it" asks can be done, its "Show me" shows that, and its Rust is the real Rust.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PHONE, ROOT, fingers, frames, launch, tap } from './harness.js';
import { gameIn, openSite, violations } from './pages.js';

const browser = await launch();
after(() => browser.close());

const openLesson = (t, options, query = '') => openSite(t, browser, query, '#demo', options);
const stateIn = (page, step) => gameIn(page, step).evaluate((game) => game.state);
const playerIn = async (page, step) => (await stateIn(page, step)).sprites.find(({ role }) => role === 'player');

/** Waits until `condition` is true of a step's player. */
async function until(page, step, condition) {
  for (let tries = 0; !condition(await playerIn(page, step)); tries++) {
    assert.ok(tries < 300, `${step}: never ${condition}`);
    await frames(page);
  }
}

/** Presses "Show me", sees that it plays, and returns each tick of the recording, or each `stride`th. */
async function shown(page, step, stride = 1) {
  await page.locator(step).getByRole('button', { name: 'Show me' }).click();
  await gameIn(page, step).getByRole('slider').waitFor({ timeout: 60_000 });
  await page.waitForFunction((step) => document.querySelector(`${step} taco-game`).state.tick > 0, step);
  return gameIn(page, step).evaluate((game, stride) => {
    const ticks = [];
    for (game.reset(), game.step(stride); game.state.tick !== ticks.at(-1)?.tick; game.step(stride)) {
      const { sprites, ...state } = game.state;
      const words = ['.status', '.caption', '.rows']
        .map((name) => game.shadowRoot.querySelector(name)?.textContent)
        .join(' ');
      ticks.push({
        ...state,
        ...sprites.find(({ role }) => role === 'player'),
        words,
        flakes: sprites.filter(({ role }) => role === 'flake'),
      });
    }
    return ticks;
  }, stride);
}

const distinct = (values) => values.filter((value, index) => value !== values[index - 1]);

/** What each recording must show, in the words of its "Try it". */
const SHOWS = {
  move(ticks) {
    assert.ok(ticks.at(-1).x <= -80);
    assert.match(ticks.at(-1).words, /Off the stage/);
  },
  walls(ticks) {
    assert.equal(Math.min(...ticks.map(({ x }) => x)), 0);
    assert.deepEqual([ticks.at(-1).x, ticks.at(-1).y], [560, 220]);
  },
  boxes(ticks) {
    assert.deepEqual(distinct(ticks.map(({ x, hit }) => `${x} ${hit}`)), [
      '24 false',
      '28 false',
      '32 false',
      '36 false',
      '40 true',
    ]);
    assert.match(ticks.at(-1).words, /120 < B.left 120/);
  },
  circles(ticks) {
    assert.equal(distinct(ticks.map(({ x }) => x)).length, 10);
    assert.match(ticks.findLast(({ hit }) => !hit).words, /80 = 80/);
    assert.deepEqual([ticks.find(({ hit }) => hit).x, ticks.at(-1).x], [200, 200]);
  },
  axes(ticks) {
    const said = distinct(ticks.map(({ words }) => /apart|touches|overlaps/.exec(words)[0]));
    assert.deepEqual(said, ['apart', 'touches', 'overlaps', 'touches', 'apart']);
    assert.match(ticks[0].words, /60 px apart.*Axis \(0.6, 0.8\) separates/);
    assert.match(ticks.at(-1).words, /40 px apart.*Axis \(-1, 0\) separates/);
    for (const { words, hit, x } of ticks.filter(({ words }) => !/touches/.test(words)))
      assert.equal(hit, /overlaps/.test(words), `at ${x}`);
  },
  snow(ticks) {
    const beforeCatches = ticks.filter(({ score }, index) => ticks[index + 1]?.score > score);
    const overlaps = beforeCatches.map(({ x, w, y, flakes }) => {
      const [flake] = flakes.filter((flake) => flake.y < y).sort((a, b) => b.y - a.y);
      return Math.min(x + w - flake.x, flake.x + flake.w - x);
    });
    assert.ok(overlaps.length === 3 && overlaps.every((px) => px > 0 && px < 8), String(overlaps));
  },
  solids(ticks) {
    const alongWall = ticks.filter(({ x, y }) => x === 150 && y > 0 && y < 150).map(({ y }) => y);
    assert.ok(alongWall.length > 10 && distinct(alongWall).length === alongWall.length, 'it never catches on a seam');
    assert.ok(
      ticks.some(({ x, y }) => x > 160 && x < 240 && y === 150),
      'it goes through the gap',
    );
    assert.equal(ticks.at(-1).phase, 'won');
  },
  sweeps(ticks) {
    const naive = ticks.findLast(({ words }) => /Hits missed/.test(words));
    assert.match(naive.words, /Hits missed: [1-9]/);
    assert.ok(ticks.at(-1).score > naive.score, 'the sweep finds a brick');
    assert.ok(ticks.some(({ words, tick }) => tick > naive.tick && /flies [1-9]\d\d/.test(words)));
  },
  tiles(ticks) {
    const said = distinct(ticks.map(({ words }) => words.replace(/\d+ blocked in view.*/, ''))).join('\n');
    assert.match(said, /holds \(\d+, \d+\) and \(\d+, \d+\)[^]*Ahead: layer[^]*Ahead: held[^]*birthday/);
  },
  pairs(ticks) {
    const tested = Number(/Pairs tested: ([\d,]+)/.exec(ticks[0].words)[1].replaceAll(',', ''));
    assert.ok(tested > 0 && tested < 49_995_000 / 100);
    assert.match(ticks[0].words, /49,995,000[^]*Green: [1-9]/);
    assert.match(ticks[0].words, /contacts, (?!0 )[\d.]+ ms/);
    assert.ok(ticks.some(({ words }) => /Brute force has no lanes/.test(words)));
  },
  yours(ticks) {
    assert.deepEqual([ticks.at(-1).phase, ticks.at(-1).score], ['won', 10]);
  },
};

test('each "Show me" plays a recording of what its text says', async (t) => {
  const { page, problems } = await openLesson(t);
  assert.deepEqual(
    await page.locator('.step:has(.try)').evaluateAll((steps) => steps.map(({ id }) => id)),
    Object.keys(SHOWS),
  );
  for (const [step, check] of Object.entries(SHOWS)) {
    await t.test(step, async () => check(await shown(page, `#${step}`, { pairs: 90, tiles: 5, yours: 60 }[step])));
  }
  assert.deepEqual(await page.locator('#sweeps .switch [aria-pressed=true]').allInnerTexts(), ['20×']);
  await page.locator('.rust').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  assert.deepEqual([await violations(page), problems], [[], []]);

  await t.test('and the buttons beside it give the game back', async () => {
    await page.getByRole('button', { name: '1,000' }).click();
    await gameIn(page, '#pairs').getByText('499,500').waitFor();
    await page.locator('#boxes').getByRole('button', { name: 'One press right' }).click();
    assert.equal((await playerIn(page, '#boxes')).x, 24);
  });
});

test('a "Show me" that can’t load says so', async (t) => {
  const { page } = await openLesson(t);
  await page.route(/shows\.js$/, (route) => route.abort());
  await page.locator('#move').getByRole('button', { name: 'Show me' }).click();
  await page.locator('#move').getByRole('alert').getByText('could not be loaded').waitFor();
});

async function tryByFinger(t, prepare) {
  const { page, problems } = await openLesson(t, PHONE);
  const finger = await fingers(page);
  const at = async (step, x, y) => {
    const box = await gameIn(page, step).locator('[part=stage]').boundingBox();
    return { x: box.x + box.width * x, y: box.y + box.height * y };
  };
  const reach = async (step) => {
    await prepare(page, step);
    await gameIn(page, step).evaluate((game) => (game.scrollIntoView(), game.ready));
    await frames(page);
  };
  const start = async (step, isReached) => {
    if (!isReached) await reach(step);
    await gameIn(page, step).locator('[part=stage]').tap();
    await gameIn(page, step).locator('[data-phase=playing]').waitFor();
    await frames(page);
  };
  const drag = async (step, from, to, condition) => {
    await finger.down(await at(step, ...from));
    await frames(page);
    await finger.move(await at(step, ...to));
    await until(page, step, condition);
    await finger.up();
  };
  const press = async (step, times) => {
    while (times-- > 0) await page.locator(step).getByRole('button', { name: 'One press right' }).tap();
    return (await stateIn(page, step)).hit;
  };

  await start('#move');
  await drag('#move', [0.6, 0.5], [0.2, 0.5], ({ x }) => x < -80);
  await start('#walls');
  await drag('#walls', [0.9, 0.5], [0.1, 0.5], ({ x }) => x === 0);
  await reach('#boxes');
  assert.deepEqual([await press('#boxes', 4), await press('#boxes', 1)], [false, true]);
  await reach('#circles');
  assert.deepEqual([await press('#circles', 9), await press('#circles', 1)], [false, true]);
  await start('#axes');
  await gameIn(page, '#axes').getByText('60 px apart').waitFor();
  await drag('#axes', [0.45, 0.315], [0.65, 0.315], ({ x }) => x > 370);
  await gameIn(page, '#axes').getByText('least overlap').waitFor();
  await drag('#axes', [0.65, 0.315], [0.95, 0.315], ({ x }) => x > 470);
  await gameIn(page, '#axes').getByText('Axis (-1, 0) separates').waitFor();
  await start('#snow');
  await drag('#snow', [0.2, 0.5], [0.1, 0.5], ({ x }) => x < 250);
  await start('#solids');
  await drag('#solids', [0.1, 0.1], [0.2, 0.1], ({ x }) => x === 150);
  await drag('#solids', [0.4, 0.3], [0.55, 0.6], ({ x }) => x > 250);

  await reach('#sweeps');
  await page.getByRole('button', { name: 'Test only the end position' }).tap();
  await page.getByRole('button', { name: '20×' }).tap();
  await start('#sweeps', true);
  await gameIn(page, '#sweeps').locator('[part=stage]').tap();
  await gameIn(page, '#sweeps')
    .getByText(/Hits missed: [1-9]/)
    .waitFor();

  await start('#tiles');
  await gameIn(page, '#tiles').evaluate((game) => (game.reset(), game.step(60, ['down']), game.play()));
  await frames(page);
  const { x, y } = await playerIn(page, '#tiles');
  const cthulhu = await at('#tiles', 0.5 + (480 - x) / 640, 0.5 + (608 - y) / 400);
  await page.touchscreen.tap(cthulhu.x, cthulhu.y);
  await gameIn(page, '#tiles').getByText('birthday').first().waitFor();

  await reach('#pairs');
  await gameIn(page, '#pairs').getByRole('button', { name: 'Brute force' }).first().tap();
  await gameIn(page, '#pairs').getByText('Brute force has no lanes').waitFor();

  await page.getByLabel('A way to win').check();
  await start('#yours');
  await drag('#yours', [0.4, 0.8], [0.1, 0.8], ({ x }) => x < 200);
  assert.deepEqual(problems, []);
}

/** Each "Try it", done as it is written, with the keys and the mouse. */
const TRIES = {
  async move({ hold, sees }) {
    await hold(['ArrowLeft'], ({ x }) => x < -80);
    await sees('Off the stage');
  },
  async walls({ hold }) {
    await hold(['ArrowLeft'], ({ x, y }) => x === 0 && y === 111);
    await hold(['ArrowRight', 'ArrowDown'], ({ x, y }) => x === 560 && y === 220);
  },
  async boxes({ press, sees, state }) {
    await press('ArrowRight', 5);
    await sees(/120 < B.left 120/);
    assert.ok((await state()).hit);
  },
  async circles({ press, sees, state, reaches }) {
    await press('ArrowRight', 9);
    await sees(/80 = 80/);
    assert.ok(!(await state()).hit);
    await press('ArrowRight', 1);
    await reaches(({ x }) => x === 200);
    assert.ok((await state()).hit);
  },
  async axes({ walk, reaches, sees }) {
    await walk('ArrowRight', 256);
    await reaches(({ x }) => x > 256 && x < 356);
    await sees('Axis (0.6, 0.8)');
    await walk('ArrowRight', 360);
    await sees('least overlap');
    await walk('ArrowRight', 470);
    await sees('Axis (-1, 0) separates');
  },
  async snow({ hold, game }) {
    await hold(['ArrowLeft'], ({ x }) => x < 100);
    await hold(['ArrowRight'], ({ x }) => x > 200);
    await game.locator('[data-taco-does=inspect]').click();
    await game.locator('[part=panel]').waitFor();
  },
  async solids({ page, reaches, sees }) {
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.down(key);
    await reaches(({ x }) => x > 250);
    await sees(/normal \(0, -1\)/);
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.up(key);
  },
  async sweeps({ page, press, sees, game }) {
    const naive = page.getByRole('button', { name: 'Test only the end position' });
    async function serve() {
      await game.evaluate((game) => game.scrollIntoView());
      await frames(page);
      await press('Space', 1);
      await sees('The ball waits');
    }
    await naive.click();
    await page.getByRole('button', { name: '20×' }).click();
    await serve();
    await serve();
    await sees(/Hits missed: [1-9]/);
    await naive.click();
    await serve();
    assert.match(await game.locator('[part=caption]').textContent(), /Missed!/);
  },
  async tiles({ page, sees }) {
    await page.keyboard.down('ArrowLeft');
    await sees(/holds \(\d+, \d+\) and/);
    await sees(/Ahead: (layer|held)/);
    await page.keyboard.up('ArrowLeft');
  },
  async pairs({ press, sees, game }) {
    await press('ArrowLeft', 1);
    await sees(/contacts, (?!0 )[\d.]+ ms a tick/);
    await game.getByRole('button', { name: 'Brute force' }).first().click();
    await sees('Brute force has no lanes');
  },
  async yours({ page, hold }) {
    await page.getByLabel('A way to win').check();
    await hold(['ArrowLeft'], ({ x }) => x < 100);
  },
};

async function tryByKeys(t, prepare) {
  const { page, problems } = await openLesson(t);
  for (const [id, tryIt] of Object.entries(TRIES)) {
    await t.test(id, async () => {
      const [step, game] = [`#${id}`, gameIn(page, `#${id}`)];
      await game.evaluate((game) => (game.scrollIntoView(), game.ready));
      // The reader has only scrolled here, and the focus is still in the step before.
      await prepare(page, step);
      await frames(page);
      // Once a new observer has heard of the scroll, so has the game that has the focus.
      await game.evaluate((game) => new Promise((heard) => new IntersectionObserver(() => heard()).observe(game)));
      const reaches = (condition) => until(page, step, condition);
      await tryIt({
        page,
        game,
        reaches,
        state: () => stateIn(page, step),
        sees: (words) => game.getByText(words).first().waitFor(),
        async press(key, times) {
          while (times-- > 0) await tap(page, key).then(() => frames(page, 3));
        },
        async hold(keys, condition) {
          for (const key of keys) await page.keyboard.down(key);
          await reaches(condition).finally(() => Promise.all(keys.map((key) => page.keyboard.up(key))));
        },
        /** Holds a key until the player is past `x`. The page itself lets go, since on a busy machine the test would be late. */
        async walk(key, x) {
          const stage = game.locator('[part=stage]');
          await stage.evaluate(
            (stage, [key, x]) => {
              const { host } = stage.getRootNode();
              const watch = () => {
                const isPast = host.state.sprites.find(({ role }) => role === 'player').x > x;
                if (isPast) stage.dispatchEvent(new KeyboardEvent('keyup', { key, code: key, bubbles: true }));
                else requestAnimationFrame(watch);
              };
              addEventListener('keydown', () => requestAnimationFrame(watch), { once: true, capture: true });
            },
            [key, x],
          );
          await page.keyboard.down(key);
          await reaches((player) => player.x > x).finally(() => page.keyboard.up(key));
        },
      });
    });
  }
  assert.deepEqual(problems, []);
}

for (const [when, prepare] of [
  ['before', () => {}],
  ['after', (page, step) => shown(page, step, 1e6)],
]) {
  test(`${when} its "Show me", each "Try it" can be done with the keys`, (t) => tryByKeys(t, prepare));
  test(`${when} its "Show me", each "Try it" can be done with a finger`, (t) => tryByFinger(t, prepare));
}

test('the naive test stays on when the speed is chosen in the middle of "Show me"', async (t) => {
  const { page } = await openLesson(t);
  await shown(page, '#sweeps', 1e6);
  await gameIn(page, '#sweeps').evaluate((game) => (game.reset(), game.step(30)));
  await page.getByRole('button', { name: '10×' }).click();
  await page.getByRole('button', { name: 'Test only the end position', pressed: true }).waitFor();
});

for (const [how, choose] of [
  ['the mouse', (button) => button.click()],
  ['the keyboard', (button) => button.press('Enter')],
]) {
  test(`after 20× is chosen with ${how}, Space serves`, async (t) => {
    const { page } = await openLesson(t);
    await gameIn(page, '#sweeps').evaluate((game) => game.ready);
    await choose(page.getByRole('button', { name: 'Test only the end position' }));
    await choose(page.getByRole('button', { name: '20×' }));
    await frames(page);
    await tap(page, 'Space');
    await gameIn(page, '#sweeps')
      .getByText(/Hits missed: [1-9]/)
      .waitFor();
  });
}

test('the last step builds a game part by part, and takes it to the workshop', async (t) => {
  const { page, problems } = await openLesson(t);
  const play = () => gameIn(page, '#yours').evaluate(async (game) => (await game.ready, game.step(400), game.state));
  assert.deepEqual(
    (await play()).sprites.map(({ role }) => role),
    ['player'],
  );
  await page.getByLabel('A way to win').check();
  assert.equal(await page.locator('#yours :checked').count(), 4);
  assert.equal((await play()).phase, 'lost');
  await page.getByLabel('A hit, which').uncheck();
  const { phase, score, sprites } = await play();
  assert.deepEqual([phase, score, sprites.at(-1).role], ['playing', 0, 'mochi']);

  await page.getByRole('link', { name: 'Take it to the workshop' }).click();
  await page.locator('#bench:not([inert]) #code-tab').click();
  const code = await page.locator('.cm-content', { hasText: 'spawn mochi at top' }).innerText();
  assert.match(code, /^<taco-game scene="custom".*\n {2}<span data-role="player".*🐙/);
  assert.doesNotMatch(code, /hits/);
  await page.locator('#preview:not([aria-busy=true])').waitFor();
  assert.deepEqual([await page.locator('#problems').innerText(), problems], ['', []]);
});

test('beside each formula are lines that stand in the source', async (t) => {
  const { page } = await openLesson(t, PHONE);
  for (const details of await page.locator('.words > pre + .rust').all()) {
    await details.locator('summary').tap();
    const quotes = await details.locator('figure').all();
    assert.ok(quotes.length);
    for (const quote of quotes) {
      const source = await readFile(join(ROOT, await quote.locator('figcaption').innerText()), 'utf8');
      const lines = (await quote.locator('code').textContent())
        .split('\n')
        .filter((line) => !/^\s*(\/\/\/.*|\/\/ …|)$/.test(line));
      assert.ok(lines.length > 0 && lines.length < 20);
      assert.deepEqual(
        lines.filter((line) => !source.includes(line)),
        [],
      );
    }
  }
  assert.equal(await page.locator('.rust[open]').count(), await page.locator('.words > pre').count());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test('the build says which quotation is gone', async (t) => {
  const out = await mkdtemp(join(tmpdir(), 'lesson-'));
  t.after(() => rm(out, { recursive: true }));
  const gone = {
    'collide/shape.rs Circle::clamped': /has 0 functions/,
    'collide/shape.rs moved': /has [2-9] functions/,
    'collide/shape.rs Rect::gaps: other.x … nowhere': /no line with "nowhere"/,
    'gone.rs moved': /no such file/,
  };
  for (const [wanted, cause] of Object.entries(gone)) {
    await writeFile(join(out, 'index.html'), `<pre data-rust="${wanted}"></pre>`);
    const script = `await (await import('./scripts/lesson.mjs')).buildLesson(${JSON.stringify(out)})`;
    const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    assert.ok(status && stderr.includes(`The lesson quotes "${wanted}"`), stderr);
    assert.match(stderr, cause);
  }
});
