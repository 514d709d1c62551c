// Levels in the page: text grids, the author's own elements, and fallback.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerOf, stateOf } from './harness.js';
import { phaseOf, show, visitor } from './probes.js';

const visit = await visitor();
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><circle r="90"/></svg>';
const files = { '/blog/post/me.svg': PICTURE };
const breakout = (children) => `<taco-game scene="breakout" seed="1">${children}</taco-game>`;
const bricksOf = async (page) =>
  (await stateOf(page)).sprites.filter(({ role }) => role === 'brick').map(({ x, y }) => [x, y]);
const BRICKS = [
  [256, 48],
  [128, 96],
];
const errorOf = (page) => page.getByRole('alert').textContent();

test('the same grid is read whatever the editor did to it', async (t) => {
  const { page } = await visit(t, '');
  const spellings = [
    '####\n#.2#\n#2.#',
    '\n\n    ####\n    #.2#\n    #2.#\n  ',
    '####<br>#.2#<br>#2.#<br>',
    '####<br>\n#&nbsp;2#<br>\n#2&nbsp;#',
    '<div>####</div><div>#.2#</div>\n<div>#2.#</div>',
    '<code><span>####</span>\n<span>#.<b>2</b>#</span><!-- note -->\n#2.#</code>',
    '＃＃＃＃\n＃　２＃\n＃２．＃',
    '[1, 1, 1, 1],\n[1, 0, 2, 1],\n[1, 2, 0, 1]',
    '1\t1\t1\t1\n1\t0\t2\t1\n1\t2\t0\t1',
  ];
  for (const grid of spellings) {
    await show(page, breakout(`<pre>${grid}</pre>`));
    assert.deepEqual([(await stateOf(page)).width, await bricksOf(page)], [512, BRICKS], grid);
    assert.equal(await page.locator('pre').isVisible(), false);
  }
});

test('src names a grid, in any encoding, and is found from the page', async (t) => {
  const grid = '\uFEFF####\r\n#.2#\r\n#2.#\r\n';
  const levels = {
    '/blog/post/A.txt': grid,
    '/blog/b.txt': Buffer.from(grid, 'utf16le'),
    '/blog/post/bad.txt': '####\n#2?#',
  };
  const { page } = await visit(t, '', { files: levels });
  for (const src of [' A.txt ', '../b.txt']) {
    await show(page, `<taco-game scene="breakout" src="${src}"></taco-game>`);
    assert.deepEqual(await bricksOf(page), BRICKS, src);
  }
  await show(page, '<taco-game scene="breakout" src="bad.txt"></taco-game>');
  assert.match(await errorOf(page), /bad\.txt.*line 2, column 3.*\?/i);
});

test('each <pre> is a level, and an edit takes effect at once', async (t) => {
  const { page } = await visit(t, breakout('<pre>####\n#22#</pre><pre>####\n#2.#</pre>'));
  assert.match(await page.locator('[part=status]').textContent(), /Level 1\/2/);
  await page.evaluate(() => void (game.firstChild.firstChild.data = '####\n#.2#\n#2.#'));
  assert.deepEqual(await bricksOf(page), BRICKS);
});

test("an author's element replaces the sprite of its role, and stays the page's", async (t) => {
  const style = '<style>h3 { color: rgb(1, 2, 3); margin: 40px } img { max-width: 100%; height: auto }</style>';
  const { page } = await visit(
    t,
    `${style}<taco-game>
      <img data-role="player" data-x="20.5" data-y="10px" data-w="48" data-h="48" data-shape="circle" src="me.svg" alt="Me">
      <h3 data-role=" Enemy " data-x="200" data-y="0" data-w="120" data-h="180">Any element</h3>
    </taco-game>`,
    { files },
  );
  await page.evaluate(() => game.step(1, ['right']));
  assert.deepEqual(await page.locator('img').boundingBox(), { x: 32.5, y: 18, width: 48, height: 48 });
  assert.deepEqual(await page.locator('h3').boundingBox(), { x: 208, y: 8, width: 120, height: 180 });
  const seen = await page.evaluate(() => {
    const [img, h3] = game.children;
    return [img.style.getPropertyValue('--x-pos'), img.style.getPropertyValue('--y-pos'), getComputedStyle(h3).color];
  });
  assert.deepEqual(seen, ['24.5px', '10px', 'rgb(1, 2, 3)']);
});

