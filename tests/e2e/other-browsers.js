// The tests that Firefox and WebKit share: the built files, with real keys and a real mouse.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { GAMES, ROOT, SCRIPT, STRICT_CSP, serve } from './harness.js';
import { clippedText, scenesIn, tag } from './probes.js';
import { REPLAYS, assertPinned } from './replays.js';
import { KEYS } from './webdriver.js';

const post = (policy, script = SCRIPT) => ({
  body: `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${script}<body><main></main><input>`,
  headers: { 'content-security-policy': policy },
});

const LINKS = readFileSync(`${ROOT}/dist/index.html`, 'utf8')
  .match(/<link rel="preload".*/g)
  .join('');

const PAGES = {
  '/preloaded/': post(STRICT_CSP, SCRIPT + LINKS.replaceAll('href="', `href="${GAMES}`)),
  '/strip.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"><path d="M0 0h30v10H0z"/></svg>',
  '/strict/': post(STRICT_CSP),
  '/no-wasm/': post("default-src 'self'"),
  '/no-fetch/': post(`${STRICT_CSP}; connect-src 'none'`),
  '/standalone/': post(
    `${STRICT_CSP}; connect-src 'self' data:; img-src 'self' data:`,
    `<script src="${GAMES}taco-game.standalone.js"></script>`,
  ),
};

/** Takes `FIREFOX` or `WEBKIT` of webdriver.js. */
export function describeBrowser({ name, skip, launch }) {
  describe(name, { skip }, () => {
    let browser, server, scenes;

    async function visit(path) {
      await browser.goto(server.origin + path);
      await browser.run(() => {
        document.problems = [];
        for (const name of ['error', 'unhandledrejection', 'securitypolicyviolation'])
          addEventListener(name, () => document.problems.push(name));
      });
    }

    /** Shows one game in a column of `width` px. Resolves to its error, if any. */
    const show = (html, width = 1300) =>
      browser.run(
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

    async function play(scene) {
      assert.equal(await show(tag(scene)), null);
      const start = await browser.run(() => (game.focus(), window.player()));
      await browser.down(KEYS.left);
      await browser.until((start) => window.player() !== start, start).finally(() => browser.up(KEYS.left));
      await browser.press(KEYS.escape);
      const { phase, drawn, expected } = await browser.run(() => {
        const [world, sprite] = ['world', 'player'].map((part) =>
          game.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect(),
        );
        const { x, y, w, h } = JSON.parse(window.player());
        const drawn = [sprite.x - world.x, sprite.y - world.y, sprite.width, sprite.height].map(
          (px) => (px * game.state.width) / world.width,
        );
        return { phase: game.state.phase, drawn, expected: [x, y, w, h] };
      });
      assert.equal(phase, 'paused');
      assert.ok(
        drawn.every((px, index) => Math.abs(px - expected[index]) < 1),
        `${expected} was drawn at ${drawn}`,
      );
      assert.deepEqual(await browser.run(() => document.problems), []);
    }

    before(async () => {
      server = await serve(PAGES);
      browser = await launch();
      await visit('/strict/');
      scenes = scenesIn(await show(tag('?')));
    });
    after(() => (server?.close(), browser?.close()));

    test('a file that the page preloads is fetched once', async () => {
      server.requests.length = 0;
      await visit('/preloaded/');
      assert.ok(!(await show(tag('box'))));
      assert.equal(server.requests.filter((path) => path.endsWith('.wasm')).length, 1);
    });

    test('every scene plays under the strict CSP', async (t) => {
      for (const scene of scenes) await t.test(scene, () => play(scene));
    });

    test('each sprite of a crowd is drawn at its own place', async () => {
      const bodies = [
        ['enemy', ''],
        ['wall', ''],
        ['mochi', '🍡'],
        ['player', ''],
      ].map(
        ([role, text], index) =>
          `<span data-role="${role}" data-x="${index * 70}" data-y="${200 - index * 50}" data-w="40" data-h="30">${text}</span>`,
      );
      assert.equal(
        await show(`<taco-game scene="custom" width="400" height="300">${bodies.join('')}</taco-game>`),
        null,
      );
      const { drawn, expected } = await browser.run(() => {
        game.step(1);
        const world = game.shadowRoot.querySelector('[part~=world]').getBoundingClientRect();
        const boxes = [...game.children].map((child) => child.getBoundingClientRect());
        return {
          drawn: boxes.map(({ x, y, width, height }) => [x - world.x, y - world.y, width, height]),
          expected: game.state.sprites.map(({ x, y, w, h }) => [x, y, w, h]),
        };
      });
      assert.equal(drawn.length, 4);
      assert.deepEqual(drawn.sort(), expected.sort());
    });

    test('the chosen frame of pixel art, and of an image, fills its body under the strict CSP', async () => {
      const box = 'data-x="100" data-y="50" data-w="40" data-h="40" data-frames="3, always 2"';
      const art = `<pre data-role="a" ${box} data-pixels="r red, b blue">r r b</pre>`;
      const image = `<img data-role="b" ${box} src="/strip.svg" alt="">`;
      assert.equal(await show(`<taco-game scene="custom" width="400" height="300">${art}${image}</taco-game>`), null);
      await browser.until(() => game.querySelector('span > img')?.naturalWidth);
      const drawn = await browser.run(() => {
        const world = game.shadowRoot.querySelector('[part~=world]').getBoundingClientRect();
        return ['[fill=blue]', 'span > img'].map((selector) => {
          const { x, y, width, height } = game.querySelector(selector).getBoundingClientRect();
          return [x - world.x, y - world.y, width, height].map(Math.round);
        });
      });
      assert.deepEqual(drawn, [
        [100, 50, 40, 40],
        [20, 50, 120, 40],
      ]);
      assert.deepEqual(await browser.run(() => document.problems), []);
    });

    test("a drag hits Cthulhu, and the page's field keeps its keys", async () => {
      await show(tag('box'));
      await browser.drag([50, 30], [150, 80]);
      await browser.until(() => game.state.hit);
      assert.deepEqual(JSON.parse(await browser.run(() => window.player())), {
        role: 'player',
        x: 120,
        y: 50,
        w: 80,
        h: 60,
      });
      for (let tabs = 0; tabs < 10 && (await browser.run(() => document.activeElement === game)); tabs++)
        await browser.press(KEYS.tab);
      for (const key of 'a d') await browser.press(key);
      assert.deepEqual(await browser.run(() => [document.querySelector('input').value, game.state.phase]), [
        'a d',
        'paused',
      ]);
    });

    test("no words are cut off at a phone's width", async () => {
      for (const scene of scenes) {
        for (const lang of ['en', 'ja']) {
          await show(tag(scene, `inspect lang="${lang}"`), 328);
          assert.deepEqual(await browser.run(clippedText), [], `${scene}, ${lang}`);
        }
      }
    });

    test('the pinned games give the pinned states', async (t) => {
      for (const replay of REPLAYS) await t.test(replay.name, () => assertPinned(browser.run, replay));
    });

    test('the standalone file plays under its CSP', async () => {
      await visit('/standalone/');
      await play('village');
    });

    test("a CSP without 'wasm-unsafe-eval' is told so", async () => {
      await visit('/no-wasm/');
      for (const scene of ['box', 'village'])
        assert.match(await show(tag(scene)), /Add 'wasm-unsafe-eval' to script-src/);
    });

    test('a CSP that blocks the download is told so', async () => {
      await visit('/no-fetch/');
      assert.match(await show(tag('box')), /Content-Security-Policy/);
    });
  });
}
