// What an author wrote and a scene ignores gets a word, and the game plays.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { show, visitor } from './probes.js';

const visit = await visitor();
const GRID = '<pre>P.o\n..G</pre>';
const SPRITES = '<i data-role="player" data-x="0" data-y="0"></i><i data-role="goal" data-x="300" data-y="0"></i>';

const IGNORED = [
  ['scene="snow"', '<img data-role="player" alt="">', /"snow" has no use for data-role/],
  ['scene="snow"', GRID, /"snow" has no use for <pre>/],
  ['scene="box" level="P./.G"', '', /"box" has no use for level/],
  ['scene="box" src="/level.txt"', '', /"box" has no use for src/],
  ['scene="box" count="3"', '', /"box" has no use for count/],
  ['scene="maze" walls="Rocks"', '', /"maze" has no use for walls/],
  ['scene="village" walls="Rocks"', '<pre>P.N</pre>', /walls names the layers of a Tiled map/],
  ['scene="maze" src="/level.txt"', GRID, /<pre> is ignored, since src gives the level/],
  ['scene="maze" level="P./.G"', GRID, /<pre> is ignored, since level gives the level/],
  ['scene="breakout" level="2"', '', /level="2" is read as a grid/],
  [
    'scene="custom" level="P./.."',
    '<i data-role="player" data-char="P"></i><i data-role="ramp" data-char="/"></i>',
    /\/ ends a row/,
  ],
  ['scene="snow" effects', '', /"snow" has no use for effects/],
  ['music="sunny"', '', /no use for music.*data-then="music sunny"/],
  ['data-paint', '', /no use for data-paint. Move it to the child/],
  ['data-sound', '', /"data-sound" is unknown.*"sound"/],
  ['loop', '', /loop is ignored without replay/],
  ['sceen="maze"', '', /"sceen" is unknown.*"scene"/],
  ['wontext="Yes"', '', /"wontext" is unknown.*"won-text"/],
  ['', '<i data-role="enemy" data-width="20"></i>', /"data-width" is unknown.*"data-w"/],
  ['', '<i role="enemy"></i>', /"role" is unknown.*"data-role"/],
  [
    'scene="maze"',
    `${SPRITES}<i data-role="enemy" data-x="150" data-y="150" data-vx="9"></i>`,
    /no use for data-vx.*scene="custom"/,
  ],
  ['scene="maze"', '<i data-when="start" data-then="win"></i>', /no use for data-when/],
  [
    'scene="maze"',
    `${SPRITES}<i data-role="wall" data-x="200" data-y="0" data-w="20" data-h="600"></i>`,
    /The goal at 300, 0: the player can't get there/,
  ],
];

for (const lang of ['en', 'ja']) {
  test(`what is ignored is named, in the box and by taco-warning (${lang})`, async (t) => {
    const { page, problems } = await visit(t, '', { lang, files: { '/level.txt': 'P.G' } });
    await page.evaluate(() =>
      addEventListener('taco-warning', ({ detail }) => events.push({ name: 'taco-warning', ...detail })),
    );
    for (const [attributes, children, expected] of IGNORED) {
      await show(page, `<taco-game ${attributes}>${children}</taco-game>`);
      const [ready, ...warnings] = await page.evaluate(() => events);
      const message = warnings.map(({ message }) => message).join('\n');
      assert.deepEqual(ready, { name: 'taco-ready' }, attributes + children);
      assert.match(message, lang === 'en' ? expected : /[ぁ-ん]/, attributes + children);
      assert.equal(await page.locator('[part=notice]').textContent(), message);
    }
    assert.deepEqual(problems, []);
  });
}

test("a theme's wrapper and Copy button change no level, and a wrapped sample stays fallback", async (t) => {
  const { page } = await visit(t, '');
  const outcome = async (children) => {
    await show(page, `<taco-game scene="maze">${children}</taco-game>`);
    return page.evaluate(() => [game.state.sprites, game.shadowRoot.querySelector('[part=notice]').textContent]);
  };
  const [authors, builtIn] = [await outcome(GRID), await outcome('')];
  const themed = [
    `<div class="highlight" data-lang="text">${GRID}</div>`,
    `<figure><figcaption>Text</figcaption><div>${GRID}<button data-copy>Copy</button></div></figure>`,
    GRID.replace('</pre>', '<button>Copy</button></pre>'),
    GRID.replace('<pre>', '<pre><span class="copy">Copy</span>'),
    GRID.replace('<pre>', '<pre><div class="header">plaintext <a>コピー</a></div><code>').replace(
      '</pre>',
      '</code></pre>',
    ),
  ];
  for (const children of themed) assert.deepEqual(await outcome(children), authors, children);
  assert.deepEqual(await outcome('<div><pre>npm install taco-game</pre></div>'), builtIn);
});

test('a plain tag loads nothing to mend it', async (t) => {
  const own =
    '<taco-game scene="custom" class="a">\n<pre>P.#</pre>\n<i data-role="player" data-char="P" data-steer="x">🐙</i><i data-role="wall" data-char="#"></i></taco-game>';
  const { requests } = await visit(
    t,
    `<p>Play.</p><taco-game scene="maze">${GRID}No game here.</taco-game><taco-game>${SPRITES.replace('goal', 'enemy')}</taco-game>${own}`,
  );
  assert.deepEqual(
    requests.filter((path) => path.includes('mend')),
    [],
  );
});
