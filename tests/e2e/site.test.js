// The site's first screen, languages and lesson, from a sub-folder and under a strict CSP.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { GAMES, PHONE, fingers, frames, launch, onStage, playerOf, stateOf, tap } from './harness.js';
import { LAPTOP, gameIn, openPage, openSite, violations } from './pages.js';

const browser = await launch();
after(() => browser.close());

const SCREENS = { laptop: LAPTOP, phone: PHONE };
const STEPS = {
  move: 'move',
  walls: 'box',
  boxes: 'box',
  circles: 'circle',
  axes: 'custom',
  snow: 'snow',
  solids: 'maze',
  sweeps: 'breakout',
  tiles: 'village',
  pairs: 'swarm',
  yours: 'custom',
};
const openTop = (t, query = '', options = {}) => openSite(t, browser, query, '#demo', options);
const openWhole = (t, query = '', options = {}) => openPage(t, browser, `index.html${query}`, options);
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);

for (const [screen, options] of Object.entries(SCREENS)) {
  for (const [lang, colorScheme] of [
    ['en', 'light'],
    ['ja', 'dark'],
  ]) {
    test(`${screen}, ${lang}, ${colorScheme}: the demo is on the first screen, all loads, and axe finds nothing`, async (t) => {
      const { page, problems, outside } = await openWhole(t, `?lang=${lang}`, { ...options, colorScheme });
      const { y, height } = await gameIn(page, '#demo').boundingBox();
      assert.ok(y + height <= options.viewport.height - 100, `the demo ends at ${y + height}`);
      assert.equal((await stateOf(page)).scene, 'box');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
      assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name === 'taco-error')), []);
      assert.deepEqual([problems, outside], [[], []]);
      assert.deepEqual(await violations(page), []);
    });
  }
}

const SHAPES = [
  ['laptop', 'en', LAPTOP],
  ['phone', 'ja', PHONE],
  ['short phone', 'en', { ...PHONE, viewport: { width: 360, height: 560 } }],
  ['small tablet', 'en', { ...PHONE, viewport: { width: 490, height: 800 } }],
  ['phone on its side', 'ja', { ...PHONE, viewport: { width: 740, height: 340 } }],
];
for (const [screen, lang, options] of SHAPES) {
  test(`${screen}, ${lang}: nothing moves when the scripts arrive, or as the games load`, async (t) => {
    const { page } = await openWhole(t, `?lang=${lang}`, options);
    const places = () =>
      page
        .locator('h1, h2, h3, .demo taco-game, .try, footer')
        .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().bottom + scrollY));
    const loaded = await places();
    for (const held of [/\.wasm$/, /taco-game\.js$/]) {
      await page.route(held, () => {});
      await page.reload({ waitUntil: 'commit' });
      await page.locator('footer').waitFor();
      if (held.test('.wasm')) await page.evaluate(() => customElements.whenDefined('taco-game'));
      await frames(page);
      assert.equal(await languageOf(page), lang);
      const moved = (await places())
        .map((bottom, index) => [index, bottom - loaded[index]])
        .filter(([, by]) => Math.abs(by) > 1);
      assert.deepEqual(moved.slice(0, 1), [], `without ${held}`);
    }
  });
}

test('a newcomer steers into Cthulhu without clicking first', async (t) => {
  const { page } = await openTop(t);
  for (let press = 0; press < 5; press++) await tap(page, 'ArrowRight');
  await page.waitForFunction(() => game.state.hit);
  await frames(page, 20);
  assert.equal((await playerOf(page)).x, 40);
});

test('Down still scrolls the page', async (t) => {
  const { page } = await openTop(t);
  await tap(page, 'ArrowDown');
  await page.waitForFunction(() => scrollY > 0);
  assert.equal((await stateOf(page)).phase, 'waiting');
});

