// Posts go through real blog tools. The reader gets the author's game, or there is a message with the remedy.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visitor } from '../e2e/probes.js';
import { eleventy, hugo, lacks, markdownIt, mdBook, mdx, wordPress } from './blog-tools.js';
import { snippets, textOf } from './manual.js';
import { outcomeOf } from './outcome.js';

const visit = await visitor();
const UNSAFE = '[markup.goldmark.renderer]\nunsafe = true\n';
const TOOLS = {
  'markdown-it': [markdownIt()],
  'markdown-it, typographer': [markdownIt({ typographer: true, breaks: true, linkify: true })],
  Hugo: [hugo({ 'hugo.toml': `${UNSAFE}[markup.highlight]\nlineNos = true` }), 'hugo'],
  'Hugo, minified': [hugo({ 'hugo.toml': `${UNSAFE}[markup.highlight]\nlineNos = true\nlineNumbersInTable = false` }, '--minify'), 'hugo'],
  Eleventy: [eleventy],
  WordPress: [wordPress],
  MDX: [mdx],
  mdBook: [mdBook, 'mdbook'],
};

const maze = (inside, attributes = '') => `<taco-game scene="maze"${attributes}>${inside}</taco-game>`;
const pre = (rows, indent = '') => `\n${indent}<pre>\n${rows.replace(/^(?=.)/gm, indent + indent)}\n${indent}</pre>\n`;
const sample = (name) => textOf(`tests/install/posts/${name}.md`).trim();
const ROWS = 'P.o#.\n.#...\n...#G';
const PLAIN = maze(pre(ROWS));
const FENCE = '```';
const [PLAYER, WALL, GOAL] = [
  '<span data-role="player" data-x="0" data-y="0">🐙</span>',
  '<div data-role="wall" data-x="100" data-y="0" data-w="20" data-h="90"></div>',
  '<span data-role="goal" data-x="200" data-y="0">🏁</span>',
];

/**
 * Each post, and the clean HTML of the game that it means if that differs. `says` maps a pattern of
 * tools' names to the message that they must lead to. Every other tool must give the game, in silence.
 */
const POSTS = {
  'one-line': { text: sample('one-line'), means: PLAIN },
  'under-a-paragraph': { text: sample('under-a-paragraph'), means: PLAIN },
  'blank-row': { text: sample('blank-row'), says: { '^(?!WordPress)': /blank line.*as dots/ } },
  'long-runs': { text: '<taco-game scene="maze"><pre>\nP....#\n.#.#.G\n</pre></taco-game>', says: { typographer: /typographer.*level attribute/ } },
  'wall-rows': { text: maze(pre('#####\n#P.G#\n# . #\n#####')), says: { MDX: /heading.*level attribute/ } },
  'heading-row': { text: maze(pre('P.o#.\n\n# ..G')), says: { '^(?!WordPress)': /heading.*level attribute/ } },
  'leading-spaces': { text: maze(pre('P.o#.\n  ..G', '  ')), says: { MDX: /differ in length.*dots/ } },
  'two-levels': { text: `Two:\n${maze(pre(ROWS, '  ') + pre('P..G', '  '))}` },
  'with-fallback': { text: maze(`\n<p>No game here.</p>${pre(ROWS)}`) },
  fenced: { text: maze(`\n\n${FENCE}text\n${ROWS}\n${FENCE}\n\n`), means: PLAIN },
  'fenced-tight': { text: maze(`\n${FENCE}\n${ROWS}\n${FENCE}\n`), means: PLAIN },
  'no-pre': { text: maze(`\n${ROWS}\n`), means: PLAIN },
  level: { text: `Play ${maze('', ' level="P.o#./.#.../...#G"')}`, means: PLAIN },
  'spaced-sprites': { text: maze(`\n\n${WALL}\n\n${PLAYER}\n\n${GOAL}\n`) },
  'sprites-under-a-paragraph': { text: `Play:\n${maze(`\n  ${PLAYER}\n  ${WALL}\n  ${GOAL}\n`)}` },
  'indented-sprite': { text: maze(`\n    ${PLAYER}\n\n    ${GOAL}\n`), says: { '^(?!WordPress|MDX|Eleventy)': /code block.*Remove the blank lines/ } },
  'self-closed': { text: `<taco-game scene="maze" />\n\nSome words.\n\n${FENCE}\nlet a = 1;\n${FENCE}`, means: maze('') },
  'sample-after': { text: `${maze('')}\n\n${FENCE}js\ngame.step(1);\n${FENCE}`, means: maze('') },
  'sample-as-fallback': { text: `<taco-game>\n\n${FENCE}js\ngame.step(1);\n${FENCE}\n\n</taco-game>`, means: '<taco-game></taco-game>' },
};

// Whatever a reader may copy. Scripts go in the site's template, and MDX takes a style only as an object.
const manual = [textOf('README.md').match(/(?<=```html\n)[^]*?(?=```)/g), snippets('levels', 'html')].flat();
manual.forEach((html, index) => (POSTS[`manual-${index}`] = { text: html.replace(/<script.*\n/, '').trim() }));
const forMdx = (text) => text.replace(/ style="[^"]*"/, '').replace(/(<img[^>]*)>/g, '$1 />');

const AFTER = 'The rest of the post.';
const seeded = (text) => text.replace('<taco-game', '<taco-game seed="1"');

for (const [tool, [render, program]] of Object.entries(TOOLS)) {
  test(`${tool}: each post gives the author's game or the remedy`, { skip: program && lacks(program) }, async (t) => {
    const posts = Object.entries(POSTS).map(([name, { text }]) => [name, `${seeded(tool === 'MDX' ? forMdx(text) : text)}\n\n${AFTER}\n`]);
    const pages = await render(Object.fromEntries(posts));
    const { page } = await visit(t, '', { files: { '/games/art/taco.svg': textOf('www/art/taco.svg'), '/games/art/goldfish.svg': textOf('www/art/goldfish.svg') } });
    const faults = [];
    for (const [name, { text, means = text, says = {} }] of Object.entries(POSTS)) {
      const meant = await outcomeOf(page, seeded(means));
      assert.equal(meant.message, '', name);
      const got = await outcomeOf(page, pages[name]);
      const expected = Object.entries(says).find(([tools]) => new RegExp(tools).test(tool))?.[1];
      const isRight = expected ? expected.test(got.message) : !got.message && got.game === meant.game && !/P\.o#|…/.test(got.shown);
      if (!isRight || !got.shown.includes(AFTER)) faults.push(`${name}: ${JSON.stringify([pages[name], got.message, got.shown])}`);
    }
    assert.deepEqual(faults, []);
  });
}
