import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { ROOT, stageOf } from './harness.js';
import { advance, handClock, lose, sceneNames, tag, textOf, visitor } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);
const AXE = await readFile(`${ROOT}tests/node_modules/axe-core/axe.min.js`, 'utf8');

for (const [colorScheme, lang] of [
  ['light', 'en'],
  ['dark', 'ja'],
]) {
  test(`axe finds no violation in any scene (${colorScheme}, ${lang})`, async (t) => {
    const tags = [...scenes, 'nonsense'].map((scene) => tag(scene)).join('');
    const { page } = await visit(t, `<main><h1>Games</h1>${tags}</main>`, {
      colorScheme,
      lang,
      reducedMotion: 'reduce',
    });
    await page.evaluate(AXE);
    const stages = {
      waiting: () => {},
      playing: () => games.forEach((game) => game.step(20, ['right'])),
      inspected: () => games.forEach((game) => (game.pause(), game.setAttribute('inspect', ''))),
    };
    for (const [name, enter] of Object.entries(stages)) {
      await page.evaluate(enter);
      const violations = await page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ['violations'] });
        return violations.flatMap(({ id, nodes }) =>
          nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
        );
      });
      assert.deepEqual(violations, [], name);
    }
  });
}

test('each stop of Tab has a name and a visible focus ring', async (t) => {
  const { page } = await visit(t, tag('box', 'inspect'));
  const stops = [
    page.getByRole('application', { name: 'Taco and Cthulhu: boxes' }),
    ...['Play', 'Restart', 'Sound', 'Inspector', 'Full screen', 'One tick', 'Slow motion'].map((name) =>
      page.getByRole('button', { name }),
    ),
  ];
  for (const stop of stops) {
    await page.keyboard.press('Tab');
    const ringed = await stop.evaluate(
      (element) =>
        element.matches(':focus') &&
        [null, '::after'].some((pseudo) => getComputedStyle(element, pseudo).outlineStyle === 'solid'),
    );
    assert.ok(ringed, String(stop));
  }
});

test('a hit is shown by words, outline and face, not by colour alone', async (t) => {
  const { page } = await visit(t, tag('box'));
  const look = () =>
    page
      .locator('[part~=player]')
      .evaluate((sprite) => ['outlineStyle', 'backgroundImage'].map((name) => getComputedStyle(sprite)[name]));
  const calm = await look();
  await page.evaluate(() => game.step(30, ['right']));
  assert.deepEqual(
    (await look()).filter((value) => calm.includes(value)),
    [],
  );
  assert.equal(await page.locator('[part=caption]').innerText(), 'Hit!');
});

test('a screen reader hears of hits, without chatter', async (t) => {
  const { page } = await visit(t, '<taco-game><i data-role="player" data-x="36"></i></taco-game>', { init: handClock });
  await page.evaluate(() => {
    window.heard = [];
    for (const region of game.shadowRoot.querySelectorAll('[aria-live], [role=status]')) {
      new MutationObserver(() => window.heard.push(region.textContent.trim())).observe(region, {
        subtree: true,
        childList: true,
      });
    }
  });
  await stageOf(page).focus();
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await advance(page, 2);
    }
    // Emptying a region says nothing, and lets the same words be said again.
    return page.evaluate(() => window.heard.splice(0).filter(Boolean));
  };
  assert.deepEqual(await press('s', 'w'), []);
  assert.deepEqual(await press('d', 'a', 'd', 'a', 'd', 'a'), ['Hit!']);
  await advance(page, 120);
  assert.deepEqual(await press('d', 'd', 'd'), ['Hit!']);
});

test('a screen reader hears the result', async (t) => {
  const { page } = await visit(t, tag('breakout'));
  await lose(page);
  assert.match(await textOf(page, '[aria-live]'), /Game over Score \d+/);
});
