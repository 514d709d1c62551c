import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, stageOf, stateOf } from './harness.js';
import { advance, button, framesWanted, handClock, sceneNames, show, tag, travel, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);

/** The panel's rows, with a star before the marked ones. */
const rowsOf = (page) =>
  page
    .locator('[part=panel] span')
    .evaluateAll((rows) =>
      rows.map((row) => (row.matches('.marked') ? '*' : '') + row.textContent.replace(/^[^\w-]+/, '').trim()),
    );
const withTacoAt = (scene, x, y) =>
  `<taco-game scene="${scene}" inspect><i data-role="player" data-x="${x}" data-y="${y}"></i></taco-game>`;

/** Whether the marks have ink at each of `points`, in world px. */
const inkAt = (page, points) =>
  page.locator('canvas.marks').evaluate((canvas, points) => {
    const scale = canvas.width / game.state.width;
    return points.map(([x, y]) => canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data[3] > 0);
  }, points);

test('box: four live comparisons, with the one that separates marked', async (t) => {
  const { page } = await visit(t, withTacoAt('box', 36, 0));
  const rest = (x) => [`A.left ${x} > B.right 200? no`, 'A.bottom 60 < B.top 50? no', 'A.top 0 > B.bottom 110? no'];
  const NO_GAP = '*No gap on any side, so it is a hit.';
  const press = () => page.evaluate(() => (game.step(1, ['right']), game.step(0)));
  assert.deepEqual(await rowsOf(page), ['Apart by 4 px: no hit', '*A.right 116 < B.left 120? yes: apart', ...rest(36)]);
  await press();
  assert.deepEqual(await rowsOf(page), ['Touching: a hit', 'A.right 120 < B.left 120? no', ...rest(40), NO_GAP]);
  await press();
  assert.deepEqual(await rowsOf(page), [
    'Overlapping by 4 px: a hit',
    'A.right 124 < B.left 120? no',
    ...rest(44),
    NO_GAP,
  ]);
});

test('circle: the distance against the sum of the radii', async (t) => {
  const { page } = await visit(t, '');
  // Triangles of 3, 4 and 5 to Cthulhu's corner at (120, 50).
  const cases = [
    [200, 110, 100, '>', 'Apart by 20 px: no hit'],
    [184, 98, 80, '=', 'Touching: no hit'],
    [160, 80, 50, '<', 'Overlapping by 30 px: a hit'],
  ];
  const why = { '>': [], '=': ['*Here, touching is not enough.'], '<': ['*Too near for a gap, so it is a hit.'] };
  for (const [x, y, distance, sign, verdict] of cases) {
    await show(page, withTacoAt('circle', x, y));
    assert.deepEqual(await rowsOf(page), [
      verdict,
      `Between the centres: ${distance}`,
      'Sum of the radii: 40 + 40 = 80',
      `*${distance} ${sign} 80`,
      ...why[sign],
    ]);
  }
});

test('it draws the real hit shapes, at any scale', async (t) => {
  const { page } = await visit(t, `<div style="width:320px">${withTacoAt('circle', 400, 100)}</div>`, {
    deviceScaleFactor: 2,
  });
  await frames(page);
  assert.deepEqual(
    await inkAt(page, [
      [480, 140],
      [440, 180],
      [160, 50],
      [479, 179],
      [486, 140],
    ]),
    [true, true, true, false, false],
  );
  assert.deepEqual(await page.locator('canvas.marks').boundingBox(), await stageOf(page).boundingBox());
});

