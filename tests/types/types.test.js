// The package's types, against the real frameworks'. In app/, each line under an expect-error is a mistake that they must catch.

import assert from 'node:assert/strict';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../e2e/harness.js';
import { folderWith, run } from '../install/outside.js';
import { MANIFEST, manifest } from './manifest.js';

const app = await folderWith({ 'package.json': '{ "type": "module" }' });
await cp(join(ROOT, 'tests/types/app'), app, { recursive: true });
for (const path of ['package.json', 'types'])
  await cp(join(ROOT, path), join(app, 'node_modules/taco-game', path), { recursive: true });
for (const name of ['@types', 'preact', 'vue', 'custom-elements-manifest'])
  await symlink(join(ROOT, 'tests/node_modules', name), join(app, 'node_modules', name));

async function check(file, options = {}, compiler = 'tsc') {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    types: [],
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    ...options,
  };
  await writeFile(
    join(app, 'tsconfig.json'),
    JSON.stringify({ files: [file], compilerOptions, vueCompilerOptions: { strictTemplates: true } }),
  );
  await run(app, join(ROOT, 'tests/node_modules/.bin', compiler));
}

test('plain TypeScript, for a bundler and for Node', async () => {
  await check('plain.ts');
  await check('plain.ts', { module: 'nodenext', moduleResolution: 'nodenext' });
});

test("a program adds its own games' roles", async () => {
  await check('own-roles.ts', { skipLibCheck: true });
  await check('any-role.ts', { skipLibCheck: true });
});

for (const name of ['react', 'preact'])
  test(`JSX with ${name}`, () => check(`${name}.tsx`, { jsx: 'react-jsx', jsxImportSource: name }));

test('a Vue template', () => check('App.vue', { skipLibCheck: true }, 'vue-tsc'));

test('custom-elements.json is up to date, and fits the schema', async () => {
  const text = await readFile(MANIFEST, 'utf8');
  assert.ok(text === manifest(), 'Run: node tests/types/manifest.js');
  await writeFile(
    join(app, 'manifest.ts'),
    `import type { Package } from 'custom-elements-manifest';\n(<const T extends Package>(it: T) => it)(${text});`,
  );
  await check('manifest.ts');
});
