// The manual on the site, which is built from docs/.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, open, PHONE, ROOT, launch } from './harness.js';
import { openPage } from './pages.js';
import { openWorkshop, toolsOf } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const FOLDER = join(ROOT, 'dist/manual');

test('every link in the manual leads to a page, and to a place in it', () => {
  const pages = readdirSync(FOLDER).filter((name) => name.endsWith('.html'));
  assert.ok(pages.includes('cookbook.ja.html'));
  const broken = pages.flatMap((page) => {
    const links = [
      ...readFileSync(join(FOLDER, page), 'utf8').matchAll(/<(?:a|img) [^>]*(?:href|src)="(?!https?:)([^"]*)"/g),
    ];
    return links.flatMap(([, link]) => {
      const [, path, place] = /^([^?#]*)[^#]*#?(?!game=)(.*)/.exec(decodeURI(link));
      const file = join(FOLDER, path || page);
      const isThere =
        existsSync(file) && (!place || place.includes('game=') || readFileSync(file, 'utf8').includes(`id="${place}"`));
      return isThere ? [] : `${page}: ${link}`;
    });
  });
  assert.deepEqual(broken, []);
});

test('on a phone, an example plays beside its code, and opens in the workshop as it is written', async (t) => {
  const { page, problems } = await openPage(t, browser, 'manual/cookbook.ja.html', { ...PHONE, wait: false });
  const example = page.locator('.example').nth(1);
  const won = await example.locator('taco-game').evaluate(async (game) => {
    await customElements.whenDefined('taco-game');
    await game.ready;
    game.step(100, ['left']);
    game.step(200, ['right']);
    return game.state.phase;
  });
  assert.equal(won, 'won');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const written = await example.locator(':scope > pre').textContent();
  await example.getByRole('link', { name: '工房で開く' }).click();
  const shop = toolsOf(t, page);
  await shop.settled();
  assert.equal(await shop.html(), written.trimEnd());
  assert.deepEqual(problems, []);
});

const MISTAKES = [
  ['data-when="start" data-then="score + 1, remove cta"', /^remove A/],
  ['data-when="cat hits dgo" data-then="win"', /^A hits B/],
  ['data-when="start" data-then="wni"', /^(Action|動作)$/],
  ['data-role="dog" data-steer="z"', /^data-steer=/],
];
const gameWith = (attributes) =>
  `<taco-game scene="custom"><span data-role="cat" data-x="0"></span><span ${attributes}></span></taco-game>`;

test("a mistake in a post links to its word's row, in the reader's language", async (t) => {
  const html = MISTAKES.map(([attributes]) => gameWith(attributes)).join('');
  for (const [lang, file] of [
    ['en', 'reference.html'],
    ['ja', 'reference.ja.html'],
  ]) {
    const { page, origin, problems } = await open(t, browser, html, { lang });
    const reference = readFileSync(join(FOLDER, file), 'utf8');
    for (const [index, [, row]] of MISTAKES.entries()) {
      const notice = page.locator('[part=notice]').nth(index);
      const [address, anchor] = (await notice.getByRole('link').getAttribute('href')).split('#');
      assert.equal(address, `${origin}${GAMES}manual/${file}`);
      assert.match(new RegExp(`<tr id="${anchor}">\\s*<t[dh]>(?:<code>)?([^<]*)`).exec(reference)[1], row);
      assert.equal(
        await notice.textContent(),
        await page.evaluate((index) => games[index].ready.catch(({ message }) => message), index),
      );
    }
    assert.deepEqual(problems, []);
  }
});

test("a mistake in the workshop links to its word's row in the reference", async (t) => {
  const shop = await openWorkshop(t, browser, '?lang=en');
  const reference = readFileSync(join(FOLDER, 'reference.html'), 'utf8');
  for (const [attributes, row] of MISTAKES) {
    await shop.write(gameWith(attributes));
    const [page, anchor] = (await shop.page.getAttribute('#errors a', 'href')).split('#');
    assert.equal(page, 'manual/reference.html');
    assert.match(new RegExp(`<tr id="${anchor}">\\s*<t[dh]>(?:<code>)?([^<]*)`).exec(reference)[1], row);
  }
});
