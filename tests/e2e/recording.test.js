// Recording real play, and a recording as a figure in a page.
/* global seen, pad */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  GAMES,
  PHONE,
  ROOT,
  SCRIPT,
  STRICT_CSP,
  fingers,
  frames,
  launch,
  onStage,
  open,
  stateOf,
  tap,
} from './harness.js';
import { connectGamepad } from './probes.js';

const browser = await launch();
after(() => browser.close());

const CATCHER = `
  <span data-role="player" data-x="200" data-y="200" data-steer="xy" data-speed="200">🐙</span>
  <span data-role="mochi" data-vy="100..180" data-edge="remove">🍡</span>
  <span data-when="every 0.2s" data-then="spawn mochi at top, emit drop"></span>
  <span data-when="player hits mochi" data-then="remove mochi, score + 1">Yum!</span>`;
/** Right wins it in under a second. */
const SHORT = 'scene="maze" level="P.o.G"';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const tickIs = (page, tick, index = 0) =>
  page.waitForFunction(([tick, index]) => games[index].state.tick === tick, [tick, index]);
const eventNames = (page) =>
  page.evaluate(() => events.map(({ name }) => name).filter((name) => name !== 'taco-ready'));

/** Keeps the state that each frame leaves the first game in. */
function watchStates() {
  window.seen = new Map();
  const look = () => {
    const { tick, score, sprites } = game.state;
    seen.set(tick, JSON.stringify({ score, sprites }));
    requestAnimationFrame(() => setTimeout(look));
  };
  look();
}

/** Steps a copy of the first game through its recording, and returns the ticks that differ. */
async function compareReplay() {
  game.pause();
  const copy = game.cloneNode(true);
  copy.querySelectorAll('[data-taco-copy]').forEach((element) => element.remove());
  copy.removeAttribute('speed');
  copy.replay = game.recording;
  copy.hidden = true;
  game.after(copy);
  await copy.ready;
  const wrong = [...seen].filter(([wanted, expected]) => {
    copy.step(wanted - copy.state.tick);
    const { score, sprites } = copy.state;
    return JSON.stringify({ score, sprites }) !== expected;
  });
  copy.step(1e6);
  return { wrong: wrong.map(([tick]) => tick), compared: seen.size > 15, same: copy.recording === game.recording };
}

/** Opens a page, records `steps` in its game, and puts a figure of that in the game's place. */
async function figure(t, attributes, steps, { before = '', extra = '', ...options } = {}) {
  const opened = await open(t, browser, `${before}<taco-game ${attributes}></taco-game>`, options);
  const recording = await opened.page.evaluate(
    async ([steps, extra]) => {
      for (const [ticks, ...held] of steps) game.step(ticks, held);
      const { recording } = game;
      game.outerHTML = game.outerHTML.replace('>', ` replay="${recording}" ${extra}>`);
      await game.ready;
      events.length = 0;
      return recording;
    },
    [steps, extra],
  );
  return { ...opened, recording };
}

test('the recordings that are kept of every scene still play to their ends', async (t) => {
  const kept = JSON.parse(readFileSync(`${ROOT}tests/common/recordings.json`, 'utf8'));
  const { page } = await open(
    t,
    browser,
    kept.map(({ html, recording }) => html.replace('>', ` replay="${recording}">`)).join(''),
  );
  const ends = await page.evaluate(() =>
    games.map((game) => {
      game.step(1e6);
      const { tick, score, sprites } = game.state;
      const { x, y } = sprites.find(({ role }) => role === 'player') ?? {};
      return { tick, score, x, y };
    }),
  );
  assert.deepEqual([ends, await eventNames(page)], [kept.map(({ end }) => end), []]);
});

