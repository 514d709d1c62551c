// A tune goes through real blog tools, and has the same notes afterwards.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'parse5';
import { mmlIn, readTune } from '../../www/element/music/mml.js';
import { hugo, lacks, lacksWordPress, markdownIt, mdBook, pandoc, realWordPress } from './blog-tools.js';
import { snippets } from './manual.js';

const MML = 't140 l8 c > d < e >> f << g- a-- b4... c4&c8 d4^8 e4^8 [c+ d#]3 | e. r, @2 o3 c1; g1';
const GAME = `<taco-game scene="custom">\n  <span data-tune="theme">${MML}</span>\n</taco-game>`;

const TOOLS = {
  'markdown-it, typographer': { render: markdownIt({ typographer: true, breaks: true, linkify: true }) },
  Hugo: { render: hugo({ 'hugo.toml': snippets('embedding', 'toml', 'Hugo')[0] }), skip: lacks('hugo') },
  mdBook: { render: mdBook, skip: lacks('mdbook') },
  pandoc: { render: pandoc, skip: lacks('pandoc') },
  WordPress: { render: realWordPress(), skip: lacksWordPress },
};

const tuneIn = (node) =>
  node.attrs?.some(({ name }) => name === 'data-tune') ? node : node.childNodes?.map(tuneIn).find(Boolean);

for (const [name, { render, skip }] of Object.entries(TOOLS)) {
  test(`${name} keeps a tune's notes`, { skip }, async () => {
    // Markdown leaves a block of HTML alone, but takes one within a paragraph for prose.
    const pages = await render({ block: GAME, inline: `Play: ${GAME.replace(/\n */g, '')}` });
    for (const page of [pages.block, pages.inline]) {
      const published = mmlIn(tuneIn(parse(page)));
      assert.deepEqual(readTune(published), readTune(MML), published);
    }
  });
}
