// Every call into a game's wasm goes through here, so that a trap stops that game alone.

import instantiate from 'taco:glue/taco-engine';

/** Each instance reserves gigabytes of address space, and Chromium runs out at about 120. */
const MOST_INSTANCES = 32;

/**
 * An instance for each game, so that removing one frees its memory. Past the limit, the games of
 * one module share.
 * @type {Set<{ module: WebAssembly.Module, engine: any, users: number }>}
 */
const instances = new Set();

export class Session {
  #instance;
  #onEvent;
  #onCrash;
  /** @type {any} */
  #game;
  #busy = false;
  #closed = false;

  /**
   * @param {WebAssembly.Module} module
   * @param {(name: string, detail: unknown) => void} onEvent
   * @param {(cause: unknown) => void} onCrash
   */
  constructor(module, onEvent, onCrash) {
    const shareable = instances.size < MOST_INSTANCES ? [] : [...instances].filter((other) => other.module === module);
    this.#instance = shareable.sort((a, b) => a.users - b.users)[0] ?? { module, engine: instantiate(module), users: 0 };
    this.#instance.users++;
    this.#instance.engine.log_panics();
    instances.add(this.#instance);
    this.#onEvent = onEvent;
    this.#onCrash = onCrash;
  }

  get engine() {
    return this.#instance.engine;
  }

  /**
   * Starts a game, or changes the one that runs. Throws if the level is refused.
   * @param {HTMLElement} frame
   * @param {import('./level.js').Level} level
   * @returns {boolean} Whether a game has started or restarted.
   */
  open(frame, level) {
    this.#busy = true;
    try {
      if (this.#game) return this.#game.change(level);
      this.#game = new this.engine.Game(frame, this.#wake, level);
      return true;
    } finally {
      this.#busy = false;
    }
  }

  /**
   * Runs `action` on the game, then fires the events that it caused.
   * @template T
   * @param {(game: any) => T} action
   * @returns {T | undefined}
   */
  call(action) {
    if (!this.#game) return;
    // Removing a focused element fires an event in the middle of a call.
    if (this.#busy) return void queueMicrotask(() => this.call(action));
    let result, events;
    this.#busy = true;
    try {
      result = action(this.#game);
      events = this.#game.take_events();
    } catch (cause) {
      this.#game = undefined;
      instances.delete(this.#instance);
      this.#onCrash(cause);
    }
    this.#busy = false;
    for (const [name, detail] of events ?? []) this.#onEvent(name, detail);
    return result;
  }

  /**
   * The one callback of all the game's listeners, observers and frames.
   * @param {any} cause
   * @param {any} [observer]
   */
  #wake = (cause, observer) => {
    if (this.#game) return this.call((game) => game.wake(cause));
    // A game that crashed could not unsubscribe.
    observer?.disconnect();
    cause.currentTarget?.removeEventListener(cause.type, this.#wake);
  };

  close() {
    if (this.#closed) return;
    this.#closed = true;
    const game = this.#game;
    this.#game = undefined;
    if (--this.#instance.users === 0) instances.delete(this.#instance);
    try {
      game?.free();
    } catch {
      // It had crashed, and its instance goes with it.
    }
  }
}
