// What `effects` and its words show. Which cues a game gives is tested natively.

/* global all, animations, cat */

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { STRICT_CSP, launch, open } from './harness.js';

const browser = await launch();
after(() => browser.close());

const CAT = '<span data-role="player" data-x="100" data-y="100" data-steer="x">🐈</span>';
const custom = (children, attributes = '') => `<taco-game scene="custom" ${attributes}>${children}</taco-game>`;

function helpers() {
  window.all = (selector) => [...window.game.shadowRoot.querySelectorAll(selector)];
  window.animations = () => window.game.shadowRoot.getAnimations().map(({ animationName }) => animationName);
  window.cat = () => window.all('[part~=player]')[0];
}

/** Opens a game, and waits for the script of its effects. */
async function visit(t, body, options) {
  const tab = await open(t, browser, body, { init: helpers, ...options });
  await tab.page.waitForFunction(() => all('.effects').length);
  return tab;
}

const CATCH = `${CAT}
  <span data-role="apple" data-x="100" data-y="60" data-vy="120">🍏</span>
  <span data-role="bomb" data-x="100" data-y="-60" data-vy="120" data-edge="pass">💣</span>
  <span data-counter="lives" data-start="3" data-meter="hearts">Lives</span>
  <span data-counter="air" data-start="25" data-meter="gauge 100">Air</span>
  <span data-when="player hits apple" data-then="remove apple, score + 10"></span>
  <span data-when="player hits bomb" data-then="lives - 1"></span>
  <span data-when="lives = 0" data-then="lose"></span>`;

test('a catch bursts in its colours and floats its points, and a wound flashes, shakes and costs a heart', async (t) => {
  const headers = { 'content-security-policy': STRICT_CSP };
  const { page, problems } = await visit(t, custom(CATCH, 'effects'), { headers });
  const [texts, colour] = await page.evaluate(() => {
    game.step(10);
    return [all('[part~=effect]').map((it) => it.textContent), getComputedStyle(all('[part~=burst]')[0]).color];
  });
  assert.deepEqual(texts, ['', '+10']);
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  assert.ok(green > red && green > blue, colour);

  const hurt = await page.evaluate(() => (game.step(60), animations()));
  assert.ok(hurt.includes('flash') && hurt.includes('shake'), `${hurt}`);
  const [shares, status] = await page.evaluate(() => [
    all('[part=meter-heart], [part=gauge]').map(({ style }) => Number(style.getPropertyValue('--full'))),
    all('[part=status]')[0].textContent.trim(),
  ]);
  assert.deepEqual([shares, status], [[1, 1, 0, 0.25], 'Score 10 Lives 2 Air 25']);
  await page.waitForFunction(() => !all('[part~=effect], .shaking, .world > span > canvas').length);
  assert.deepEqual(problems, []);
});

test('under reduced motion only the points show, and they stand still', async (t) => {
  const { page } = await visit(t, custom(CATCH, 'effects'), { reducedMotion: 'reduce' });
  const seen = await page.evaluate(() => {
    game.step(10);
    game.step(60);
    game.run('fade, flash player');
    game.run('pop 5 at player, burst at player');
    return [animations(), all('[part~=effect], [part=fade]').map((it) => it.textContent)];
  });
  assert.deepEqual(seen, [[], ['5']]);
});

test('a game with no effects fetches their script only when run() asks for one, which the page can restyle', async (t) => {
  const body = `<style>taco-game::part(effect) { color: rgb(1, 2, 3) }</style>${custom(CAT)}`;
  const { page, requests } = await open(t, browser, body, { init: helpers });
  assert.ok(!requests.some((path) => path.includes('effects')));
  const colours = await page.evaluate(async () => {
    game.run('burst at player, pop 7 at 50 50');
    while (!all('[part~=effect]').length) await new Promise((resolve) => setTimeout(resolve));
    return all('[part~=effect]').map((it) => getComputedStyle(it).color);
  });
  assert.deepEqual(colours, ['rgb(1, 2, 3)', 'rgb(1, 2, 3)']);
});