test("open, it follows a change of the page's colours", async (t) => {
  const { page } = await visit(t, withTacoAt('box', 400, 100));
  const paints = () =>
    page
      .locator('canvas.marks')
      .evaluate((canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.join().includes(',1,2,3,255,'),
      );
  assert.equal(await paints(), false);
  await page.evaluate(() => (game.style.setProperty('--taco-mark-body-color', 'rgb(1, 2, 3)'), game.step(1)));
  assert.equal(await paints(), true);
});

test('every scene explains itself, and plays the same while it does', async (t) => {
  const { page, problems } = await visit(t, '');
  for (const scene of scenes) {
    await show(page, tag(scene, 'inspect') + tag(scene));
    await page.evaluate(() =>
      games.forEach((game) => [['action'], ['left'], ['up']].forEach((held) => game.step(20, held))),
    );
    assert.deepEqual(await stateOf(page, 0), await stateOf(page, 1), scene);
    assert.notDeepEqual(await rowsOf(page), [], scene);
    const inked = await page
      .locator('canvas.marks')
      .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean));
    assert.ok(inked, scene);
  }
  assert.deepEqual(problems, []);
});

test('pause, one tick and slow motion', async (t) => {
  const { page } = await visit(t, tag('breakout'), { init: handClock });
  const ticksIn = async (count) => {
    const { tick } = await stateOf(page);
    await advance(page, count);
    return (await stateOf(page)).tick - tick;
  };
  await stageOf(page).focus();
  await page.keyboard.press('Space');
  await button(page, 'Inspector').click();
  assert.equal(await ticksIn(16), 16);
  await button(page, 'Slow motion').click();
  assert.equal(await ticksIn(80), 10);
  await button(page, 'One tick').click();
  await button(page, 'One tick').click();
  const { tick, phase } = await stateOf(page);
  assert.deepEqual([tick, phase, await framesWanted(page)], [28, 'paused', 0]);
  assert.equal(await page.locator('[part=card]').isVisible(), false, 'nothing covers a game that is being studied');
  await button(page, 'Inspector').click();
  await button(page, 'Play').click();
  assert.equal(await ticksIn(16), 16, 'closing it ends slow motion');
});

test('in slow motion, a held key glides as soon as it does at full speed', async (t) => {
  const { page } = await visit(t, tag('box', 'inspect'), { init: handClock });
  await button(page, 'Slow motion').click();
  await page.keyboard.down('ArrowDown');
  await advance(page, 16);
  assert.deepEqual(await travel(page, 32), [0, 16]);
});

test('at a hit, what is red has a white edge, and each name stands clear of both boxes', async (t) => {
  const { page } = await visit(t, withTacoAt('box', 100, 40) + withTacoAt('circle', 80, 50));
  const count = (index, area, colour) =>
    page
      .locator('canvas.marks')
      .nth(index)
      .evaluate(
        (canvas, [area, colour]) =>
          `,${canvas.getContext('2d').getImageData(...area).data},`.split(`,${colour},255,`).length - 1,
        [area, colour],
      );
  const [WHITE, RED, ORANGE, VIOLET] = ['255,255,255', '255,43,85', '255,136,0', '165,107,255'];
  const seen = [
    await count(0, [150, 96, 2, 8], WHITE),
    await count(0, [150, 96, 2, 8], RED),
    await count(1, [138, 88, 2, 4], WHITE),
    await count(0, [70, 58, 26, 24], ORANGE),
    await count(0, [204, 68, 26, 24], VIOLET),
  ];
  assert.deepEqual(seen.map(Boolean), [true, true, true, true, true]);
});

test('closed, it has no elements and draws nothing', async (t) => {
  const { page } = await visit(t, tag('box'));
  const work = () =>
    page.evaluate(() => {
      let strokes = 0;
      CanvasRenderingContext2D.prototype.stroke = () => strokes++;
      game.step(1, ['down']);
      return strokes + game.shadowRoot.querySelectorAll('.marks, [part=panel] *').length;
    });
  assert.equal(await work(), 0);
  await button(page, 'Inspector').click();
  await button(page, 'One tick').waitFor();
  assert.notEqual(await work(), 0);
  await button(page, 'Inspector').click();
  assert.equal(await work(), 0);
});

const ROOM =
  '<taco-game scene="maze" inspect width="400" height="300"><pre>#######\n#P....#\n#.....#\n#G....#\n#######</pre></taco-game>';
