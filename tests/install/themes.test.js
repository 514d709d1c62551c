// Real scripts that share a page with a game: slide shows, books, highlighters, lazy-loaders and React.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { PHONE, ROOT, SCRIPT, fingers, frames, onStage, playerOf, stageOf, tap } from '../e2e/harness.js';
import { button, phaseOf, until, visitor } from '../e2e/probes.js';
import { buildBook, lacks } from './blog-tools.js';
import { snippets, textOf } from './manual.js';
import { outcomeOf } from './outcome.js';
import { OWN, PARTS, PLAIN, ROWS, custom, maze } from './posts.js';

const visit = await visitor();
const library = (path) => textOf(`tests/node_modules/${path}`);
const seeded = (html) => html.replace('<taco-game', '<taco-game seed="1"');

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'tests'), loader: 'jsx' },
    bundle: true,
    write: false,
    jsx: 'automatic',
  });
  return outputFiles[0].text;
}

/** The page's game must be the one that `clean` gives, with no message. */
async function assertPlaysAs(page, clean, name) {
  const got = await outcomeOf(page);
  assert.deepEqual([got.message, got.game], ['', (await outcomeOf(page, seeded(clean))).game], name);
}

/** Presses Right until the player has gone that way. */
async function swimRight(page) {
  const { x } = await playerOf(page);
  await page.keyboard.down('ArrowRight');
  await until(page, (x) => game.state.sprites.find(({ role }) => role === 'player').x > x, x);
  await page.keyboard.up('ArrowRight');
}

const DECK = {
  files: Object.fromEntries(
    ['reveal.js', 'reveal.css', 'plugin/markdown.js', 'plugin/highlight.js'].map((name) => [
      `/${name}`,
      library(`reveal.js/dist/${name}`),
    ]),
  ),
  script: `${SCRIPT}<link rel="stylesheet" href="/reveal.css"><script src="/reveal.js"></script>
    <script src="/plugin/markdown.js"></script><script src="/plugin/highlight.js"></script>`,
  wait: false,
};

async function slides(t, first, options) {
  const { page } = await visit(
    t,
    `<div class="reveal"><div class="slides">${first}<section>The end</section></div></div>`,
    { ...DECK, ...options },
  );
  await page.evaluate(() =>
    window.Reveal.initialize({
      plugins: [window.RevealMarkdown, window.RevealHighlight],
      transition: 'none',
      scrollActivationWidth: 0,
    }).then(() => game.ready),
  );
  return { page, slide: () => page.evaluate(() => [window.Reveal.getIndices().h, window.Reveal.isOverview()]) };
}

test("reveal.js: the game's keys turn no slide, and the others do", async (t) => {
  const { page, slide } = await slides(t, snippets('embedding', 'html', 'Slides and books')[0]);
  const start = (await playerOf(page)).x;
  await stageOf(page).click();
  await swimRight(page);
  for (const key of ['Space', 'ArrowDown', 'KeyS', 'Escape']) await tap(page, key);
  assert.deepEqual([await slide(), await phaseOf(page)], [[0, false], 'paused']);
  await button(page, 'Restart').press('Space');
  assert.deepEqual([await slide(), (await playerOf(page)).x], [[0, false], start]);
  await stageOf(page).click();
  await tap(page, 'PageDown');
  assert.deepEqual(await slide(), [1, false]);
  await until(page, () => game.state.phase === 'paused');
  await tap(page, 'ArrowLeft');
  assert.deepEqual(await slide(), [0, false]);
});

test('reveal.js: a finger steers on a scaled slide, and turns no slide', async (t) => {
  const { page, slide } = await slides(
    t,
    '<section><taco-game scene="move"><i data-role="player" data-x="500"></i></taco-game></section>',
    PHONE,
  );
  await page.evaluate(() => game.play());
  const touch = await fingers(page);
  await touch.down(await onStage(page, 0.95, 0.5));
  for (const x of [0.8, 0.65, 0.5]) await touch.move(await onStage(page, x, 0.5));
  await until(page, () => Math.abs(game.state.sprites[0].x - (500 - 0.45 * 640)) < 4);
  await touch.up();
  assert.deepEqual(await slide(), [0, false]);
});

test("reveal.js: its Markdown and its highlighter leave the author's game", async (t) => {
  const posts = [
    [PLAIN],
    [`Play:\n${PLAIN}`, PLAIN],
    [textOf('tests/install/posts/one-line.md'), PLAIN],
    [maze(`\n\n\`\`\`text [1]\n${ROWS}\n\`\`\`\n\n`), PLAIN],
    [OWN],
  ];
  for (const [text, means = text] of posts) {
    const { page } = await slides(
      t,
      `<section data-markdown><textarea data-template>\n${seeded(text)}\n</textarea></section>`,
    );
    await assertPlaysAs(page, means, text);
  }
});

