// Plays each step of the tutorial, in both languages, and checks what its text says will happen.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch, open } from './harness.js';

const browser = await launch();
const { page, problems, close } = await open(null, browser, '<main></main>', { init: helpers });
after(() => close().then(() => browser.close()));

const read = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const gamesOf = (name) => [...read(name).matchAll(/^```html\n(<taco-game[^]*?)^```$/gm)].map(([, html]) => html);

function helpers() {
  window.warnings = [];
  addEventListener('taco-warning', ({ detail }) => window.warnings.push(detail.message));
  window.all = (role) => game.state.sprites.filter((sprite) => sprite.role === role);
  /** Walks straight to each cell in turn. */
  window.walk = (cells) => {
    for (const [column, row] of cells) {
      for (let left = 300; left && !/won|lost/.test(game.state.phase); left--) {
        const [{ x, y, w, h }] = window.all('player');
        const [dx, dy] = [column * 32 + 16 - x - w / 2, row * 32 + 16 - y - h / 2];
        const held = Object.entries({ left: dx < -2, right: dx > 2, up: dy < -2, down: dy > 2 }).flatMap(
          ([way, isOn]) => (isOn ? way : []),
        );
        if (!held.length) break;
        game.step(1, held);
      }
    }
  };
  window.SHELLS = [
    [3, 3],
    [2, 6],
    [3, 3],
    [11, 3],
    [11, 5],
    [13, 1],
  ];
}

async function show(html) {
  await page.evaluate((html) => {
    document.querySelector('main').innerHTML = html.replace('<taco-game', '<taco-game seed="1"');
    return game.ready;
  }, html);
}

/** For each step: what to do in the page, and what that gives. */
const STEPS = [
  [() => (game.step(60, ['right']), window.all('player')[0].x), 200],
  [
    () => (
      window.walk([
        [6, 3.5],
        [12, 1],
      ]),
      [game.state.phase, game.state.score]
    ),
    ['won', 2],
  ],
  [
    () => (game.step(120, ['right']), [window.all('player')[0].x, (window.walk(window.SHELLS), game.state.phase)]),
    [170, 'won'],
  ],
  [
    () => {
      for (let tries = 0; tries < 9; tries++)
        window.walk([
          [3, 3],
          [5, 6],
          [6, 6],
        ]);
      return [game.state.phase, game.state.counters.lives];
    },
    ['lost', 0],
  ],
  [
    () => {
      game.step(1, ['action']);
      game.step(27);
      const inkPastTheWall = window.all('ink').length;
      // Two sharks in a row, to the right of the octopus.
      game.run('remove shark, spawn shark at player right 130, spawn shark at player right 70');
      game.step(1, ['action']);
      game.step(12);
      return [inkPastTheWall, game.state.score, window.all('shark').map(({ x }) => x > 140)];
    },
    [0, 5, [true]],
  ],
  [
    () => {
      game.run('remove shark');
      window.walk(window.SHELLS.slice(0, -1));
      const { air } = game.state.counters;
      while (game.state.counters.level === 1 && game.state.phase === 'playing') game.step(1, ['up', 'right']);
      game.step(1);
      const second = [game.state.counters.level, game.state.counters.air, window.all('shark').length];
      game.run('remove shark');
      game.step(20 * 60);
      return [
        air < 20,
        second,
        game.state.phase,
        getComputedStyle(game.querySelector('[data-role=wall][data-look]')).backgroundColor,
      ];
    },
    [true, [2, 20, 3], 'lost', 'rgb(230, 201, 140)'],
  ],
];

for (const name of ['tutorial.md', 'tutorial.ja.md']) {
  const games = gamesOf(name);
  test(`${name} has a game for each step`, () => assert.equal(games.length, STEPS.length));
  for (const [index, [act, expected]] of STEPS.entries()) {
    test(`${name}, step ${index + 1}`, async () => {
      await show(games[index]);
      assert.deepEqual(await page.evaluate(act), expected);
      assert.deepEqual([await page.evaluate(() => window.warnings), problems], [[], []]);
    });
  }
}

test("the Japanese reference has the English one's code, and its game plays", async () => {
  const code = (name) =>
    new Set(
      read(name)
        .replace(/^```[^]*?^```$/gm, '')
        .match(/`[^`]+`/g),
    );
  assert.deepEqual(code('reference.ja.md'), code('reference.md'));
  await show(gamesOf('reference.ja.md')[0]);
  assert.equal(await page.evaluate(() => (game.step(3600, ['left']), game.state.phase)), 'lost');
});

test('the slip that the tutorial suggests is explained', async () => {
  await assert.rejects(
    show(gamesOf('tutorial.md')[1].replace('remove', 'remvoe')),
    /data-then.*"remvoe".*Did you mean "remove"/,
  );
});
