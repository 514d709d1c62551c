// Bad networks and stale caches: a failure says what it is, and can be tried again.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GAMES, ROOT } from './harness.js';
import { button, phaseOf, show, tag, until, visitor } from './probes.js';

const visit = await visitor();
const files = { '/level.txt': 'P.o\n..G' };
const noticeOf = (page) => page.locator('[part=notice]');
const WRAPPED = '<taco-game scene="maze"><div><pre>P.o\n..G</pre></div></taco-game>';

/** Answers the first requests that match with `answer`, until the function that it returns is called. */
async function spoil(page, pattern, answer) {
  await page.route(pattern, answer);
  return () => page.unroute(pattern);
}

async function retry(page) {
  await button(page, 'Retry').click();
  await page.evaluate(() => game.ready);
  await until(page, () => !game.shadowRoot.querySelector('[part=notice]').textContent);
}

/** What fails, the game that needs it, what is said, and the game's width once it has come. */
const FILES = {
  'a wasm file': [/\.wasm/, tag('box'), /\.wasm \(HTTP 503\)\. The server is busy/, 640],
  'a level': [/level\.txt/, tag('maze', 'src="/level.txt"'), /level\.txt \(HTTP 503\)/, 150],
  'a map': [/village\.tmx/, tag('village'), /village\.tmx \(HTTP 503\)/, 960],
  "a map's picture": [/seaside\.svg/, tag('village'), /seaside\.svg \(HTTP 503\)/, 960],
  "the maps' script": [/taco-tiled\.js/, tag('village'), /Could not load taco-tiled\.js\. Try again/, 960],
  'the script that mends a tag': [/taco-mend\.js/, WRAPPED, /may not be the author's level.*taco-mend\.js/, 150],
  "a sprite's picture": [/taco\.svg/, tag('box'), /the picture \S+taco\.svg/, 640],
};
for (const [name, [pattern, html, expected, width]] of Object.entries(FILES)) {
  test(`after a 503 for ${name}, Retry gives the game`, async (t) => {
    const { page } = await visit(t, '', { files });
    const mend = await spoil(page, pattern, (route) => route.fulfill({ status: 503 }));
    await show(page, html);
    await noticeOf(page).filter({ hasText: expected }).waitFor();
    await mend();
    await retry(page);
    assert.equal(await page.evaluate(() => game.state.width), width);
    await page.keyboard.press('ArrowRight');
    assert.equal(await phaseOf(page), 'playing', 'the focus has stayed in the game');
  });
}

test('after a failure, play() and reset() try again, and ready is a new promise', async (t) => {
  for (const [method, phase] of [
    ['play', 'playing'],
    ['reset', 'waiting'],
  ]) {
    const { page } = await visit(t, '', { lang: 'ja' });
    const mend = await spoil(page, /\.wasm/, (route) => route.abort());
    await show(page, tag('box'));
    assert.ok(await button(page, '再試行').isVisible());
    await mend();
    const outcome = await page.evaluate(async (method) => {
      const failed = game.ready;
      game[method]();
      await game.ready;
      return [game.ready === failed, game.state.phase];
    }, method);
    assert.deepEqual(outcome, [false, phase]);
  }
});

/** An `init` script after which the element's patience runs out only by `wait`. */
function handPatience() {
  const timers = new Map();
  let count = 0;
  window.setInterval = (callback) => (timers.set(++count, callback), count);
  window.clearInterval = (timer) => timers.delete(timer);
  window.wait = () => [...timers.values()].forEach((callback) => callback());
}

for (const name of ['a wasm file', 'a level', "the maps' script", "a map's picture", 'the script that mends a tag']) {
  test(`${name} that stalls is given up, and Retry gives the game`, async (t) => {
    const [pattern, html, , width] = FILES[name];
    const { page } = await visit(t, '', { files, init: handPatience });
    // What has been compiled already can't stall.
    if (name !== 'a wasm file') await show(page, tag('maze'));
    let isStalling = true;
    await spoil(page, pattern, (route) => isStalling || route.continue());
    await Promise.all([
      page.waitForRequest(pattern),
      page.evaluate((html) => void (document.body.innerHTML = html), html),
    ]);
    await until(page, () => (window.wait(), game.shadowRoot.querySelector('[part=notice] button')));
    assert.match(await noticeOf(page).textContent(), /timed out|Could not load taco-\w+\.js/);
    isStalling = false;
    await retry(page);
    assert.equal(await page.evaluate(() => game.state.width), width);
  });
}

test('a slow file is waited for while its pieces keep coming', async (t) => {
  const { page } = await visit(t, tag('maze'), { init: handPatience });
  const outcomes = await page.evaluate(async () => {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    window.fetch = async () => new Response(readable);
    game.src = 'slow.txt';
    const outcome = game.ready.catch(({ message }) => message);
    const notices = [];
    for (const piece of 'P.o') {
      await writer.write(new TextEncoder().encode(piece)).then(() => frames_pass(1));
      window.wait();
      await frames_pass(1);
      notices.push(game.shadowRoot.querySelector('[part=notice]').textContent);
    }
    window.wait();
    return [...notices, await outcome];
  });
  assert.match(outcomes.pop(), /slow\.txt timed out/);
  assert.deepEqual(outcomes, Array(3).fill('Loading… 1 KB'));
});

test("a cached script never meets another build's wasm, and says that it is old", async (t) => {
  const older = (name) => ({
    [GAMES + name]: readFileSync(`${ROOT}dist/${name}`, 'utf8').replace(/-[\da-f]{8}\.wasm/g, '-00000000.wasm'),
  });
  for (const [name, scene, expected] of [
    ['taco-game.js', 'box', /taco-game\.js is an old copy/],
    ['taco-tiled.js', 'village', /taco-tiled\.js that goes with this taco-game\.js/],
  ]) {
    const { page } = await visit(t, tag(scene), { files: older(name) });
    assert.match(await noticeOf(page).textContent(), expected);
  }
});
