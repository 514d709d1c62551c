// The built-in village's tileset: 16 columns of 32 px tiles.
import { FLAT, PLUM, box, dots, group, limb, line, oval, path, picture, shadow, use } from './svg.mjs';

export const COLUMNS = 16;
export const ROWS = 13;
const [SEA, SAND, GRASS, PAVING, WOOD, RED] = ['#55bfe0', '#fbe3a9', '#9bd770', '#eadbd6', '#d99a5b', '#f0564a'];

/** @type {string[]} */
const defs = [];
/** @type {string[]} */
const parts = [];
/** @type {Record<string, string>} */
const drawings = {};
/** Each drawing's first tile, and its width and height in tiles. @type {Record<string, number[]>} */
export const THINGS = {};

/** @type {(name: string, place: number[], ...drawing: string[]) => void} */
function thing(name, [column, row, w = 1, h = 1], ...drawing) {
  drawings[name] = drawing.join('');
  THINGS[name] = [row * COLUMNS + column, w, h];
  parts.push(group(`transform="translate(${column * 32} ${row * 32})"`, ...drawing));
}

// A terrain is a row in which the bits of a tile's column say which corners are filled: 1 top left,
// 2 top right, 4 bottom right, 8 bottom left. Borders cross the middles of a tile's sides.
const BORDERS = [
  { id: 'c', corners: 1, edge: 'M16 0A16 16 0 0 1 0 16', rest: 'V0' },
  { id: 'e', corners: 3, edge: 'M32 16c-7 0-9 2.5-16 2.5S7 16 0 16', rest: 'V0H32' },
  { id: 'i', corners: 11, edge: 'M32 16A16 16 0 0 0 16 32', rest: 'H0V0H32' },
];
for (const { id, edge, rest } of BORDERS)
  defs.push(path(edge, 'none', ` id="${id}"`), path(edge + rest, '', ` id="${id}f"${FLAT}`));

/** @type {(name: string, row: number, fill: string, rims: [string, number][], full?: string) => void} */
function terrain(name, row, fill, rims, full = '') {
  const tiles = [group('transform="translate(480)"', path('M0 0h32v32H0', '', FLAT), full)];
  for (const { id, corners } of BORDERS) {
    const strokes = rims.map(([colour, width]) => use(id, 0, 0, ` stroke="${colour}" stroke-width="${width}"`));
    defs.push(group(`id="${id}${row}"`, ...strokes, use(`${id}f`)));
    for (let turn = 0, bits = corners; turn < 4; turn++, bits = ((bits << 1) | (bits >> 3)) & 15) {
      // Two opposite corners are two corner pieces.
      for (const column of id === 'c' ? [bits, bits & 5 ? 5 : 10] : [bits]) {
        tiles.push(use(`${id}${row}`, 0, 0, ` transform="translate(${column * 32})rotate(${turn * 90} 16 16)"`));
      }
    }
  }
  thing(name, [0, row], group(`fill="${fill}" stroke-linecap="butt"`, ...tiles));
}
terrain('sand', 0, SAND, [
  ['#8ad9ec', 22],
  ['#fff', 11],
  ['#e9c585', 5],
]);
terrain('surf', 1, SAND, [
  ['#8ad9ec', 25],
  ['#fff', 16],
  ['#e9c585', 5],
]);
terrain('grass', 2, GRASS, [
  ['#eed094', 9],
  ['#6fb85c', 5],
]);
terrain(
  'paving',
  3,
  PAVING,
  [['#b9a0ac', 5]],
  box(2, 3, 15, 10, 4, '#f6ece6', FLAT) + box(15, 18, 14, 10, 4, '#dfccca', FLAT),
);

