// The release build in Firefox, with real keys and a real mouse.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { SCRIPT, STRICT_CSP, serve } from './harness.js';
import { clippedText, scenesIn, tag } from './probes.js';
import { KEYS, launchFirefox } from './webdriver.js';

const firefox = await launchFirefox();
const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${SCRIPT}<body><main></main><input>`;
const server = await serve({ '/blog/post/': html }, { 'content-security-policy': STRICT_CSP });
after(() => (server.close(), firefox.close()));
await firefox.goto(`${server.origin}/blog/post/`);
await firefox.run(() => {
  document.problems = [];
  for (const name of ['error', 'unhandledrejection', 'securitypolicyviolation']) addEventListener(name, () => document.problems.push(name));
});

/** Shows one game in a column of `width` px. Resolves to its error, if any. */
const show = (html, width = 1300) =>
  firefox.run(
    (html, width) => {
      const main = Object.assign(document.querySelector('main'), { innerHTML: html });
      main.style.width = `${width}px`;
      window.game = main.firstChild;
      window.player = () => JSON.stringify(game.state.sprites.find(({ role }) => role === 'player'));
      return game.ready.catch((error) => error.message);
    },
    html,
    width,
  );
const scenes = scenesIn(await show(tag('?')));

for (const scene of scenes) {
  test(`${scene} plays in Firefox`, async () => {
    assert.equal(await show(tag(scene)), null);
    const start = await firefox.run(() => (game.focus(), window.player()));
    await firefox.down(KEYS.left);
    await firefox.until((start) => window.player() !== start, start);
    await firefox.up(KEYS.left);
    await firefox.press(KEYS.escape);
    const { phase, drawn, expected } = await firefox.run(() => {
      const [world, sprite] = ['world', 'player'].map((part) => game.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect());
      const { x, y, w, h } = JSON.parse(window.player());
      const drawn = [sprite.x - world.x, sprite.y - world.y, sprite.width, sprite.height].map((px) => (px * game.state.width) / world.width);
      return { phase: game.state.phase, drawn, expected: [x, y, w, h] };
    });
    assert.equal(phase, 'paused');
    assert.ok(drawn.every((px, index) => Math.abs(px - expected[index]) < 1), `${expected} was drawn at ${drawn}`);
    assert.deepEqual(await firefox.run(() => document.problems), []);
  });
}

test("a drag hits Cthulhu, and the page's field keeps its keys", async () => {
  await show(tag('box'));
  await firefox.drag([50, 30], [150, 80]);
  await firefox.until(() => game.state.hit);
  assert.deepEqual(JSON.parse(await firefox.run(() => window.player())), { role: 'player', x: 120, y: 50, w: 80, h: 60 });
  for (const key of [KEYS.tab, KEYS.tab, KEYS.tab, KEYS.tab, ...'a d']) await firefox.press(key);
  assert.deepEqual(await firefox.run(() => [document.querySelector('input').value, game.state.phase]), ['a d', 'paused']);
});

test("no words are cut off at a phone's width", async () => {
  for (const scene of scenes) {
    for (const lang of ['en', 'ja']) {
      await show(tag(scene, `inspect lang="${lang}"`), 328);
      assert.deepEqual(await firefox.run(clippedText), [], `${scene}, ${lang}`);
    }
  }
});
