// Posts go through real blog tools. The reader gets the author's game, or there is a message with the remedy.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../e2e/harness.js';
import { visitor } from '../e2e/probes.js';
import { eleventy, hugo, lacks, markdownIt, mdBook, mdx, pandoc, wordPress } from './blog-tools.js';
import { snippets, textOf } from './manual.js';
import { outcomeOf } from './outcome.js';
import { folderWith, run } from './outside.js';
import { POSTS } from './posts.js';

const visit = await visitor();
const [UNSAFE] = snippets('embedding', 'toml', 'Hugo');
const TOOLS = {
  'markdown-it': [markdownIt()],
  'markdown-it, typographer': [markdownIt({ typographer: true, breaks: true, linkify: true })],
  Hugo: [hugo({ 'hugo.toml': `${UNSAFE}[markup.highlight]\nlineNos = true` }), 'hugo'],
  'Hugo, minified': [
    hugo({ 'hugo.toml': `${UNSAFE}[markup.highlight]\nlineNos = true\nlineNumbersInTable = false` }, '--minify'),
    'hugo',
  ],
  Eleventy: [eleventy],
  WordPress: [wordPress],
  MDX: [mdx],
  mdBook: [mdBook, 'mdbook'],
  pandoc: [pandoc, 'pandoc'],
};
const ART = Object.fromEntries(
  readdirSync(join(ROOT, 'www/art')).map((name) => [`/games/art/${name}`, textOf(`www/art/${name}`)]),
);
const AFTER = 'The rest of the post.';

/** MDX takes a style only as an object, no HTML comment, and no tag that is left open. */
const forMdx = (text) => text.replace(/\sstyle="[^"]*"|<!--.*?-->/g, '').replace(/(<img[^>]*)>/g, '$1 />');
const seeded = (text) => text.replace(/<taco-game(?![^>]*seed=)/, '<taco-game seed="1"');

/** What each game's clean HTML gives. */
const meanings = new Map();

for (const [tool, [render, program]] of Object.entries(TOOLS)) {
  test(`${tool}: each post gives the author's game or the remedy`, { skip: program && lacks(program) }, async (t) => {
    const isTool = (pattern) => pattern && new RegExp(pattern).test(tool);
    const written = (text) => seeded(tool === 'MDX' ? forMdx(text) : text);
    const posts = Object.entries(POSTS).filter(([, { without }]) => !isTool(without));
    const pages = await render(
      Object.fromEntries(posts.map(([name, { text }]) => [name, `${written(text)}\n\n${AFTER}\n`])),
    );
    const { page } = await visit(t, '', { files: ART });
    const faults = [];
    for (const [name, { text, means = text, says = {}, maySay = {} }] of posts) {
      const meant = meanings.get(written(means)) ?? (await outcomeOf(page, written(means)));
      meanings.set(written(means), meant);
      assert.equal(meant.message, '', name);
      const got = await outcomeOf(page, pages[name]);
      const expected = Object.entries(got.message ? { ...maySay, ...says } : says).find(([tools]) =>
        isTool(tools),
      )?.[1];
      const isRight = expected
        ? expected.test(got.message)
        : !got.message && got.game === meant.game && !/P\.[o*]|…|Lives|Got one/.test(got.shown);
      if (!isRight || !got.shown.includes(AFTER))
        faults.push(`${name}: ${JSON.stringify([got.message, got.shown, got.game === meant.game, pages[name]])}`);
    }
    assert.deepEqual(faults, []);
  });
}

test("Eleventy, set up as the manual says, publishes the game's files unchanged", async () => {
  const [config] = snippets('embedding', 'js', 'Eleventy');
  const site = await folderWith({
    'package.json': '{ "type": "module" }',
    'eleventy.config.js': config,
    'games/embed.html': '{{ kept }}',
    'index.md': 'Play.',
  });
  await run(site, join(ROOT, 'tests/node_modules/.bin/eleventy'), '--quiet');
  assert.deepEqual(
    [readdirSync(join(site, '_site/games')), readFileSync(join(site, '_site/games/embed.html'), 'utf8')],
    [['embed.html'], '{{ kept }}'],
  );
});

test("a > that WordPress has taken for a tag's end is named", async (t) => {
  // What wptexturize of WordPress 6.1 made of a game. It is PHP, and no part of @wordpress/autop.
  const { page } = await visit(t, textOf('tests/install/posts/texturized.html'));
  assert.match((await outcomeOf(page)).message, /> inside an attribute.*&gt;/);
});
