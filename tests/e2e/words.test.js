// What the games say, and where: nothing is cut off, the bar stays slim, and nothing is untrue.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './harness.js';
import { clippedText, sceneNames, show, tag, textOf, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);

const WIDTHS = [280, 360, 640];
const LONG = {
  en: [
    'The Extraordinary Adventures of Captain Whiskers',
    'Guide the captain through the old harbour, and keep away from the harbour master. '.repeat(4),
  ],
  ja: [
    'ひげ船長のとんでもなく長い長い港の大ぼうけん',
    '船長を動かして古い港をぬけよう。ネコがきらいな港の番人には近づかないように。'.repeat(4),
  ],
};
const CUSTOM = `<i data-role="player" data-steer="x" data-y="100"></i><i data-role="coin" data-x="100" data-y="100"></i>
  <b data-counter="lives" data-start="3">Lives</b><p data-when="after 3s" data-then="win"></p>`;

/** Games that between them come to every phase, each as `[scene, attributes, children]`. */
const GAMES = [
  ...scenes.map((scene) => [
    scene,
    { snow: 'count="2"', swarm: 'count="30"', breakout: 'speed="4"' }[scene] ?? '',
    scene === 'custom' ? CUSTOM : '',
  ]),
  ['maze', '', '<pre>P..G\n.##.</pre>'],
  ['maze', 'speed="2"', '<pre>P.o.....E.oG</pre>'],
  ['village', '', '<pre>PN.</pre>'],
];

/** Runs in the page: plays every game to its end, and lists what is wrong with its looks on the way. */
async function tour() {
  const faults = new Set();
  const boxOf = (game, part) => game.shadowRoot.querySelector(part).getBoundingClientRect();
  const isWithin = (a, b) => a.top >= b.top && a.bottom <= b.bottom && a.left >= b.left && a.right <= b.right;
  const look = (when) => {
    // What is too long for a small stage scrolls, and the narrowest bar gives a pause to its buttons.
    const excused = games.flatMap(({ heading, offsetWidth, offsetHeight, shadowRoot }) => [
      heading || offsetHeight < 160 ? shadowRoot.querySelector('.card').textContent : '',
      when === 'paused' && offsetWidth < 320 ? shadowRoot.querySelector('.status').textContent : '',
    ]);
    for (const words of window.clippedText())
      if (!excused.some((text) => text.includes(words))) faults.add(`${when}: "${words}" is cut`);
    for (const game of games) {
      const name = `${when}: ${game.title}`;
      const [stage, card, action, bar] = ['.stage', '.card', '.card > button', '.bar'].map((part) => boxOf(game, part));
      if (card.height && !isWithin(card, stage)) faults.add(`${name} has its card off the stage`);
      if (!isWithin(action, card)) faults.add(`${name} has its card's button out of sight`);
      if (bar.height !== 44) faults.add(`${name} has a bar of ${bar.height}`);
    }
  };
  const each = (action) => games.forEach(action);
  const inspect = (open) => Promise.all(games.map((game) => (game.toggleAttribute('inspect', open), game.ready)));
  look('waiting');
  each((game) => (game.step(12, ['right']), game.pause()));
  look('paused');
  each((game) => (game.play(), game.step(0)));
  await inspect(true);
  for (const [ticks, ...held] of [
    [1, 'action'],
    [12, 'right'],
    [9, 'left'],
    [9, 'up'],
    [40, 'up'],
    [60, 'right'],
    [1, 'action'],
  ]) {
    each((game) => game.step(ticks, held));
    look('playing');
  }
  await inspect(false);
  for (let serve = 0; serve < 8; serve++) each((game) => (game.step(1, ['action']), game.step(200, ['right'])));
  look('ended');
  return { faults: [...faults], phases: [...new Set(games.map((game) => game.state.phase))].sort() };
}

for (const [device, options] of Object.entries({
  keys: {},
  touch: { ...PHONE, viewport: { width: 700, height: 900 }, deviceScaleFactor: 1 },
})) {
  test(`no words are cut off or swell the bar, in any scene, phase, language or width (${device})`, async (t) => {
    const { page, problems } = await visit(t, '', { ...options, init: `window.clippedText = ${clippedText}` });
    for (const lang of ['en', 'ja']) {
      const [heading, help] = LONG[lang];
      const worded = ['box', 'snow'].map((scene) => [
        scene,
        `${scene === 'snow' ? 'count="1"' : ''} heading="${heading}" help="${help}" won-text="${heading}"`,
        '',
      ]);
      const html = WIDTHS.flatMap((width) =>
        [...GAMES, ...worded].map(
          ([scene, attributes, children], index) =>
            `<taco-game scene="${scene}" seed="1" lang="${lang}" title="${scene} ${index} in ${lang} at ${width}" style="width:${width}px" ${attributes}>${children}</taco-game>`,
        ),
      );
      await show(page, html.join(''));
      assert.deepEqual(await page.evaluate(tour), { faults: [], phases: ['lost', 'playing', 'won'] });
    }
    assert.deepEqual(problems, []);
  });
}

