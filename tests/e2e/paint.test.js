// Bodies with `data-paint`. What they should look like is what the same bodies look like as elements.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { GAMES, ROOT, STRICT_CSP, launch, onStage, serve, stageOf, stateOf } from './harness.js';
import { until, visitor } from './probes.js';
import { openWorkshop } from './workshop.js';

const visit = await visitor();
const [CELL, COLUMNS] = [60, 8];

const CSS = `
  taco-game { --taco-background: white; --taco-radius: 0px }
  [data-look~=right].mirrored { scale: -1 1 }
  .glow { background: radial-gradient(#fff, #f0f 60%, #0000); box-shadow: 0 0 6px 2px red }
  .tile { background: linear-gradient(45deg, red, yellow, blue); border: 3px solid; border-radius: 10px 0 }
  .faint { opacity: 0.5; color: red; text-shadow: 2px 2px blue; transform: scaleX(1.4) }
  .green { filter: hue-rotate(120deg) }
  .red { background: red } .lime { background: lime } .blue { background: blue }`;
const files = { '/page.css': CSS, '/tall.png': readFileSync(`${ROOT}tests/tiled/fixtures/parts/tall.png`) };
const LINK = '<link rel="stylesheet" href="/page.css">';

const PICTURES = [
  '<i>🐟</i>',
  '<i class="mirrored" data-angle="30">🐢</i>',
  '<i class="faint">A</i>',
  '<i class="green">🍎</i>',
  `<img src="${GAMES}art/taco.svg" data-w="48" data-h="40" alt="">`,
  '<img src="/tall.png" data-angle="90" alt="">',
  '<pre data-pixels="r crimson, k #222">r.kr\n.rr.\nk..r\nrrkk</pre>',
  '<pre data-role="walker" data-pixels="r red, b blue" data-frames="2">rr bb\n.r b.</pre>',
  '<img src="/tall.png" data-role="strip" data-frames="2" alt="">',
  '<i></i>',
  '<i class="glow" data-shape="circle"></i>',
  '<i class="tile"></i>',
  '<i data-shape="capsule" data-h="20"></i>',
  '<i data-shape="polygon(0 0, 100% 100%, 0 100%)"></i>',
  ...['enemy', 'pearl', 'wall', 'brick'].map((role) => `<i data-role="${role}"></i>`),
];

/** Enough bodies for WebGL to be used, along the bottom. */
const CROWD = `<i data-role="dot" class="blue" PAINT data-w="4" data-h="4"></i>
  <i data-when="start" data-then="spawn 200 dot at 0..470 170"></i>`;

const tag = (inside, paint = 'data-paint', attributes = '') =>
  `<taco-game scene="custom" width="480" height="180" seed="1" ${attributes}>${inside.replaceAll('PAINT', paint)}</taco-game>`;

/** The pictures, each in a cell of its own. */
const sheet =
  PICTURES.map((picture, index) => {
    const [x, y] = [index % COLUMNS, Math.floor(index / COLUMNS)].map((cell) => cell * CELL + 10);
    return picture.replace('>', ` data-role="k${index}" PAINT data-x="${x}" data-y="${y}" data-w="40" data-h="36">`);
  }).join('') + '<i data-when="start" data-then="walker.frame = 1, strip.frame = 1"></i>';

const start = (page) => page.evaluate(() => games.forEach((game) => game.step(1)));
const elementsIn = (page, index = 0) => page.locator('taco-game').nth(index).locator('[part~=sprite]').count();

/** Leaves a stage's pixels in the page, as `shots[index]`. */
async function shoot(page, index, area = stageOf(page, index)) {
  const png = (await area.screenshot()).toString('base64');
  await page.evaluate(
    async ([png, index]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
      context.drawImage(bitmap, 0, 0);
      (window.shots ??= [])[index] = (...box) => context.getImageData(...box.map((px) => px * devicePixelRatio)).data;
    },
    [png, index],
  );
}

