// What the page's CSS can change, and what it can't.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ROOT, frames } from './harness.js';
import { sceneNames, show, tag, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const styleOf = (page, part, name) =>
  page
    .locator(`[part~=${part}]`)
    .first()
    .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), name);

test('CSS alone turns --x-pos and --y-pos into a place', async (t) => {
  const { page } = await visit(t, tag('box'));
  const player = page.locator('[part="sprite player"]');
  assert.deepEqual(await player.evaluate(({ style }) => [...style].filter((name) => !name.startsWith('--'))), []);
  await player.evaluate(({ style }) => (style.setProperty('--x-pos', '300px'), style.setProperty('--y-pos', '100px')));
  assert.deepEqual(await player.boundingBox(), { x: 308, y: 108, width: 80, height: 60 });
});

test('both hit shapes are aqua, and red in a hit, over a sandy status bar', async (t) => {
  const { page } = await visit(t, tag('box'));
  const fills = () => Promise.all(['player', 'enemy'].map((role) => styleOf(page, role, 'background-color')));
  assert.deepEqual(await fills(), ['rgb(0, 255, 255)', 'rgb(0, 255, 255)']);
  await page.evaluate(() => game.step(30, ['right']));
  assert.deepEqual(await fills(), ['rgb(255, 0, 0)', 'rgb(255, 0, 0)']);
  assert.equal(await styleOf(page, 'status', 'background-color'), 'rgb(245, 181, 96)');
});

test('the page sets colours by part and by custom property', async (t) => {
  const style = `<style>
    body { --taco-apart-color: rgb(1, 1, 1); --taco-background: rgb(2, 2, 2) }
    taco-game::part(status) { color: rgb(3, 3, 3) }
    taco-game::part(sprite enemy) { background: rgb(4, 4, 4) }
  </style>`;
  const { page } = await visit(t, style + tag('box'));
  const asked = [
    ['player', 'background-color'],
    ['stage', 'background-color'],
    ['status', 'color'],
    ['enemy', 'background-color'],
  ];
  assert.deepEqual(
    await Promise.all(asked.map((it) => styleOf(page, ...it))),
    [1, 2, 3, 4].map((n) => `rgb(${n}, ${n}, ${n})`),
  );
});

test("the page sets each role's picture, in every scene", async (t) => {
  const roles = ['player', 'enemy', 'wall', 'goal', 'pearl', 'flake', 'ball', 'brick', 'npc', 'fish'];
  const pictures = roles.map((role) => `--taco-${role}-image: url(/${role}.svg)`).join(';');
  const { page } = await visit(t, '');
  await show(page, `<div style="${pictures}">${scenes.map((scene) => tag(scene)).join('')}</div>`);
  const unchanged = await page.evaluate(() =>
    games.flatMap((game) => {
      game.step(30, ['right']);
      const shows = (sprite) =>
        [null, '::before', '::after'].some((pseudo) =>
          getComputedStyle(sprite, pseudo).backgroundImage.includes(`/${sprite.part[1]}.svg`),
        );
      // A bare villager is drawn from the sheet that the map gives it.
      const sprites = [...game.shadowRoot.querySelectorAll('[part~=sprite]:not([data-look=bare])')];
      return sprites.filter((sprite) => !shows(sprite)).map(({ part }) => `${game.state.scene} ${part[1]}`);
    }),
  );
  assert.deepEqual([...new Set(unchanged)], []);
});

