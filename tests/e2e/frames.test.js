// When a game asks for frames, and what it writes in them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, playerOf, stageOf, stateOf, tap } from './harness.js';
import { advance, framesWanted, handClock, heading, phaseOf, sceneNames, show, tag, until, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);

test('a second covers the same distance at 30, 60, 144 and 240 Hz', async (t) => {
  const { page } = await visit(t, '', { init: handClock });
  for (const hz of [30, 60, 144, 240]) {
    await show(page, tag('move'));
    await stageOf(page).focus();
    await page.keyboard.down('ArrowRight');
    await advance(page, hz, 1000 / hz);
    const before = await playerOf(page);
    const drawn = await page.evaluate((hz) => {
      const { style } = game.shadowRoot.querySelector('[part~=player]');
      return Array.from({ length: hz }, () => (window.clock.advance(1, 1000 / hz), style.getPropertyValue('--x-pos')));
    }, hz);
    assert.equal((await playerOf(page)).x - before.x, 240, `${hz} Hz`);
    assert.equal(new Set(drawn).size, hz, `every frame at ${hz} Hz shows a new place`);
    await page.keyboard.up('ArrowRight');
  }
});

test('a stall of 30 seconds costs a few ticks', async (t) => {
  const { page } = await visit(t, tag('breakout'), { init: handClock });
  await stageOf(page).focus();
  await tap(page, 'Space');
  await advance(page, 2);
  await advance(page, 1, 30_000);
  assert.equal((await stateOf(page)).tick, 7);
});

test('no scene asks for frames while it waits or is paused', async (t) => {
  const { page } = await visit(t, '', { init: handClock });
  for (const scene of scenes) {
    await show(page, tag(scene));
    await stageOf(page).focus();
    assert.equal(await framesWanted(page), 0, scene);
    await tap(page, 'ArrowRight');
    assert.equal(await framesWanted(page), 1, scene);
    await tap(page, 'Escape');
    assert.equal(await framesWanted(page), 0, scene);
  }
});

test('a still game asks for no frames', async (t) => {
  const { page } = await visit(t, tag('box'));
  await stageOf(page).focus();
  await tap(page, 'ArrowRight');
  await until(page, () => game.state.sprites[0].x === 24);
  await frames(page, 3);
  const asked = await page.evaluate(() => frames_asked);
  await frames(page, 10);
  assert.equal(await page.evaluate(() => frames_asked), asked);
  assert.equal(await phaseOf(page), 'playing');
});

test('only what has changed is written', async (t) => {
  const { page } = await visit(t, tag('box'));
  const written = await page.evaluate(() => {
    const properties = [];
    const { setProperty } = CSSStyleDeclaration.prototype;
    CSSStyleDeclaration.prototype.setProperty = function (name, value) {
      properties.push(`${name}: ${value}`);
      setProperty.call(this, name, value);
    };
    game.step(1);
    const observer = new MutationObserver(() => {});
    observer.observe(game.shadowRoot, { subtree: true, attributes: true, childList: true, characterData: true });
    return [[], ['right'], ['down'], []].map((held) => {
      game.step(1, held);
      const owners = observer.takeRecords().map(({ target }) => target.closest('[part]').getAttribute('part'));
      return [...properties.splice(0), ...new Set(owners)];
    });
  });
  assert.deepEqual(written, [
    [],
    ['--x-pos: 24px', 'sprite player', 'status'],
    ['--y-pos: 4px', 'sprite player', 'status'],
    [],
  ]);
});

const absences = {
  'leaving the viewport': [() => scrollTo(0, 2000), () => scrollTo(0, 0)],
  'being hidden by the page': [() => void (game.hidden = true), () => void (game.hidden = false)],
  // A headless tab is never hidden, so this plays the browser's part.
  'hiding the tab': [
    () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    },
    () => delete document.hidden,
  ],
};
for (const [name, [leave, comeBack]] of Object.entries(absences)) {
  test(`${name} releases all buttons and pauses`, async (t) => {
    const { page } = await visit(t, `${tag('move')}<div style="height:4000px"></div>`, { init: handClock });
    await stageOf(page).click();
    await page.keyboard.down('ArrowRight');
    assert.deepEqual(await heading(page), [1, 0]);
    await page.evaluate(leave);
    await until(page, () => game.state.phase === 'paused');
    assert.equal(await framesWanted(page), 0);
    await page.evaluate(comeBack);
    await frames(page);
    assert.equal(await phaseOf(page), 'paused');
    await page.evaluate(() => game.play());
    assert.deepEqual(await heading(page), [0, 0]);
  });
}

test('a page with 20 games runs only the one being played', async (t) => {
  const tags = Array.from({ length: 20 }, (_, index) => tag(scenes[index % scenes.length]));
  const { page } = await visit(
    t,
    `<div style="display:grid;grid-template-columns:repeat(5,1fr)">${tags.join('')}</div>`,
    { init: handClock },
  );
  const played = scenes.indexOf('breakout');
  for (const index of [scenes.indexOf('swarm'), played])
    await stageOf(page, index).click({ position: { x: 4, y: 20 } });
  await tap(page, 'Space');
  assert.equal(await framesWanted(page), 1);
  await advance(page, 30);
  const ticks = await page.evaluate(() => games.map((game) => game.state.tick));
  assert.deepEqual(
    ticks,
    tags.map((_, index) => (index === played ? 30 : 0)),
  );
});