for (const [scene, children = ''] of [['breakout'], ['snow'], ['village'], ['custom', CATCHER]]) {
  test(`${scene}: keys, the mouse, a pause and a change of speed replay tick for tick`, async (t) => {
    const { page, problems } = await open(t, browser, `<taco-game scene="${scene}">${children}</taco-game>`);
    await page.evaluate(watchStates);
    const [from, to] = [await onStage(page, 0.3, 0.8), await onStage(page, 0.7, 0.4)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    await page.mouse.up();
    await page.mouse.move(from.x, from.y, { steps: 8 });
    await tap(page, 'Escape');
    await page.evaluate(() => (game.speed = 1.7));
    await page.keyboard.down('ArrowLeft');
    await tap(page, 'Space');
    await frames(page, 20);
    assert.deepEqual(await page.evaluate(compareReplay), { wrong: [], compared: true, same: true });
    assert.deepEqual(problems, []);
  });
}

test('two fingers and a gamepad replay tick for tick', async (t) => {
  const init = () =>
    (navigator.getGamepads = () => [
      (window.pad ??= { connected: true, mapping: 'standard', axes: [0, 0], buttons: [] }),
    ]);
  const { page } = await open(t, browser, '<taco-game scene="maze"></taco-game>', { ...PHONE, init });
  await page.evaluate(watchStates);
  const [touch, at] = [await fingers(page), await onStage(page, 0.4, 0.5)];
  await page.touchscreen.tap(at.x, at.y);
  await touch.down(at);
  for (let px = 7; px < 60; px += 7) await touch.move({ x: at.x + px, y: at.y + px / 3 });
  await touch.down({ x: at.x - 50, y: at.y }, 1);
  await touch.up(1);
  await touch.up();
  await connectGamepad(page);
  const before = await page.evaluate(() => ((pad.axes = [0, 1]), game.recording.length));
  await frames(page, 20);
  assert.ok(before > 60);
  assert.deepEqual(await page.evaluate(compareReplay), { wrong: [], compared: true, same: true });
});

test('run() is recorded, and a recording minds rules but not words, pictures or language', async (t) => {
  const { page } = await open(t, browser, `<taco-game scene="custom">${CATCHER}</taco-game>`);
  const results = await page.evaluate(async (children) => {
    game.step(50, ['left']);
    game.run('score + 5, spawn 3 mochi at random');
    game.step(100, ['up']);
    const { recording, state } = game;
    const play = async (children, attributes = 'scene="custom"', replay = recording) => {
      document.body.innerHTML = `<taco-game ${attributes} replay="${replay}">${children}</taco-game>`;
      try {
        await game.ready;
        game.step(150);
        return JSON.stringify(game.state) === JSON.stringify(state) ? 'same' : 'different';
      } catch ({ message }) {
        return events.at(-1).message === message ? message : 'no event';
      }
    };
    const reworded = children
      .replace('Yum!', 'うまい！')
      .replace('🍡', '<b>o</b>')
      .replace('mochi, score + 1', 'mochi,\r\n score+1');
    return [
      await play(children),
      await play(reworded, 'scene="custom" lang="ja" heading="餅" seed="4"'),
      await play(children.replace('score + 1', 'score + 2')),
      await play(children, 'scene="custom" width="500"'),
      await play('', 'scene="box" lang="ja"'),
      await play(children, undefined, recording.slice(0, -4)),
      await play(children, undefined, recording.replace('R2', 'R3')),
    ];
  }, CATCHER);
  [/^same/, /^same/, /other children/, /other options/, /別のシーン.*custom/, /cut short/, /later version/].forEach(
    (expected, index) => assert.match(results[index], expected),
  );
});

test('a figure plays only in view, with no focus, keys or events, and loops until it is paused', async (t) => {
  const before = '<input autofocus><div style="height: 3000px"></div>';
  const { page, problems } = await figure(t, SHORT, [[200, 'right']], { before, extra: 'loop' });
  await button(page, 'Play the replay').waitFor({ state: 'attached' });
  await frames(page, 5);
  assert.deepEqual(await page.evaluate(() => [game.state.tick, game.state.phase]), [0, 'waiting']);

  await page.evaluate(() => game.scrollIntoView());
  await page.waitForFunction(() => game.state.phase === 'won');
  await page.waitForFunction(() => game.state.phase === 'playing');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'input');

  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 5);
  const look = () => page.evaluate(() => [game.state.tick, frames_asked]);
  const away = await look();
  await frames(page, 5);
  assert.deepEqual(await look(), away);

  await button(page, 'Pause the replay').click();
  await page.evaluate(() => {
    addEventListener('keydown', (event) => (window.heard = !event.defaultPrevented));
    game.shadowRoot.querySelector('[part=stage]').focus();
  });
  const paused = await look();
  await tap(page, 'ArrowRight');
  await frames(page, 5);
  assert.deepEqual([await look(), await page.evaluate(() => window.heard)], [paused, true]);
  assert.deepEqual([await eventNames(page), problems], [[], []]);
});

test('under reduced motion it waits; it can be scrubbed, inspected and taken over', async (t) => {
  const headers = { 'content-security-policy': STRICT_CSP };
  const { page, problems, recording } = await figure(t, SHORT, [[100], [200, 'right']], {
    reducedMotion: 'reduce',
    headers,
  });
  const slider = page.getByRole('slider');
  await slider.focus();
  await frames(page, 5);
  assert.equal((await stateOf(page)).phase, 'waiting');

  await page.keyboard.press('End');
  await page.waitForFunction(() => game.state.phase === 'won');
  assert.equal(await page.evaluate(() => game.recording), recording);
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  await tickIs(page, 59);
  await button(page, 'Inspector').click();
  await button(page, 'One tick').click();
  await tickIs(page, 60);
  const box = await slider.boundingBox();
  await page.mouse.click(box.x + box.width / 4, box.y + box.height / 2);
  await page.waitForFunction(() => game.state.tick > 10 && game.state.tick < 59);
  assert.deepEqual(await eventNames(page), []);
  await assert.rejects(
    page.evaluate(() => game.run('win')),
    /can't change a replay/,
  );

  await button(page, 'Take over').click();
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction(() => game.state.phase === 'won');
  await page.keyboard.up('ArrowRight');
  const [end, won, continued] = await page.evaluate(() => [events.at(-1), game.state, game.recording]);
  assert.deepEqual([end.name, end.fromReplay], ['taco-end', true]);
  assert.notEqual(continued, recording);

  // A new game is all the reader's own.
  assert.equal(
    await page.evaluate(() => (game.play(), game.step(500, ['right']), 'fromReplay' in events.at(-1))),
    false,
  );
  assert.equal(await page.evaluate(() => (game.reset(), game.step(1e6), game.recording)), recording);
  assert.deepEqual(
    await page.evaluate(
      async (text) => ((game.replay = text), game.step(1e6), await game.ready, game.state),
      continued,
    ),
    won,
  );
  await page.evaluate(() => (game.replay = null));
  await slider.waitFor({ state: 'detached' });
  assert.deepEqual([(await stateOf(page)).phase, problems], ['waiting', []]);
});