// Row 4: the sea, and what lies flat.
defs.push(group('id="w"', line('M0 0q3 4 6 0 3 4 6 0', '#c9f1fa', 2)));
const water = path('M0 0h32v32H0', SEA, FLAT);
thing('sea', [0, 4], water);
[
  [7, 14],
  [10, 12],
  [13, 14],
].forEach(([x, y], frame) => thing(`wave${frame}`, [1 + frame, 4], water, use('w', x, y)));
thing('tuft', [4, 4], line('M8 14l-2-4m5 4v-6m3 6l2-4M22 26l-1-4m4 4l1-4', '#6fb85c', 2));
defs.push(group('id="p"', dots('0-3,3-1,2 2.5,-2 2.5,-3-1', '', 4), dots('0 0', '#ffc93d', 3.5)));
for (const [index, colour] of ['#fff', '#ff8fb3'].entries()) {
  thing(
    `flowers${index}`,
    [5 + index, 4],
    group(`stroke="${colour}"`, use('p', 9, 10 + index * 11), use('p', 23, 22 - index * 12)),
  );
}
thing('grains', [7, 4], dots('7 9,22 6,15 20,26 25,6 26', '#e9c585', 2.5));
thing(
  'starfish',
  [8, 4],
  path('M16 8l3 6 6 1-5 4 2 6-6-3-6 3 2-6-5-4 6-1Z', '#ff9d6b'),
  dots('14 17,18 17', PLUM, 1.6),
);
thing(
  'shell',
  [9, 4],
  path('M13 23C1 15 12 9 16 10c4-1 15 5 3 13Z', '#ffd3e0'),
  line('M16 20v-7m-2 7l-3-5m7 5l3-5', '#e88aa8'),
);
thing(
  'deck',
  [10, 4],
  path('M0 0h32v32H0', '#e8b273', FLAT),
  path('M0 7h32v1H0M0 15h32v1H0M0 23h32v1H0M0 31h32v1H0M9 0h1v7H9M22 16h1v7h-1', '#c4854c', FLAT),
);
thing(
  'piles',
  [11, 4],
  path('M0 0h32v13H0', PLUM, `${FLAT} opacity=".17"`),
  box(4, 2, 6, 12, 2, '#a56c42'),
  box(22, 2, 6, 12, 2, '#a56c42'),
  path('M0 0h32v5H0', '#a56c42', FLAT),
);
thing('wall', [15, 4], box(2, 2, 28, 28, 4, '#f33', ' stroke="#f33" fill-opacity=".35"'));

// Row 5: what stands on one tile.
defs.push(
  group(
    'id="b"',
    shadow(16, 26, 14, 5),
    path('M8 28C0 27 1 16 6 14 6 3 24 2 26 13c6 3 6 14-2 15Z', '#4fae62'),
    line('M10 13q1-4 6-4', '#86d27c', 2.5),
  ),
);
thing('bush', [0, 5], use('b'));
thing('hydrangea', [1, 5], use('b'), dots('10 20,21 13,22 22', '#a99bf5', 8), dots('9 19,20 12,21 21', '#e4dcff', 3));
defs.push(group('id="s"', path('M-3.5 0q3.5-2 7 0 0 5-3.5 7-3.5-2-3.5-7', RED), dots('-1 2,1 3', '#ffe9a8', 1)));
thing(
  'strawberries',
  [2, 5],
  box(1, 13, 30, 17, 7, '#b07c58', FLAT),
  path('M16 21C2 24 1 9 10 11 9 1 23 1 22 11c9-2 8 13-6 10', '#4fae62'),
  use('s', 10, 18),
  use('s', 22, 17),
);
thing(
  'rock',
  [3, 5],
  shadow(16, 25, 14, 5),
  path('M4 25C3 14 10 7 17 8s12 8 11 17q-12 5-24 0', '#b5aec9'),
  line('M10 16q2-4 6-4', '#e2def0', 2.5),
);
thing(
  'fence',
  [4, 5],
  group('stroke-linecap="butt"', limb('M0 14h32M0 22h32', '#fff6e6', 2.5)),
  path('M12 28V9l4-4 4 4v19Z', '#fff6e6'),
);
thing(
  'sign',
  [5, 5],
  shadow(16, 28, 8, 3),
  box(14, 16, 4, 13, 1, '#a56c42'),
  box(3, 4, 26, 16, 3, '#e8b273'),
  line('M8 10h16M8 14.5h10', '#a56c42', 2),
);
thing(
  'barrel',
  [6, 5],
  shadow(16, 27, 13, 4),
  path('M7 8q-4 10 0 19 9 4 18 0 4-9 0-19', WOOD),
  line('M5.5 15q10.5 4 21 0M5.5 22q10.5 4 21 0'),
  oval(16, 8, 9, 4, '#f0c48c'),
);
thing(
  'lantern',
  [7, 5],
  shadow(16, 28, 10, 3),
  path('M10 29l3-10h6l3 10Z', '#b5aec9'),
  box(10, 10, 12, 10, 2, '#ffe27a'),
  path('M5 11l11-8 11 8Z', '#b5aec9'),
);
thing(
  'castle',
  [8, 5],
  shadow(16, 27, 14, 4),
  line('M16 13V3'),
  path('M16 3l7 2.5-7 2.5', RED),
  path('M4 28l1-14h5v5h2v-7h8v7h2v-5h5l1 14Z', '#f0cb85'),
  path('M13 28c0-8 6-8 6 0Z', '#a56c42'),
);
thing(
  'gift',
  [9, 5],
  shadow(16, 27, 12, 4),
  box(6, 13, 20, 15, 2, '#9a7be0'),
  path('M14 13h4v15h-4ZM16 13C3 10 11 0 16 13 21 0 29 10 16 13', '#ffd34e'),
);
for (const frame of [0, 1]) {
  thing(
    `boat${frame}`,
    [10 + 2 * frame, 5, 2, 1],
    oval(32, 24, 28 + frame * 2, 6, '#8ad9ec', FLAT),
    frame
      ? use('o', 0, 1.5)
      : group(
          'id="o"',
          path('M5 12q6 15 20 14h22q10-1 11-14', '#fff6e6'),
          path('M5 12q25-13 53-2v4Q30 23 5 12', WOOD),
          line('M24 8v9M42 7.5v9', '#a56c42', 4),
          line('M14 20q18 4 39 0', RED, 2.5),
        ),
  );
}