test(
  "mdBook: the game's keys turn no chapter, and its Copy button is no part of the level",
  { skip: lacks('mdbook') },
  async (t) => {
    const book = await buildBook({
      one: `${SCRIPT}\n\n${seeded(maze(`\n\n\`\`\`\n${ROWS}\n\`\`\`\n\n`))}`,
      two: 'The end',
    });
    const names = readdirSync(book, { recursive: true }).filter((name) => /\.(html|js|css)$/.test(name));
    const files = Object.fromEntries(names.map((name) => [`/book/${name}`, readFileSync(join(book, name))]));
    const { page } = await visit(t, '', { files, path: '/book/one.html' });
    assert.equal(await page.locator('taco-game pre button').count(), 1);
    await stageOf(page).click();
    await swimRight(page);
    assert.match(page.url(), /one\.html$/);
    await page.evaluate(() => game.blur());
    await page.keyboard.press('ArrowRight');
    await page.waitForURL(/two\.html$/);
    await page.goto(page.url().replace('two', 'one'));
    await assertPlaysAs(page, PLAIN);
  },
);

/** Each script, and what shows that it has done its work. */
const HIGHLIGHTERS = {
  'highlight.js with line numbers': [
    `import hljs from 'highlight.js/lib/common'; window.hljs = hljs; require('highlightjs-line-numbers.js'); hljs.highlightAll(); hljs.initLineNumbersOnLoad();`,
    'pre table',
  ],
  'Prism with a toolbar and line numbers': [
    ['', 'toolbar', 'show-language', 'copy-to-clipboard', 'line-numbers']
      .map((name) => `require('prismjs${name && `/plugins/${name}/prism-${name}.js`}');`)
      .join('') + 'Prism.highlightAll();',
    '.code-toolbar button',
  ],
};
for (const [name, [source, sign]] of Object.entries(HIGHLIGHTERS)) {
  test(`${name} leaves the author's level, before or after the game has loaded`, async (t) => {
    const content = await bundle(source);
    const fenced = (clean) =>
      seeded(clean).replace(
        /<pre>\n([^]*)<\/pre>/,
        '<pre class="line-numbers"><code class="language-css">$1</code></pre>',
      );
    for (const clean of [PLAIN, OWN]) {
      const { page } = await visit(t, fenced(clean));
      await page.evaluate(() => game.step(3));
      await page.addScriptTag({ content });
      await page.locator(sign).waitFor({ state: 'attached' });
      assert.equal(await page.evaluate(() => game.ready.then(() => game.state.tick)), 3, 'it goes on');
      await page.evaluate(() => void (document.body.innerHTML += ''));
      await assertPlaysAs(page, clean);
    }
  });
}

const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const LAZY_LOADERS = {
  lazysizes: library('lazysizes/lazysizes.js'),
  'vanilla-lazyload': `${library('vanilla-lazyload/dist/lazyload.js')};new LazyLoad({ elements_selector: '.lazyload' })`,
};
for (const [name, loader] of Object.entries(LAZY_LOADERS)) {
  test(`${name}: the author's pictures show, copies too`, async (t) => {
    const image = (attributes) =>
      `<img class="lazyload" src="${BLANK}" data-src="/me.svg" alt="" ${attributes}><noscript><img src="/me.svg" alt="" ${attributes}></noscript>`;
    const body = `<taco-game>${image('data-role="player"')}</taco-game>
      ${custom(PARTS.replace(/<span data-role="star".*/, `<a href="/me.svg">${image('data-role="star" data-char="*"')}</a>`), ' level="P.*.*/#...."')}`;
    const files = { '/me.svg': textOf('www/art/taco.svg'), '/lazy.js': loader };
    const { page, problems } = await visit(t, `${body}<script src="/lazy.js"></script>`, { files });
    await page.evaluate(() => games.forEach((game) => game.step(3)));
    await until(page, () => {
      const shown = [...document.images].filter((image) => image.checkVisibility());
      return shown.length === 3 && shown.every(({ currentSrc, complete }) => complete && currentSrc.endsWith('me.svg'));
    });
    await frames(page, 5);
    assert.deepEqual(
      [
        await page.locator('[part=notice]').allTextContents(),
        await page.evaluate(() => games.map(({ state }) => state.tick)),
        problems,
      ],
      [['', ''], [3, 3], []],
    );
  });
}

test("React: rows that JSX has joined are the author's level, or the remedy is named", async (t) => {
  const render = async (source) => {
    const app =
      await bundle(`${source.replace('export default', 'const App =').replace('<taco-game', '<taco-game seed="1"')}
      require('react-dom').flushSync(() => require('react-dom/client').createRoot(document.querySelector('main')).render(<App />));`);
    return (await visit(t, '<main></main><script src="/app.js"></script>', { files: { '/app.js': app } })).page;
  };
  const joined = textOf('tests/install/posts/grid.jsx');
  await assertPlaysAs(await render(joined), maze('<pre>P.o..\n.#...\n...#G</pre>'));
  await assertPlaysAs(await render(`export default () => (${OWN});`), OWN);
  await assertPlaysAs(await render(snippets('embedding', 'jsx', 'MDX and React')[0].replace(/^import.*/, '')), PLAIN);
  assert.match(
    (await outcomeOf(await render(joined.replace('.#...', '.# ..')))).message,
    /JSX had joined its lines.*level attribute/,
  );
});
