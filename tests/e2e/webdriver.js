// Drives the installed Firefox through geckodriver. Playwright can only drive a Firefox of its own.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export const KEYS = { left: '\uE012', up: '\uE013', right: '\uE014', down: '\uE015', tab: '\uE004', escape: '\uE00C' };

export async function launchFirefox() {
  const driver = spawn('geckodriver', ['--port', '0', '--websocket-port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  let base = await new Promise((resolve, reject) => {
    driver.on('error', reject).on('exit', () => reject(new Error('geckodriver stopped.')));
    createInterface(driver.stdout).on('line', (line) => {
      const address = /Listening on (\S+)/.exec(line)?.[1];
      if (address) resolve(`http://${address}/session`);
    });
  });
  const send = async (path, body, method = body ? 'POST' : 'GET') => {
    const response = await fetch(base + path, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  try {
    const alwaysMatch = { 'moz:firefoxOptions': { args: ['-headless', '-width', '1400', '-height', '1100'] } };
    base += `/${(await send('', { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    driver.kill();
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
    press: (value) => act('key', [{ type: 'keyDown', value }, { type: 'keyUp', value }]),
    /** Presses the mouse at the first of `points`, and releases it at the last. */
    drag(...points) {
      const [first, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      return act('pointer', [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }]);
    },
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    close: () => send('', undefined, 'DELETE').finally(() => driver.kill()),
  };
}
