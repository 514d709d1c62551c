// A build's last step: joins the JS shell, the shared styles and wasm-bindgen's glue into the scripts
// that pages load, and puts the site beside them.
// Usage: node scripts/bundle.mjs FOLDER ENGINES. Trunk gives neither, since it has a folder of its own and one engine.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const packages = Object.keys(JSON.parse(await readFile('package.json', 'utf8')).devDependencies);
if (!packages.every((name) => existsSync(`node_modules/${name}`)))
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
const esbuild = await import('esbuild');
const { MINIFIED, readEngine } = await import('./engines.mjs');
const { buildWorkshop } = await import('./workshop.mjs');
const { buildTester, readTester } = await import('./tester.mjs');
const { addPreloads, readFirstArt } = await import('./preloads.mjs');
const { buildGallery } = await import('./gallery.mjs');

/** @typedef {import('./engines.mjs').Engine} Engine */

const [out = process.env.TRUNK_STAGING_DIR ?? 'dist', folder] = process.argv.slice(2);
/** @type {Record<string, string>} */
const MIME = { '.wasm': 'application/wasm', '.svg': 'image/svg+xml', '.png': 'image/png' };

/** @type {(base: string, folder: string) => Promise<string[]>} */
const filesIn = async (base, folder) => (await readdir(join(base, folder))).sort().map((name) => `${folder}/${name}`);

await cp('style.css', join(out, 'style.css'));
for (const name of ['art', 'maps', 'examples', 'site', 'embed', 'embed.html'])
  await cp(join('www', name), join(out, name), { recursive: true });

// Every build has one module with every scene. scripts/build has also made one for each game.
const whole = await readEngine(join(out, 'all-scenes'));
const tester = await readTester(out);
for (const name of ['all-scenes.js', 'all-scenes_bg.wasm', 'snippets']) await rm(join(out, name), { recursive: true });
const hosted = folder
  ? await Promise.all((await readdir(folder)).map((name) => readEngine(join(folder, name, 'engine'))))
  : [whole];
/** @param {Engine[]} engines */
const wasmFilesOf = (engines) => engines.flatMap((engine) => (engine.extras ? [engine, engine.extras] : [engine]));
for (const { file, bytes } of wasmFilesOf(hosted)) await writeFile(join(out, file), bytes);

const sheets = await Promise.all((await filesIn('www', 'styles')).map((path) => readFile(join('www', path), 'utf8')));
const spritesSheet = await readFile('www/styles/2-sprites.css', 'utf8');
/** @param {string} css */
const minifyCss = async (css) => (await esbuild.transform(css, { ...MINIFIED, loader: 'css' })).code.trim();
const styles = await minifyCss(sheets.join(''));
/** @type {{ attributes: { name: string, declares: boolean, sprite: boolean }[], buttons: string[] }} */
const { attributes, buttons } = JSON.parse(await readFile('src/rules/vocabulary.json', 'utf8'));
const vocabulary = {
  buttons,
  childAttributes: attributes.map(({ name }) => name),
  declaringAttributes: attributes.filter(({ declares }) => declares).map(({ name }) => name),
  spriteAttributes: attributes.filter(({ sprite }) => sprite).map(({ name }) => name),
};
const [art, maps] = [await filesIn(out, 'art'), await filesIn(out, 'maps')];

/**
 * Each scene, with the files of the engines that hold it.
 * @param {Engine[]} engines
 */
function catalogue(engines) {
  return whole.scenes.map((scene) => {
    const holders = engines.filter(({ scenes }) => scenes.some(({ name }) => name === scene.name));
    holders.sort((a, b) => a.bytes.length - b.bytes.length);
    const [plain, withMaps] = [false, true].map(
      (readsMaps) => holders.find((engine) => engine.readsMaps === readsMaps)?.file,
    );
    return {
      ...scene,
      style: undefined,
      wasm: plain ?? withMaps,
      mapWasm: scene.levels === 'maps' ? withMaps : undefined,
    };
  });
}

