// Loading Tiled maps, and what is painted, against pictures made by Tiled.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { ROOT, launch, open, serve, stageOf, stateOf } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** Every file under `folder`, to be served under /maps/. */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.[a-z]+$/.test(name));
  return Object.fromEntries(names.map((name) => [`/maps/${name}`, () => readFileSync(join(folder, name))]));
}

const FIXTURES = filesIn(join(ROOT, 'tests/tiled/fixtures'));
const SAMPLE = '/maps/exported/csv.tmx';
const village = (attributes) => `<taco-game scene="village" ${attributes}></taco-game>`;
const noticeOf = (page) => page.locator('[part=notice]');

/**
 * Shows the whole map, and counts the pixels that match none of Tiled's `pictures`, whose top left
 * corners are at `corner` in the world. Runs in the page.
 */
async function compare({ pictures, corner = [0, 0], background = '#0000' }) {
  const { width, height } = game.state;
  game.setAttribute('width', width);
  game.setAttribute('height', height);
  await game.ready;
  await frames_pass(2);
  const pixelsOf = (paint) => {
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    context.fillStyle = '#808080';
    context.fillRect(0, 0, width, height);
    paint(context);
    return { data: context.getImageData(0, 0, width, height).data, context };
  };
  const ours = pixelsOf((context) => {
    for (const canvas of game.shadowRoot.querySelectorAll('.below canvas, .above canvas'))
      context.drawImage(canvas, 0, 0);
  });
  const theirs = [];
  for (const src of pictures) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const paint = (context) => {
      context.fillStyle = background;
      context.fillRect(0, 0, width, height);
      context.drawImage(image, ...corner);
    };
    theirs.push(pixelsOf(paint).data);
  }
  const png = ours.context.canvas.toDataURL();
  // Blending rounds differently, by a few levels.
  const matches = (data, at) =>
    [0, 1, 2].every((channel) => Math.abs(data[at + channel] - ours.data[at + channel]) <= 4);
  let differing = 0;
  for (let at = 0; at < ours.data.length; at += 4) differing += !theirs.some((data) => matches(data, at));
  return { differing, pixels: width * height, png };
}

for (const name of ['zlib.tmx', 'gzip.tmj', 'zstd.tmx', 'embedded.js']) {
  test(`${name} is painted as Tiled paints it`, async (t) => {
    const { page, problems } = await open(t, browser, village(`src="/maps/exported/${name}"`), { files: FIXTURES });
    const { differing, pixels } = await page.evaluate(compare, { pictures: ['/maps/exported/features.png'] });
    assert.deepEqual([differing, pixels, problems], [0, 256 * 160, []]);
  });
}

