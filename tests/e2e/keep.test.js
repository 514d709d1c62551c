// Kept counters in the reader's storage.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DESKTOP, SCRIPT, STRICT_CSP, launch, open, stageOf } from './harness.js';
import { button, show, tag, textOf, until } from './probes.js';
import { openWorkshop } from './workshop.js';

const browser = await launch();
after(() => browser.close());

const stall = (attributes = '', { keep = '', more = '' } = {}) => `<taco-game scene="custom" ${attributes}>
  <span data-counter="coins" data-keep="${keep}">Coins</span><span data-counter="cooks" data-keep>Cooks</span>
  <i data-when="press action" data-then="coins + 1"></i>${more}</taco-game>`;
const post = (body, head = '') => `<!doctype html><html lang="en"><meta charset="utf-8">${SCRIPT}${head}${body}`;
const FORGETS = '<i data-when="press r" data-then="forget"></i>';
const KEY = 'taco-game:kept:page:/blog/post#stall#1';

const loaded = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll('taco-game')].map((it) => it.ready)));
const coins = (page) =>
  page.evaluate(() => [...document.querySelectorAll('taco-game')].map((game) => game.state.counters.coins));
const earn = (page, amount, index = 0) =>
  page.evaluate(
    ([amount, index]) => document.querySelectorAll('taco-game')[index].run(`coins + ${amount}`),
    [amount, index],
  );
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const saved = (page, coins) =>
  until(page, ([key, coins]) => localStorage[key]?.includes(`"coins":${coins}}`), [KEY, coins]);

/** A reader with one device, whose `go` opens an address and gives each game's coins. */
async function reader(t, body, options = {}) {
  const context = await browser.newContext(DESKTOP);
  const visit = await open(t, browser, body, { ...options, tab: await context.newPage() });
  t.after(() => context.close());
  const go = async (path = '/blog/post/', page = visit.page) => {
    await page.goto(visit.origin + path);
    await loaded(page);
    return coins(page);
  };
  return { ...visit, context, go };
}

test('what is earned by real keys is stored in the documented form, and is there at the next visit', async (t) => {
  const headers = { 'content-security-policy': STRICT_CSP };
  const { page, go, problems } = await reader(t, stall('id="stall" heading="Stall"'), { headers });
  assert.deepEqual(await stored(page), {});
  await stageOf(page).press('Space');
  await saved(page, 1);
  const rules = [...'coins + 1'].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  const item = { version: 1, title: 'Stall', rules, counters: { coins: 1 } };
  assert.deepEqual(await stored(page), { [KEY]: JSON.stringify(item) });
  await earn(page, 0.5);
  assert.deepEqual(await go(), [1.5], 'leaving at once saves too');
  assert.deepEqual(await page.evaluate(() => events), [{ name: 'taco-ready' }]);
  assert.deepEqual(problems, []);
});

test('a version 1 item opens, and data-keep="2" starts one counter afresh', async (t) => {
  const { page } = await reader(t, '');
  await page.evaluate(
    (key) => (localStorage[key] = '{"version":1,"title":"","counters":{"coins":120,"cooks":3}}'),
    KEY,
  );
  const counters = () => page.evaluate(() => [game.state.counters.coins, game.state.counters.cooks]);
  await show(page, stall('id="stall"'));
  assert.deepEqual(await counters(), [120, 3]);
  await show(page, stall('id="stall"', { keep: '2' }));
  assert.deepEqual(await counters(), [0, 3]);
  await earn(page, 4);
  await show(page, '');
  await until(page, (key) => JSON.parse(localStorage[key]).counters['coins 2'] === 4, KEY);
});

test('a game without data-keep neither touches storage nor downloads its script', async (t) => {
  const init = () => Object.defineProperty(window, 'localStorage', { get: () => (window.touched = true) });
  const { page, requests } = await reader(t, tag('custom'), { init });
  await page.evaluate(() => game.step(60, ['right']));
  assert.equal(await page.evaluate(() => window.touched), undefined);
  assert.ok(!requests.some((path) => path.includes('keep')));
});

test('a counter that changes at every tick is saved only now and then', async (t) => {
  const init = () => {
    const { setItem } = Storage.prototype;
    window.writes = 0;
    Storage.prototype.setItem = function (...args) {
      window.writes++;
      setItem.apply(this, args);
    };
  };
  const more = '<i data-when="every 0.02s" data-then="coins + 1"></i>';
  const { page } = await reader(t, stall('', { more }), { init });
  await stageOf(page).click();
  await until(page, () => window.writes >= 2);
  assert.ok((await coins(page))[0] > 3 * (await page.evaluate(() => window.writes)));
});

