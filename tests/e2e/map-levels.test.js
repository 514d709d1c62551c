// Tiled maps as the levels of games in HTML.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, STRICT_CSP, frames, launch, open, stageOf, stateOf } from './harness.js';

const browser = await launch();
after(() => browser.close());

const FOLDER = join(ROOT, 'tests/tiled/fixtures/side');
const files = Object.fromEntries(readdirSync(FOLDER).map((name) => [`/${name}`, readFileSync(join(FOLDER, name))]));
const CHILDREN = `
  <span data-role="hero" data-steer="x" data-speed="60" data-gravity="600"></span>
  <span data-role="coin"></span>
  <span data-role="door" hidden></span>
  <span data-when="hero hits coin" data-then="remove coin, score + 1"></span>
  <span data-when="hero hits door" data-then="next level"></span>`;
const custom = (src, more = '') =>
  `<taco-game scene="custom" src="${src}" width="192" height="80">${more}${CHILDREN}</taco-game>`;
const step = (page, ticks, held = []) => page.evaluate(([ticks, held]) => game.step(ticks, held), [ticks, held]);

/** The colours that the reader sees at these points of the stage, given in world px, such as `ff0`. */
async function colours(page, ...points) {
  await frames(page);
  const png = [...(await stageOf(page).screenshot())];
  const read = async ([png, points]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const scale = image.width / 192;
    const digits = ([x, y]) => [...context.getImageData(x * scale, y * scale, 1, 1).data].slice(0, 3);
    return points.map((point) =>
      digits(point)
        .map((level) => Math.round(level / 17).toString(16))
        .join(''),
    );
  };
  return (await page.evaluate(read, [png, points])).join(' ');
}

test('the map is drawn, a body carries its tile with it, and a removed one takes its tile away', async (t) => {
  const headers = { 'content-security-policy': STRICT_CSP };
  const { page, problems } = await open(t, browser, custom('/one.tmx'), { files, headers });
  await step(page, 1);
  // The floor, the flipped hero's two halves, both coins and the hidden door.
  const points = [8, 20, 28, 56, 88, 150].map((x) => [x, x === 8 ? 72 : 56]);
  assert.equal(await colours(page, ...points), '840 0ff f0f ff0 ff0 fff');
  await step(page, 20, ['right']);
  assert.equal(await colours(page, ...points, [40, 56], [48, 56]), '840 fff fff fff ff0 fff 0ff f0f');
  const { score, tick } = await stateOf(page);
  assert.deepEqual([score, tick, problems], [1, 21, []]);
});

test("an element's own picture outranks its tile, and a role that is taken out leaves its tiles as scenery", async (t) => {
  const own = '<span data-role="coin"><b style="background: #0f0; width: 100%; height: 100%"></b></span>';
  const { page } = await open(t, browser, custom('/one.tmx').replace('<span data-role="coin"></span>', own), { files });
  await step(page, 1);
  assert.equal(await colours(page, [88, 56]), '0f0');
  await page.evaluate(() => game.querySelectorAll('[data-role=coin], [data-when*=coin]').forEach((it) => it.remove()));
  await step(page, 1);
  assert.equal(await colours(page, [88, 56]), 'ff0');
});

test('a wall that a rule removes takes its tile away', async (t) => {
  const rule = '<span data-when="press action" data-then="remove wall where wall.x > 170"></span>';
  const { page } = await open(t, browser, custom('/one.tmx', rule), { files });
  await step(page, 1);
  assert.equal(await colours(page, [184, 56], [168, 72]), '840 840');
  await step(page, 1, ['action']);
  assert.equal(await colours(page, [184, 56], [168, 72]), 'fff 840');
});

test('a wall that run() removes or moves takes its tile along, in a game whose rules change none', async (t) => {
  const { page, problems } = await open(t, browser, custom('/one.tmx'), { files });
  const seen = () => colours(page, [184, 56], [184, 24], [168, 72]);
  for (const [actions, expected] of [
    ['remove wall where wall.x > 170', 'fff fff 840'],
    ['for each wall where wall.x > 170 and wall.y = 48 (wall.y = 16)', 'fff 840 840'],
    ['remove all wall', 'fff fff fff'],
  ]) {
    await page.evaluate(() => game.reset());
    await step(page, 1);
    assert.equal(await seen(), '840 fff 840');
    await page.evaluate((actions) => game.run(actions), actions);
    await step(page, 1);
    assert.equal(await seen(), expected, actions);
  }
  assert.deepEqual(problems, []);
});

