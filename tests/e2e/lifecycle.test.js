// Making, loading, moving and removing the element.

import assert from 'node:assert/strict';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { GAMES, SCRIPT, frames, playerOf, stageOf, stateOf, tap } from './harness.js';
import { framesWanted, handClock, sceneNames, show, tag, travel, until, visitor, watchMemories } from './probes.js';

const visit = await visitor();
const scenes = await sceneNames(visit);

test('it works when made by createElement, innerHTML or cloneNode', async (t) => {
  const { page, problems } = await visit(t, '');
  const places = await page.evaluate(async () => {
    document.body.innerHTML = '<taco-game><i data-role="player" data-x="7"></i></taco-game>';
    document.body.append(game.cloneNode(true));
    const made = document.body.appendChild(document.createElement('taco-game'));
    made.innerHTML = '<i data-role="player" data-x="9"></i>';
    await Promise.all(games.map((game) => game.ready));
    return games.map((game) => game.state.sprites[0].x);
  });
  assert.deepEqual(places, [7, 7, 9]);
  assert.deepEqual(problems, []);
});

test('it waits for the children that the parser has yet to read', async (t) => {
  const { page, origin } = await visit(t, '', { headers: { 'access-control-allow-origin': '*' } });
  let response;
  const slow = createServer((_, answer) => {
    response ??= answer.writeHead(200, { 'content-type': 'text/html' });
    answer.write(`<!doctype html><script async type="module" src="${origin}${GAMES}taco-game.js"></script>`);
    answer.write('<taco-game scene="breakout"><pre>####\n#');
  });
  t.after(() => slow.close().closeAllConnections());
  await new Promise((resolve) => slow.listen(0, '127.0.0.1', resolve));
  await page.goto(`http://127.0.0.1:${slow.address().port}/`, { waitUntil: 'commit' });
  await until(page, () => window.game?.shadowRoot);
  await page.evaluate(() => void game.ready);
  await frames(page, 10);
  response.end('22#</pre></taco-game>');
  await until(page, () => events.length);
  assert.deepEqual(await page.evaluate(() => events), [{ name: 'taco-ready' }]);
  assert.equal((await stateOf(page)).sprites.filter(({ role }) => role === 'brick').length, 2);
});

test('including the script twice is harmless', async (t) => {
  const script = `${SCRIPT}<script type="module" src="${GAMES}taco-game.js?again"></script><script defer src="${GAMES}taco-game.standalone.js"></script>`;
  const { page, problems } = await visit(t, tag('box'), { script, init: handClock });
  await stageOf(page).focus();
  await tap(page, 'ArrowRight');
  assert.deepEqual(await travel(page), [4, 0]);
  assert.deepEqual(problems, []);
});

test('wasm is loaded only near the viewport, or when ready is read', async (t) => {
  const gap = '<div style="height:3000px"></div>';
  const { page, requests } = await visit(t, gap + tag('box') + gap + tag('circle'), { wait: false });
  const fetched = () => requests.filter((path) => path.endsWith('.wasm'));
  await page.evaluate(() => (game.pause(), game.state));
  await frames(page, 5);
  assert.deepEqual(fetched(), []);
  await page.evaluate(() => scrollTo(0, 1900));
  await until(page, () => events.length === 1);
  await page.evaluate(() => games[1].ready);
  assert.equal((await stateOf(page, 1)).sprites.length, 2);
  assert.deepEqual(fetched(), [...new Set(fetched())], 'each file once');
});

test('moving it in the page keeps its game', async (t) => {
  const { page } = await visit(t, `${tag('box')}<aside></aside>`, { init: handClock });
  await stageOf(page).click();
  await page.keyboard.down('ArrowRight');
  await travel(page, 5);
  await page.evaluate(async () => {
    const moved = game;
    moved.remove();
    await Promise.resolve();
    document.querySelector('aside').append(moved);
    await new Promise((resolve) => setTimeout(resolve));
  });
  await page.keyboard.up('ArrowRight');
  await stageOf(page).click();
  await tap(page, 'ArrowDown');
  assert.deepEqual(await travel(page), [0, 4]);
  assert.equal((await playerOf(page)).x, 24);
  assert.equal(await page.evaluate(() => events.length), 1);
});

test('put back long after its removal, it starts afresh', async (t) => {
  const { page } = await visit(t, tag('box'), { init: handClock });
  await page.evaluate(async () => {
    const removed = game;
    removed.step(9, ['down']);
    removed.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(removed);
  });
  await until(page, () => events.length === 2);
  await stageOf(page).focus();
  await tap(page, 'ArrowRight');
  assert.deepEqual(await travel(page), [4, 0]);
  assert.equal((await playerOf(page)).y, 0);
});

