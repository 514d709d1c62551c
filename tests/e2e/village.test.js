// Playing the village with real keys and touches.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  GAMES,
  PHONE,
  ROOT,
  STRICT_CSP,
  fingers,
  launch,
  onStage,
  open,
  playerOf,
  serve,
  stageOf,
  stateOf,
  tap,
} from './harness.js';

const browser = await launch();
after(() => browser.close());

const VILLAGE = '<taco-game scene="village" seed="1" count="4"></taco-game>';
const speechOf = (page) => page.locator('[part=caption] span').allInnerTexts();
const reaches = (page, x, y) =>
  page.waitForFunction(([x, y]) => game.state.sprites[0].x === x * 32 && game.state.sprites[0].y === y * 32, [x, y]);

/** Where the middle of a cell is on the page. */
const onCell = (page, column, row) =>
  page.evaluate(
    ([column, row]) => {
      const world = game.shadowRoot.querySelector('[part=world]').getBoundingClientRect();
      const px = (world.width / game.state.width) * 32;
      return { x: world.x + (column + 0.5) * px, y: world.y + (row + 0.5) * px };
    },
    [column, row],
  );

test('the built-in village plays by keyboard under a strict CSP', async (t) => {
  const { page, problems, requests } = await open(t, browser, VILLAGE, {
    headers: { 'content-security-policy': STRICT_CSP },
  });
  const { map } = await stateOf(page);
  assert.deepEqual([map.columns, map.rows, map.layers.at(-1)], [30, 24, { name: 'Walls', tiles: map.blocked }]);
  await stageOf(page).focus();
  await page.keyboard.down('ArrowDown');
  await reaches(page, 14, 20);
  await page.keyboard.up('ArrowDown');
  await tap(page, 'ArrowUp');
  await reaches(page, 14, 19);
  await tap(page, 'ArrowRight');
  await tap(page, 'Space');
  await page.locator('[part=caption]', { hasText: 'I slept a thousand years' }).waitFor();
  assert.equal((await speechOf(page))[0], 'Cthulhu');
  await tap(page, 'Enter');
  await page.locator('[part=caption]', { hasText: 'anyone remembers' }).waitFor();
  await tap(page, 'KeyA');
  await reaches(page, 13, 19);
  assert.deepEqual([await speechOf(page), problems], [[], []]);
  assert.deepEqual(requests, [...new Set(requests)], 'no file is fetched twice');
});

test('one thumb finishes the errand on a phone, in Japanese', async (t) => {
  const { page, problems } = await open(t, browser, VILLAGE.replace('seed', 'speed="4" seed'), {
    ...PHONE,
    lang: 'ja',
  });
  const touch = await fingers(page);
  const tapAt = (point) => Promise.all([touch.down(point), touch.up()]);
  await tapAt(await onStage(page, 0.2, 0.2));
  await page.waitForFunction(() => game.state.tick > 10);
  assert.deepEqual(
    await playerOf(page),
    { role: 'player', x: 14 * 32, y: 12 * 32, w: 32, h: 32 },
    'the first tap only starts',
  );

  // The first tap is on the frog's bubble.
  const route = [
    [5.8, 13, 'カエル'],
    [12, 10],
    [19, 9, 'カニ'],
    [25, 9, 'カメばあちゃん'],
    [14, 15],
    [15, 19, 'クトゥルフ'],
  ];
  for (const [column, row, name] of route) {
    await tapAt(await onCell(page, column, row));
    if (!name) {
      await reaches(page, column, row);
      continue;
    }
    await page.locator('[part=caption] span', { hasText: new RegExp(`^${name} ?$`) }).waitFor();
    for (let before; (before = await speechOf(page)).length;) {
      await tapAt(await onStage(page, 0.5, 0.5));
      await page.locator('[part=caption] span', { hasText: before[1] }).waitFor({ state: 'detached' });
    }
  }
  assert.deepEqual(
    [await page.evaluate(() => events.at(-1)), problems],
    [{ name: 'taco-end', outcome: 'won', score: 4 }, []],
  );
  assert.match(await page.locator('[part=status]').textContent(), /おつかい完了/);
});

