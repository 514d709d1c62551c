// No seam shows between tiles, however the stage is scaled.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, launch, open, stageOf } from './harness.js';
import { show } from './probes.js';

/** A grid of tiles, with the player so many from its left and its top. */
const grid = (columns, rows, left, top) =>
  Array.from({ length: rows }, (_, y) => '#'.repeat(left) + (y === top ? 'P' : '#') + '#'.repeat(columns - left - 1));
const [SMALL, LARGEST] = [grid(40, 14, 19, 6), grid(256, 256, 240, 240)];
/** The tiles are half transparent, so that an overlap shows as well as a gap. */
const floor = (style, tile, rows) => `
  <style>taco-game { --taco-background: white; --taco-radius: 0; max-width: none; ${style} }</style>
  <taco-game scene="custom" width="320" height="200" cell="30">
    <pre>${rows.join('\n')}</pre>
    <i data-role="tile" data-char="#" style="background: #0008" ${tile}></i>
    <i data-role="player" data-char="P" data-steer="xy" data-speed="37" style="opacity: 0"></i>
  </taco-game>`;

/** Runs in the page. The lightest red of a PNG less the darkest. A seam makes it about 25. */
async function contrast(base64) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const reds = new Set(context.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 0));
  return Math.max(...reds) - Math.min(...reds);
}

for (const ratio of [1, 1.1, 2.625]) {
  test(`a floor of tiles scrolls as one surface, at a pixel ratio of ${ratio}`, async (t) => {
    // An emulated ratio would leave the layout as it is, unlike a real screen or a zoom.
    const browser = await launch({ args: [`--force-device-scale-factor=${ratio}`, '--window-size=800,700'] });
    const { page } = await open(t, browser, '', { viewport: null });
    t.after(() => browser.close());
    for (const [style, tile = '', rows = SMALL] of [
      ['width: 320px'],
      ['width: 611.3px; margin: 3.3px'],
      ['width: 453px; translate: 0.5px 0.5px'],
      ['width: 453px; scale: 1.21; transform-origin: 0 0'],
      ['width: 453px', 'data-vx="7" data-edge="pass"'],
      ['width: 611.3px; margin: 3.3px', '', LARGEST],
    ]) {
      await show(page, floor(style, tile, rows));
      await frames(page);
      await page.evaluate(() => [1, 22].forEach((ticks) => game.step(ticks, ['right', 'down'])));
      const { x, y, width, height } = await stageOf(page).boundingBox();
      const picture = await page.screenshot({ clip: { x: x + 4, y: y + 4, width: width * 0.3, height: height * 0.9 } });
      const found = await page.evaluate(contrast, picture.toString('base64'));
      assert.ok(found <= 4, `${style} ${tile}: ${found}`);
    }
  });
}

test('no seam opens on a shrunken stage while effects play', async (t) => {
  const browser = await launch();
  const rows = [...Array(5).fill('.'), 'P', ...Array(5).fill('#')].map((cell) =>
    cell.padEnd(20, cell === '#' ? '#' : '.'),
  );
  const tag = `<taco-game scene="custom" effects><pre>${rows.join('\n')}</pre>
    <i data-role="player" data-char="P" data-steer="x">🐈</i><i data-role="ground" data-char="#" data-solid></i></taco-game>`;
  const { page } = await open(t, browser, tag, { viewport: { width: 640, height: 600 } });
  t.after(() => browser.close());
  await stageOf(page).click({ position: { x: 20, y: 20 } });
  await page.evaluate(() => setInterval(() => game.run('pop 10 at 560 60, burst at 560 40'), 200));
  await page.locator('[part~=pop]').first().waitFor();
  const { x, y, height } = await stageOf(page).boundingBox();
  const picture = await page.screenshot({ clip: { x: x + 20, y: y + height - 114, width: 300, height: 100 } });
  const found = await page.evaluate(contrast, picture.toString('base64'));
  assert.ok(found <= 1, `${found}`);
});

test('of a large level only the tiles in view are elements, and the page styles one that a rule has turned', async (t) => {
  const browser = await launch();
  const { page } = await open(t, browser, '');
  t.after(() => browser.close());
  const tag = floor('width: 320px', '', LARGEST).replace('</pre>', '</pre><i data-role="gold" class="gold"></i>');
  await show(page, `<style>.gold { color: rgb(1, 2, 3) }</style>${tag}`);
  const tiles = page.locator('[part~=tile]');
  for (const ticks of [1, 600]) {
    await page.evaluate((ticks) => game.step(ticks, ['left', 'up']), ticks);
    await frames(page);
    // The view and its margin are 352×232 px, and a tile is 30.
    const count = await tiles.count();
    assert.ok(count >= 12 * 8 - 1 && count <= 13 * 9, `${count}`);
  }
  await page.evaluate(() => game.run('turn nearest tile into gold'));
  await frames(page);
  const colour = await page.locator('.gold[data-taco-copy]').evaluate((copy) => getComputedStyle(copy).color);
  assert.equal(colour, 'rgb(1, 2, 3)');
});
