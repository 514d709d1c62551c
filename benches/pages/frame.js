import '/dist/taco-game.js';
import { median } from '../lib/race.js';

const FRAMES = 200;

/** @param {string} html */
async function mount(html) {
  document.body.insertAdjacentHTML('beforeend', html);
  const game = /** @type {any} */ (document.body.lastElementChild);
  await game.ready;
  return game;
}

/**
 * The milliseconds that `write` takes, with the restyle and layout that it causes.
 * Each has a real frame to itself, as in play.
 * @param {() => void} write
 */
async function timed(write) {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  write();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** @type {(game: HTMLElement, role: string) => HTMLElement[]} */
const sprites = (game, role) => [...game.shadowRoot.querySelectorAll(`[part~=${role}]`)];

/** A plain loop copies each frame's places to the sprites of a second game, which never runs. */
async function movers() {
  const html = '<taco-game scene="swarm" count="300" width="640" height="480" seed="1"></taco-game>';
  const [game, twin] = [await mount(html), await mount(html)];
  const [sources, copies] = [game, twin].map((each) => sprites(each, 'fish').map((fish) => fish.style));
  if (sources.length !== 300) throw new Error(`${sources.length} fish are drawn, not 300`);
  const [ours, loop] = [[], []];
  for (let frame = 0; frame < FRAMES; frame++) {
    ours.push(await timed(() => game.step(1)));
    const read = (/** @type {string} */ name) => sources.map((style) => parseFloat(style.getPropertyValue(name)));
    const [xs, ys] = [read('--x-pos'), read('--y-pos')];
    const copy = () => {
      for (let i = 0; i < copies.length; i++) {
        copies[i].setProperty('--x-pos', `${xs[i]}px`);
        copies[i].setProperty('--y-pos', `${ys[i]}px`);
      }
    };
    loop.push(await timed(copy));
  }
  if (game.state.phase !== 'playing') throw new Error('The game ended while being timed');
  return { ours: median(ours), loop: median(loop) };
}

/** The player paces above 1,998 small walls and a goal. */
async function loneMover() {
  const sprite = (role, x, y, size) =>
    `<i data-role="${role}" data-x="${x}" data-y="${y}" data-w="${size}" data-h="${size}"></i>`;
  const walls = Array.from({ length: 1998 }, (_, i) => sprite('wall', (i % 64) * 10, 80 + (i >> 6) * 10, 8));
  const children = [sprite('player', 0, 0, 40), sprite('goal', 600, 440, 30), ...walls].join('');
  const game = await mount(`<taco-game scene="maze" width="640" height="480">${children}</taco-game>`);
  game.step(1);
  const drawn = sprites(game, 'sprite');
  if (drawn.length !== 2000) throw new Error(`${drawn.length} sprites are drawn, not 2,000`);

  const written = new Set();
  const note = (/** @type {MutationRecord[]} */ records) => records.forEach(({ target }) => written.add(target));
  const observer = new MutationObserver(note);
  for (const root of [game, game.shadowRoot.querySelector('[part=stage]')]) {
    observer.observe(root, { subtree: true, attributes: true, childList: true });
  }
  const times = [];
  for (let frame = 0; frame < FRAMES; frame++) times.push(await timed(() => game.step(1, [frame & 16 ? 'left' : 'right'])));
  note(observer.takeRecords());
  const isMover = (element) => element.matches('[part~=player], [data-role=player]');
  if (![...written].some(isMover)) throw new Error('The player did not move');
  return { ms: median(times), others: [...written].filter((element) => !isMover(element)).length };
}

/** @param {'movers' | 'loneMover'} name */
export const measure = (name) => ({ movers, loneMover })[name]();
