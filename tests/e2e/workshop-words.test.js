// Sums, numbers in braces, buttons and dialogue in the workshop: from the first letter to the export.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { ROOT, launch } from './harness.js';
import { fromDisk, fromZip, openWorkshop, post } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const STALL = (await readFile(join(ROOT, 'tests/install/posts/stall.md'), 'utf8')).trim();
const CAST = `<span data-role="bat" data-x="9" data-is="foe" data-has="ammo 3, mood min(1, 2)">🦇</span>
<span data-counter="coins">Coins</span>`;
const custom = (inside, attributes = '') => `<taco-game scene="custom"${attributes}>\n${CAST}\n${inside}\n</taco-game>`;
const talk = (inside) => `<div data-when="start" data-then="say">\n<p>First.</p>\n${inside}\n</div>`;

test('the editor offers what fits, in rules, pages, choices and braces', async (t) => {
  const { page, editor, write } = await openWorkshop(t, browser, '#start=box');
  const rule = (more) => `<span data-when="start" ${more}></span>`;
  // The letter before the bar is typed there.
  for (const [child, wanted, unwanted] of [
    [rule('data-then="bat.a|"'), 'ammo'],
    [rule('data-then="foe.m|"'), 'mood'],
    [rule('data-then="coins + (2*c|)"'), 'coins'],
    [rule('data-then="coins = sq|"'), 'sqrt'],
    [rule('data-then="remove f|"'), 'foe'],
    [rule('data-then="remove bat wh|"'), 'where'],
    [rule('data-then="repeat 3 (shu|)"'), 'shuffle A'],
    [rule('data-then="coins = min(1, s|)"'), 'score', 'shuffle A'],
    [rule('data-if="coins > 1" data-else="und|"'), 'undo'],
    [rule('data-if="cha|"'), 'chance 30%'],
    [`${rule('data-then="emit rang"')}<span data-when="signal r|"></span>`, 'rang'],
    ['<span data-when="press ac|"></span>', 'action2'],
    ['<button d|></button>', 'data-x', 'data-role'],
    ['<button data-then="win">Have {c|}</button>', 'coins'],
    [talk('<p d|></p>'), 'data-if', 'data-x'],
    [talk('<p>It has {bat.am|}</p>'), 'ammo'],
    [talk('<button data-then="wi|">Yes</button>'), 'win'],
  ]) {
    const [before, rest] = custom(child).split('|');
    await write(before.slice(0, -1) + rest);
    await editor.evaluate((it, anchor) => it.cmTile.root.view.dispatch({ selection: { anchor } }), before.length - 1);
    await page.keyboard.type(before.at(-1));
    const options = page.locator('.cm-completionLabel');
    await options.first().waitFor();
    const labels = await options.allTextContents();
    assert.ok(labels.includes(wanted) && !labels.includes(unwanted), `${child}: ${labels}`);
    await page.keyboard.press('Escape');
  }
});

test('a mistake is underlined where it is, in a page, a choice, a card or braces', async (t) => {
  const { page, write, mistakes } = await openWorkshop(t, browser, '#start=box');
  for (const [culprit, child, attributes] of [
    ['coinz', talk('<p data-if="coinz &gt; 1">Rich.</p>')],
    ['wni', talk('<p>Well? <button>No</button> <button data-then="coins + 1, wni">Yes</button></p>')],
    ['wni', talk('<button data-then="wni">Yes</button>')],
    ['data-x="3"', talk('<button data-x="3">Yes</button>')],
    ['{coins +}', talk('<p>{coins} and {coins +}</p>')],
    ['{bat.amo}', talk('<p>So?</p><button>{coins}</button><button>{bat.amo}</button>')],
    ['{coins *}', '<div data-when="start" data-then="say"><p>One.</p>Two {coins *}</div>'],
    ['{coin}', '<button data-then="win">{coin}</button>'],
    [
      '{coins + bat.ammo + bat.mood + bat.x + bat.y + bat.z}',
      talk('<p>{coins + bat.ammo + bat.mood + bat.x + bat.y + bat.z}</p>'),
    ],
    ['{ coins / }', '<span data-when="press x" data-then="win" data-label="Buy { coins / }"></span>'],
    ['{coins +}', '', ' won-text="{coins} or {coins +}"'],
    ['{coin}', '', ' heading="{coin}"'],
  ]) {
    await write(custom(child, attributes));
    const messages = await mistakes();
    assert.deepEqual(
      [(await page.locator('.culprit').allInnerTexts()).join(''), messages.length],
      [culprit, 1],
      `${messages}`,
    );
  }
});

test('+ Button and + Dialogue write what works at once, in either language', async (t) => {
  for (const [locale, label, next, yes] of [
    ['en', 'Score 2', 'Next', 'Yes'],
    ['ja', 'スコアを 2 に', '次へ', 'はい'],
  ]) {
    const { page, write, game, mistakes } = await openWorkshop(t, browser, '#start=box', { locale });
    await write(custom(''));
    for (const id of ['#rules-tab', '#add-dialogue', '#add-button']) await page.click(id);
    assert.deepEqual(await mistakes(), []);
    await game.locator('[part=card]').click();
    for (const name of [next, yes, label]) await game.getByRole('button', { name, exact: true }).click();
    assert.equal(await game.evaluate((game) => game.state.score), 2);
  }
});

