// The cases of benches/frame.js. Each makes its elements, and returns what moves them for a frame.

const STAGE = 'width="640" height="480" seed="1"';
const FISH = '/dist/art/fish.svg';

/** @param {string} html */
async function mount(html) {
  await import('/dist/taco-game.js');
  document.body.innerHTML = html;
  const game = /** @type {any} */ (document.body.firstElementChild);
  await game.ready;
  return game;
}

/** @type {(game: HTMLElement, role: string) => HTMLElement[]} */
const sprites = (game, role) => [...game.shadowRoot.querySelectorAll(`[part~=${role}]`)];

/**
 * @param {string} html
 * @param {string} role
 * @param {number} count How many of that role must be drawn.
 */
async function crowd(html, role, count) {
  const game = await mount(html);
  game.step(1);
  const drawn = sprites(game, role).length;
  if (drawn !== count) throw new Error(`${drawn} are drawn, not ${count}`);
  game.addEventListener('taco-end', () => reportError(new Error('The game ended while being timed')));
  return () => game.step(1);
}

/** @type {(count: number, picture: string) => string} */
const school = (count, picture) =>
  `<taco-game scene="custom" ${STAGE}>
      ${picture.replace(/^<\w+/, '$& data-role="fish" data-w="24" data-h="16" data-vx="-90..90" data-vy="-90..90" data-edge="bounce"')}
      <span data-when="start" data-then="spawn ${count} fish at 0..600 0..460"></span>
    </taco-game>`;

/** @type {(count: number, picture: string) => ReturnType<typeof crowd>} */
const custom = (count, picture) => crowd(school(count, picture), 'fish', count);

/** @param {number} count */
async function paintedFish(count) {
  const game = await mount(school(count, '<span data-paint></span>'));
  game.step(1);
  if (game.state.sprites.length !== count) throw new Error(`${count} are too many for one game`);
  const isPainted = () => {
    const canvas = game.shadowRoot.querySelector('.sprites canvas');
    // From a copy, since a canvas that is read from may be taken off the graphics card.
    const copy = new OffscreenCanvas(640, 480).getContext('2d');
    if (canvas) copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, 640, 480).data.some(Boolean);
  };
  do await new Promise(requestAnimationFrame).then(() => game.step(1));
  while (!isPainted());
  if (sprites(game, 'fish').length) throw new Error('Not all are painted');
  return () => game.step(1);
}

/**
 * Elements with nothing but a picture, and the same two custom properties.
 * @param {number} count
 * @param {string} [emoji] In place of the picture.
 * @param {number} [movers] The others keep their first place.
 */
function bare(count, emoji = '', movers = count) {
  const picture = emoji ? 'font-size: 13px; line-height: 1' : `background: url(${FISH}) center / contain no-repeat`;
  document.body.innerHTML = `<style>main > div { position: absolute; width: 24px; height: 16px; translate: var(--x-pos) var(--y-pos); ${picture} }</style>
    <main style="position: relative; width: 640px; height: 480px; contain: strict">${`<div>${emoji}</div>`.repeat(count)}</main>`;
  const styles = [...document.querySelectorAll('main > div')].map((element) => element.style);
  let frame = 0;
  return () => {
    styles.slice(0, frame++ ? movers : count).forEach((style, index) => {
      style.setProperty('--x-pos', `${((index * 3700 + frame * 73) % 60_000) / 100}px`);
      style.setProperty('--y-pos', `${((index * 9100 + frame * 41) % 46_000) / 100}px`);
    });
  };
}

/** The player paces above 1,998 small walls and a goal. Nothing else may be written to. */
async function lone() {
  const sprite = (role, x, y, size) =>
    `<i data-role="${role}" data-x="${x}" data-y="${y}" data-w="${size}" data-h="${size}"></i>`;
  const walls = Array.from({ length: 1998 }, (_, i) => sprite('wall', (i % 64) * 10, 80 + (i >> 6) * 10, 8));
  const children = [sprite('player', 0, 0, 40), sprite('goal', 600, 440, 30), ...walls].join('');
  const game = await mount(`<taco-game scene="maze" ${STAGE}>${children}</taco-game>`);
  game.step(1);
  const observer = new MutationObserver((records) => {
    if (records.some(({ target }) => !target.matches('[part~=player], [data-role=player]')))
      throw new Error('A still sprite was written to');
  });
  for (const root of [game, game.shadowRoot.querySelector('[part=world]')])
    observer.observe(root, { subtree: true, attributes: true, childList: true });
  let frame = 0;
  return () => game.step(1, [frame++ & 16 ? 'left' : 'right']);
}

const CASES = {
  swarm: (count) => crowd(`<taco-game scene="swarm" count="${count}" ${STAGE}></taco-game>`, 'fish', count),
  builtIn: (count) => custom(count, '<span></span>'),
  image: (count) => custom(count, `<img src="${FISH}" alt="">`),
  emoji: (count) => custom(count, '<span>🐟</span>'),
  painted: paintedFish,
  bare,
  bareEmoji: (count) => bare(count, '🐟'),
  lone,
  bareLone: (count) => bare(count, '', 1),
};

/**
 * Leaves `runFrames(n)` in the page, which resolves after n frames of the case.
 * @param {keyof typeof CASES} name
 * @param {number} count
 */
export async function prepare(name, count) {
  const move = await CASES[name](count);
  window.runFrames = async (/** @type {number} */ frames) => {
    while (frames-- > 0) await new Promise(requestAnimationFrame).then(move);
  };
}
