// Shows a scene's account of itself: marks over the stage, and rows in a panel. It is a script of its
// own, taco-inspector.js.

import { button, make, setAttribute, setLabel } from './dom.js';
import css from './inspector.css';
import { drawMarks } from './marks.js';

/** @type {Record<string, string>} */
const SIGNS = { left: '←', right: '→', up: '↑', down: '↓', action: '●' };

export default class Inspector {
  #context;
  #canvas = make('canvas', { class: 'marks' });
  #rows = make('div', { class: 'rows' });
  #tick = button('tick', () => this.#step());
  #slow = button('slow', () => this.#setSlow(!this.#isSlow));
  #toggle = button('switch', () => this.#context.call((game) => game.flip_switch()));
  #buttons = make('div', { class: 'pace' });
  #isSlow = false;
  /** @type {import('./replay.js').Status | undefined} */
  #replay;

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { parts, signal } = context;
    parts.addStyles(css);
    this.#buttons.append(this.#tick, this.#slow, this.#toggle);
    // A reader who comes back expects a key to resume the game.
    parts.frame.addEventListener(
      'focusout',
      ({ relatedTarget }) => parts.frame.contains(/** @type {Node} */ (relatedTarget)) || this.#setStepping(false),
      { signal },
    );
    signal.addEventListener('abort', () => this.#setStepping(false));
  }

  /**
   * @param {import('./hud.js').View} view
   * @param {boolean} isOpen
   */
  show({ phase, toggle, replay }, isOpen) {
    const { parts, controls, hud, call } = this.#context;
    this.#replay = replay;
    if (!isOpen || phase !== 'paused') this.#setStepping(false);
    if (!isOpen) return this.#close();
    if (!this.#canvas.parentNode) {
      parts.stage.append(this.#canvas);
      parts.panel.append(this.#buttons, this.#rows);
    }

    /** @type {import('./marks.js').Mark[]} */
    const marks = [];
    /** @type {(...mark: import('./marks.js').Mark) => void} */
    const add = (...mark) => void marks.push(mark);
    const notes = call((game) => game.explain({ add }));
    if (!notes) return;
    hud.showFields(this.#rows, notes.rows);
    drawMarks(this.#canvas, notes.camera, marks);
    // Rows that scroll must do so by keyboard too.
    if (this.#rows.scrollHeight > this.#rows.clientHeight) setAttribute(this.#rows, 'tabindex', 0);
    else if (!this.#rows.matches(':focus')) this.#rows.removeAttribute('tabindex');

    const held = controls.isStepping ? [...new Set(controls.held.values())] : [];
    setLabel(this.#tick, parts.say('One tick', '1 ティック'));
    setAttribute(this.#tick, 'aria-label', this.#tick.title);
    setAttribute(this.#tick, 'data-held', held.map((name) => ` ${SIGNS[name] ?? name}`).join(''));
    setLabel(this.#slow, parts.say('Slow motion', 'スロー'), this.#isSlow);
    setLabel(this.#toggle, toggle?.inInspector ? toggle.label : '', toggle?.isOn);
  }

  /** Closed, it has no elements and does no work. */
  #close() {
    for (const element of [this.#canvas, this.#buttons, this.#rows]) element.remove();
    if (this.#isSlow) this.#setSlow(false);
  }

  /** One tick, with whatever the reader is holding. */
  #step() {
    const { parts, controls, call } = this.#context;
    const replay = this.#replay;
    this.#setStepping(!replay);
    call((game) => {
      if (replay) return game.seek(Math.min(replay.tick + 1, replay.ticks));
      // A pause has let go of them.
      controls.held.forEach((button, source) => controls.hold(game, source, button));
      game.one_tick();
    });
    // The tick should be seen, and then its button be where it can be pressed again.
    for (const element of [parts.stage, this.#tick]) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  /** @param {boolean} isStepping */
  #setStepping(isStepping) {
    this.#context.parts.frame.toggleAttribute('data-stepping', isStepping);
  }

  /** @param {boolean} isSlow */
  #setSlow(isSlow) {
    this.#isSlow = isSlow;
    this.#context.call((game) => game.set_slow(isSlow));
  }
}