/**
 * Spelled out for each file, since that is the form that other bundlers follow.
 * @param {string} path
 */
const besideModule = (path) => `new URL('./${path}', import.meta.url).href`;

/** @param {string} path */
const besideClassicScript = (path) =>
  `new URL('${path}', document.querySelector('script[src*=taco-game]')?.src ?? document.baseURI).href`;

/** @param {Record<string, unknown>} constants */
const exporting = (constants) =>
  Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('');

/**
 * The modules of www/element/virtual.d.ts.
 * @param {Engine[]} engines
 * @param {(path: string) => Promise<string> | string} addressOf A JS expression.
 * @param {(path: string) => string} besideScript The same for a file that no script has inside it.
 * @returns {Promise<Record<string, string>>}
 */
async function virtualModules(engines, addressOf, besideScript = besideClassicScript) {
  const scenes = catalogue(engines);
  const assets = [...wasmFilesOf(engines).map(({ file }) => file), ...art, ...maps].map(
    async (path) => `'${path}': ${await addressOf(path)}`,
  );
  // Most engines have the same glue, and a script needs only one copy of it.
  const glueOf = (/** @type {Engine} */ engine) => `glue${engines.findIndex(({ glue }) => glue === engine.glue)}`;
  const imports = (/** @type {Engine[]} */ some) =>
    [...new Set(some.map(glueOf))].map((name) => `import ${name} from 'taco:${name}';`).join('');
  const isOwn = (/** @type {Engine} */ { file }) => scenes.some(({ wasm }) => wasm === file);
  const several = engines.find((engine) => !isOwn(engine) && !engine.readsMaps);
  const shared = {
    wasm: several?.file,
    replaces: scenes.filter(({ name }) => several?.scenes.some((held) => held.name === name)).map(({ wasm }) => wasm),
  };
  const plain = engines.filter((engine) => isOwn(engine) || engine === several);
  const tiled = engines.filter(({ readsMaps }) => readsMaps);
  const glues = (/** @type {Engine[]} */ some) =>
    `export const glues = { ${some.map((engine) => `'${engine.file}': ${glueOf(engine)}`)} };`;
  return {
    ...Object.fromEntries(engines.map((engine) => [`taco:${glueOf(engine)}`, engine.glue])),
    'taco:build': `${imports(plain)}
      export const assets = { ${await Promise.all(assets)} }, scenes = ${JSON.stringify(scenes)}, shared = ${JSON.stringify(shared)}, styles = ${JSON.stringify(styles)};
      ${glues(plain)}`,
    'taco:build/vocabulary': exporting(vocabulary),
    'taco:build/first-files': exporting({
      scenes: scenes.map((scene) => ({ ...scene, mapFiles: scene.map ? maps : [] })),
      extras: Object.fromEntries(engines.map(({ file, extras }) => [file, extras ? [extras.file] : []])),
      firstArt: await readFirstArt(),
    }),
    'taco:build/tiled': imports(tiled) + glues(tiled),
    'taco:build/tester-addresses': `export const wasm = ${besideScript(tester.wasm)}, worker = ${besideScript(tester.worker)};`,
    ...tester.modules,
  };
}

/**
 * @param {Record<string, string>} modules
 * @returns {import('esbuild').Plugin}
 */
const providing = (modules) => ({
  name: 'virtual',
  setup(build) {
    build.onResolve({ filter: /^taco:(build|glue)/ }, ({ path }) => ({ path, namespace: 'taco' }));
    build.onLoad({ filter: /./, namespace: 'taco' }, ({ path }) => ({ contents: modules[path] }));
  },
});

/** The scripts that taco-game.js loads only when it needs them: www/element/NAME.js is taco-NAME.js. */
const ON_DEMAND = [
  'tiled',
  'guests',
  'mend',
  'art',
  'replay',
  'sound',
  'music',
  'inspector',
  'pad',
  'gamepad',
  'prompts',
  'keep',
  'paint',
  'effects',
];

