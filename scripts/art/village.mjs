// Writes the built-in village to www/maps, and the walk sheets. Run it with Node; it needs nothing else.
import { writeFileSync } from 'node:fs';
import { SHEETS } from './characters.mjs';
import { COLUMNS, HEDGE, MEADOW, ROWS, THINGS, TILESET } from './tileset.mjs';
import { HINT, PEOPLE, SIGNS, START } from './villagers.mjs';

// ~ sea   . sand   , grass   o paving   = pier
const GROUND = `
,,,,,,,,,,,,,,,,,,,,,,,.~~~~~~
,,,,,,,,,,,,,,,,,,,,,,,.~~~~~~
,,,,,,,,,,,,,,,,,,,,,,,.~~~~~~
,,,,,,,,,,,,,,.,,,,,,,,..~~~~~
,,,,,,,,,,,,,,.,,,,,,,,,....~~
,,,,,,,,,,,,,,.,,,,,,,,,,,,.~~
,,,,,,,,,,,,,,.,,,,,,,,,,,,.~~
,,,,,,,,,,,,,,.,,,,,,,,,,,,.~~
,,,,,,,,,,,,,,.,,,,,,,,,,,,.~~
,,,.,,,,.,,,ooooo,.,,,,,.,,.~~
,,,.........ooooo...........~~
,,,,,.,,,,,,ooooo,,,,,,,...~~~
,,,,,.,,,,,,,,.,,,,,,,,..~~~~~
,,,,,.,,,,,,,,.,,,,,,,..~~~~~~
,,,,,,,,,,,,,,.,,,,,...~~~~~~~
,,,,,,,,,,.............~~~~~~~
,,,,,,,,..............~~~~~~~~
............~~=~~.....~~~~~~~~
..........~~~~=~~~...~~~~~~~~~
~~~.....~~~~=====~~~~~~~~~~~~~
~~~~~~~~~~~~=====~~~~~~~~..~~~
~~~~~~~~~~~~~~~~~~~~~~~~...~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~`
  .trim()
  .split('\n');
const [WIDTH, HEIGHT] = [GROUND[0].length, GROUND.length];

/** Where each thing's top left tile is. */
const PLACES = {
  tree: '0 0,2 0,4 0,6 0,8 0,10 0,17 0,19 0,21 0,0 2,3 2,7 2,20 2,0 4,0 6,0 8,0 10,0 12,0 14,21 11',
  cherry: '12 0,15 0,10 3,17 2,9 12',
  torii: '13 4',
  blueHouse: '2 5',
  redHouse: '7 5',
  bakery: '17 5',
  lighthouse: '24 4',
  well: '16 11',
  palm: '7 14,20 13,25 19',
  parasol: '18 16',
  boat0: '16 18',
  lantern: '13 2,15 2',
  strawberries: '2 12,3 12,4 12,2 13,3 13,4 13,2 14,3 14,4 14',
  fence: '2 11,3 11,4 11,2 15,3 15,4 15,5 15',
  hydrangea: '6 8,11 8,16 8,22 8,12 13,7 11',
  bush: '14 0,2 2,2 3,2 4,5 2,22 2,22 3,11 7,26 6,19 12,0 16',
  barrel: '21 8,21 7,12 19',
  rock: '23 0,23 1,27 5,0 17,0 18,21 17',
  castle: '5 18',
  gift: '16 19,16 20',
  starfish: '9 17,22 14,24 21',
  shell: '2 17,16 15,26 11',
};
/** How many of a thing's top rows can be walked behind. @type {Record<string, number>} */
const OVERHEAD = {
  tree: 1,
  cherry: 1,
  torii: 2,
  palm: 2,
  parasol: 1,
  well: 1,
  lighthouse: 3,
  blueHouse: 1,
  redHouse: 1,
  bakery: 1,
};
/** The columns of a thing that don't block. @type {Record<string, number[]>} */
const OPEN = { torii: [1], palm: [1], starfish: [0], shell: [0] };