test('hostile page CSS changes no box and no style inside', async (t) => {
  const { page } = await visit(t, tag('box', 'inspect'));
  await page.evaluate(() => game.step(1));
  await page.addStyleTag({ content: 'taco-game { position: fixed; left: 0; top: 0 }' });
  const look = async () => {
    await frames(page);
    return page.evaluate(() =>
      [...game.shadowRoot.querySelectorAll('[part=frame], [part=frame] *')].flatMap((element) => {
        const style = getComputedStyle(element);
        const values = [...style]
          .filter((name) => !name.startsWith('--'))
          .map((name) => `${name}: ${style.getPropertyValue(name)}`);
        return [...values, JSON.stringify(element.getBoundingClientRect())].map(
          (value) => `${element.localName}.${element.className} ${value}`,
        );
      }),
    );
  };
  const clean = await look();
  await page.addStyleTag({
    content: `
      * { box-sizing: content-box; margin: 0; font: italic 40px/3 serif !important; color: lime !important; letter-spacing: 9px;
          text-transform: uppercase; text-align: right; text-indent: 50px; white-space: pre; text-shadow: 2px 2px red; direction: rtl;
          --x-pos: 9px; --w: 1px; --fill: red; --art: none; --ink: red; --paper: red; --frame: 3; --columns: 2; --stage-w: 1 }
      div, span, button, canvas, .stage, .card { display: none !important }
      body { text-decoration: line-through; color-scheme: dark }`,
  });
  assert.deepEqual(
    (await look()).filter((value, index) => value !== clean[index]),
    [],
  );
});

test('dark mode darkens the stage', async (t) => {
  const { page } = await visit(t, tag('box', 'heading="Hello"'), { colorScheme: 'light' });
  const light = await styleOf(page, 'stage', 'background-image');
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.notEqual(await styleOf(page, 'stage', 'background-image'), light);
  assert.equal(await styleOf(page, 'card', 'background-color'), 'rgb(42, 33, 64)');
});

test('with reduced motion, no scene animates by itself', async (t) => {
  const { page } = await visit(t, scenes.map((scene) => tag(scene)).join(''), { reducedMotion: 'no-preference' });
  const animations = () =>
    page.evaluate(
      () =>
        games.flatMap((game) => (game.reset(), game.step(20, ['right', 'action']), game.shadowRoot.getAnimations()))
          .length,
    );
  assert.notEqual(await animations(), 0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert.equal(await animations(), 0);
});

test("with forced colours, the picture stays and the words and icons take the reader's colours", async (t) => {
  const { page } = await visit(t, tag('box'), { forcedColors: 'active', colorScheme: 'dark' });
  assert.equal(await styleOf(page, 'player', 'background-color'), 'rgb(0, 255, 255)');
  for (const part of ['card', 'status']) assert.equal(await styleOf(page, part, 'color'), 'rgb(255, 255, 255)');
  const icon = await page
    .getByRole('button', { name: 'Restart' })
    .evaluate((button) => getComputedStyle(button, '::before').backgroundColor);
  assert.equal(icon, 'rgb(255, 255, 255)');
});

test('the sprites print, though the printer is told to leave backgrounds out', async (t) => {
  const { page } = await visit(t, '<taco-game style="--taco-player-image: url(/me.png)"></taco-game>', {
    files: { '/me.png': readFileSync(`${ROOT}tests/tiled/fixtures/parts/tall.png`) },
  });
  const printsMe = async () =>
    /\/Width 16\s+\/Height 32/.test((await page.pdf({ printBackground: false })).toString('latin1'));
  assert.ok(await printsMe());
  await page.addStyleTag({ content: 'taco-game::part(frame) { print-color-adjust: economy }' });
  assert.ok(!(await printsMe()));
});

test('a sprite that moves and changes its look has no other restyled', async (t) => {
  const level = `P${'.'.repeat(18)}G/${`${'#'.repeat(20)}/`.repeat(10)}`;
  const { page } = await visit(t, tag('maze', `cell="24" level="${level}"`));
  const pace = () =>
    page.evaluate(async () => {
      for (const way of ['right', 'left', 'right', 'left']) await (game.step(4, [way]), frames_pass(2));
    });
  await pace();
  assert.ok((await page.locator('[part~=wall]').count()) >= 100);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await pace();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const counts = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree').map(({ args }) => args.elementCount);
  assert.ok(counts.length > 0 && Math.max(...counts) < 30, `${counts}`);
});
