// From an example to a game of one's own, taken away; and the editor's help with the language.

import assert from 'node:assert/strict';
import { readFile, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PHONE, ROOT, fingers, launch } from './harness.js';
import { violations } from './pages.js';
import { count, fromDisk, fromZip, openWorkshop, played } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const PICTURE = join(ROOT, 'tests/tiled/fixtures/parts/tall.png');

test('an example with another picture, rule and grid outlasts a reload, and plays from disk and from a zip', async (t) => {
  const { page, tab, cell, game, html, state, settled, mistakes, download, opening, problems } = await openWorkshop(
    t,
    browser,
    '',
    { headers: {} },
  );
  const example = await html();
  assert.match(example, /scene="custom"/);
  const untouched = await download('download-file');
  await t.test('the catching game’s one file is at most 620 KB', async (t) => {
    const needs = JSON.parse(await readFile(join(ROOT, 'dist/taco-files.json'), 'utf8'));
    if (needs.custom.wasm === needs.box.wasm)
      return t.skip('This build has one engine for every scene. Run scripts/build.');
    const { size } = await stat(untouched);
    assert.ok(size <= 620_000, `${size} bytes`);
  });

  await tab('look');
  await page.click('[data-kind=player]');
  await page.setInputFiles('#picture-file', PICTURE);
  await page.locator('#undo[aria-disabled=false]').waitFor();
  for (const control of ['#things-tab', '#add-thing', '[value=plain]', '#rules-tab', '#add-rule', '[value="after 2s"]'])
    await page.click(control);
  await page.click('[name=add-data-then]');
  await page.click('[value="remove star"]');
  await tab('level');
  await page.click('#add-grid');
  await page.getByRole('radio', { name: 'star' }).check();
  for (const column of [4, 6]) await cell(column, 2).then(({ x, y }) => page.mouse.click(x, y));
  await tab('words');
  await page.getByLabel('Seed').fill('5');
  await page.getByText('Saved in this browser').waitFor();
  const mine = await html();

  await page.reload();
  assert.deepEqual([await mistakes(), await html(), count(await state(), 'star')], [[], mine, 3]);
  const expected = await played(game);
  assert.equal(count(expected[1], 'star'), 0, 'the new rule has run');

  const one = await download('download-file');
  const [disk, hosted] = [await fromDisk(t, browser, one), await fromZip(t, browser, await download('download-zip'))];
  for (const copy of [disk, hosted]) {
    assert.deepEqual([await played(copy.game), copy.problems], [expected, []]);
    assert.equal(
      await copy.game
        .locator('img[data-role=player]')
        .evaluate((image) => image.decode().then(() => image.naturalWidth)),
      16,
    );
  }
  assert.deepEqual(disk.asked, []);
  assert.equal(hosted.names.filter((name) => /(?<!-extras)\.wasm$/.test(name)).length, 1);
  assert.deepEqual(
    hosted.names.filter((name) => /^maps\/|workshop|standalone/.test(name)),
    [],
  );

  await opening(() => page.setInputFiles('#open-file', one));
  await settled();
  assert.deepEqual([await html(), await mistakes(), problems], [mine, [], []]);
});

test('the editor completes attributes, triggers, actions and the author’s names, and underlines a wrong word', async (t) => {
  const { page, write, html, mistakes } = await openWorkshop(t, browser, '#start=box');
  await write(
    '<taco-game scene="custom">\n<span data-role="player" data-x="9" data-steer="x">🐙</span>\n<span data-role="もち" data-x="99">🍡</span>\n\n</taco-game>',
  );
  await page.keyboard.press('ArrowUp');
  const complete = async (typed, label) => {
    await page.keyboard.type(typed);
    await page
      .getByRole('option')
      .filter({ has: page.getByText(label, { exact: true }) })
      .click();
  };
  await complete('<span ', 'data-when');
  await complete('', 'A hits B');
  await page.keyboard.press('End');
  await complete(' data-th', 'data-then');
  await complete('sound ', 'coin');
  await complete(', remove ', 'もち');
  await page.keyboard.press('End');
  await page.keyboard.type('>');
  assert.match(await html(), /^<span data-when="player hits もち" data-then="sound coin, remove もち"><\/span>$/m);
  assert.deepEqual(await mistakes(), []);

  await write((await html()).replace('remove', 'remvoe'));
  assert.match((await mistakes())[0], /Did you mean "remove"/);
  assert.deepEqual(await page.locator('.culprit').allInnerTexts(), ['remvoe']);
  await page.getByRole('button', { name: 'Go to line 4' }).waitFor();
});

test('an example is in the reader’s language until it is changed', async (t) => {
  const { page, html, opening } = await openWorkshop(t, browser, '?lang=en');
  assert.doesNotMatch(await html(), /heading="[^"]*[ぁ-ヶ]/);
  await opening(() => page.getByRole('link', { name: '日本語' }).click());
  assert.match(await html(), /heading="[^"]*[ぁ-ヶ]/);
});

test('every example opens from the list under its name, with no mistake', async (t) => {
  const { page, start, state, mistakes, problems } = await openWorkshop(t, browser, '?lang=ja#start=move');
  const names = (await readdir(join(ROOT, 'www/games'))).filter((name) => name.endsWith('.html'));
  assert.ok(names.length);
  for (const name of names) {
    const [, title] = /<title .*data-ja="([^"]+)"/.exec(await readFile(join(ROOT, 'dist/games', name), 'utf8'));
    await start(name.replace('.html', ''));
    assert.deepEqual([await mistakes(), (await state()).scene], [[], 'custom'], name);
    assert.equal(await page.locator('#examples b').getByText(title, { exact: true }).count(), 1, title);
  }
  assert.deepEqual(problems, []);
});

