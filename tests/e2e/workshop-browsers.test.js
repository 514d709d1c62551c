// In Firefox and WebKit too, the workshop opens a game, edits it, keeps it and exports it.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { unzipSync } from 'fflate';
import { GAMES, ROOT, STRICT_CSP, serve } from './harness.js';
import { FIREFOX, KEYS, WEBKIT } from './webdriver.js';
import { SECRET, notedPictures, photos } from './workshop-pictures.js';
import { sample } from './workshop.js';

const RELEASED = join(ROOT, 'tests/e2e/fixtures/workshop-1');

for (const { name, skip, launch } of [FIREFOX, WEBKIT]) {
  describe(name, { skip }, () => {
    let browser, site;
    const files = {};
    before(async () => ([browser, site] = [await launch(), await serve(files)]));
    after(() => (site?.close(), browser?.close()));

    const click = (...selectors) =>
      browser.run((selectors) => selectors.forEach((selector) => document.querySelector(selector).click()), selectors);
    const textOf = (selector) => browser.run((selector) => document.querySelector(selector).textContent, selector);
    const html = () =>
      browser.run(() =>
        String(document.querySelector('#editor').shadowRoot.querySelector('.cm-content').cmTile.root.view.state.doc),
      );
    const saved = () => browser.until(() => /Saved in/.test(document.querySelector('#saving').textContent));

    async function problems() {
      await browser.until(() => document.querySelector('#bench:not([inert]) #preview[aria-busy=false]'));
      return textOf('#problems');
    }

    async function visit(hash, origin = site.origin) {
      await browser.goto('about:blank');
      await browser.goto(`${origin}${GAMES}workshop.html?lang=en${hash}`);
      return problems();
    }

    /** Gives a file to a file input, and waits for the preview's new frame. */
    async function choose(selector, name, bytes) {
      await browser.run(
        (selector, name, text) => {
          window.lastFrame = document.querySelector('#preview iframe');
          const transfer = new DataTransfer();
          transfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
          Object.assign(document.querySelector(selector), { files: transfer.files }).dispatchEvent(new Event('change'));
        },
        selector,
        name,
        Buffer.from(bytes).toString('base64'),
      );
      await browser.until(() => !window.lastFrame.isConnected);
      return problems();
    }

    async function field(id) {
      await click('#share-tab');
      await browser.until((id) => document.getElementById(id).value, id);
      return browser.run((id) => document.getElementById(id).value, id);
    }

    /** WebDriver has no way to fetch a download, so this reads what its link points to. */
    const download = (id) =>
      browser
        .run(async (id) => {
          const address = await new Promise((resolve) => {
            HTMLAnchorElement.prototype.click = function () {
              resolve(this.href);
            };
            document.getElementById(id).click();
          });
          const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
          return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
        }, id)
        .then((text) => Buffer.from(text, 'base64'));

    /** The first game's width and its pictures' sizes, on a page of the test's own. */
    async function shown(path) {
      await browser.goto(site.origin + path);
      return browser.run(async () => {
        await customElements.whenDefined('taco-game');
        const game = document.querySelector('taco-game');
        await game.ready;
        const images = [...game.querySelectorAll('img:not([data-taco-copy])')];
        await Promise.all(images.map((image) => image.decode()));
        return [game.state.width, ...images.map((image) => [image.naturalWidth, image.naturalHeight])];
      });
    }

    test('it previews what is typed under the strict CSP, keeps it, and writes a tag that plays', async (t) => {
      const headers = {};
      const strict = await serve({}, headers);
      // As docs/workshop.md says.
      headers['content-security-policy'] = STRICT_CSP.replaceAll("'self'", `'self' ${strict.origin}`);
      t.after(strict.close);
      assert.equal(await visit('#start=maze', strict.origin), '');
      await click('#code-tab');
      await browser.run(() => document.querySelector('#editor').shadowRoot.querySelector('.cm-content').focus());
      for (const key of [KEYS.down, KEYS.down, KEYS.down, 'x']) await browser.press(key);
      await browser.until(() => /"x" means nothing/.test(document.querySelector('#problems').textContent));
      assert.match(await visit('', strict.origin), /"x" means nothing/);
      await click('#undo');
      assert.equal(await problems(), '');
      files['/post/'] = `<!doctype html><meta charset="utf-8">${await field('tag')}`;
      assert.deepEqual(await shown('/post/'), [600]);
    });

    test('the released link, file and zip open, and a mouse paints their grid', async () => {
      const read = (name) => readFile(join(RELEASED, 'pictures', name));
      const expected = String(await read('game.txt'));
      await visit(String(await read('link.txt')));
      assert.equal(await html(), expected);
      for (const name of ['game.html', 'game.zip']) {
        assert.doesNotMatch(await choose('#open-file', name, await read(name)), /has not been added/);
        assert.equal(await html(), expected, name);
      }
      await visit('#start=maze');
      await click('#level-tab');
      const { x, y, width } = await browser.run(() =>
        document.querySelector('#cells').getBoundingClientRect().toJSON(),
      );
      await browser.drag(...[1.5, 2.5].map((column) => [x + (column * width) / 12, y + width / 24].map(Math.round)));
      await saved();
      assert.match(await html(), /^ +P###\./m);
    });

    test('a photo outlasts a reload, and leaves upright, at its size and without its notes', async () => {
      await visit('#start=catcher');
      const photo = Buffer.from((await browser.run(notedPictures, SECRET))['turned.jpg'], 'base64');
      await click('#look-tab', '[data-kind=mochi]');
      assert.equal(await choose('#picture-file', 'ねこ.jpg', photo), '');
      await saved();
      assert.equal(await visit(''), '');
      const source = await html();

      const tag = await field('tag');
      const [page, zip] = [await download('download-file'), await download('download-zip')];
      for (const [name, bytes] of [
        ['game.html', page],
        ['game.zip', zip],
      ]) {
        assert.deepEqual([await choose('#open-file', name, bytes), await html()], ['', source], name);
      }
      for (const [path, bytes] of Object.entries(unzipSync(zip))) files[`/zip/${path}`] = bytes;
      assert.equal(Buffer.from(files['/zip/ねこ.jpg']).includes(SECRET), false);
      Object.assign(files, { '/file.html': page, '/post/': `<!doctype html><meta charset="utf-8">${tag}` });
      for (const path of ['/post/', '/file.html', '/zip/index.html'])
        assert.deepEqual(await shown(path), [480, [176, 235]], path);
    });

    test('a link holds three photos', async () => {
      await visit('#start=catcher');
      const made = await browser.run(photos);
      for (const [index, kind] of ['player', 'mochi', '--taco-background'].entries()) {
        await click('#look-tab', `[data-kind="${kind}"]`);
        await choose('#picture-file', `${index}.jpg`, Buffer.from(made[index], 'base64'));
      }
      await click('#share-tab');
      await browser.until(() => document.querySelector('#link-advice').textContent);
      assert.match(await textOf('#link-advice'), /smaller copies/);
      assert.equal(await visit(new URL(await field('link')).hash), '');
      assert.match(await html(), /2\.jpg[^]*0\.jpg[^]*1\.jpg/);
    });

    test('a borrowed script is left out', async () => {
      await visit('#start=box');
      await choose('#open-file', 'borrowed.html', await readFile(sample('borrowed-script.html')));
      assert.doesNotMatch(await field('tag'), /borrowedScriptRan/);
      assert.match(await textOf('#scripts'), /borrowedScriptRan/);
    });
  });
}
