// What the element does for any scene: scores, `exact`, earlier recordings, and memory over many reloads.
/* global memories */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { ROOT, launch, open, stateOf } from './harness.js';
import { watchMemories } from './probes.js';

const browser = await launch();
after(() => browser.close());

const custom = (children, attributes = '') => `<taco-game scene="custom" ${attributes}>${children}</taco-game>`;
const PLAYER = '<i data-role="player" data-x="0" data-y="0" data-steer="xy"></i>';
const detailsOf = (page, name) => page.evaluate((name) => events.filter((event) => event.name === name), name);

/** The harness keeps only some events. */
function keepMoreEvents() {
  for (const name of ['taco-warning', 'taco-signal'])
    document.addEventListener(name, ({ detail }) => events.push({ ...detail, name }));
}
const visit = (t, html) => open(t, browser, html, { init: `(${keepMoreEvents})(); (${watchMemories})()` });

test('a negative or fractional score is one figure in the state, the event, the bar and the card', async (t) => {
  const { page } = await visit(t, custom(PLAYER));
  const card = page.locator('[part=card]');
  for (const [change, score, said] of [
    ['- 5', -5, /Score -5\s+Play again/],
    ['- 7', -7, /Score -7\s+\(best -5\)/],
    ['+ 2.5', 2.5, /Score 2\.5,\s+a new best/],
  ]) {
    await page.evaluate((change) => (game.reset(), game.step(1), game.run(`score ${change}, win`)), change);
    assert.equal((await stateOf(page)).score, score);
    assert.equal((await detailsOf(page, 'taco-end')).at(-1).score, score);
    assert.match(await card.textContent(), said);
    assert.equal((await page.locator('[part=status]').textContent()).trim(), `Score ${score}`);
  }
});

test('exact is a flag, and no mistake in any scene', async (t) => {
  const { page } = await visit(t, `${custom(PLAYER, 'exact')}<taco-game exact="false"></taco-game>`);
  assert.deepEqual(await page.evaluate(() => games.map(({ exact }) => exact)), [true, false]);
  await page.evaluate(() => ((games[1].exact = true), games[1].ready));
  assert.equal(await page.evaluate(() => games[1].getAttribute('exact')), '');
  assert.deepEqual(await detailsOf(page, 'taco-warning'), []);
});

test('a version 1 recording that differs plays to its end, and says so once', async (t) => {
  const kept = JSON.parse(readFileSync(`${ROOT}tests/common/recordings.json`, 'utf8'));
  const { html, recording, end } = kept.find(({ html }) => html.includes('"custom"'));
  for (const [lang, said] of [
    ['en', /earlier version.*by tick 120/],
    ['ja', /以前のバージョン.*120 ティック/],
  ]) {
    const slower = html.replace('data-speed="200"', 'data-speed="20"');
    const { page, problems } = await visit(t, slower.replace('>', ` lang="${lang}" replay="${recording}">`));
    await page.locator('[part=timeline]').getByText(said).waitFor();
    await page.evaluate(() => game.step(1e6));
    assert.equal((await stateOf(page)).tick, end.tick);
    const warnings = await detailsOf(page, 'taco-warning');
    assert.equal(warnings.length, 1);
    assert.match(warnings[0].message, said);
    assert.deepEqual([await detailsOf(page, 'taco-error'), problems], [[], []]);
  }
});

test('a game that is reloaded with ever new names takes no more memory', async (t) => {
  const children = `<i data-role="cat" data-x="0" data-y="0" data-vx="300"></i><i data-role="dog" data-x="40" data-y="0"></i>
    <i data-when="cat hits dog" data-then="emit bark"></i>`;
  const { page } = await visit(t, custom(children));
  const [before, later] = await page.evaluate(async () => {
    const [cat, , rule] = game.children;
    const sizes = [];
    for (let edit = 1; edit <= 600; edit++) {
      const name = `${'cat'.repeat(10)}${edit}`;
      cat.dataset.role = name;
      Object.assign(rule.dataset, { when: `${name} hits dog`, then: `emit ${'bark'.repeat(200)}${edit}` });
      await game.ready;
      game.step(10);
      if (game.state.sprites.every(({ role }) => role !== name)) throw new Error(`There is no ${name}.`);
      if (edit === 250 || edit === 600) sizes.push(memories.at(-1).deref().buffer.byteLength);
    }
    return sizes;
  });
  assert.equal((await detailsOf(page, 'taco-signal')).length, 600);
  // A new game is made beside the old one, and where it lands can cost one more page, once.
  assert.ok(later <= before + 2 ** 16, `${before} bytes became ${later}`);
});

test('the first change to a game that has been drawn takes effect at once', async (t) => {
  const { page } = await visit(t, custom('<i data-role="cat" data-x="0" data-y="0" data-vx="60">🐈</i>'));
  const tick = await page.evaluate(() => (game.step(3), (game.seed = 1), game.step(5), game.state.tick));
  assert.equal(tick, 5);
});

test('the loader of other crates’ scenes is fetched only for a scene that is not built in', async (t) => {
  const { page } = await visit(t, '<taco-game></taco-game>');
  const isFetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('taco-guests.js')));
  assert.equal(await isFetched(), false);
  const message = await page.evaluate(() => ((game.scene = 'pinball'), game.ready.catch(({ message }) => message)));
  assert.match(message, /no scene "pinball"/);
  assert.equal(await isFetched(), true);
});
