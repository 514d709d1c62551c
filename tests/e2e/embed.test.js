// embed.html: a game made from its address, in another page's frame.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES, serve } from './harness.js';
import { button, until, visitor } from './probes.js';

const visit = await visitor();

async function embed(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
  await until(page, () => window.game);
  await page.evaluate(() => game.ready);
}

test('it takes every attribute as a parameter', async (t) => {
  const { page, origin } = await visit(t, '<taco-game></taco-game>');
  const names = await page.evaluate(() => game.constructor.observedAttributes);
  await page.goto(`${origin}${GAMES}embed.html?${names.map((name) => `${name}=a+${name}`).join('&')}`);
  await until(page, () => window.game);
  assert.deepEqual(
    await page.evaluate((names) => names.map((name) => game.getAttribute(name)), names),
    names.map((name) => `a ${name}`),
  );
  await embed(page, `${origin}${GAMES}embed.html?sound&amp;wonText=Yes&speeed=2`);
  assert.deepEqual(await page.evaluate(() => [game.sound, game.wonText]), [true, 'Yes']);
  assert.match(await page.locator('[part=notice]').textContent(), /"speeed" is unknown.*"speed"/);
});

test('the end card copies a link that opens the run, even if the level has a bare #', async (t) => {
  const { page, origin } = await visit(t, '', { permissions: ['clipboard-read', 'clipboard-write'] });
  const address = `${origin}${GAMES}embed.html?scene=maze&level=P.o.G/.#.#.`;
  await embed(page, address);
  const won = await page.evaluate(() => (game.step(99, ['right']), game.state));
  assert.deepEqual([won.phase, won.height], ['won', 100]);
  await button(page, 'Copy link').click();
  await button(page, 'Copied').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${address}#replay=${await page.evaluate(() => game.recording)}`);
  for (const follow of [() => page.goto(link), () => embed(page, link)]) {
    await follow();
    await page.getByRole('slider').waitFor();
    assert.deepEqual(await page.evaluate(() => (game.step(1e6), game.state)), won);
  }
});

test("on a phone in dark mode, the page shows around the frame's game", async (t) => {
  const other = await serve();
  t.after(other.close);
  const { page } = await visit(t, '', { colorScheme: 'dark', viewport: { width: 360, height: 740 } });
  const frames = [
    ['', ''],
    ['', other.origin],
    ['dark', ''],
    ['light dark', ''],
    ['dark', other.origin, 'color-scheme: light'],
  ];
  for (const [scheme, origin, style = ''] of frames) {
    await page.evaluate(
      ([scheme, html]) => {
        document.documentElement.style.cssText = `color-scheme: ${scheme}; background: #0f0`;
        document.body.innerHTML = html;
      },
      [
        scheme,
        `<iframe src="${origin}${GAMES}embed.html" width="640" height="500" style="max-width: 100%; border: 0; ${style}"></iframe>`,
      ],
    );
    await page.frameLocator('iframe').locator('[part~=player]').waitFor();
    const [inside, outside] = [20, 600].map((y) => ({ clip: { x: 100, y, width: 8, height: 8 } }));
    assert.ok(
      (await page.screenshot(inside)).equals(await page.screenshot(outside)),
      `a "${scheme}" page, from ${origin || 'its own origin'}`,
    );
  }
});
