// "Show me": does what a "Try it" asks in an unseen copy of its game, and shows the recording of that.
// Being made afresh, a recording always suits the game, whatever has changed in it.

/** @typedef {'left' | 'right' | 'up' | 'down' | 'action'} Button */
/**
 * @typedef {object} Members Those of the element's that the site uses.
 * @property {Promise<void>} ready
 * @property {{ tick: number, score: number, phase: string, sprites: { role: string, x: number, y: number, w: number }[] }} state
 * @property {string} recording
 * @property {string} replay
 * @property {number} speed
 * @property {number} count
 * @property {(ticks: number, held?: Button[]) => void} step
 * @property {() => void} play
 * @property {() => void} reset
 */
/** @typedef {HTMLElement & Members} Game */
/** @typedef {[ticks: number, ...held: Button[]]} Hold */
/** @typedef {Generator<Hold, void>} Script */

/** The page gets its turn after this long. */
const BUSY_MS = 12;

/** @type {(game: Game, role: string) => Game['state']['sprites']} */
const all = (game, role) => game.state.sprites.filter((sprite) => sprite.role === role);

/** @param {Game} game */
const flipSwitch = (game) =>
  /** @type {HTMLElement} */ (game.shadowRoot?.querySelector('[data-taco-does=switch]'))?.click();

/**
 * Presses of one key, slowly enough to count.
 * @param {number} times
 * @param {Button} button
 * @returns {Script}
 */
function* press(times, button) {
  while (times-- > 0) {
    yield [1, button];
    yield [29];
  }
}

/**
 * Holds buttons until the player has arrived, or for ten seconds.
 * @param {Game} game
 * @param {(player: { x: number, y: number }) => boolean} hasArrived
 * @param {Button[]} held
 * @returns {Script}
 */
function* until(game, hasArrived, ...held) {
  for (let tick = 0; tick < 600 && !hasArrived(all(game, 'player')[0]); tick++) yield [1, ...held];
}

/**
 * @param {Game} game
 * @param {number} cell Its size in px.
 * @param {string} legs Each is a way, and the column or row to go to, as in "down 5, right 2".
 * @param {number} rest The ticks to stand at each corner.
 * @returns {Script}
 */
function* walk(game, cell, legs, rest = 0) {
  for (const leg of legs.split(', ')) {
    const [way, end] = /** @type {[Button, string]} */ (leg.split(' '));
    const [axis, sign] = [/** @type {'x' | 'y'} */ (/left|right/.test(way) ? 'x' : 'y'), /left|up/.test(way) ? -1 : 1];
    yield* until(game, (player) => (Number(end) * cell - player[axis]) * sign < 3, way);
    yield [rest];
  }
}

/**
 * One tick of steering the player's left side toward `x`.
 * @param {Game} game
 * @param {number} x
 * @param {number} stride How far a tick takes it.
 * @returns {Hold}
 */
function toward(game, x, stride) {
  const by = x - all(game, 'player')[0].x;
  return Math.abs(by) <= stride / 2 ? [1] : [1, by < 0 ? 'left' : 'right'];
}

/** @type {Record<string, (game: Game) => Script>} By the id of the lesson's step. Each leaves the switch off. */
const SCRIPTS = {
  *move() {
    yield* press(7, 'left');
    yield [40, 'left'];
    yield [60];
  },

  *walls() {
    yield [110, 'left'];
    yield [60];
    yield [60, 'down'];
    yield [170, 'right'];
  },

  *boxes() {
    yield* press(5, 'right');
  },

  *circles() {
    yield* press(9, 'right');
    yield [120];
    yield* press(1, 'right');
  },

  *axes(game) {
    yield [60];
    // It rests where they touch, where they overlap, and beyond the ramp.
    for (const stop of [356, 380, 500]) {
      yield* until(game, ({ x }) => x >= stop, 'right');
      yield [90];
    }
  },

  *snow(game) {
    // The snowman stands so that only the last few px of its side are under each flake.
    while (game.state.score < 3 && game.state.tick < 900) {
      const [snowman] = all(game, 'player');
      const [flake] = all(game, 'flake')
        .filter(({ y }) => y < snowman.y)
        .sort((a, b) => b.y - a.y);
      const isLeft = flake.x + flake.w / 2 < snowman.x + snowman.w / 2;
      yield toward(game, isLeft ? flake.x + flake.w - 4 : flake.x - snowman.w + 4, 3);
    }
    yield [20];
  },

  *solids(game) {
    // The taco swims too fast to follow, unless it rests between strokes.
    yield* walk(game, 50, 'down 5, right 2, left 1, up 0, right 3', 20);
    yield [40, 'right'];
    yield* until(game, ({ x }) => x >= 550, 'right', 'down');
    yield* walk(game, 50, 'up 2, left 8, right 11, down 5', 20);
  },

  *sweeps(game) {
    flipSwitch(game);
    yield [60];
    yield [1, 'action'];
    yield [180];
    flipSwitch(game);
    yield [30];
    yield [1, 'action'];
    yield [60];
  },

  *tiles(game) {
    yield [30];
    yield* press(3, 'left');
    yield* press(1, 'down');
    yield [60, 'left'];
    yield* walk(game, 32, 'down 14, right 14, down 19');
    yield [60, 'right'];
    yield* press(1, 'action');
  },

  *pairs(game) {
    yield [150];
    flipSwitch(game);
    yield [120];
    flipSwitch(game);
    yield [30];
  },

  *yours(game) {
    while (game.state.phase !== 'won' && game.state.tick < 900) {
      const [mochi] = all(game, 'mochi').sort((a, b) => b.y - a.y);
      yield mochi ? toward(game, mochi.x, 5) : [1];
    }
  },
};

/**
 * @param {string} name
 * @param {Game} game
 */
async function record(name, game) {
  const copy = /** @type {Game} */ (game.cloneNode(true));
  Object.assign(copy, { hidden: true, replay: null, seed: 1, inspect: true });
  document.body.append(copy);
  try {
    await copy.ready;
    let restedAt = performance.now();
    for (const [ticks, ...held] of SCRIPTS[name](copy)) {
      for (let left = ticks; left > 0; left -= 5) {
        copy.step(Math.min(left, 5), held);
        if (performance.now() - restedAt < BUSY_MS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        restedAt = performance.now();
      }
    }
    return copy.recording;
  } finally {
    copy.remove();
  }
}

/**
 * @param {string} name
 * @param {Game} game
 */
export async function show(name, game) {
  // A game that could not load says why in its own box.
  await game.ready;
  const options = () => `${game.count} ${game.speed} ${game.querySelectorAll(':scope > [data-when]').length}`;
  const recordedWith = options();
  const recording = await record(name, game);
  // The reader has moved on to another game meanwhile.
  if (options() !== recordedWith) return;
  game.replay = recording;
  game.reset();
  game.play();
  // So that the reader's next key, even Space, is for the game.
  const stage = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector('[part=stage]'));
  stage.focus({ preventScroll: true });
  stage.scrollIntoView({ block: 'nearest' });
}