test('several maps are levels, which real keys win, and their tileset comes once', async (t) => {
  const { page, problems, requests } = await open(t, browser, custom('/one.tmx, /two.tmj'), { files });
  await page.getByRole('button', { name: 'Play' }).click();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.state.phase === 'won');
  assert.equal((await stateOf(page)).map.columns, 8);
  await page.evaluate(() => game.reset());
  await step(page, 125, ['right']);
  assert.equal(await colours(page, [96, 40], [96, 72]), '000 840');
  assert.deepEqual([requests.filter((path) => path === '/side.tsx').length, problems], [1, []]);
});

test('a map is known by its content, and a game without one fetches no reader', async (t) => {
  const more = { ...files, '/level': files['/one.tmx'], '/grid.txt': 'P..' };
  const mapped = await open(t, browser, custom('/level'), { files: more });
  assert.equal((await stateOf(mapped.page)).map.columns, 12);
  const game = (level) => `<taco-game scene="custom" ${level}><i data-role="hero" data-char="P"></i></taco-game>`;
  const { page, requests } = await open(t, browser, game('src="/grid.txt"') + game('level="P./.."'), { files: more });
  assert.equal((await stateOf(page)).width, 96);
  // A build for development has one module for everything.
  const { custom: needs } = JSON.parse(readFileSync(join(ROOT, 'dist/taco-files.json'), 'utf8'));
  const readers = requests.filter((path) => /tiled/.test(path) && !path.endsWith(needs.wasm));
  assert.deepEqual(readers, []);
});

test('a layer scrolls by its parallax factor, about the middle of the view', async (t) => {
  const far = (factor, x) =>
    `<objectgroup parallaxx="${factor}" parallaxy="1"><object gid="5" x="${x}" y="16" width="16" height="16"/></objectgroup>`;
  const map = `<map width="60" height="5" tilewidth="16" tileheight="16" backgroundcolor="#ffffff" parallaxoriginx="96">
    <tileset firstgid="1" source="side.tsx"/>${far(0, 20)}${far(0.5, 160)}${far(1, 300)}
    <objectgroup name="Walls"><object x="0" y="64" width="960" height="16"/></objectgroup>
    <objectgroup><object name="hero" x="88" y="48" width="16" height="16"/></objectgroup></map>`;
  const game = custom('/far.tmx').replace(/.*(coin|door).*<\/span>/g, '');
  const { page, problems } = await open(t, browser, game, { files: { ...files, '/far.tmx': map } });
  const points = [28, 68, 108, 168].map((x) => [x, 12]);
  await step(page, 1);
  assert.equal(await colours(page, ...points), 'f00 fff fff f00');
  await step(page, 200, ['right']);
  assert.deepEqual([await colours(page, ...points), problems], ['f00 f00 f00 fff', []]);
  // The floor, and the one tile that is not far away.
  assert.equal((await stateOf(page)).sprites.filter(({ role }) => role === 'wall').length, 2);
});

test('a body that a rule makes has the tile of its role', async (t) => {
  const rule = '<span data-when="start" data-then="spawn coin at 100 10, spawn wall at 130 10"></span>';
  const { page } = await open(t, browser, custom('/one.tmx', rule), { files });
  await step(page, 1);
  assert.equal(await colours(page, [108, 18], [138, 18]), 'ff0 840');
});

test("the page's CSS turns a tile round", async (t) => {
  const style = "<style>[data-role='hero'][data-look~='left'] { scale: -1 1 }</style>";
  const { page } = await open(t, browser, style + custom('/one.tmx'), { files });
  await step(page, 8, ['left']);
  assert.equal(await colours(page, [12, 56], [20, 56]), 'f0f 0ff');
});
