// Each way of hosting in docs/embedding.md, with that page's own snippets and the built dist/.

import assert from 'node:assert/strict';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT, launch, open, serve } from '../e2e/harness.js';
import { snippets, textOf } from './manual.js';
import { folderWith } from './outside.js';
import { play, playEveryScene, visit } from './play.js';

const browser = await launch();
after(() => browser.close());

const OTHER_SITE = 'https://games.example.com';
const CORS = { 'access-control-allow-origin': '*' };
const STANDALONE = textOf('dist/taco-game.standalone.js');
const html = (heading) => snippets('embedding', 'html', heading)[0];
const policy = (text) => ({
  'content-security-policy': text.replace('Content-Security-Policy:', '').replaceAll('\n', ' ').trim(),
});
const [OWN_POLICY, OTHER_POLICY, STANDALONE_POLICY] = snippets('embedding', 'http', 'Content-Security-Policy');
const post = (t, body, options) => open(t, browser, body, { script: '', ...options });

/** The files that the manual says to upload, and no others, as served from `folder`. */
async function upload(folder, wanted = /^(taco-(game|mend|replay|sound|tiled)\.js|.*\.wasm|(art|maps)\/.+)$/) {
  const names = (await readdir(join(ROOT, 'dist'), { recursive: true })).filter((name) => wanted.test(name));
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [folder + name, await readFile(join(ROOT, 'dist', name))])),
  );
}

async function otherSite(t, files, headers) {
  const site = await serve(files, headers);
  t.after(site.close);
  return { ...site, into: (text) => text.replaceAll(OTHER_SITE, site.origin) };
}

test('own site: every scene plays from the listed files, under the strict policy', async (t) => {
  const { page, problems } = await post(t, html('Your own site'), {
    files: await upload('/games/'),
    headers: policy(OWN_POLICY),
  });
  await playEveryScene(page);
  assert.deepEqual(problems, []);
});

test('second origin: every scene plays, and the page’s host is asked for nothing', async (t) => {
  const { into } = await otherSite(t, await upload('/'), CORS);
  const { page, problems, requests } = await post(t, into(html('From another site')), {
    headers: policy(into(OTHER_POLICY)),
  });
  await playEveryScene(page);
  assert.deepEqual([problems, requests.filter((path) => path !== '/favicon.ico')], [[], ['/blog/post/']]);
});

test('second origin: without CORS the fallback shows', async (t) => {
  const { into } = await otherSite(t, await upload('/'));
  const { page, problems } = await post(t, into(html('From another site')), { wait: false });
  assert.match(problems.join(), /CORS/);
  assert.ok(await page.getByText('The game could not load.').isVisible());
});

test('iframe: it plays from another origin without CORS', async (t) => {
  const { into } = await otherSite(t, { ...(await upload('/')), ...(await upload('/', /^embed[./]./)) });
  const { page, problems } = await post(t, into(html('In an iframe')), { wait: false });
  await page.frameLocator('iframe').locator('[part~=player]').waitFor();
  await play(page.frames()[1]);
  assert.deepEqual(problems, []);
});

test('standalone: every scene plays from disk, with no other request', async (t) => {
  const folder = await folderWith({ 'game.html': html('From disk, or pasted'), 'taco-game.standalone.js': STANDALONE });
  const urls = ['game.html', 'taco-game.standalone.js'].map((name) => pathToFileURL(join(folder, name)).href);
  const { page, problems, asked } = await visit(t, browser, urls[0]);
  await playEveryScene(page);
  assert.deepEqual([problems, asked], [[], urls]);
});

const pasted = () =>
  html('From disk, or pasted').replace(/<script.*<\/script>/, () => `<script>${STANDALONE}</script>`);

test('standalone: every scene plays when pasted into a page, with no other request', async (t) => {
  const site = await otherSite(t, { '/': `<!doctype html><link rel="icon" href="data:,">${pasted()}` });
  const { page, problems, asked } = await visit(t, browser, site.origin);
  await playEveryScene(page);
  assert.deepEqual([problems, asked], [[], [`${site.origin}/`]]);
});

test('standalone: every scene plays when pasted into a sandboxed frame, as in a playground', async (t) => {
  const srcdoc = pasted().replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const { page, problems } = await post(
    t,
    `<iframe sandbox="allow-scripts" width="700" height="700" srcdoc="${srcdoc}"></iframe>`,
    { wait: false },
  );
  await page.frameLocator('iframe').locator('[part~=player]').waitFor();
  await playEveryScene(page.frames()[1]);
  assert.deepEqual(problems, []);
});

test('standalone: every scene plays under its policy', async (t) => {
  const files = { '/blog/post/taco-game.standalone.js': STANDALONE };
  const { page, problems } = await post(t, html('From disk, or pasted'), { files, headers: policy(STANDALONE_POLICY) });
  await playEveryScene(page);
  assert.deepEqual(problems, []);
});

test('the manual has no HTML that these tests and the package’s leave out', () => {
  const headings = [
    'Your own site',
    'From another site',
    'In an iframe',
    'From disk, or pasted',
    'Slides and books',
    'Bundlers',
  ];
  assert.deepEqual(snippets('embedding', 'html'), headings.map(html));
});
