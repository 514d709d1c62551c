// Pixel art and frames, as the reader sees them, and the workshop's editor for them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { GAMES, PHONE, STRICT_CSP, fingers, launch, open, stageOf } from './harness.js';
import { until } from './probes.js';
import { file, fromZip, openWorkshop, unpacked } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const headers = { 'content-security-policy': STRICT_CSP };
const PALETTE = 'data-pixels="r #f00, g #0f0, b #00f"';
const THEME = `taco-game { --taco-background: #fff } pre { background: #000; padding: 1em; border: 3px solid }
  img, svg { max-width: 100%; height: auto; margin: 1em; border-radius: 9px }`;
const STRIP = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">
  <path d="M0 0h10v20H0z" fill="#f00"/><path d="M10 0h10v20H10z" fill="#0f0"/><path d="M20 0h10v20H20z" fill="#00f"/></svg>`;
const files = { '/theme.css': THEME, '/strip.svg': STRIP };

async function play(t, children, attributes = 'scene="custom"', options = {}) {
  const html = `<link rel="stylesheet" href="/theme.css"><taco-game ${attributes}>${children}</taco-game>`;
  const opened = await open(t, browser, html, { headers, files, ...options });
  await opened.page.evaluate(() => game.state && game.step(1));
  return opened;
}

/**
 * The screen's pixels in a box of the stage, as rows of letters: r, g, b, . for white and ? for a blend.
 * Neighbouring pixels and rows that are alike count once.
 */
async function seen(page, [x, y, w, h]) {
  const stage = await stageOf(page).evaluate((stage) => {
    const { x, y, width } = stage.querySelector('.sprites').getBoundingClientRect();
    return { x, y, scale: width / game.state.width };
  });
  const clip = {
    x: stage.x + x * stage.scale,
    y: stage.y + y * stage.scale,
    width: w * stage.scale,
    height: h * stage.scale,
  };
  await page.evaluate(() => {
    const bare = new CSSStyleSheet();
    bare.replaceSync(':has(.world) > :not(.world, :has(.world)) { visibility: hidden !important }');
    game.shadowRoot.adoptedStyleSheets = [...game.shadowRoot.adoptedStyleSheets, bare];
  });
  return page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const names = { 0xff0000ff: 'r', 0xff00ff00: 'g', 0xffff0000: 'b', 0xffffffff: '.' };
      const once = (items) => items.filter((item, at) => item !== items[at - 1]);
      const row = (y) => [...new Uint32Array(pen.getImageData(0, y, image.width, 1).data.buffer)];
      const rows = Array.from({ length: image.height }, (_, y) => once(row(y).map((it) => names[it] ?? '?')).join(''));
      return once(rows).join('/');
    },
    [...(await page.screenshot({ clip }))],
  );
}

test('pixel art is crisp at an odd scale, under the strict CSP and a theme, and is no level', async (t) => {
  const hero = `<pre data-role="hero" data-x="20.3" data-y="20.6" data-w="47" data-h="47" ${PALETTE}>\n  rg.\n  .br\n  grb\n</pre>`;
  const recoloured = '<span data-role="hero" data-x="100" data-pixels="r #00f, b #f00"></span>';
  for (const deviceScaleFactor of [1, 2.625]) {
    const options = { viewport: { width: 411, height: 700 }, deviceScaleFactor };
    const { page, problems, close } = await play(t, hero + recoloured, undefined, options);
    assert.equal(await seen(page, [10, 10, 70, 70]), './.rg./.br./.grb./.');
    assert.equal(await seen(page, [90, 10, 70, 70]), './.bg./.rb./.gbr./.');
    assert.equal(await page.locator('pre').textContent(), '  rg.\n  .br\n  grb\n');
    assert.deepEqual(problems, []);
    await close();
  }
});

test('cells of pixel art meet without a seam', async (t) => {
  const children = `<pre>\n......\n.####.\n.####.\n......</pre><pre data-role="wall" data-char="#" data-solid ${PALETTE}>rg\nrg</pre>`;
  const { page } = await play(t, children, 'scene="custom" cell="27"', { viewport: { width: 347, height: 700 } });
  assert.equal(await seen(page, [13, 13, 135, 81]), './.rgrgrgrg./.');
});

test('pixel art repeats along a long box, painted or not, and not in a square one', async (t) => {
  for (const paint of ['', 'data-paint']) {
    const { page, close } = await play(
      t,
      `<pre data-role="ledge" data-x="20" data-y="20" data-w="70" data-h="10" ${PALETTE} ${paint}>rg</pre>
      <span data-role="ledge" data-x="120" data-y="20" data-w="20" data-h="40"></span>
      <pre data-role="post" data-x="200" data-y="20" data-w="10" data-h="40" ${PALETTE} ${paint}>r/b</pre>
      <pre data-role="fish" data-x="260" data-y="20" data-w="40" data-h="40" ${PALETTE} ${paint}>rrrr/bbbb</pre>`,
    );
    const drawn = async (box) =>
      (await seen(page, box))
        .match(/[rgb]+/g)
        .filter((row, at, rows) => row !== rows[at - 1])
        .join('/');
    const across = async (box) => (await seen(page, box)).replaceAll('?', '').replace(/(.)\1+/g, '$1');
    assert.match(await across([10, 23, 90, 4]), /^\.rgrgrgr\.$/);
    assert.equal(await drawn([123, 10, 4, 60]), 'r');
    assert.equal(await drawn([203, 10, 4, 60]), 'r/b/r/b');
    assert.equal(await drawn([270, 10, 4, 60]), 'r/b');
    await close();
  }
});

