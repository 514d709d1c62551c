// The hosts and pages that a game must work on.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, STRICT_CSP, frames, serve, stageOf, stateOf, tap } from './harness.js';
import { sceneNames, tag, until, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const EVERY_SCENE = scenes.map((scene) => tag(scene, 'inspect')).join('');

async function assertAllPlay({ page, problems }) {
  assert.deepEqual(
    await page.evaluate(() => events),
    scenes.map(() => ({ name: 'taco-ready' })),
  );
  await page.evaluate(() => games.forEach((game) => game.step(40, ['right', 'action'])));
  await page.evaluate(() => game.reset());
  await stageOf(page).focus();
  await tap(page, 'ArrowRight');
  await until(page, () => game.state.tick > 0);
  await frames(page);
  assert.deepEqual(problems, []);
}

test('under a strict CSP, with no violation, no outside request and nothing stored', async (t) => {
  const init = () => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
  };
  const csp = `${STRICT_CSP}; require-trusted-types-for 'script'`;
  const visited = await visit(t, EVERY_SCENE, { headers: { 'content-security-policy': csp }, init });
  await assertAllPlay(visited);
  const traces = await visited.page.evaluate(async () => [
    ...window.violations,
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
    ...document.cookie,
  ]);
  assert.deepEqual(traces, []);
  assert.deepEqual(
    visited.requests.filter((path) => !path.startsWith(GAMES) && path !== '/favicon.ico'),
    ['/blog/post/'],
  );
});

test('with wasm served under the wrong MIME type', async (t) => {
  const visited = await visit(t, '');
  await visited.page.route('**/*.wasm', async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: 'text/plain' }),
  );
  await visited.page.evaluate(
    (html) => ((document.body.innerHTML = html), Promise.all(games.map((game) => game.ready))),
    EVERY_SCENE,
  );
  await assertAllPlay(visited);
});

test('from another origin, with CORS', async (t) => {
  const cdn = await serve({}, { 'access-control-allow-origin': '*' });
  t.after(cdn.close);
  const visited = await visit(t, EVERY_SCENE, {
    script: `<script type="module" src="${cdn.origin}${GAMES}taco-game.js"></script>`,
  });
  await assertAllPlay(visited);
  assert.deepEqual(
    visited.requests.filter((path) => path.startsWith(GAMES)),
    [],
  );
});

test('wasm is found from the script, a map from the page, and its tileset from the map', async (t) => {
  const map = {
    ...{ type: 'map', orientation: 'orthogonal', width: 3, height: 2, tilewidth: 32, tileheight: 32 },
    tilesets: [{ firstgid: 1, source: 'sets/s.tsj' }],
    layers: [
      { type: 'tilelayer', name: 'Ground', width: 3, height: 2, data: [1, 1, 1, 1, 1, 1] },
      { type: 'tilelayer', name: 'Rocks', width: 3, height: 2, data: [1, 0, 0, 0, 0, 1], visible: false },
    ],
  };
  const tileset = {
    name: 's',
    tilewidth: 32,
    tileheight: 32,
    tilecount: 1,
    columns: 1,
    image: 't.svg',
    imagewidth: 32,
    imageheight: 32,
  };
  const files = {
    '/blog/post/maps/v.tmj': JSON.stringify(map),
    '/blog/post/maps/sets/s.tsj': JSON.stringify(tileset),
    '/blog/post/maps/sets/t.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"/>',
  };
  const { page, requests, problems } = await visit(
    t,
    '<taco-game scene="village" src="maps/v.tmj" walls=" rocks " count="0"></taco-game>',
    { files },
  );
  const layers = [
    { name: 'Ground', tiles: 6 },
    { name: 'Rocks', tiles: 2 },
  ];
  assert.deepEqual((await stateOf(page)).map, { columns: 3, rows: 2, blocked: 2, layers });
  assert.deepEqual(
    requests.filter((path) => path.startsWith('/blog/post/m')),
    Object.keys(files),
  );
  await page.evaluate(() => (game.setAttribute('walls', ''), game.ready));
  assert.equal((await stateOf(page)).map.blocked, 0);
  assert.deepEqual(problems, []);
});

test('it adds nothing to the page but the element', async (t) => {
  const init = () => void (window.names = Object.keys(window));
  const { page } = await visit(t, tag('box'), { init });
  const added = await page.evaluate(() => {
    game.step(40, ['right']);
    const globals = Object.keys(window).filter(
      (name) => !window.names.includes(name) && !/^(names|__pw|__playwright)/.test(name),
    );
    return [globals, document.styleSheets.length + document.adoptedStyleSheets.length, document.body.innerHTML];
  });
  assert.deepEqual(added, [[], 0, '<taco-game scene="box" seed="1"></taco-game>']);
});
