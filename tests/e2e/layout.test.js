// The element's box, in whatever the page puts it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, frames, stageOf } from './harness.js';
import { sceneNames, show, tag, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const BOX = tag('box');

const CONTAINERS = {
  'a wide page': [BOX, 640],
  'a narrow block': [`<div style="width:200px">${BOX}</div>`, 200],
  'a flex row': [`<div style="display:flex">${BOX}</div>`, 640],
  'a narrow flex row of two': [`<div style="display:flex;width:600px">${BOX}${BOX}</div>`, 300],
  'a centred flex column': [
    `<div style="display:flex;flex-direction:column;align-items:center;width:400px">${BOX}</div>`,
    400,
  ],
  'a grid': [`<div style="display:grid;grid-template-columns:1fr 1fr;width:800px">${BOX}</div>`, 400],
  'a centring grid': [`<div style="display:grid;place-items:center">${BOX}</div>`, 640],
  'a table': [`<table cellspacing="0" cellpadding="0"><tr><td>${BOX}</table>`, 640],
  'a narrow table': [
    `<div style="width:300px"><table cellspacing="0" cellpadding="0"><tr><td>${BOX}</table></div>`,
    300,
  ],
  'a float': [`<div style="float:right">${BOX}</div>`, 640],
  'a narrow float': [`<div style="width:300px"><div style="float:left">${BOX}</div></div>`, 300],
  'an inline block': [`<p><span style="display:inline-block">${BOX}</span>`, 640],
  'a page that lets it grow': [tag('box', 'style="max-width:none;width:960px"'), 960],
  'a page that pads it': [tag('box', 'style="box-sizing:border-box;padding:20px;width:360px"'), 320],
  'a scaled ancestor': [`<div style="transform:scale(0.5)">${BOX}</div>`, 320],
  'a zoomed ancestor': [`<div style="zoom:0.5">${BOX}</div>`, 320],
  'a right-to-left page': [`<div dir="rtl">${BOX}</div>`, 640],
  'a page in vertical writing': [`<div style="writing-mode:vertical-rl;height:600px">${BOX}</div>`, 640],
};

/** The stage's size, then Cthulhu's place and width on it, in screen px. */
async function picture(page) {
  await frames(page);
  const [stage, enemy] = [await stageOf(page).boundingBox(), await page.locator('[part~=enemy]').first().boundingBox()];
  return [stage.width, stage.height, enemy.x - stage.x, enemy.y - stage.y, enemy.width].map((px) =>
    Math.round(px + 0.01),
  );
}
const pictureAt = (width) => [640, 280, 120, 50, 80].map((px) => Math.round((px * width) / 640));

test('it fits its container, and by default never grows past its world', async (t) => {
  const { page } = await visit(t, '');
  for (const [name, [html, width]] of Object.entries(CONTAINERS)) {
    await show(page, html);
    await t.test(name, async () => assert.deepEqual(await picture(page), pictureAt(width)));
  }
});

test('it follows its container as that opens and changes size', async (t) => {
  const { page } = await visit(t, `<details><summary>Game</summary>${BOX}</details>`, DESKTOP);
  await page.click('summary');
  assert.deepEqual(await picture(page), pictureAt(640));
  await page.setViewportSize({ width: 336, height: 600 });
  assert.deepEqual(await picture(page), pictureAt(320));
});

for (const [device, options] of Object.entries({ desktop: { viewport: { width: 1400, height: 900 } }, phone: PHONE })) {
  test(`nothing shifts as games load (${device})`, async (t) => {
    const grid = (scene, rows) =>
      `<taco-game scene="${scene}"><pre>\n${rows.map((row) => `   ${row}`).join('\n')}\n</pre></taco-game>`;
    const room = (columns, rows, cells) =>
      Array.from({ length: rows }, (_, y) => (y === 1 ? `#${cells}` : '#').padEnd(columns - 1, '.') + '#');
    const tags = [
      ...scenes.flatMap((scene) => [tag(scene), tag(` ${scene.toUpperCase()} `, 'inspect')]),
      ...scenes.map((scene) => tag(scene, 'width="500" height="400px"')),
      '<taco-game scene="swarm"></taco-game>',
      tag('box', 'width="1,200" height="３００"'),
      ...[
        [6, 4],
        [9, 7],
        [30, 25],
      ].flatMap((size) => [
        grid('breakout', room(...size, '2')),
        grid('village', room(...size, 'P')),
        ...(scenes.includes('maze') ? [grid('maze', room(...size, 'PG'))] : []),
      ]),
    ];
    const { page } = await visit(t, '', options);
    const shifted = await page.evaluate(async (tags) => {
      const sizes = () => games.map((game) => `${game.offsetWidth}×${game.offsetHeight}`);
      document.body.innerHTML = tags.join('');
      await Promise.resolve();
      const reserved = sizes();
      await Promise.all(games.map((game) => game.ready));
      const loaded = sizes();
      return tags.flatMap((tag, i) =>
        reserved[i] === loaded[i] ? [] : `${tag.slice(0, 60)}: ${reserved[i]} became ${loaded[i]}`,
      );
    }, tags);
    assert.deepEqual(shifted, []);
  });
}