/** The cells in which over 2% of the first two games' pixels plainly differ. Images may still be on their way, so it tries again. */
async function differences(page, tries = 8) {
  for (const index of [0, 1]) await shoot(page, index);
  const found = await page.evaluate(
    ([side, columns]) =>
      Array.from({ length: 3 * columns }, (_, cell) => cell).filter((cell) => {
        const [a, b] = window.shots.map((read) =>
          read((cell % columns) * side, Math.floor(cell / columns) * side, side, side),
        );
        let wrong = 0;
        for (let at = 0; at < a.length; at += 4) wrong += [0, 1, 2].some((k) => Math.abs(a[at + k] - b[at + k]) > 64);
        return wrong > 0.02 * (a.length / 4);
      }),
    [CELL, COLUMNS],
  );
  return found.length && tries ? setTimeout(100).then(() => differences(page, tries - 1)) : found;
}

/** Opens a game as elements, and the same game painted. */
async function twins(t, inside, options = {}, attributes = '') {
  const both = tag(inside, '', attributes) + tag(inside, 'data-paint', attributes);
  const visited = await visit(t, LINK + both, { files, ...options });
  await start(visited.page);
  return visited;
}

/** An `init` script that lists the page's WebGL contexts in `contexts`. */
function watchContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    const context = getContext.call(this, type, options);
    if (type.startsWith('webgl') && context) window.contexts.push(context);
    return context;
  };
}

test('each sort of picture is painted as its element shows it, on a dense screen and under a strict policy', async (t) => {
  const options = { deviceScaleFactor: 2, headers: { 'content-security-policy': STRICT_CSP } };
  const { page, problems } = await twins(t, sheet + CROWD, options);
  assert.deepEqual(await differences(page), []);
  assert.deepEqual([await elementsIn(page, 0), await elementsIn(page, 1)], [PICTURES.length + 200, 0]);
  assert.equal(await stageOf(page, 1).locator('canvas').getAttribute('width'), '960');
  assert.deepEqual(problems, []);
});

test('a browser without WebGL paints the same', async (t) => {
  const init = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    };
  };
  const { page } = await twins(t, sheet + CROWD, { init });
  assert.deepEqual(await differences(page), []);
});

test('painting goes on when the WebGL context is lost, and when it comes back', async (t) => {
  const { page, problems } = await twins(t, sheet + CROWD, { init: watchContexts });
  if (!(await page.evaluate(() => window.contexts.length))) return t.skip('This browser has no WebGL.');
  for (const [call, event] of [
    ['loseContext', 'webglcontextlost'],
    ['restoreContext', 'webglcontextrestored'],
  ]) {
    await page.evaluate(
      ([call, event]) => {
        (window.loser ??= window.contexts[0].getExtension('WEBGL_lose_context'))[call]();
        games.forEach((game) => game.run('spawn 20 dot at 0..470 140'));
        return new Promise((resolve) => window.contexts[0].canvas.addEventListener(event, () => resolve()));
      },
      [call, event],
    );
    await start(page);
    assert.deepEqual(await differences(page), []);
  }
  assert.deepEqual(problems, []);
});

test('an image from another site is painted, though WebGL may not read it', async (t) => {
  const other = await serve(files);
  t.after(other.close);
  const image = `<img src="${other.origin}/tall.png" data-role="a" PAINT data-x="10" data-y="10" alt="">`;
  const { page, problems } = await twins(t, image + CROWD);
  assert.deepEqual([await differences(page), await elementsIn(page, 1), problems], [[], 0, []]);
});

test('painted kinds and elements lie over each other in the usual order', async (t) => {
  const stack = ['red', 'lime', 'blue', 'tile', 'lime', 'red'].map(
    (colour, index) =>
      `<i data-role="k${index}" class="${colour}" ${index % 3 === 1 ? '' : 'PAINT'} data-x="${index * 25}" data-y="${index * 9}" data-w="120" data-h="90"></i>`,
  );
  const under = '<i data-role="last" class="blue" PAINT data-drawn="under" data-x="0" data-y="70" data-w="300"></i>';
  const { page } = await twins(t, stack.join('') + under);
  assert.deepEqual([await differences(page), await elementsIn(page, 1)], [[], 2]);
});