const normalsOf = async (page) =>
  (await rowsOf(page)).flatMap((row) => /^\*wall.*normal (.*)/.exec(row)?.[1] ?? []).sort();

test('the maze shows the contacts of the present tick, and no others', async (t) => {
  const { page } = await visit(t, ROOM);
  const seen = new Set();
  for (const [ticks, held] of [
    [20, ['right']],
    [70, ['right', 'down']],
    [8, ['left']],
    [30, ['up']],
  ])
    for (let tick = 0; tick < ticks; tick += 2) {
      const { sprites, hit } = await page.evaluate((held) => (game.step(2, held), game.state), held);
      const [{ x, y, w, h }, walls] = [sprites[0], sprites.filter(({ role }) => role === 'wall')];
      // From the state alone: a wall that is just beyond the side that a key pushes toward.
      const pushed = { right: [1, 0], left: [-1, 0], up: [0, -1], down: [0, 1] };
      const expected = held
        .map((key) => pushed[key])
        .filter(([dx, dy]) => {
          const [atX, atY] = [x + w / 2 + dx * (w / 2 + 0.01), y + h / 2 + dy * (h / 2 + 0.01)];
          return walls.some((it) => it.x <= atX && atX <= it.x + it.w && it.y <= atY && atY <= it.y + it.h);
        })
        .map(([dx, dy]) => `(${0 - dx}, ${0 - dy})`);
      assert.deepEqual([await normalsOf(page), hit], [expected.sort(), expected.length > 0], `at ${x}, ${y}`);
      seen.add(expected.length);
    }
  assert.deepEqual([...seen].sort(), [0, 1, 2]);
  await page.evaluate(() => (game.lang = 'ja'));
  assert.doesNotMatch(await page.locator('.rows').innerText(), /wall/);
});

test('one tick keeps the keys that are held, and a key pressed between ticks waits for the next', async (t) => {
  const { page } = await visit(t, ROOM, { init: handClock });
  const stepped = async () => {
    const [before] = (await stateOf(page)).sprites;
    await button(page, 'One tick').click();
    await advance(page, 5);
    const { sprites, phase } = await stateOf(page);
    return [Math.sign(sprites[0].x - before.x), Math.sign(sprites[0].y - before.y), phase];
  };
  await stageOf(page).focus();
  await page.keyboard.down('ArrowRight');
  await button(page, 'Pause').click();
  assert.deepEqual([await stepped(), await stepped()], Array(2).fill([1, 0, 'paused']));
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('ArrowDown');
  assert.deepEqual([await stepped(), (await stateOf(page)).tick], [[0, 1, 'paused'], 3]);
  await page.keyboard.up('ArrowDown');
  await button(page, 'Play').click();
  assert.equal((await stateOf(page)).phase, 'playing');
});

/** An `init` script that keeps what the last frame wrote on the canvas, in `written`. */
function noteWriting() {
  const { fillText, scale } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    scale(...factors) {
      window.written = [];
      scale.apply(this, factors);
    },
    fillText(text, x, y) {
      window.written.push({ text, x, y: y - 6 });
      fillText.call(this, text, x, y);
    },
  });
}

/** From a point to the nearest of a box. */
const away = ({ x, y }, box) =>
  Math.hypot(Math.max(box.x - x, 0, x - box.x - box.w), Math.max(box.y - y, 0, y - box.y - box.h));

test('each name is nearer its own shape than the other, from whichever side they meet', async (t) => {
  const { page } = await visit(t, '', { init: noteWriting });
  for (const [x, y] of [
    [0, 0],
    [200, 100],
    [560, 220],
  ])
    for (const across of [-80, -30, 0, 30, 80])
      for (const down of [-60, -25, 25, 60]) {
        const place = (role, x, y) => `<i data-role="${role}" data-x="${x}" data-y="${y}"></i>`;
        if (Math.min(x + across, y + down) < 0 || x + across > 560 || y + down > 220) continue;
        await show(
          page,
          `<taco-game inspect>${place('player', x + across, y + down)}${place('enemy', x, y)}</taco-game>`,
        );
        const [[a, b], [nameA, nameB]] = await page.evaluate(() => [game.state.sprites, window.written]);
        assert.deepEqual(
          [nameA.text, away(nameA, a) < away(nameA, b), nameB.text, away(nameB, b) < away(nameB, a)],
          ['A', true, 'B', true],
          JSON.stringify([a, b]),
        );
      }
});

