// What a game in HTML tells its reader: captions, counters, the end card and the names of buttons.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, stageOf, stateOf } from './harness.js';
import { advance, clippedText, handClock, textOf, visitor } from './probes.js';

const visit = await visitor();
const custom = (children, attributes = '') =>
  `<taco-game scene="custom" ${attributes}><i data-role="player" data-x="0" data-y="0" data-steer="x"></i>${children}</taco-game>`;
const says = (when, words, then = 'score + 1') => `<span data-when="${when}" data-then="${then}">${words}</span>`;
const LONG =
  'The lighthouse keeper has lost his key somewhere past the northern rocks, and the boats come home at dusk.';
const RUBY = '<ruby>鍵<rt>かぎ</rt></ruby>をさがそう';

test('captions stack with their markup, and a screen reader is told of each once', async (t) => {
  const children = says('after 0.2s', LONG) + says('after 0.2s', RUBY) + says('after 0.5s', '<em>Hurry</em>');
  const { page } = await visit(t, custom(children), { ...PHONE, init: handClock });
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((records) =>
      window.heard.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((it) => it.innerText.trim()))),
    ).observe(game.shadowRoot.querySelector('[aria-live]'), { childList: true });
    game.play();
  });
  await advance(page, 20);
  assert.equal(await textOf(page, '[part=caption] rt'), 'かぎ');
  assert.ok(await page.locator('[part=caption]').getByText(LONG).isVisible());
  assert.deepEqual(await page.evaluate(clippedText), []);
  for (let turns = 0; turns < 4; turns++) await advance(page, 20);
  await page.waitForFunction(() => window.heard.length === 3, null, { polling: 50 });
  for (let turns = 0; turns < 56; turns++) await advance(page, 20);
  assert.deepEqual(await page.evaluate(() => window.heard), [LONG, '鍵をさがそう', 'Hurry']);
});

test('a caption stays for as long as it takes to read', async (t) => {
  const { page } = await visit(t, custom(says('start', LONG) + says('start', 'Go')));
  const after = async (seconds) => {
    await page.evaluate((seconds) => game.step(seconds * 60), seconds);
    return textOf(page, '[part=caption]');
  };
  assert.deepEqual([await after(1), await after(5), await after(4)], [`${LONG} Go`, LONG, '']);
});

test("a caption keeps its pictures and the page's language, and runs nothing a second time", async (t) => {
  const picture = `<img src="key.svg" alt="clé" onload="window.runs++"><script>window.runs++</script><style>* { color: red }</style>`;
  const { page } = await visit(t, custom(says('start', `Voilà &lt;b&gt; ${picture}`)), {
    lang: 'fr',
    init: 'window.runs = 0',
    files: { '/blog/post/key.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"/>' },
  });
  await page.evaluate(() => game.step(2));
  const found = await page.locator('[part=caption] img').evaluate(async (image) => {
    await image.decode();
    await window.frames_pass(1);
    return [image.matches(':lang(fr)'), image.height < 40, window.runs];
  });
  assert.deepEqual([...found, await textOf(page, '[part=caption]')], [true, true, 2, 'Voilà <b>']);
});

test("the end card has the last rule's words and the counters, and the page does not shift", async (t) => {
  const counters = '<i data-counter="score">You</i><i data-counter="rival">Rival</i>';
  const ending = says('after 0.1s', `${LONG} ${RUBY}`, 'score + 2, rival + 5, lose');
  const { page } = await visit(t, custom(counters + ending, 'lost-text="Beaten"'), PHONE);
  const heights = await page.evaluate(() => [game.offsetHeight, (game.step(20), game.offsetHeight)]);
  assert.match(await textOf(page, '[part=card]'), /^Beaten The lighthouse.*をさがそう You 2 Rival 5 Play again/);
  assert.equal(await textOf(page, '[part=card] rt'), 'かぎ');
  assert.equal(heights[1], heights[0]);
});

for (const score of [-5, 2.5]) {
  test(`a score of ${score} is the same on the bar, the card, the event and the state`, async (t) => {
    const { page } = await visit(t, custom(says('start', '', `score = ${score}`) + says('after 1s', '', 'lose')));
    await page.evaluate(() => game.step(70));
    const shown = async (part) => Number(/Score (\S+)/.exec(await textOf(page, `[part=${part}]`))[1]);
    const told = await page.evaluate(() => [events.find(({ name }) => name === 'taco-end').score, game.state.score]);
    assert.deepEqual([await shown('status'), await shown('card'), ...told], Array(4).fill(score));
  });
}

test('the level on the bar is the level on the stage', async (t) => {
  const levels = ['a', 'b', 'c'].map((it) => `<pre>..${it}</pre><i data-role="${it}" data-char="${it}"></i>`).join('');
  const children = `${levels}<i data-counter="level">Floor</i>${says('press action', '', 'level = 3')}`;
  const { page } = await visit(t, custom(children), { init: handClock });
  await stageOf(page).press('Space');
  await advance(page, 5);
  assert.match(await textOf(page, '[part=status]'), /Floor 3/);
  assert.deepEqual((await stateOf(page)).sprites.map(({ role }) => role).sort(), ['c', 'player']);
});

test("a button's name is on its key", async (t) => {
  const sword = '<i data-when="press action" data-then="score + 1" data-label="Sword &lt;1&gt;"></i>';
  const { page } = await visit(t, custom(sword), PHONE);
  assert.equal(await page.locator('[data-key=action]').innerText(), 'Sword <1>');
});

test("a rule's text is on the end card after its data-then, and not after its data-else", async (t) => {
  for (const [condition, phase] of [
    ['score = 0', 'won'],
    ['score > 0', 'lost'],
  ]) {
    const rule = `<i data-when="after 0.1s" data-if="${condition}" data-then="win" data-else="lose">Well done</i>`;
    const { page } = await visit(t, custom(rule));
    await page.evaluate(() => game.step(10));
    assert.equal((await stateOf(page)).phase, phase);
    assert.equal((await page.getByText('Well done').filter({ visible: true }).count()) > 0, phase === 'won');
  }
});

test('a rule that takes its data-then for one body and ends by its data-else for another has no text on the end card', async (t) => {
  const eggs = [1, 0]
    .map((ripe) => `<i data-role="egg" data-x="200" data-y="50" data-has="ripe ${ripe}"></i>`)
    .join('');
  const net = '<i data-role="net" data-x="150" data-y="50" data-vx="300"></i>';
  const rule = '<i data-when="net hits egg" data-if="egg.ripe = 1" data-then="score + 1" data-else="lose">Tasty</i>';
  const { page } = await visit(t, custom(eggs + net + rule));
  await page.evaluate(() => game.step(20));
  const { phase, score } = await stateOf(page);
  assert.deepEqual({ phase, score }, { phase: 'lost', score: 1 });
  assert.doesNotMatch(await page.locator('[part=card]').innerText(), /Tasty/);
});

test('a caption that comes soon after another is announced, though nothing else changes', async (t) => {
  const rules = ['First', 'Second'].map((words, index) => `<i data-when="after ${(index + 1) / 10}s">${words}</i>`);
  const { page } = await visit(t, custom(rules.join('')));
  await page.evaluate(() => [7, 7].forEach((ticks) => game.step(ticks)));
  await page.getByRole('status').getByText('Second').waitFor({ state: 'attached' });
});
