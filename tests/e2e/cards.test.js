// The start and end cards and the bar's buttons, as a reader uses them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, PHONE, frames, stageOf, stateOf } from './harness.js';
import { advance, button, handClock, phaseOf, show, tag, textOf, until, visitor } from './probes.js';

const visit = await visitor();
/** Each press of the action scores a point, and it is lost after a second. */
const tapper = (attributes = '') => `<taco-game scene="custom" seed="1" width="320" height="200" ${attributes}>
  <i data-role="player" data-x="0" data-steer="x"></i>
  <i data-when="press action" data-then="score + 1"></i>
  <i data-when="after 1s" data-then="lose"></i>
</taco-game>`;
/** Plays the game that is under way, or else a new one, to its end. Returns what the card says of the score. */
async function score(page, points) {
  await page.evaluate((points) => {
    if (game.state.phase === 'lost') game.reset();
    while (points-- > 0) (game.step(1, ['action']), game.step(1));
    game.step(100);
  }, points);
  return textOf(page, '.card > span:nth-of-type(2)');
}

test('Tab brings the whole game into view, from above and from below', async (t) => {
  const link = '<a href="#top" style="display: block; margin: 330px 0">Link</a>';
  const { page } = await visit(t, link + tag('snow') + link.repeat(2), { viewport: { width: 800, height: 1100 } });
  for (const [from, key, top] of [
    [0, 'Tab', 0],
    [1, 'Shift+Tab', 760],
  ]) {
    await page.setViewportSize({ width: 800, height: from ? 700 : 1100 });
    await page.getByRole('link').nth(from).focus();
    await page.evaluate((top) => scrollTo(0, top), top);
    const overhang = () =>
      page.evaluate(() => {
        const { top, bottom } = game.getBoundingClientRect();
        return Math.max(-top, bottom - innerHeight, 0) >= 1;
      });
    assert.equal(await overhang(), true, 'a part is out of sight at first');
    await page.keyboard.press(key);
    assert.equal(await overhang(), false, key);
  }
});

test("after a button has been pressed by keyboard, Space is the game's", async (t) => {
  const { page } = await visit(t, '', { init: handClock });
  for (const name of ['Restart', 'Sound', 'Inspector'])
    for (const key of ['Space', 'Enter'])
      for (const isUnderWay of [true, false]) {
        await show(page, tapper());
        if (isUnderWay) await stageOf(page).click();
        await button(page, name).focus();
        await page.keyboard.press(key);
        await advance(page, 2);
        const [before, isPressed] = [await stateOf(page), await button(page, name).getAttribute('aria-pressed')];
        await page.keyboard.press('Space');
        await advance(page, 2);
        assert.deepEqual(
          [(await stateOf(page)).score, await button(page, name).getAttribute('aria-pressed')],
          [before.score + 1, isPressed],
          `${key} on ${name}`,
        );
      }
});

test('an arrow that is pressed on a button takes the focus back to the game', async (t) => {
  const { page } = await visit(t, tapper(), { init: handClock });
  await button(page, 'Restart').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await advance(page, 2);
  assert.equal((await stateOf(page)).score, 1);
});

test('tapping on through the end leaves the result, until the reader has rested', async (t) => {
  const { page } = await visit(t, '', { init: handClock });
  for (const gap of [8, 24, 45]) {
    await show(page, tapper());
    await stageOf(page).focus();
    for (let frame = 0; frame < 300; frame += gap) {
      await page.keyboard.press('Space');
      await advance(page, gap);
    }
    const { phase, score } = await stateOf(page);
    assert.deepEqual([phase, score], ['lost', Math.ceil(60 / gap)], `a tap every ${gap} frames`);
    await advance(page, 60);
    await page.keyboard.press('Space');
    assert.equal(await phaseOf(page), 'playing');
  }
});

test("the best score outlasts a replay, and a recording's score is not the reader's", async (t) => {
  const { page } = await visit(t, tapper());
  await score(page, 9);
  const nine = await page.evaluate(() => game.recording);
  await show(page, tapper());
  assert.equal(await score(page, 5), 'Score 5');
  await button(page, 'Watch replay').click();
  await button(page, 'Your turn').click();
  assert.equal(await score(page, 2), 'Score 2 (best 5)');
  await page.evaluate((nine) => ((game.replay = nine), game.step(100)), nine);
  await page.evaluate(() => game.removeAttribute('replay'));
  assert.equal(await score(page, 6), 'Score 6, a new best!');
  await page.evaluate(() => (game.width = 400));
  assert.equal(await score(page, 1), 'Score 1', 'another game has scores of its own');
});

