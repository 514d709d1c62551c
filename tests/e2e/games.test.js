// The example games, as they are today. tests/common/games holds the copies that never change.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { GAMES, PHONE, ROOT, fingers, launch, open, stageOf, stateOf } from './harness.js';
import { ENOUGH, play } from './players.js';
import { advance, handClock, textOf } from './probes.js';

const browser = await launch();
after(() => browser.close());

const NAMES = readdirSync(join(ROOT, 'www/games')).flatMap((file) => /(.*)\.html$/.exec(file)?.[1] ?? []);

/** games-played.test.js wins these. */
const PLAYED_BY_HAND = [
  'crates',
  'kite',
  'lighthouse',
  'oar',
  'pinball',
  'queen',
  'quiz',
  'reef',
  'sandcastle',
  'stall',
  'sumo',
];

function noteWarnings() {
  window.warnings = [];
  for (const name of ['taco-warning', 'taco-error'])
    addEventListener(name, ({ detail }) => window.warnings.push(detail.message));
}

/** Runs in the page. Each <taco-game> of `html`, as its words, and as all the rest with their numbers in braces. */
function partsOf(html) {
  return [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('taco-game')].map((game) => {
    const words = [game, ...game.children]
      .flatMap(({ attributes }) => [...attributes])
      .filter(({ name }) => /^(heading|help|won-text|lost-text|data-label)$/.test(name));
    words.push(
      ...[...game.querySelectorAll(':not(pre, [data-tune])')].flatMap((it) =>
        [...it.childNodes].filter(({ data }) => data),
      ),
    );
    const texts = words.map((node) => node.nodeValue);
    for (const node of [...words, game.getAttributeNode('lang')])
      node.nodeValue = (node.nodeValue.match(/{.*?}/g) ?? []).sort().join();
    return { texts, rest: game.outerHTML, elements: game.querySelectorAll(':not(pre, [data-then*=say] *)').length };
  });
}

test('there are twenty, each with effects and a tune of its own', () => {
  const sources = NAMES.map((name) => readFileSync(join(ROOT, `www/games/${name}.html`), 'utf8'));
  for (const source of sources) assert.match(source, /<taco-game[^>]* effects[ >]/);
  const tunes = new Set(sources.map((source) => /"music (\w+)/.exec(source)[1]));
  assert.deepEqual([NAMES.length, tunes.size], [20, 20]);
});

for (const name of NAMES) {
  describe(name, () => {
    let page, problems, close;
    before(async () => {
      ({ page, problems, close } = await open(null, browser, '', {
        ...PHONE,
        path: `${GAMES}games/${name}.html?lang=en`,
        init: noteWarnings,
      }));
      await page.evaluate(() => ((game.seed = 1), game.ready));
    });
    after(() => close());

    test('is the same short game in both languages, with no script', async () => {
      const [english, japanese] = await page.evaluate(
        partsOf,
        readFileSync(join(ROOT, `dist/games/${name}.html`), 'utf8'),
      );
      assert.equal(japanese.rest, english.rest);
      assert.deepEqual(
        japanese.texts.filter((text) => /[a-z]/i.test(text.replace(/{.*?}/g, ''))),
        [],
      );
      assert.ok(english.elements <= 40, `${english.elements} elements`);
      assert.doesNotMatch(english.rest, /<script| on[a-z]+=/);
      assert.doesNotMatch(english.rest, /="[^"]*(>|&gt;)/, 'WordPress would take it for the end of the tag');
    });

    if (!PLAYED_BY_HAND.includes(name)) {
      test('can be won', async () => {
        const { phase, score } = await page.evaluate(play, [name, 'win', ENOUGH[name]]);
        assert.equal(phase, ENOUGH[name] ? 'playing' : 'won');
        assert.ok(score >= (ENOUGH[name] ?? 1), `the score is ${score}`);
      });

      test('can be lost', async () => assert.equal((await page.evaluate(play, [name, 'lose'])).phase, 'lost'));
    }

    test('fits a phone, and gives no warning', async () => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      assert.deepEqual([await page.evaluate(() => window.warnings), problems], [[], []]);
    });
  });
}

test('two thumbs run and jump up the first hill', async (t) => {
  const { page } = await open(t, browser, '', { ...PHONE, path: `${GAMES}games/platformer.html?lang=en` });
  const game = page.locator('taco-game').first();
  await game.getByRole('button', { name: 'Play', exact: true }).first().tap();
  const touch = await fingers(page);
  const press = async (key, finger) => {
    const { x, y, width, height } = await game.locator(`[part=key][data-key=${key}]`).boundingBox();
    await touch.down({ x: x + width / 2, y: y + height / 2 }, finger);
  };
  const reaches = (x) =>
    page.waitForFunction((x) => window.game.state.sprites.find(({ role }) => role === 'player').x >= x, x);
  await press('right', 0);
  await reaches(106); // The foot of the hill.
  await press('action', 1);
  await reaches(160);
});

/** Opens a game's page, where time passes only while `hold` has keys down. */
async function atTheKeys(t, name) {
  const { page } = await open(t, browser, '', { path: `${GAMES}games/${name}.html?lang=en`, init: handClock });
  await page.evaluate(() => ((game.seed = 1), game.ready));
  await stageOf(page).focus();
  async function hold(key, ticks) {
    await page.keyboard.down(key);
    await advance(page, ticks);
    await page.keyboard.up(key);
  }
  return { page, hold };
}

test("the dungeon's crate comes back from a wall, and its button is the sword", async (t) => {
  const { page, hold } = await atTheKeys(t, 'dungeon');
  const crate = async () => (await stateOf(page)).sprites.find(({ role }) => role === 'crate');
  const home = await crate();
  assert.match(await textOf(page, '[part=card]'), /Sword:\sSpace/);
  await hold('ArrowRight', 42);
  await hold('ArrowDown', 27);
  await hold('ArrowLeft', 20);
  assert.ok((await crate()).x < home.x, 'it is on its way to the left wall');
  await hold('ArrowLeft', 30);
  assert.deepEqual([await crate(), await textOf(page, '[part=caption]')], [home, 'The crate goes back to its place.']);
});

test('the shooter says why it was lost', async (t) => {
  const { page } = await atTheKeys(t, 'shooter');
  for (const [actions, reason] of [
    ['lives = 1, spawn bolt at player up 40', /You were shot down\./],
    ['remove player, move all alien down 270', /They have landed\./],
    ['move alien to player up 40', /They rammed you\./],
  ]) {
    await page.evaluate((actions) => (game.reset(), game.step(1), game.run(actions), game.step(900)), actions);
    assert.match(await textOf(page, '[part=card]'), reason);
  }
});

test("tennis ends with both sides' points", async (t) => {
  const { page, hold } = await atTheKeys(t, 'tennis');
  await hold('ArrowUp', 1);
  await page.evaluate(() => game.run('score = 2'));
  await hold('ArrowUp', 1800);
  assert.match(await textOf(page, '[part=card]'), /^The computer wins You 2 Computer 5 /);
});

test('a key that is still down after a life is lost leaves time to let go', async (t) => {
  const { page } = await atTheKeys(t, 'enemies');
  await page.keyboard.down('ArrowRight');
  const places = await page.evaluate(() => {
    while (game.state.counters.lives === 3 && game.state.tick < 600) window.clock.advance();
    return [1, 30, 30].map((ticks) => {
      window.clock.advance(ticks);
      return game.state.sprites.find(({ role }) => role === 'player').x;
    });
  });
  assert.ok(places[1] === places[0] && places[2] > places[1], `it rests, and then goes on: ${places}`);
});
