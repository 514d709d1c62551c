// What the workshop's tests share: opening it, and using it as an author does.

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { ROOT, frames, open, serve } from './harness.js';
import { openPage } from './pages.js';

/**
 * It is under the strict CSP and has no CORS, unless `options.headers` says otherwise. Unless `isNewcomer`, it goes
 * on to Code, or on a phone to Look.
 */
export async function openWorkshop(t, browser, address, { isNewcomer, ...options } = {}) {
  const opened = await openPage(t, browser, `workshop.html${address}`, {
    wait: false,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  const shop = { ...opened, ...toolsOf(t, opened.page) };
  await shop.settled();
  if (!isNewcomer) await opened.page.locator(options.hasTouch ? '#look-tab' : '#code-tab').dispatchEvent('click');
  return shop;
}

export function toolsOf(t, page) {
  const editor = page.locator('.cm-content');
  const game = page.frameLocator('#preview iframe').locator('main:not(.loading) taco-game');
  const settled = () => page.locator('#bench:not([inert]) #preview[aria-busy=false]').waitFor();
  const tab = (id) => page.locator(`#${id}-tab`).click();
  /** The editor draws only the lines in view, so this asks its state. */
  const html = () =>
    editor.evaluate((content) => {
      const { view } = content.cmTile?.root ?? content.cmView;
      return view.state.doc.toString();
    });
  /** Waits for the game that `action` opens. */
  const opening = async (action) => {
    const frame = await page.locator('#preview iframe').elementHandles();
    await action();
    await page.waitForFunction(([frame]) => !frame?.isConnected, frame);
    await settled();
  };
  return {
    editor,
    game,
    settled,
    tab,
    html,
    opening,
    state: async () => (await settled(), game.evaluate((game) => game.state)),
    mistakes: async () => (await settled(), page.locator('#problems span').allTextContents()),
    /** Pastes over all the text. Typed, its last line could be indented. */
    async write(text) {
      await tab('code');
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await editor.press('ControlOrMeta+a');
      await editor.press('ControlOrMeta+v');
      await settled();
    },
    /** Presses Check. Just after a scroll, Chromium may send a press to the preview's frame, where that used to be. */
    async check(press = 'click') {
      await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
      do await frames(page, 6).then(() => page[press]('#check'));
      while (await page.locator('#checking').isHidden());
    },
    saved: () => page.getByText('Saved in this browser').waitFor(),
    start: (name) => opening(async () => (await page.click('#games'), page.click(`#library [href="#start=${name}"]`))),
    async copy(id) {
      await page.click(`#copy-${id}`);
      await page.locator(`.way:has(#copy-${id}) .news:not(:empty)`).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    /** Resolves to the path of the file. */
    async download(id) {
      await tab('share');
      const [download] = await Promise.all([page.waitForEvent('download'), page.click(`#${id}`)]);
      const folder = await mkdtemp(join(tmpdir(), 'taco-workshop-'));
      t.after(() => rm(folder, { recursive: true }));
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    /** The centre of a cell of the painted grid, in page px. */
    async cell(column, row) {
      await page.locator('#cells').scrollIntoViewIfNeeded();
      const { x, y, width } = await page.locator('#cells').boundingBox();
      const side = width / Number(await page.inputValue('#columns'));
      return { x: x + (column + 0.5) * side, y: y + (row + 0.5) * side };
    },
    /** Drops files and folders from disk, as a file manager does. */
    async drop(selector, files) {
      const session = await page.context().newCDPSession(page);
      await page.locator(selector).scrollIntoViewIfNeeded();
      const { x, y } = await page.locator(selector).boundingBox();
      for (const type of ['dragEnter', 'dragOver', 'drop']) {
        await session.send('Input.dispatchDragEvent', {
          type,
          x: x + 9,
          y: y + 9,
          data: { items: [], files, dragOperationsMask: 1 },
        });
      }
    },
  };
}

export const file = (name, contents) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });

/** One of the inputs in fixtures/workshop. */
export const sample = (name) => join(ROOT, 'tests/e2e/fixtures/workshop', name);

/** A post on a server that has none of the site's files. */
export const post = (t, browser, html, options) => open(t, browser, html, { script: '', wait: false, ...options });

export const count = ({ sprites }, role) => sprites.filter((sprite) => sprite.role === role).length;

/** The state at the start, and after the same few seconds of play. */
export const played = (game) =>
  game.evaluate(async (game) => {
    await customElements.whenDefined('taco-game');
    await game.ready;
    const start = game.state;
    game.step(90, ['right']);
    game.step(60, ['down', 'action']);
    return [start, game.state];
  });

/** Opens a file from disk with the network off. `asked` is all else that it asks for. */
export async function fromDisk(t, browser, path) {
  const page = await browser.newPage({ offline: true });
  t.after(() => page.close());
  const [problems, asked] = [[], []];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on(
    'request',
    (request) => request.isNavigationRequest() || request.url().startsWith('data:') || asked.push(request.url()),
  );
  await page.goto(pathToFileURL(path).href);
  return { page, problems, asked, game: page.locator('taco-game') };
}

/** A zip's files, by their paths under `folder`. */
export const unpacked = async (path, folder) =>
  Object.fromEntries(Object.entries(unzipSync(await readFile(path))).map(([name, bytes]) => [folder + name, bytes]));

/** Opens a zip's page from a sub-folder of a server of its own. */
export async function fromZip(t, browser, path) {
  const files = await unpacked(path, '/blog/2031/my game/');
  const opened = await open(t, browser, '', { files, path: '/blog/2031/my%20game/index.html' });
  return {
    ...opened,
    names: Object.keys(files).map((name) => name.slice('/blog/2031/my game/'.length)),
    game: opened.page.locator('taco-game'),
  };
}

/** Another host of the test's own, to see whether anything asks it. */
export async function bystander(t) {
  const server = await serve();
  t.after(server.close);
  return server;
}

/** A source of whole numbers below a limit, the same for a seed. */
export const seeded = (seed) => (limit) =>
  Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);

/** In the page: the open draft's files in base64, read as docs/workshop.md says. */
export async function storedFiles() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open('taco-workshop'));
  const files = await result(database.transaction('files').objectStore('files').get(location.hash.split('=')[1]));
  database.close();
  const base64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return Object.fromEntries([...files].map(([path, bytes]) => [path, base64(bytes)]));
}
