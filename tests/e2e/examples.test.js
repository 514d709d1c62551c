// Opens and plays each example page, and embed.html.

import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PHONE, ROOT, frames, launch, playerOf, stageOf, stateOf, tap } from './harness.js';
import { openPage, violations } from './pages.js';

const browser = await launch();
after(() => browser.close());

const NAMES = (await readdir(join(ROOT, 'www/examples'))).filter((name) => name.endsWith('.html'));
const openExample = (t, name, options) => openPage(t, browser, `examples/${name}.html`, options);
const countOf = (state, wanted) => state.sprites.filter(({ role }) => role === wanted).length;

/** Holds a real key in a game until `done(state)` is true. */
async function holdUntil(page, index, key, done) {
  await stageOf(page, index).focus();
  await frames(page);
  await page.keyboard.down(key);
  // By hand, since Playwright's own wait would need eval in the page.
  for (let left = 900; !done(await stateOf(page, index)); left--) {
    assert.ok(left, `game ${index} never answered ${key}: ${done}`);
    await frames(page, 1);
  }
  await page.keyboard.up(key);
}

const player = (state) => state.sprites.find(({ role }) => role === 'player');

for (const name of NAMES) {
  test(`${name} is linked from the site, fits a phone, and passes axe`, async (t) => {
    assert.ok((await readFile(join(ROOT, 'index.html'), 'utf8')).includes(`href="examples/${name}"`));
    const options = { ...PHONE, wait: name !== 'iframe.html', ...(name === 'standalone.html' && { headers: {} }) };
    const { page, problems, outside } = await openPage(t, browser, `examples/${name}`, options);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === 'taco-error')), []);
    assert.deepEqual([problems, outside], [[], []]);
    assert.deepEqual(await violations(page), []);
  });
}

test('blog: the second game plays alone, and the comment box keeps its keys', async (t) => {
  const { page } = await openExample(t, 'blog');
  await holdUntil(page, 1, 'ArrowRight', ({ hit }) => hit);
  await page.getByLabel('Leave a comment').click();
  const stopped = await playerOf(page, 1);
  await page.keyboard.type('a wad');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('n');
  assert.equal(await page.getByLabel('Leave a comment').inputValue(), 'a wand');
  assert.deepEqual([(await playerOf(page, 0)).x, await playerOf(page, 1)], [20, stopped]);
});

test('levels: each game plays its own grids, in order', async (t) => {
  const { page } = await openExample(t, 'levels');
  await holdUntil(page, 0, 'ArrowRight', (state) => countOf(state, 'enemy') === 1);
  assert.equal(countOf(await stateOf(page, 1), 'brick'), 16);
  await holdUntil(page, 1, 'Space', ({ score }) => score > 0);
  assert.equal(countOf(await stateOf(page, 2), 'npc'), 1);
  await holdUntil(page, 2, 'ArrowUp', (state) => player(state).y === 32);
  await holdUntil(page, 3, 'ArrowRight', (state) => player(state).x === 400);
});

test('sprites: the author’s elements collide, and keep the page’s styles', async (t) => {
  const { page } = await openExample(t, 'sprites');
  await holdUntil(page, 0, 'ArrowRight', ({ hit }) => hit);
  await holdUntil(page, 1, 'ArrowRight', (state) => player(state).x === 150 - 56);
  await frames(page, 4);
  const heading = page.getByRole('heading', { name: 'This heading is solid' });
  const [cat, wall] = [await page.getByAltText('A cat').nth(1).boundingBox(), await heading.boundingBox()];
  assert.ok(Math.abs(cat.x + cat.width - wall.x) < 0.5, 'the picture is flush with the heading');
  assert.equal(await heading.evaluate((element) => getComputedStyle(element).color), 'rgb(255, 209, 102)');
});

test('restyled: it plays without one built-in picture', async (t) => {
  const { page, requests } = await openExample(t, 'restyled');
  await holdUntil(page, 0, 'ArrowRight', ({ score }) => score > 0);
  await holdUntil(page, 1, 'Space', ({ score }) => score > 0);
  assert.deepEqual(
    requests.filter((path) => path.includes('/art/')),
    [],
  );
  assert.ok(requests.some((path) => path.endsWith('/examples/saucer.svg')));
});

