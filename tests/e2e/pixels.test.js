// Pixel art and frames, as the reader sees them, and the workshop's editor for them.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { GAMES, STRICT_CSP, launch, open, stageOf } from './harness.js';
import { until } from './probes.js';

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
