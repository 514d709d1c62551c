// Work in the workshop is never lost, what it has stored keeps opening, and others' HTML never runs as the site.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { GAMES, ROOT, launch } from './harness.js';
import { bystander, file, openWorkshop, sample, seeded, storedFiles, toolsOf } from './workshop.js';

const browser = await launch();
after(() => browser.close());

/** Made by the first workshop. They are never edited: a new format gets new files. */
const KEPT = join(ROOT, 'tests/e2e/fixtures/workshop-1');
const PICTURE = join(ROOT, 'tests/tiled/fixtures/parts/tall.png');
const GARDEN = ['tmx', 'tsx', 'svg'].map((type) => join(ROOT, `www/examples/garden.${type}`));
const titled = (heading) => `<taco-game scene="maze" heading="${heading}" level="P.o.G"></taco-game>`;

/** In the page: stores a draft as the first workshop did. */
async function storeDraft({ id, key, value, files }) {
  localStorage.setItem(key, value);
  const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const opening = indexedDB.open('taco-workshop', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('files');
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction('files', 'readwrite');
  transaction.objectStore('files').put(new Map(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])), id);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

test('a draft outlasts a reload, Back, another game, another language and a link, and Undo still works', async (t) => {
  const { page, origin, write, html, tab, drop, start, copy, opening, settled, mistakes, game } = await openWorkshop(
    t,
    browser,
    '#start=maze',
    { headers: {} },
  );
  await write(titled('Theirs'));
  await tab('share');
  const link = await copy('link');
  await write(titled('Mine'));
  await tab('look');
  await drop('[data-kind=player]', [PICTURE]);
  await page.locator('#preview[aria-busy=true]').waitFor();
  await page.getByText('Saved in this browser').waitFor();
  const mine = await html();
  const isIntact = async (step) => assert.deepEqual([await mistakes(), await html()], [[], mine], step);

  await page.reload();
  await isIntact('reload');
  await start('snow');
  await opening(() => page.goBack());
  await isIntact('Back');
  await page.getByRole('link', { name: '日本語' }).click();
  await isIntact('language');
  assert.match(await game.locator('[part=card]').innerText(), /[ぁ-ん]/);
  await page.getByRole('link', { name: 'English' }).click();

  await page.goto(link);
  await settled();
  assert.equal(await html(), titled('Theirs'));
  await write(titled('Theirs, changed'));
  await page.goto('about:blank');
  await page.goto(`${origin}${GAMES}workshop.html`);
  await settled();
  assert.equal(await html(), titled('Theirs, changed'));
  await page.click('#games');
  assert.deepEqual(await page.locator('#drafts b').allInnerTexts(), ['Theirs, changed', 'Mine']);
  await opening(() => page.getByRole('link', { name: 'Mine' }).click());
  await isIntact('a link');
  await page.click('#undo');
  assert.equal(await html(), titled('Mine'));

  await page.click('#games');
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete Theirs, changed' }).click();
  await page.getByRole('link', { name: 'Theirs' }).waitFor({ state: 'detached' });
});

test('two tabs on one draft keep in step', async (t) => {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const first = await openWorkshop(t, browser, '#start=maze', { tab: await context.newPage() });
  t.after(() => context.close());
  await first.write(titled('One'));
  const page = await context.newPage();
  await page.goto(first.page.url());
  const second = toolsOf(t, page);
  await second.settled();
  await second.write(titled('Two'));
  await first.page.getByRole('heading', { name: 'Two' }).waitFor();
});

