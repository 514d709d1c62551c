// Builds the play-tester: its wasm, its worker, and the package's command. No reader's page loads these.

import { chmod, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { MINIFIED, readEngine } from './engines.mjs';
import { licencesOf } from './licences.mjs';

const COMMAND = 'taco-command.mjs';

/**
 * Takes the module that has been built, and gives it its name.
 * @param {string} out
 */
export async function readTester(out) {
  const { file, bytes, glue, scenes } = await readEngine(join(out, 'tester'));
  for (const name of ['tester.js', 'tester_bg.wasm']) await rm(join(out, name));
  // The hash is in both names, since the worker holds the wasm's glue.
  const wasm = file.replace(/^taco-.*-/, 'taco-tester-');
  const worker = wasm.replace('.wasm', '.js');
  await writeFile(join(out, wasm), bytes);
  const known = JSON.stringify(scenes.map((scene) => ({ ...scene, style: undefined })));
  const modules = {
    'taco:build/tester': `export const WASM = '${wasm}', WORKER = '${worker}', scenes = ${known};`,
    'taco:build/tester-glue': glue,
  };
  return { wasm, worker, modules };
}

/**
 * @param {string} out
 * @param {string} worker Its file's name.
 * @param {import('esbuild').Plugin} plugin It gives the `taco:` modules.
 */
export async function buildTester(out, worker, plugin) {
  const notice = '/* Includes other packages: see taco-licences.txt */';
  const common = { ...MINIFIED, bundle: true, metafile: true, plugins: [plugin] };
  const bundles = await Promise.all([
    build({ ...common, entryPoints: ['www/tester/worker.js'], outfile: join(out, worker), banner: { js: notice } }),
    // jsdom is bundled so that a site which installs the package gets no dependencies with it.
    build({
      ...common,
      entryPoints: ['www/tester/command/main.js'],
      outfile: join(out, COMMAND),
      platform: 'node',
      target: 'node20',
      format: 'esm',
      // Only its synchronous XMLHttpRequest and its <canvas> need these.
      define: { 'require.resolve': 'undefined' },
      external: ['canvas'],
      banner: { js: `${notice}\nconst require = (await import('node:module')).createRequire(import.meta.url);` },
    }),
  ]);
  await chmod(join(out, COMMAND), 0o755);
  await writeFile(join(out, 'taco-licences.txt'), await licencesOf(...bundles.map(({ metafile }) => metafile)));
}
