// The pages that we write ask for all that their first game needs, without waiting for the script.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { GAMES, PHONE, ROOT, frames, launch, open } from './harness.js';
import { openWorkshop, unpacked } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const LINK = /<link rel="(?:module)?preload"[^>]*>/g;
/** What the element asks for by itself. The rest is named in the page. */
const ELEMENTS = /\/taco-(?!game\.js|page\.)[^/]+$|\/(art|maps)\/|\.tmx$|kite-\w+\.svg$/;

/** What the first game has asked for by the time that it shows, each as often as it was asked for. */
async function askedBy(path, html, files) {
  const options = { path, files: { ...files, [path]: html }, wait: false, ...PHONE };
  const { page, requests, problems, close } = await open(null, browser, '', options);
  await page.evaluate(() => customElements.whenDefined('taco-game').then(() => game.ready));
  await frames(page);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('link[as=fetch]')].every(({ href }) => performance.getEntriesByName(href).length),
  );
  await close();
  assert.deepEqual(problems, []);
  return requests.filter((request) => ELEMENTS.test(request)).sort();
}

/** The links of a page must name what it asks for without them. In a page of many games, the others may add to that. */
async function checkLinks(path, html, { files, hasOthers } = {}) {
  const linked = html.match(LINK).map((link) => new URL(/href="([^"]*)/.exec(link)[1], `http://host${path}`).pathname);
  const needed = new Set(await askedBy(path, html.replace(LINK, ''), files));
  assert.deepEqual(
    linked.sort(),
    [...needed].filter((file) => !hasOthers || linked.includes(file)),
  );
  // A picture is asked for again to see whether it came, and this server allows no caching.
  const fetched = (await askedBy(path, html, files)).filter((file) => /\.(wasm|js|tmx)$/.test(file));
  assert.deepEqual(fetched, [...new Set(fetched)]);
}

const games = readdirSync(`${ROOT}dist/games`).filter((name) => name.endsWith('.html'));
for (const name of ['index.html', 'gallery.html', 'manual/tutorial.html', ...games.map((game) => `games/${game}`)]) {
  test(`${name} names its first game's files`, async () => {
    const html = readFileSync(`${ROOT}dist/${name}`, 'utf8');
    await checkLinks(GAMES + name, html.replace(/<link rel="icon".*/, ''), { hasOthers: !name.startsWith('games/') });
  });
}

test("the workshop's zip and its short tag name their game's files", async (t) => {
  const shop = await openWorkshop(t, browser, '?lang=en');
  const loads = ['box', 'snow', 'maze', 'village'].map(
    (scene) => () => shop.write(`<taco-game scene="${scene}"></taco-game>`),
  );
  for (const load of [...loads, () => shop.start('kite')]) {
    await load();
    const files = await unpacked(await shop.download('download-zip'), '/g/');
    await checkLinks('/g/index.html', new TextDecoder().decode(files['/g/index.html']), { files });
    await shop.page.fill('#folder', '/g/');
    await checkLinks('/post/', `<meta name="viewport" content="width=device-width">${await shop.copy('tag')}`, {
      files,
    });
  }
});