/**
 * @param {string} entry A file in www/element.
 * @param {string} name
 * @param {'esm' | 'iife'} format A classic script has the on-demand ones inside it.
 * @param {Record<string, string>} modules
 */
async function bundle(entry, name, format, modules) {
  /** @type {import('esbuild').Plugin} */
  const plugin = {
    name: 'taco',
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyCss(await readFile(path, 'utf8')),
        loader: 'text',
      }));
      build.onResolve({ filter: /^\.\// }, ({ path, kind }) =>
        kind === 'dynamic-import' && format === 'esm' ? { path: path.replace('./', './taco-'), external: true } : null,
      );
    },
  };
  // A classic script is read in the page's encoding, which may not be UTF-8.
  const charset = format === 'esm' ? 'utf8' : 'ascii';
  /** @type {Record<string, string>} */
  const define = format === 'esm' ? {} : { 'import.meta.url': '""' };
  await esbuild.build({
    ...MINIFIED,
    define,
    bundle: true,
    entryPoints: [`www/element/${entry}`],
    outfile: join(out, name),
    format,
    charset,
    plugins: [providing(modules), plugin],
  });
}

/** @param {string} path */
async function dataUrl(path) {
  const bytes = path === whole.file ? whole.bytes : await readFile(join(out, path));
  return `'data:${MIME[extname(path)] ?? 'text/plain'};base64,${bytes.toString('base64')}'`;
}

const beside = await virtualModules(hosted, besideModule, besideModule);
await bundle('main.js', 'taco-game.js', 'esm', beside);
// Only authors call check(), so no list of a game's files has its script.
for (const name of [...ON_DEMAND, 'check']) await bundle(`${name}.js`, `taco-${name}.js`, 'esm', beside);
await bundle('main.js', 'taco-game.standalone.js', 'iife', await virtualModules([whole], dataUrl));
// For a page that carries the files of one game inside itself, as the workshop's do.
await bundle('main.js', 'taco-game.classic.js', 'iife', await virtualModules(hosted, () => 'undefined'));

/** @param {string | undefined} wasm */
const extrasOf = (wasm) => hosted.flatMap(({ file, extras }) => (file === wasm && extras ? [extras.file] : []));

// What each scene needs from dist/: always, for any Tiled map, for its own map, and on demand.
const needs = catalogue(hosted).map(({ name, wasm, map, mapWasm }, index) => {
  const pictures = art.filter((path) => (spritesSheet + whole.scenes[index].style).includes(`builtin:/${path}`));
  const onDemand = ON_DEMAND.filter((name) => name !== 'tiled').map((name) => `taco-${name}.js`);
  const forMaps = mapWasm && {
    tiled: { scripts: ['taco-tiled.js'], wasm: mapWasm, extras: extrasOf(mapWasm), ownMap: map ? maps : [] },
  };
  return [name, { scripts: ['taco-game.js'], wasm, extras: extrasOf(wasm), art: pictures, onDemand, ...forMaps }];
});
await writeFile(join(out, 'taco-files.json'), JSON.stringify(Object.fromEntries(needs)));

await buildTester(out, tester.worker, providing(beside));
await buildWorkshop(out, { ...MINIFIED, plugins: [providing(beside)] });
await buildGallery(out);
await (await import('./manual.mjs')).buildManual(out);
await (await import('./lesson.mjs')).buildLesson(out);
await addPreloads(out, providing(beside));

// The site's own scripts and styles go out without their comments and indents.
for (const path of await filesIn(out, 'site')) {
  const loader = /** @type {const} */ (['js', 'css']).find((kind) => extname(path) === `.${kind}`);
  if (!loader) continue;
  const source = await readFile(join(out, path), 'utf8');
  const { code } = await esbuild.transform(source, { loader, minifyWhitespace: true, charset: 'utf8' });
  await writeFile(join(out, path), code);
}