test('when storage is full it says so, and keeps the work for as long as the page lasts', async (t) => {
  const { page, write, start, opening, html } = await openWorkshop(t, browser, '#start=maze');
  await page.evaluate(() => {
    for (let [key, size] = [0, 1 << 22]; size; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await write(titled('Precious'));
  await page.getByText('storage is full or turned off').waitFor();
  await start('box');
  await page.click('#games');
  await opening(() => page.getByRole('link', { name: 'Precious' }).click());
  assert.equal(await html(), titled('Precious'));
});

test('the first workshop’s link, file, zip and draft still open', async (t) => {
  const { page, origin, html, opening, mistakes, state } = await openWorkshop(t, browser, '#start=box', {
    headers: {},
  });
  const expected = await readFile(join(KEPT, 'game.txt'), 'utf8');
  const ways = [
    async () => page.goto(`${origin}${GAMES}workshop.html${await readFile(join(KEPT, 'link.txt'), 'utf8')}`),
    () => page.setInputFiles('#open-file', join(KEPT, 'game.html')),
    () => page.setInputFiles('#open-file', join(KEPT, 'game.zip')),
    async () =>
      page.setInputFiles(
        '#open-file',
        file('notepad.html', `\ufeff${(await readFile(join(KEPT, 'game.html'), 'utf8')).replaceAll('\n', '\r\n')}`),
      ),
  ];
  for (const [index, way] of ways.entries()) {
    await opening(way);
    assert.deepEqual([await html(), await mistakes(), (await state()).map.columns], [expected, [], 16], `way ${index}`);
  }
  await page.evaluate(
    (html) => localStorage.setItem('taco-workshop.1.old', JSON.stringify({ html, filesVersion: '', saved: 1 })),
    titled('Old'),
  );
  await opening(() => page.evaluate(() => (location.hash = 'draft=old')));
  assert.equal(await html(), titled('Old'));
});

for (const name of ['pictures', 'map']) {
  test(`the released workshop’s link, file, zip and draft with ${name} open whole`, async (t) => {
    const read = (file) => readFile(join(KEPT, name, file), 'utf8');
    const [expected, draft] = [await read('game.txt'), JSON.parse(await read('draft.json'))];
    const shop = await openWorkshop(t, browser, '#start=box', { headers: {} });
    const { page, opening } = shop;
    const go = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
    const ways = {
      link: async () => go(await read('link.txt')),
      file: () => page.setInputFiles('#open-file', join(KEPT, name, 'game.html')),
      zip: () => page.setInputFiles('#open-file', join(KEPT, name, 'game.zip')),
      draft: async () => (await page.evaluate(storeDraft, draft), go(`draft=${draft.id}`)),
    };
    for (const [way, action] of Object.entries(ways)) {
      await opening(action);
      const mistakes = (await shop.mistakes()).filter((message) => !message.includes('<script>'));
      assert.deepEqual([await shop.html(), mistakes], [expected, []], way);
      assert.equal((await shop.state()).sprites.length, { pictures: 19, map: 2 }[name], way);
      await shop.tab('words');
      await page.getByLabel('Title').fill(way);
      await shop.saved();
      const stored = await page.evaluate(storedFiles);
      for (const [path, bytes] of Object.entries(draft.files)) assert.equal(stored[path], bytes, `${way}: ${path}`);
    }
  });
}

test('a draft that another tab has deleted is not called saved, and a change saves it whole', async (t) => {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
  const first = await openWorkshop(t, browser, '#start=maze', { tab: await context.newPage(), headers: {} });
  t.after(() => context.close());
  await first.tab('look');
  await first.opening(() => first.drop('[data-kind=player]', [PICTURE]));
  await first.saved();
  const other = await context.newPage();
  await other.goto(`${first.origin}${GAMES}workshop.html#start=box`);
  const deletions = [
    async () => {
      await other.click('#games');
      other.once('dialog', (dialog) => dialog.accept());
      await other.getByRole('button', { name: 'Delete' }).click();
    },
    () => other.evaluate(() => (indexedDB.deleteDatabase('taco-workshop'), localStorage.clear())),
  ];
  for (const [index, remove] of deletions.entries()) {
    await remove();
    await first.page.getByText('Deleted elsewhere').waitFor();
    await first.tab('words');
    await first.page.getByLabel('Title').fill(`Again ${index}`);
    await first.saved();
    await first.page.reload();
    assert.deepEqual(await first.mistakes(), []);
    assert.match(await first.html(), new RegExp(`tall.png.*Again ${index}`));
  }
});

test('Undo and Redo cover files, and outlast the tab, and the browser is asked to keep the drafts', async (t) => {
  const context = await browser.newContext();
  const init = () => (StorageManager.prototype.persist = async () => (window.askedToPersist = true));
  const first = await openWorkshop(t, browser, '#start=box', { tab: await context.newPage(), headers: {}, init });
  t.after(() => context.close());
  await first.opening(() => first.page.setInputFiles('#choose-files', GARDEN));
  await first.opening(() => first.page.click('#forget-files'));
  await first.saved();
  assert.equal(await first.page.evaluate(() => window.askedToPersist), true);
  const address = first.page.url();
  await first.page.goto('about:blank');

  for (const [button, files] of [
    ['#undo', /garden\.tmx/],
    ['#redo', /^$/],
    ['#undo', /garden\.tmx/],
  ]) {
    const page = await context.newPage();
    const shop = toolsOf(t, page);
    await page.goto(address);
    await shop.settled();
    await shop.tab('level');
    await shop.opening(() => page.click(button));
    await shop.saved();
    assert.match(await page.textContent('#file-list'), files);
    assert.deepEqual([await shop.mistakes(), (await shop.state()).map.columns === 16], [[], button === '#undo']);
    await page.close();
  }
});

test('no file takes the place of another unasked', async (t) => {
  const { page, tab, opening, saved, state } = await openWorkshop(t, browser, '#start=maze', { headers: {} });
  const [tall, photo] = await Promise.all([PICTURE, sample('photo.jpg')].map((path) => readFile(path)));
  await page.setInputFiles('#choose-files', file('cat.png', tall));
  await page.getByText('Added cat.png').waitFor();
  await page.setInputFiles('#choose-files', [file('cat.png', photo), file('cat.png', Buffer.concat([tall, tall]))]);
  await page.getByText(/Added cat-2.png, cat-2-2.png/).waitFor();
  await saved();
  assert.equal((await page.evaluate(storedFiles))['cat.png'], tall.toString('base64'));

  await opening(() => page.setInputFiles('#choose-files', GARDEN));
  await tab('level');
  const edited = file(
    'garden.tmx',
    String(await readFile(GARDEN[0])).replace('<map ', '<map backgroundcolor="#123456" '),
  );
  const map = async () => (await saved(), atob((await page.evaluate(storedFiles))['garden.tmx']));
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.setInputFiles('#choose-files', edited);
  await page.getByText('Nothing was added').waitFor();
  assert.doesNotMatch(await map(), /123456/);
  page.once('dialog', (dialog) => dialog.accept());
  await opening(() => page.setInputFiles('#choose-files', edited));
  assert.match(await map(), /123456/);
  assert.equal((await state()).map.columns, 16);
});

test('a zip with any one bit flipped is refused, or opens whole', async (t) => {
  const { page, html, saved } = await openWorkshop(t, browser, '#start=box', { headers: {} });
  const [zip, expected] = await Promise.all(['game.zip', 'game.txt'].map((name) => readFile(join(KEPT, name))));
  const random = seeded(1);
  let refusals = 0;
  for (let round = 0; round < 24; round++) {
    const damaged = Buffer.from(zip);
    // Half of them fall in the list of files, at the end.
    const at = round % 2 ? random(zip.length) : zip.length - 1 - random(400);
    damaged[at] ^= 1 << random(8);
    const before = page.url();
    await page.setInputFiles('#open-file', file('game.zip', damaged));
    await page.waitForFunction(
      (before) => location.href !== before || document.querySelector('#notice').textContent,
      before,
    );
    if (page.url() === before) {
      assert.match(await page.innerText('#notice'), /zip is damaged/, `byte ${at}`);
      refusals++;
    } else {
      await saved();
      assert.equal(await html(), String(expected), `byte ${at}`);
      const names = Object.keys(await page.evaluate(storedFiles));
      for (const name of ['garden.tmx', 'garden.tsx', 'garden.svg', '庭の 人.png'])
        assert.ok(names.includes(name), `byte ${at}`);
    }
  }
  assert.ok(refusals > 8);
});

test('a bad link or file is refused with the remedy, and the draft stays', async (t) => {
  const { page, write, html } = await openWorkshop(t, browser, '#start=maze');
  await write(titled('Mine'));
  const [link, whole] = await Promise.all(['link.txt', 'game.html'].map((name) => readFile(join(KEPT, name), 'utf8')));
  const go = (hash) => () => page.evaluate((hash) => (location.hash = hash), hash);
  const choose = (name, text) => () => page.setInputFiles('#open-file', file(name, text));
  const cases = [
    [go(link.slice(0, -40)), /link is cut short or damaged/],
    [go(link.replace('=1.', '=2.')), /link was made by a newer workshop/],
    [go('draft=elsewhere'), /isn’t in this browser/],
    [go('start=constructor'), /no game called “constructor”/],
    [choose('cut.html', whole.slice(0, -120)), /file is cut short or damaged/],
    [choose('new.html', whole.replace('workshop 1:', 'workshop 2:')), /file was made by a newer workshop/],
    [choose('other.html', '<h1>Hello</h1>'), /no <taco-game> in this file/],
    [choose('broken.zip', 'PK nothing'), /zip is damaged/],
  ];
  for (const [action, message] of cases) {
    await action();
    await page.locator('#notice').getByText(message).waitFor();
    assert.equal(await html(), titled('Mine'));
  }
});

test('HTML from a file or a link runs no script, asks no other host, and is not the site', async (t) => {
  const other = await bystander(t);
  // With no policy from the host, the workshop's own guards are all there is.
  const { page, origin, opening, tab, copy, game, mistakes } = await openWorkshop(t, browser, '#start=box', {
    headers: {},
  });
  const mark = "console.log('ran'); localStorage.ran = 1";
  const html = `<taco-game scene="box" heading="<img src=x onerror=&quot;${mark}&quot;>">
    <img data-role="player" data-x="0" data-y="0" src="${other.origin}/picture.png" onerror="${mark}">
    <script>${mark}</script><meta http-equiv="refresh" content="0; url=${other.origin}/refresh">
    <iframe srcdoc="<script>${mark}</script>"></iframe><link rel="stylesheet" href="${other.origin}/sheet.css">
    <style>@import '${other.origin}/import.css'; html { background: url(${other.origin}/back.png) }</style>
  </taco-game>`;
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await opening(() => page.setInputFiles('#open-file', file('gift.html', html)));
  for (const id of ['look', 'level', 'words', 'share']) await tab(id);
  const link = await copy('link');
  await opening(() => page.goto(link));
  assert.match((await mistakes()).join(), /asks no other site/);
  assert.equal(await page.getAttribute('#preview iframe', 'sandbox'), 'allow-scripts');
  assert.equal(await game.evaluate(() => origin), 'null');
  await assert.rejects(
    game.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  assert.deepEqual(
    [other.requests, logged.includes('ran'), await page.evaluate(() => localStorage.ran)],
    [[], false, undefined],
  );

  // Outside the sandbox, the preview's page takes no game at all. Its listener would have been first.
  await page.goto(`${origin}${GAMES}workshop/frame.html`);
  const hasListened = await page.evaluate(async () => {
    postMessage({ files: new Map(), script: '../taco-game.classic.js' }, '*', [new MessageChannel().port1]);
    await new Promise((resolve) => addEventListener('message', resolve));
    return Symbol.for('taco-game.files') in globalThis;
  });
  assert.equal(hasListened, false);
});