test('a post has its own counters, however the reader comes to it', async (t) => {
  const game = stall('id="stall" heading="Stall"');
  const article = (href) => `<article><h2><a href="${href}">A post</a></h2>${game}</article>`;
  const files = {
    '/': post(article('/blog/other/') + article('/blog/post/') + article('/wp/?p=12')),
    '/blog/other/': post(game),
    '/blog/post/index.html': post(`<article><h1>A post</h1><h2><a href="/blog/other/">See</a></h2>${game}</article>`),
    '/wp/': post(game),
    '/canonical/': post(game, '<link rel="canonical" href="/canonical/">'),
  };
  const { page, go } = await reader(t, game, { files });
  await earn(page, 5);
  assert.deepEqual(await go('/blog/other/'), [0]);
  assert.deepEqual(await go('/blog/post/?utm_source=feed&fbclid=1#comments'), [5]);
  assert.deepEqual(await go('/blog/post/index.html'), [5]);
  await go('/wp/?p=12');
  await earn(page, 12);
  assert.deepEqual(await go('/wp/?p=13'), [0]);
  assert.deepEqual(await go('/wp/?gclid=x&p=12'), [12]);
  assert.deepEqual(await go('/'), [0, 5, 12]);
  await go('/canonical/?unheard-of=1');
  await earn(page, 2);
  assert.deepEqual(await go('/canonical/'), [2]);
});

test('games on one page stay apart, and keep their counters as the author edits the post', async (t) => {
  let body = stall('heading="Fsih"') + stall('heading="Buns"') + stall() + stall() + stall('id="a"') + stall('id="a"');
  const { page, go } = await reader(t, '', { files: { '/blog/post/': () => post(body) } });
  for (const index of [0, 1, 2, 3, 4, 5]) await earn(page, index + 1, index);
  assert.deepEqual(await go(), [1, 2, 3, 4, 5, 6]);
  const more = '<i data-when="coins > 99" data-then="win"></i>';
  body = stall('id="a" heading="New name"', { more }) + stall('heading="Fish"') + stall('heading="Buns"', { more });
  assert.deepEqual(await go(), [5, 1, 2]);
  body = stall('heading="Buns"') + stall('heading="Fsih"');
  assert.deepEqual(await go(), [2, 1]);
});

test('a game that is added above another does not take its counters', async (t) => {
  let body = stall('heading="Old"');
  const { page, go } = await reader(t, '', { files: { '/blog/post/': () => post(body) } });
  await earn(page, 7);
  body = stall('heading="New"') + body;
  assert.deepEqual(await go(), [0, 7]);
});

test('a game that takes the place of another, as on a front page, has counters of its own', async (t) => {
  const [stallGame, mine] = [stall('heading="Stall"'), stall('heading="Mine"', { more: FORGETS })];
  const { page } = await reader(t, stallGame);
  const seen = [];
  for (const [visit, body] of [stallGame, mine, stallGame, mine].entries()) {
    await show(page, body);
    seen.push(...(await coins(page)));
    await earn(page, visit + 1);
  }
  assert.deepEqual(seen, [0, 0, 1, 2]);
});

test('forget starts afresh for good, and a click on the stage is not its letter', async (t) => {
  const body = stall('id="stall"', { more: FORGETS }).replace(/<i data-when="press action".*?<\/i>/, '');
  const { page, go } = await reader(t, body);
  await earn(page, 9);
  await go();
  await stageOf(page).click();
  await until(page, () => game.state.tick > 2);
  assert.deepEqual(await coins(page), [9]);
  await page.keyboard.press('r');
  await saved(page, 0);
  assert.deepEqual(await go(), [0]);
});

test('Watch, and then Play again, go on from what the reader had at the end', async (t) => {
  const more = '<i data-when="press e" data-then="coins * 2, win"></i>';
  const { page, go } = await reader(t, stall('id="stall"', { more }));
  await earn(page, 3);
  await go();
  await stageOf(page).press('e');
  await page.getByRole('button', { name: /^Watch/ }).click();
  await page.getByRole('slider').press('Home');
  await until(page, () => game.state.counters.coins === 3);
  await page.getByRole('slider').press('End');
  await until(page, () => game.state.phase === 'won');
  // For a moment after the reader's own end, the button takes no press.
  while (await page.evaluate(() => game.state.phase === 'won')) await page.getByText('Play again').click();
  assert.deepEqual([await coins(page), await go()], [[6], [6]]);
});

test('a figure that plays itself stores nothing', async (t) => {
  const { page } = await reader(t, stall('id="stall"'));
  const recording = await page.evaluate(() => (game.step(5, ['action']), game.step(40), game.recording));
  await show(page, '');
  await page.evaluate(() => localStorage.clear());
  await show(page, stall(`id="stall" replay="${recording}"`));
  await until(page, () => game.state.tick === 45);
  assert.deepEqual(await coins(page), [1]);
  await show(page, '');
  assert.deepEqual(await stored(page), {});
});

test("the workshop's preview stores nothing", async (t) => {
  const { page, game, write, problems } = await openWorkshop(t, browser, '#start=catcher');
  await write(stall('keep-as="purse"'));
  await game.locator('[part=stage]').press('Space');
  await game.getByText('Coins 1').waitFor();
  await write(stall('keep-as="purse" heading="Stall"'));
  await game.getByText('Coins 0').waitFor();
  const keys = Object.keys(await stored(page));
  assert.deepEqual([keys.filter((key) => key.includes('kept')), problems], [[], []]);
});

