// What the mouse and fingers do to a game: they steer it, start it and press its buttons.

import { isWithin } from './dom.js';

/** A link or a field inside an author's sprite works as it would anywhere. */
const INTERACTIVE = 'a[href],button,input,select,textarea';

export class Pointers {
  /** A finger has tapped the game, so even a laptop should show its pad. */
  hasTouched = false;
  #context;
  /** The last pointer came down to play, so its click means nothing more. */
  #isSpent = false;

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { parts, controls, call, signal } = context;
    /** @type {(target: Element, types: string, action: (game: any, event: any) => unknown) => void} */
    const on = (target, types, action) => {
      for (const type of types.split(' '))
        target.addEventListener(type, (event) => call((game) => game.is_replaying() || action(game, event)), {
          signal,
        });
    };
    on(parts.frame, 'pointerdown', (game, event) => this.#down(game, event));
    on(parts.frame, 'click', (game, event) => this.#click(game, event));
    on(parts.stage, 'pointerup pointercancel lostpointercapture', (game, event) => game.pointer_up(event.pointerId));
    // A long press steers, and an author's picture is dragged by the game alone.
    on(parts.frame, 'contextmenu dragstart', (game, event) => game.is_steered() && event.preventDefault());
    parts.frame.addEventListener('pointerup', clickForSecondFinger, { signal });

    // A slide show must not take a finger that steers for a swipe.
    let isTouching = false;
    /** @param {any} event */
    const keepToGame = (event) => {
      if (event.type === 'pointerdown') isTouching = controls.isPlaying || controls.isStepping;
      if (isTouching && event.pointerType !== 'mouse') event.stopPropagation();
    };
    for (const type of 'pointerdown pointermove pointerup touchstart touchmove touchend'.split(' '))
      parts.frame.addEventListener(type, keepToGame, { signal, passive: true });
  }

  /**
   * A pointer has moved anywhere in the page, pressed or not.
   * @param {any} game
   * @param {PointerEvent} event
   */
  move(game, event) {
    const { isPlaying, isStepping } = this.#context.controls;
    // A finger that came down elsewhere is scrolling the page.
    const counts = event.pointerType === 'touch' ? game.is_steered() : isPlaying;
    if (counts && (isPlaying || isStepping)) game.pointer_move(event.pointerId, ...this.#locate(event));
  }

  /**
   * @param {any} game
   * @param {PointerEvent} event
   */
  #down(game, event) {
    const { parts, controls, focusStage } = this.#context;
    const [isMouse, isLive] = [event.pointerType === 'mouse', controls.isPlaying || controls.isStepping];
    controls.device = isMouse ? 'keyboard' : 'touch';
    if (controls.isOver) return void (this.#isSpent = !isMouse && !controls.tapsAfresh());
    // Unless it is playing, a finger may be about to scroll the page. A tap ends in a click.
    const steers = isMouse ? this.#isOnStage(event) : isLive && !isWithin(event, '.tools,.panel,.talk,.buttons');
    this.#isSpent = steers && event.button === 0 && !isWithin(event, INTERACTIVE);
    if (!this.#isSpent) return;
    focusStage();
    if (isWithin(event, '.pad')) return;
    const wakes = isMouse && !controls.isPlaying;
    if (wakes) game.play();
    // A made-up event has no pointer to capture, and still counts.
    if (event.isTrusted) parts.stage.setPointerCapture(event.pointerId);
    game.pointer_down(event.pointerId, ...this.#locate(event), wakes);
  }

  /**
   * A click, which may be a key's on a button. The button has done its work by now.
   * @param {any} game
   * @param {MouseEvent} event
   */
  #click(game, event) {
    const { parts, controls, focusStage } = this.#context;
    // After the tap, so that the page doesn't shift under the finger.
    if (controls.device === 'touch' && !this.hasTouched) {
      this.hasTouched = true;
      game.refresh();
    }
    const action = /** @type {HTMLElement} */ (event.target).dataset.tacoDoes;
    if (action) {
      // Space should reach the game next. But by keyboard, a reader who is studying a paused game stays on its buttons.
      if (event.detail || parts.frame.dataset.phase !== 'paused' || action === 'sound') focusStage();
      return;
    }
    const isSpent = this.#isSpent || controls.hasJustEnded;
    this.#isSpent = false;
    const isOnGame = this.#isOnStage(event) || isWithin(event, '.card,.pad');
    if (controls.isPlaying || !isOnGame || isSpent || isWithin(event, INTERACTIVE)) return;
    game.play_on();
    focusStage();
  }

  /** @param {Event} event */
  #isOnStage(event) {
    return event.composedPath().includes(this.#context.parts.stage);
  }

  /**
   * Where a pointer is, as shares of the stage's width and height.
   * @param {PointerEvent} event
   */
  #locate({ clientX, clientY }) {
    const { x, y, width, height } = this.#context.parts.stage.getBoundingClientRect();
    return [(clientX - x) / Math.max(width, 1), (clientY - y) / Math.max(height, 1)];
  }
}

/**
 * While one finger steers, browsers make no click of another's tap.
 * @param {PointerEvent} event
 */
function clickForSecondFinger({ isPrimary, pointerType, target }) {
  if (!isPrimary && pointerType === 'touch' && target instanceof HTMLButtonElement) target.click();
}