test('a body that is told to flash or to blink all the time does so at most three times a second', async (t) => {
  const rules = `<span data-role="star" data-x="0" data-y="0">⭐</span>
    <span data-when="every tick" data-then="flash player"></span>
    <span data-when="every 0.1s" data-then="hide star, wait 0.05s, show star"></span>`;
  const { page } = await visit(t, custom(CAT + rules));
  const ticks = await page.evaluate(() =>
    Array.from({ length: 180 }, () => {
      game.step(1);
      const isShown = all('[part~=star]').some((star) => star.checkVisibility({ visibilityProperty: true }));
      return [cat().matches('[data-look~=flash]'), !isShown];
    }),
  );
  for (const which of [0, 1]) {
    const starts = ticks.flatMap((now, tick) => (now[which] && !ticks[tick - 1]?.[which] ? tick : []));
    assert.ok(starts.length >= 6 && starts.slice(3).every((tick, nth) => tick - starts[nth] >= 60), `${starts}`);
  }
});

test('animals face their way and squash as they land, and words are never mirrored', async (t) => {
  const walkers = `<span data-role="player" data-x="100" data-y="200" data-steer="x" data-gravity="1500">🐈</span>
    <span data-role="sign" data-x="200" data-y="0" data-steer="x">Go</span>
    <span data-role="arrow" data-x="300" data-y="0" data-steer="x" data-faces="right">➡️</span>`;
  const { page } = await visit(t, custom(walkers, 'effects'));
  const mirrored = (way) =>
    page.evaluate((way) => {
      game.step(2, [way]);
      const isMirrored = (picture) => getComputedStyle(picture).scale === '-1 1';
      return [...game.children].filter(isMirrored).map(({ dataset }) => dataset.role);
    }, way);
  assert.deepEqual([await mirrored('right'), await mirrored('left')], [['player'], ['arrow']]);
  const landing = await page.evaluate(() => {
    while (cat().matches('[data-look~=air]')) game.step(1);
    return animations();
  });
  assert.ok(landing.includes('squash'), `${landing}`);
});

test('a recording plays once effects are added, and seeking in it shows none', async (t) => {
  const { page } = await visit(t, custom(CATCH));
  await page.evaluate(async () => {
    game.step(70);
    const { recording } = game;
    game.setAttribute('effects', '');
    game.querySelector('[data-then="lives - 1"]').dataset.then = 'shake, lives - 1';
    game.setAttribute('replay', recording);
    await game.ready;
    game.pause();
    game.step(0);
  });
  const timeline = page.locator('[part~=timeline] input');
  await timeline.fill('0');
  await page.waitForFunction(() => game.state.tick === 0 && !all('[part~=effect], .shaking').length);
  await page.evaluate(() => {
    window.added = 0;
    new MutationObserver(() => window.added++).observe(all('.effects')[0], { childList: true });
  });
  await timeline.fill('68');
  await page.waitForFunction(() => game.state.tick === 68);
  const seen = await page.evaluate(() => [game.state.score, window.added, cat().getAnimations().length]);
  assert.deepEqual(seen, [10, 0, 0]);
});

test('hearts show from the start, keep to their most, take the look of the bar, and go with undo', async (t) => {
  const children = `<span data-role="player" data-x="0" data-y="0" data-steer="x" data-step>🐈</span>
    <span data-counter="keys" data-meter="hearts">Keys</span>
    <span data-counter="lives" data-start="5" data-meter="hearts 3">Lives</span>
    <span data-when="press right" data-then="keys + 3"></span>
    <span data-when="press z" data-then="undo"></span>`;
  const style = 'style="--taco-heart: 🐙; --taco-status-color: #fff" effects="off"';
  const { page } = await visit(t, custom(children, style));
  const seen = await page.evaluate(() => {
    const counts = () => all('.meter').map(({ children }) => children.length);
    const hearts = [(game.step(1), counts()), (game.step(1, ['right']), game.step(30), counts())];
    hearts.push((game.run('undo'), game.step(1), counts()));
    const { content, color } = getComputedStyle(all('[part=meter-heart]')[0], '::before');
    const numbers = all('.meter + :not(.unseen)').map(({ textContent }) => textContent.trim());
    return { hearts: hearts.join(' '), numbers, content, color, effects: game.effects };
  });
  assert.deepEqual(seen, {
    hearts: '1,3 3,3 1,3',
    numbers: ['5'],
    content: '"🐙"',
    color: 'rgb(255, 255, 255)',
    effects: false,
  });
});