// TACO_MAPS names a folder with maps and an expected.json. TACO_PAINTED names one to save ours in.
test(
  'public maps are painted as Tiled paints them',
  { skip: !process.env.TACO_MAPS && 'TACO_MAPS is not set' },
  async (t) => {
    const folder = process.env.TACO_MAPS;
    const files = filesIn(folder);
    for (const map of JSON.parse(readFileSync(join(folder, 'expected.json'))).maps.filter(({ png }) => png)) {
      await t.test(map.path, async (t) => {
        const { page } = await open(t, browser, village(`src="/maps/${map.path}"`), { files });
        const first = (axis) => Math.min(...map.tile_layers.map(({ bounds }) => bounds?.[axis] ?? Infinity));
        const origin = map.infinite ? [first(0) * map.tilewidth, first(1) * map.tileheight] : [0, 0];
        const { differing, pixels, png } = await page.evaluate(compare, {
          // The first has the editor's outlines of shapes, and the second lacks tile objects.
          pictures: [map.png, map.png_without_objects].filter(Boolean).map((path) => `/maps/${path}`),
          corner: map.render_origin.map((at, axis) => at - origin[axis]),
          background: readFileSync(join(folder, map.path), 'utf8').match(/backgroundcolor"?[=:]\s*"(#\w{6})"/)?.[1],
        });
        if (process.env.TACO_PAINTED) {
          writeFileSync(
            join(process.env.TACO_PAINTED, `${map.path.replaceAll('/', '-')}.png`),
            png.split(',')[1],
            'base64',
          );
        }
        t.diagnostic(`${map.path}: ${differing} of ${pixels} pixels differ`);
        // Tiled's rasterizer leaves out objects that come from templates.
        assert.ok(differing <= (map.objects ? pixels / 50 : 0), `${differing} of ${pixels} pixels differ`);
      });
    }
  },
);

test('no hairline shows between tiles, at any scale or while walking', async (t) => {
  // Rows of one plain tile, by turns below and above the characters, over a ground of other colours.
  const layer = (name, ...gids) =>
    `<layer name="${name}"><data encoding="csv">${Array.from({ length: 1600 }, (_, cell) => gids[Math.floor(cell / 40) % 2])}</data></layer>`;
  const plain = `<map width="40" height="40" tilewidth="16" tileheight="16"><tileset firstgid="1" source="parts/atlas.tsx"/>
    ${layer('ground', 2, 2)}${layer('things', 1, 0)}${layer('above', 0, 1)}</map>`;
  const style =
    '<style>taco-game { --taco-player-image: none; --taco-radius: 0; display: block; max-width: none }</style>';
  for (const deviceScaleFactor of [1, 1.25, 2.625]) {
    const files = { ...FIXTURES, '/maps/plain.tmx': plain };
    const { page } = await open(t, browser, style + village('src="/maps/plain.tmx" width="320" height="320"'), {
      files,
      deviceScaleFactor,
    });
    for (const width of [213, 320, 451]) {
      await page.evaluate((width) => (game.style.width = `${width}px`), width);
      await page.evaluate(() => frames_pass(2).then(() => game.step(33, ['right'])));
      const shot = (await stageOf(page).screenshot()).toString('base64');
      const colours = await page.evaluate(async (shot) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return [...new Set(new Uint32Array(context.getImageData(4, 4, image.width - 8, image.height - 8).data.buffer))];
      }, shot);
      const isPlain = (colour) =>
        [0x28, 0x78, 0x5a].every((level, channel) => Math.abs(((colour >> (8 * channel)) & 255) - level) <= 2);
      assert.deepEqual(
        colours.filter((colour) => !isPlain(colour)),
        [],
        `${width} px wide at ${deviceScaleFactor}×`,
      );
    }
  }
});

test('a map from another origin is painted with CORS, and refused by name without it', async (t) => {
  const [kind, unkind] = [await serve(FIXTURES, { 'access-control-allow-origin': '*' }), await serve(FIXTURES)];
  t.after(() => [kind, unkind].forEach((server) => server.close()));
  const { page } = await open(t, browser, village(`src="${kind.origin}${SAMPLE}"`), { files: FIXTURES });
  assert.equal((await page.evaluate(compare, { pictures: ['/maps/exported/features.png'] })).differing, 0);
  await page.evaluate((src) => game.setAttribute('src', src), unkind.origin + SAMPLE);
  await noticeOf(page)
    .filter({ hasText: /csv\.tmx.*CORS/ })
    .waitFor();
});

const REFUSALS = [
  ['a missing tileset', { '/maps/parts/atlas.tsx': undefined }, /parts\/atlas\.tsx \(HTTP 404\)/],
  ['a missing image', { '/maps/parts/tall.png': undefined }, /parts\/tall\.png \(HTTP 404\)/],
  ['a missing walk sheet', { '/maps/parts/walk.png': undefined }, /parts\/walk\.png \(HTTP 404\)/],
  ['an image that is none', { '/maps/parts/tall.png': 'text' }, /tall\.png is not an image/],
  ['an error page for a template', { '/maps/parts/crate.tx': '<!doctype html><h1>Oops' }, /crate\.tx is an HTML page/],
  ['a map that is cut off', { [SAMPLE]: FIXTURES[SAMPLE]().subarray(0, 900) }, /csv\.tmx: The file is cut off/],
];
for (const [name, changes, expected] of REFUSALS) {
  test(`${name} is refused with its file and cause`, async (t) => {
    const { page } = await open(t, browser, village(`src="${SAMPLE}"`), { files: { ...FIXTURES, ...changes } });
    assert.match(await noticeOf(page).textContent(), expected);
    assert.match(await page.evaluate(() => events.at(-1).message), expected);
  });
}

test('maps as people save them play, and their authors are told what is amiss', async (t) => {
  const cases = (name) => FIXTURES[`/maps/cases/${name}`]().toString();
  const packed = (bytes) =>
    cases('gamma.tmx').replace(/"csv">[^<]*/, `"base64" compression="zlib">${Buffer.from(bytes).toString('base64')}`);
  const files = {
    ...FIXTURES,
    '/maps/cases/bomb.tmx': packed(deflateSync(new Uint8Array(50e6))),
    '/maps/cases/cut.tmx': packed(deflateSync(new Uint8Array(32)).subarray(0, -2)),
    '/maps/cases/flipped.tmx': packed(
      gzipSync(new Uint8Array(32)).map((byte, at, all) => byte ^ (at === all.length - 8)),
    ),
    '/maps/cases/unmeasured.tmx': cases('svg-viewbox.tmx').replace(' width="64" height="64"', ''),
    '/maps/cases/inches.tmx': cases('svg-viewbox.tmx').replace('viewbox.svg', 'inches.svg'),
    '/maps/cases/inches.svg': cases('viewbox.svg').replace('viewBox', 'width="0.711in" height="0.711in" viewBox'),
  };
  const { page, problems } = await open(t, browser, '', { files });
  const load = (name) =>
    page.evaluate(
      async (tag) => {
        document.body.innerHTML = tag;
        const warnings = [];
        game.addEventListener('taco-warning', ({ detail }) => warnings.push(detail.message));
        const refusal = await game.ready.then(() => frames_pass(2), String);
        const canvas = game.shadowRoot.querySelector('.below canvas');
        const colourAt = (column) => [
          ...canvas.getContext('2d').getImageData(((column + 0.95) * canvas.width) / 4, canvas.height * 0.47, 1, 1)
            .data,
        ];
        return { said: refusal ?? warnings.join('\n'), colours: canvas && [0, 1, 2, 3].map(colourAt).join(' ') };
      },
      village(`src="/maps/cases/${name}.tmx" walls="none"`),
    );

  for (const name of ['svg-viewbox', 'unmeasured', 'inches']) {
    assert.deepEqual(
      await load(name),
      { said: '', colours: '255,0,0,255 0,255,0,255 0,0,255,255 255,215,0,255' },
      name,
    );
  }
  assert.equal((await load('unused-tileset')).said, '');
  assert.match((await load('gamma')).colours, /0,0,0,0/);
  assert.match((await load('stale-gid')).said, /Tile 9 is in no tileset/);
  assert.match((await load('exif')).said, /turns "exif.jpg" by its EXIF/);
  assert.deepEqual(problems, []);
  assert.match((await load('bomb')).said, /inflates past its declared size of 8 cells/);
  for (const name of ['cut', 'flipped']) assert.match((await load(name)).said, /cut off or damaged/);
  assert.match((await load('missing-japanese-path')).said, /素材\/草\.png/);
});

test('a canvas that has scrolled shows what a fresh one does, and a huge view is painted to its last corner', async (t) => {
  const cells = (
    columns,
    rows,
    gidAt,
  ) => `<map width="${columns}" height="${rows}" tilewidth="16" tileheight="16"><tileset firstgid="1" source="parts/atlas.tsx"/>
    <tileset firstgid="9" source="parts/things.tsx"/><layer><data encoding="csv">${Array.from({ length: columns * rows }, (_, cell) => gidAt(cell))}</data></layer></map>`;
  const files = {
    ...FIXTURES,
    '/maps/mixed.tmx': cells(41, 41, (cell) => [1, 2, 11, 3, 7, 16, 8][cell % 7]),
    '/maps/huge.tmx': cells(1100, 100, () => 1),
  };
  const { page } = await open(t, browser, village('src="/maps/mixed.tmx" width="128" height="128" walls="none"'), {
    files,
  });
  const differing = await page.evaluate(async () => {
    const canvas = () => game.shadowRoot.querySelector('.below canvas');
    for (const button of ['right', 'down', 'left', 'left', 'up'])
      for (let cell = 0; cell < 11; cell++) game.step(20, [button]);
    const [corner, scrolled] = [
      [canvas().offsetLeft, canvas().offsetTop],
      canvas().getContext('2d').getImageData(0, 0, 256, 256).data,
    ];
    Object.assign(game, { width: 656, height: 656 });
    await game.ready.then(() => frames_pass(2));
    const fresh = canvas()
      .getContext('2d')
      .getImageData(...corner, 256, 256).data;
    return fresh.filter((level, at) => level !== scrolled[at]).length;
  });
  assert.equal(differing, 0);

  await page.evaluate(
    (tag) => ((document.body.innerHTML = tag), game.ready),
    village('src="/maps/huge.tmx" width="17600" height="1600" style="width: 300px"'),
  );
  await page.waitForFunction(() => {
    const canvas = game.shadowRoot.querySelector('.below canvas');
    return canvas.getContext('2d').getImageData(canvas.width - 2, canvas.height - 2, 1, 1).data[3] === 255;
  });
});

test('walls takes effect at once, and an unknown layer is refused in Japanese with the real ones', async (t) => {
  const { page } = await open(t, browser, village(`src="${SAMPLE}"`), { files: FIXTURES, lang: 'ja' });
  const blockedBy = (walls) =>
    page.evaluate(
      (walls) => (game.setAttribute('walls', walls), game.ready.then(() => game.state.map.blocked, String)),
      walls,
    );
  assert.equal(await blockedBy(' FLIPS, 6'), 23);
  assert.match(await blockedBy('fence'), /「fence」というレイヤーはありません.*1 "地面", 2 "flips"/);
  assert.equal(await blockedBy(''), 7);
});

test('a slow load shows progress, and the last src asked for wins', async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  t.after(release);
  const files = { ...FIXTURES, '/maps/parts/wide #1.png': () => held.then(FIXTURES['/maps/parts/wide #1.png']) };
  const { page, problems } = await open(t, browser, village(`src="${SAMPLE}"`), { files, wait: false });
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.endsWith('tall.png')),
  );
  assert.match(await noticeOf(page).textContent(), /Loading… \d+ KB/);
  await page.evaluate(() => (game.setAttribute('src', '/maps/infinite.tmx'), game.ready));
  release();
  await page.evaluate(() => fetch('/maps/parts/wide %231.png').then(() => frames_pass(5)));
  assert.equal((await stateOf(page)).map.columns, 21);
  assert.deepEqual([await page.evaluate(() => events), problems], [[{ name: 'taco-ready' }], []]);
  assert.equal(await page.locator('.below canvas').count(), 1);
});

test('a script is never run, and names and speech stay text', async (t) => {
  const markup = '<img src=x onerror=window.ran=1>';
  const script = FIXTURES['/maps/exported/embedded.js']()
    .toString()
    .replace('Halt!', markup)
    .replace('"Guard"', '"<b>{0}"');
  const files = { ...FIXTURES, '/maps/exported/embedded.js': script.replace('{', '{ window.ran = 1;') };
  const { page } = await open(t, browser, village('src="/maps/exported/embedded.js"'), { files });
  await page.evaluate(() => (game.step(1, ['right']), game.step(1, ['action'])));
  assert.deepEqual(await page.locator('[part=caption] span').allInnerTexts(), ['<b>{0}', markup]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

test('a map in which nothing moves asks for no frames', async (t) => {
  const { page } = await open(t, browser, village('src="/maps/infinite.tmx"'), { files: FIXTURES });
  await stageOf(page).focus();
  await page.keyboard.press('ArrowDown');
  await page.waitForFunction(() => game.state.sprites[0].y === 16, null, { polling: 50 });
  const asked = await page.evaluate(() => frames_pass(5).then(() => frames_asked));
  assert.equal(await page.evaluate(() => frames_pass(10).then(() => frames_asked)), asked);
});
