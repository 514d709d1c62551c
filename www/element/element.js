// The <taco-game> element: its members, and when it loads and lets go.

import { Player } from './player.js';

const ATTRIBUTES = ['scene', 'width', 'height', 'src', 'walls', 'seed', 'speed', 'count', 'inspect', 'lang'];
const SPRITE_ATTRIBUTES = ['role', 'x', 'y', 'w', 'h', 'shape'].map((name) => `data-${name}`);
/** In the order of Rust's `Button`. */
const BUTTONS = ['left', 'right', 'up', 'down', 'action'];

/** A function, since a server has no HTMLElement to extend. */
export function defineElement() {
  class TacoGameElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    #player = new Player(this);
    #changes = new MutationObserver((records) => this.#notice(records));
    #approach = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#player.want(),
      { rootMargin: '400px' },
    );

    connectedCallback() {
      this.#changes.observe(this, { childList: true, characterData: true, subtree: true, attributeFilter: SPRITE_ATTRIBUTES });
      this.#changes.observe(document, { subtree: true, attributeFilter: ['lang'] });
      this.#approach.observe(this);
      this.#player.changed();
    }

    disconnectedCallback() {
      this.#changes.disconnect();
      this.#approach.disconnect();
      this.#player.detached();
      // An element that is only being moved is back by then, and keeps its game.
      setTimeout(() => this.isConnected || this.#player.release());
    }

    attributeChangedCallback() {
      this.#player.changed();
    }

    /** @param {MutationRecord[]} records */
    #notice(records) {
      // `contains` can't see into a shadow root, so there any change of lang may matter.
      const nested = this.getRootNode() !== document;
      const concerns = records.some(({ target }) => nested || target.contains(this) || this.contains(target));
      if (concerns) this.#player.changed();
    }

    /** The player, knowing of every change made so far. */
    get #current() {
      this.#notice(this.#changes.takeRecords());
      return this.#player;
    }

    get ready() {
      return this.#current.ready();
    }

    get state() {
      return this.#current.state();
    }

    play() {
      this.#current.command((game) => game.play());
    }

    pause() {
      this.#current.command((game) => game.pause(), false);
    }

    reset() {
      this.#current.command((game) => game.reset(), false);
    }

    /** @param {string[]} held */
    step(ticks = 1, held = []) {
      if (!(Number.isInteger(ticks) && ticks >= 0 && ticks < 2 ** 32)) {
        throw new RangeError(`step() takes a whole number of ticks from 0, not ${ticks}.`);
      }
      let bits = 0;
      for (const name of [held].flat()) {
        if (!BUTTONS.includes(name)) throw new RangeError(`There is no button "${name}". Use: ${BUTTONS.join(', ')}.`);
        bits |= 1 << BUTTONS.indexOf(name);
      }
      this.#current.command((game) => game.step(ticks, bits));
    }
  }

  customElements.define('taco-game', TacoGameElement);
}
