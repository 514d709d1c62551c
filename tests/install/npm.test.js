// A release's files, and the npm package in new Vite projects: from the release's tarball, and built by npm from git.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { ROOT, launch } from '../e2e/harness.js';
import { snippets, textOf } from './manual.js';
import { copyOfProject, folderWith, run } from './outside.js';
import { playEveryScene, visit } from './play.js';

/** The dev server of Vite 7 moves a package's script away from its other files. */
const [OLDER_VITE, VITE] = ['vite@7.3.8', 'vite@8.4.5'];
const VITE_SCRIPT = 'node_modules/vite/bin/vite.js';
const [MAIN] = snippets('embedding', 'js', 'Bundlers');
const [BODY] = snippets('embedding', 'html', 'Bundlers');
const [GAME] = snippets('cookbook', 'html', 'Collect them all');
const GIT_FLAGS = snippets('embedding', 'sh', 'Bundlers')[1].match(/--\S+/g);

const browser = await launch();
after(() => browser.close());
const project = await copyOfProject('package');
const release = await folderWith();
const tarball = join(release, (await run(ROOT, 'scripts/pack', release)).trim());

async function newApp(...packages) {
  const app = await folderWith({
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'index.html': `<!doctype html><html lang="en"><title>App</title><link rel="icon" href="data:,">${BODY}`,
    'main.js': MAIN,
    // The default from npm 12 on.
    '.npmrc': 'allow-git=none',
  });
  await run(app, 'npm', 'install', '--prefer-offline', '--no-audit', ...packages);
  return app;
}

/** Starts one of Vite's servers, and opens its page. */
async function openVite(t, app, ...args) {
  const options = { cwd: app, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(process.execPath, [VITE_SCRIPT, ...args, '--host', '127.0.0.1', '--port', '0'], options);
  const ended = once(server, 'exit');
  t.after(() => (server.kill(), ended));
  const url = await new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (text) => {
      const found = /http:\S+(?=\s)/.exec(stripVTControlCharacters((output += text)));
      if (found) resolve(found[0]);
    });
    ended.then(() => reject(new Error(`Vite stopped: ${output}`)));
  });
  return visit(t, browser, url);
}

/** The tests for a new app with `packages` in it. `more` adds others, and is given a way to the app's folder. */
function describeApp(name, packages, more) {
  describe(name, () => {
    let app;
    before(async () => (app = await newApp(...packages)));

    test('every scene plays in the dev server', async (t) => {
      const { page, problems } = await openVite(t, app, 'dev');
      await playEveryScene(page);
      assert.deepEqual(problems, []);
    });

    test('every scene plays in the production build, under a sub-path, each loaded when it is needed', async (t) => {
      await run(app, process.execPath, VITE_SCRIPT, 'build', '--base', '/app/');
      const { page, problems, asked } = await openVite(t, app, 'preview', '--base', '/app/');
      await page.evaluate(() => game.ready);
      assert.equal(asked.filter((url) => url.endsWith('.wasm')).length, 1);
      await playEveryScene(page);
      assert.deepEqual(problems, []);
    });

    test('`npx taco-game check` wins a game of the cookbook, and fails on a mistake in it', async () => {
      const check = async (html) => {
        await writeFile(join(app, 'post.html'), html);
        return run(app, 'npx', '--offline', 'taco-game', 'check', '--seconds', '100', 'post.html');
      };
      assert.match(await check(GAME), /^post\.html:1:1: won: /m);
      await assert.rejects(check(GAME.replace('hits', 'hist')), /post\.html:\d+:\d+: error: .*hist/);
    });

    more?.(() => app);
  });
}

test('the tarball holds the element, its types and the licences, and not the site', async () => {
  const paths = (await run(release, 'tar', '-tf', tarball))
    .trim()
    .split('\n')
    .map((path) => path.replace('package/', ''));
  const needed = [
    'dist/taco-game.js',
    'dist/embed.html',
    'types/taco-game.d.ts',
    'types/custom-elements.json',
    'LICENSE-MIT',
    'LICENSE-APACHE',
  ];
  assert.deepEqual(
    needed.filter((path) => !paths.includes(path)),
    [],
  );
  assert.deepEqual(
    paths.filter((path) => !/^(dist\/(taco-|art\/|maps\/|embed)|types\/|LICENSE-|README|package\.json)/.test(path)),
    [],
  );
});

test('the zip holds the built files and the licences, as one folder', async () => {
  const paths = (await run(release, 'unzip', '-Z1', 'taco-game.zip'))
    .trim()
    .split('\n')
    .map((path) => path.replace(/\/$/, ''));
  const built = await readdir(join(ROOT, 'dist'), { recursive: true });
  assert.deepEqual(
    paths.sort(),
    ['games', ...[...built, 'LICENSE-APACHE', 'LICENSE-MIT'].map((name) => `games/${name}`)].sort(),
  );
});

test('no lock file names an npm registry', async () => {
  for (const path of (await run(ROOT, 'git', 'ls-files', '*package-lock.json')).trim().split('\n')) {
    assert.ok(!textOf(path).includes('"resolved"'), path);
  }
});

describeApp(`the tarball, with ${OLDER_VITE}`, [OLDER_VITE, tarball]);
describeApp(`git+file://, with ${VITE}`, [VITE, ...GIT_FLAGS, `git+${pathToFileURL(project)}`]);
describeApp(`the tarball, with ${VITE}`, [VITE, tarball], (app) => {
  async function checkTypes(source) {
    await writeFile(join(app(), 'check.ts'), source);
    const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', 'nodenext'];
    await run(app(), join(ROOT, 'tests/node_modules/.bin/tsc'), ...flags, 'check.ts');
  }

  test('importing it on a server does nothing', async () => {
    const script = `const names = () => Object.getOwnPropertyNames(globalThis).join();
      const before = names();
      await import('taco-game');
      await import('taco-game/standalone');
      console.log(names() === before);`;
    assert.equal(await run(app(), process.execPath, '--input-type=module', '--eval', script), 'true\n');
  });

  test('the types accept right use and refuse wrong use', async () => {
    await checkTypes(textOf('tests/types/app/plain.ts'));
  });

  test('the types describe the states and events that the element really gives', async (t) => {
    const { page } = await openVite(t, app(), 'dev');
    const states = await playEveryScene(page);
    const events = await page.evaluate(async () => {
      game.setAttribute('scene', 'snow');
      await game.ready;
      game.step(10_000);
      game.setAttribute('scene', 'none');
      await game.ready.catch(() => {});
      return window.events;
    });
    assert.equal(new Set(events.map(({ name }) => name)).size, 4);
    const lines = [
      "import type { TacoEventMap, TacoScene, TacoState } from 'taco-game';",
      ...states.map((state) => `(${JSON.stringify(state)}) satisfies TacoState & { scene: TacoScene };`),
      ...events.map(
        ({ name, ...detail }) => `(${JSON.stringify(detail)}) satisfies TacoEventMap['${name}']['detail'];`,
      ),
    ];
    await checkTypes(lines.join('\n'));
  });
});
