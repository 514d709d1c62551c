// What the types say is so: the apps that tests/types checks also run, and the element has just the members that they name.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { compileScript, parse } from 'vue/compiler-sfc';
import { ROOT } from './harness.js';
import { visitor } from './probes.js';

const visit = await visitor();
const resolveDir = join(ROOT, 'tests/types/app');
const read = (name) => readFileSync(join(resolveDir, name), 'utf8');

function vueApp() {
  const { descriptor } = parse(read('App.vue'), {
    templateParseOptions: { isCustomElement: (tag) => tag === 'taco-game' },
  });
  const { content } = compileScript(descriptor, { id: 'app', inlineTemplate: true, genDefaultAs: 'App' });
  return `${content}\nimport { createApp } from 'vue';\ncreateApp(App).mount('main');`;
}

for (const [name, contents] of Object.entries({
  react: read('react.tsx'),
  preact: read('preact.tsx'),
  vue: vueApp(),
})) {
  test(`${name} sets attributes, hears events and calls members`, async (t) => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir, loader: name === 'vue' ? 'ts' : 'tsx' },
      ...{ bundle: true, write: false, format: 'esm', jsx: 'automatic', jsxImportSource: name },
      alias: { [`taco-game/${name}`]: join(ROOT, 'dist/taco-game.standalone.js') },
    });
    const script = '<script type="module" src="/app.js"></script>';
    const { page, problems } = await visit(t, '<main></main>', { script, files: { '/app.js': outputFiles[0].text } });
    await page.waitForFunction(() => window.game?.state.width === 200);
    const properties = () =>
      page.evaluate(() => [game.scene, game.seed, game.speed, game.wonText, game.inspect, game.className]);
    assert.deepEqual(await properties(), ['maze', 1, 2, 'Home!', true, 'wide']);
    await page.click('#walk');
    await page.locator('body > main > output', { hasText: 'won' }).waitFor();
    assert.deepEqual(await properties(), ['maze', 1, 2, 'Home!', false, 'wide']);
    assert.deepEqual(problems, []);
  });
}

test("the element's attributes and members are those of the types", async (t) => {
  const { attributes, members } = JSON.parse(readFileSync(join(ROOT, 'types/custom-elements.json'))).modules[0]
    .declarations[0];
  const { page } = await visit(t, '<taco-game></taco-game>');
  const real = await page.evaluate(() => ({
    attributes: game.constructor.observedAttributes,
    members: Object.getOwnPropertyNames(game.constructor.prototype).filter(
      (name) => !/^constructor$|Callback$/.test(name),
    ),
  }));
  const typed = { attributes: attributes.map(({ name }) => name), members: members.map(({ name }) => name) };
  const missing = (from, of) =>
    ['attributes', 'members'].flatMap((kind) => of[kind].filter((name) => !from[kind].includes(name)));
  assert.deepEqual(
    missing(typed, real),
    [],
    'Add these to types/taco-game.d.ts, and run: node tests/types/manifest.js',
  );
  assert.deepEqual(missing(real, typed), [], 'These are only in the types');
});
