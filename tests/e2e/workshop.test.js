// The workshop's tools: each changes the HTML, and the game beside it follows.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, PHONE, ROOT, fingers, launch } from './harness.js';
import { LAPTOP, openPage, violations } from './pages.js';
import { count, file, openWorkshop } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const PICTURE = join(ROOT, 'tests/tiled/fixtures/parts/tall.png');

test('the released #workshop link leads here, and the first screen loads none of it', async (t) => {
  const { page, requests, origin } = await openPage(t, browser, 'index.html?lang=ja', { wait: false });
  await page.evaluate(() => game.ready);
  assert.deepEqual(
    requests.filter((path) => path.includes('workshop')),
    [],
  );
  await page.goto('about:blank');
  await page.goto(`${origin}${GAMES}index.html?lang=ja#workshop`);
  await page.getByRole('heading', { name: 'ゲーム工房' }).waitFor();
  assert.equal(new URL(page.url()).pathname, `${GAMES}workshop.html`);
});

test('every game on offer plays as it is, and options belong to their scene', async (t) => {
  const { page, start, tab, state, mistakes, problems, requests } = await openWorkshop(t, browser, '#start=swarm');
  await tab('words');
  await page.getByLabel('How many').fill('20000');
  await page.click('#games');
  const names = await page
    .locator('#library [href^="#start="]')
    .evaluateAll((links) => links.map(({ hash }) => hash.slice('#start='.length)));
  await page.keyboard.press('Escape');
  assert.ok(
    ['move', 'box', 'circle', 'snow', 'breakout', 'maze', 'village', 'swarm'].every((scene) => names.includes(scene)),
  );
  for (const name of names) {
    await start(name);
    assert.deepEqual(await mistakes(), [], name);
    assert.ok([name, 'custom'].includes((await state()).scene), name);
  }
  assert.deepEqual([problems, requests.filter((path) => !path.startsWith(GAMES))], [[], []]);
});

test('a mistake is shown on its own line, while the last good game stays', async (t) => {
  const { page, write, tab, game, state, mistakes } = await openWorkshop(t, browser, '#start=breakout');
  const marked = () => page.locator('.culprit').allInnerTexts();
  await write('<taco-game scene="breakout">\n  <pre>\n    ......\n    .22?..\n  </pre>\n</taco-game>');
  assert.match((await mistakes())[0], /"\?" means nothing/);
  assert.deepEqual(await marked(), ['?']);
  assert.match(
    await page.locator('.cm-line:has(.culprit)').evaluate((line) => getComputedStyle(line, '::after').content),
    /means nothing/,
  );
  assert.equal(await game.count(), 1);
  await tab('words');
  await page.getByRole('button', { name: 'Go to line 4' }).click();
  await page.keyboard.type('2');
  assert.equal(count(await state(), 'brick'), 3);
  assert.deepEqual([await mistakes(), await marked()], [[], []]);

  await write('<taco-game scene="maze" level="P..G/.#x."></taco-game>');
  assert.deepEqual(await marked(), ['x']);
  await write('<taco-game\n  scene="snow"\n  count="lots"></taco-game>');
  await page.getByRole('button', { name: 'Go to line 3' }).waitFor();
  await write('<taco-game scene="box">\n<img data-role="player" data-x="0" data-y="0" src="cat.png">\n</taco-game>');
  assert.match((await mistakes())[0], /cat\.png has not been added/);
  await write('nothing yet');
  assert.match((await mistakes())[0], /There is no game here yet/);
});

