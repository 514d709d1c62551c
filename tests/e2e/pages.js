// What the tests of dist/'s own pages share: the site, its workshop, embed.html and the examples.

import axe from 'axe-core';
import { GAMES, STRICT_CSP, open } from './harness.js';

export const LAPTOP = { viewport: { width: 1280, height: 680 } };

/** Opens a page of dist/ under the strict CSP. `outside` lists what it asks of anywhere but dist/. */
export async function openPage(t, browser, path, options = {}) {
  const headers = { 'content-security-policy': STRICT_CSP };
  const opened = await open(t, browser, '', { path: GAMES + path, headers, ...LAPTOP, ...options });
  const asked = await opened.page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  opened.page.setDefaultTimeout(15_000);
  return { ...opened, outside: asked.filter((url) => /^http/.test(url) && !url.startsWith(opened.origin + GAMES)) };
}

/** Opens the site, and waits only for the game in `part`. The rest load when they are near, as for a reader. */
export async function openSite(t, browser, query, part, options = {}) {
  const opened = await openPage(t, browser, `index.html${query}`, { ...options, wait: false });
  await gameIn(opened.page, part).evaluate((game) => game.ready);
  return opened;
}

export const gameIn = (page, part) => page.locator(`${part} taco-game`);

/** Each rule that axe-core finds broken, with where. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ preload: false }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join('; ')}`);
}
