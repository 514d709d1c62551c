// Plays each recipe of the cookbook, in both languages, and checks that it does what its text says.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch, onStage, open } from './harness.js';

const browser = await launch();
const { page, problems, close } = await open(null, browser, '<main></main>', { init: helpers });
after(() => close().then(() => browser.close()));

const recipesOf = (name) =>
  [...readFileSync(join(ROOT, 'docs', name), 'utf8').matchAll(/^### (.*)[^]*?^```html\n([^]*?)^```$/gm)].map(
    ([, title, html]) => ({ title, html }),
  );
const [english, japanese] = ['cookbook.md', 'cookbook.ja.md'].map(recipesOf);

function helpers() {
  window.warnings = [];
  addEventListener('taco-warning', ({ detail }) => window.warnings.push(detail.message));
}

/** Holds buttons for so many ticks, as in `30 right, 10 right action`. Gives the state, with each role's bodies. */
const play = (moves) =>
  page.evaluate((moves) => {
    for (const [ticks, ...held] of moves.split(', ').map((move) => move.split(' '))) game.step(Number(ticks), held);
    const { sprites, counters, ...state } = game.state;
    const bodies = {};
    for (const sprite of sprites) (bodies[sprite.role] ??= []).push(sprite);
    return { ...bodies, ...counters, ...state };
  }, moves);
const phaseAfter = async (moves) => (await play(moves)).phase;
const press = async (name) => (await page.getByRole('button', { name }).click(), play('2'));

/** The middle of a body, in page px. */
async function over({ x, y, w, h }) {
  const { width, height } = await play('0');
  const point = await onStage(page, (x + w / 2) / width, (y + h / 2) / height);
  return [point.x, point.y];
}

/** Starts the game on the reader's behalf, and keeps the clock. */
async function start() {
  await page.locator('[part=stage]').focus();
  return play('1');
}

async function tapOn(body) {
  await page.mouse.click(...(await over(body)));
  return play('2');
}

/** For each recipe: how to play it, and what that gives. */
const PLAYS = {
  'Collect them all': [async () => [await phaseAfter('100 right'), await phaseAfter('60 right')], ['playing', 'won']],
  'A door that needs a key': [
    async () => [await phaseAfter('200 right'), await phaseAfter('100 left, 200 right')],
    ['playing', 'won'],
  ],
  'Three lives, with a moment of safety': [
    async () => [(await play('105 right')).lives, (await play('120, 40 left')).lives],
    [2, 1],
  ],
  'A timer': [async () => [await phaseAfter('290'), await phaseAfter('20')], ['playing', 'lost']],
  'Several levels': [
    async () => [(await play('140 right')).level, await phaseAfter('60, 30 down, 160 left, 30 up')],
    [2, 'won'],
  ],
  'A game that gets faster': [
    async () => {
      const scoreIn = async (ticks) => (
        await play(`${ticks}`),
        page.evaluate(() => (game.run('remove rock'), game.state.score))
      );
      let score;
      for (let second = 0; second < 30; second++) score = await scoreIn(60);
      return score > 35;
    },
    true,
  ],
  'A best score that is remembered': [
    async () => {
      await page.evaluate(() => game.run('forget'));
      const [drum] = (await start()).drum;
      for (let taps = 0; taps < 3; taps++) await tapOn(drum);
      await page.evaluate(() => game.reset());
      const { score, best } = await play('1');
      return [score, best];
    },
    [0, 3],
  ],
  'Run and jump': [() => phaseAfter('55 right, 100 right action'), 'won'],
  'A second jump in the air': [
    async () => [
      await phaseAfter('70 right, 120 right action'),
      await phaseAfter('1, 20 right action, 1, 120 right action'),
    ],
    ['playing', 'won'],
  ],
  'Jump on a foe to beat it': [
    async () => {
      await page.evaluate(() => (game.step(1), game.run('move player to crab up 40')));
      return phaseAfter('30');
    },
    'won',
  ],
  'A moving platform': [() => phaseAfter('24 right, 240, 40 right'), 'won'],
  'A ladder': [() => phaseAfter('48 right, 90 up, 100 right'), 'won'],
  'A checkpoint': [async () => (await play('100 right, 1')).player[0].x, 100],
  'Flap to stay in the air': [
    async () => [await phaseAfter('30, 40 action, 1, 20 action'), await phaseAfter('120')],
    ['playing', 'lost'],
  ],
  Shooting: [async () => (await play('40 action')).alien.length, 2],
  'A boss that takes five hits': [
    async () => [await phaseAfter(Array(4).fill('1 action, 30').join(', ')), await phaseAfter('1 action, 30')],
    ['playing', 'won'],
  ],
  'A foe that shoots at you': [() => phaseAfter('50 left, 150'), 'lost'],
  'A foe that finds its way to you': [
    async () => [await phaseAfter('200'), await phaseAfter('500')],
    ['playing', 'lost'],
  ],
  'A guard who must not see you': [
    async () => [await phaseAfter('300'), await phaseAfter('48 right, 900')],
    ['playing', 'lost'],
  ],
  'A power-up that wears off': [
    async () => {
      const pace = async () => (await play('0')).player[0].x - (await play('5 left')).player[0].x;
      return [await play('30 right').then(pace), await play('180').then(pace)];
    },
    [20, 10],
  ],
  'Push crates, and take a move back': [
    async () => [
      (await play('1 right, 30, 1 right, 30')).crate[0].x,
      (await play('1 z, 30')).crate[0].x,
      await phaseAfter('120 right'),
    ],
    [160, 128, 'won'],
  ],
  'A switch that opens a gate for a while': [
    async () => [
      (await play('40 left, 20 right')).gate,
      (await play('180')).gate.length,
      await phaseAfter('20 left, 160 right'),
    ],
    [undefined, 1, 'won'],
  ],
  'A pair of portals': [() => phaseAfter('100 right'), 'won'],
  'Rooms that stay as you left them': [
    async () => {
      const [there, back] = [await play('130 right, 40 right'), await play('60 left')];
      return [there.level, back.level, back.gem.length];
    },
    [2, 1, 1],
  ],
  'A ball and a paddle': [async () => [(await play('60')).score, await phaseAfter('300 left')], [1, 'lost']],
  'Balls that knock each other': [
    async () => [(await tapOn((await start()).ball[0])).phase, await phaseAfter('120')],
    ['playing', 'won'],
  ],
  'A tail that grows': [async () => (await play('80')).tail.length, 1],
  'Tap things before they go': [
    async () => {
      await start();
      return (await tapOn((await play('70')).mole[0])).score;
    },
    1,
  ],
  'Drag things into place': [
    async () => {
      const { sock, basket } = await start();
      for (const body of sock) {
        await page.mouse.move(...(await over(body)));
        await page.mouse.down();
        await play('2');
        await page.mouse.move(...(await over(basket[0])));
        await play('10');
        await page.mouse.up();
        await play('2');
      }
      return phaseAfter('1');
    },
    'won',
  ],
  'A shop': [
    async () => {
      await start();
      for (let sales = 0; sales < 5; sales++) await press(/Sell|売る/);
      await press(/Hire|雇う/);
      return [(await play('0')).coins, await phaseAfter('1900')];
    },
    [0, 'won'],
  ],
  'Someone to talk to': [
    async () => {
      await start();
      await play('90 right, 30, 1 action, 30');
      await press(/Please|お願い/);
      return phaseAfter('30, 100 right');
    },
    'won',
  ],
  'A quiz': [
    async () => {
      await start();
      await press(/Eight|8 本/);
      return (await press(/Three|3 つ/)).phase;
    },
    'won',
  ],
  'Two players': [async () => [await phaseAfter('80 left'), await phaseAfter('80 left2')], ['playing', 'won']],
  'Effects, hearts and a tune': [
    async () => play('150 right').then(({ score, lives, phase }) => [score, lives, phase]),
    [30, 1, 'won'],
  ],
  'Your own pixel art, walking': [
    async () => {
      const frames = new Set();
      for (let looks = 0; looks < 6; looks++) {
        await play('5 right');
        frames.add(
          await page
            .locator('[data-taco-copy]')
            .evaluate((body) => getComputedStyle(body).getPropertyValue('--strip-frame')),
        );
      }
      return [...frames].sort();
    },
    ['0', '1'],
  ],
};

test('each recipe is in both languages, and is played here', () => {
  assert.deepEqual(
    english.map(({ title }) => title),
    Object.keys(PLAYS),
  );
  const withoutWords = ({ html }) => html.replace(/>[^<]*[a-z\u3040-\u9fff][^<]*<(?!\/pre)|data-label="[^"]*"/g, '');
  assert.deepEqual(japanese.map(withoutWords), english.map(withoutWords));
});

english.forEach(({ title, html }, index) =>
  test(title, async () => {
    const [playIt, expected] = PLAYS[title];
    for (const written of [html, japanese[index].html]) {
      await page.evaluate((html) => {
        document.querySelector('main').innerHTML = `${html.replace('<taco-game', '<taco-game seed="1"')}\n`;
        return game.ready;
      }, written);
      assert.deepEqual(await playIt(), expected);
    }
    assert.deepEqual([problems, await page.evaluate(() => window.warnings.splice(0))], [[], []]);
  }),
);