test('a mouse paints the grid, a stroke is one step to undo, and levels are added, resized and removed', async (t) => {
  const { page, write, tab, cell, html, state } = await openWorkshop(t, browser, '#start=maze');
  await write('<!-- mine -->\n<taco-game scene="maze"><pre>\np,0,0,0,0\n0,0,0,0,0\n1,0,0,0,Ｇ\n</pre></taco-game>');
  const rows = async () => (await html()).match(/^ +[#.PGoE]+$/gm).map((row) => row.trim());
  await tab('level');
  const [from, to] = [await cell(1, 1), await cell(4, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 200, to.y);
  await page.mouse.up();
  assert.deepEqual(await rows(), ['P....', '.####', '#...G']);
  await page.mouse.click(to.x, to.y, { button: 'right' });
  await page.getByRole('radio', { name: 'Player' }).check();
  await page.mouse.click(to.x, to.y);
  assert.deepEqual(await rows(), ['.....', '.###P', '#...G']);
  assert.ok((await state()).sprites.find(({ role }) => role === 'player').x >= 200);
  assert.match(await html(), /^<!-- mine -->/);

  await page.getByRole('button', { name: 'Add a level' }).click();
  await page.getByLabel('Rows').fill('4');
  await page.keyboard.press('Enter');
  assert.deepEqual((await rows()).slice(3), ['.....', '.###P', '#...G', '.....']);
  assert.equal((await state()).height, 200, 'the preview begins with the level that is being painted');
  await page.getByRole('button', { name: 'Level 1' }).click();
  assert.equal((await state()).height, 150);
  await page.getByRole('button', { name: 'Remove it' }).click();
  assert.equal((await rows()).length, 4);
  for (let step = 0; step < 6; step++) await page.click('#undo');
  assert.match(await html(), /p,0,0,0,0/);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  assert.deepEqual(await rows(), ['P....', '.####', '#...G']);
});

test('pictures, colours and words reach the game, and words stay text', async (t) => {
  const { page, write, tab, drop, game, html, settled, mistakes, problems } = await openWorkshop(
    t,
    browser,
    '#start=snow',
    { headers: {} },
  );
  const style = (part, property) =>
    settled().then(() =>
      game
        .locator(`[part~=${part}]`)
        .first()
        .evaluate(
          (box, property) => [box, ...box.querySelectorAll('*')].map((each) => getComputedStyle(each)[property]).join(),
          property,
        ),
    );
  await tab('look');
  await page.getByRole('button', { name: 'Player' }).click();
  await page.getByRole('button', { name: '🐱' }).click();
  assert.match(decodeURIComponent(await style('player', 'backgroundImage')), /🐱/);
  await page.getByLabel('Status bar', { exact: true }).fill('#102030');
  assert.match(await style('bar', 'backgroundColor'), /^rgb\(16, 32, 48\)/);
  await drop('[data-kind=player]', [PICTURE]);
  await page.locator('#preview[aria-busy=true]').waitFor();
  assert.match(await style('player', 'backgroundImage'), /blob:null/);
  await page.getByRole('button', { name: 'Reset: Status bar' }).click();
  assert.equal(await html(), '<taco-game scene="snow" style="--taco-player-image: url(tall.png)"></taco-game>');
  await page.getByRole('button', { name: 'Player' }).click();
  await page.setInputFiles('#picture-file', file('notes.png', 'not a picture'));
  await page.getByText('notes.png is not a picture').waitFor();

  const odd = '"></pre><b>&amp; \'猫';
  await tab('words');
  await page.getByLabel('Title').pressSequentially(odd);
  await settled();
  await game.getByText(odd).first().waitFor();
  assert.equal(await page.locator('#title').innerText(), odd);

  await write(
    '<taco-game scene="box">\n<span class="me" data-role="player" data-x="9" data-y="9">🐙</span>\n</taco-game>',
  );
  await tab('look');
  await page.getByRole('button', { name: 'Player' }).click();
  await page.getByRole('button', { name: 'tall.png' }).click();
  assert.match(await html(), /<img class="me" data-role="player" data-x="9" data-y="9" src="tall.png" alt="">/);
  assert.deepEqual(await mistakes(), []);
  assert.ok(await game.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth)));
  assert.deepEqual(problems, []);
});

test('a host that forbids blob: pictures still shows a dropped one, and the author’s CSS', async (t) => {
  const { page, write, tab, drop, game } = await openWorkshop(t, browser, '#start=box');
  await write(
    '<taco-game scene="box" style="--taco-status-background: #102030">\n<span class="me" data-role="player" data-x="9" data-y="9">🐙</span>\n</taco-game><style>.me { opacity: 0.5 }</style>',
  );
  await tab('look');
  await drop('[data-kind=player]', [PICTURE]);
  await page.getByText('keeps some of your pictures out of the preview').waitFor();
  await game.locator('.me canvas[width="16"]').waitFor();
  assert.equal(await game.locator('.me').evaluate((me) => getComputedStyle(me).opacity), '0.5');
  assert.equal(
    await game.locator('[part=bar]').evaluate((bar) => getComputedStyle(bar).backgroundColor),
    'rgb(16, 32, 48)',
  );
});

test('the keyboard alone chooses a game, paints, changes a picture and plays, and is never trapped', async (t) => {
  const { page, html, game, opening, settled } = await openWorkshop(t, browser, '#start=box');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const reach = async (selector) => {
    for (
      let presses = 0;
      !(await page.locator(selector).evaluate((element) => element.getRootNode().activeElement === element));
      presses++
    ) {
      assert.ok(presses < 60, `Tab never reached ${selector}`);
      await press('Tab');
    }
  };
  await reach('.cm-content');
  await reach('#games');
  await press('Enter');
  await reach('[href="#start=maze"]');
  await opening(() => press('Enter'));
  await reach('#code-tab');
  await press('Home', 'ArrowRight', 'ArrowRight');
  await reach('[data-kind=enemy]');
  await press('Enter');
  await reach('#typed-emoji');
  await page.keyboard.insertText('鬼');
  await press('Enter');
  assert.match(await html(), /--taco-enemy-image: url\(data:.*鬼/);
  assert.equal(await page.evaluate(() => document.activeElement.name), 'enemy');
  await reach('#look-tab');
  await press('ArrowRight');
  await reach('#cells');
  await press('ArrowRight', 'Space', 'Shift+ArrowRight', 'ArrowRight', 'Delete');
  assert.match(await html(), /^ +P##\.{6}o\.\.$/m);
  assert.equal(await page.locator('#cell-news').innerText(), 'Row 1, column 4: Empty');
  await settled();
  await reach('#preview iframe');
  await press('Space');
  await game.evaluate(
    (game) =>
      new Promise(function check(resolve) {
        if (game.state.phase === 'playing') resolve();
        else requestAnimationFrame(() => check(resolve));
      }),
  );
});

test('on a phone a finger paints without scrolling the page, and a mistake is in view when copying', async (t) => {
  const { page, tab, cell, html, write, copy } = await openWorkshop(t, browser, '#start=maze', PHONE);
  await page.tap('#level-tab');
  await page.getByRole('radio', { name: 'Pearl' }).tap();
  const [from, to, finger] = [await cell(2, 3), await cell(2, 1), await fingers(page)];
  const scrolled = await page.evaluate(() => scrollY);
  await finger.down(from);
  await finger.move(to);
  await finger.up();
  await page.locator('#undo[aria-disabled=false]').waitFor();
  assert.equal((await html()).match(/^ +\.#o/gm).length, 3);
  assert.equal(await page.evaluate(() => scrollY), scrolled);

  await write('<taco-game scene="maze" level="P.x.G"></taco-game>');
  await tab('share');
  await copy('tag');
  const warning = page.getByText(/Copied\. But the game won’t start like this: .*"x"/).first();
  assert.ok(
    await warning.evaluate((words) => {
      const { left, top, bottom } = words.getClientRects()[0];
      return (
        words.getBoundingClientRect().bottom <= innerHeight &&
        document.elementFromPoint(left + 2, (top + bottom) / 2) === words
      );
    }),
  );
});

for (const [lang, colorScheme, screen] of [
  ['en', 'light', LAPTOP],
  ['ja', 'dark', PHONE],
]) {
  test(`${lang}, ${colorScheme}: every tab and dialog fits the screen, and axe finds nothing`, async (t) => {
    const { page, tab, write, html } = await openWorkshop(t, browser, `?lang=${lang}#start=maze`, {
      ...screen,
      colorScheme,
    });
    await write((await html()).replace('P..', 'Px.'));
    const check = async (name) => {
      assert.deepEqual(await violations(page), [], name);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), screen.viewport.width, name);
    };
    for (const id of ['things', 'rules', 'code', 'level', 'words', 'share', 'look'])
      await tab(id).then(() => check(id));
    for (const opener of ['#games', '[data-kind=player]']) {
      await page.click(opener);
      await check(opener);
      await page.keyboard.press('Escape');
    }
  });
}
