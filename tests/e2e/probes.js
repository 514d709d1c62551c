// Ways to watch and pace a game from outside, for the tests of the element.

import { after } from 'node:test';
import { DESKTOP, GAMES, launch, open } from './harness.js';

const PAGE_OPTIONS = ['files', 'headers', 'init', 'lang', 'script', 'wait'];
const HELD_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];

/**
 * A Chromium for the tests of one file. Returns `open`, without its `browser` argument. Opening a tab
 * takes longer than most tests, so those that ask for no device of their own take turns in one.
 */
export async function visitor(options) {
  const browser = await launch(options);
  after(() => browser.close());
  let tab, last;
  return async (t, body, options = {}) => {
    if (Object.keys(options).some((name) => !PAGE_OPTIONS.includes(name))) return open(t, browser, body, options);
    tab ??= await browser.newPage(DESKTOP);
    tab.removeAllListeners('console').removeAllListeners('pageerror');
    await Promise.all([
      last?.close(),
      tab.unrouteAll(),
      tab.mouse.up(),
      ...HELD_KEYS.map((key) => tab.keyboard.up(key)),
    ]);
    return (last = await open(t, browser, body, { ...options, tab }));
  };
}

/** Every scene, as the element itself lists them, so that a new one is tested unasked. */
export async function sceneNames(visit) {
  const { page, close } = await visit(null, '<taco-game scene="?"></taco-game>');
  const message = await page.evaluate(() => events[0].message);
  await close();
  return scenesIn(message);
}

export function scenesIn(message) {
  const names = /one of: (.*)\./.exec(message)[1].split(', ');
  if (!names.includes('box')) throw new Error(`No list of scenes in: ${message}`);
  return names;
}

const LEAST_GAME = '<i data-role="player" data-x="100" data-y="100" data-steer="xy"></i>';

/** A scene's tag, with a fixed seed, a crowd that is quick to simulate, and for `custom` a taco to steer. */
export const tag = (scene, attributes = '') =>
  `<taco-game scene="${scene}" seed="1" ${scene === 'swarm' ? 'count="100"' : ''} ${attributes}>${/custom/i.test(scene) ? LEAST_GAME : ''}</taco-game>`;

/** Replaces the page's content and waits for its games, which is quicker than a new page. */
export const show = (page, html) =>
  page.evaluate(async (html) => {
    document.body.innerHTML = html;
    events.length = 0;
    await Promise.allSettled(games.map((game) => game.ready));
  }, html);

/**
 * An `init` script after which time passes only by `advance`. Input stays real, and a busy machine
 * can't change a result.
 */
export function handClock() {
  const waiting = new Map();
  let now = 1000;
  let requests = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.clock = {
    waiting,
    advance(frames = 1, ms = 1000 / 60) {
      while (frames-- > 0) {
        now += ms;
        for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(now);
      }
    },
  };
}

/** Runs `frames` frames of the hand clock, `ms` apart. */
export const advance = (page, frames, ms) =>
  page.evaluate(([frames, ms]) => window.clock.advance(frames, ms), [frames, ms]);

/** How many frame requests are open on the hand clock. */
export const framesWanted = (page) => page.evaluate(() => window.clock.waiting.size);

/** How far the player moves in `frames` frames of the hand clock, as [x, y]. */
export const travel = (page, frames = 20, index = 0) =>
  page.evaluate(
    ([frames, index]) => {
      const player = () => games[index].state.sprites.find(({ role }) => role === 'player');
      const before = player();
      window.clock.advance(frames);
      return [player().x - before.x, player().y - before.y];
    },
    [frames, index],
  );

/** The same as -1, 0 or 1 on each axis. */
export const heading = async (...args) => (await travel(...args)).map(Math.sign);

export const phaseOf = (page, index = 0) => page.evaluate((index) => games[index].state.phase, index);

/** Waits until `condition` holds in the page, without using the page's frames. */
export const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The text of an element in the first game's shadow root. */
export const textOf = (page, selector) =>
  page.evaluate((selector) => game.shadowRoot.querySelector(selector).textContent.trim(), selector);

/**
 * Chromium can't emulate a gamepad. Each list has the buttons that are down on one, and may end with
 * a list of its sticks' axes. One that is unplugged is null.
 */
export async function holdOn(page, ...pads) {
  await page.evaluate((pads) => {
    const padOf = (down) => ({
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) })),
      axes: down.find(Array.isArray) ?? [0, 0, 0, 0],
      mapping: 'standard',
    });
    navigator.getGamepads = () => pads.map((down) => down && padOf(down));
  }, pads);
  await connectGamepad(page);
}

/** Tells the focused game of a stand-in for a gamepad, and waits for the script that reads it. */
export const connectGamepad = (page) =>
  page.evaluate(async (script) => {
    dispatchEvent(new Event('gamepadconnected'));
    await import(script);
    // The game asked first, and all that it does with the script is done in the same task.
    await new Promise((resolve) => setTimeout(resolve));
  }, `${GAMES}taco-gamepad.js`);

/** Loses the first game, which is to be breakout, by serving and running away. */
export const lose = (page) =>
  page.evaluate(() => {
    for (let serves = 0; serves < 1000 && game.state.phase !== 'lost'; serves++) {
      game.step(1, ['action']);
      game.step(100, ['left']);
    }
  });

/** An `init` script that lists each wasm instance's memory in `memories`, without keeping it alive. */
export function watchMemories() {
  window.memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, args) {
      const instance = new Instance(...args);
      for (const it of Object.values(instance.exports))
        if (it instanceof WebAssembly.Memory) window.memories.push(new WeakRef(it));
      return instance;
    },
  });
}

/** Runs in the page: the words in its games that are cut off, spill out of their box, or lie under a button. */
export function clippedText() {
  const clipped = [];
  const BOXES = 'button, .card, .status, .caption, .rows, .bar, .stage, .frame';
  // A line's box is a little taller than its letters.
  const outside = (a, b) =>
    a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 3 || a.bottom > b.bottom + 3;
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  for (const { shadowRoot } of document.querySelectorAll('taco-game')) {
    const buttons = [...shadowRoot.querySelectorAll('button')].map((button) => button.getBoundingClientRect());
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const [range, parent] = [document.createRange(), node.parentElement];
      if (parent.closest('[aria-live]')) continue;
      // Without the space that ends a field, which may hang over the edge.
      range.setStart(node, 0);
      range.setEnd(node, node.data.trimEnd().length);
      const words = range.getBoundingClientRect();
      if (!words.width) continue;
      // The swarm's figures leave a narrow bar for the stage.
      const floats = parent.matches('.status > *') && getComputedStyle(parent).position === 'absolute';
      const boxes = [];
      for (let box = parent.closest(BOXES); box; box = box.parentElement?.closest(BOXES)) boxes.push(box);
      if (boxes.some((box) => !(floats && !box.matches('.frame')) && outside(words, box.getBoundingClientRect())))
        clipped.push(node.data.trim());
      if (!parent.closest('.status, button') && buttons.some((box) => overlap(words, box)))
        clipped.push(node.data.trim());
    }
  }
  return [...new Set(clipped)];
}
