// Games as they are typed and pasted. Each plays as its author meant, or the cause is named.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { show, visitor } from './probes.js';

const visit = await visitor();
const kind = (role, char, more = '') => `<span data-role="${role}" data-char="${char}" ${more}></span>`;
const KINDS = `\n${kind('wall', '#', 'data-solid')}\n${kind('player', 'P', 'data-steer="xy"')}\n`;
const ROOM = '\n###\n#P#\n###\n';
const custom = (inside, attributes = '') => `<taco-game scene="custom" ${attributes}>${inside}</taco-game>`;

/** The first game's size and bodies, the message in its box, and the words that the page shows. */
async function outcome(page, html) {
  await show(page, html);
  return page.evaluate(() => ({
    game: game.state && [game.state.width, game.state.height, game.state.sprites],
    message: game.shadowRoot.querySelector('[part=notice]').textContent,
    shown: document.body.innerText,
  }));
}

test('a comment in a grid is no row', async (t) => {
  const { page } = await visit(t, '');
  const clean = await outcome(page, custom(`<pre>${ROOM}</pre>${KINDS}`));
  assert.deepEqual(clean.game.slice(0, 2), [96, 96]);
  for (const rows of [
    '\n###\n<!-- start -->\n#P#\n###\n',
    '\n  <!-- One -->\n  ###\n      <!-- two\nlines --> <!-- more -->  \n  #P# <!-- here -->\n  #<!-- -->##\n',
    '<!-- One -->\n###<br>\n<!-- start -->\n#P#<br>###',
  ])
    assert.deepEqual(await outcome(page, custom(`<pre>${rows}</pre>${KINDS}`)), clean, rows);
});

test('a collection of crate puzzles plays from a <pre>, a code block or a file', async (t) => {
  const collection =
    'Two puzzles\nAuthor: Me\n\n; 1\n\n#####\n#@$.#\n#####\nTitle: First\n\n; 2\n\n #####\n##*  #\n#@$ .#\n######\nTitle: Second\n';
  const kinds = `${kind('wall', '#', 'data-solid')}${kind('spot', '.')}${kind('spot', '*')}${kind('crate', '$', 'data-solid')}${kind('crate', '*')}
    ${kind('player', '@', 'data-steer="xy" data-step data-pushes="crate"')}<i data-when="all crate on spot" data-then="next level"></i>`;
  const { page } = await visit(t, '', { files: { '/two.sok': collection.replaceAll('\n', '\r\n') } });
  for (const html of [
    custom(`<pre>${collection}</pre>${kinds}`),
    custom(`<div class="highlight"><pre><code>${collection}</code></pre></div>${kinds}`),
    custom(kinds, 'src="/two.sok"'),
  ]) {
    const { game: first, message } = await outcome(page, html);
    assert.deepEqual([first?.slice(0, 2), message], [[160, 96], ''], html);
    assert.equal(await page.evaluate(() => (game.step(300, ['right']), game.state.phase)), 'won');
  }
});

test('a joined emoji marks a cell', async (t) => {
  const { page } = await visit(t, '');
  const { game, message } = await outcome(page, custom(`<pre>\n.🧑‍🚀.\n</pre>${kind('player', '🧑‍🚀')}`));
  assert.deepEqual([game[0], game[2][0].x, message], [96, 32, '']);
});

test('a <pre> that is not closed is named, and the game and the post are whole', async (t) => {
  const { page } = await visit(t, '');
  const second = `<pre>\n#P\n</pre>`;
  for (const [scene, rows, rest] of [
    ['custom', ROOM, KINDS],
    ['custom', ROOM, second + KINDS],
    ['maze', '\nP.o\n..G\n', ''],
  ]) {
    for (const post of ['\n<p>The rest.</p>', '\n<h2>The rest.</h2><pre>let a = 1;</pre><taco-game></taco-game>']) {
      const html = (end) =>
        `<article><taco-game scene="${scene}"><pre>${rows}${end}${rest}</taco-game>${post}</article>`;
      const [clean, open] = [await outcome(page, html('</pre>')), await outcome(page, html(''))];
      assert.match(open.message, /^A <pre> is not closed.*Write <\/pre>/, html(''));
      assert.deepEqual(open.game, clean.game, html(''));
      assert.match(open.shown, /The rest\./, html(''));
    }
  }
});

const PLAYER = '<span data-role="player" data-x="0" data-y="0" data-steer="x"></span>';
const IGNORED = [
  [`${PLAYER}<span when="after 1s" then="win"></span>`, /"when" is unknown.*"data-when"/],
  [`${PLAYER}<span data-when="after 1s" then="win"></span>`, /"then" is unknown.*"data-then"/],
  [`${PLAYER}<p><span counter="lives" start="3">Lives</span></p>`, /"counter" is unknown.*"data-counter"/],
  [`${PLAYER}<span role="coin" x="9">⭐</span>`, /"role" is unknown.*"data-role"/],
  [`${PLAYER}<span data-role="bat" data-x="9" data_vx="9" camera></span>`, /"data-vx"[^]*"data-camera"/],
  ['<span role="player" x="0" y="0"></span>', /"role" is unknown.*"data-role"/],
  [`${PLAYER}<audio src="tune.mp3" loop></audio>`, /ignores this <audio>.*data-sound="meow"/],
  [`${PLAYER}<span data-when="start"><audio></audio></span>`, /ignores this <audio>/],
  [`${PLAYER}<video></video>`, /<video> is not shown.*data-role/],
  [`${PLAYER}<button>Jump</button>`, /<button> is not shown/],
  [`${PLAYER}<rule>win</rule>`, /<rule> is not shown/],
  [`${PLAYER}<span>🌳</span>`, /<span>🌳 is not shown/],
];

for (const lang of ['en', 'ja']) {
  test(`a child or an attribute that a game would ignore is named (${lang})`, async (t) => {
    const { page } = await visit(t, '', { lang });
    for (const [children, expected] of IGNORED)
      assert.match((await outcome(page, custom(children))).message, lang === 'en' ? expected : /[ぁ-ん]/, children);
  });
}

test("a fallback, and a child's ordinary attributes, get no message", async (t) => {
  const { page } = await visit(t, '');
  for (const children of [
    '<p role="note">No game here 😢 <a href="/">Home</a></p><img alt="The game"><noscript>Sorry.</noscript>',
    '<figure><video></video></figure><style></style><div role="img" aria-label="The game"></div>',
    '<img data-role="cat" data-x="9" width="20" height="20" role="img" alt=""><svg data-role="dog" data-y="9" x="0"></svg>',
    '<span data-role="sign" data-x="9"><video></video><b>🌳</b></span>',
  ])
    assert.equal((await outcome(page, custom(PLAYER + children))).message, '', children);
});

test('a scene with sprites names each attribute that only a game in HTML has', async (t) => {
  const { page } = await visit(t, '');
  for (const name of ['data-drag', 'data-camera', 'data-pushes']) {
    const { message } = await outcome(page, `<taco-game><i data-role="enemy" ${name}="1"></i></taco-game>`);
    assert.match(message, new RegExp(`no use for ${name}.*scene="custom"`));
  }
});

test('a misspelt last child gets its message, even where the game ends its parent', async (t) => {
  const { page } = await visit(t, '');
  const children = '\n<span data-role="player" data-x="0"></span>\n<span data-rol="star" data-x="9">⭐</span>\n';
  const { message } = await outcome(page, `<div>${custom(children)}</div>`);
  assert.match(message, /Did you mean "data-role"/);
});
