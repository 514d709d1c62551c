// Draws the tiles, the backdrop and the map of the gallery's platformer into www/games.

import { writeFile } from 'node:fs/promises';
import { FLAT, PLUM, box, dots, group, limb, line, oval, path, picture } from './svg.mjs';

/** / is a steep slope, and % its mirror image. ab is a gentle one, and cd its mirror image. */
const LEVEL = `
............................................................................................
.....................................................................................*..K...
...................................................................................*..,..,..
...................................................................................../####cd
......................................................**......................L..C.ab#######
........................................***...........##.....................H##############
......................................................##.....................H##############
......................................................##.....................H##############
.........................................C.........==.##.....................H##############
......................................./###cd.........##.....................H##############
...................................,.ab######cd,L.?...##............*......^.H##############
.................................H################====##...............,ab##################
.................................H################....##............*.######################
.........***..........**.........H################.**.##..............######################
..........,...................*..H################====....*.*.*.......######################
.......ab###%.........==.........H################....................######################
..P.,ab######%...C.........L..^..H################.*..L..........L..J.######################
####################......##############################R.......############################
####################~~~~~~##############################~~~~~~~~############################
####################~~~~~~##############################~~~~~~~~############################
`
  .trim()
  .split('\n');

const [CELL, COLUMNS, MIRRORED] = [32, 6, 2 ** 31];
const [SAND, TURF, SHOOTS, WOOD, SEA, RED] = ['#e9c088', '#4fb56a', '#9be07c', '#c98a4b', '#2b8fd0', '#f2594b'];

const sand = box(0, 0, 32, 32, 0, SAND, FLAT);
const grit = dots('7 27,25 22', '#d3a266', 4) + dots('16 18,29 29', '#f7dcae', 3);

/** Ground whose top runs from the height `left` to `right`. @type {(left: number, right: number) => string} */
function ground(left, right) {
  /** All that is `depth` or more below the top, cut off at the tile's edges. @param {number} depth */
  const below = (depth) => {
    const xs = Array.from({ length: CELL + 1 }, (_, x) => x);
    const ys = xs.map((x) => Math.min(Math.max(left + ((right - left) * x) / CELL + depth, 0), CELL));
    const corners = xs.filter((x) => ys[x] - ys[x - 1] !== ys[x + 1] - ys[x]);
    return `M0 32L${corners.map((x) => `${x} ${ys[x]}`).join(' ')}V32z`;
  };
  return path(below(0), SHOOTS, FLAT) + path(below(4), TURF, FLAT) + path(below(10), SAND, FLAT);
}

/** @type {(name: string) => string} */
const marked = (name) => `<properties><property name="${name}" type="bool" value="true"/></properties>`;
/** @type {(points: string) => string} */
const shaped = (points) =>
  `<objectgroup><object id="1" x="0" y="0"><polygon points="${points}"/></object></objectgroup>`;
const SOLID = marked('collides');