test('a small strip is crisp where it is enlarged', async (t) => {
  const strips = [64, 20].map(
    (h) => `<img data-role="coin${h}" data-x="${h}" data-h="${h}" data-frames="3" src="/strip.svg" alt="">`,
  );
  const { page } = await play(t, strips.join(''));
  await until(page, () => {
    const shown = [...game.querySelectorAll('span > img')].map((image) => getComputedStyle(image).imageRendering);
    return shown.sort().join() === 'auto,pixelated';
  });
});

test("a built-in scene's sprite may be pixel art, which follows a change of its text", async (t) => {
  const player = `<pre data-role="player" data-x="20" data-y="20" data-w="40" data-h="40" ${PALETTE}>rg\nbr</pre>`;
  const { page, problems } = await play(t, player, 'scene="move"');
  assert.equal(await seen(page, [22, 22, 36, 36]), 'rg/br');
  await page.evaluate(async () => {
    document.querySelector('pre').textContent = 'gb\nrg';
    await game.ready;
  });
  assert.equal(await seen(page, [22, 22, 36, 36]), 'gb/rg');
  assert.deepEqual(problems, []);
});

for (const [name, picture] of Object.entries({
  'pixel art': (attributes) => `<pre ${attributes} ${PALETTE}>r g b\nr g b</pre>`,
  'painted pixel art': (attributes) => `<pre ${attributes} ${PALETTE} data-paint>r g b\nr g b</pre>`,
  'an image': (attributes) => `<img ${attributes} src="/strip.svg" alt="">`,
  'an inline SVG': (attributes) =>
    `<span ${attributes}>${STRIP.replace('width="30" height="20"', 'viewBox="0 0 30 20"')}</span>`,
})) {
  test(`one frame of ${name} shows at a time, in a box of any shape`, async (t) => {
    const wide = picture(
      'data-role="player" data-x="20" data-y="20" data-w="90" data-h="40" data-frames="3" data-steer="x" data-speed="1"',
    );
    const { page, problems } = await play(
      t,
      `${wide}<span data-role="player" data-x="200" data-w="20" data-h="90"></span>`,
    );
    await until(page, () => [...game.querySelectorAll('img')].every(({ complete }) => complete));
    const colours = async () => [...new Set((await seen(page, [0, 0, 260, 130])).match(/[rgb]/g))].join('');
    const shown = [await colours()];
    for (const ticks of [8, 8]) {
      await page.evaluate((ticks) => game.step(ticks, ['right']), ticks);
      shown.push(await colours());
    }
    await page.evaluate(() => (game.run('player.frame = 1'), game.step(8, ['right'])));
    assert.deepEqual([...shown, await colours()], ['r', 'g', 'b', 'g']);
    assert.deepEqual(problems, []);
  });
}

test('a mistake is shown with its place, and only a game with such pictures loads their script', async (t) => {
  const { page, requests } = await play(t, '<span data-role="hero" data-x="0">🐙</span>');
  assert.ok(!requests.includes(`${GAMES}taco-art.js`));
  const detail = await page.evaluate(async (palette) => {
    const failed = new Promise((resolve) => game.addEventListener('taco-error', ({ detail }) => resolve(detail)));
    game.innerHTML = `<pre data-role="hero" data-x="0" ${palette}>rg\nrx</pre>`;
    const { message, place } = await failed;
    return [message.split('.')[0], place.element === game.firstChild, place.line, place.column];
  }, PALETTE);
  assert.deepEqual(detail, ['<pre data-role="hero">, line 2, column 2: "x" has no colour', true, 2, 2]);
});

const gameWith = (hero) => `<taco-game scene="custom">
  ${hero}
  <span   data-role='coin' data-x=90>🍡</span>
</taco-game>`;

/** Opens the editor on the hero of a game. `pixel` is the centre of one, in page px. */
async function openEditor(t, hero, options) {
  const shop = await openWorkshop(t, browser, '', options);
  const { page } = shop;
  await shop.write(gameWith(hero));
  // On a phone, the tabs have scrolled away under the game.
  await page.locator('#look-tab').press('Enter');
  await page.click('#kinds [data-kind=hero]');
  await page.click('#draw-picture');
  const control = (name) => page.locator(`#pixels [name="${name}"]`);
  const pixel = async (column, row) => {
    const { x, y, width } = await page.locator('#pixels .sheet canvas').boundingBox();
    const side = width / Number(await control('width').inputValue());
    return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side };
  };
  return { ...shop, control, pixel };
}

