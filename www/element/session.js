// One game in play. It is the one owner of the game's listeners, observers and frames, and every
// call into the game's wasm goes through it, so that a trap stops that game alone.

import { importScript } from './scripts.js';
import { shareInput } from './sharing.js';
import { Speaker } from './speaker.js';

/**
 * @typedef {object} Listeners
 * @property {(name: string, detail: unknown) => void} onEvent
 * @property {(warning: import('./refusal.js').Refusal) => void} onWarning
 * @property {(cause: unknown) => void} onFailure
 */

export class Session {
  #lease;
  #parts;
  #onEvent;
  #onFailure;
  /** @type {any} The `Mount` of src/web, until the session is closed. */
  #game;
  #speaker;
  #busy = false;
  #subscriptions = new AbortController();
  #frameRequest = 0;
  /** @type {import('./replay.js').ReplayControls | undefined} */
  #replayControls;
  #awaitsReplayControls = false;

  /**
   * Starts a game. Throws if its source is refused.
   * @param {import('./engines.js').Lease} lease
   * @param {import('./frame.js').Parts} parts
   * @param {import('./source.js').Source} source
   * @param {Listeners} listeners
   */
  constructor(lease, parts, source, { onEvent, onWarning, onFailure }) {
    this.#lease = lease;
    this.#parts = parts;
    this.#onEvent = onEvent;
    this.#onFailure = onFailure;
    try {
      this.#game = lease.engine.mount(parts, source);
    } catch (cause) {
      this.close(cause);
      throw cause;
    }
    this.#speaker = new Speaker(parts, onWarning);
    this.#speaker.prepare(source);
    this.#subscribe(parts);
  }

  /**
   * Follows a change of attributes or children.
   * @param {import('./source.js').Source} source
   * @returns {boolean} Whether the game had to restart.
   */
  change(source) {
    this.#speaker.prepare(source);
    return this.call((game) => game.change(source));
  }