/** @type {Record<string, { art: string, role?: string, marks?: string }>} */
const TILES = {
  sand: { art: sand + grit, marks: SOLID },
  turf: { art: ground(0, 0) + grit, marks: SOLID },
  steep: { art: ground(32, 0), marks: shaped('0,32 32,0 32,32') },
  underSteep: { art: ground(0, -32) + grit, marks: SOLID },
  low: { art: ground(32, 16), marks: shaped('0,32 32,16 32,32') },
  high: { art: ground(16, 0), marks: shaped('0,16 32,0 32,32 0,32') },
  underLow: { art: ground(0, -16) + grit, marks: SOLID },
  plank: { art: box(0.8, 0.8, 30.4, 9, 2, WOOD) + dots('5 5,27 5', PLUM, 2), marks: marked('oneway') },
  ladder: {
    art:
      limb('M8 8h16M8 24h16', '#f0b873', 2) +
      box(5, 0, 4, 32, 0, '#8a5429', FLAT) +
      box(23, 0, 4, 32, 0, '#8a5429', FLAT),
    role: 'ladder',
  },
  wave: { art: path('M0 4q8-6 16 0t16 0V32H0z', '#fff', FLAT) + path('M0 8q8-6 16 0t16 0V32H0z', SEA, FLAT) },
  sea: { art: box(0, 0, 32, 32, 0, SEA, FLAT) + line('M8 12q4 3 8 0', '#7cc4ee') },
  flowers: {
    art:
      line('M8 31V21M17 31V16M25 31v-7', TURF, 2) +
      dots('8 21,17 16,25 24', '#ff9ec4', 7) +
      dots('8 21,17 16,25 24', '#fff6c9', 2.5),
  },
  urchin: {
    art:
      line('M2 28l28-4M2 22l28 8M6 14l18 15M26 13 8 29M12 10l5 15M20 10l-5 15', PLUM, 2) +
      oval(16, 24, 9, 7, '#6b4a94') +
      dots('13 23,19 23', '#fff', 3),
    role: 'urchin',
  },
  shell: {
    art:
      path('M12 27l1-3Q1 17 6 11q2-5 6-4 4-3 8 0 4-1 6 4 5 6-7 13l1 3z', '#ffd3e2') +
      line('M16 22V10M13 21l-4-8M19 21l4-8', '#e87fa6'),
    role: 'shell',
  },
  lantern: {
    art:
      limb('M16 29V18', WOOD, 2) +
      oval(16, 11, 8, 8, RED) +
      line('M10 9h12M10 13h12', '#ffd9a0', 1) +
      box(12, 1.5, 8, 2.5, 1, PLUM),
    role: 'lantern',
  },
  crab: {
    art:
      line('M8 26l-4 4M12 28l-2 3M24 26l4 4M20 28l2 3M8 22l-3-5M24 22l3-5M13 19v-5M19 19v-5') +
      path('M5 18q-6-3-2-8l2 4 3-4q3 5-3 8zM27 18q6-3 2-8l-2 4-3-4q-3 5 3 8z', '#ff8a4d') +
      oval(16, 23, 10, 6, '#ff8a4d') +
      oval(13, 13, 2.4, 2.4, '#fff') +
      oval(19, 13, 2.4, 2.4, '#fff') +
      dots('13 13,19 13', PLUM, 2) +
      line('M13 23q3 3 6 0'),
    role: 'crab',
  },
  jelly: {
    art:
      line('M8 22q-3 5 0 9M13 22q3 5 0 9M19 22q-3 5 0 9M24 22q3 5 0 9', '#a871d6', 2) +
      path('M2 22Q2 5 16 5t14 17q-14 4-28 0z', '#dcb8ff') +
      dots('12 16,20 16', PLUM, 3) +
      line('M8 13q1-3 4-4', '#fff', 2),
    role: 'jelly',
  },
  raft: {
    art: box(1, 1, 30, 14, 3, WOOD) + line('M2 8h28', '#8a5429') + line('M7 2v12M25 2v12', '#ffedbd'),
    role: 'raft',
  },
  kite: {
    art:
      line('M16 23q-6 1-5 4t-7 3') +
      path('M19 1l10 10-13 13L9 8z', RED) +
      path('M19 1l-1 8.5L9 8zM18 9.5 29 11 16 24z', '#ffe14d') +
      dots('11 26,5 30', SEA, 3),
    role: 'kite',
  },
};
const NAMES = Object.keys(TILES);
const gid = (/** @type {string} */ name) => NAMES.indexOf(name) + 1;

/** @type {Record<string, number>} */
const BY_CHARACTER = {
  '/': gid('steep'),
  '%': gid('steep') + MIRRORED,
  a: gid('low'),
  b: gid('high'),
  c: gid('high') + MIRRORED,
  d: gid('low') + MIRRORED,
  '=': gid('plank'),
  H: gid('ladder'),
  ',': gid('flowers'),
  '^': gid('urchin'),
  '*': gid('shell'),
};
/** Ground, by what lies on it. @type {Record<string, number>} */
const UNDER = {
  '#': gid('sand'),
  b: gid('sand'),
  c: gid('sand'),
  '/': gid('underSteep'),
  '%': gid('underSteep') + MIRRORED,
  a: gid('underLow'),
  d: gid('underLow') + MIRRORED,
};
/** @type {Record<string, string>} */
const OBJECTS = { L: 'lantern', C: 'crab', J: 'jelly', R: 'raft', K: 'kite' };