// Rows 6 to 9: houses. Their roofs take the colour of whatever uses them.
defs.push(
  group(
    'id="n"',
    box(-10, 0, 20, 19, 5, '#bdeaf7'),
    line('M0 0v19M-10 9.5h20'),
    box(-12, 18, 24, 6, 2, WOOD),
    dots('-7 17,0 16.5,7 17', '#ff8fb3', 5),
  ),
  group(
    'id="h"',
    shadow(64, 120, 63, 7),
    box(8, 60, 112, 63, 5, '#fff6e6'),
    path('M9 70h110v9H9', '#ead9c8', FLAT),
    box(90, 6, 16, 24, 2, '#c9b3b8'),
    path('M24 16h80q5 0 7 5l15 44q1 7-6 7H8q-7 0-6-7l15-44q2-5 7-5Z'),
    group('opacity=".35"', line(`M16 33${'q8 9 16 0'.repeat(6)}M8 52${'q8 9 16 0'.repeat(7)}`, '#fff', 2.5)),
    path('M36 123V98c0-15 24-15 24 0v25Z', '#b9774a'),
    dots('54 107', '#ffd34e', 3.5),
  ),
);
thing('redHouse', [0, 6, 4, 4], use('h', 0, 0, ' fill="#f27a62"'), use('n', 90, 87));
thing('blueHouse', [4, 6, 4, 4], use('h', 0, 0, ' fill="#6b93e8"'), use('n', 90, 87));
thing(
  'bakery',
  [8, 6, 4, 4],
  use('h', 0, 0, ' fill="#f5b942"'),
  box(69, 88, 44, 26, 3, '#bdeaf7'),
  oval(81, 107, 7, 5, '#e8a152'),
  oval(100, 107, 7, 5, '#ff9db0'),
  box(66, 111, 50, 6, 2, WOOD),
  path(`M69 79h44l3 12${'q-5 7-10 0'.repeat(5)}Z`, '#fff'),
  line('M72 82l-1 9M91 82v9M110 82l1 9', RED, 5),
  oval(64, 43, 19, 19, '#fff6e6'),
  box(53, 40, 22, 13, 3, '#ffc4d3'),
  line('M55 46h18', '#fff', 2.5),
  use('s', 64, 33),
);
thing(
  'lighthouse',
  [12, 6, 2, 5],
  shadow(32, 151, 31, 8),
  path('M16 50L7 150q25 10 50 0L48 50Z', '#fff6e6'),
  path('M14.5 68q17.5 6 35 0l1.7 20q-19 7-38.4 0ZM11 107q21 7 42 0l1.7 19q-22.7 8-45.4 0Z', RED),
  path('M24 154v-12c0-10 16-10 16 0v12Z', '#b9774a'),
  oval(32, 101, 4, 4, '#bdeaf7'),
  oval(32, 34, 28, 22, '#fff3a8', `${FLAT} opacity=".55"`),
  box(19, 24, 26, 23, 2, '#ffe27a'),
  line('M27 24v22M37 24v22'),
  box(10, 45, 44, 8, 4, '#6b93e8'),
  oval(32, 6, 3, 3, '#ffd34e'),
  path('M14 25C16 3 48 3 50 25Z', RED),
);

