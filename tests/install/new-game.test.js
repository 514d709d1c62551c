// Follows docs/new-game.md outside the checkout, and plays the result.

import assert from 'node:assert/strict';
import { cp, readFile, readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { after, before, test } from 'node:test';
import { PHONE, ROOT, fingers, launch, onStage, open, playerOf, stageOf, stateOf, tap } from '../e2e/harness.js';
import { snippets, textOf } from './manual.js';
import { folderWith, run } from './outside.js';

const EXAMPLE = 'examples/platformer';
const [MANIFEST] = snippets('new-game', 'toml');
const QUICK = ['CARGO_PROFILE_DEV_DEBUG=0'];

let browser, crate;
/** What Trunk built, and a site with wasm-pack's build in it. */
let trunkSite, packSite;
after(() => browser?.close());

async function served(folder, at) {
  const files = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[at + relative(folder, path)] = await readFile(path);
  }
  return files;
}

before(async () => {
  crate = await folderWith(
    {
      'Cargo.toml': MANIFEST.replace('"../.."', JSON.stringify(ROOT)),
      // The versions that the installed wasm-bindgen matches, so that neither tool downloads another.
      'Cargo.lock': textOf('Cargo.lock'),
    },
    'new-game',
  );
  for (const name of ['src', 'index.html'])
    await cp(join(ROOT, EXAMPLE, name), join(crate, name), { recursive: true, preserveTimestamps: true });
  await cp(join(ROOT, 'dist'), join(crate, 'games'), { recursive: true });
  for (const commands of snippets('new-game', 'sh')) await run(crate, 'sh', '-ec', commands);
  trunkSite = await served(join(crate, 'dist'), '/site/');
  packSite = {
    ...(await served(join(crate, 'pkg'), '/blog/post/pkg/')),
    ...(await served(join(crate, 'games'), '/blog/post/games/')),
  };
  browser = await launch();
});

const openTrunkSite = (t, options) => open(t, browser, '', { files: trunkSite, path: '/site/index.html', ...options });

/** Runs in the page. Each step holds its buttons until its condition is met. */
function playToTheEnd() {
  const find = (role) => game.state.sprites.find((sprite) => sprite.role === role);
  const hold = (buttons, isDone) => {
    for (let ticks = 0; !isDone() && !/won|lost/.test(game.state.phase); ticks++) {
      if (ticks > 600) throw new Error(`Stuck at ${JSON.stringify(find('player'))}`);
      game.step(1, buttons);
    }
  };
  const steer = (x) => (Math.abs(find('player').x - x) < 3 ? [] : [find('player').x < x ? 'right' : 'left']);
  const walk = (x) => hold(steer(x), () => steer(x).length === 0);
  const jump = (x = find('player').x) => {
    game.step(1, ['action']);
    for (let ticks = 0; ticks < 50; ticks++) game.step(1, steer(x));
  };
  const hop = () => {
    game.step(1, ['action']);
    game.step(36, []);
  };

  (walk(96), hop());
  (walk(164), jump(194), jump(258), hop());
  walk(450);
  hold([], () => find('raft').x < 482);
  walk(560);
  const boarded = find('player').x;
  hold([], () => find('player').x > 625);
  const ridden = find('player').x - boarded;
  jump(720);
  (walk(834), hop(), hop());
  (walk(870), jump(930), jump(994), hop());
  hold(['right'], () => false);
  return ridden;
}

test('the manual shows the example as it is', () => {
  assert.equal(MANIFEST, textOf(`${EXAMPLE}/Cargo.toml`));
  for (const code of snippets('new-game', 'rust')) assert.ok(textOf(`${EXAMPLE}/src/lib.rs`).includes(code), code);
  for (const code of snippets('new-game', 'css')) assert.ok(textOf(`${EXAMPLE}/src/style.css`).includes(code), code);
});

test("git adds wasm-pack's build", async () => {
  await run(crate, 'git', 'init', '--quiet');
  assert.match(await run(crate, 'git', 'add', '--dry-run', 'pkg'), /pkg\/platformer_bg\.wasm/);
});

test("built with Trunk, it is played to a win beside one of ours, and has the element's cards", async (t) => {
  const { page, problems } = await openTrunkSite(t);
  assert.deepEqual(await page.evaluate(() => games.map(({ state }) => state.scene)), ['platformer', 'snow']);
  const first = page.locator('taco-game').first();
  await first.getByText('Take every coin').waitFor();
  const colour = await first.locator('[part~=crate]').evaluate((crate) => getComputedStyle(crate).backgroundColor);
  assert.equal(colour, 'rgb(240, 184, 102)');

  assert.ok((await page.evaluate(playToTheEnd)) > 60, 'the raft carries');
  const { phase, score } = await stateOf(page);
  assert.deepEqual({ phase, score }, { phase: 'won', score: 7 });
  const hits = await page.evaluate(() => events.filter(({ name }) => name === 'taco-hit').map(({ roles }) => roles[1]));
  assert.deepEqual(hits, [...Array(7).fill('coin'), 'goal']);
  await first.getByText('You win!').first().waitFor();
  assert.deepEqual(problems, []);
});

test('on a phone, a thumb walks it', async (t) => {
  const { page } = await openTrunkSite(t, PHONE);
  const [{ x }, finger] = [await playerOf(page), await fingers(page)];
  await page.evaluate(() => game.step(0));
  await finger.down(await onStage(page, 0.8, 0.75));
  await page.evaluate(() => game.step(30));
  assert.ok((await playerOf(page)).x > x + 30);
});

test('built with wasm-pack, it has keys, pausing and the inspector, and can be lost', async (t) => {
  const { page, problems } = await open(t, browser, snippets('new-game', 'html')[0], { files: packSite, script: '' });
  await stageOf(page).focus();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.state.sprites.find(({ role }) => role === 'crate').x > 130);
  await page.keyboard.up('ArrowRight');
  await tap(page, 'Escape');
  await page.waitForFunction(() => game.state.phase === 'paused');
  await page.evaluate(() => game.setAttribute('inspect', ''));
  await page.getByText('Standing on: wall').waitFor();

  await page.evaluate(async () => {
    game.setAttribute('level', 'P......G/#......#');
    await game.ready;
    game.step(90, ['right']);
  });
  assert.equal((await stateOf(page)).phase, 'lost');
  assert.deepEqual(problems, []);
});

test("its native test passes, and libm is its one dependency without the crate's features", async () => {
  assert.match(await run(crate, 'env', ...QUICK, 'cargo', 'test', '--lib'), /1 passed/);
  const bare = await folderWith({
    'Cargo.toml': MANIFEST.replace('"../.."', JSON.stringify(ROOT)).replace(/, features = .*\n.*/, ' }'),
    'src/lib.rs': '',
  });
  const tree = await run(bare, 'cargo', 'tree', '--target', 'all', '--edges', 'normal,build', '--prefix', 'none');
  assert.deepEqual(tree.match(/^\S+/gm), ['platformer', 'taco-game', 'libm']);
});
