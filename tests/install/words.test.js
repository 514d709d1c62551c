// Arithmetic, dialogue and buttons go through real blog tools. The reader gets the author's game, or
// there is a message with the remedy.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visitor } from '../e2e/probes.js';
import {
  eleventy,
  hugo,
  lacks,
  lacksWordPress,
  markdownIt,
  mdBook,
  mdx,
  pandoc,
  realWordPress,
  wordPress,
} from './blog-tools.js';
import { snippets, textOf } from './manual.js';
import { custom } from './posts.js';

const visit = await visitor();
const AFTER = 'The rest of the post.';
const [UNSAFE] = snippets('embedding', 'toml', 'Hugo');
const [FUNCTIONS] = snippets('embedding', 'php', 'WordPress');

/** What the manual asks of each tool's users. */
const withEntities = (text) =>
  text.replace(/="[^"]*"/g, (value) => value.replaceAll('>', '&gt;').replaceAll('<', '&lt;'));
const withStrings = (text) => text.replace(/="[^"]*"|\{[^}]*\}/g, (it) => (it[0] === '{' ? `{'${it}'}` : it));
const inBlock = (text) => `<!-- wp:html -->\n${withEntities(text)}\n<!-- /wp:html -->`;

const TOOLS = {
  'markdown-it': { render: markdownIt() },
  'markdown-it, typographer': { render: markdownIt({ typographer: true, breaks: true, linkify: true }) },
  Hugo: { render: hugo({ 'hugo.toml': UNSAFE }), skip: lacks('hugo') },
  'Hugo, minified': { render: hugo({ 'hugo.toml': UNSAFE }, '--minify'), skip: lacks('hugo') },
  'Eleventy, with Liquid': { render: eleventy },
  mdBook: { render: mdBook, skip: lacks('mdbook') },
  pandoc: { render: pandoc, write: (text) => text.replace(/^ {4}/gm, '  '), skip: lacks('pandoc') },
  'pandoc, raw': { render: pandoc, write: (text) => `\`\`\`{=html}\n${text}\n\`\`\``, skip: lacks('pandoc') },
  MDX: { render: mdx, write: withStrings },
  'WordPress, autop': { render: wordPress, write: withEntities },
  'WordPress, classic': { render: realWordPress(), write: withEntities, skip: lacksWordPress },
  'WordPress, block': { render: realWordPress(), write: inBlock, skip: lacksWordPress },
  'WordPress, kses': { render: realWordPress(FUNCTIONS), write: inBlock, skip: lacksWordPress },
};

const STALL = textOf('tests/install/posts/stall.md').trim();
const COUNTERS = ['coins', 'cooks', 'c'].map((name) => `<span data-counter="${name}" data-start="3">${name}</span>`);
const game = (...children) => custom(`\n${[...COUNTERS, ...children].map((child) => `  ${child}\n`).join('')}`);
const SUMS = game(
  '<span data-role="sign" data-x="0" data-y="0" data-w="200" data-h="24">{coins * cooks * c} {coins % 7}</span>',
  '<button data-if="coins * cooks * c > 1 and c % 2 < 2" data-then="coins + cooks*c*2">{coins - 1} {abs(c)} {coins*c*2}</button>',
);
const TALK = `<div data-when="start" data-then="say">
    <p data-if="c = 0">
      Never.
    </p>
    <p>Hello, <ruby>蛸<rt>たこ</rt></ruby>.</p>
    <p>Pay {c * 2}?</p>
    <button data-if="c < 0">No</button>
    <button data-then="c + 1">Yes</button>
  </div>`.replaceAll('\n    ', '\n  ');
const LOOSE = '<span data-when="start" data-then="say">Hi. <button data-then="c + 1">OK</button></span>';
const PAGES = '<span data-when="start" data-then="say"><p>One.</p><p>Two.</p></span>';
const under = (text) => `Play:\n${text}`;

/** `maySay` is the message that a tool may lead to, in place of the game. */
const POSTS = {
  stall: { text: STALL },
  'stall-under-a-paragraph': { text: under(STALL) },
  'stall-long-tag': { text: STALL.replace(' heading', '\n  heading') },
  'stall-in-groups': { text: STALL.replace(/\n(?= {2}<(button|div))/g, '\n\n') },
  'stall-with-pages-apart': { text: STALL.replace('</p>\n', '</p>\n\n'), maySay: /fewer than four spaces/ },
  'stall-indented': { text: STALL.replace(/\n {2}(?=<button)/, '\n\n    '), maySay: /fewer than four spaces/ },
  sums: { text: SUMS },
  'sums-under-a-paragraph': { text: under(SUMS) },
  talk: { text: game(TALK) },
  'talk-under-a-paragraph': { text: under(game(TALK, '<button data-then="coins + 1">More</button>')) },
  loose: { text: game(LOOSE) },
  'loose-under-a-paragraph': { text: under(game(LOOSE)) },
  'pages-in-a-span': { text: under(game(PAGES)), means: game(PAGES), maySay: /Write the rule as a <div>/ },
  'stars-apart': {
    text: under(game('<button data-then="c + 1">{c*2}</button>', '<button data-then="c + 2">{c*3}</button>')),
    maySay: /space on each side/,
  },
};

