// Pages written against version 0.1.0. They must work for ever, so never edit this folder.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, ROOT, STRICT_CSP, launch, open } from '../e2e/harness.js';

const browser = await launch();
after(() => browser.close());

const HERE = join(ROOT, 'tests/released');
const read = (name) => readFileSync(join(HERE, name));
const stored = readdirSync(HERE, { recursive: true }).filter((name) => statSync(join(HERE, name)).isFile());
const files = Object.fromEntries(stored.map((name) => [`/blog/post/${name}`, read(name)]));
const SCENES = ['move', 'box', 'circle', 'snow', 'breakout', 'maze', 'village', 'swarm'];

/** The released fields of each state in a fixed run of game `id`. */
function statesOf(id) {
  const game = document.getElementById(id);
  const inputs = [['right'], ['down', 'right'], ['action'], ['down'], ['left', 'up'], [], ['right', 'action'], ['left']];
  return inputs.map((held) => {
    game.step(37, held);
    const { scene, tick, phase, score, hit, width, height, sprites, map } = game.state;
    const summary = map && [map.columns, map.rows, map.blocked, map.layers.map(({ name, tiles }) => [name, tiles])];
    return [scene, tick, phase, score, hit, width, height, sprites.map(({ role, x, y, w, h }) => [role, x, y, w, h]), summary];
  });
}

test('attributes, grids, child sprites and maps give the same states, under the documented CSP', async (t) => {
  const { page } = await open(t, browser, read('pages/games.html'), { files, headers: { 'content-security-policy': STRICT_CSP } });
  const ids = await page.evaluate(() => Promise.all(games.map((game) => game.ready.then(() => game.id))));
  const hashes = {};
  for (const id of ids) {
    const states = JSON.stringify(await page.evaluate(statesOf, id));
    hashes[id] = createHash('sha256').update(states).digest('hex').slice(0, 16);
  }
  assert.deepEqual(hashes, JSON.parse(read('pages/games.json')));
});

test('members, events and keys', async (t) => {
  const { page } = await open(t, browser, '<taco-game></taco-game>');
  const seen = await page.evaluate(async () => {
    const phases = ['play', 'pause', 'reset'].map((member) => (game[member](), game.state.phase));
    game.step();
    game.step(29, ['right']);
    game.setAttribute('speed', '2');
    game.setAttribute('lang', 'ja');
    game.setAttribute('inspect', '');
    await game.ready;
    const { tick, hit } = game.state;
    let thrown;
    try {
      game.step(-1);
    } catch (error) {
      thrown = error.name;
    }
    game.setAttribute('scene', 'maze');
    game.innerHTML = '<pre>P.oG</pre>';
    await game.ready;
    game.step(600, ['right']);
    const { score } = game.state;
    game.play();
    const again = game.state.phase;
    game.setAttribute('speed', 'fast');
    return { phases, tick, hit, thrown, score, again, rejected: await game.ready.then(() => false, () => true) };
  });
  assert.deepEqual(seen, { phases: ['playing', 'paused', 'waiting'], tick: 30, hit: true, thrown: 'RangeError', score: 109, again: 'playing', rejected: true });
  const first = (name) => page.waitForFunction((name) => events.find((event) => event.name === name), name).then((it) => it.jsonValue());
  await first('taco-ready');
  assert.deepEqual((await first('taco-hit')).roles, ['player', 'enemy']);
  const { outcome, score } = await first('taco-end');
  assert.deepEqual([outcome, score], ['won', 109]);
  assert.match((await first('taco-error')).message, /\S/);

  await page.evaluate(() => ((document.body.innerHTML = '<taco-game scene="move"></taco-game>'), game.ready));
  await page.locator('[part~=stage]').click({ force: true });
  const { x, y } = await page.evaluate(() => game.state.sprites[0]);
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyS');
  await page.waitForFunction(([x, y]) => game.state.sprites[0].x > x && game.state.sprites[0].y > y, [x, y]);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => game.state.phase === 'paused');
});

const words = (text) => text.trim().split(/\s+/);
const ROLES = words('player enemy wall goal pearl flake ball brick npc fish');
const PARTS = [...ROLES, ...words('frame stage world sprite effect caption card bar status button panel notice')];
const PICTURES = [
  ...[...ROLES, ...words('player-hit enemy-hit goal-shut puffer whale burst arrow')].map((name) => `${name}-image`),
  ...words('player-sheet npc-sheet'),
];
const OTHERS = [
  ...words('background status-background font radius'),
  ...words(`wall goal brick paddle ground apart hit hunt ink point text card accent accent-text focus status
    panel panel-text panel-mark mark-guide mark-body mark-other mark-clear mark-hit`).map((name) => `${name}-color`),
];