  /** @param {import('./frame.js').Parts} parts */
  #subscribe(parts) {
    const { frame, stage } = parts;
    const { signal } = this.#subscriptions;
    /** @type {(target: EventTarget, type: string, action: (game: any, event: any) => unknown) => void} */
    const on = (target, type, action) =>
      target.addEventListener(type, (event) => this.call((game) => action(game, event)), { signal });
    // Not at once, since the page's focus listeners may call the game.
    const focus = () => queueMicrotask(() => stage.focus({ preventScroll: true }));
    on(frame, 'keyup', (game, event) => game.key_up(event));
    on(frame, 'click', (game, event) => !game.is_replaying() && game.click(event) && focus());
    on(frame, 'focusin', (game) => (game.focused(true), this.#watchPage()));
    on(frame, 'focusout', (game, event) => frame.contains(event.relatedTarget) || game.focused(false));
    on(frame, 'pointerdown', (game, event) => !game.is_replaying() && game.pointer_down(event) && focus());
    on(stage, 'pointerenter', () => this.#watchPage());
    frame.addEventListener('pointerup', clickForSecondFinger, { signal });
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'])
      on(stage, type, (game, event) => game.pointer_up(event));
    // A long press steers, and an author's picture is dragged by the game alone.
    for (const type of ['contextmenu', 'dragstart'])
      on(frame, type, (game, event) => game.is_steered() && event.preventDefault());

    shareInput(parts, (event) => this.call((game) => game.is_replaying() || game.key_down(event)), signal);

    for (const type of ['keydown', 'pointerup', 'click'])
      frame.addEventListener(type, () => (this.#speaker.pressed(), this.call(() => {})), { signal });
    signal.addEventListener('abort', () => this.#speaker.close());

    const sizes = new ResizeObserver(([entry]) => this.call((game) => game.resized(entry.contentRect.width)));
    const viewport = new IntersectionObserver((entries) =>
      entries.forEach((entry) => this.call((game) => game.shown(entry.isIntersecting))),
    );
    sizes.observe(stage);
    viewport.observe(frame);
    signal.addEventListener('abort', () => (sizes.disconnect(), viewport.disconnect()));
    if (frame.matches(':focus-within')) this.call((game) => (game.focused(true), this.#watchPage()));
  }

  /** A game that nobody has touched listens to nothing outside itself. Adding these twice is harmless. */
  #watchPage() {
    const options = { signal: this.#subscriptions.signal, capture: true };
    for (const type of ['visibilitychange', 'gamepadconnected']) addEventListener(type, this.#onPageChange, options);
    addEventListener('pointermove', this.#onPointerMove, options);
  }

  /**
   * It hears the whole page, so that a mouse that slips off the stage still steers.
   * @param {PointerEvent} event
   */
  #onPointerMove = (event) => this.call((game) => game.pointer_move(event));

  #onPageChange = () => this.call((game) => document.hidden && game.hidden());

  /** @param {number} now */
  #onFrame = (now) => {
    this.#frameRequest = 0;
    this.call((game) => game.frame(now));
  };

  /**
   * Runs `action` on the game. The events that it causes are fired after Rust has returned, when
   * a listener may safely reset or remove the game.
   * @template T
   * @param {(game: any) => T} action
   * @returns {T | undefined}
   */
  call(action) {
    const game = this.#game;
    if (!game) return;
    // Removing a focused element fires an event in the middle of a call.
    if (this.#busy) return void queueMicrotask(() => this.call(action));
    let result, events, replay;
    this.#busy = true;
    try {
      result = action(game);
      this.#speaker.follow(game.is_audible(), () => game.sounds());
      events = game.take_events();
      replay = game.replay_status();
      this.#wantFrame(game.wants_frame());
    } catch (cause) {
      this.close(cause);
      return void this.#onFailure(cause);
    } finally {
      this.#busy = false;
    }
    this.#showReplayControls(replay);
    for (const { name, detail } of events ?? []) this.#onEvent(name, detail);
    return result;
  }

  /**
   * They are loaded for the first recording on show, or the first end card.
   * @param {import('./replay.js').Status | undefined} replay
   */
  async #showReplayControls(replay) {
    const { frame } = this.#parts;
    frame.toggleAttribute('data-replaying', Boolean(replay));
    if (this.#replayControls) return this.#replayControls.show(replay);
    if (this.#awaitsReplayControls || !(replay || /won|lost/.test(frame.dataset.phase ?? ''))) return;
    this.#awaitsReplayControls = true;
    const { signal } = this.#subscriptions;
    try {
      const { ReplayControls } = await importScript('replay', () => import('./replay.js'));
      if (!signal.aborted)
        this.#replayControls = new ReplayControls(this.#parts, (action) => this.call(action), this.#onEvent, signal);
      this.call(() => {});
    } catch (cause) {
      // An end card does without its buttons, but a recording can't be shown without its own.
      if (this.call((game) => game.is_replaying())) this.#onFailure(cause);
    }
  }

  /** @param {boolean} isWanted */
  #wantFrame(isWanted) {
    if (isWanted === Boolean(this.#frameRequest)) return;
    cancelAnimationFrame(this.#frameRequest);
    this.#frameRequest = isWanted ? requestAnimationFrame(this.#onFrame) : 0;
    if (isWanted) this.#watchPage();
  }

  /** @param {any} [cause] What was thrown, if that is why. */
  close(cause) {
    if (this.#subscriptions.signal.aborted) return;
    const [game, hasCrashed] = [this.#game, Boolean(cause) && !cause.isRefusal];
    this.#game = undefined;
    this.#subscriptions.abort();
    this.#wantFrame(false);
    this.#lease.release(hasCrashed);
    // A module that has trapped can free nothing, and goes as a whole.
    if (!hasCrashed) game?.free();
  }
}

/**
 * While one finger steers, browsers make no click of another's tap.
 * @param {PointerEvent} event
 */
function clickForSecondFinger({ isPrimary, pointerType, target }) {
  if (!isPrimary && pointerType === 'touch' && target instanceof HTMLButtonElement) target.click();
}
