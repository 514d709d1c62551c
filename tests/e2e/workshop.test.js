// The site's workshop: what is typed or dropped plays at once, and the copied HTML is the same game.

import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, ROOT, launch, open } from './harness.js';
import { gameIn, openSite, violations } from './pages.js';

const browser = await launch();
after(() => browser.close());

const FIXTURES = join(ROOT, 'tests/tiled/fixtures');
const PARTS = (await readdir(join(FIXTURES, 'parts'))).map((name) => join(FIXTURES, 'parts', name));
/** Its tilesets, templates and images are in ../parts. */
const MAP = join(FIXTURES, 'exported/csv.tmx');
const GARDEN = ['tmx', 'tsx', 'svg'].map((type) => join(ROOT, `www/examples/garden.${type}`));

async function openWorkshop(t, options) {
  const opened = await openSite(t, browser, '#workshop', '#workshop', options);
  const { page } = opened;
  const game = gameIn(page, '#workshop');
  return {
    ...opened,
    game,
    field: (name) => page.locator(`.bench [name=${name}]`),
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    state: () => game.evaluate((game) => game.ready.then(() => game.state)),
    refusal: (words) => game.getByRole('alert').getByText(words).waitFor(),
    mapOf: (columns) => page.waitForFunction((columns) => games.at(-1).state.map?.columns === columns, columns),
  };
}

const file = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });

/** Drops files and folders from disk, as a file manager does. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  await page.locator('.drop').evaluate((zone) => zone.scrollIntoView());
  const { x, y } = await page.locator('.drop').boundingBox();
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

const isPainted = (game) =>
  game.locator('[part=stage] canvas').first().evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));

test('every scene plays as it is offered', async (t) => {
  const { choose, state, problems } = await openWorkshop(t);
  for (const scene of ['move', 'box', 'circle', 'snow', 'breakout', 'maze', 'village', 'swarm']) {
    await choose(scene);
    assert.equal((await state()).scene, scene);
  }
  assert.deepEqual(problems, []);
});

test('a level plays as it is typed, a mistake is pointed out, and each scene keeps its draft', async (t) => {
  const { page, choose, field, state, refusal } = await openWorkshop(t);
  const bricks = async () => (await state()).sprites.filter(({ role }) => role === 'brick').length;
  await choose('breakout');
  await field('level').fill('');
  assert.equal(await bricks(), 24);
  await page.keyboard.type('......\n.22?');
  await refusal(/Line 2, column 4/);
  await page.keyboard.press('Backspace');
  assert.equal(await bricks(), 2);
  assert.equal(await page.evaluate(() => document.activeElement.name), 'level');
  await choose('box');
  await choose('breakout');
  assert.equal(await field('level').inputValue(), '......\n.22');
});

for (const form of ['Tag', 'iframe']) {
  test(`the copied ${form}, pasted into a post, is the same game`, async (t) => {
    const { page, choose, field, state } = await openWorkshop(t, { permissions: ['clipboard-read', 'clipboard-write'] });
    await choose('village');
    await field('level').fill('.....\n.P.N.\n..#..');
    await field('seed').fill('7');
    await field('count').fill('3');
    await field('home').fill(GAMES.slice(0, -1));
    await choose(form);
    const designed = await state();
    await field('copy').press('Enter');
    await page.getByText('Copied.').waitFor();
    const post = await open(t, browser, await page.evaluate(() => navigator.clipboard.readText()), { script: '', wait: false });
    const holder = form === 'Tag' ? post.page : post.page.frameLocator('iframe');
    const pasted = holder.locator('taco-game');
    await pasted.locator('[part~=player]').waitFor();
    assert.deepEqual(await pasted.evaluate((game) => game.state), designed);
    if (form === 'iframe') assert.deepEqual(await pasted.boundingBox(), await post.page.locator('iframe').boundingBox());
  });
}

test('whatever is typed stays text in the HTML', async (t) => {
  const { page, field, choose } = await openWorkshop(t);
  const odd = '"></pre><b>&amp;\'';
  for (const name of ['level', 'speed', 'home']) await field(name).fill(odd);
  const parse = async (read) => (await page.evaluateHandle((html) => new DOMParser().parseFromString(html, 'text/html'), await field('html').inputValue())).evaluate(read);
  const tag = await parse((post) => [post.querySelector('script').getAttribute('src'), post.querySelector('taco-game').getAttribute('speed'), post.querySelector('pre').textContent]);
  assert.deepEqual(tag, [`${odd}/taco-game.js`, odd, `${odd}\n`]);
  await choose('iframe');
  const [folder, query] = (await parse((post) => post.querySelector('iframe').getAttribute('src'))).split('/embed.html');
  assert.deepEqual([folder, Object.fromEntries(new URLSearchParams(query))], [odd, { scene: 'maze', speed: odd, level: odd }]);
});

test('Tiled files play as they do from a server: flattened, as a chosen folder, or dropped', async (t) => {
  const files = { '/blog/post/csv.tmx': await readFile(MAP) };
  for (const path of PARTS) files[`/blog${path.slice(FIXTURES.length)}`] = await readFile(path);
  const served = await open(t, browser, '<taco-game scene="village" src="csv.tmx" seed="1"></taco-game>', { files });
  const expected = await served.page.evaluate(() => game.ready.then(() => game.state));
  assert.ok(expected.map.blocked > 0);

  const { page, game, field, state, mapOf, problems } = await openWorkshop(t, { headers: {} });
  await field('seed').fill('1');
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const ways = [
    () => field('files').setInputFiles([MAP, ...PARTS]),
    async () => (await field('folder').setInputFiles(FIXTURES), field('map').selectOption('fixtures/exported/csv.tmx')),
    () => drop(page, [MAP, join(FIXTURES, 'parts')]),
  ];
  for (const add of ways) {
    await add();
    await mapOf(16);
    assert.deepEqual(await state(), expected);
    assert.ok(await isPainted(game));
    assert.match(await field('html').inputValue(), /<taco-game scene="village" src="csv.tmx" seed="1"><\/taco-game>/);
    await field('forget').click();
    await mapOf(14);
  }
  assert.deepEqual(asked.filter((url) => !url.startsWith('blob:') && !/(\.js|\.wasm|\/art\/[\w-]+\.svg)$/.test(url)), []);
  assert.deepEqual(problems, []);
});

test('a missing file is named, and the map plays once it is added', async (t) => {
  const { page, field, refusal, mapOf, state } = await openWorkshop(t, { headers: {} });
  await field('files').setInputFiles(GARDEN[2]);
  await page.getByText('There is no map among these yet').waitFor();
  await field('files').setInputFiles(GARDEN[0]);
  await refusal('The map also needs garden.tsx');
  await field('files').setInputFiles(GARDEN[1]);
  await mapOf(16);
  await field('walls').fill('Ground, Walls, Nowhere');
  await refusal('Nowhere');
  await field('walls').fill('');
  assert.deepEqual((await state()).map.layers.map(({ name }) => name), ['Ground', 'Walls']);
  assert.deepEqual(await violations(page), []);

  await field('files').setInputFiles(file('garden.svg', 'not a picture'));
  await refusal("garden.svg can't be shown");
});

test('one flattened file never stands in for two', async (t) => {
  const { field, refusal } = await openWorkshop(t);
  const map = String(await readFile(GARDEN[0])).replace(/<tileset .*/, '<tileset firstgid="1" source="a/t.tsx"/><tileset firstgid="6" source="b/t.tsx"/>');
  await field('files').setInputFiles([file('two.tmx', map), file('t.tsx', await readFile(GARDEN[1]))]);
  await refusal('More than one file is called t.tsx');
});

test('under the strict CSP a dropped map is still painted, and the page says what is blocked', async (t) => {
  const { page, game, field, mapOf, state } = await openWorkshop(t);
  await field('files').setInputFiles([MAP, ...PARTS]);
  await page.getByText('blocks SVG images and walk sheets').waitFor();
  await mapOf(16);
  await state();
  assert.ok(await isPainted(game));
  assert.doesNotMatch(await game.locator('[part~=npc]').first().evaluate((npc) => getComputedStyle(npc).backgroundImage), /blob:/);
});