test('when the taco is caught, the maze names both bodies, their sizes and the sides that met', async (t) => {
  const { page } = await visit(t, '<taco-game scene="maze" seed="1" inspect><pre>P.E.G</pre></taco-game>', {
    init: noteWriting,
  });
  await page.evaluate(() => {
    while (!events.some(({ roles }) => roles?.includes('enemy')) && game.state.tick < 900) game.step(1);
  });
  assert.match(
    (await rowsOf(page)).join('\n'),
    /player’s right side (overlaps|touches) enemy’s left side.*\nplayer: .*\d.*\nenemy: .*\d/,
  );
  const names = await page.evaluate(() => ((game.lang = 'ja'), game.step(1), window.written.map(({ text }) => text)));
  assert.deepEqual(names, ['プレイヤー', '敵']);
});

const DROP = `<taco-game scene="custom" inspect width="320" height="200">
  <i data-role="player" data-x="100" data-y="0" data-vy="240"></i>
  <i data-role="enemy" data-x="90" data-y="100" data-w="60"></i>
  <i data-when="player hits enemy" data-then="score + 1"></i>
  <i data-when="player hits bottom" data-then="score + 1"></i>
</taco-game>`;

test('a game in HTML names its bodies only where they are, and dates a hit that is past', async (t) => {
  const { page } = await visit(t, DROP, { init: noteWriting });
  const ticks = [];
  for (let tick = 0; tick < 50; tick++) {
    const { written, state } = await page.evaluate(
      () => (game.step(1), { written: window.written, state: game.state }),
    );
    const shapes = Object.fromEntries(state.sprites.map((sprite) => [sprite.role, sprite]));
    for (const name of written) {
      const [nearest] = state.sprites.toSorted((a, b) => away(name, a) - away(name, b));
      assert.equal(nearest, shapes[name.text], `${name.text} at tick ${state.tick}`);
    }
    ticks.push({ score: state.score, names: written.map(({ text }) => text), rows: (await rowsOf(page)).join('\n') });
  }
  const [hit, landing] = [1, 2].map((points) => ticks.findIndex(({ score }) => score === points));
  assert.deepEqual(
    ticks.flatMap(({ names }, tick) => (names.length ? [[tick, ...names]] : [])),
    [
      [hit, 'player', 'enemy'],
      [landing, 'player'],
    ],
  );
  assert.match(ticks[hit].rows, /\]\nplayer’s bottom \w+ enemy’s top.*\nplayer: 32×32 .*\nenemy: 60×32 /);
  assert.match(ticks[hit + 1].rows, new RegExp(`As they were at tick ${hit + 1}:\nplayer’s bottom`));
  assert.match(ticks[landing].rows, /\[the bottom edge\]/);
  await page.evaluate(() => (game.lang = 'ja'));
  assert.match(await page.locator('.rows > span').last().innerText(), /プレイヤー.1.*敵.1/);
});

const shapes = (bodies) => `<taco-game scene="custom" inspect width="400" height="300">${bodies}</taco-game>`;
const body = (role, [x, y, w, h], more = '') =>
  `<i data-role="${role}" data-x="${x}" data-y="${y}" data-w="${w}" data-h="${h}" ${more}></i>`;
const numbersIn = (row) => row.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];
const assertNear = (found, wanted, where) =>
  assert.ok(
    found.length === wanted.length && found.every((number, index) => Math.abs(number - wanted[index]) < 0.011),
    `${where}: ${found} is not ${wanted}`,
  );