test("an empty element gets its role's size and picture, and follows its attributes", async (t) => {
  const { page } = await visit(t, '<taco-game><span data-role="player" data-x="300"></span></taco-game>');
  const picture = () => page.locator('[part~=player]').evaluate((sprite) => getComputedStyle(sprite).backgroundImage);
  assert.deepEqual(await playerOf(page), { role: 'player', x: 300, y: 0, w: 80, h: 60 });
  assert.match(await picture(), /^url/);
  await page.evaluate(() => Object.assign(game.firstChild, { textContent: '🐙' }).setAttribute('data-x', 400));
  assert.equal((await playerOf(page)).x, 400);
  assert.equal(await picture(), 'none');
});

test('in the maze, the children are the whole level', async (t) => {
  const { page } = await visit(
    t,
    `<taco-game scene="maze" width="640" height="280">
      <img data-role="player" data-x="20" data-y="0" data-w="48" data-h="48" data-shape="circle" src="me.svg" alt="Me">
      <h3 data-role="wall" data-x="200" data-y="0" data-w="120" data-h="180">Any element</h3>
      <span data-role="goal" data-x="560" data-y="200" data-w="48" data-h="48">🏁</span>
    </taco-game>`,
    { files },
  );
  assert.deepEqual((await stateOf(page)).sprites.map(({ role }) => role).sort(), ['goal', 'player', 'wall']);
  await page.evaluate(() => game.step(60, ['right']));
  assert.equal((await playerOf(page)).x, 152);
  await page.evaluate(() => (game.step(60, ['down']), game.step(200, ['right'])));
  assert.equal(await phaseOf(page), 'won');
});

test('a field inside a sprite keeps its keys and its focus', async (t) => {
  const { page } = await visit(
    t,
    '<taco-game><p data-role="enemy" data-w="300"><input aria-label="Name"><output></output></p></taco-game>',
  );
  await page.evaluate(() =>
    game.addEventListener('input', ({ target }) => (target.nextSibling.textContent = target.value.length)),
  );
  await page.click('input');
  await page.keyboard.type('was sad', { delay: 20 });
  assert.equal(await page.inputValue('input'), 'was sad');
  assert.equal(await phaseOf(page), 'waiting');
});

test("any other child is fallback, shown only if the game can't run", async (t) => {
  const { page } = await visit(t, '<taco-game><p>A picture of the game</p></taco-game>');
  assert.equal(await page.locator('p').isVisible(), false);
  await page.evaluate(() => (game.setAttribute('speed', 'fast'), game.ready.catch(() => {})));
  assert.equal(await page.locator('p').isVisible(), true);
  await page.evaluate(() => (game.removeAttribute('speed'), game.ready));
  assert.equal(await page.locator('p').isVisible(), false);
});

test('a picture that is sized in percent is that share of its body', async (t) => {
  const sign = (share) =>
    `<span data-role="sign" data-x="0" data-y="0" data-w="64" data-h="48"><div style="width: ${share}; height: ${share}; background: teal"></div></span>`;
  const { page } = await visit(t, `<taco-game scene="custom">${sign('100%')}${sign('50%')}</taco-game>`);
  const boxes = await page
    .locator('[data-role=sign] > div')
    .evaluateAll((all) => all.map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]));
  assert.deepEqual(boxes, [
    [0, 0, 64, 48],
    [16, 12, 32, 24],
  ]);
});
