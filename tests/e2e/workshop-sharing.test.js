// What is taken away from the workshop plays where its line says, as it did in the preview.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, launch, open } from './harness.js';
import { file, fromDisk, fromZip, openWorkshop, played, post, unpacked } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const FIXTURES = join(ROOT, 'tests/tiled/fixtures');
const PARTS = (await readdir(join(FIXTURES, 'parts'))).map((name) => join(FIXTURES, 'parts', name));
/** Its tilesets, templates and images are in ../parts. */
const MAP = join(FIXTURES, 'exported/csv.tmx');
const GARDEN = ['tmx', 'tsx', 'svg'].map((type) => join(ROOT, `www/examples/garden.${type}`));

/** Resolves once a map has been drawn, which may take some frames. */
async function painted(game) {
  const frame = await (await game.elementHandle()).ownerFrame();
  await frame.waitForFunction(() =>
    [...window.games.at(-1).shadowRoot.querySelectorAll('[part=stage] canvas')].some((canvas) => {
      try {
        return (
          canvas.width && canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
        );
      } catch ({ name }) {
        // Only drawing one of the site's pictures makes it unreadable to the sandbox.
        return name === 'SecurityError';
      }
    }),
  );
}

test('the tag, the short tag, the iframe and the panes are the same game on another site', async (t) => {
  const { page, write, tab, copy, download, game, settled } = await openWorkshop(t, browser, '#start=maze');
  const form = (name) => page.getByRole('radio', { name, exact: true }).check();
  await write('<taco-game scene="snow" seed="2"></taco-game>');
  await tab('share');
  const snow = await copy('tag');
  await write(
    '<taco-game scene="maze" seed="7" heading="Two &amp; two" help="1 < 2 > 0" style="--taco-enemy-image: url(art/whale.svg)">\n\n<pre>\n  P.o..\n\n  .#.EG\n</pre>\n\n</taco-game>',
  );
  const expected = await played(game);
  await tab('share');

  const tag = await copy('tag');
  assert.doesNotMatch(tag.slice(0, tag.indexOf('</div>')), /\n\s*\n/, 'a blank line would end the block in Markdown');
  assert.match(tag, /help="1 &lt; 2 &gt; 0"/, 'WordPress would end the tag at a bracket');
  const both = await post(t, browser, snow + tag);
  assert.deepEqual(await played(both.page.locator('taco-game').last()), expected);
  assert.equal((await played(both.page.locator('taco-game').first()))[0].scene, 'snow');
  assert.deepEqual([both.problems, both.requests.filter((path) => path !== '/favicon.ico')], [[], ['/blog/post/']]);

  await page.fill('#folder', '/games/mine');
  await page.getByText('Download two-two.zip above, and upload what is in it to /games/mine.').waitFor();
  const short = await post(t, browser, await copy('tag'), {
    files: await unpacked(await download('download-zip'), '/games/mine/'),
  });
  assert.deepEqual(await played(short.page.locator('taco-game')), expected);
  await short.page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/games/mine/art/whale.svg')),
  );
  assert.deepEqual(short.problems, []);

  await form('CodePen');
  const pen = await post(t, browser, `${await copy('pen-html')}<script>${await copy('pen-js')}</script>`);
  assert.deepEqual(await played(pen.page.locator('taco-game')), expected);

  await form('iframe');
  await page.getByText('Download two-two.html above, and upload it beside your post').waitFor();
  const framed = await post(t, browser, await copy('iframe'), {
    files: { '/blog/post/two-two.html': await readFile(await download('download-file')) },
  });
  assert.deepEqual(await played(framed.page.frameLocator('iframe').locator('taco-game')), expected);
  await settled();
});

test('a plain game’s iframe needs no upload, fits the game as it is now, and is never too long', async (t) => {
  const { page, write, tab, copy, game } = await openWorkshop(t, browser, '#start=village');
  await tab('share');
  await page.getByRole('radio', { name: 'iframe' }).check();
  await tab('words');
  await page.getByLabel('Seed').fill('7');
  await page.getByLabel('Start with the inspector open').check();
  await tab('share');
  const { page: blog } = await post(t, browser, await copy('iframe'));
  const pasted = blog.frameLocator('iframe').locator('taco-game');
  await pasted.locator('[part~=player]').waitFor();
  const [inner, outer] = [await pasted.boundingBox(), await blog.locator('iframe').boundingBox()];
  for (const side of ['width', 'height'])
    assert.ok(Math.abs(inner[side] - outer[side]) <= 1, `${side}: ${inner[side]} in ${outer[side]}`);
  assert.deepEqual(await played(pasted), await played(game));

  const rows = Array.from({ length: 120 }, (_, row) => (row ? '..' : 'PG') + '.'.repeat(118));
  await write(`<taco-game scene="maze"><pre>\n${rows.join('\n')}\n</pre></taco-game>`);
  await tab('share');
  assert.match(await copy('iframe'), /^<iframe src="maze\.html" /);
  assert.ok((await copy('link')).length < 1000);
});

