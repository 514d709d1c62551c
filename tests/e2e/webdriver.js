// Drives the installed Firefox and WebKit by WebDriver. Playwright can only drive builds of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { installed, onPath } from './installed.js';

export const KEYS = { left: '\uE012', up: '\uE013', right: '\uE014', down: '\uE015', tab: '\uE004', escape: '\uE00C' };

/** `skip` is why the browser can't be driven here, or false. */
export const FIREFOX = {
  name: 'Firefox',
  skip: !(installed.firefox() && onPath('geckodriver')) && 'Firefox or geckodriver is not installed',
  async launch() {
    const port = await freePort();
    const driver = start('geckodriver', ['--port', port, '--websocket-port', '0']);
    return connect([driver], port, {
      'moz:firefoxOptions': { args: ['-headless', '-width', '1400', '-height', '1100'] },
    });
  },
};

/** WebKitGTK: Safari's engine, without touch or iOS's limits. It has no headless mode, and so gets a screen of its own. */
export const WEBKIT = {
  name: 'WebKit',
  skip: !installed.webkit() && 'WebKitWebDriver or Xvfb is not installed',
  async launch() {
    const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1200x24', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await Promise.race([once(createInterface(screen.stdout), 'line'), screen.failure]);
    // Compositing without a GPU gives a frame a second. Without compositing, `screenshot` hangs.
    const env = {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      NO_AT_BRIDGE: '1',
      LIBGL_ALWAYS_SOFTWARE: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    const port = await freePort();
    const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });
    const browserOptions = { binary: installed.webkit(), args: ['--automation', '--geometry=1400x1150'] };
    return connect([driver, screen], port, { 'webkitgtk:browserOptions': browserOptions });
  },
};

/** A child process, whose `failure` rejects when it stops. */
function start(command, args, options) {
  const child = spawn(command, args, { stdio: 'ignore', ...options });
  child.failure = once(child, 'exit').then(() => Promise.reject(new Error(`${command} stopped.`)));
  child.failure.catch(() => {});
  return child;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Opens a browser through the driver at `port`, which is the first of `children`. Closing it ends them all. */
async function connect(children, port, alwaysMatch) {
  let base = `http://127.0.0.1:${port}`;
  const stop = () => children.forEach((child) => child.kill());
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message || value.error}`);
    return value;
  };
  try {
    while (!(await send('/status').catch(() => false))) await Promise.race([sleep(50), children[0].failure]);
    base += `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const run = (action, ...args) => send('/execute/sync', { script: `return (${action})(...arguments)`, args });
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => send('/url', { url }),
    /** Runs `action` in the page, and awaits it. */
    run,
    /** Waits until `condition` holds in the page, for up to WebDriver's 30 seconds. */
    until: (condition, ...args) =>
      run(`async (...args) => { while (!(${condition})(...args)) await new Promise(requestAnimationFrame); }`, ...args),
    down: (value) => act('key', [{ type: 'keyDown', value }]),
    up: (value) => act('key', [{ type: 'keyUp', value }]),
    press: (value) =>
      act('key', [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    /** Presses the mouse at the first of `points`, and releases it at the last. */
    drag(...points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      return act('pointer', [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }]);
    },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
