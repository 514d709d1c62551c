// Reads the wasm modules that wasm-bindgen has written, and asks each for its scenes.

import * as esbuild from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { renameImports } from './imports.mjs';

/** @type {import('esbuild').CommonOptions} */
export const MINIFIED = { minify: true, charset: 'utf8', target: ['chrome115', 'firefox121', 'safari16.5'] };

/**
 * @typedef {object} Engine
 * @property {string} file Its name in dist/. The hash in it keeps a script from meeting another build's wasm.
 * @property {Buffer<ArrayBuffer>} bytes
 * @property {{ file: string, bytes: Buffer }} [extras] What split.mjs has moved out of it.
 * @property {string} glue A module whose default export is a `Glue` (www/element/virtual.d.ts).
 * @property {boolean} readsMaps
 * @property {import('../www/element/engines.js').SceneInfo[]} scenes
 */

/**
 * @param {string} stem The path of wasm-bindgen's output, without `.js` or `_bg.wasm`.
 * @returns {Promise<Engine>}
 */
export async function readEngine(stem) {
  const { glue, shortNames } = await bundleGlue(`${stem}.js`);
  const bytes = renameImports(await readFile(`${stem}_bg.wasm`), shortNames);
  const { default: makeGlue } = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
  const { engine, MapReader } = makeGlue().start(new WebAssembly.Module(bytes));
  /** @type {Engine['scenes']} */
  const scenes = engine.scenes();
  for (const { style = '' } of scenes) await minifyInPlace(bytes, style);
  const held = scenes.length > 3 ? 'several' : scenes.map(({ name }) => name).join('-');
  const name = !MapReader ? held : held === 'custom' ? 'tiled-custom' : 'tiled';
  const extras = existsSync(`${stem}_extras.wasm`) ? await readFile(`${stem}_extras.wasm`) : undefined;
  const hash = createHash('sha256')
    .update(bytes)
    .update(extras ?? '')
    .update(glue)
    .digest('hex')
    .slice(0, 8);
  return {
    file: `taco-${name}-${hash}.wasm`,
    bytes,
    extras: extras && { file: `taco-${name}-${hash}-extras.wasm`, bytes: extras },
    glue,
    readsMaps: Boolean(MapReader),
    scenes,
  };
}

/**
 * A scene's stylesheet is in its module as it was written. Spaces keep its length, and gzip to nothing.
 * @param {Buffer} wasm
 * @param {string} css
 */
async function minifyInPlace(wasm, css) {
  const start = wasm.indexOf(css);
  // Scenes may share one.
  if (start < 0) return;
  const { code } = await esbuild.transform(css, { minify: true, charset: 'utf8', loader: 'css' });
  const length = Buffer.byteLength(css);
  if (Buffer.byteLength(code) < length) wasm.fill(' ', start, start + length).write(code, start);
}

/**
 * Bundles www/element/glue.js around wasm-bindgen's own.
 * @param {string} path
 */
async function bundleGlue(path) {
  const entry = resolve('www/element/glue.js');
  const { outputFiles, mangleCache = {} } = await esbuild.build({
    ...MINIFIED,
    entryPoints: [entry],
    // The name of each import ends in a hash, which gzip can't shorten.
    mangleProps: /^__wbg_.*_[0-9a-f]{16}$/,
    mangleCache: {},
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'glue',
    banner: { js: 'export default function () {' },
    footer: { js: 'return glue; }' },
    alias: { 'taco:wasm-bindgen': resolve(path) },
    plugins: [
      { name: 'provide', setup: (build) => build.onResolve({ filter: /\/provide\.js$/ }, () => ({ path: entry })) },
    ],
    // Only some modules have a MapReader, and the glue's own loader is never used.
    logOverride: { 'import-is-undefined': 'silent', 'empty-import-meta': 'silent' },
  });
  return { glue: outputFiles[0].text, shortNames: mangleCache };
}