test('a kind that CSS draws has its colour in the tools, and a picture takes the place of that drawing', async (t) => {
  const { page, write, tab, html, game, settled } = await openWorkshop(t, browser, '#start=box');
  const source = `<taco-game scene="custom" class="mine">
<span data-role="spike" data-char="^"></span>
<span data-role="car" data-char="c">🚗</span>
<span data-role="car" data-char="t">🚚</span>
<span data-role="gate" data-char="g" hidden></span>
<pre>^ctg</pre>
</taco-game>
<style>
.mine { --taco-background: linear-gradient(#0000 50%, #fff), linear-gradient(#123456, #000); }
.mine [data-role=spike] { background: conic-gradient(#0000, #aa0033 0); clip-path: circle(20%); }
.other [data-role=spike] { background: blue; }
</style>`;
  await write(source);
  await tab('look');
  assert.deepEqual(await page.locator('#kinds button').allInnerTexts(), [
    'spike',
    'car',
    'car 2',
    'gate (unseen)',
    'Backdrop',
  ]);
  assert.equal(await page.getByLabel('Background', { exact: true }).inputValue(), '#123456');
  assert.deepEqual(
    await page
      .locator('[data-kind=spike] canvas')
      .evaluate((canvas) => [...canvas.getContext('2d').getImageData(48, 48, 1, 1).data]),
    [0xaa, 0, 0x33, 255],
  );

  const choose = async (kind, name) => (
    await page.click(`[data-kind="${kind}"]`),
    await page.locator('#picker').getByRole('button', { name }).click(),
    settled()
  );
  await choose('spike', '🌵');
  const drawn = await game
    .locator('[data-role=spike]')
    .last()
    .evaluate((spike) => [
      spike.textContent,
      getComputedStyle(spike).backgroundImage,
      getComputedStyle(spike).clipPath,
    ]);
  assert.deepEqual(drawn, ['🌵', 'none', 'none']);
  await choose('spike', 'Use the built-in one');
  assert.equal(await html(), source);
  await choose('car 2', '🚀');
  await choose('gate', '🚪');
  assert.equal(await html(), source.replace('🚚', '🚀').replace(' hidden>', '>🚪'));
});

test('the list of words is at hand, in the reader’s language', async (t) => {
  const { page } = await openWorkshop(t, browser, '?lang=ja');
  await page.getByRole('button', { name: '書き方' }).press('Enter');
  assert.match(await page.getByRole('dialog').innerText(), /A hits B[^]*とき[^]*splash[^]*data-gravity/);
  assert.deepEqual(await violations(page), []);
});

test('on a phone, a touch makes the game large enough for its keys, and a tab gives the tools their room again', async (t) => {
  const { page, game } = await openWorkshop(t, browser, '#start=catcher', PHONE);
  const [stage, left] = [game.locator('[part=stage]'), game.locator('[data-key=left]')];
  const small = await page.locator('#preview').boundingBox();
  assert.equal(await left.isVisible(), false);
  await stage.tap();
  await left.waitFor();
  await page.waitForFunction(() => document.querySelector('#tabs').getBoundingClientRect().bottom <= innerHeight);
  await left.tap({ trial: true });
  const [above, key] = [await stage.boundingBox(), await left.boundingBox()];
  assert.ok(above.width > 300 && key.y > above.y + above.height, JSON.stringify([above, key]));

  const playerX = () => game.evaluate(({ state }) => state.sprites.find(({ role }) => role === 'player').x);
  const [from, finger] = [await playerX(), await fingers(page)];
  await finger.down({ x: key.x + key.width / 2, y: key.y + key.height / 2 });
  await game.locator('[data-key=left].held').waitFor();
  await game.evaluate(() => window.frames_pass(5));
  await finger.up();
  assert.ok((await playerX()) < from);

  await page.getByRole('tab', { name: 'Look' }).tap();
  assert.deepEqual(await page.locator('#preview').boundingBox(), small);
});

test('the one file and the zip have sound, and play the run back, with nothing else to ask for', async (t) => {
  const { write, download } = await openWorkshop(t, browser, '#start=box');
  await write(
    '<taco-game scene="custom"><span data-role="player" data-x="9" data-steer="x"></span><span data-when="after 0.5s" data-then="sound coin, win"></span></taco-game>',
  );
  const [disk, hosted] = [
    await fromDisk(t, browser, await download('download-file')),
    await fromZip(t, browser, await download('download-zip')),
  ];
  for (const { page, game, problems } of [disk, hosted]) {
    await page.evaluate(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (...when) {
        window.hasSounded = true;
        start.apply(this, when);
      };
    });
    await game.getByRole('button', { name: 'Sound' }).click();
    await page.waitForFunction(() => window.hasSounded);
    const [, end] = await played(game);
    await game.getByRole('button', { name: 'Watch replay' }).click();
    assert.deepEqual(
      [await game.evaluate((game) => (game.step(999), game.state)), end.phase, problems],
      [end, 'won', []],
    );
  }
  assert.deepEqual(disk.asked, []);
});