test('on a phone, a finger switches the scene and drags the taco into Cthulhu', async (t) => {
  const { page } = await openTop(t, '', PHONE);
  await page.getByRole('button', { name: 'Circle' }).tap();
  await page.waitForFunction(() => game.state.scene === 'circle');
  const [from, to] = [await onStage(page, 0.1, 0.15), await onStage(page, 0.22, 0.3)];
  await page.touchscreen.tap(from.x, from.y);
  await page.waitForFunction(() => game.state.phase === 'playing');
  await frames(page);
  const finger = await fingers(page);
  await finger.down(from);
  await finger.move(to);
  await page.waitForFunction(() => game.state.hit);
});

test('Tab reaches every control, each shows its focus, and the keyboard works the switch', async (t) => {
  const { page } = await openWhole(t);
  const wanted = await page.evaluate(() => {
    const controls = document.querySelectorAll('a, button, input:enabled, summary, textarea, select, taco-game');
    window.unreached = new Set([...controls].filter((control) => control.checkVisibility()));
    window.ringless = [];
    addEventListener('focusin', ({ target }) => {
      window.unreached.delete(target);
      const ringed = target.closest('.chips label') ?? target;
      if (target.localName !== 'taco-game' && getComputedStyle(ringed).outlineStyle === 'none')
        window.ringless.push(target.outerHTML);
    });
    return window.unreached.size;
  });
  for (let press = 0; press < wanted * 3 && (await page.evaluate(() => window.unreached.size)); press++)
    await page.keyboard.press('Tab');
  assert.deepEqual(
    await page.evaluate(() => [[...window.unreached].map((control) => control.outerHTML), window.ringless]),
    [[], []],
  );

  await page.getByRole('button', { name: 'Move' }).press('Enter');
  await page.waitForFunction(() => game.state.scene === 'move');
  await page.evaluate(() => game.ready.then(() => scrollTo(0, 0)));
  assert.deepEqual(await page.locator('#demo .switch [aria-pressed=true]').allInnerTexts(), ['Move']);
  await tap(page, 'ArrowLeft');
  await page.waitForFunction(() => game.state.sprites[0].x === 16);
});

test('the language follows the browser, unless the link names one', async (t) => {
  for (const [locale, query, lang] of [
    ['ja-JP', '', 'ja'],
    ['fr-FR', '', 'en'],
    ['ja-JP', '?lang=en', 'en'],
    ['ja-JP', '?lang=xx', 'ja'],
  ]) {
    const { page } = await openTop(t, query, { locale });
    assert.equal(await languageOf(page), lang, locale + query);
  }
});

test('switching language keeps the game and its place, changes the link, and stores nothing beyond the tab', async (t) => {
  const { page } = await openTop(t, '#demo');
  await page.evaluate(() => game.step(1, ['right']));
  const before = await gameIn(page, '#demo').boundingBox();
  await page.getByRole('link', { name: '日本語' }).press('Enter');
  assert.ok(page.url().endsWith('index.html?lang=ja#demo'));
  assert.match(await page.title(), /当たり判定/);
  await gameIn(page, '#demo').getByText('矢印キーで移動').first().waitFor();
  assert.equal((await playerOf(page)).x, 24);
  assert.deepEqual(await gameIn(page, '#demo').boundingBox(), before);
  await page.keyboard.press('Enter');
  assert.equal(await languageOf(page), 'en');
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.deepEqual(await page.evaluate(() => ({ ...sessionStorage })), { 'taco-game.lang': 'en' });
});

