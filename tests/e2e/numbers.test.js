// Live numbers in the author's words and pictures.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './harness.js';
import { textOf, visitor } from './probes.js';

const visit = await visitor();
const COINS = '<span data-counter="coins">Coins</span>';
const custom = (inside, attributes = '') => `<taco-game scene="custom" ${attributes}>${COINS}${inside}</taco-game>`;
const sign = (content, w = 200, h = 24, more = '') =>
  `<span data-role="sign" data-x="10" data-y="10" data-w="${w}" data-h="${h}" ${more}>${content}</span>`;
const run = (page, actions) => page.evaluate((actions) => (game.step(1), game.run(actions), game.step(1)), actions);

test("a picture's numbers are current, and the author's own text stays", async (t) => {
  const written = '{coins / 3} <b>{coins * -1}</b> {<i>coins</i>} {nothing} &lt;u&gt;';
  const { page } = await visit(t, custom(sign(written)));
  await run(page, 'coins + 2');
  const [own, copy] = await page.evaluate(() => [...game.querySelectorAll('[data-role]')].map((it) => it.innerHTML));
  assert.deepEqual([own, copy], [written, '0.67 <b>-2</b> 2<i></i> {nothing} &lt;u&gt;']);
  assert.equal(await page.evaluate(() => events.filter(({ name }) => name === 'taco-ready').length), 1);
});

test('a number is written only when it changes', async (t) => {
  const { page } = await visit(t, custom(sign('{coins}', 200, 24, 'data-has="ammo 3, w2 1"')));
  const writes = await page.evaluate(() => {
    game.step(1);
    const observer = new MutationObserver(() => {});
    observer.observe(game, { subtree: true, attributes: true, characterData: true, childList: true });
    return ['coins + 0', 'coins + 1', 'sign.ammo - 1'].map((actions) => {
      game.run(actions);
      game.step(5);
      return observer.takeRecords().map(({ type }) => type);
    });
  });
  assert.deepEqual(writes, [[], ['characterData'], ['attributes']]);
  assert.equal(await page.locator('[data-taco-copy]').evaluate((it) => it.style.getPropertyValue('--ammo')), '2');
});

test('a picture that is text is as large as fits its box', async (t) => {
  const { page } = await visit(t, '');
  for (const [content, w, h, coins, least] of [
    ['Coins: {coins}', 200, 24, 10, 16],
    ['{coins}', 64, 64, 2, 40],
    ['{coins}', 64, 64, 2048, 18],
    ['{coins}', 32, 32, 2048, 10],
    ['GAME OVER', 300, 60, 0, 36],
    ['Push each crate onto a mark, and mind the crab.', 160, 80, 0, 12],
    ['のこり {coins} 枚のコインを集めよう', 120, 60, 12, 12],
  ]) {
    const [size, fits] = await page.evaluate(
      async ([html, coins]) => {
        document.body.innerHTML = html;
        await game.ready;
        game.step(1);
        game.run(`coins + ${coins}`);
        const picture = [...game.querySelectorAll('[data-role]')].at(-1);
        const range = new Range();
        range.selectNodeContents(picture);
        const [text, box] = [range, picture].map((it) => it.getBoundingClientRect());
        return [parseFloat(getComputedStyle(picture).fontSize), text.width <= box.width && text.height <= box.height];
      },
      [custom(sign(content, w, h)), coins],
    );
    assert.ok(fits && size >= least, `${content}: ${size}px`);
  }
});

test("the page's own font size wins", async (t) => {
  const { page } = await visit(t, `<style>[data-role] { font-size: 11px }</style>${custom(sign('Coins: {coins}'))}`);
  assert.equal(await page.locator('[data-taco-copy]').evaluate((it) => getComputedStyle(it).fontSize), '11px');
});

test('a caption keeps its number current, and is announced once', async (t) => {
  const { page } = await visit(
    t,
    custom(`${sign('🐙')}<span data-when="start" data-then="coins + 1">Now {coins}</span>`),
  );
  await page.evaluate(() => game.step(2));
  const said = await page.locator('[role=status] > span').elementHandle();
  await run(page, 'coins + 4');
  assert.equal(await textOf(page, '[part=caption]'), 'Now 5');
  assert.deepEqual(await said.evaluate((it) => [it.isConnected, it.textContent.trim()]), [true, 'Now 1']);
});