test('no line breaks within a word of the score', async (t) => {
  const { page } = await visit(t, '', { ...PHONE, lang: 'ja' });
  for (const width of [240, 260, 280, 300, 320]) {
    await show(page, tapper(`style="width: ${width}px"`));
    for (const points of [12, 13, 11]) {
      await score(page, points);
      await button(page, '記録をコピー').waitFor();
      const broken = await page.locator('.card > span:nth-of-type(2)').evaluate((text) => {
        const [walker, range, words] = [document.createTreeWalker(text, NodeFilter.SHOW_TEXT), new Range(), []];
        for (let node; (node = walker.nextNode());)
          for (const { 0: word, index } of node.data.matchAll(/スコア|新記録|最高|\d+/g)) {
            (range.setStart(node, index), range.setEnd(node, index + word.length));
            if (range.getClientRects().length > 1) words.push(word);
          }
        return words;
      });
      assert.deepEqual(broken, [], `${width} px`);
    }
  }
});

test("the author's recording and the reader's run have buttons of different names", async (t) => {
  const { page } = await visit(t, tapper());
  await score(page, 3);
  await page.evaluate(() => ((game.replay = game.recording), game.step(100)));
  await button(page, 'Your turn').click();
  await score(page, 1);
  await button(page, 'Watch your run').waitFor();
  assert.equal(await button(page, 'Watch replay').count(), 1);
});

test('a recording plays whatever its link has left after it, and a damaged one offers the game', async (t) => {
  const { page } = await visit(t, tapper());
  await score(page, 3);
  const recording = await page.evaluate(() => game.recording);
  for (const junk of ['.', ')', '&amp;utm_source=x', '%29', '。', '_', '?fbclid=1']) {
    await show(page, tapper(`replay="${recording}${junk}"`));
    assert.equal(await page.evaluate(() => (game.step(100), game.state.score)), 3, junk);
  }
  for (const damaged of [recording.slice(0, -2), `${recording.slice(0, 14)}-${recording.slice(15)}`, '(none)']) {
    await show(page, tapper(`replay="${damaged}"`));
    assert.match(await textOf(page, '[part=notice]'), /recording/);
    await button(page, 'Play the game').click();
    await page.evaluate(() => game.ready);
    await page.keyboard.press('Space');
    await until(page, () => game.state.score === 1);
  }
});

test('a pause offers a link to the run so far, only on a page that has links', async (t) => {
  const { page, requests } = await visit(t, tag('box'), { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(() => (game.step(9, ['right']), game.pause()));
  await frames(page);
  assert.ok(!requests.some((path) => path.includes('replay')));
  await page.evaluate(() => {
    addEventListener('taco-link', ({ detail }) => (detail.link = `#${detail.recording}`));
    (game.play(), game.step(9, ['down']), game.pause());
  });
  await button(page, 'Copy link').click();
  await page.locator('[part=caption]').getByText('Copied').waitFor();
  assert.ok(await page.evaluate(async () => (await navigator.clipboard.readText()) === `#${game.recording}`));
});

test("a replay's bar and captions name no controls", async (t) => {
  const { page } = await visit(t, tag('box'));
  assert.match(await textOf(page, '[part=status]'), /Arrow keys/);
  await page.evaluate(() => (game.step(9), (game.replay = game.recording), game.ready));
  assert.doesNotMatch(await textOf(page, '[part=status]'), /Arrow keys/);
  await show(page, tag('breakout'));
  await page.evaluate(() => game.step(9));
  assert.equal(await textOf(page, '[part=caption]'), 'Level 1 Space serves');
  await page.evaluate(async () => ((game.replay = game.recording), await game.ready, game.step(5)));
  assert.equal(await textOf(page, '[part=caption]'), 'Level 1');
});

for (const name of ['Sound', 'Inspector']) {
  test(`a reader who is playing is told that the script for ${name} did not load, and can try again`, async (t) => {
    const file = `taco-${name.toLowerCase()}.js`;
    const { page } = await visit(t, tag('box'));
    await page.route(`**${GAMES}${file}*`, (route) => route.fulfill({ status: 404 }));
    await stageOf(page).click();
    await button(page, name).click();
    await page.locator('[part=caption]').getByText(file).waitFor();
    assert.equal(await button(page, name).getAttribute('aria-pressed'), 'false');
    await page.unrouteAll();
    await Promise.all([page.waitForResponse((it) => it.url().includes(file) && it.ok()), button(page, name).click()]);
    assert.equal(await button(page, name).getAttribute('aria-pressed'), 'true');
  });
}
