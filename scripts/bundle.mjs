// Trunk's last step: joins the JS shell, the stylesheets and wasm-bindgen's glue into the scripts
// that pages load.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, readdir, rename, rm } from 'node:fs/promises';
import { extname, join } from 'node:path';

if (!existsSync('node_modules/esbuild')) execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
const esbuild = await import('esbuild');

const out = process.env.TRUNK_STAGING_DIR ?? 'dist';
/** @type {import('esbuild').BuildOptions} */
const common = { bundle: true, minify: true, charset: 'utf8', target: ['chrome115', 'firefox121', 'safari16.4'] };
/** @type {Record<string, string>} */
const MIME = { '.wasm': 'application/wasm', '.svg': 'image/svg+xml', '.png': 'image/png' };

/** @param {string} folder */
async function filesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  return names.filter(extname).map((name) => name.replaceAll('\\', '/')).sort();
}

/** Every stylesheet as one text, with each picture's address as a path from www/. */
async function styles() {
  const contents = (await filesIn('www/styles')).map((name) => `@import './${name}';`).join('');
  const stdin = { contents, resolveDir: 'www/styles', loader: /** @type {const} */ ('css') };
  const { outputFiles } = await esbuild.build({ ...common, stdin, external: ['*.svg', '*.png'], write: false });
  return outputFiles[0].text.trim().replace(/url\([./]*(?=art\/|maps\/)/g, 'url(./');
}

/**
 * wasm-bindgen's glue holds one instance. Inside a function, it holds one for each call.
 * @param {string} bin
 */
async function glue(bin) {
  const source = await readFile(join(out, `${bin}.js`), 'utf8');
  await rm(join(out, `${bin}.js`));
  const names = [...source.matchAll(/^export (?:class|function) (\w+)/gm)].map(([, name]) => name);
  const body = source.replace(/^export \{.*$/m, '').replace(/^export /gm, '');
  // Built alone first, so that the loader that we don't use is dropped.
  const contents = `${body}; initSync({ module: wasmSource }); bindings = { ${names} };`;
  const { outputFiles } = await esbuild.build({ ...common, stdin: { contents }, format: 'esm', write: false });
  return `export default function (wasmSource) { let bindings; { ${outputFiles[0].text} } return bindings; }`;
}

await rename(join(out, 'taco-engine_bg.wasm'), join(out, 'taco-game.wasm'));
await rename(join(out, 'taco-tiled_bg.wasm'), join(out, 'taco-tiled.wasm'));
const shared = {
  'taco:styles': `export default ${JSON.stringify(await styles())}`,
  'taco:glue/taco-engine': await glue('taco-engine'),
  'taco:glue/taco-tiled': await glue('taco-tiled'),
};
const assets = ['taco-game.wasm', 'taco-tiled.wasm'];
for (const folder of ['art', 'maps']) assets.push(...(await filesIn(join(out, folder))).map((name) => `${folder}/${name}`));

/**
 * @param {string} entry A file in www/element.
 * @param {string} name
 * @param {'esm' | 'iife'} format
 * @param {(asset: string) => string | Promise<string>} address The expression for an asset's address.
 */
async function bundle(entry, name, format, address) {
  const table = await Promise.all(assets.map(async (asset) => `'${asset}': ${await address(asset)}`));
  /** @type {Record<string, string>} */
  const modules = { ...shared, 'taco:assets': `export default { ${table} }` };
  /** @type {import('esbuild').Plugin} */
  const plugin = {
    name: 'taco',
    setup(build) {
      build.onResolve({ filter: /^taco:/ }, ({ path }) => ({ path, namespace: 'taco' }));
      build.onLoad({ filter: /./, namespace: 'taco' }, ({ path }) => ({ contents: modules[path] }));
      build.onResolve({ filter: /^\.\/tiled\.js$/ }, () => (format === 'esm' ? { path: './taco-tiled.js', external: true } : null));
    },
  };
  // A classic script is read in the page's encoding, which may not be UTF-8.
  const charset = format === 'esm' ? 'utf8' : 'ascii';
  const entryPoints = [`www/element/${entry}`];
  await esbuild.build({ ...common, entryPoints, outfile: join(out, name), format, charset, plugins: [plugin] });
}

/**
 * Spelled out for each file, since that is the form that other bundlers follow.
 * @param {string} asset
 */
const beside = (asset) => `new URL('./${asset}', import.meta.url).href`;

/** @param {string} asset */
async function inside(asset) {
  const bytes = await readFile(join(out, asset));
  return `'data:${MIME[extname(asset)] ?? 'text/plain'};base64,${bytes.toString('base64')}'`;
}

await bundle('main.js', 'taco-game.js', 'esm', beside);
await bundle('tiled.js', 'taco-tiled.js', 'esm', beside);
await bundle('main.js', 'taco-game.standalone.js', 'iife', inside);
