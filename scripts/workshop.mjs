// Builds the workshop into the site's folder. Its libraries are bundled, so the page asks no other host for anything.

import { copyFile, mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { gamePages, mapFiles } from './gallery.mjs';
import { licencesOf } from './licences.mjs';

/**
 * @param {string} out
 * @param {import('esbuild').BuildOptions} options As the game's own scripts are built.
 */
export async function buildWorkshop(out, options) {
  const folder = join(out, 'workshop');
  await mkdir(folder, { recursive: true });
  /** @type {(names: string[], more: import('esbuild').BuildOptions) => Promise<import('esbuild').BuildResult>} */
  const bundle = (names, more) =>
    build({
      ...options,
      bundle: true,
      entryPoints: names.map((name) => `www/workshop/${name}`),
      outdir: folder,
      entryNames: '[name]',
      ...more,
    });
  const banner = { js: '/* Includes CodeMirror, DOMPurify, parse5, zip.js and others: see licences.txt */' };
  const gridReader = ['grid-reader.js', 'grid-reader_bg.wasm'].map((name) => resolve(out, name));
  const { metafile } = await bundle(['main.js', 'workshop.css'], {
    format: 'esm',
    external: ['*.svg'],
    alias: { 'taco:grid-reader': gridReader[0], 'taco:grid-reader.wasm': gridReader[1] },
    loader: { '.wasm': 'binary' },
    metafile: true,
    banner,
  });
  for (const path of gridReader) await rm(path);
  // A sandboxed frame can load no module from a host without CORS, and neither can a page on disk.
  await bundle(['preview/frame.js', 'preview/frame.css', 'export/page.js', 'export/page.css'], { format: 'iife' });
  await bundle(['export/unpack.js'], { format: 'iife', globalName: 'tacoUnpack', charset: 'ascii' });
  await copyFile('www/workshop.html', join(out, 'workshop.html'));
  await copyFile('www/workshop/preview/frame.html', join(folder, 'frame.html'));
  await writeFile(join(folder, 'licences.txt'), await licencesOf(metafile));
  await writeFile(join(folder, 'starters.json'), JSON.stringify(await starters()));
}

/** The example games' pages by name, and by path their maps and the pictures that a game may use. */
async function starters() {
  /** @type {Record<string, string>} */
  const files = {};
  const art = (await readdir('www/art')).sort().map((name) => `art/${name}`);
  for (const path of [...art, ...(await mapFiles()).map((name) => `games/${name}`)])
    files[path] = (await readFile(`www/${path}`)).toString('base64');
  return { pages: await gamePages(), files };
}
