// A run anywhere on the site can be sent as a link, which opens that run in the language of whoever gets it.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch } from './harness.js';
import { openPage } from './pages.js';

const browser = await launch();
after(() => browser.close());

const NAMES = readdirSync(join(ROOT, 'www/games')).flatMap((file) => /(.*)\.html$/.exec(file)?.[1] ?? []);
const SENDER = { wait: false, permissions: ['clipboard-read', 'clipboard-write'] };

const gameIn = (page, part) => page.locator(`${part} taco-game:visible`).first();
const play = ({ tick, score, sprites, counters }) => ({ tick, score, sprites, counters });

/** Plays until the game ends or `ticks` have passed, and copies the link from the card that follows. */
async function send(page, part, ticks) {
  const game = gameIn(page, part);
  await game.scrollIntoViewIfNeeded();
  const state = await game.evaluate(async (game, ticks) => {
    await game.ready;
    game.step(20, ['up', 'action']);
    game.step(ticks, ['left']);
    game.pause();
    return game.state;
  }, ticks);
  await game.getByRole('button', { name: /Copy link|リンクをコピー/ }).click();
  await game
    .getByText(/copied|コピーしました/i)
    .first()
    .waitFor();
  return { run: play(state), link: await page.evaluate(() => navigator.clipboard.readText()) };
}

/** A browser in another language. Its `open` follows a link, and returns the end of the run on show. */
async function recipient(t, locale) {
  const page = await browser.newPage({ locale });
  t.after(() => page.close());
  async function runIn(part) {
    await gameIn(page, part).getByRole('slider').waitFor();
    return play(await gameIn(page, part).evaluate((game) => (game.step(1e6), game.state)));
  }
  const open = async (link, part) => (await page.goto('about:blank'), await page.goto(link), runIn(part));
  return { page, open, runIn };
}

test('each game of the gallery, from English to Japanese', async (t) => {
  const { page } = await openPage(t, browser, 'gallery.html?lang=en', SENDER);
  const other = await recipient(t, 'ja');
  for (const name of NAMES) {
    const { run, link } = await send(page, `#${name}`, 600);
    assert.deepEqual(await other.open(link, 'main'), run, name);
    assert.equal(await gameIn(other.page, 'main').getAttribute('lang'), 'ja');
  }
});

test('a game’s own page, from Japanese to English and back, whatever a chat adds to the link', async (t) => {
  const { page } = await openPage(t, browser, 'games/runner.html?lang=ja', SENDER);
  const { run, link } = await send(page, 'main', 6000);
  const other = await recipient(t, 'en');
  for (const tail of ['', '.', ')', '&utm_source=x', 'です。'])
    assert.deepEqual(await other.open(link + tail, 'main'), run, tail);
  assert.equal(await gameIn(other.page, 'main').getAttribute('lang'), 'en');
  await other.page.getByRole('link', { name: '日本語' }).click();
  assert.deepEqual(await other.runIn('main'), run);
});

test('each game of the front page, with what was chosen for it', async (t) => {
  const { page } = await openPage(t, browser, 'index.html?lang=en', SENDER);
  const other = await recipient(t, 'ja');
  await page.getByRole('button', { name: 'Circle' }).click();
  await page.getByRole('button', { name: '4×' }).click();
  await page.getByRole('button', { name: '1,000' }).click();
  await page.getByLabel('Something that falls').check();
  const parts = await page.locator('section:has(> .demo)').evaluateAll((all) => all.map(({ id }) => `#${id}`));
  assert.equal(parts.length, 12);
  for (const part of parts) {
    const { run, link } = await send(page, part, 100);
    assert.deepEqual(await other.open(link, part), run, part);
  }
});

test('a link that names no choice is of the lesson’s whole last game', async (t) => {
  const { page } = await openPage(t, browser, 'index.html?lang=en', SENDER);
  await page.getByLabel('A way to win').check();
  const { run, link } = await send(page, '#yours', 4000);
  assert.deepEqual(await (await recipient(t, 'en')).open(link.replace(/&choice=\d/, ''), '#yours'), run);
});

test('an example page', async (t) => {
  const { page } = await openPage(t, browser, 'examples/levels.html', SENDER);
  const { run, link } = await send(page, 'main', 100);
  assert.deepEqual(await (await recipient(t, 'ja')).open(link, 'main'), run);
});