test('it outlines slopes, capsules, dents and turned shapes, and not their bounds', async (t) => {
  const { page, problems } = await visit(t, '');
  // Each has its attributes, points of its edge, and points of its bounds or frame that are not.
  for (const [attributes, on, off] of [
    [
      'data-shape="slope up"',
      [
        [200, 140],
        [300, 140],
        [200, 180],
      ],
      [
        [100, 100],
        [150, 100],
      ],
    ],
    [
      'data-shape="capsule"',
      [
        [200, 100],
        [100, 140],
        [111, 111],
        [288, 168],
      ],
      [
        [100, 100],
        [180, 140],
      ],
    ],
    [
      'data-shape="polygon(0 0, 50% 50%, 100% 0, 100% 100%, 0 100%)"',
      [
        [150, 120],
        [250, 120],
      ],
      [[200, 100]],
    ],
    [
      'data-shape="box, turns" data-angle="90"',
      [
        [160, 60],
        [200, 240],
      ],
      [
        [100, 140],
        [300, 140],
      ],
    ],
    [
      'data-shape="box, turns" data-angle="45"',
      [
        [228, 111],
        [171, 168],
      ],
      [
        [101, 41],
        [100, 140],
      ],
    ],
    [
      'data-shape="circle, turns"',
      [
        [240, 140],
        [160, 140],
        [200, 100],
        [228, 168],
      ],
      [
        [160, 100],
        [220, 140],
      ],
    ],
  ]) {
    await show(page, shapes(body('rock', [100, 100, 200, 80], attributes)));
    await page.locator('canvas.marks').waitFor();
    await page.evaluate(() => game.step(1));
    assert.deepEqual(await inkAt(page, [...on, ...off]), [...on.map(() => true), ...off.map(() => false)], attributes);
  }
  assert.deepEqual(problems, []);
});

/** How two convex outlines stand, by trying each side's normal and each way from a corner to a corner. */
function bestAxis(ours, theirs) {
  const ways = [ours, theirs].flatMap((corners) =>
    corners.map(([x, y], index) => [y - corners.at(index - 1)[1], corners.at(index - 1)[0] - x]),
  );
  ways.push(...ours.flatMap(([x, y]) => theirs.map(([toX, toY]) => [toX - x, toY - y])));
  const tried = ways
    .filter(([x, y]) => x || y)
    .flatMap(([x, y]) => [1, -1].map((sign) => [x, y].map((part) => (sign * part) / Math.hypot(x, y))))
    .map((axis) => {
      const [a, b] = [ours, theirs].map((corners) => corners.map(([x, y]) => x * axis[0] + y * axis[1]));
      const shadows = [Math.min(...a), Math.max(...a), Math.min(...b), Math.max(...b)];
      return { axis, shadows, gap: shadows[2] - shadows[1] };
    });
  return tried.reduce((best, next) => (next.gap > best.gap ? next : best));
}

const cornersOf = ({ x, y, w, h }) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
];
const RAMP = body('ramp', [150, 80, 160, 120], 'data-shape="slope up"');

test('at every tick, the axis and the shadows are those of the player and the nearest slanted shape', async (t) => {
  const player = body('player', [21, 23, 40, 30], 'data-vx="331" data-vy="187"');
  const { page } = await visit(t, shapes(body('far', [0, 290, 10, 10], 'data-shape="slope down"') + RAMP + player));
  const seen = new Set();
  for (let tick = 1; tick <= 60; tick++) {
    const { sprites, hit } = await page.evaluate(() => (game.step(1), game.state));
    const ours = cornersOf(sprites.find(({ role }) => role === 'player'));
    const { axis, shadows, gap } = bestAxis(ours, [
      [150, 200],
      [310, 80],
      [310, 200],
    ]);
    const rows = (await rowsOf(page)).slice(1, 5);
    assert.match(rows[0], gap > 0 ? /^\*player and ramp are .* apart/ : /^\*player overlaps ramp/);
    assert.match(rows[1], gap > 0 ? /separates them most/ : /least overlap/);
    assertNear(rows.flatMap(numbersIn), [Math.abs(gap), ...axis, ...shadows], `tick ${tick}`);
    assert.equal(hit, gap < 0);
    seen.add(`${hit} ${axis.map((part) => part.toFixed(1))}`);
  }
  assert.ok(seen.size >= 4, [...seen].join('; '));
});

