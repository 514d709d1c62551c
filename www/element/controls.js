// What a press means, whichever device it comes from: it starts or resumes the game, and is held
// until it is let go.

import { isOver } from './hud.js';

/** A tap or press this soon after the end was meant for the game, not for "play again". */
const END_MS = 500;
/** Readers go on tapping after the end, so a tap plays again only after a rest this long. */
const REST_MS = { keyboard: 900, gamepad: 900, touch: 1500 };

/** @typedef {keyof REST_MS} Device */

/** @param {string} button Either player's. */
export const isAction = (button) => button.startsWith('action');

/** @typedef {{ pad: Gamepad, slot: number }} Plugged A gamepad keeps its slot while it is plugged in. */

/** @returns {Plugged[]} */
export function gamepads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad, slot) => (pad ? { pad, slot } : []));
  } catch {
    // A permissions policy has refused them, or the page is not secure.
    return [];
  }
}

export class Controls {
  /** @type {Device} What the reader last played with. */
  device;
  /** @type {Map<string, string>} The button that each key or thumb is holding. */
  held = new Map();
  /** @type {((source: string, button: string) => boolean) | undefined} Dialogue and the author's buttons take some presses. */
  intercept;
  /** @type {string[]} Those that the game uses. */
  buttons = [];
  /** Whether it has bodies to drag. A lone reader then has the second player's buttons too, which move a sight. */
  drags = false;
  #frame;
  /** @type {string[]} The game knows each key or thumb by its place here. */
  #sources = [];
  #endedAt = -Infinity;
  #tappedAt = -Infinity;

  /**
   * @param {HTMLElement} frame
   * @param {Device} device
   */
  constructor(frame, device) {
    this.#frame = frame;
    this.device = device;
  }

  get hasTwoPlayers() {
    return this.buttons.some((name) => /.2/.test(name));
  }

  get hasSecondSight() {
    return this.drags && !this.hasTwoPlayers;
  }

  get isPlaying() {
    return this.#frame.dataset.phase === 'playing';
  }

  get isOver() {
    return isOver(this.#frame.dataset.phase);
  }

  /** The reader is going one tick at a time. What they hold counts, and doesn't resume the game. */
  get isStepping() {
    return this.#frame.hasAttribute('data-stepping');
  }

  get hasJustEnded() {
    return performance.now() - this.#endedAt < END_MS;
  }

  /** The game has ended under the reader's hands. */
  ended() {
    this.#endedAt = performance.now();
  }

  /** Notes a tap on a game that is over, and says whether the reader had stopped tapping before it. */
  tapsAfresh() {
    const rest = performance.now() - Math.max(this.#endedAt, this.#tappedAt);
    this.#tappedAt = performance.now();
    return rest >= REST_MS[this.device];
  }

  /**
   * A press starts or resumes the game, and counts. After an end, only `action` plays again.
   * @param {any} game
   * @param {string} source
   * @param {string} button
   */
  press(game, source, button) {
    if (this.isOver) return void (isAction(button) && this.tapsAfresh() && game.play_on());
    if (!this.isPlaying && !this.isStepping) game.play_on();
    if (!this.intercept?.(source, button)) this.hold(game, source, button);
  }

  /**
   * @param {any} game
   * @param {string} source Tells apart two keys for one button, so that one stays held without the other.
   * @param {string} button
   */
  hold(game, source, button) {
    if (!this.#sources.includes(source)) this.#sources.push(source);
    this.held.set(source, button);
    game.press(this.#sources.indexOf(source), button);
    if (this.isStepping) game.refresh();
  }

  /**
   * @param {any} game
   * @param {string} source
   */
  release(game, source) {
    if (!this.held.delete(source)) return;
    game.release(this.#sources.indexOf(source));
    if (this.isStepping) game.refresh();
  }

  /** @param {any} game */
  releaseAll(game) {
    for (const source of this.held.keys()) this.release(game, source);
  }
}