// Trees, and other things two or three tiles wide.
defs.push(
  group(
    'id="t"',
    shadow(32, 55, 25, 7),
    path('M27 40q1 12-3 17 8 3 16 0-4-5-3-17', '#b9774a'),
    path('M15 44C1 43-1 26 9 21 7 7 22 1 28 5 38-2 56 6 55 20c11 6 8 24-6 24-6 6-13 4-17 2-5 3-13 3-17-2Z'),
    group('opacity=".4"', line('M15 20q1-9 10-9M38 21q4 4 8 0M19 32q4 4 8 0M37 35q4 4 8 0', '#fff', 2.5)),
  ),
);
thing('tree', [14, 6, 2, 2], use('t', 0, 0, ' fill="#4fae62"'));
thing('cherry', [14, 8, 2, 2], use('t', 0, 0, ' fill="#ffaec9"'));
thing(
  'torii',
  [0, 10, 3, 3],
  shadow(16, 89, 11, 4),
  shadow(80, 89, 11, 4),
  limb('M19 26l-3 58M77 26l3 58M7 42h82M48 26v14', RED, 7),
  limb('M16 85v2M80 85v2', '#5a4a70', 9),
  path('M5 19q43 9 86 0l-3 10q-40 6-80 0Z', RED),
  path('M2 12q46 10 92 0l-2 7q-44 9-88 0Z', '#5a4a70'),
);
thing(
  'palm',
  [3, 10, 2, 3],
  shadow(20, 88, 17, 5),
  limb('M16 86q0-30 15-52', WOOD, 7),
  line('M14 74h6M16 62l6 1M21 50l5 2', '#a56c42'),
  dots('27 37,36 38', PLUM, 11),
  dots('27 37,36 38', '#a56c42', 8),
  path('M32 30Q14 28 6 46-1 20 26 24 18 14 7 15 24 1 32 22 42 1 58 15q-14 0-20 9 28-3 21 23-9-19-27-17Z', '#4fae62'),
);
thing(
  'parasol',
  [5, 10, 2, 2],
  shadow(32, 54, 26, 7),
  box(33, 45, 27, 13, 3, '#6b93e8'),
  line('M41 47v9M52 47v9', '#fff', 3),
  limb('M31 28l-4 27', '#fff6e6', 1.5),
  path('M4 26C12-2 56 0 60 33q-9-5-18 0-9-7-20-2-8-8-18-5', '#fff6e6'),
  path('M34 6Q22 14 22 31q11-5 20 2 3-17-8-27', RED),
);
thing(
  'well',
  [7, 10, 2, 2],
  shadow(32, 55, 27, 7),
  path('M10 40v12c6 10 38 10 44 0V40', '#b5aec9'),
  oval(32, 40, 22, 9, '#d6d1e6'),
  oval(32, 40, 15, 5, SEA),
  limb('M13 20v19M51 20v19', WOOD, 3),
  line('M32 20v8M20 52v3M33 53v3M45 51v3'),
  box(27, 27, 10, 8, 2, WOOD),
  path('M15 4h34l11 17H4Z', '#f27a62'),
);

/** Some of the drawings again, for villages written as text grids. @type {(size: number[], places: Record<string, number[]>) => string} */
function extract([width, height], places) {
  const drawn = Object.entries(places).map(([name, [x, y]]) =>
    group(`transform="translate(${x} ${y})"`, drawings[name]),
  );
  const isUsed = (/** @type {string} */ def) => drawn.join('').includes(`"#${def.match(/id="(\w+)"/)?.[1]}"`);
  return picture(width, height, defs.filter(isUsed), drawn);
}
export const HEDGE = extract([96, 32], { bush: [0, 0], hydrangea: [32, 0], rock: [64, 0] });
export const MEADOW = extract([160, 160], { tuft: [0, 32], flowers0: [96, 0], flowers1: [32, 128], grains: [128, 96] });

export const TILESET = picture(COLUMNS * 32, ROWS * 32, defs, parts);
