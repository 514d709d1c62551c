// From an example to a game of one's own, taken away; and the editor's help with the language.

import assert from 'node:assert/strict';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch } from './harness.js';
import { count, fromDisk, fromZip, openWorkshop, played } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const PICTURE = join(ROOT, 'tests/tiled/fixtures/parts/tall.png');

test('an example with another picture, rule and grid outlasts a reload, and plays from disk and from a zip', async (t) => {
  const { page, tab, cell, game, html, state, settled, mistakes, download, opening, problems } = await openWorkshop(t, browser, '', { headers: {} });
  const example = await html();
  assert.match(example, /scene="custom"/);
  const untouched = await download('download-file');
  await t.test('the catching game’s one file is at most 300 KB', async (t) => {
    const needs = JSON.parse(await readFile(join(ROOT, 'dist/taco-files.json'), 'utf8'));
    if (needs.custom.wasm === needs.box.wasm) return t.skip('This build has one engine for every scene. Run scripts/build.');
    const { size } = await stat(untouched);
    assert.ok(size <= 300_000, `${size} bytes`);
  });

  await tab('look');
  await page.click('[data-kind=player]');
  await page.setInputFiles('#picture-file', PICTURE);
  await page.locator('#undo[aria-disabled=false]').waitFor();
  await tab('code');
  await page.click('#add-kind');
  await page.click('#add-rule');
  await page.keyboard.insertText('after 1s');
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
    assert.equal(await copy.game.locator('img[data-role=player]').evaluate((image) => image.decode().then(() => image.naturalWidth)), 16);
  }
  assert.deepEqual(disk.asked, []);
  assert.equal(hosted.names.filter((name) => name.endsWith('.wasm')).length, 1);
  assert.deepEqual(hosted.names.filter((name) => /^maps\/|taco-tiled\.js|workshop|standalone/.test(name)), []);

  await opening(() => page.setInputFiles('#open-file', one));
  await settled();
  assert.deepEqual([await html(), await mistakes(), problems], [mine, [], []]);
});

test('the editor completes attributes, triggers, actions and the author’s names, and underlines a wrong word', async (t) => {
  const { page, write, html, mistakes } = await openWorkshop(t, browser, '#start=box');
  await write('<taco-game scene="custom">\n<span data-role="player" data-x="9" data-steer="x">🐙</span>\n<span data-role="もち" data-x="99">🍡</span>\n\n</taco-game>');
  await page.keyboard.press('ArrowUp');
  const complete = async (typed, label) => {
    await page.keyboard.type(typed);
    await page.getByRole('option').filter({ has: page.getByText(label, { exact: true }) }).click();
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