test('a long speech is paged, and none of it is cut off at 280 px', async (t) => {
  const says = {
    en: `${'Wow, MANY marvellous mammoths wandered homeward. '.repeat(7)}${'W'.repeat(60)} The end.`,
    ja: `${'むかしむかし、海のそばの小さな村に、とてもはずかしがりやのタコがくらしていました。'.repeat(9)}おしまい。`,
  };
  const mapOf = (
    columns,
    rows,
  ) => `<map width="${columns}" height="${rows}" tilewidth="32" tileheight="32"><objectgroup><object name="player"/>
    <object type="npc" name="Mo" x="32"><properties><property name="fixed" value="true"/>
    <property name="says" value="${says.en}"/><property name="says_ja" value="${says.ja}"/></properties></object></objectgroup></map>`;
  const sizes = [
    [4, 2],
    [20, 6],
    [20, 20],
  ];
  const files = Object.fromEntries(sizes.map((size) => [`/${size}.tmx`, mapOf(...size)]));
  const tags = ['en', 'ja'].flatMap((lang) =>
    sizes.map(
      (size) =>
        `<taco-game scene="village" lang="${lang}" src="/${size}.tmx" walls="none" style="width: 280px"></taco-game>`,
    ),
  );
  const { page } = await open(t, browser, tags.join(''), { files });
  const talks = await page.evaluate(() =>
    games.map((game) => {
      const [stage, caption] = ['stage', 'caption'].map((part) => game.shadowRoot.querySelector(`[part=${part}]`));
      const talk = { lang: game.lang, pages: [], overflow: 0 };
      game.step(1, ['right']);
      for (game.step(1, ['action']); caption.textContent; game.step(1), game.step(1, ['action'])) {
        const [outer, inner] = [stage, caption].map((box) => box.getBoundingClientRect());
        talk.overflow = Math.max(talk.overflow, outer.top - inner.top, inner.bottom - outer.bottom);
        talk.pages.push(caption.lastChild.textContent);
      }
      return talk;
    }),
  );
  for (const [index, { lang, pages, overflow }] of talks.entries()) {
    assert.deepEqual([pages.join('').replaceAll(' ', ''), overflow], [says[lang].replaceAll(' ', ''), 0], tags[index]);
    assert.equal(pages.length, talks[index % sizes.length].pages.length);
  }
});

test('a drag anywhere steers', async (t) => {
  const { page } = await open(t, browser, VILLAGE, PHONE);
  await page.evaluate(() => game.play());
  const [touch, from] = [await fingers(page), await onStage(page, 0.8, 0.8)];
  await Promise.all([touch.down(from), touch.move({ x: from.x + 5, y: from.y - 40 })]);
  await reaches(page, 14, 3);
});

test('a step shows columns 0, 1, 2, 1 of the row for its way, and a blocked one still turns', async (t) => {
  const { page } = await open(t, browser, '<taco-game scene="village"><pre>P..</pre></taco-game>');
  const shown = await page.evaluate(() =>
    [[2, 'right'], [5], [5], [5], [5], [1, 'up'], [1, 'left']].map(([ticks, ...held]) => {
      game.step(ticks, held);
      const [x, y] = getComputedStyle(
        game.shadowRoot.querySelector('[part~=player]'),
        '::before',
      ).backgroundPosition.split(' ');
      return `${Math.round(parseFloat(x) / 50) % 3},${Math.round(parseFloat(y) * 0.03) % 4}`;
    }),
  );
  assert.deepEqual(shown, ['0,2', '1,2', '2,2', '1,2', '1,2', '1,3', '0,1']);
});

test('a text grid downloads none of the reader, and draws only the walls in view', async (t) => {
  const grid = Array.from({ length: 200 }, (_, row) => (row ? '#.'.repeat(100) : 'P')).join('\n');
  const { page, requests } = await open(t, browser, `<taco-game scene="village"><pre>${grid}</pre></taco-game>`);
  assert.equal((await stateOf(page)).map.blocked, 19_900);
  assert.equal(await page.locator('[data-look=hedge]').count(), 11 * 20);
  assert.deepEqual(
    requests.filter((path) => /tiled|maps/.test(path)),
    [],
  );
});

test('the inspector says what blocks and which tiles the player holds', async (t) => {
  const { page } = await open(t, browser, VILLAGE.replace('seed', 'inspect seed'));
  const panel = async (ticks, button) => {
    await page.evaluate(([ticks, button]) => game.step(ticks, [button]), [ticks, button]);
    return page.locator('[part=panel]').textContent();
  };
  assert.match(
    await panel(5, 'down'),
    /holds \(14, 12\) and \(14, 13\).*Ahead: free.*\d+ blocked in view: layer "Walls" is named as a wall/s,
  );
  await panel(135, 'down');
  assert.match(await panel(1, 'right'), /holds \(14, 19\).*Ahead: held by a villager/s);
  assert.match(await panel(60, 'down'), /Ahead: layer "Walls" is named as a wall/);
});

test('the built-in village loads from another origin', async (t) => {
  const host = await serve({}, { 'access-control-allow-origin': '*' });
  t.after(host.close);
  const script = `<script type="module" src="${host.origin}${GAMES}taco-game.js"></script>`;
  const { page, problems } = await open(t, browser, VILLAGE, { script });
  assert.deepEqual([(await stateOf(page)).map?.columns, problems], [30, []]);
});

test('the standalone script plays the built-in village from disk', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'village-'));
  const page = await browser.newPage();
  t.after(() => (rmSync(folder, { recursive: true }), page.close()));
  const script = pathToFileURL(join(ROOT, 'dist/taco-game.standalone.js'));
  writeFileSync(join(folder, 'page.html'), `<script src="${script}"></script>${VILLAGE}`);
  await page.goto(pathToFileURL(join(folder, 'page.html')).href);
  const pixel = await page.locator('taco-game').evaluate(async (game) => {
    await game.ready;
    return [...game.shadowRoot.querySelector('.below canvas').getContext('2d').getImageData(380, 340, 1, 1).data];
  });
  assert.equal(pixel[3], 255);
});
