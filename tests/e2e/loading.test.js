// What a page asks for, and in how many turns.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES, ROOT, frames } from './harness.js';
import { sceneNames, tag, until, visitor } from './probes.js';

const visit = await visitor();
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const FIVE = ['box', 'snow', 'breakout', 'maze', 'swarm'];
const skip =
  !readdirSync(`${ROOT}dist`).some((name) => name.startsWith('taco-several-')) &&
  'This build has one engine for every scene. Run scripts/build.';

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
