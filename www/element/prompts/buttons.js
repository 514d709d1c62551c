// The author's <button>s, under the stage or on it.

import { make } from '../dom.js';
import { isOver } from '../hud.js';
import { hasBodies } from '../source.js';
import { copyButton, focusIn, focusOn, isDirection, isEnabled, meaningOf, moveFocus, updateButton } from './push.js';

const SIDES = ['left', 'top', 'width', 'height'];

export class Buttons {
  #context;
  #onStage = make('div', { class: 'on-stage' });
  #announcer = make('div', { class: 'announcer', 'aria-live': 'polite' });
  /** @type {string[]} The counters, as the bar has them. */
  #status = [];
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {import('../source.js').Source | undefined} What they were made from. */
  #source;
  /** With nothing to steer or to aim at, the directions are free to move among the buttons. */
  #ownsDirections = false;

  /** @param {import('../session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { parts, signal } = context;
    parts.stage.append(this.#onStage);
    parts.bar.append(this.#announcer);
    parts.frame.addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });
  }

  /** @param {import('../hud.js').View} view */
  show({ pushButtons, buttons: keys, phase, replay, status }) {
    const { parts, source, controls } = this.#context;
    this.#status = status.map(({ text }) => text);
    if (source !== this.#source || pushButtons.length !== this.#buttons.length) this.#make(pushButtons);
    this.#ownsDirections = pushButtons.length > 0 && !keys.length && !hasBodies(source);
    const isLive = !replay && !isOver(phase);
    pushButtons.forEach((state, place) => updateButton(this.#buttons[place], state, isLive));
    const hints = isLive && controls.device === 'gamepad' && !this.#ownsDirections;
    this.#buttons[0]?.toggleAttribute('data-hint', hints);
    // Space is now for playing again.
    if (isOver(phase) && this.#buttons.some((button) => button === focusIn(parts))) this.#context.focusStage();
  }

  /** @param {import('../prompts.js').PushButton[]} states */
  #make(states) {
    const { parts, source } = this.#context;
    const old = this.#buttons;
    this.#source = source;
    this.#buttons = states.map(({ child, place: box }, place) => {
      const button = copyButton(source.children[child].element, 'push', (event) => this.#press(place, event));
      const isOnStage = (box[0] ?? box[1]) !== undefined;
      (isOnStage ? this.#onStage : parts.buttons).append(button);
      SIDES.forEach((side, index) => {
        const px = box[index] ?? (index < 2 ? 0 : undefined);
        if (isOnStage && px !== undefined) button.style.setProperty(side, `calc(${px} * var(--px))`);
      });
      return button;
    });
    const focused = old.findIndex((button) => button === focusIn(parts));
    if (focused >= 0) (this.#buttons[focused] ?? parts.stage).focus({ preventScroll: true });
    old.forEach((button) => button.remove());
  }

  /**
   * @param {number} place
   * @param {MouseEvent} event
   */
  #press(place, { detail }) {
    const { parts, call } = this.#context;
    // After a mouse or a finger, Space is the game's. Not every browser has given the game the focus.
    if (detail || !focusIn(parts)) parts.stage.focus({ preventScroll: true });
    const before = this.#status;
    call((game) => game.click(place));
    // A screen reader is told what came of it.
    this.#announcer.textContent = this.#status.filter((text) => !before.includes(text)).join(', ');
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { parts, controls } = this.#context;
    const name = meaningOf(event);
    const isOurs = event.target === parts.stage || this.#buttons.some((button) => button === event.target);
    const isFree = this.#ownsDirections && controls.isPlaying && !('talking' in parts.frame.dataset);
    if (!name || !isDirection(name) || !isOurs || !isFree) return;
    event.preventDefault();
    event.stopPropagation();
    moveFocus(this.#buttons, focusIn(parts), name);
  }

  /**
   * Whether a gamepad's button is for these. Select goes to them, and back to the stage.
   * @param {string} name
   */
  takes(name) {
    const { parts, controls, focusStage } = this.#context;
    const focused = this.#buttons.find((button) => button === focusIn(parts));
    if (!this.#buttons.length || controls.isOver || 'talking' in parts.frame.dataset) return false;
    if (name === 'select' && focused) focusStage();
    else if (name === 'select') focusOn(this.#buttons.find(isEnabled) ?? this.#buttons[0]);
    else if (name === 'action' && focused) focused.click();
    else if (isDirection(name) && (focused || this.#ownsDirections)) moveFocus(this.#buttons, focused, name);
    else return false;
    return true;
  }
}
