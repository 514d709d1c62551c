// Where the thumbs' pad stands on a phone, and who downloads it.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES, PHONE, ROOT, fingers, frames, playerOf, stageOf, stateOf } from './harness.js';
import { button, sceneNames, show, tag, until, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const EXAMPLES = readdirSync(`${ROOT}www/games`).filter((file) => file.endsWith('.html'));
const phone = (width, height) => ({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });
const custom = (attributes, player) =>
  `<taco-game scene="custom" ${attributes}><i data-role="player" data-x="0" data-y="0" ${player}></i><i data-when="press action" data-then="score + 1"></i></taco-game>`;

/** Runs in the page. What is wrong with a game's layout once it plays. */
async function faultsOf(game) {
  await game.ready;
  game.step(1);
  game.scrollIntoView({ behavior: 'instant' });
  await window.frames_pass(1);
  const stage = game.shadowRoot.querySelector('[part=stage]').getBoundingClientRect();
  const faults = game.offsetHeight > innerHeight + 1 ? [`it is ${game.offsetHeight} px tall`] : [];
  if (Math.max(stage.width, stage.height) < 240) faults.push(`the stage is ${stage.width} px wide`);
  for (const key of game.shadowRoot.querySelectorAll('.frame:not([data-replaying]) [part=key]')) {
    const { left, right, top, bottom, width, height } = key.getBoundingClientRect();
    const isBeside = right <= stage.left + 0.5 || left >= stage.right - 0.5;
    const touched = game.shadowRoot.elementFromPoint(left + width / 2, top + height / 2);
    // The second player sits at the other end of the screen.
    const isAtItsEnd = key.dataset.key.match(/.2$/) ? bottom <= stage.top : top >= stage.bottom;
    if (!(innerWidth > innerHeight ? isBeside : isAtItsEnd)) faults.push(`${key.dataset.key} is misplaced`);
    if (Math.min(width, height) < 44) faults.push(`${key.dataset.key} is too small`);
    if (!key.contains(touched) || bottom > innerHeight + 1) faults.push(`${key.dataset.key} is out of reach`);
  }
  return faults;
}

for (const size of [
  [360, 640],
  [640, 360],
  [800, 360],
]) {
  test(`at ${size.join('×')} every game fits the screen, and no key covers its stage`, async (t) => {
    const { page, origin } = await visit(t, '', phone(...size));
    const check = async (game, name) => assert.deepEqual(await game.evaluate(faultsOf), [], name);
    const shapes = ['width="800" height="200"', 'width="320" height="600"'].flatMap((shape) =>
      ['data-steer="xy"', 'data-steer="x" data-gravity="9" data-jump="9 up"'].map((player) => custom(shape, player)),
    );
    for (const html of [...scenes.map((scene) => tag(scene)), ...shapes]) {
      await show(page, html);
      await check(page.locator('taco-game'), html);
    }
    for (const file of EXAMPLES) {
      await page.goto(`${origin}${GAMES}games/${file}?lang=en`);
      await check(page.locator('taco-game:visible'), file);
    }
    await page.locator('taco-game:visible').evaluate((game) => (game.replay = game.recording));
    await page.getByRole('slider').waitFor();
    await check(page.locator('taco-game:visible'), 'a run on show');
    await page.goto(`${origin}${GAMES}gallery.html?lang=ja`);
    const inGallery = await page.locator('taco-game:visible').all();
    assert.equal(inGallery.length, EXAMPLES.length);
    for (const game of inGallery) await check(game, await game.getAttribute('class'));
  });
}

test('a reader who uses neither the pad nor the inspector downloads neither', async (t) => {
  const scriptsOf = (requests) => requests.flatMap((path) => /taco-(pad|inspector)\.js/.exec(path)?.[1] ?? []);
  const desktop = await visit(t, tag('custom'));
  await stageOf(desktop.page).click();
  assert.deepEqual(scriptsOf(desktop.requests), []);

  const { page, requests } = await visit(t, tag('box'), PHONE);
  await stageOf(page).tap();
  assert.deepEqual(scriptsOf(requests), []);
  await show(page, tag('custom'));
  assert.deepEqual(scriptsOf(requests), ['pad']);
  await button(page, 'Inspector').tap();
  await button(page, 'One tick').waitFor();
  assert.deepEqual(scriptsOf(requests), ['pad', 'inspector']);
});

test('on a small phone, one thumb holds a key while the other steps, with the stage in view', async (t) => {
  const game = custom('inspect width="320" height="300"', 'data-steer="x" data-speed="120"');
  const { page } = await visit(t, `<div style="height: 400px"></div>${game}`, phone(360, 640));
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await page.evaluate(() => scrollTo(0, 600));
  await button(page, 'One tick').tap();
  await frames(page);
  assert.ok((await stageOf(page).boundingBox()).y > -1);
  const touch = await fingers(page);
  await touch.down(await middleOf(page.locator('[data-key=right]')), 0);
  for (const tick of [2, 3, 4]) {
    await touch.down(await middleOf(button(page, 'One tick')), 1);
    await touch.up(1);
    await until(page, (tick) => game.state.tick === tick, tick);
  }
  assert.deepEqual([(await playerOf(page)).x, (await stateOf(page)).phase], [6, 'paused']);
});