test('the check sees words that are cut, that spill, or that lie under a button', async (t) => {
  const { page } = await visit(t, '');
  for (const style of [
    '::part(stage){height:12px}',
    '::part(status){white-space:nowrap;font-size:80px}',
    '::part(card){height:20px}',
    '::part(card){display:flex} ::part(button){margin-left:-80px}',
  ]) {
    await show(page, `<style>${style}</style><div style="width:280px">${tag('breakout')}</div>`);
    await page.evaluate(() => (game.step(1), game.pause()));
    assert.notDeepEqual(await page.evaluate(clippedText), [], style);
  }
});

test('help names only what the level has, and the device in use', async (t) => {
  const { page } = await visit(t, '');
  const helpOf = async (html) => (await show(page, html), textOf(page, '.card > span:nth-of-type(2)'));
  const maze = (level) => `<taco-game scene="maze"><pre>${level}</pre></taco-game>`;
  assert.equal(await helpOf(tag('maze')), 'Practice first: reach the finish line. Arrow keys move.');
  assert.equal(await helpOf(maze('P.G')), 'Reach the goal. Arrow keys move.');
  assert.equal(await helpOf(maze('PoG')), 'Take every pearl to open the goal. Arrow keys move.');
  assert.equal(await helpOf(maze('PGE')), 'Reach the goal. Arrow keys move. Space inks Cthulhu up close.');

  const phone = await visit(
    t,
    scenes
      .filter((scene) => scene !== 'custom')
      .map((scene) => tag(scene))
      .join(''),
    PHONE,
  );
  const said = await phone.page.evaluate(() => games.map((game) => game.shadowRoot.textContent));
  assert.deepEqual(
    said.filter((words) => /keys|arrows|space|mouse/i.test(words)),
    [],
  );
});

test('snow gives the true reason for a loss, and the end card keeps the best score', async (t) => {
  const { page } = await visit(t, tag('snow'));
  const chase = (roles) =>
    page.evaluate((roles) => {
      game.reset();
      while (!['won', 'lost'].includes(game.state.phase)) {
        const [{ x }, ...sky] = game.state.sprites;
        const next = sky.find(({ role, y }) => roles.includes(role) && y < 330) ?? { x: 0 };
        game.step(6, [next.x < x + 15 ? 'left' : 'right']);
      }
      return game.shadowRoot.querySelector('.card').textContent;
    }, roles);
  assert.match(await chase([]), /Not enough snow… Score \d+ /);
  assert.match(await chase(['flake', 'enemy']), /Melted by takoyaki! Score \d+, a new best!/);
  assert.match(await chase([]), /Score \d+ \(best \d+\)/);
});

test("with the author's own words or pictures, the status and captions name nothing of ours", async (t) => {
  const { page } = await visit(t, '');
  const said = async (attributes) => {
    const maze = `<taco-game scene="maze" ${attributes}><pre>P.ooooooE.G</pre></taco-game>`;
    await show(
      page,
      ['move', 'box', 'snow', 'breakout', 'swarm'].map((scene) => tag(scene, `speed="3" ${attributes}`)).join('') +
        maze,
    );
    const words = await page.evaluate(() =>
      games.flatMap((game) =>
        Array.from({ length: 90 }, (_, turn) => {
          game.step(8, turn % 2 ? ['action'] : [turn % 12 < 8 ? 'right' : 'left']);
          return ['.status', '.caption'].map((part) => game.shadowRoot.querySelector(part).textContent).join('');
        }),
      ),
    );
    return [
      ...new Set(
        words
          .join(' ')
          .toLowerCase()
          .match(/taco|cthulhu|snow|hot|pearl|\bink|fish|gold/g),
      ),
    ].sort();
  };
  assert.deepEqual(await said(''), ['cthulhu', 'fish', 'gold', 'hot', 'ink', 'pearl', 'taco']);
  assert.deepEqual(await said('help="Mine"'), []);
  assert.deepEqual(await said('style="--taco-player-image: none"'), []);
});

test('a hidden score is not on the end card', async (t) => {
  const game = (counter) =>
    `<taco-game scene="custom">${counter}<i data-role="player" data-x="0"></i><i data-when="start" data-then="score + 3, win"></i></taco-game>`;
  const { page } = await visit(t, game('') + game('<i data-counter="score" hidden></i>'));
  const cards = await page.evaluate(() =>
    games.map((game) => (game.step(1), game.shadowRoot.querySelector('.card').textContent)),
  );
  assert.deepEqual(
    cards.map((words) => [words.includes('You win!'), words.includes('Score 3')]),
    [
      [true, true],
      [true, false],
    ],
  );
});
