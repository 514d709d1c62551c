// The HTML and JavaScript that readers copy from the manual. Its Rust runs as doctests, and
// tests/install runs the pages on embedding and new games.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch, open } from './harness.js';

const browser = await launch();
after(() => browser.close());

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const blocks = (path, language) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map(([, code]) => code);
const filesIn = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.includes('.'));

const SIDE = 'tests/tiled/fixtures/side';
const files = Object.fromEntries([
  ...filesIn('dist').map((name) => [`/games/${name}`, readFileSync(join(ROOT, 'dist', name))]),
  ...filesIn('dist/maps').map((name) => [
    `/blog/post/maps/${name.replace('village', 'town')}`,
    readFileSync(join(ROOT, 'dist/maps', name)),
  ]),
  ...filesIn(SIDE).map((name) => [`/blog/post/${name.replace('one', 'level')}`, readFileSync(join(ROOT, SIDE, name))]),
]);

for (const path of [
  'README.md',
  'README.ja.md',
  'docs/element.md',
  'docs/levels.md',
  'docs/levels.ja.md',
  'docs/maps.md',
]) {
  test(`each HTML snippet of ${path} plays`, async (t) => {
    const snippets = blocks(path, 'html');
    assert.ok(snippets.length);
    for (const html of snippets) {
      const { page, problems } = await open(t, browser, html, {
        files,
        script: html.includes('<script') ? '' : undefined,
      });
      const moves = await page.evaluate(() => {
        const place = () => JSON.stringify(game.state.sprites.find(({ role }) => role === 'player'));
        const start = place();
        const button = game.shadowRoot.querySelector('button.push');
        if (!start && button) return (button.click(), Object.values(game.state.counters).some(Boolean));
        return ['right', 'left', 'down'].some((way) => (game.step(21, [way]), place() !== start));
      });
      assert.ok(moves, html);
      assert.doesNotMatch(await page.locator('[part=caption]').textContent(), /Line \d/);
      assert.deepEqual(problems, [], html);
    }
  });
}

test('the script in the page on the element prints what it says', async (t) => {
  const [script] = blocks('docs/element.md', 'js');
  const { page } = await open(t, browser, '<taco-game></taco-game>');
  const [printed] = await Promise.all([
    page.waitForEvent('console'),
    page.addScriptTag({ type: 'module', content: script }),
  ]);
  assert.equal(printed.text(), script.match(/\/\/ (.*)/)[1]);
});

test('the manual lists exactly the custom properties that the styles read', () => {
  const names = (text) => [...new Set(text.match(/--taco-[a-z-]+/g))].sort();
  const styles = ['www/styles', 'www/element', 'src/scenes'].flatMap((folder) =>
    filesIn(folder)
      .filter((name) => name.endsWith('.css'))
      .map((name) => read(`${folder}/${name}`)),
  );
  assert.deepEqual(names(read('docs/element.md')), names(styles.join('')));
});

test('the page on the element names every attribute, member, event and part', async (t) => {
  const { attributes, members, events, cssParts } = JSON.parse(read('types/custom-elements.json')).modules[0]
    .declarations[0];
  const names = [...attributes, ...members.filter(({ reflects }) => !reflects), ...events].map(({ name }) => name);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`^\\|[^|]*\`${name}[\`(]`, 'm').test(read('docs/element.md'))),
    [],
  );

  const { page } = await open(
    t,
    browser,
    '<taco-game scene="custom"><i data-role="player" data-x="0" data-steer="x" data-jump="99" data-gravity="99"></i></taco-game><taco-game></taco-game>',
  );
  await page.evaluate(() => (games[1].step(9, ['right']), (games[1].replay = games[1].recording)));
  await page.getByRole('slider').waitFor();
  const parts = await page.locator('[part]').evaluateAll((boxes) => boxes.flatMap(({ part }) => [...part]));
  assert.deepEqual(
    parts.filter((part) => !cssParts.some(({ name }) => name === part)),
    [],
  );
});

test('the Japanese guides have the snippets of the English ones', () => {
  const snippetsOf = (path) =>
    read(path)
      .match(/^```\w+\n[^]*?^```$/gm)
      .map((code) => code.replace(/ +# .*/g, ''));
  for (const name of ['embedding', 'levels'])
    assert.deepEqual(snippetsOf(`docs/${name}.ja.md`), snippetsOf(`docs/${name}.md`));
});

test('every link to a file leads to one', () => {
  for (const path of [
    'README.md',
    'README.ja.md',
    ...filesIn('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]) {
    for (const [, target] of read(path)
      .replace(/`[^`\n]+`/g, '')
      .matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(ROOT, dirname(path), target)), `${path} links to ${target}`);
    }
  }
});
