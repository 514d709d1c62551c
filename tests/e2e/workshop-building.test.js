// Building without typing: the Things and Rules tabs, and moving bodies on the preview.

import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PHONE, ROOT, fingers, launch, open } from './harness.js';
import { violations } from './pages.js';
import { count, openWorkshop, toolsOf, seeded } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const EXAMPLES = (await readdir(join(ROOT, 'www/games'))).flatMap((name) => /(.*)\.html$/.exec(name)?.[1] ?? []);

/** In the page: ways to use the panels at once, which don't wait for the preview. */
function addHands() {
  const { view } = document.querySelector('#editor').shadowRoot.querySelector('.cm-content').cmTile.root;
  window.getText = () => view.state.doc.toString();
  window.setText = (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  window.all = (selector) => [...document.querySelectorAll(selector)];
  window.click = (...selectors) => selectors.forEach((selector) => document.querySelector(selector).click());
  /** The game as it is after each choice of the menu that `opener` opens. */
  window.afterEachChoice = (opener) => {
    const [texts, before] = [[], window.getText()];
    for (let index = 0; ; index++) {
      window.click(opener);
      const choice = window.all('#choices button')[index];
      if (!choice) return (window.click('#menu .close'), texts);
      choice.click();
      texts.push([`${opener}: ${choice.textContent}`, window.getText()]);
      if (window.getText() !== before) window.click('#undo');
    }
  };
}

/** Where a point of the world is on the page, by the stage's box, in a game that doesn't scroll. */
async function onPreview({ game, state }, x, y) {
  const [{ width }, stage] = [await state(), await game.locator('[part=stage]').boundingBox()];
  return { x: stage.x + (x * stage.width) / width, y: stage.y + (y * stage.width) / width };
}

const centreOf = ({ sprites }, name) => {
  const { x, y, w, h } = sprites.find(({ role }) => role === name);
  return [x + w / 2, y + h / 2];
};

test('on a phone, in Japanese, an empty game becomes a platformer that is checked and shared, by touch alone', async (t) => {
  const shop = await openWorkshop(t, browser, '', { ...PHONE, locale: 'ja', isNewcomer: true });
  const { page, game, state, mistakes, opening, problems } = shop;
  const tap = (name, role = 'button') => page.getByRole(role, { name }).tap();
  await opening(() => tap('空のゲームから作る', 'link'));
  assert.deepEqual([await mistakes(), (await state()).sprites], [[], []]);
  for (const thing of [
    /^ジャンプする主人公/,
    /^地面 いちばん/,
    /^コイン 取ると/,
    /^行ったり来たりする敵/,
    /^ゴール 着くと/,
  ]) {
    await tap('ものを足す');
    await tap(thing);
  }
  assert.deepEqual(await mistakes(), []);

  const [finger, from] = [await fingers(page), centreOf(await state(), 'コイン')];
  const [start, end] = [await onPreview(shop, ...from), await onPreview(shop, 112, 272)];
  await finger.down(start);
  await finger.move(end);
  await finger.up();
  await page.getByText('コイン: 9 行 4 列').waitFor();
  await page.locator('.cm-content').getByText('.P.o.').waitFor({ state: 'attached' });
  assert.deepEqual(centreOf(await state(), 'コイン'), [112, 272]);
  assert.deepEqual(await violations(page), []);
  await tap('できた');

  await tap('ルール', 'tab');
  await tap(/^プレイヤーがコインに当たったとき コインを消す、スコアを 1 増やす、コインの音を鳴らす/);
  await tap('＋ すること');
  await tap(/^スコアを 1 増やす$/);
  await page.getByRole('button', { name: 'スコア', exact: true }).last().tap();
  await tap(/^ライフ$/);
  assert.deepEqual(await mistakes(), []);
  assert.deepEqual(await violations(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await toolsOf(t, page).check('tap');
  await page.locator('#checking[data-verdict]:not([data-verdict=playing])').waitFor({ timeout: 60_000 });
  assert.equal(await page.getAttribute('#checking', 'data-verdict'), 'won', await page.innerText('#verdict'));
  await page.tap('#close-check');

  await tap('公開', 'tab');
  await page.tap('#copy-link');
  await page.locator('.way:has(#copy-link) .news:not(:empty)').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  // Whoever gets the link takes the coin, jumps over the foe and reaches the goal.
  const friend = await openWorkshop(t, browser, new URL(link).hash);
  const last = await friend.game.evaluate((game) => {
    const x = (name) => game.state.sprites.find(({ role }) => role === name)?.x;
    while (game.state.phase !== 'won' && game.state.tick < 600)
      game.step(1, Math.abs(x('カニ') - x('player') - 60) < 15 ? ['right', 'action'] : ['right']);
    return game.state;
  });
  assert.deepEqual([last.phase, count(last, 'コイン'), last.counters.lives], ['won', 0, 4]);
  assert.equal(await game.count(), 1);
  assert.deepEqual(problems, []);
});

/** In the page: makes one change in one card, chosen by `picks`, and undoes it. */
function useOneControl([html, picks]) {
  const { all, click, getText, setText } = window;
  const one = (selector) => all(selector)[picks.pop() % all(selector).length];
  if (getText() !== html) setText(html);
  const tab = one('#things-tab, #rules-tab');
  tab.click();
  const card = one(`#${tab.value} .cards > li > button`);
  if (card?.ariaExpanded === 'false') card.click();
  const control = one(`#${tab.value} :is(.line [name], [name^=add])`);
  if (!control) return [];
  let choice = '';
  if (control.localName === 'input') Object.assign(control, { value: '7' }).dispatchEvent(new Event('input'));
  else control.click();
  while (document.querySelector('#menu').open) {
    const button = one('#menu :is(#commands, #choices) button') ?? one('#menu .close');
    choice = button.value;
    button.click();
  }
  const changed = getText();
  if (changed !== html) click('#undo');
  const attribute = /data-[\w-]+/.exec(control.name)?.[0] ?? choice;
  return [{ attribute, name: control.name, choice, changed, undone: getText() }];
}

test('in every example, a card changes one attribute of one child, and keeps what it doesn’t understand', async (t) => {
  const { page, html } = await openWorkshop(t, browser, '#start=box');
  await page.evaluate(addHands);
  const [random, odd] = [seeded(Number(process.env.TACO_SEED ?? 24)), 'juggle (3, 4)  times'];
  let changes = 0;
  for (const example of EXAMPLES) {
    await page.evaluate((example) => (window.setText(''), (location.hash = `start=${example}`)), example);
    await page.waitForFunction(() => window.getText());
    const before = (await html())
      .replace(/data-(then|else)="/g, `$&${odd}, `)
      .replace(/<span (?=data-(role|when|counter))/g, `<!-- mine --><span  data-mine='a &amp; b' `);
    for (let round = 0; round < Number(process.env.TACO_ROUNDS ?? 8); round++) {
      const picks = Array.from({ length: 8 }, () => random(1000));
      for (const { attribute, name, choice, changed, undone } of await page.evaluate(useOneControl, [before, picks])) {
        const about = `${example}: ${name}, ${choice}`;
        const bare = (line) => line.replace(new RegExp(` ${attribute}(="[^"]*")?(?=[ >])`, 'g'), '');
        const [old, fresh] = [before, changed].map((text) => text.split('\n'));
        assert.deepEqual(fresh.map(bare), old.map(bare), about);
        assert.ok(fresh.filter((line, index) => line !== old[index]).length <= 1, about);
        const isOddRemoved = choice === 'remove' && /^data-(then|else)\.0\.0$/.test(name);
        assert.equal(changed.split(odd).length, before.split(odd).length - Number(isOddRemoved), about);
        assert.equal(undone, before, about);
        changes += Number(changed !== before);
      }
    }
  }
  assert.ok(changes > EXAMPLES.length * 4, `${changes} changes`);
});

test('the game takes every thing, trigger, test, action and attribute that is on offer', async (t) => {
  const { page } = await openWorkshop(t, browser, '#start=empty', { isNewcomer: true });
  await page.evaluate(addHands);
  const texts = await page.evaluate(() => {
    const { click, afterEachChoice } = window;
    const texts = afterEachChoice('#add-thing');
    click('#add-thing', '[value=coin]', '#add-thing', '[value=plain]', '#kind-cards [name=card-2]');
    texts.push(...afterEachChoice('#kind-cards [name=add]'));
    click('#rules-tab', '#rule-cards [name=card-1]');
    const openers = ['data-when', 'add-data-if', 'add-data-then', 'data-then.0.0.0'];
    return [...texts, ...openers.flatMap((name) => afterEachChoice(`#rules [name="${name}"]`))];
  });
  assert.ok(texts.length > 120, `${texts.length} choices`);
  const player = await open(t, browser, '<main></main>');
  const refused = await player.page.evaluate(async (texts) => {
    const refused = [];
    for (const [about, html] of texts) {
      document.querySelector('main').innerHTML = `${html}\n`;
      await window.game.ready.catch(({ message }) => refused.push(`${about}: ${message}`));
    }
    return refused;
  }, texts);
  assert.deepEqual(refused, []);
});

test('a menu offers only what fits', async (t) => {
  const { page, start, tab } = await openWorkshop(t, browser, '#start=catcher');
  const offered = async (opener) => {
    await page.click(opener);
    const labels = await page.locator('#choices button').allInnerTexts();
    await page.keyboard.press('Escape');
    return labels;
  };
  await tab('rules');
  assert.doesNotMatch((await offered('#add-rule')).join(), /jumps|lands|dropped/);
  await start('platformer');
  assert.match((await offered('#add-rule')).join(), /when player jumps/);
  await page.getByRole('button', { name: /^When player jumps/ }).click();
  assert.deepEqual(
    (await offered('[name="data-when.0.0"]')).filter((label) => !/where/.test(label)),
    ['player'],
  );
});

const MEADOW = `<taco-game scene="custom" width="320" height="160">
  <pre>
    P.o.o.....
    ---
    P...o.....
  </pre>
  <span data-role="player" data-char="P" data-steer="xy">🐙</span>
  <span data-role="coin" data-char="o">🪙</span>
  <span data-role="bee" data-x="203" data-y="100">🐝</span>
  <span data-role="moth" data-x="0..99" data-y="100">🦋</span>
  <span data-when="player hits coin" data-then="remove coin, sound coin"></span>
  <span data-when="player hits coin or bee" data-then="score + 1, reset coin, sound coin"></span>
</taco-game>`;

test('by keyboard a body is picked, moved and removed, and Undo serves the code too', async (t) => {
  const { page, write, tab, html, state } = await openWorkshop(t, browser, '#start=box');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await write(MEADOW);
  await tab('things');
  await page.press('#arrange', 'Enter');
  // The coin passes over the other coin, and the moth's place is not the panel's to change.
  await press(
    'Space',
    'Space',
    'Space',
    'ArrowRight',
    'ArrowRight',
    'Shift+Space',
    'Delete',
    'Space',
    'Space',
    'Space',
    'ArrowLeft',
  );
  assert.equal(await page.innerText('#body-news'), 'bee: x 195, y 100');
  assert.equal(await html(), MEADOW.replace('P.o.o.', 'P....o').replace('203', '195'));
  assert.equal(count(await state(), 'coin'), 1);
  await press('Escape');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'arrange');
  await tab('code');
  for (let steps = 0; steps < 4; steps++) await page.click('#undo');
  assert.equal(await html(), MEADOW);
});

test('a kind is renamed and removed wherever the game names it, each in one step', async (t) => {
  const { page, write, tab, html, mistakes } = await openWorkshop(t, browser, '#start=box');
  await write(MEADOW);
  await tab('things');
  await page.getByRole('button', { name: 'coin', exact: true }).click();
  const rename = (name) =>
    page
      .getByLabel('Name')
      .fill(name)
      .then(() => page.keyboard.press('Enter'));
  for (const [name, why] of [
    ['bee', /already means/],
    ['hits', /already means/],
    ['a b', /one word/],
  ]) {
    await rename(name);
    assert.match(await page.innerText('#kind-cards .news'), why);
  }
  await rename('金貨');
  const renamed = MEADOW.replace(/(?<!sound )coin/g, '金貨');
  assert.equal(await html(), renamed);
  await page.getByRole('button', { name: 'Remove it, and its rules' }).click();
  const left = MEADOW.replace(/\.o/g, '..')
    .replace(/\n.*(role="coin"|hits coin").*/g, '')
    .replace(/coin or |reset coin, /g, '');
  assert.deepEqual([await html(), await mistakes()], [left, []]);
  await page.click('#undo');
  assert.equal(await html(), renamed);
});

test('each ready-made thing does what it says', async (t) => {
  const { page } = await openWorkshop(t, browser, '#start=empty', { isNewcomer: true });
  await page.evaluate(addHands);
  /** The things, the row that they are put in, how long the hero goes right, and what must then be so. */
  const trials = [
    ['jumper ground coin', 'P.o', 1, { score: 1, coin: 0 }],
    ['jumper ground foe', 'P...E', 1, { lives: 2, crab: 1 }],
    ['jumper ground cactus', 'P.^', 4, { lives: 0, phase: 'lost' }],
    ['jumper ground door goal', 'P.D.G.k', 2, { door: 1, phase: 'playing' }],
    ['jumper ground door goal', 'P.k.D.G', 2, { door: 0, keys: 0, phase: 'won' }],
    ['walker block goal', 'P.B.G', 2, { phase: 'playing' }],
    ['walker ghost cactus', 'P...g', 1, { lives: 2 }],
    ['jumper timer timer', 'P', 29.5, { time: 1, phase: 'playing' }],
    ['jumper timer', 'P', 31, { phase: 'lost' }],
  ];
  const texts = await page.evaluate((trials) => {
    const empty = window.getText();
    return trials.map(([things, row]) => {
      window.setText(empty);
      for (const thing of things.split(' ')) window.click('#add-thing', `[value=${thing}]`);
      return window
        .getText()
        .replace(/\.P\S*/, row.padEnd(15, '.'))
        .replace(/(?<=^ +\.+)[kgo](?=\.*$)/m, '.');
    });
  }, trials);
  const player = await open(t, browser, texts.join('\n'));
  const states = await player.page.evaluate(
    (trials) => window.games.map((game, index) => (game.step(trials[index][2] * 60, ['right']), game.state)),
    trials,
  );
  trials.forEach(([things, row, , wanted], index) => {
    const state = states[index];
    const found = Object.keys(wanted).map((key) => [key, state[key] ?? state.counters[key] ?? count(state, key)]);
    assert.deepEqual(Object.fromEntries(found), wanted, `${things}: ${row}`);
  });
});