test('tiled: the garden blocks, and its gardener talks', async (t) => {
  const { page } = await openExample(t, 'tiled');
  await holdUntil(page, 0, 'ArrowRight', (state) => player(state).x === 192);
  await tap(page, 'Space');
  await page.getByText('Mind the pond!').first().waitFor();
  await page.evaluate(() => [['action'], [], ['up']].forEach((held) => game.step(100, held)));
  assert.equal((await playerOf(page)).y, 32);
});

test('iframe: the game in the frame plays', async (t) => {
  const { page } = await openExample(t, 'iframe', { wait: false });
  const frame = page.frameLocator('iframe');
  await frame.locator('[part~=player]').waitFor();
  await frame.locator('[part=stage]').click();
  await page.keyboard.down('ArrowRight');
  await frame.getByText('Hit!').first().waitFor();
});

test('standalone: it plays from disk', async (t) => {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(pathToFileURL(join(ROOT, 'dist/examples/standalone.html')).href);
  const start = player(await page.locator('taco-game').evaluate((game) => game.ready.then(() => game.state))).x;
  await stageOf(page).focus();
  await page.keyboard.down('ArrowLeft');
  await page.waitForFunction(
    (start) =>
      document.querySelector('taco-game').state.sprites.some(({ role, x }) => role === 'player' && x < start - 30),
    start,
  );
});

test('embed.html fills a frame of any shape, with nothing cut off and nothing to scroll', async (t) => {
  for (const query of ['', '?scene=breakout', '?scene=village', '?scene=swarm&count=100']) {
    const { page, problems } = await openPage(t, browser, `embed.html${query}`);
    for (const [width, height] of [
      [640, 332],
      [1200, 900],
      [320, 600],
      [900, 200],
      [200, 150],
    ]) {
      await page.setViewportSize({ width, height });
      await frames(page, 6);
      const box = await page.locator('taco-game').boundingBox();
      const spare = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      assert.ok(Math.abs(Math.min(...spare)) < 1, `${query} in ${width}×${height} leaves ${spare}`);
      assert.deepEqual(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
        [width, height],
      );
    }
    assert.deepEqual(problems, []);
  }
});

test('the inspector leaves a frame’s game large enough to see, and its buttons within reach', async (t) => {
  const { page } = await openPage(t, browser, 'embed.html?scene=circle');
  const magnifier = page.locator('[data-taco-does=inspect]');
  const stageWidth = async () => (await frames(page, 6), (await stageOf(page).boundingBox()).width);
  for (const [width, height] of [
    [640, 332],
    [640, 500],
    [344, 332],
    [1200, 600],
  ]) {
    await page.setViewportSize({ width, height });
    const closed = await stageWidth();
    await magnifier.click();
    assert.ok((await stageWidth()) >= (closed * 2) / 3, `in ${width}×${height}`);
    const panel = await page.locator('[part=panel]').boundingBox();
    assert.ok(panel.y >= 0 && panel.y + panel.height <= height + 1, `in ${width}×${height}, it is at ${panel.y}`);
    await magnifier.click();
    assert.equal(await stageWidth(), closed);
  }
});

test('embed.html takes the element’s attributes and no others, and they stay data', async (t) => {
  const markup = '"><b id=x>';
  const query = new URLSearchParams({
    scene: markup,
    speed: '2',
    lang: 'ja',
    level: markup,
    onclick: 'x',
    style: 'display:none',
    hidden: '',
  });
  const { page } = await openPage(t, browser, `embed.html?${query}`);
  assert.deepEqual(await page.evaluate(() => [game.getAttributeNames(), game.style.display, game.level]), [
    ['scene', 'speed', 'level', '_onclick', '_style', '_hidden', 'style'],
    '',
    markup,
  ]);
  assert.ok((await page.getByRole('alert').innerText()).startsWith(`「${markup}」というシーンはありません`));
  assert.equal(await page.locator('#x').count(), 0);
  assert.deepEqual(await violations(page), []);
});