/** Plays a post's game by its buttons, and lists all that a reader is shown on the way. */
const play = (page, html) =>
  page.evaluate(async (html) => {
    localStorage.clear();
    document.body.innerHTML = `<article>${html}</article>`;
    await Promise.allSettled([game.ready]);
    const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
    const words = (element) => element.textContent.replace(/\s+/g, ' ').trim();
    const [message, post, seen] = [words(all('[part=notice]')[0]), document.body.innerText, []];
    if (message) return { message, post };
    game.step(1);
    game.run('coins + 60');
    for (let turn = 0; turn < 7; turn++) {
      game.step(1);
      const shown = [...all('[part~=dialogue] > .words, .push'), ...game.querySelectorAll('[data-taco-copy]')];
      seen.push([...shown.map((it) => `${words(it)} ${it.ariaDisabled ?? ''}`.trim()), game.state.phase].join('|'));
      const [button] = all('.push[aria-disabled=false]');
      if (button) button.click();
      else game.step(1, ['action']);
    }
    // Otherwise it would keep its counters as it goes.
    const { counters } = game.state;
    game.remove();
    await new Promise((resolve) => setTimeout(resolve));
    return { message, post, seen, counters };
  }, html);

test('the posts, as plain HTML, show what their authors meant', async (t) => {
  const { page } = await visit(t, '');
  const seen = async (text) => (await play(page, text)).seen.join('\n');
  assert.match(await seen(STALL), /for 10 false[^]*for 30 false[^]*for sale[^]*Buy it\?\|Yes false\|Not yet[^]*won/);
  assert.match(await seen(SUMS), /^62 3 378 false\|567 0\|playing\n80 3 486/);
  assert.match(await seen(game(TALK)), /^Hello, 蛸たこ.\|playing\nPay 6\?\|No true\|Yes false\|playing\nplaying/);
});

for (const [tool, { render, write = (text) => text, skip }] of Object.entries(TOOLS)) {
  test(`${tool}: each post gives the author's game or the remedy`, { skip }, async (t) => {
    const posts = Object.entries(POSTS);
    const pages = await render(
      Object.fromEntries(posts.map(([name, { text }]) => [name, `${write(text)}\n\n${AFTER}\n`])),
    );
    const { page } = await visit(t, '');
    const faults = [];
    for (const [name, { text, means = text, maySay }] of posts) {
      const [meant, got] = [await play(page, means), await play(page, pages[name])];
      assert.equal(meant.message, '', name);
      const outcome = ({ seen, counters }) => JSON.stringify([seen, counters]);
      const isRight = got.message
        ? maySay?.test(got.message)
        : outcome(got) === outcome(meant) && !/sale|Pay|Hi/.test(got.post);
      if (!isRight || !got.post.includes(AFTER)) faults.push(`${name}: ${got.message || outcome(got)}\n${pages[name]}`);
    }
    assert.deepEqual(faults, []);
  });
}

test('WordPress: a bare > in an attribute gets its remedy', { skip: lacksWordPress }, async (t) => {
  const { page } = await visit(t, '');
  assert.match((await play(page, (await realWordPress()({ STALL })).STALL)).message, /> inside an attribute.*&gt;/);
});

test('pandoc: pages that are indented as code get their remedy', { skip: lacks('pandoc') }, async (t) => {
  const { page } = await visit(t, '');
  assert.match((await play(page, (await pandoc({ STALL })).STALL)).message, /fewer than four spaces/);
});

test('a page may show a sample of HTML, which stays text', async (t) => {
  const { page } = await visit(t, '');
  const rule = '<div data-when="start" data-then="say"><pre class="sample"><code>&lt;p>{c}&lt;/p></code></pre></div>';
  assert.equal((await play(page, game(rule))).seen[0], '<p>3</p>|playing');
});

test("MDX: the manual's game shows its number", async (t) => {
  const { page } = await visit(t, '');
  const { post } = await mdx({ post: snippets('embedding', 'mdx', 'MDX and React')[0] });
  assert.match((await play(page, post)).seen[1], /Sell one, and have 62/);
});

test('choices in a rule that lacks `say` get their remedy', async (t) => {
  const { page } = await visit(t, '');
  assert.match((await play(page, game(LOOSE.replace('say', 'c + 1')))).message, /Add say/);
});