test('keep-as shares counters between pages, and between games on one', async (t) => {
  const files = { '/other/': post(stall('keep-as="purse"') + stall('keep-as="purse"') + stall('keep-as="bag"')) };
  const { page, go } = await reader(t, stall('keep-as="purse"'), { files });
  await earn(page, 3);
  assert.deepEqual(await go('/other/'), [3, 3, 0]);
  assert.deepEqual(Object.keys(await stored(page)), ['taco-game:kept:site:purse']);
  await earn(page, 1);
  await until(page, () => games[1].state.counters.coins === 4);
});

test('progress outlasts a reset, an end, and a change that restarts the game', async (t) => {
  const { page, go } = await reader(t, stall('id="stall"'));
  const seen = await page.evaluate(async () => {
    const changes = [
      () => game.reset(),
      () => (game.run('win'), game.play()),
      () => (game.width = 400),
      () => game.insertAdjacentHTML('beforeend', '<i data-role="rock"></i>'),
      () => (game.heading = 'Another'),
      () => (history.replaceState(null, '', '/scrolled/on/'), (game.seed = 5)),
    ];
    const seen = [];
    for (const change of changes) {
      game.run('coins + 1');
      change();
      await game.ready;
      seen.push(game.state.counters.coins);
    }
    return seen;
  });
  assert.deepEqual(seen, [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(await go(), [6]);
});

test("a replay plays with its own values, and even taken over never writes the reader's", async (t) => {
  const { page, go } = await reader(t, stall('id="stall"'));
  await earn(page, 100);
  const recording = await page.evaluate(() => (game.reset(), game.step(5, ['action']), game.step(900), game.recording));
  await earn(page, -94);
  assert.deepEqual(await go(), [7]);
  await page.evaluate(async (recording) => ((game.replay = recording), await game.ready, game.step(10)), recording);
  assert.deepEqual(await coins(page), [101]);
  await button(page, 'Take over').click();
  await stageOf(page).press('Space');
  await until(page, () => game.state.counters.coins === 102);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await saved(page, 7);
  await button(page, 'Restart').click();
  assert.deepEqual(await coins(page), [7]);
  assert.deepEqual(await go(), [7]);
});

test('an older tab goes on from the newer values, and never overwrites them', async (t) => {
  const { page: older, context, go } = await reader(t, stall('id="stall"'));
  await stageOf(older).press('Space');
  await saved(older, 1);
  const [newer, asleep] = [await context.newPage(), await context.newPage()];
  // As one that was frozen, it hears of nothing.
  await asleep.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  for (const page of [asleep, newer]) assert.deepEqual(await go('/blog/post/', page), [1]);
  await earn(newer, 50);
  await until(older, () => game.state.counters.coins === 51);
  assert.match(await textOf(older, '[part=caption]'), /played on elsewhere/);
  await earn(asleep, 1);
  assert.deepEqual(await go('/blog/post/', asleep), [51]);
  await earn(older, 1);
  assert.deepEqual(await go(), [52]);
});

test('storage that is denied, full, damaged or of a later version does not stop play', async (t) => {
  const { page, go, problems } = await reader(t, stall('id="stall"'));
  for (const damage of ['{"vers', 'null', '[]', '{"version":1,"counters":{"coins":"9","cooks":1e999}}']) {
    await page.evaluate(([key, damage]) => (localStorage[key] = damage), [KEY, damage]);
    assert.deepEqual(await go(), [0], damage);
    await earn(page, 2);
    await saved(page, 2);
  }
  const later = '{"version":2,"counters":{"coins":9}}';
  await page.evaluate(([key, later]) => (localStorage[key] = later), [KEY, later]);
  assert.deepEqual(await go(), [0]);
  await earn(page, 2);
  await go();
  assert.deepEqual(await stored(page), { [KEY]: later });

  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await stageOf(page).press('Space');
  await page.getByText("can't be saved").first().waitFor();
  await page.evaluate(() => localStorage.clear());
  await stageOf(page).press('Space');
  await saved(page, 2);

  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await go();
  await earn(page, 3);
  await page.evaluate(() => (dispatchEvent(new Event('pagehide')), game.reset()));
  assert.deepEqual([await coins(page), problems], [[3], []]);
});

test('without its script, a game plays, warns, and leaves what is stored alone', async (t) => {
  const { page, go } = await reader(t, stall('id="stall"'));
  await earn(page, 8);
  await page.route('**/taco-keep.js*', (route) => route.abort());
  assert.deepEqual(await go(), [0]);
  await page.getByText('Could not load taco-keep.js').waitFor();
  await earn(page, 1);
  await page.unrouteAll();
  assert.deepEqual(await go(), [8]);
});
