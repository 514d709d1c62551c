// scripts/serve, and so `trunk serve`, which the shipped build doesn't go through.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { ROOT, launch, playerOf, stageOf, tap } from '../e2e/harness.js';
import { freePort } from '../e2e/webdriver.js';
import { folderWith } from './outside.js';

test('scripts/serve serves the site, whose first game plays, and the workshop', async (t) => {
  // With the shipped settings, cargo has nothing to compile again.
  const script = `source scripts/tools.sh; use_shipped_settings; exec scripts/serve --port ${await freePort()} --dist "${await folderWith()}"`;
  const server = spawn('bash', ['-c', script], { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = once(server, 'exit');
  t.after(() => (server.kill(), ended));
  const url = await new Promise((resolve, reject) => {
    let output = '';
    const hear = (text) => {
      const found = /http:\/\/127\S+(?=\s)/.exec(stripVTControlCharacters((output += text)));
      if (found) resolve(found[0]);
    };
    for (const stream of [server.stdout, server.stderr]) stream.on('data', hear);
    ended.then(() => reject(new Error(`Trunk stopped: ${output}`)));
  });
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'games', { get: () => document.querySelectorAll('taco-game') }),
  );
  await page.goto(url);
  await page.evaluate(() => window.games[0].ready);
  const { x } = await playerOf(page);
  await stageOf(page).focus();
  await tap(page, 'ArrowRight');
  await page.waitForFunction((x) => window.games[0].state.sprites[0].x > x, x);

  await page.goto(`${url}workshop.html`);
  const preview = page.frameLocator('iframe').first();
  await preview.locator('taco-game [part=stage]').waitFor();
  assert.equal(
    await preview.locator('taco-game').evaluate((game) => game.ready.then(() => game.state.scene)),
    'custom',
  );
});
