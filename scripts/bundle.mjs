// Trunk's last step: joins the JS shell, the stylesheets and wasm-bindgen's glue into the scripts
// that pages load.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { shortenNames, withSection } from './wasm.mjs';
import { splitEngine } from './split.mjs';
import { readStyles } from './styles.mjs';

if (!existsSync('node_modules/esbuild')) execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
const esbuild = await import('esbuild');

const out = process.env.TRUNK_STAGING_DIR ?? 'dist';
/** @type {import('esbuild').CommonOptions} */
const minified = { minify: true, charset: 'utf8', target: ['chrome115', 'firefox121', 'safari16.5'] };
const common = { ...minified, bundle: true };
/** @type {Record<string, string>} */
const MIME = { '.wasm': 'application/wasm', '.svg': 'image/svg+xml', '.png': 'image/png' };

/** @param {string} folder */
async function filesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  return names.filter(extname).map((name) => name.replaceAll('\\', '/')).sort();
}

/**
 * wasm-bindgen's glue holds one instance. Inside a function, it holds one for each call.
 * @param {string} source
 */
async function factory(source) {
  const names = [...source.matchAll(/^export (?:class|function) (\w+)/gm)].map(([, name]) => name);
  const body = source.replace(/^export \{.*$/m, '').replace(/^export /gm, '');
  // Built alone first, so that the loader that we don't use is dropped.
  const contents = `${body}; initSync({ module: wasmSource }); bindings = { ${names} };`;
  const { outputFiles } = await esbuild.build({ ...common, stdin: { contents }, format: 'esm', write: false, pure: ['console.warn'], define: { 'Symbol.dispose': 'undefined' } });
  return `export default function (wasmSource) { let bindings; { ${outputFiles[0].text} } return bindings; }`;
}

/**
 * Takes what trunk has built for one binary out of the output folder.
 * @param {string} bin
 */
async function take(bin) {
  const paths = [`${bin}.js`, `${bin}_bg.wasm`].map((name) => join(out, name));
  const [source, original] = [await readFile(paths[0], 'utf8'), await readFile(paths[1])];
  await Promise.all(paths.map((path) => rm(path)));
  const { glue, rename } = shortenNames(source);
  return { source, original, rename, wasm: rename(original), factory: await factory(glue) };
}

const [engine, tiled] = [await take('taco-engine'), await take('taco-tiled')];
const { default: instantiate } = await import(`data:text/javascript,${encodeURIComponent(engine.factory)}`);
/** @type {string[][]} */
const sceneFiles = instantiate(new WebAssembly.Module(new Uint8Array(engine.wasm)))
  .names_by_file()
  .split('; ')
  .map((/** @type {string} */ names) => names.split(', '));

const styles = await readStyles(async (css) => (await esbuild.transform(css, { ...minified, loader: 'css' })).code.trim());

/**
 * @param {string} name
 * @param {string[]} scenes
 * @param {Buffer} wasm
 */
const dressed = (name, scenes, wasm) => ({ name, scenes, wasm: withSection(engine.rename(wasm), 'css', styles.of(scenes)) });
const reader = { name: 'taco-tiled.wasm', scenes: [], wasm: tiled.wasm };
const whole = [dressed('taco-game.wasm', sceneFiles.flat(), engine.original), reader];
// Splitting is slow, so only scripts/build asks for it.
const hosted = !process.env.TACO_SPLIT
  ? whole
  : [
      ...splitEngine(engine.original, engine.source, sceneFiles).map((wasm, index) =>
        dressed(`taco-${sceneFiles[index].join('-')}.wasm`, sceneFiles[index], wasm),
      ),
      reader,
    ];
for (const { name, wasm } of hosted) await writeFile(join(out, name), wasm);

const shared = {
  'taco:styles': `export default ${JSON.stringify(styles.shared)}`,
  'taco:glue/taco-engine': engine.factory,
  'taco:glue/taco-tiled': tiled.factory,
};
/** @type {string[]} */
const assets = [];
for (const folder of ['art', 'maps']) assets.push(...(await filesIn(join(out, folder))).map((name) => `${folder}/${name}`));

/**
 * @param {string} entry A file in www/element.
 * @param {string} name
 * @param {'esm' | 'iife'} format
 */
async function bundle(entry, name, format) {
  const [wasms, address] = format === 'esm' ? [hosted, beside] : [whole, inside];
  const paths = [...wasms.map(({ name }) => name), ...assets];
  const table = await Promise.all(paths.map(async (asset) => `'${asset}': ${await address(asset)}`));
  const engines = Object.fromEntries(wasms.flatMap(({ name, scenes }) => scenes.map((scene) => [scene, name])));
  /** @type {Record<string, string>} */
  const modules = { ...shared, 'taco:assets': `export default { ${table} }; export const engines = ${JSON.stringify(engines)};` };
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
  const bytes = whole.find(({ name }) => name === asset)?.wasm ?? (await readFile(join(out, asset)));
  return `'data:${MIME[extname(asset)] ?? 'text/plain'};base64,${bytes.toString('base64')}'`;
}

await bundle('main.js', 'taco-game.js', 'esm');
await bundle('tiled.js', 'taco-tiled.js', 'esm');
await bundle('main.js', 'taco-game.standalone.js', 'iife');