test('the line between them is green until they meet, and the rows are in Japanese too', async (t) => {
  const { page } = await visit(t, shapes(RAMP + body('player', [106, 62, 64, 48], 'data-vx="120"')));
  const colours = (ticks) =>
    page.locator('canvas.marks').evaluate((canvas, ticks) => {
      game.step(ticks);
      const pixels = `,${canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data},`;
      return ['18,179,92', '255,43,85'].map((colour) => pixels.includes(`,${colour},255,`));
    }, ticks);
  assert.deepEqual(await colours(0), [true, false]);
  assert.deepEqual(
    await inkAt(page, [
      [188, 134],
      [268, 74],
    ]),
    [true, true],
  );
  assert.deepEqual(await colours(60), [false, true]);
  await page.evaluate(() => (game.lang = 'ja'));
  await page.getByText('重なりが最小').waitFor();
  assert.deepEqual((await page.locator('.rows > span').allInnerTexts()).slice(1, 5), [
    '▶プレイヤー が ramp に 12 px 重なっている',
    '重なりが最小の軸 (0.6, 0.8)',
    'プレイヤー の影: 185.2 〜 262',
    'ramp の影: 250 〜 346',
  ]);
});

test('a rule’s bodies are shown as far as they had turned at the hit, at any rate of spin', async (t) => {
  const { page } = await visit(t, '');
  for (const [spin, solid] of [
    [100, ''],
    [-2000, ''],
    [7000, ''],
    [21600, ''],
    [100, 'data-solid'],
    [2000, 'data-solid'],
  ]) {
    await show(
      page,
      shapes(
        body('bar', [100, 145, 200, 10], `data-shape="capsule, turns" data-spin="${spin}" ${solid}`) +
          body('ball', [190, 220, 20, 20], 'data-shape="circle" data-vx="0.001"') +
          '<i data-when="bar hits ball" data-then="score + 1"></i>',
      ),
    );
    await page.locator('canvas.marks').waitFor();
    const tick = await page.evaluate(() => {
      while (!game.state.score && game.state.tick < 99) game.step(1);
      return game.state.tick;
    });
    // The ball's centre is 80 px below the pivot, and then 15 px from the bar's middle line.
    const axis = [15 / 80, Math.sqrt(1 - (15 / 80) ** 2)];
    const rows = (await rowsOf(page)).slice(2, 6);
    assert.match(rows[0], /^\*(bar touches ball|ball touches bar)/, `${spin} ${solid}`);
    assertNear(numbersIn(rows[1]).slice(0, 2).map(Math.abs), axis.toReversed(), `${spin} ${solid}`);
    if (spin !== 100 || solid) continue;
    await page.evaluate(() => game.step(3));
    assert.deepEqual((await rowsOf(page)).slice(2, 7), [
      `As they were at tick ${tick}:`,
      rows[0].slice(1),
      ...rows.slice(1),
    ]);
  }
});

test('in a dent, where shadows would mislead, it says so and gives the true distance', async (t) => {
  const cup = 'data-shape="polygon(0 0, 20 0, 20 100, 140 100, 140 0, 160 0, 160 120, 0 120)"';
  const { page } = await visit(t, shapes(body('cup', [100, 80, 160, 120], cup) + body('player', [127, 90, 30, 30])));
  const rows = await rowsOf(page);
  assert.equal(rows[1], '*player and cup are 7 px apart');
  assert.match(rows[2], /dent.*\(-1, 0\)/);
  assert.doesNotMatch(rows.join(), /shadow/);
});