test('the cards have numbers too', async (t) => {
  const words = 'heading="Day {coins + 1}" help="{curly} braces stay" won-text="You made {coins * 1.5}"';
  const { page } = await visit(
    t,
    custom(`${sign('🐙')}<span data-when="coins > 2" data-then="win">Twice is {coins * 2}</span>`, words),
  );
  assert.match(await textOf(page, '[part=card]'), /Day 1 \{curly\} braces stay/);
  await run(page, 'coins + 3');
  assert.match(await textOf(page, '[part=card]'), /You made 4.5 Twice is 6/);
});

test("a slip in a card's braces is pointed out, and they stay as text", async (t) => {
  const init = () => addEventListener('taco-warning', ({ detail }) => (window.warning = detail));
  const { page } = await visit(t, custom(sign('🐙'), 'heading="Day {coins +}"'), { init });
  const [message, start, end] = await page.evaluate(() => {
    const { message, place } = window.warning;
    return [message, place.start, place.end];
  });
  assert.match(message, /^heading, \{coins \+\}: /);
  assert.deepEqual([start, end], [4, 13]);
  assert.match(await textOf(page, '[part=card]'), /Day \{coins \+\}/);
});

test("the braces of a picture's style sheet hold no number", async (t) => {
  const svg = '<svg data-role="red" data-x="9" viewBox="0 0 9 9"><style>rect { fill: red }</style><rect /></svg>';
  const { page } = await visit(t, custom(svg));
  assert.equal(await page.locator('rect').evaluate((it) => getComputedStyle(it).fill), 'rgb(255, 0, 0)');
  assert.equal(await page.evaluate(() => game.state.sprites.length), 1);
});

test("the page's CSS draws with a body's own numbers, and a picture takes its body's new size", async (t) => {
  const bat = (x) => `<span data-role="bat" data-x="${x}" data-y="100" data-has="ammo 3">🦇</span>`;
  const css = '<style>[data-role=bat] { opacity: calc(var(--ammo) / 4) }</style>';
  const { page } = await visit(t, css + custom(bat(100) + bat(200)));
  await run(page, 'for each bat where bat.x > 150 (bat.ammo - 2, bat.w = 64, bat.h * 3)');
  const shown = await page.evaluate(() => {
    const stage = game.shadowRoot.querySelector('[part=stage]').getBoundingClientRect();
    return [...game.querySelectorAll('[data-role]')].map((bat) => {
      const { x, y, width, height } = bat.getBoundingClientRect();
      return [getComputedStyle(bat).opacity, x - stage.x, y - stage.y, width, height];
    });
  });
  assert.deepEqual(shown, [
    ['0.75', 100, 100, 32, 32],
    ['0.25', 184, 68, 64, 96],
  ]);
});

test("a counter's label and a thumb key have their numbers", async (t) => {
  const rules = `<span data-counter="ammo">Ammo (of {coins + 5})</span>
    <span data-when="press x" data-then="ammo + 1" data-label="Buy {coins}"></span>`;
  const { page } = await visit(t, custom(sign('🐙') + rules), PHONE);
  await run(page, 'coins + 2');
  assert.match(await textOf(page, '[part=status]'), /Ammo \(of 7\)/);
  await page.locator('[part=pad]').filter({ hasText: 'Buy 2' }).waitFor();
});

test("the inspector fills in a condition's numbers, and shows a body's own", async (t) => {
  const rules = `<span data-when="every tick" data-if="sign.ammo * 2 > coins + 9" data-then="win"></span>
    <button data-if="coins >= 10" data-then="win">Buy {coins}</button>`;
  const { page } = await visit(t, custom(sign('🐙', 32, 32, 'data-has="ammo 3"') + rules, 'inspect'));
  await run(page, 'coins + 4');
  const rows = (await textOf(page, '.rows')).replace(/\s+/g, ' ');
  for (const row of [
    'sign.ammo * 2 > coins + 9 (3 * 2 > 4 + 9)',
    '“Buy 4” needs coins >= 10 (4 >= 10)',
    'sign at 10, 10 · ammo 3',
  ])
    assert.ok(rows.includes(row), rows);
});