test('painted bodies follow the camera, change size, and are gone once they are removed', async (t) => {
  const inside = `<i data-role="player" PAINT data-steer="x" data-x="200" data-y="60"></i>
    <i data-role="post" class="red" PAINT data-char="#"></i><pre>${'#..'.repeat(14)}\n.\n.\n.</pre>`;
  const { page } = await twins(t, inside);
  await page.evaluate(() =>
    games.forEach((game) => (game.run('player.w = 90, player.h = 70'), game.step(200, ['right']))),
  );
  assert.ok((await stateOf(page, 1)).sprites.find(({ role }) => role === 'player').x > 400);
  assert.deepEqual(await differences(page), []);
  await page.evaluate(() => games.forEach((game) => game.run('remove all post, remove player')));
  assert.deepEqual(await differences(page), []);
});

test('thirty crowded games all paint, with a few WebGL contexts between them', async (t) => {
  const style =
    '<style>body { display: grid; grid: auto-flow / repeat(5, 192px) } taco-game::part(bar) { display: none }</style>';
  const { page, problems } = await visit(t, LINK + style + tag(CROWD).repeat(30), { files, init: watchContexts });
  await start(page);
  // The first games have stood still for long enough that the last ones take over their contexts.
  await page.evaluate(() => {
    const now = performance.now() + 1000;
    performance.now = () => now;
    games.slice(-5).forEach((game) => game.step(1));
  });
  await shoot(page, 0, page);
  const painted = await page.evaluate(
    () =>
      games.filter((game) => {
        const { x, y, width, height } = game.shadowRoot.querySelector('[part=stage]').getBoundingClientRect();
        const row = window.shots[0](x, y + Math.floor((height * 172) / 180), width, 1);
        return row.filter((red, index) => index % 4 === 0 && red < 128 && row[index + 2] > 200).length > width / 2;
      }).length,
  );
  assert.deepEqual([painted, problems], [30, []]);
  assert.ok((await page.evaluate(() => window.contexts.length)) <= 3);
});

test('a painted body can be tapped, and its recording plays in the same game without data-paint', async (t) => {
  const inside = `<i data-role="egg" PAINT data-x="220" data-y="70" data-w="40" data-h="40">🥚</i>
    <i data-when="tap egg" data-then="score + 1, win"></i>`;
  const { page } = await visit(t, tag(inside) + tag(inside, ''));
  await page.evaluate(() => game.play());
  const { x, y } = await onStage(page, 0.5, 0.5);
  await page.mouse.click(x, y);
  await until(page, () => game.state.phase === 'won');
  const replayed = await page.evaluate(async () => {
    const warnings = [];
    games[1].addEventListener('taco-warning', ({ detail }) => warnings.push(detail.message));
    games[1].setAttribute('replay', game.recording);
    await games[1].ready;
    games[1].step(game.state.tick + 1);
    return [games[1].state.score, warnings];
  });
  assert.deepEqual(replayed, [1, []]);
});

test('a picture that cannot be painted stays an element, and the author is told', async (t) => {
  const { page } = await visit(t, tag('<i data-role="sign" PAINT data-x="9" data-y="9">Way out</i>'));
  await page.getByText('data-paint can\'t paint the picture of "sign"').waitFor();
  assert.equal(await elementsIn(page), 1);
});

test('only a game with data-paint fetches the painter, and without that file its bodies are elements', async (t) => {
  const plain = await visit(t, tag(CROWD, ''));
  await start(plain.page);
  assert.ok(!plain.requests.some((path) => path.includes('paint')));
  const { page } = await visit(t, tag('<i data-role="a" PAINT data-x="9" data-y="9"></i>'), {
    files: { [`${GAMES}taco-paint.js`]: { status: 404, body: '' } },
  });
  await page.getByText('Could not load taco-paint.js').waitFor();
  assert.equal(await elementsIn(page), 1);
});

test('the workshop suggests data-paint for a kind that crowds the stage, and its preview paints', async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const { page, game, write, mistakes } = await openWorkshop(t, browser, '#start=box');
  const bees = `<i data-role="bee" PAINT data-vx="50" data-edge="wrap">🐝</i>
    <i data-when="start" data-then="spawn 160 bee at 0..400 0..140"></i>`;
  await write(tag(bees, ''));
  await game.evaluate((game) => game.step(3));
  await page.locator('#problems span', { hasText: /"bee".*data-paint/ }).waitFor({ state: 'attached' });
  await write(tag(bees));
  await game.evaluate((game) => game.step(3));
  await game.locator('.sprites canvas').waitFor();
  assert.deepEqual(await mistakes(), []);
});
