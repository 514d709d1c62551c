// The gallery, as the build makes it from the example games.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PHONE, ROOT, launch, open } from './harness.js';
import { openPage, violations } from './pages.js';

const browser = await launch();
after(() => browser.close());

const NAMES = readdirSync(join(ROOT, 'www/games')).flatMap((file) => /(.*)\.html$/.exec(file)?.[1] ?? []);
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const openGallery = (t, rest, options) => openPage(t, browser, `gallery.html${rest}`, { wait: false, ...options });

for (const [lang, screen] of [
  ['en', { colorScheme: 'light' }],
  ['ja', { ...PHONE, colorScheme: 'dark' }],
]) {
  test(`in ${lang}, each game plays beside its own source, and axe finds nothing`, async (t) => {
    const { page, problems, outside } = await openGallery(t, `?lang=${lang}`, screen);
    const links = await page.locator('.welcome a').evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
    assert.deepEqual(links.sort(), NAMES);
    for (const name of NAMES) {
      const written = readFileSync(join(ROOT, `dist/games/${name}.html`), 'utf8');
      const [style, english, japanese] = written.match(/<(taco-game|style)[^]*?<\/\1>/g);
      const listed = await page.locator(`#${name} code:visible`).textContent();
      // A map has its whole address there, so that a copy finds it.
      const shown = listed.replace(new URL('games/', page.url()).href, '');
      assert.ok(shown.startsWith(`${lang === 'en' ? english : japanese}\n\n${style}\n`), shown);
      const played = await page.locator(`#${name} taco-game:visible`).evaluate(async (game) => {
        await game.ready;
        game.step(5);
        return [
          game.lang,
          game.state.tick,
          getComputedStyle(game).getPropertyValue('--taco-background').includes('gradient'),
        ];
      });
      assert.deepEqual(played, [lang, 5, true], name);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
    assert.deepEqual([problems, outside], [[], []]);
    assert.deepEqual(await violations(page), []);
  });
}

test('a link goes to its game, and only the games near it load', async (t) => {
  const { page } = await openGallery(t, '?lang=en#tennis');
  await page.locator('#tennis taco-game:visible [part=card]').waitFor();
  await page.evaluate(() => document.querySelector('#tennis taco-game').ready);
  const { y } = await page.locator('#tennis').boundingBox();
  assert.ok(Math.abs(y - 20) < 2, `it is at ${y}`);
  assert.ok((await page.evaluate(() => events.filter(({ name }) => name === 'taco-ready').length)) < NAMES.length);
});

test('a copy plays on another site, with its look', async (t) => {
  const { page } = await openGallery(t, '?lang=ja#runner', CLIPBOARD);
  await page.locator('#runner').getByRole('button', { name: 'コピー', exact: true }).click();
  await page.getByText('コピーしました').waitFor();
  const blog = await open(t, browser, await page.evaluate(() => navigator.clipboard.readText()), { script: '' });
  const [phase, sand] = await blog.page.evaluate(
    () => (game.step(600), [game.state.phase, getComputedStyle(game.querySelector('[data-role=sand]')).borderTopWidth]),
  );
  assert.deepEqual([phase, sand, blog.problems], ['lost', '3px', []]);
  assert.match(await blog.page.locator('taco-game [part=frame]').textContent(), /やっぱり見つからない/);
  assert.deepEqual(
    blog.requests.filter((path) => path !== '/favicon.ico'),
    ['/blog/post/'],
  );
});

test('where the clipboard is refused, the source is selected instead', async (t) => {
  const { page } = await openGallery(t, '?lang=en#flier', { headers: { 'permissions-policy': 'clipboard-write=()' } });
  await page.locator('#flier').getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByText('The source is selected').waitFor();
  assert.equal(
    (await page.evaluate(() => String(getSelection()))).trim(),
    (await page.locator('#flier code:visible').textContent()).trim(),
  );
});

test('the workshop opens the same game, in the same language', async (t) => {
  const { page } = await openGallery(t, '?lang=ja#crossing');
  await page.locator('#crossing').getByRole('link', { name: '工房で開く' }).click();
  await page.locator('#bench:not([inert]) #code-tab').click();
  await page.locator('#editor').getByText('3 つの花をつみにいこう').waitFor();
});

test('each game links to its own page', async (t) => {
  const { page } = await openGallery(t, '?lang=ja#tennis');
  await page.locator('#tennis').getByRole('link', { name: '専用ページで遊ぶ' }).click();
  await page.getByRole('heading', { name: '卓球', level: 1 }).waitFor();
  assert.deepEqual(await violations(page), []);
});

test('Tab to a game shows its stage and its help together', async (t) => {
  const { page } = await openGallery(t, '?lang=en');
  for (const name of ['flier', 'shooter']) {
    const game = page.locator(`#${name} taco-game:visible`);
    await game.evaluate((game) => game.ready);
    await page.locator(`#${name} h2 a`).focus();
    await page
      .locator(`#${name} h2`)
      .evaluate((title) => scrollBy({ top: title.getBoundingClientRect().top - 400, behavior: 'instant' }));
    await page.keyboard.press('Tab');
    const { y, height } = await game.boundingBox();
    assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${name} is from ${y} to ${y + height}`);
  }
});