test('parts and custom properties', async (t) => {
  const style = `<style>
    body { --taco-apart-color: rgb(1, 1, 1); --taco-background: rgb(2, 2, 2); --taco-status-color: rgb(3, 3, 3);
      --taco-enemy-image: linear-gradient(rgb(4, 4, 4), red) }
    taco-game::part(player) { outline-color: rgb(5, 5, 5) }
  </style>`;
  const tags = ['box', ...SCENES].map((scene) => `<taco-game scene="${scene}" seed="3" count="20" inspect></taco-game>`);
  const grid = '<taco-game scene="maze"><pre>Po.o.E\n#..G..</pre></taco-game>';
  const { page } = await open(t, browser, `${style}${tags.join('')}${grid}<taco-game speed="fast"></taco-game>`);
  const { styles, parts, css } = await page.evaluate(() => {
    const styleOf = (part, pseudo) => getComputedStyle(game.shadowRoot.querySelector(`[part~=${part}]`), pseudo);
    const styles = [styleOf('player').backgroundColor, styleOf('stage').backgroundColor, styleOf('status').color, styleOf('player').outlineColor];
    styles.push([null, '::before', '::after'].some((pseudo) => styleOf('enemy', pseudo).backgroundImage.includes('rgb(4, 4, 4)')));
    styles.push(...['--x-pos', '--y-pos'].map((name) => parseFloat(styleOf('player').getPropertyValue(name)) === game.state.sprites.find(({ role }) => role === 'player')[name[2]]));
    const collision = () => styleOf('player').getPropertyValue('--collision-state').trim();
    styles.push(collision(), (game.step(30, ['right']), collision()));
    const parts = new Set();
    for (const game of games) {
      for (let turn = 0; turn < 12; turn++) {
        for (const { part } of game.shadowRoot.querySelectorAll('[part]')) part.forEach((name) => parts.add(name));
        game.step(5, ['right', 'action']);
      }
    }
    const sheets = games.flatMap(({ shadowRoot }) => [...shadowRoot.adoptedStyleSheets, ...shadowRoot.styleSheets]);
    return { styles, parts: [...parts], css: [...new Set(sheets)].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join('') };
  });
  assert.deepEqual(styles, ['rgb(1, 1, 1)', 'rgb(2, 2, 2)', 'rgb(3, 3, 3)', 'rgb(5, 5, 5)', true, true, true, 'aqua', 'red']);
  assert.deepEqual(PARTS.filter((part) => !parts.includes(part)), []);
  assert.deepEqual([...PICTURES, ...OTHERS].filter((name) => !new RegExp(`var\\(\\s*--taco-${name}\\s*[,)]`).test(css)), []);
});

test("embed.html's parameters", async (t) => {
  const { page, origin } = await open(t, browser, '', { files, script: '', wait: false });
  const embed = async (query) => {
    await page.goto(`${origin}${GAMES}embed.html?${query}`);
    await page.waitForFunction(() => window.game?.ready);
    return page.evaluate(() => game.ready.then(() => ({ ...game.state, attributes: Object.fromEntries([...game.attributes].map((it) => [it.name, it.value])) })));
  };
  const options = { scene: 'village', width: '320', height: '240', src: '/blog/post/maps/garden.tmx', walls: 'Walls', seed: '3', speed: '2', count: '4', inspect: '' };
  const { attributes, map } = await embed(new URLSearchParams({ ...options, lang: 'ja' }));
  assert.deepEqual({ ...attributes, ...options }, attributes);
  assert.equal(map.columns, 16);
  assert.equal(await page.evaluate(() => game.closest('[lang]').lang), 'ja');

  assert.equal((await embed('scene=maze&level=P.oG%0A.%23%23.&level=Po...G')).width, 200);
  assert.deepEqual(await page.evaluate(() => (game.step(900, ['right']), [game.state.phase, game.state.width])), ['won', 300]);
});

test('the standalone file holds every scene', async (t) => {
  const script = `<script src="${GAMES}taco-game.standalone.js"></script>`;
  const { page, requests } = await open(t, browser, SCENES.map((scene) => `<taco-game scene="${scene}" count="20"></taco-game>`).join(''), { script });
  assert.deepEqual(await page.evaluate(() => games.map((game) => (game.step(2), [game.state.scene, game.state.tick]))), SCENES.map((scene) => [scene, 2]));
  assert.deepEqual(requests.filter((path) => path.startsWith(GAMES)), [`${GAMES}taco-game.standalone.js`]);
});

test('the documented files are in dist/', () => {
  const names = words(`taco-game.js taco-game.standalone.js embed.html embed index.html style.css site examples
    maps/village.tmx art/taco.svg art/goldfish.svg`);
  assert.deepEqual(names.filter((name) => !existsSync(join(ROOT, 'dist', name))), []);
});

test('a link to #workshop leads to a workshop', async (t) => {
  const { page } = await open(t, browser, '', { path: `${GAMES}#workshop`, wait: false });
  // It is there, or linked from there, or the reader is taken to it.
  await page.waitForFunction(() =>
    document.querySelector(location.pathname.includes('workshop') ? 'textarea, taco-game' : '#workshop :is(textarea, a[href*=workshop])'),
  );
});
