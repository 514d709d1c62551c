// The slim bar, the cards' one action, and full screen.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, serve, stageOf } from './harness.js';
import { button, clippedText, phaseOf, sceneNames, show, tag, until, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);

/** Runs in the page: the buttons on show in one of the first game's boxes. */
const buttonsIn = (box) =>
  [...game.shadowRoot.querySelectorAll(`${box} button`)].filter((it) => it.offsetWidth).map((it) => it.textContent);
const isFull = (page, wanted = true) =>
  page
    .getByRole('button', { name: 'Full screen', pressed: wanted, includeHidden: true })
    .waitFor({ state: 'attached' });

test('at its own size, each scene has a bar of at most a sixth of its stage', async (t) => {
  const { page } = await visit(t, scenes.map((scene) => tag(scene)).join(''));
  const tall = await page.evaluate(() =>
    games.flatMap(({ scene, shadowRoot }) => {
      const [bar, stage] = ['bar', 'stage'].map((part) => shadowRoot.querySelector(`[part=${part}]`).offsetHeight);
      return bar * 6 > stage ? scene : [];
    }),
  );
  assert.deepEqual(tall, []);
});

test('seven counters fit in one row, beside buttons that a thumb can hit', async (t) => {
  const { page } = await visit(t, '');
  const labels = { en: 'Lives Coins Time Level Keys Ammo Fuel', ja: 'ライフ コイン 時間 レベル かぎ たま 燃料' };
  const html = Object.entries(labels).flatMap(([lang, words]) =>
    [320, 400, 440, 480, 800].map(
      (width) => `<taco-game scene="custom" lang="${lang}" width="800" height="600" style="width: ${width}px">
        ${words.replace(/\S+/g, (label, at) => `<b data-counter="c${at}" data-start="100">${label}</b>`)}
        <i data-role="player" data-x="0" data-steer="x"></i></taco-game>`,
    ),
  );
  await show(page, html.join(''));
  for (const enter of [() => {}, () => games.forEach((it) => it.step(1)), () => games.forEach((it) => it.pause())]) {
    await page.evaluate(enter);
    assert.deepEqual(await page.evaluate(clippedText), []);
    const sizes = await page.evaluate(() =>
      games.flatMap(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('.bar, .bar button')].map((it) => [it.offsetWidth, it.offsetHeight]),
      ),
    );
    assert.deepEqual(
      sizes.filter(([width, height]) => width && (width < 36 || height !== 44)),
      [],
    );
  }
});

test('the start and end cards alone offer to play, and their button keeps the keys in the game', async (t) => {
  const { page } = await visit(t, tag('custom'));
  const tools = ['Restart', 'Sound', 'Inspector', 'Full screen'];
  for (const action of ['Play', 'Play again']) {
    assert.equal((await page.evaluate(buttonsIn, '.card'))[0], action);
    assert.deepEqual(await page.evaluate(buttonsIn, '.bar'), tools);
    await button(page, action).press('Enter');
    assert.equal(await phaseOf(page), 'playing');
    await page.keyboard.press('Tab');
    assert.equal(await page.evaluate(() => game.shadowRoot.activeElement.textContent), 'Pause');
    await page.evaluate(() => (game.run('win'), game.step(1)));
    assert.equal(await page.evaluate(() => game.shadowRoot.activeElement.className), 'stage');
  }
});

for (const [width, height, hasTouch] of [
  [1280, 720, false],
  [360, 640, true],
  [740, 360, true],
]) {
  test(`full screen at ${width}×${height} shows all of a game, as large as fits, and leaving it pauses`, async (t) => {
    const style = 'style="width: 300px; padding: 9px; border: 4px solid; scale: 0.9"';
    const viewport = { width, height };
    const { page } = await visit(t, tag('custom', style), { viewport, screen: viewport, hasTouch, isMobile: hasTouch });
    const small = await stageOf(page).boundingBox();
    await button(page, 'Full screen').click();
    await isFull(page);
    await button(page, 'Play').click();
    const [frame, stage] = [await page.locator('[part=frame]').boundingBox(), await stageOf(page).boundingBox()];
    assert.ok(frame.y >= 0 && frame.y + frame.height <= height + 0.5 && frame.width === width);
    assert.ok(stage.width === width || Math.abs(frame.height - height) < 1);
    assert.ok(Math.abs(2 * frame.y + frame.height - height) < 1, 'it is centred');
    assert.ok(Math.abs(stage.width / stage.height - 4 / 3) < 0.01);
    const keys = await Promise.all((await page.locator('[part=key]').all()).map((key) => key.boundingBox()));
    assert.equal(keys.length, hasTouch ? 4 : 0);
    for (const { x, y, width } of keys)
      assert.ok(y >= stage.y + stage.height || x + width <= stage.x + 0.5, 'no key covers the stage');
    await button(page, 'Full screen').click();
    await isFull(page, false);
    assert.deepEqual([await phaseOf(page), await stageOf(page).boundingBox()], ['paused', small]);
  });
}

test('an iframe of the released size has full screen only if it is allowed to', async (t) => {
  const other = await serve();
  t.after(other.close);
  const iframe = (more) => `<iframe src="${other.origin}${GAMES}embed.html" width="640" height="332" ${more}></iframe>`;
  const { page } = await visit(t, iframe('') + iframe('allow="fullscreen"'), { viewport: { width: 900, height: 800 } });
  const [denied, allowed] = page.frames().slice(1);
  await button(denied, 'Inspector').waitFor();
  assert.equal(await button(denied, 'Full screen').count(), 0);
  const place = () => ['x', 'y', 'width', 'height'].map((side) => game.getBoundingClientRect()[side]).join();
  const isBack = `(${place})() === '0,4,640,324'`;
  await until(allowed, `window.game && ${isBack}`);
  await button(allowed, 'Full screen').click();
  await until(allowed, () => game.shadowRoot.querySelector('[part=stage]').offsetWidth === 900);
  await button(allowed, 'Full screen').click();
  await until(allowed, isBack);
});
