// Follows docs/new-game.md in a copy of the project, and plays the result.

import assert from 'node:assert/strict';
import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { GAMES, PHONE, fingers, launch, onStage, open, playerOf, stageOf, stateOf, tap } from '../e2e/harness.js';
import { snippets, textOf } from './manual.js';
import { copyOfProject, run } from './outside.js';

const [RUST, CSS] = ['rs', 'css'].map((extension) => textOf(`docs/new-game/jet.${extension}`));

test('the manual shows the two files whole, and the Rust is at most 60 lines', () => {
  assert.equal(snippets('new-game', 'rust').join('\n'), RUST);
  assert.deepEqual(snippets('new-game', 'css'), [CSS]);
  assert.ok(RUST.trimEnd().split('\n').length <= 60);
});

describe('with one file, one line and its CSS added', () => {
  const files = {};
  let browser;
  after(() => browser?.close());

  before(async () => {
    const project = await copyOfProject();
    const [list, [line]] = [join(project, 'src/scenes/mod.rs'), snippets('new-game', 'text')];
    await writeFile(join(project, 'src/scenes/jet.rs'), RUST);
    await writeFile(list, (await readFile(list, 'utf8')).replace(/^scenes! \{[^}]*/m, `$&${line}`));
    await writeFile(join(project, 'www/styles/scenes/jet.css'), CSS);
    assert.equal(await run(project, 'git', 'diff', '--numstat'), '1\t0\tsrc/scenes/mod.rs\n');
    await run(project, 'trunk', 'build');
    for (const name of await readdir(join(project, 'dist'), { recursive: true })) {
      if (name.includes('.')) files[GAMES + name] = await readFile(join(project, 'dist', name));
    }
    browser = await launch();
  });

  const openJet = (t, options) => open(t, browser, snippets('new-game', 'html')[0], { files, ...options });
  const risesAbove = (page, y) => page.waitForFunction((y) => game.state.sprites[0].y < y, y);

  test('Space makes the taco rise; left alone it sinks, hits and loses', async (t) => {
    const { page, problems } = await openJet(t);
    const { y } = await playerOf(page);
    await stageOf(page).focus();
    await Promise.all([risesAbove(page, y - 5), tap(page, 'Space')]);
    await page.waitForFunction(() => game.state.phase === 'lost');
    assert.deepEqual((await page.evaluate(() => events)).slice(1), [
      { name: 'taco-hit', roles: ['player', 'wall'] },
      { name: 'taco-end', outcome: 'lost', score: 0 },
    ]);
    assert.deepEqual(problems, []);
  });

  test('a tap does the same on a phone', async (t) => {
    const { page } = await openJet(t, PHONE);
    const [{ y }, finger, point] = [await playerOf(page), await fingers(page), await onStage(page, 0.8, 0.9)];
    await page.evaluate(() => game.step(0));
    await finger.down(point);
    await page.evaluate(() => game.step(5));
    assert.ok((await playerOf(page)).y < y - 15);
  });

  test('its stylesheet applies', async (t) => {
    const { page } = await openJet(t);
    const { width, height } = await stageOf(page).boundingBox();
    assert.deepEqual([width, height], [640, 400]);
    const colour = await page.locator('[part~=wall]').first().evaluate((rock) => getComputedStyle(rock).backgroundColor);
    assert.equal(colour, 'rgb(255, 143, 112)');
  });

  test('a player who jets just above the next rock wins', async (t) => {
    const { page } = await openJet(t);
    for (let seed = 1; seed <= 5; seed++) {
      await page.evaluate(async (seed) => {
        game.setAttribute('seed', seed);
        await game.ready;
        for (let jets = false; !/won|lost/.test(game.state.phase); ) {
          const [taco, , floor, ...rocks] = game.state.sprites;
          const next = rocks.find(({ x, y, w }) => y > 0 && x + w > taco.x) ?? floor;
          jets = !jets && taco.y + taco.h > next.y - 18;
          game.step(1, jets ? ['action'] : []);
        }
      }, seed);
      const { phase, score } = await stateOf(page);
      assert.deepEqual({ seed, phase, score }, { seed, phase: 'won', score: 10 });
    }
  });
});