test('a game too large for a link says so, and offers the file', async (t) => {
  const { page, write, tab, download } = await openWorkshop(t, browser, '#start=box');
  await write(`<taco-game scene="box"></taco-game><!-- ${randomBytes(8000).toString('base64')} -->`);
  await tab('share');
  await page.getByText('too large for a link').waitFor();
  assert.equal(await page.locator('#copy-link').isVisible(), false);
  assert.match(await download('file-instead'), /boxes\.html$/);
});

test('Tiled files play as they do from a server, flattened, as a folder or dropped, and so do the file and the zip', async (t) => {
  const files = { '/blog/post/csv.tmx': await readFile(MAP) };
  for (const path of PARTS) files[`/blog${path.slice(FIXTURES.length)}`] = await readFile(path);
  const served = await open(t, browser, '<taco-game scene="village" src="csv.tmx" seed="1"></taco-game>', { files });
  const expected = await played(served.page.locator('taco-game'));

  const { page, write, tab, drop, game, opening, download, html, mistakes, problems } = await openWorkshop(
    t,
    browser,
    '#start=village',
    { headers: {} },
  );
  await write('<taco-game scene="village" seed="1"></taco-game>');
  await tab('level');
  const ways = [
    async () => (
      await opening(() => page.setInputFiles('#choose-folder', FIXTURES)),
      page.selectOption('[name=map]', 'fixtures/exported/csv.tmx')
    ),
    () => drop('.drop', [MAP, join(FIXTURES, 'parts')]),
    () => page.setInputFiles('#choose-files', [MAP, ...PARTS, ...GARDEN.slice(1)]),
  ];
  for (const [index, add] of ways.entries()) {
    if (index) await opening(() => page.click('#forget-files'));
    await add();
    await page.waitForFunction(() => document.querySelector('[name=map]')?.value.endsWith('csv.tmx'));
    assert.deepEqual([await mistakes(), await played(game)], [[], expected]);
    await painted(game);
  }
  assert.deepEqual(problems, []);

  const [one, zip] = [await download('download-file'), await download('download-zip')];
  const [disk, hosted] = [await fromDisk(t, browser, one), await fromZip(t, browser, zip)];
  assert.deepEqual([await played(disk.game), await played(hosted.game)], [expected, expected]);
  assert.deepEqual([disk.problems, disk.asked, hosted.problems], [[], [], []]);
  assert.deepEqual(
    hosted.names.filter((name) => /garden|^maps\/|\.\./.test(name)),
    [],
  );
  const source = await html();
  for (const path of [one, zip]) {
    await opening(() => page.setInputFiles('#open-file', path));
    assert.deepEqual([await html(), await played(game)], [source, expected]);
  }
});

test('a missing file is named, one file never stands in for two, and the open game is left alone', async (t) => {
  const { page, write, opening, mistakes, state, html } = await openWorkshop(t, browser, '#start=maze', {
    headers: {},
  });
  const add = (files) => opening(() => page.setInputFiles('#choose-files', files));
  await write('<taco-game scene="maze" heading="Mine"></taco-game>');
  await page.setInputFiles('#choose-files', file('notes.txt', 'hello'));
  await page.getByText('There is no map among these yet').waitFor();
  await add(file('私の 庭.tmx', await readFile(GARDEN[0])));
  assert.match((await mistakes())[0], /The level also needs garden\.tsx/);
  await add(GARDEN.slice(1));
  assert.deepEqual([await mistakes(), (await state()).map.columns], [[], 16]);
  const two = String(await readFile(GARDEN[0])).replace(
    /<tileset .*/,
    '<tileset firstgid="1" source="a/garden.tsx"/><tileset firstgid="6" source="b/garden.tsx"/>',
  );
  await add(file('two.tmx', two));
  assert.match((await mistakes())[0], /More than one file is called garden\.tsx/);
  await opening(() => page.goBack());
  assert.match(await html(), /heading="Mine"/);
});

test('under the strict CSP, with no CORS, the village’s own map and a dropped one are painted', async (t) => {
  const { page, write, game, opening, mistakes, state } = await openWorkshop(t, browser, '#start=village');
  await write('<taco-game scene="village"></taco-game>');
  assert.deepEqual(await mistakes(), []);
  assert.ok((await state()).map.layers.length > 1);
  await painted(game);
  await opening(() => page.setInputFiles('#choose-files', [MAP, ...PARTS]));
  assert.deepEqual(await mistakes(), []);
  await painted(game);
});
