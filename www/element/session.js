// One game in play. It is the one owner of the game's listeners, observers and frames, and every
// call into the game's wasm goes through it, so that a trap stops that game alone.

import { Controls, gamepads } from './controls.js';
import { Hud, isOver } from './hud.js';
import { listenToKeys } from './keyboard.js';
import { hasEffects, hasPrompts, keepsCounters } from './needs.js';
import { Pointers } from './pointers.js';
import { Speaker } from './speaker.js';
import { Widgets } from './widgets.js';

/** @typedef {<T>(action: (game: any) => T) => T | undefined} Call Runs `action` on the game, and shows what has changed. */

/**
 * What the pieces of a game's interface share.
 * @typedef {object} Context
 * @property {import('./frame.js').Parts} parts
 * @property {import('./source.js').Source} source
 * @property {Call} call
 * @property {Hud} hud
 * @property {Controls} controls
 * @property {() => void} focusStage
 * @property {() => { recording: string, link: string }} share The run so far, and the page's link to it if it has one.
 * @property {Listeners['onWarning']} warn
 * @property {import('./effects.js').Cue[]} cues The latest effects, until they have been shown.
 * @property {AbortSignal} signal Aborted when the game is gone.
 */

/**
 * @typedef {object} Listeners
 * @property {(name: string, detail: unknown) => void} onEvent
 * @property {(warning: import('./refusal.js').Refusal) => void} onWarning
 * @property {(cause: unknown) => void} onFailure
 */

export class Session {
  #lease;
  #onEvent;
  #onWarning;
  #onFailure;
  /** @type {any} The `Mount` of src/web, until the session is closed. */
  #game;
  /** @type {Context} */
  #context;
  /** @type {import('./hud.js').View} The latest. */
  #view = /** @type {any} */ (undefined);
  #speaker;
  #pointers;
  /** @type {import('./controls.js').Plugged[] | undefined} As they were while their script was on its way. */
  #unreadPads;
  #widgets;
  #busy = false;
  #subscriptions = new AbortController();
  #frameRequest = 0;
  #hasFocus = false;
  #isInView = false;
  #hasPrompts = false;
  #keeps = false;
  #hasEffects = false;
  /** Whether the game has come to differ from the recording on show. */
  #hasDrifted = false;
  /** Whether the page gave a link to the run at this pause. */
  #hasLink = /** @type {boolean | undefined} */ (undefined);

  /**
   * Starts a game. Throws if its source is refused.
   * @param {import('./engines.js').Lease} lease
   * @param {import('./frame.js').Parts} parts
   * @param {import('./source.js').Source} source
   * @param {Listeners} listeners
   */
  constructor(lease, parts, source, { onEvent, onWarning, onFailure }) {
    this.#lease = lease;
    this.#onEvent = onEvent;
    this.#onWarning = onWarning;
    this.#onFailure = onFailure;
    try {
      this.#game = lease.engine.mount(parts, source);
    } catch (cause) {
      this.close(cause);
      throw cause;
    }
    const call = this.call.bind(this);
    const controls = new Controls(parts.frame, source.touch ? 'touch' : 'keyboard');
    const context = (this.#context = {
      parts,
      source,
      call,
      hud: new Hud(parts, call, controls),
      controls,
      // Not at once, since the page's focus listeners may call the game.
      focusStage: () => queueMicrotask(() => parts.stage.focus({ preventScroll: true })),
      share: () => {
        const detail = { recording: call((game) => game.recording()), link: '' };
        onEvent('taco-link', detail);
        return detail;
      },
      warn: onWarning,
      cues: [],
      signal: this.#subscriptions.signal,
    });
    this.#speaker = new Speaker(context, (missing) => this.#lacks('sound', missing));
    this.#pointers = new Pointers(context);
    this.#widgets = new Widgets(context, lease, (name, missing) => this.#lacks(name, missing));
    listenToKeys(context);
    this.call((game) => this.#follow(game, source, true));
    this.#subscribe();
  }