const NAMES = ['Sea', 'Sand', 'Grass', 'Paving', 'Details', 'Things', 'Above', 'Walls'];
const layers = Object.fromEntries(NAMES.map((name) => [name, Array(WIDTH * HEIGHT).fill(0)]));
/** @type {(layer: string, x: number, y: number, name: string, offset?: number) => void} */
const put = (layer, x, y, name, offset = 0) => void (layers[layer][y * WIDTH + x] = THINGS[name][0] + offset + 1);
/** @type {(x: number, y: number) => string} */
const groundAt = (x, y) => GROUND[Math.max(0, Math.min(HEIGHT - 1, y))][Math.max(0, Math.min(WIDTH - 1, x))];

/** The bits of a cell's corners that touch any ground of `kinds`. @type {(x: number, y: number, kinds: string) => number} */
const touching = (x, y, kinds) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].reduce((bits, [dx, dy], corner) => {
    const around = [groundAt(x, y), groundAt(x + dx, y), groundAt(x, y + dy), groundAt(x + dx, y + dy)];
    return bits | (Number(around.some((kind) => kinds.includes(kind))) << corner);
  }, 0);

let seed = 7;
for (let y = 0; y < HEIGHT; y++) {
  for (let x = 0; x < WIDTH; x++) {
    const chance = (seed = (seed * 48271) % 2147483647) % 100;
    const [sand, grass, paving] = [touching(x, y, '.,o'), 15 ^ touching(x, y, '.o~='), touching(x, y, 'o')];
    if (sand < 15) put('Sea', x, y, !sand && chance < 22 ? `wave${chance % 2 ? 0 : 2}` : 'sea');
    if (sand && grass < 15) put('Sand', x, y, 'sand', sand);
    if (grass) put('Grass', x, y, 'grass', grass);
    if (paving) put('Paving', x, y, 'paving', paving);
    if (grass === 15 && chance < 36) put('Details', x, y, chance < 20 ? 'tuft' : `flowers${chance % 2}`);
    if (groundAt(x, y) === '.' && !paving && chance < 30) put('Details', x, y, 'grains');
    if (groundAt(x, y) === '=') put('Details', x, y, 'deck');
    if (groundAt(x, y) === '~') put('Walls', x, y, 'wall');
    if (groundAt(x, y) === '~' && groundAt(x, y - 1) === '=') put('Details', x, y, 'piles');
  }
}
for (const [name, places] of Object.entries(PLACES)) {
  const [, w, h] = THINGS[name];
  for (const [left, top] of places.split(',').map((place) => place.split(' ').map(Number))) {
    for (let tile = 0; tile < w * h; tile++) {
      const [column, row] = [tile % w, Math.floor(tile / w)];
      const isOverhead = row < (OVERHEAD[name] ?? 0);
      put(isOverhead ? 'Above' : 'Things', left + column, top + row, name, row * COLUMNS + column);
      // Nobody should get lost in the wood along the edges.
      const isWood = name === 'tree' && (left === 0 || top === 0);
      if (isWood || (!isOverhead && !OPEN[name]?.includes(column))) put('Walls', left + column, top + row, 'wall');
    }
  }
}

for (const {
  at: [x, y],
} of SIGNS)
  put('Walls', x, y, 'wall');

/** @type {(values: Record<string, string | boolean>, indent: string) => string} */
function properties(values, indent) {
  const lines = Object.entries(values).map(([name, value]) => {
    const type = name === 'sheet' ? ' type="file"' : value === true ? ' type="bool"' : '';
    const rest = String(value).includes('\n') ? `>${value}</property>` : ` value="${value}"/>`;
    return `${indent} <property name="${name}"${type}${rest}\n`;
  });
  return `${indent}<properties>\n${lines.join('')}${indent}</properties>\n`;
}

