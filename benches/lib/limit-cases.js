// A game at each limit that the manual states, and others that are small to write and large to show.

import { deflateSync } from 'node:zlib';

/**
 * @typedef {object} Case
 * @property {string} tag The game, in which `MAP` stands for the address of `files.map`.
 * @property {Record<string, string>} [files] By name, in one folder.
 * @property {number} [cells] How many cells its compressed layers hold.
 * @property {number} [squares] How many its text grid has. Each may be a body, and a restart holds two games for a moment.
 */

/** @type {(count: number, make: (index: number) => string | number, separator?: string) => string} */
const times = (count, make, separator = '') => Array.from({ length: count }, (_, index) => make(index)).join(separator);

/** As many copies as fit in the largest file. */
const toFill = (/** @type {string} */ piece) => piece.repeat(Math.floor(((32 << 20) - 2000) / piece.length));

/** @type {(pairs: Record<string, unknown>) => string} */
const properties = (pairs) =>
  `<properties>${Object.entries(pairs)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

const IMAGE = '<image source="/dist/maps/seaside.svg"/>';
const START = '<objectgroup><object name="player"/></objectgroup>';

/** @type {(side: number, gidAt: (cell: number) => number, attributes?: string) => string} */
const layer = (side, gidAt, attributes = '') => {
  const data = deflateSync(Uint32Array.from({ length: side * side }, (_, cell) => gidAt(cell))).toString('base64');
  return `<layer ${attributes}><data encoding="base64" compression="zlib">${data}</data></layer>`;
};

/** @type {(side: number, inside: string, more?: { cell?: number, tile?: number, tiles?: string, attributes?: string, files?: Record<string, string> }) => Case} */
const map = (side, inside, { cell = 32, tile = cell, tiles = '', attributes = '', files } = {}) => ({
  tag: `<taco-game scene="village" src="MAP" ${attributes}></taco-game>`,
  cells: side * side * inside.split('<layer').slice(1).length,
  files: {
    ...files,
    map: `<map width="${side}" height="${side}" tilewidth="${cell}" tileheight="${cell}">
      <tileset firstgid="1" tilewidth="${tile}" tileheight="${tile}">${IMAGE}${tiles}</tileset>${inside}</map>`,
  },
});

/** @type {(side: number, layers: string) => Case} */
const jsonMap = (side, layers) => ({
  tag: '<taco-game scene="village" src="MAP"></taco-game>',
  files: {
    map: `{"width":${side},"height":${side},"tilewidth":32,"tileheight":32,
      "tilesets":[{"firstgid":1,"tilewidth":32,"tileheight":32,"image":"/dist/maps/seaside.svg"}],"layers":[${layers}]}`,
  },
});

const grass = () => 48;
/** A hundred tiles, no two alike side by side. */
const varied = (/** @type {number} */ cell) => 40 + ((cell * 7) % 101);
const whole = (/** @type {number} */ px) => `width="${px}" height="${px}"`;

/** @type {(scene: string, cellAt: (x: number, y: number) => string, attributes?: string) => Case} */
const grid = (scene, cellAt, attributes = '') => ({
  tag: `<taco-game scene="${scene}" ${attributes}><pre>${times(256, (y) => times(256, (x) => cellAt(x, y)), '\n')}</pre></taco-game>`,
  squares: 256 * 256,
});
/** @type {(last: string, filling: string) => (x: number, y: number) => string} */
const comb = (last, filling) => (x, y) => (x + y === 0 ? 'P' : x + y === 510 ? last : x % 2 && y % 255 ? '#' : filling);

/** @type {(scene: string, attributes: string, inside?: string) => Case} */
const game = (scene, attributes, inside = '') => ({
  tag: `<taco-game scene="${scene}" ${attributes}>${inside}</taco-game>`,
});

/** @type {Record<string, () => Case>} */
export const CASES = {
  'Map: 8 layers of 2,000×2,000, tiles with properties': () =>
    map(2000, layer(2000, varied).repeat(8), {
      tiles: times(
        208,
        (id) => `<tile id="${id}">${properties({ kind: 'a', cost: 1, collides: id % 3 === 0 })}</tile>`,
      ),
    }),
  'Map: 2,000×2,000, shown whole': () => map(2000, layer(2000, varied), { cell: 10, attributes: whole(20_000) }),
  'Map: 513×513, shown whole at 16,416 px': () => map(513, layer(513, grass), { attributes: whole(16_416) }),
  'Map: 2,000×2,000 walls, shown whole, inspected': () =>
    map(
      2000,
      layer(2000, (cell) => (cell % 7 ? 48 : 0), 'name="walls"'),
      { cell: 10, attributes: `${whole(20_000)} inspect` },
    ),
  'Map: 10,000 layers': () => map(30, layer(30, varied, 'opacity="0.5"').repeat(10_000)),
  'Map: 10,000 image layers, each with its own tint': () =>
    map(
      30,
      times(10_000, (index) => `<imagelayer tintcolor="#${(0xff0000 + index).toString(16)}">${IMAGE}</imagelayer>`),
    ),
  'Map: 32 MB of CSV': () =>
    map(2000, `<layer><data encoding="csv">${times(4e6, (cell) => 1 + (cell % 9), ',')}</data></layer>`.repeat(4)),
  'Map: 32 MB of XML cells': () =>
    map(
      1460,
      `<layer><data>${'<tile gid="48"/>'.repeat(1460 * 1430)}</data></layer>`.replace(
        '<layer',
        '<layer width="1460" height="1430"',
      ),
    ),
  'Map: 32 MB of JSON': () =>
    jsonMap(
      2000,
      times(4, () => `{"type":"tilelayer","data":[${times(4e6, (cell) => 1 + (cell % 9), ',')}]}`, ','),
    ),
  'Map: 3 million JSON values': () =>
    jsonMap(
      1000,
      `{"type":"objectgroup","objects":[${times(599_000, (index) => `{"name":"Tree","gid":48,"x":${(index % 1000) * 32},"y":${Math.floor(index / 1000) * 32}}`, ',')}]}`,
    ),
  'Map: a tileset of 3 million elements and attributes': () =>
    map(30, `<tileset firstgid="300" source="a.tsx"/>${layer(30, () => 300)}`, {
      files: {
        'a.tsx': `<tileset tilewidth="32" tileheight="32">${IMAGE}${times(410_000, (id) => `<tile id="${id}">${properties({ a: 1 })}</tile>`)}</tileset>`,
      },
    }),
  'Map: 3 million elements and attributes': () =>
    map(
      1000,
      `<objectgroup>${times(599_000, (index) => `<object name="Tree" gid="48" x="${(index % 1000) * 32}" y="${Math.floor(index / 1000) * 32}"/>`)}</objectgroup>`,
    ),
  'Map: over 3 million elements': () => map(10, toFill('<a/>')),
  'Map: 1,000 tilesets': () =>
    map(
      40,
      times(999, (index) => `<tileset firstgid="${(index + 1) * 300}" source="${index}.tsx"/>`) +
        layer(40, (cell) => (cell % 1000) * 300 + 48),
      {
        files: Object.fromEntries(
          Array.from({ length: 999 }, (_, index) => [
            `${index}.tsx`,
            `<tileset tilewidth="32" tileheight="32">${IMAGE}</tileset>`,
          ]),
        ),
      },
    ),
  'Map: 5,000 villagers from one template, two 10 KB speeches': () =>
    map(
      200,
      `${START}<objectgroup>${times(5000, (index) => `<object template="a.tx" x="${(index % 100) * 64}" y="${Math.floor(index / 100) * 64}"/>`)}</objectgroup>`,
      {
        files: {
          'a.tx': `<template><object type="npc">${properties({ says: 'Hi. '.repeat(2500), thanks: 'Bye. '.repeat(2000) })}</object></template>`,
        },
      },
    ),
  'Map: 5,000 villagers on one cell': () =>
    map(200, `<objectgroup>${'<object type="npc" x="3200" y="3200"/>'.repeat(5000)}</objectgroup>`),
  'Map: 100 million cells under wall shapes': () =>
    map(2000, `<objectgroup name="walls">${'<object x="32" width="64000" height="64000"/>'.repeat(24)}</objectgroup>`),
  'Map: 2,000×2,000 large tiles with shapes': () =>
    map(
      2000,
      layer(2000, () => 1),
      { cell: 16, tile: 32, tiles: '<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>' },
    ),
  'Maze: 256×256, shown whole': () => grid('maze', comb('G', '.'), whole(12_800)),
  'Maze: 256×256 of pearls': () => grid('maze', comb('G', 'o')),
  'Maze: 256×256 of enemies': () => grid('maze', comb('G', 'E')),
  'Maze: 2,000 child sprites': () =>
    game(
      'maze',
      whole(2000),
      times(
        2000,
        (index) =>
          `<span data-role="${['player', 'goal'][index] ?? 'wall'}" data-x="${(index % 45) * 44}" data-y="${Math.floor(index / 45) * 44}" data-w="20" data-h="20"></span>`,
      ),
    ),
  'Breakout: 256×256 of bricks': () => grid('breakout', () => '2'),
  'Village: 256×256, shown whole': () => grid('village', comb('N', '.'), whole(8192)),
  'Village: 5,000 villagers, all in view': () => grid('village', () => '.', `${whole(8192)} count="5000"`),
  'Snow: 5,000 flakes': () => game('snow', 'count="5000"'),
  'Swarm: 200,000 fish': () => game('swarm', 'count="200000"'),
  'Custom: 256×256 of terrain': () => {
    const { tag, squares } = grid('custom', () => '#');
    return { tag: tag.replace('</pre>', '$&<span data-role="wall" data-char="#" data-solid></span>'), squares };
  },
  'Custom: 5,000 bodies in view': () =>
    game(
      'custom',
      `${whole(640)} cell="8"`,
      `<span data-role="dot" data-char="o" data-vx="20" data-edge="bounce"></span><pre>${times(70, () => 'o'.repeat(71), '\n')}</pre>`,
    ),
};