  /**
   * Follows a change of attributes or children.
   * @param {import('./source.js').Source} source
   * @returns {boolean | undefined} Whether the game had to restart.
   */
  change(source) {
    return this.call((game) => this.#follow(game, source, game.change(source)));
  }

  /**
   * @param {any} game
   * @param {import('./source.js').Source} source
   * @param {boolean} hasRestarted
   */
  #follow(game, source, hasRestarted) {
    const { hud, controls } = Object.assign(this.#context, { source });
    controls.buttons = game.buttons().trim().split(' ');
    controls.drags = source.children.some(({ element }) => element.matches('[data-draggable]'));
    this.#hasPrompts = hasPrompts(source);
    this.#keeps = keepsCounters(source);
    this.#hasEffects = hasEffects(source);
    this.#speaker.prepare(source);
    this.#widgets.retry();
    hud.prepare(source, hasRestarted);
    game.set_inspecting(hud.isInspecting);
    return hasRestarted;
  }

  #subscribe() {
    const { parts, signal } = this.#context;
    const { host, frame, stage } = parts;
    /** @type {(target: EventTarget, type: string, listener: (event: any) => unknown) => void} */
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
    let width = stage.clientWidth;
    const measure = () => this.call((game) => game.resized(width, stage.getBoundingClientRect().width));
    // No observer tells of an ancestor's transform.
    on(frame, 'focusin', () => (this.#focus(), measure()));
    on(frame, 'focusout', ({ relatedTarget }) => frame.contains(relatedTarget) || this.blur());
    on(stage, 'pointerenter', () => this.#watchPage());
    // The browser keeps Escape for leaving full screen, and a reader who presses it expects a pause too.
    on(host, 'fullscreenchange', () =>
      this.call((game) => (host.matches(':fullscreen') || game.pause(), game.refresh())),
    );
    for (const type of ['keydown', 'pointerup', 'click'])
      on(frame, type, () => this.call(() => this.#speaker.pressed()));

    const sizes = new ResizeObserver(([entry]) => (({ width } = entry.contentRect), measure()));
    const viewport = new IntersectionObserver((entries) =>
      entries.forEach((entry) => this.call((game) => game.shown((this.#isInView = entry.isIntersecting)))),
    );
    sizes.observe(stage);
    viewport.observe(frame);
    signal.addEventListener('abort', () => (sizes.disconnect(), viewport.disconnect()));
    // Tiles are fitted to the screen's pixels, which a zoom changes.
    const watchZoom = () =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => (watchZoom(), measure()), {
        signal,
        once: true,
      });
    watchZoom();
    if (frame.matches(':focus-within')) this.#focus();
  }

  #focus() {
    // Focus scrolls it into view, and a key may come before the observer has said so.
    this.#hasFocus = this.#isInView = true;
    this.#watchPage();
    this.call((game) => game.shown(true));
  }

  /** @param {number} button Its place among the author's buttons. */
  click(button) {
    this.call((game) => game.click(button));
  }

  /** @param {number} choice Its place on the page of dialogue. */
  choose(choice) {
    this.call((game) => game.choose(choice));
  }

  /** The focus has left the game. */
  blur() {
    if (!this.#hasFocus) return;
    this.#hasFocus = false;
    this.#context.controls.held.clear();
    this.call((game) => game.interrupt());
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
  #onPointerMove = (event) => this.call((game) => this.#pointers.move(game, event));

  #onPageChange = () => this.call((game) => (document.hidden ? game.interrupt() : this.#pollGamepads(game)));

  /** @param {number} now */
  #onFrame = (now) => {
    this.#frameRequest = 0;
    const { controls } = this.#context;
    this.call((game) => this.#pollGamepads(game));
    const { isPlaying } = controls;
    this.call((game) => game.frame(now));
    if (isPlaying && controls.isOver) controls.ended();
  };

  /** @param {any} game */
  #pollGamepads(game) {
    if (!this.#wantsGamepad(game)) return;
    const pads = gamepads();
    /** @type {import('./gamepad.js').default | undefined} */
    const reader = this.#widgets.get('gamepad', pads.length > 0);
    // A browser reveals a gamepad at its first press, which should count.
    if (!reader) return void (pads.length && (this.#unreadPads ??= pads));
    for (const each of [this.#unreadPads, pads]) if (each && reader.poll(game, each)) this.#speaker.pressed();
    this.#unreadPads = undefined;
  }

  /** @param {any} game */
  #wantsGamepad(game) {
    return this.#hasFocus && !game.is_replaying();
  }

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
    const { hud, controls } = this.#context;
    let result, events, view;
    this.#busy = true;
    try {
      result = action(game);
      this.#speaker.follow(game.is_audible() && !document.hidden, game);
      this.#context.cues = game.cues() ?? this.#context.cues;
      events = game.take_events();
      view = game.take_view(controls.device, hud.isReskinned);
      if (view) hud.show((this.#view = view), (source) => game.number(source));
      this.#wantFrame(game.wants_frame() || (this.#isInView && this.#wantsGamepad(game) && gamepads().length > 0));
    } catch (cause) {
      this.close(cause);
      return void this.#onFailure(cause);
    } finally {
      this.#busy = false;
    }
    if (view !== undefined) this.#showWidgets(this.#view);
    for (const { name, detail } of events ?? []) this.#onEvent(name, detail);
    return result;
  }

  /** @param {import('./hud.js').View} view */
  #showWidgets(view) {
    const { parts, source, hud, share } = this.#context;
    const { phase, replay, buttons } = view;
    const drift = replay?.warning;
    // Not at once, since the game may still be opening.
    if (drift && !this.#hasDrifted) queueMicrotask(() => this.#onWarning(drift));
    this.#hasDrifted = Boolean(drift);
    const hasPad = buttons.length > 0 && !replay && (source.touch || this.#pointers.hasTouched);
    parts.frame.toggleAttribute('data-pad', hasPad);
    this.#widgets.show('pad', view, hasPad);
    this.#widgets.show('prompts', view, this.#hasPrompts);
    this.#widgets.show('effects', view, this.#hasEffects || this.#context.cues.length > 0);
    this.#widgets.show('inspector', view, hud.isInspecting);
    // Some games never end, so a pause offers the run too, if the page has links.
    if (phase !== 'paused' || replay) this.#hasLink = undefined;
    else if (this.#hasLink === undefined) {
      this.#hasLink = false;
      this.#hasLink = Boolean(share().link);
    }
    this.#widgets.show('replay', view, Boolean(replay || isOver(phase) || this.#hasLink));
    this.#widgets.show('paint', view, view.wantsPainter);
    // Last, since it may restart the game, and so outdate this view.
    this.#widgets.show('keep', view, this.#keeps);
  }

  /**
   * A script has failed to load.
   * @param {string} name
   * @param {import('./refusal.js').Refusal} missing
   */
  #lacks(name, missing) {
    const { parts, hud } = this.#context;
    // An end card does without its buttons, but a recording can't be shown without its own.
    if (name === 'replay') return void (this.call((game) => game.is_replaying()) && this.#onFailure(missing));
    if (name === 'paint') this.call((game) => game.paint_with());
    if (name === 'inspector') this.call((game) => game.set_inspecting((hud.isInspecting = false)));
    // The start screen shows warnings by itself.
    if (parts.frame.dataset.phase !== 'waiting') hud.tell(parts.say(missing.en, missing.ja));
    this.#onWarning({ ...missing, mayPass: ['pad', 'keep', 'paint'].includes(name) });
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
