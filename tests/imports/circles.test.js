// Imports go one way: among the scripts in www/, and among the crate's top-level modules.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true }).filter((path) => path.endsWith(ending));

/** Some circles, if there are any, in a map from each name to those that it imports. */
function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  const visit = (name, path) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name].join(' → '));
    else if (!done.has(name)) {
      for (const next of new Set(graph.get(name))) visit(next, [...path, name]);
      done.add(name);
    }
  };
  for (const name of graph.keys()) visit(name, []);
  return circles;
}

/** The first name of each path that begins at the crate's root, outside comments and unit tests. */
function rootNamesIn(rust) {
  const code = rust.replace(/\/\/.*/g, '').replace(/#\[cfg\(test\)\]\s*mod \w+ \{[^]*/, '');
  return [...code.matchAll(/\bcrate::(?:(\w+)|\{([^;]*)\};)/g)].flatMap(([, name, list]) => {
    while (list?.includes('{')) list = list.replace(/\{[^{}]*\}/, '');
    return name ?? list.match(/(?<![:\w])\w+/g);
  });
}

test('a circle is found, however a path is written', () => {
  assert.deepEqual(circlesIn(new Map(Object.entries({ a: ['b', 'd'], b: ['c', 'd'], c: ['b'] }))), ['b → c → b']);
  const rust =
    'use crate::{a::{b, c}, D};\n/// crate::e\nfn f() { crate::g::h() }\n#[cfg(test)]\nmod tests { use crate::i; }';
  assert.deepEqual(rootNamesIn(rust), ['a', 'D', 'g']);
});

test('the scripts in www/ import in no circle', async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: filesIn('www', '.js').map((path) => join('www', path)),
    bundle: true,
    packages: 'external',
    external: ['*.css', '*.svg', '../taco-game.js'],
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  const inputs = Object.entries(metafile.inputs);
  const graph = new Map(inputs.map(([path, { imports }]) => [path, imports.map((other) => other.path)]));
  assert.ok(graph.get('www/element/mend.js').includes('www/element/source.js'));
  assert.deepEqual(circlesIn(graph), []);
});

test("the crate's top-level modules import in no circle", () => {
  const read = (path) => readFileSync(join(ROOT, 'src', path), 'utf8');
  // What the root offers again belongs to the module that it comes from.
  const offered = [...read('lib.rs').matchAll(/^pub use (\w+)::([^;]*);/gm)];
  const homes = new Map(offered.flatMap(([, home, names]) => names.match(/\w+/g).map((name) => [name, home])));
  const graph = new Map();
  // A file of tests may use anything.
  const isTests = (path) => /^#\[test\]/m.test(read(path));
  for (const path of filesIn('src', '.rs').filter((path) => !/^(lib\.rs|bin\b)/.test(path) && !isTests(path))) {
    const [own] = /^\w+/.exec(path);
    const used = rootNamesIn(read(path)).map((name) => homes.get(name) ?? name);
    graph.set(own, [...(graph.get(own) ?? []), ...used.filter((name) => name !== own)]);
  }
  assert.ok(graph.get('scene').includes('level'));
  assert.deepEqual(circlesIn(graph), []);
});
