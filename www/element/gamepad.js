// Gamepads, in the standard layout. It is a script of its own, taco-gamepad.js.

/** The cross, the lowest face button, Select and Start. */
const BUTTONS = { left: 14, right: 15, up: 12, down: 13, action: 0, select: 8, start: 9 };
/** Buttons 1 to 7, which are for letters and numerals. src/rules/show/help.rs names them too. */
const SPARE = ['B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'];
/** @type {Record<string, number>} How far each goes through the letters. */
const PICKS = { LB: -1, RB: 1, LT: -5, RT: 5 };
/** The two ends of each axis: the left stick's, then the right's. */
const AXES = [
  ['left', 'right'],
  ['up', 'down'],
  ['left2', 'right2'],
  ['up2', 'down2'],
];
const DEAD_ZONE = 0.45;

/** @type {Set<string>} The axes that have been seen at rest in the middle. */
const centred = new Set();

/**
 * The names of the buttons that are down.
 * @param {Gamepad} pad
 * @param {boolean} hasSecondSight The right stick and RT then count too.
 */
function read({ id, index, buttons, axes, mapping }, hasSecondSight) {
  const places = Object.entries(hasSecondSight ? { ...BUTTONS, action2: 7 } : BUTTONS);
  const leans = AXES.slice(0, hasSecondSight ? 4 : 2).flatMap((ends, axis) => {
    const [name, lean] = [[id, index, axis].join(), axes[axis] ?? 0];
    if (Math.abs(lean) <= DEAD_ZONE) return (centred.add(name), []);
    // On any other device an axis may be a pedal or a throttle, which rests at one end.
    return mapping || centred.has(name) ? ends[Number(lean > 0)] : [];
  });
  return [...leans, ...places.flatMap(([name, place]) => (buttons[place]?.pressed ? name : []))];
}

export default class Gamepads {
  #context;
  /** @type {Set<string>} */
  #down = new Set();
  /** @type {number[]} Each slot that has had a gamepad, so that nobody changes sides when another's battery dies. */
  #seats = [];
  /** Which letter B stands for, in a game that has more than a gamepad has buttons. */
  #picked = 0;

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * Tells the game what has changed. Returns whether anything was pressed.
   * @param {any} game
   * @param {import('./controls.js').Plugged[]} pads
   */
  poll(game, pads) {
    const [{ controls }, before] = [this.#context, this.#down];
    const letters = controls.buttons.filter((name) => name.length === 1);
    const spare = SPARE.slice(0, letters.length);
    this.#seats = [...new Set([...this.#seats, ...pads.map(({ slot }) => slot)])].sort();
    this.#down = new Set(
      pads.flatMap(({ pad, slot }) => {
        const suffix = controls.hasTwoPlayers && this.#seats.indexOf(slot) % 2 ? '2' : '';
        const own = read(pad, controls.hasSecondSight).map((name) =>
          /^(start|select)$/.test(name) ? name : name + suffix,
        );
        return [...own, ...spare.filter((_, index) => pad.buttons[index + 1]?.pressed)];
      }),
    );
    const pressed = [...this.#down].filter((name) => !before.has(name));
    for (const name of before) if (!this.#down.has(name)) controls.release(game, `gamepad ${name}`);
    if (pressed.length) controls.device = 'gamepad';
    if (!pressed.includes('start')) {
      for (const name of pressed) {
        const button = SPARE.includes(name) ? this.#letterFor(name, letters) : name;
        if (button) controls.press(game, `gamepad ${name}`, button);
      }
    } else if (controls.isPlaying) game.pause();
    else game.play_on();
    return pressed.length > 0;
  }

  /**
   * Each letter has a spare button, in order. If there are too many, the shoulders pick one, and B presses it.
   * @param {string} spare
   * @param {string[]} letters
   */
  #letterFor(spare, letters) {
    if (letters.length <= SPARE.length) return letters[SPARE.indexOf(spare)];
    this.#picked = (this.#picked + letters.length + (PICKS[spare] ?? 0)) % letters.length;
    const letter = letters[this.#picked];
    this.#context.hud.tell(`LB ◀ ${letter.toUpperCase()} ▶ RB`);
    return spare === 'B' ? letter : undefined;
  }
}