test('the editor draws by mouse and keyboard, writes only its own child, and shares Undo', async (t) => {
  const before = '<span data-role="hero" data-x="9">🐙</span>';
  const { page, html, control, pixel, mistakes, game, problems } = await openEditor(t, before);
  assert.equal(await html(), gameWith(before));
  for (const [name, side] of [
    ['width', '3'],
    ['height', '2'],
  ]) {
    await control(name).fill(side);
    await control(name).press('Enter');
  }
  await control('colour-r').click();
  const [from, to] = [await pixel(0, 0), await pixel(2, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await control('add-frame').click();
  await control('colour-b').click();
  await control('fill').click();
  await page.locator('#pixels .sheet canvas').focus();
  for (const key of ['ArrowDown', 'Space']) await page.keyboard.press(key);
  await control('pencil').click();
  await page.locator('#pixels .sheet canvas').press('Delete');
  await control('air-first').selectOption('1');
  await control('colour').fill('#0000ff');
  const drawn = `<pre data-role="hero" data-x="9" data-pixels="r #e0453a, b #0000ff" data-frames="2, air 1">
    rrr rrr
    ... bb.
  </pre>`;
  assert.equal(await html(), gameWith(drawn));
  assert.deepEqual(await mistakes(), []);
  await game.locator('[data-role=hero] path[fill="#0000ff"]').waitFor({ state: 'attached' });

  await control('undo').click();
  assert.equal(await control('colour').inputValue(), '#3d8be0');
  for (let left = 7; left--;) await page.keyboard.press('ControlOrMeta+z');
  assert.equal(await html(), gameWith(before));
  assert.deepEqual(problems, []);
});

test('on a phone, a finger paints typed art, and the editor fits, in Japanese', async (t) => {
  const tag = `<pre data-role="hero" data-x="9" data-pixels='r: red; x: tan'>`;
  const { page, html, control, pixel } = await openEditor(t, `${tag}r../...</pre>`, { ...PHONE, locale: 'ja' });
  const touch = await fingers(page);
  await touch.down(await pixel(2, 0));
  await touch.move(await pixel(2, 1));
  await touch.up();
  await page.locator('#pixels [name=undo][aria-disabled=false]').waitFor();
  await until(
    page,
    () => document.querySelector('#pixels .film canvas').getContext('2d').getImageData(2, 1, 1, 1).data[3],
  );
  assert.equal(await html(), gameWith(`${tag}\n    r.r\n    ..r\n  </pre>`));
  await control('add-frame').click();
  const fits = await page
    .locator('#pixels')
    .evaluate((it) => it.scrollWidth <= it.clientWidth && it.offsetWidth <= 360);
  assert.ok(fits);
  assert.match(await page.textContent('#pixels h2'), /「hero」を描く/);
});

test("the editor waits for a mistake to be mended, and an emoji leaves the role's other art as it was", async (t) => {
  const other = (attributes) => `<pre data-role="hero"${attributes}>r. .r</pre>`;
  const art = ' data-pixels="r red" data-frames="2"';
  const { page, html, control } = await openEditor(t, `<pre data-role="hero"${art}>.r x.</pre>${other('')}`);
  assert.match(await page.locator('#pixels .news').innerText(), /First mend.*"x" has no colour/);
  assert.ok(await control('pencil').isHidden());
  await page.keyboard.press('Escape');
  await page.click('#kinds [data-kind=hero]');
  await page.click('#pictures button:text("🐙")');
  assert.equal(await html(), gameWith(`<span data-role="hero">🐙</span>${other(art)}`));
});

test('an export plays pixel art, and leaves a strip of frames at its own size', async (t) => {
  const { page, write, download } = await openWorkshop(t, browser, '');
  const png = await page.evaluate(() =>
    Object.assign(document.createElement('canvas'), { width: 900, height: 300 }).toDataURL(),
  );
  await page
    .locator('[data-takes-files]')
    .first()
    .setInputFiles(file('walk.png', Buffer.from(png.split(',')[1], 'base64')));
  await page.locator('#undo[aria-disabled=false]').waitFor();
  const strip = '<img data-role="hero" data-x="9" data-frames="3" src="walk.png" alt="">';
  await write(gameWith(`${strip}<pre data-role="gem" data-x="50" ${PALETTE}>rg</pre>`));
  const zip = await download('download-zip');
  assert.equal(Buffer.from((await unpacked(zip, ''))['walk.png']).readUInt32BE(16), 900);
  const exported = await fromZip(t, browser, zip);
  assert.deepEqual([await exported.game.locator('span[data-role=gem] path').count(), exported.problems], [2, []]);
});

test('art that Markdown has split at a blank line is named, and so is the blank line', async (t) => {
  const published = '<pre data-role="hero" data-x="0" data-pixels="# red"><p>.##.</p><h4></h4><p>#..#</p></pre>';
  const { page } = await play(t, '<span data-role="hero" data-x="0">🐙</span>');
  const message = await page.evaluate((published) => {
    game.innerHTML = published;
    return new Promise((resolve) => game.addEventListener('taco-error', ({ detail }) => resolve(detail.message)));
  }, published);
  assert.match(message, /^<pre data-role="hero">: .*Remove any blank line/);
});