let [layerId, objectId] = [1, 1];
/** @type {(name: string) => string} */
function tileLayer(name) {
  const rows = GROUND.map((_, y) => layers[name].slice(y * WIDTH, (y + 1) * WIDTH).join(','));
  const hidden = name === 'Walls' ? ' visible="0"' : '';
  return ` <layer id="${layerId++}" name="${name}" width="${WIDTH}" height="${HEIGHT}"${hidden}>\n  <data encoding="csv">\n${rows.join(',\n')}\n</data>\n </layer>\n`;
}

/** @type {(person: import('./villagers.mjs').Villager, isSign: boolean) => string} */
function villager({ name, at: [x, y], ...rest }, isSign) {
  const place = isSign ? `gid="${THINGS.sign[0] + 1}" x="${x * 32}" y="${y * 32 + 32}"` : `x="${x * 32}" y="${y * 32}"`;
  return `  <object id="${objectId++}" name="${name}" type="npc" ${place} width="32" height="32">\n${properties(rest, '   ')}  </object>\n`;
}

const body = [
  ...NAMES.slice(0, -2).map(tileLayer),
  ` <objectgroup id="${layerId++}" name="People">\n`,
  `  <object id="${objectId++}" name="Player" x="${START[0] * 32}" y="${START[1] * 32}" width="32" height="32"/>\n`,
  ...PEOPLE.map((person) => villager(person, false)),
  ...SIGNS.map((sign) => villager(sign, true)),
  ' </objectgroup>\n',
  ...NAMES.slice(-2).map(tileLayer),
].join('');

/** @type {(frames: number[], duration: number) => string} */
const animated = (frames, duration) =>
  ` <tile id="${frames[0]}">\n  <animation>\n${frames.map((id) => `   <frame tileid="${id}" duration="${duration}"/>\n`).join('')}  </animation>\n </tile>\n`;
const [[wave], [boat], [surf]] = [THINGS.wave0, THINGS.boat0, THINGS.surf];
const borders = Array.from({ length: 15 }, (_, index) => index + 1);
const animations = [
  ...borders.slice(0, -1).map((id) => animated([id, surf + id], 1000)),
  animated([wave, wave + 1, wave + 2, wave + 1], 500),
  animated([wave + 2, wave + 1, wave, wave + 1], 500),
  ...[boat, boat + 1].map((id) => animated([id, id + 2], 1000)),
];

/** A set for Tiled's terrain brush. @type {(name: string) => string} */
function terrainSet(name) {
  const [first] = THINGS[name.toLowerCase()];
  const tiles = borders.map(
    (bits) =>
      `   <wangtile tileid="${first + bits}" wangid="${[2, 4, 8, 1].map((bit) => `0,${bits & bit ? 1 : 0}`)}"/>\n`,
  );
  return `  <wangset name="${name}" type="corner" tile="${first + 15}">\n   <wangcolor name="${name}" color="#ff0000" tile="${first + 15}" probability="1"/>\n${tiles.join('')}  </wangset>\n`;
}

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
/** @type {(path: string, text: string) => void} */
const write = (path, text) => writeFileSync(new URL(`../../www/${path}`, import.meta.url), text);
for (const [name, svg] of SHEETS) write(`${name}.svg`, svg);
write('art/hedge.svg', HEDGE);
write('art/meadow.svg', MEADOW);
write('maps/seaside.svg', TILESET);
// Embedded, because bundlers take a .tsx file for TypeScript.
const tileset =
  `<tileset firstgid="1" name="seaside" tilewidth="32" tileheight="32" tilecount="${COLUMNS * ROWS}" columns="${COLUMNS}">
 <image source="seaside.svg" width="${COLUMNS * 32}" height="${ROWS * 32}"/>
${animations.join('')} <wangsets>
${['Sand', 'Grass', 'Paving'].map(terrainSet).join('')} </wangsets>
</tileset>`.replace(/^/gm, ' ');
write(
  'maps/village.tmx',
  `${XML}<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${WIDTH}" height="${HEIGHT}" tilewidth="32" tileheight="32" infinite="0" nextlayerid="${layerId}" nextobjectid="${objectId}">
${properties(HINT, ' ')}${tileset}
${body}</map>
`,
);