/** What the page holds after collecting garbage. It needs `handClock` and `watchMemories`. */
async function census(page) {
  const session = await page.context().newCDPSession(page);
  await frames(page);
  for (let i = 0; i < 3; i++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  const memories = await page.evaluate(() => window.memories.flatMap((it) => it.deref()?.buffer.byteLength ?? []));
  return { nodes, jsEventListeners, memories, frames: await framesWanted(page) };
}

test('adding and removing it 200 times leaves no listener, frame, node or memory', async (t) => {
  const { page, problems } = await visit(t, '', { init: `(${handClock})(); (${watchMemories})()` });
  const churn = (times) =>
    page.evaluate(async (times) => {
      const task = () => new Promise((resolve) => setTimeout(resolve));
      for (let i = 0; i < times; i++) {
        document.body.innerHTML = `<taco-game scene="${i % 50 !== 9 ? 'box' : 'breakout'}" inspect></taco-game>`;
        const ready = game.ready.catch(() => {});
        // The first is removed while its wasm is loading.
        if (i > 0) await ready;
        game.play();
        game.focus();
        game.remove();
        await task();
        await ready;
      }
    }, times);
  await churn(12);
  const before = await census(page);
  await churn(200);
  assert.deepEqual(await census(page), { ...before, memories: [], frames: 0 });
  assert.ok(await page.evaluate(() => window.memories.length > 0));
  assert.deepEqual(problems, []);
});

test('a game that is replaced at each keystroke, as in the workshop, leaves nothing behind', async (t) => {
  const { page, problems } = await visit(t, tag('custom'), { init: `(${handClock})(); (${watchMemories})()` });
  const rewrite = (from, to) =>
    page.evaluate(
      async ([from, to]) => {
        const outcomes = new Set();
        for (let edit = from; edit < to; edit++) {
          game.outerHTML = `<taco-game scene="custom" inspect><i data-role="player" data-x="0" data-y="0"></i>
            <i data-role="coin${edit}" data-x="60" data-y="0" data-vx="-600">🪙</i>
            <b data-when="player hits coin${edit}" data-then="score + 1${edit % 10 === 5 ? ', wim' : ''}">Got it</b></taco-game>`;
          const play = () => (game.step(20), game.state.score);
          outcomes.add(await game.ready.then(play, () => 'refused'));
          await new Promise((resolve) => setTimeout(resolve));
        }
        events.length = 0;
        return [...outcomes];
      },
      [from, to],
    );
  await rewrite(100, 110);
  const before = await census(page);
  assert.deepEqual(await rewrite(110, 210), [1, 'refused']);
  assert.deepEqual(await census(page), before);
  assert.deepEqual([before.memories.length, problems], [1, []]);
});

test('200 games on one page all load, and are independent', async (t) => {
  // The other scenes come last, when games have begun to share wasm instances.
  const names = [...Array(200 - scenes.length).fill('box'), ...scenes];
  const { page, problems } = await visit(t, names.map((scene) => tag(scene)).join(''));
  assert.deepEqual(await page.evaluate(() => events.filter(({ name }) => name !== 'taco-ready')), []);
  const ticks = await page.evaluate(
    () => (games.forEach((game, index) => game.step(index % 7)), games.map((game) => game.state.tick)),
  );
  assert.deepEqual(
    ticks,
    names.map((_, index) => index % 7),
  );
  assert.deepEqual(problems, []);
});

for (const scene of scenes) {
  test(`after 30 simulated minutes of ${scene}, memory and the DOM are level`, async (t) => {
    const { page, problems } = await visit(t, '', { init: watchMemories });
    await show(page, tag(scene).replace('count="100"', 'count="20"'));
    const minutes = await page.evaluate(() => {
      const moves = [['right', 'action'], ['down'], ['left', 'action'], ['up'], ['right', 'down'], ['left', 'up'], []];
      return Array.from({ length: 30 }, (_, minute) => {
        let nodes = 0;
        for (let turn = 0; turn < 20; turn++) {
          if (/won|lost/.test(game.state.phase)) game.reset();
          game.step(180, moves[(minute + turn) % moves.length]);
          nodes = Math.max(nodes, game.shadowRoot.querySelectorAll('*').length);
        }
        return {
          nodes,
          bytes: window.memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0),
        };
      });
    });
    const most = (from, to) => Math.max(...minutes.slice(from, to).map(({ nodes }) => nodes));
    // A new game is made beside the old one, and where it lands can cost one more page, once.
    assert.ok(
      minutes[29].bytes > 0 && minutes[29].bytes <= minutes[9].bytes + 2 ** 16,
      `${minutes[9].bytes} bytes became ${minutes[29].bytes}`,
    );
    // How many sprites are in view varies by chance.
    assert.ok(most(20, 30) <= most(0, 10) + 10, `${most(0, 10)} elements became ${most(20, 30)}`);
    assert.deepEqual(problems, []);
  });
}