test('with no player, a thing and a rule make a star that is taken by a click', async (t) => {
  const { page, write, game, mistakes } = await openWorkshop(t, browser, '#start=box');
  await write(STALL);
  for (const control of ['#things-tab', '#add-thing', '[value=plain]', '#rules-tab', '#add-rule', '[value="tap star"]'])
    await page.click(control);
  for (const action of ['remove star', 'score + 1']) {
    await page.click('[name=add-data-then]');
    await page.click(`#choices [value="${action}"]`);
  }
  assert.deepEqual(await mistakes(), []);
  await game.locator('[part=card]').click();
  await game.getByText('⭐').click();
  await game.getByText('Score 1').waitFor();
});

test('the guide has every word that the reference has in a table', async (t) => {
  const { page } = await openWorkshop(t, browser, '#start=catcher');
  await page.click('#open-guide');
  const guide = await page.locator('#guide dt code').allTextContents();
  const reference = await readFile(join(ROOT, 'docs/reference.md'), 'utf8');
  const tables = reference.match(/table: (triggers|actions|tests|functions|picks|anchors|shifts) -->\n(\|.*\n)+/g);
  const words = tables.flatMap((table) => [...table.matchAll(/(?<=^\| |<br>)`(.+?)`/gm)].map(([, word]) => word));
  assert.deepEqual([tables.length, words.filter((word) => !guide.includes(word))], [7, []]);
});

test('Words and Look change their own field, and keep choices, markup and numbers', async (t) => {
  const { page, write, tab, html, mistakes } = await openWorkshop(t, browser, '#start=box', { headers: {} });
  const game = ([sign, button, asks, choice]) =>
    custom(`<span data-role="sign" data-x="50"${sign}>{coins}</span>
<button data-then="coins + 1">${button}</button>
<div data-when="start" data-then="say">
  <p><ruby>蛸<rt>たこ</rt></ruby></p>
  <p>${asks}
    <button data-then="win">${choice}</button> <!-- mine --> or not
  </p>
</div>`);
  await write(game(['', 'Earn {coins}', 'Well?', 'Yes']));
  await tab('words');
  const fields = page.locator('#captions input');
  assert.deepEqual(await fields.evaluateAll((all) => all.map(({ value }) => value)), [
    'Coins',
    'Earn {coins}',
    'Well?',
    'Yes',
  ]);
  for (const [place, text] of ['Get {coins * 2}', 'Is 1 < 2? ', '</p>'].entries()) {
    await fields.nth(place + 1).clear();
    await fields.nth(place + 1).pressSequentially(text);
  }
  await tab('look');
  await page.click('[data-kind=sign]');
  await page.locator('#pictures button').first().click();
  const [style] = / style="background: url[^"]*"/.exec(await html());
  assert.equal(await html(), game([style, 'Get {coins * 2}', 'Is 1 &lt; 2? ', '&lt;/p>']));
  assert.deepEqual(await mistakes(), []);
});

/** Hires three cooks, and buys the shop next door. */
async function buyTheShop(game) {
  await game.evaluate(async (game) => {
    await customElements.whenDefined('taco-game');
    await game.ready;
    game.play();
    game.run('coins + 60');
  });
  for (const name of ['Hire a cook for 10', 'Hire a cook for 20', 'Hire a cook for 30', 'Next', 'Yes'])
    await game.getByRole('button', { name }).click();
  return game.evaluate((game) => game.state.phase);
}

test('the stall can be won in the preview, which keeps nothing, and in each export', async (t) => {
  const { page, write, game, state, mistakes, download, copy } = await openWorkshop(t, browser, '#start=box', {
    headers: {},
  });
  await write(STALL);
  assert.deepEqual([await mistakes(), await buyTheShop(game)], [[], 'won']);
  await write(`${STALL}\n`);
  assert.equal((await state()).counters.cooks, 0);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => /kept/.test(key))), []);

  const [onDisk, inZip] = [await download('download-file'), await download('download-zip')];
  const inMarkdown = new MarkdownIt({ html: true, typographer: true }).render(
    `Play:\n\n${await copy('tag')}\n\nAfter.`,
  );
  for (const open of [
    () => fromDisk(t, browser, onDisk),
    () => fromZip(t, browser, inZip),
    () => post(t, browser, inMarkdown),
  ]) {
    const { page, problems } = await open();
    assert.deepEqual([await buyTheShop(page.locator('taco-game')), problems], ['won', []]);
  }
  const linked = await openWorkshop(t, browser, new URL(await copy('link')).hash);
  assert.equal(await linked.html(), `${STALL}\n`);
});
