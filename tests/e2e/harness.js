// Serves dist/ from a sub-path, and opens pages on it in Chromium.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { installed } from './installed.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const GAMES = '/assets/g/';
export const SCRIPT = `<script type="module" src="${GAMES}taco-game.js"></script>`;
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const DESKTOP = { viewport: { width: 1000, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** With TACO_LATENCY, what loads on demand comes that many ms late. A test that doesn't wait for it then always fails. */
const LATENCY = Number(process.env.TACO_LATENCY ?? 0);
const ON_DEMAND = /\/taco-(?!game\b)\w+\.js$|-extras\.wasm$/;

const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

export function launch(options = {}) {
  const executablePath = installed.shell() || installed.chromium();
  if (!executablePath) throw new Error('Install Chromium or Chrome, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, ...options });
}

/**
 * Serves dist/ under GAMES. `files` maps other paths to a body, to `{ body, status, headers }`, or to
 * a function that resolves to either. `requests` lists the paths that were asked for.
 */
export async function serve(files = {}, headers = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    requests.push(path);
    if (LATENCY && ON_DEMAND.test(path)) await setTimeout(LATENCY);
    let file = files[path];
    if (typeof file === 'function') file = await file();
    if (file === undefined && path.startsWith(GAMES)) {
      file = await readFile(join(ROOT, 'dist', path.slice(GAMES.length) || 'index.html')).catch(() => undefined);
    }
    file ??= path === '/favicon.ico' ? { status: 204 } : { status: 404, body: 'Not found' };
    if (typeof file === 'string' || file instanceof Uint8Array) file = { body: file };
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(file.status ?? 200, { 'content-type': type, ...headers, ...file.headers }).end(file.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/**
 * Opens a blog post at /blog/post/ with `body` in it, or else `path`, and waits for its games
 * unless `wait` is false. Pass node:test's `t` to have it closed afterwards. `init` runs in the page
 * first. `tab` is an open page to use again. Other options go to Playwright's context, such as `...PHONE`.
 *
 * `problems` collects uncaught errors and console errors. In the page, `game` is the first game,
 * `games` all of them, `events` the taco-* events so far, and `frames_asked` counts frame requests.
 */
export async function open(t, browser, body, options = {}) {
  const {
    files,
    headers,
    init,
    tab,
    lang = 'en',
    script = SCRIPT,
    wait = true,
    path = '/blog/post/',
    ...context
  } = options;
  const head =
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Post</title>';
  const html = `<!doctype html><html lang="${lang}"><head>${head}${script}</head><body>${body}</body></html>`;
  const server = await serve({ '/blog/post/': html, ...files }, headers);
  const page = tab ?? (await browser.newPage({ ...DESKTOP, ...context }));
  const scripts = [];
  const close = async () => {
    if (tab) await Promise.all(scripts.splice(0).map((script) => script.dispose()));
    // A page left in the tab would go on asking the closed server, and spoil the next test.
    await (tab ? tab.goto('about:blank') : page.close());
    server.close();
  };
  t?.after(close);
  const problems = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  for (const script of init ? [watch, init] : [watch]) scripts.push(await page.addInitScript(script));
  await page.goto(server.origin + path);
  if (wait) {
    await page.evaluate(async () => {
      await customElements.whenDefined('taco-game');
      await Promise.allSettled(window.games.map((game) => game.ready));
    });
  }
  return { page, problems, close, origin: server.origin, requests: server.requests };
}

function watch() {
  Object.defineProperty(window, 'games', { get: () => [...document.querySelectorAll('taco-game')] });
  Object.defineProperty(window, 'game', { get: () => window.games[0] });
  window.events = [];
  for (const name of ['taco-ready', 'taco-hit', 'taco-end', 'taco-error']) {
    document.addEventListener(name, ({ detail }) => window.events.push({ name, ...detail }));
  }
  const request = requestAnimationFrame.bind(window);
  window.frames_asked = 0;
  window.requestAnimationFrame = (callback) => (window.frames_asked++, request(callback));
  window.frames_pass = async (count) => {
    while (count-- > 0) await new Promise(request);
  };
}

export const stateOf = (page, index = 0) => page.evaluate((index) => window.games[index].state, index);

export const playerOf = async (page, index = 0) =>
  (await stateOf(page, index)).sprites.find(({ role }) => role === 'player');

/** Waits for frames of the browser's own, which `frames_asked` doesn't count. */
export const frames = (page, count = 2) => page.evaluate((count) => window.frames_pass(count), count);

export const stageOf = (page, index = 0) => page.locator('taco-game').nth(index).locator('[part=stage]');

/** A key press whose two halves arrive together, so that a busy machine can't stretch it into a hold. */
export const tap = (page, key) => Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);

/** Real touches. Points are `{ x, y }` in page px; `id` tells fingers apart. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints = [...down.values()]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (point, id = 0) => (down.set(id, { ...point, id }), send('touchStart')),
    move: (point, id = 0) => (down.set(id, { ...point, id }), send('touchMove')),
    up(id = 0) {
      const lifted = down.get(id);
      down.delete(id);
      return send('touchEnd', [lifted]);
    },
  };
}

/** The point at fractions `x` and `y` of the stage, in page px. */
export async function onStage(page, x, y, index = 0) {
  const box = await stageOf(page, index).boundingBox();
  return { x: box.x + box.width * x, y: box.y + box.height * y };
}
