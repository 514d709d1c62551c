// The <taco-game> element: its members, and when it loads and lets go.

import { buttons } from 'taco:build/vocabulary';
import { ATTRIBUTES, isOn, numberIn, propertyOf } from './attributes.js';
import { Changes } from './changes.js';
import { Controller } from './controller.js';
import { sceneOf } from './source.js';

const BUTTON_NAMES = 'left, right, up, down, action, the same with 2 after it, a numeral or a small letter';

/** A function, since a server has no HTMLElement to extend. */
export function defineElement() {
  class TacoGameElement extends HTMLElement {
    static observedAttributes = Object.keys(ATTRIBUTES);

    #controller = new Controller(this);
    #changes = new Changes(this, () => this.#controller.changed());
    #approach = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#controller.want(),
      { rootMargin: '400px' },
    );

    connectedCallback() {
      this.#adoptEarlyProperties();
      this.#changes.watch();
      this.#approach.observe(this);
      this.#controller.changed();
    }

    disconnectedCallback() {
      this.#changes.stop();
      this.#approach.disconnect();
      this.#controller.detached();
      // An element that is only being moved is back by then, and keeps its game.
      setTimeout(() => this.isConnected || this.#controller.release());
    }

    attributeChangedCallback() {
      this.#controller.changed();
    }

    /** A property that was set before the element was defined hides the one that reflects. */
    #adoptEarlyProperties() {
      for (const name of Object.keys(ATTRIBUTES).map(propertyOf)) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
    }

    /** The controller, knowing of every change made so far. */
    get #current() {
      this.#changes.flush();
      return this.#controller;
    }

    get ready() {
      return this.#current.ready();
    }

    get state() {
      /** @type {object[]} */
      const sprites = [];
      /** @type {(role: string, x: number, y: number, w: number, h: number) => void} */
      const add = (role, x, y, w, h) => void sprites.push({ role, x, y, w, h });
      const unloaded = { scene: sceneOf(this), tick: 0, phase: 'waiting', score: 0, hit: false, width: 0, height: 0 };
      return { ...(this.#current.ask((game) => game.state({ add })) ?? unloaded), sprites };
    }

    get recording() {
      return this.#current.ask((game) => game.recording()) ?? '';
    }

    /** @param {import('./check.js').CheckOptions} [options] */
    check(options) {
      return this.#current.check(options);
    }

    play() {
      this.#current.retry();
      this.#current.command((game) => game.play());
    }

    pause() {
      this.#current.command((game) => game.pause(), false);
    }

    reset() {
      this.#current.retry();
      this.#current.command((game) => game.reset(), false);
    }

    /** @param {string[]} held */
    step(ticks = 1, held = []) {
      if (!(Number.isInteger(ticks) && ticks >= 0 && ticks < 2 ** 32)) {
        throw new RangeError(`step() takes a whole number of ticks from 0, not ${ticks}.`);
      }
      let bits = 0;
      for (const name of new Set([held].flat())) {
        if (!buttons.includes(name)) throw new RangeError(`There is no button "${name}". Use: ${BUTTON_NAMES}.`);
        bits += 2 ** buttons.indexOf(name);
      }
      this.#current.command((game) => game.step(ticks, bits));
    }

    /** @param {string} actions */
    run(actions) {
      /** @type {Error | undefined} */
      let error;
      let hasReturned = false;
      this.#current.command((game) => {
        const refusal = game.run(String(actions));
        error = refusal && new Error(this.#controller.detailOf(refusal).message);
        // It had to wait for the load, so nobody is left to catch it.
        if (error && hasReturned) queueMicrotask(() => reportError(error));
      });
      hasReturned = true;
      if (error) throw error;
    }
  }

  for (const [name, type] of Object.entries(ATTRIBUTES)) reflect(TacoGameElement.prototype, name, type);
  customElements.define('taco-game', TacoGameElement);
}

/**
 * Adds the property for an attribute. When that is absent, it is '', null or false.
 * @param {HTMLElement} prototype
 * @param {string} name
 * @param {import('./attributes.js').AttributeType} type
 */
function reflect(prototype, name, type) {
  Object.defineProperty(prototype, propertyOf(name), {
    configurable: true,
    enumerable: true,
    get() {
      const value = this.getAttribute(name);
      if (type === 'flag') return isOn(value);
      return type === 'text' ? (value ?? '') : value?.trim() ? numberIn(value) : null;
    },
    set(value) {
      if (value === null || value === undefined || value === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? '' : value);
    },
  });
}
