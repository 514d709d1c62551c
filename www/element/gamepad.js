// Gamepads, in the standard layout.

/** The cross, the lowest face button, Select and Start. */
const BUTTONS = { left: 14, right: 15, up: 12, down: 13, action: 0, select: 8, start: 9 };
/** The two ends of each of the left stick's axes. */
const AXES = [
  ['left', 'right'],
  ['up', 'down'],
];
const DEAD_ZONE = 0.45;

/** @type {Set<string>} The axes that have been seen at rest in the middle. */
const centred = new Set();

export function gamepads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // A permissions policy has refused them, or the page is not secure.
    return [];
  }
}

/**
 * The names of the buttons that are down.
 * @param {Gamepad} pad
 */
function read({ id, index, buttons, axes, mapping }) {
  const leans = AXES.flatMap((ends, axis) => {
    const [name, lean] = [[id, index, axis].join(), axes[axis] ?? 0];
    if (Math.abs(lean) <= DEAD_ZONE) return (centred.add(name), []);
    // On any other device an axis may be a pedal or a throttle, which rests at one end.
    return mapping || centred.has(name) ? ends[Number(lean > 0)] : [];
  });
  return [...leans, ...Object.entries(BUTTONS).flatMap(([name, place]) => (buttons[place]?.pressed ? name : []))];
}

export class Gamepads {
  #controls;
  /** @type {Set<string>} */
  #down = new Set();

  /** @param {import('./controls.js').Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /**
   * Tells the game what has changed. Returns whether anything was pressed.
   * @param {any} game
   */
  poll(game) {
    const [controls, before] = [this.#controls, this.#down];
    this.#down = new Set(gamepads().flatMap(read));
    const pressed = [...this.#down].filter((name) => !before.has(name));
    for (const name of before) if (!this.#down.has(name)) controls.release(game, `gamepad ${name}`);
    if (pressed.length) controls.device = 'gamepad';
    if (!pressed.includes('start')) pressed.forEach((name) => controls.press(game, `gamepad ${name}`, name));
    else if (controls.isPlaying) game.pause();
    else game.play_on();
    return pressed.length > 0;
  }
}