/** @type {(cell: string, above: string) => number} */
function tileOf(cell, above) {
  if (cell === '#') return UNDER[above] ?? gid('turf');
  if (cell === '~') return gid(above === '~' ? 'sea' : 'wave');
  return BY_CHARACTER[cell] ?? 0;
}

const rows = LEVEL.map((row, y) => [...row].map((cell, x) => tileOf(cell, LEVEL[y - 1]?.[x])).join());
const objects = LEVEL.flatMap((row, y) =>
  [...row].flatMap((cell, x) => {
    if (cell === 'P') return `name="player" x="${x * CELL}" y="${y * CELL}" width="36" height="32"`;
    if (cell === '?') return `type="hint" x="${x * CELL}" y="${y * CELL}" width="128" height="32"`;
    const width = cell === 'R' ? 2 * CELL : CELL;
    return OBJECTS[cell]
      ? `gid="${gid(OBJECTS[cell])}" x="${x * CELL}" y="${(y + 1) * CELL}" width="${width}" height="32"`
      : [];
  }),
);

// Two pixels between the tiles keep a neighbour's colours out of each.
const PITCH = CELL + 2;
const sheet = [COLUMNS, Math.ceil(NAMES.length / COLUMNS)].map((count) => count * PITCH - 2);
const drawn = Object.values(TILES).map(({ art }, id) =>
  group(`transform="translate(${(id % COLUMNS) * PITCH} ${Math.floor(id / COLUMNS) * PITCH})"`, art),
);
const described = Object.values(TILES).flatMap(({ role, marks = '' }, id) =>
  role || marks ? `  <tile id="${id}"${role ? ` type="${role}"` : ''}>${marks}</tile>` : [],
);

/** @type {(x: number, y: number) => string} */
const cloud = (x, y) =>
  path(`M${x} ${y}a13 13 0 0 1 8-24 22 22 0 0 1 42-4 15 15 0 0 1 14 28z`, '#fff', `${FLAT} opacity=".85"`);
const backdrop = [
  cloud(40, 130),
  cloud(300, 70),
  cloud(430, 170),
  cloud(200, 210),
  path('M30 290q50-70 110-40 40-20 90 40zM390 290q60-50 150 0z', '#a5d8cf', FLAT),
  path('M452 270l3-36h8l3 36z', '#fff', FLAT),
  path('M453 234l6-9 6 9zM454 248h10v7h-10z', '#f5a39b', FLAT),
  box(0, 288, 640, 352, 0, '#86cfec', FLAT),
  line('M60 304h30M250 316h44M420 300h24M540 330h40M130 346h36', '#c9edfa', 2),
  line('M130 170q6-6 10 0 4-6 10 0M520 90q6-6 10 0 4-6 10 0', '#5b7fa6'),
];

const size = `width="${LEVEL[0].length}" height="${LEVEL.length}"`;
const map = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" ${size} tilewidth="32" tileheight="32" infinite="0" nextlayerid="4" nextobjectid="${objects.length + 1}">
 <tileset firstgid="1" name="Cliffs" tilewidth="32" tileheight="32" spacing="2" tilecount="${COLUMNS * Math.ceil(NAMES.length / COLUMNS)}" columns="${COLUMNS}">
  <image source="kite-tiles.svg" width="${sheet[0]}" height="${sheet[1]}"/>
${described.join('\n')}
 </tileset>
 <imagelayer id="1" name="Horizon" offsety="-130" parallaxx="0.3" parallaxy="0.3" repeatx="1">
  <image source="kite-horizon.svg" width="640" height="640"/>
 </imagelayer>
 <layer id="2" name="Cliffs" ${size}>
  <data encoding="csv">
${rows.join(',\n')}
</data>
 </layer>
 <objectgroup id="3" name="Things">
${objects.map((attributes, index) => `  <object id="${index + 1}" ${attributes}/>`).join('\n')}
 </objectgroup>
</map>
`;

await writeFile('www/games/kite-tiles.svg', picture(sheet[0], sheet[1], [], drawn));
await writeFile('www/games/kite-horizon.svg', picture(640, 640, [], backdrop));
await writeFile('www/games/kite.tmx', map);