test('seeking in a heavy recording leaves the page its frames, and can be changed on the way', async (t) => {
  const { page } = await figure(t, 'scene="swarm" count="5000"', [[900]], { reducedMotion: 'reduce' });
  await page.getByRole('slider').focus();
  const onTheWay = await page.evaluate(async () => {
    const slider = game.shadowRoot.querySelector('input');
    Object.assign(slider, { value: slider.max }).dispatchEvent(new Event('input'));
    await frames_pass(2);
    return game.state.tick;
  });
  assert.ok(onTheWay > 0 && onTheWay < 900, `at tick ${onTheWay} after two frames`);
  await page.keyboard.press('Home');
  await tickIs(page, 0);
});

test('the end card shows the run again and copies it, and its script loads only then', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, requests, problems } = await open(t, browser, `<taco-game ${SHORT}></taco-game>`, { permissions });
  assert.ok(!requests.some((path) => path.includes('replay')));
  const [recording, won] = await page.evaluate(
    () => (game.step(60), game.step(500, ['right']), (events.length = 0), [game.recording, game.state]),
  );
  const asked = (await button(page, 'Copy recording').click(), requests.length);
  await button(page, 'Copied').waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), recording);

  assert.equal(
    await button(page, 'Watch replay').evaluate((watch) => (watch.focus(), watch.click(), game.state.tick)),
    0,
  );
  await tickIs(page, won.tick);
  assert.deepEqual([await stateOf(page), await eventNames(page)], [won, []]);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await button(page, 'Copy recording').click();
  assert.equal(await page.getByRole('textbox').inputValue(), recording);
  await page.locator('[part=card]').getByText('Play again').click();
  await page.getByRole('slider').waitFor({ state: 'detached' });
  assert.equal((await stateOf(page)).phase, 'playing');
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]), [
    0,
    0,
    '',
  ]);
  assert.deepEqual([requests.length, problems], [asked, []]);
});

test("a figure's controls have their room from the first, and a swipe over it scrolls", async (t) => {
  let arrive;
  const files = { '/assets/g/taco-replay.js': () => new Promise((resolve) => (arrive = resolve)) };
  const { page } = await figure(t, 'scene="box"', [[600, 'down']], {
    ...PHONE,
    files,
    before: '<style>body { height: 3000px }</style>',
  });
  const height = () => page.evaluate(() => game.offsetHeight);
  const reserved = await height();
  while (!arrive) await frames(page);
  arrive();
  await button(page, 'Pause the replay').waitFor();
  assert.equal(await height(), reserved);

  const [touch, at] = [await fingers(page), await onStage(page, 0.5, 0.9)];
  await touch.down(at);
  for (let px = 20; px <= 100; px += 20) await touch.move({ x: at.x, y: at.y - px });
  await touch.up();
  await page.waitForFunction(() => scrollY > 20);
});

test("the site's link opens the same run, which gives the same link again", async (t) => {
  const script = `${SCRIPT}<script type="module" src="${GAMES}site/links.js"></script>`;
  const body = `<taco-game scene="maze" width="400" speed="2"><pre>P.o#\n#..G</pre><pre>P.G</pre></taco-game>
    <taco-game scene="custom">${CATCHER}<span data-when="after 1s" data-then="win"></span></taco-game>`;
  const { page } = await open(t, browser, body, { script, permissions: ['clipboard-read', 'clipboard-write'] });
  const copyLink = async (index) => {
    await button(page.locator('taco-game').nth(index), 'Copy link').click();
    await button(page.locator('taco-game').nth(index), 'Copied').waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const win = () => {
    for (const game of games) for (let turn = 0; turn < 60; turn++) game.step(9, [turn % 2 ? 'down' : 'right']);
    return games.map(({ state }) => state);
  };
  const states = await page.evaluate(win);
  const links = [await copyLink(0), await copyLink(1)];
  const follow = async (link, index) => {
    await page.goto('about:blank');
    await page.goto(link);
    await page.getByRole('slider').waitFor();
    return page.evaluate((index) => (games[index].step(1e6), games[index].state), index);
  };
  assert.deepEqual(await follow(links[1], 1), states[1]);
  assert.deepEqual(await follow(links[0], 0), states[0]);

  await button(page, 'Your turn').click();
  const [again] = await page.evaluate(win);
  const link = await copyLink(0);
  assert.equal(link.split('#')[0], links[0].split('#')[0]);
  assert.deepEqual(await follow(link, 0), again);
});
