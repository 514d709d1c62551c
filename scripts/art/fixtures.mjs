// Draws the test maps' images, then has Tiled export tests/tiled/fixtures/features.tmx in every
// format and take its pictures. Only for changing the fixtures: it needs `tiled` on the PATH.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { crc32, deflateSync } from 'node:zlib';

process.chdir(fileURLToPath(new URL('../../tests/tiled/fixtures/', import.meta.url)));

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {(x: number, y: number) => number[]} colourAt red, green, blue and alpha
 */
function writePng(path, width, height, colourAt) {
  /** @param {number[]} numbers */
  const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer).swap32();
  /** @type {(name: string, data: Buffer) => Buffer} */
  const chunk = (name, data) => {
    const body = Buffer.concat([Buffer.from(name), data]);
    return Buffer.concat([words(data.length), body, words(crc32(body))]);
  };
  const rows = [];
  for (let y = 0; y < height; y++) {
    rows.push(0);
    for (let x = 0; x < width; x++) rows.push(...colourAt(x, y));
  }
  writeFileSync(
    path,
    Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      chunk('IHDR', Buffer.concat([words(width, height), Buffer.from([8, 6, 0, 0, 0])])),
      // A gamma of 1, which Tiled ignores and browsers would apply.
      chunk('gAMA', words(100_000)),
      chunk('IDAT', deflateSync(Buffer.from(rows))),
      chunk('IEND', Buffer.alloc(0)),
    ]),
  );
}

/** An F looks different under each of the eight flips. @type {(x: number, y: number) => boolean} */
const inF = (x, y) => x >= 3 && y >= 2 && ((x < 6 && y < 14) || (x < 13 && y < 5) || (x < 10 && y >= 7 && y < 9));
const WHITE = [255, 255, 255, 255];

// 4×2 tiles, with a margin of 1 and a spacing of 2 in red. Magenta is transparent.
writePng('parts/atlas.png', 72, 36, (x, y) => {
  const [u, v, id] = [(x + 17) % 18, (y + 17) % 18, Math.floor(x / 18) + 4 * Math.floor(y / 18)];
  if (u >= 16 || v >= 16) return [255, 0, 0, 255];
  if (id === 0) return [40, 120, 90, 255];
  if (inF(u, v)) return WHITE;
  return id === 2 ? [255, 0, 255, 255] : [20 * id, 200 - 24 * id, 60 + 24 * id, 255];
});
writePng('parts/tall.png', 16, 32, (x, y) => (inF(x, y) ? WHITE : [200, 120, 40, 255]));
writePng('parts/wide #1.png', 32, 16, (x, y) => (inF(x, y) ? WHITE : [90, 40, 200, x < 24 ? 255 : 0]));
writePng('parts/walk.png', 48, 96, (x, y) => [(x >> 4) * 120, Math.floor(y / 24) * 80, 200, 255]);

/** @type {(program: string, ...args: string[]) => void} */
const run = (program, ...args) => {
  execFileSync(program, args, { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' } });
};

// Tiled writes all layers in the format of the last one that it read.
const source = readFileSync('features.tmx', 'utf8');
const LAST_DATA = '<data encoding="csv"/>';
const formats = {
  csv: LAST_DATA,
  xml: '<data/>',
  base64: '<data encoding="base64"/>',
  zlib: '<data encoding="base64" compression="zlib"/>',
  gzip: '<data encoding="base64" compression="gzip"/>',
  zstd: '<data encoding="base64" compression="zstd"/>',
};
for (const [name, data] of Object.entries(formats)) {
  writeFileSync('scratch.tmx', source.replace(LAST_DATA, data));
  run('tiled', '--export-map', 'tmx', 'scratch.tmx', `exported/${name}.tmx`);
  if (name !== 'xml') run('tiled', '--export-map', 'json', 'scratch.tmx', `exported/${name}.tmj`);
}
run('tiled', '--export-map', 'js', 'features.tmx', 'exported/script.js');
run(
  'tiled',
  '--export-map',
  'js',
  '--minimize',
  '--embed-tilesets',
  '--detach-templates',
  'features.tmx',
  'exported/embedded.js',
);
run('tiled', '--export-tileset', 'json', 'parts/things.tsx', 'parts/things.tsj');
writeFileSync('scratch.tmx', readFileSync('infinite.tmx', 'utf8').replace(LAST_DATA, formats.zlib));
run('tiled', '--export-map', 'json', 'scratch.tmx', 'exported/infinite.tmj');
// The rasterizer doesn't read templates.
run('tiled', '--export-map', 'tmx', '--detach-templates', 'features.tmx', 'scratch.tmx');
run('tmxrasterizer', '--no-smoothing', 'scratch.tmx', 'exported/features.png');
rmSync('scratch.tmx');
