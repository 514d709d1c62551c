// What a page asks for, and in how many turns.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES, ROOT, frames } from './harness.js';
import { button, lose, sceneNames, tag, until, visitor } from './probes.js';

const visit = await visitor();
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const FIVE = ['box', 'snow', 'breakout', 'maze', 'swarm'];
const skip =
  !readdirSync(`${ROOT}dist`).some((name) => name.startsWith('taco-several-')) &&
  'This build has one engine for every scene. Run scripts/build.';

const whole = {
  skip:
    !readdirSync(`${ROOT}dist`).some((name) => name.endsWith('-extras.wasm')) &&
    'This build has whole modules. Run scripts/build, with wasm-split installed.',
};

const ofKind = (requests, ending) => [...new Set(requests.filter((path) => path.endsWith(ending)))].sort();

/** The pictures asked for while the wasm is held back, and those asked for only after it. */
async function pictures(t, html, files) {
  const { promise, resolve } = withResolvers();
  const { page, requests } = await visit(t, '', { files, viewport: { width: 1000, height: 900 } });
  await page.route('**/*.wasm', (route) => promise.then(() => route.continue()));
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.evaluate((html) => void ((document.body.innerHTML = html), game.ready), html);
  await until(page, () => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.svg')));
  await frames(page, 3);
  const early = ofKind(asked, '.svg');
  resolve();
  await page.evaluate(() => game.ready);
  await frames(page, 3);
  return { early, late: ofKind([...asked, ...requests], '.svg').filter((path) => !early.includes(path)) };
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

test('every picture of the first screen is asked for beside the wasm', async (t) => {
  const roles = ['player', 'enemy', 'wall', 'goal', 'brick', 'ball', 'flake', 'fish'];
  const pages = {
    village: '<taco-game scene="village" level="P.N/.#."></taco-game>',
    custom: `<taco-game scene="custom">${roles.map((role, index) => `<span data-role="${role}" data-x="${index * 40}"></span>`).join('')}</taco-game>`,
  };
  for (const scene of await sceneNames(visit))
    assert.deepEqual((await pictures(t, pages[scene] ?? tag(scene))).late, [], scene);
});

test("an author's picture is asked for in place of ours", async (t) => {
  const html = tag('box', 'style="--taco-player-image: url(/mine.svg); --taco-background: teal"');
  assert.deepEqual(await pictures(t, html, { '/mine.svg': PICTURE }), {
    early: [`${GAMES}art/cthulhu.svg`, '/mine.svg'],
    late: [],
  });
});

test('five different games share one wasm file, and two have their own', { skip }, async (t) => {
  for (const [scenes, files] of [
    [FIVE, 1],
    [['move', 'box', 'circle', 'snow'], 2],
  ]) {
    const { page, requests, problems } = await visit(t, scenes.map((scene) => tag(scene)).join(''));
    assert.deepEqual(
      await page.evaluate(() => games.map((game) => (game.step(5), game.state.tick))),
      scenes.map(() => 5),
    );
    assert.deepEqual([ofKind(requests, '.wasm').length, problems], [files, []]);
  }
});

test("five games play where only each one's own file was uploaded", { skip }, async (t) => {
  const several = readdirSync(`${ROOT}dist`).find((name) => name.startsWith('taco-several-'));
  const { page } = await visit(t, FIVE.map((scene) => tag(scene)).join(''), {
    files: { [GAMES + several]: { status: 404 } },
  });
  assert.deepEqual(
    await page.evaluate(() => events.map(({ name }) => name)),
    FIVE.map(() => 'taco-ready'),
  );
});

test('each scene plays without its extras, and fetches them for the inspector and for a replay', whole, async (t) => {
  for (const scene of await sceneNames(visit)) {
    const { page, requests, problems } = await visit(t, tag(scene) + tag(scene));
    const played = await page.evaluate(() => {
      game.step(400, ['right', 'action']);
      game.reset();
      game.step(400, ['down']);
      return game.state;
    });
    assert.deepEqual(ofKind(requests, '-extras.wasm'), [], scene);

    await page.evaluate(() => (game.inspect = true));
    await page.locator('taco-game').first().locator('.marks').waitFor({ state: 'attached' });
    assert.deepEqual(await page.evaluate(() => game.state), played, scene);

    // Each game has an instance of its own, and the second has yet to get them.
    const replayed = await page.evaluate(async () => {
      games[1].replay = game.recording;
      games[1].step(400);
      await games[1].ready;
      return games[1].state;
    });
    assert.deepEqual(replayed.sprites, played.sprites, scene);
    assert.deepEqual([requests.filter((path) => path.endsWith('-extras.wasm')).length, problems], [1, []], scene);
  }
});

test('without the extras a game plays on, and a replay says what is missing until they come', whole, async (t) => {
  const { page } = await visit(t, tag('breakout'));
  await page.route('**/*-extras.wasm', (route) => route.fulfill({ status: 404 }));
  await button(page, 'Inspector').click();
  await page
    .getByText(/Could not load \S+-extras\.wasm/)
    .first()
    .waitFor();
  await lose(page);
  assert.equal(await page.evaluate(() => game.state.phase), 'lost');

  const message = await page.evaluate(() => ((game.replay = game.recording), game.ready.catch(String)));
  assert.match(message, /-extras\.wasm \(HTTP 404\)/);
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await button(page, 'Take over').or(button(page, 'Your turn')).waitFor();
});
