// Buttons for two thumbs, for a game that needs more on a touch screen than the stage itself. It is
// a script of its own, taco-pad.js.

import { make, part } from './dom.js';
import css from './pad.css';

export default class Pad {
  #context;
  /** @type {HTMLElement[]} */
  #keys = [];
  /** The buttons that the keys were made for, as JSON. */
  #shown = '';
  /** @type {Map<number, HTMLElement[]>} Each finger that came down on the pad, and the keys under it. */
  #fingers = new Map();

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { parts, controls, signal } = context;
    /** @type {(type: string, listener: (event: any) => unknown) => void} */
    const on = (type, listener) => parts.pad.addEventListener(type, listener, { signal });
    parts.addStyles(css);
    on('pointerdown', (event) => {
      if (!controls.isPlaying && !controls.isStepping) return;
      if (event.isTrusted) parts.pad.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, []);
      this.#follow(event);
    });
    on('pointermove', (event) => this.#fingers.has(event.pointerId) && this.#follow(event));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'])
      on(type, ({ pointerId }) => this.#fingers.delete(pointerId) && this.#press());
    on('contextmenu', (event) => event.preventDefault());
  }

  /** @param {import('./hud.js').View} view */
  show({ buttons }) {
    if (this.#shown === JSON.stringify(buttons)) return;
    this.#shown = JSON.stringify(buttons);
    this.#fingers.clear();
    this.#press();
    this.#keys = buttons.map(({ name, label }) => {
      const key = part('key');
      key.dataset.key = name;
      key.append(...label.map(({ text }) => Object.assign(make('span'), { textContent: text })));
      return key;
    });
    // The left thumb steers. Without down, up is a jump, and is the right thumb's.
    const steering = buttons.some(({ name }) => name === 'down') ? /^(left|right|up|down)$/ : /^(left|right)$/;
    const [cross, actions] = ['cross', 'actions'].map((name) => make('div', { class: name }));
    for (const key of this.#keys) (steering.test(key.dataset.key ?? '') ? cross : actions).append(key);
    this.#context.parts.pad.replaceChildren(...[cross, actions].filter((side) => side.firstChild));
  }

  /**
   * Keys overlap where a thumb means both, and a thumb that drifts off them all keeps what it held.
   * @param {PointerEvent} event
   */
  #follow({ pointerId, clientX: x, clientY: y }) {
    const under = this.#keys.filter((key) => {
      const { left, right, top, bottom } = key.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    });
    if (under.length) this.#fingers.set(pointerId, under);
    this.#press();
  }

  /** The pad's buttons enter the game, and its recording, as keys do. */
  #press() {
    const { controls, call } = this.#context;
    const held = [...this.#fingers.values()].flat();
    for (const key of this.#keys) {
      const name = key.dataset.key ?? '';
      const counts = key.classList.toggle('held', held.includes(key)) && (controls.isPlaying || controls.isStepping);
      call((game) => (counts ? controls.hold(game, `pad ${name}`, name) : controls.release(game, `pad ${name}`)));
    }
  }
}