test('a chosen language outlasts Back, a visit to an example, and a choice made on another page', async (t) => {
  const { page, origin } = await openTop(t, '?lang=en');
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByRole('link', { name: '日本語' }).click();
  await page.goBack();
  assert.deepEqual([await languageOf(page), page.url()], ['ja', `${origin}${GAMES}index.html?lang=ja`]);

  await page.getByRole('link', { name: 'ブログ記事' }).click();
  await page.getByRole('link', { name: 'More examples' }).click();
  await page.waitForURL(/#examples$/);
  assert.equal(await languageOf(page), 'ja');

  await page.getByRole('link', { name: '工房', exact: true }).click();
  await page.waitForURL(/workshop/);
  await page.getByRole('link', { name: 'English' }).click();
  await page.goBack();
  await page.waitForURL(/index\.html\?lang=en/);
  assert.equal(await languageOf(page), 'en');

  await page.goto(`${origin}${GAMES}index.html?lang=ja`);
  assert.equal(await languageOf(page), 'ja');
});

test('the language can be switched where storage is turned off', async (t) => {
  const init = () =>
    Object.defineProperty(window, 'sessionStorage', {
      get: () => {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const { page, problems } = await openTop(t, '', { init });
  await page.getByRole('link', { name: 'Lesson' }).click();
  await page.getByRole('link', { name: '日本語' }).click();
  await page.goBack();
  assert.deepEqual([await languageOf(page), problems], ['ja', []]);
});

test('the page’s own files weigh no more than at the first release', async (t) => {
  const { requests, origin } = await openTop(t);
  const own = [...new Set(requests)].filter((path) =>
    /^(index\.html|style\.css|site\/)/.test(path.slice(GAMES.length)),
  );
  const sizes = await Promise.all(
    own.map(async (path) => gzipSync(await (await fetch(origin + path)).arrayBuffer(), { level: 9 }).length),
  );
  const total = sizes.reduce((a, b) => a + b);
  t.diagnostic(`${total} bytes, gzipped, in ${own.length} files`);
  assert.ok(total <= 30_400 && own.length <= 18, `${total} bytes in ${own}`);
});

test('every text has its translation beside it, and every link leads somewhere', async (t) => {
  const { page, origin } = await openTop(t);
  const alone = await page.locator(':is(span, div, p)[lang]').evaluateAll((all) => {
    const twin = (element) =>
      element.lang === 'en' ? element.nextElementSibling?.lang === 'ja' : element.previousElementSibling?.lang === 'en';
    return all
      .filter((element) => element.getRootNode() === document && !twin(element))
      .map((element) => element.textContent);
  });
  assert.deepEqual(alone, []);
  for (const href of await page.locator('a').evaluateAll((links) => links.map((link) => link.getAttribute('href')))) {
    if (href.startsWith('#')) assert.equal(await page.locator(href).count(), 1, href);
    else assert.equal((await fetch(origin + GAMES + href)).status, 200, href);
  }
});

test('each step has a link of its own, and a game that a key starts', async (t) => {
  const { page, problems } = await openWhole(t);
  for (const [step, scene] of Object.entries(STEPS)) {
    await page.locator(`.contents [href="#${step}"]`).press('Enter');
    const game = gameIn(page, `#${step}`);
    await game.locator('[part=stage]').focus();
    await frames(page);
    await tap(page, 'ArrowRight');
    await page.waitForFunction((step) => document.querySelector(`#${step} taco-game`).state.tick > 0, step);
    assert.equal(await game.evaluate((game) => game.state.scene), scene);
  }
  assert.deepEqual(problems, []);
});

test('what the lesson says will happen does', async (t) => {
  const { page } = await openWhole(t);
  const presses = (step, count) =>
    gameIn(page, step).evaluate((game, count) => {
      while (count-- > 0) [['right'], []].forEach((held) => game.step(1, held));
      return game.state.hit;
    }, count);
  assert.deepEqual([await presses('#boxes', 4), await presses('#boxes', 1)], [false, true]);
  assert.equal(await presses('#circles', 9), false);
  await gameIn(page, '#circles').getByText('80 = 80').waitFor();
  assert.equal(await presses('#circles', 1), true);
  assert.equal(await gameIn(page, '#walls').evaluate((game) => (game.step(200, ['left']), game.state.sprites[0].x)), 0);

  await page.getByRole('button', { name: 'Test only the end position' }).click();
  await page.getByRole('button', { name: '20×' }).click();
  await gameIn(page, '#sweeps').evaluate((game) => (game.step(1, ['action']), game.step(20)));
  await gameIn(page, '#sweeps')
    .getByText(/Hits missed: [1-9]/)
    .waitFor();

  await gameIn(page, '#pairs').getByText('49,995,000').waitFor();
  await page.getByRole('button', { name: '1,000' }).click();
  await gameIn(page, '#pairs').getByText('499,500').waitFor();
});
