// Buttons for two thumbs, for a game that needs more on a touch screen than the stage itself. It is
// a script of its own, taco-pad.js.

import { make, part } from './dom.js';
import css from './pad.css';

/** @typedef {import('./hud.js').View['buttons']} Buttons */

/**
 * One player's keys. The left thumb steers. Without down, up is a jump, and is the right thumb's.
 * @param {Buttons} buttons
 */
function sidesOf(buttons) {
  const steering = buttons.some(({ name }) => name.startsWith('down')) ? /^(left|right|up|down)/ : /^(left|right)/;
  const [cross, actions] = ['cross', 'actions'].map((name) => make('div', { class: name }));
  for (const { name, label } of buttons) {
    const key = part('key');
    key.dataset.key = name;
    key.append(...label.map(({ text }) => Object.assign(make('span'), { textContent: text })));
    (steering.test(name) ? cross : actions).append(key);
  }
  return [cross, actions];
}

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
    signal.addEventListener('abort', () => delete parts.frame.dataset.keys);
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
    const { parts, controls } = this.#context;
    const own = (/** @type {RegExp} */ names) => buttons.filter(({ name }) => names.test(name));
    const letters = own(/^.$/);
    // A letter is nobody's, so each player has a few of them all, or half of many.
    const half = letters.length > 4 ? Math.ceil(letters.length / 2) : 0;
    const ends = controls.hasTwoPlayers
      ? [
          [...own(/^\D{2,}$/), ...letters.slice(0, half || undefined)],
          [...own(/.2/), ...letters.slice(half)],
        ]
      : [buttons];
    const sides = ends.map(sidesOf);
    parts.pad.replaceChildren(
      ...sides.map(([cross, actions], player) => {
        const end = make('div', { class: 'end', 'data-player': `${player + 1}` });
        end.append(...[cross, actions].filter((side) => side.firstChild));
        return end;
      }),
    );
    this.#keys = /** @type {HTMLElement[]} */ ([...parts.pad.querySelectorAll('.key')]);
    this.#measure(sides, ends.length > 1);
  }

  /**
   * Tells pad.css how many rows and columns to make room for, if the usual places won't do.
   * @param {HTMLElement[][]} sides
   * @param {boolean} isForTwo
   */
  #measure(sides, isForTwo) {
    const { frame } = this.#context.parts;
    const count = Math.max(...sides.map(([, actions]) => actions.children.length));
    const hasCross = sides.some(([cross]) => cross.firstChild);
    const hasLabels = sides.some(([, actions]) => actions.querySelector('span'));
    const isDense = count > (isForTwo ? 2 : 8);
    const widest = isDense ? (hasCross ? 4 : 7) : hasCross ? 3 : 4;
    // The rows are made about equally long.
    const below = Math.ceil(count / Math.ceil(count / widest)) || 1;
    const beside = (isForTwo ? Math.min(count, 3) : Math.ceil(count / (isDense ? 6 : 4))) || 1;
    const layout = [isForTwo && 'two', (isForTwo || count > 2) && 'grid', isDense && 'dense', hasLabels && 'labels'];
    frame.dataset.keys = layout.filter(Boolean).join(' ');
    const numbers = {
      crosses: Number(hasCross),
      'columns-below': below,
      'rows-below': Math.ceil(count / below),
      'columns-beside': beside,
      'rows-beside': Math.ceil(count / beside),
    };
    for (const [name, value] of Object.entries(numbers)) frame.style.setProperty(`--${name}`, String(value));
  }

  /**
   * Keys overlap where a thumb means both, and a thumb that drifts off them all keeps what it held.
   * @param {PointerEvent} event
   */
  #follow({ pointerId, clientX: x, clientY: y }) {
    const [last] = this.#fingers.get(pointerId) ?? [];
    const under = this.#keys.filter((key) => {
      // A thumb that slips types no second letter, and presses nothing of the other player's.
      if (last && (key.closest('.end') !== last.closest('.end') || key.matches('[data-keys~=dense] .actions *')))
        return;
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
    call((game) =>
      this.#keys.forEach((key, place) => {
        const counts = key.classList.toggle('held', held.includes(key)) && (controls.isPlaying || controls.isStepping);
        if (counts) controls.hold(game, `pad ${place}`, key.dataset.key ?? '');
        else controls.release(game, `pad ${place}`);
      }),
    );
  }
}
