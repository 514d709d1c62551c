// Shows the effects that a game gives cues for, and its hearts and gauges. It is a script of its own,
// taco-effects.js.

import { make } from './dom.js';
import css from './effects.css';
import { coloursOf } from './effects/colours.js';
import { showMeters } from './effects/meters.js';
import { MOST_SPARKS, Sparks } from './effects/sparks.js';
import { Surface } from './paint/surface.js';

/**
 * What src/web/snapshot.rs says of an effect. A burst's numbers are its box and the child whose
 * picture it was, and a pop's are its place, its number, and 1 if that is a change.
 * @typedef {[name: 'burst' | 'pop' | 'shake' | 'fade', numbers: number[]]} Cue
 */

/** The least that each lasts. A shake or a fade doesn't start again sooner. */
const SHAKE_MS = 360;
const FADE_MS = 500;
const LIFE_MS = 1000;
/** Two rings at one spot must be this far apart in time, or they would flash more than three times a second. */
const RING_MS = 340;
const MOST_EFFECTS = 40;
/** The width of the stage that sizes are given for. */
const USUAL_WIDTH = 480;

/**
 * Resolves after this long, or once the element's animations are over, which the page may have made longer.
 * @param {Element} element
 * @param {number} leastMs
 */
async function played(element, leastMs) {
  await new Promise((resolve) => setTimeout(resolve, leastMs));
  const ending = element.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
}

export default class Effects {
  #context;
  #world;
  #layer = make('div', { class: 'effects', 'aria-hidden': 'true' });
  #fade = make('div', { part: 'fade' });
  #sparks;
  #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  /** @type {{ x: number, y: number, time: number }[]} */
  #rings = [];
  /** The stage's width and height, in world px. */
  #size = [USUAL_WIDTH, 0];

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    const { parts, signal } = (this.#context = context);
    parts.addStyles(css);
    this.#world = /** @type {HTMLElement} */ (parts.stage.querySelector('.world'));
    this.#world.append(this.#layer);
    this.#sparks = new Sparks(new Surface(this.#world), () => this.#camera(), signal);
  }

  /** @param {import('./hud.js').View} view */
  show({ status }) {
    const { parts, cues, call } = this.#context;
    showMeters(parts.bar, status);
    if (!cues.length) return;
    const due = cues.splice(0);
    this.#size = call((game) => game.size()) ?? this.#size;
    const camera = this.#camera();
    const moves = !this.#reducedMotion.matches;
    this.#layer.style.setProperty('--unit', `${camera.unit}px`);
    const bursts = [];
    for (const [name, numbers] of due) {
      if (name === 'pop') this.#pop(numbers, camera);
      else if (name === 'burst' && moves) bursts.push(this.#burst(numbers, camera));
      else if (name === 'shake' && moves) this.#shake();
      else if (name === 'fade') this.#startAfresh(moves);
    }
    // Last, so that styles are worked out once for them all.
    for (const { element, colours, x, y, size } of bursts.filter(({ element }) => element.isConnected)) {
      const { color, display, visibility } = getComputedStyle(element);
      const isShown = display !== 'none' && visibility === 'visible';
      if (isShown) this.#sparks.add(x, y, size, color === colours[0] ? colours : [color], MOST_SPARKS / bursts.length);
    }
  }

  /** @returns {import('./effects/sparks.js').Camera} */
  #camera() {
    const [[w, h], { translate, scale }] = [this.#size, this.#world.style];
    const [x, y = 0] = translate.split(' ').map((px) => -parseFloat(px) / Number(scale) || 0);
    return { x, y, w, h, density: Number(scale) * devicePixelRatio, unit: Math.max(w, h) / USUAL_WIDTH };
  }

  /**
   * @param {string} name
   * @param {number} x Its centre.
   * @param {number} y
   */
  #add(name, x, y) {
    const element = make('div', { class: name, part: `effect ${name}` });
    element.style.setProperty('--x-pos', `${x}px`);
    element.style.setProperty('--y-pos', `${y}px`);
    if (this.#layer.childElementCount >= MOST_EFFECTS) this.#layer.firstElementChild?.remove();
    this.#layer.append(element);
    played(element, LIFE_MS).then(() => element.remove());
    return element;
  }

  /**
   * @param {number[]} numbers
   * @param {import('./effects/sparks.js').Camera} camera
   */
  #pop([x, y, number, isChange], camera) {
    const text = number.toLocaleString('en', {
      maximumFractionDigits: 2,
      useGrouping: false,
      signDisplay: isChange ? 'exceptZero' : 'auto',
    });
    /** @type {(at: number, least: number, most: number) => number} */
    const within = (at, least, most) => Math.max(Math.min(at, most), least);
    // All of it stays on the stage as it rises.
    const [side, top, bottom] = [4 + 8 * text.length, 52, 12].map((px) => px * camera.unit);
    const element = this.#add(
      number < 0 ? 'pop loss' : 'pop',
      within(x, camera.x + side, camera.x + camera.w - side),
      within(y, camera.y + top, camera.y + camera.h - bottom),
    );
    element.textContent = text;
  }

  /**
   * @param {number[]} numbers
   * @param {import('./effects/sparks.js').Camera} camera
   */
  #burst([left, top, w, h, child], { unit }) {
    const [x, y, time] = [left + w / 2, top + h / 2, performance.now()];
    const size = Math.min(Math.sqrt(w * h) || 44 * unit, 96 * unit);
    const colours = coloursOf(this.#context.source.children[child], this.#context.parts.host);
    const element = this.#add('burst', x, y);
    element.style.setProperty('--w', `${size}px`);
    element.style.setProperty('--spark', colours[0]);
    this.#rings = this.#rings.filter((ring) => time - ring.time < RING_MS);
    if (!this.#rings.some((ring) => Math.hypot(ring.x - x, ring.y - y) < size)) {
      this.#rings.push({ x, y, time });
      element.classList.add('ring');
    }
    return { element, colours, x, y, size };
  }

  #shake() {
    const { classList } = this.#world;
    if (classList.contains('shaking')) return;
    classList.add('shaking');
    played(this.#world, SHAKE_MS).then(() => classList.remove('shaking'));
  }

  /** @param {boolean} fades */
  #startAfresh(fades) {
    this.#layer.replaceChildren();
    this.#sparks.clear();
    if (!fades || this.#fade.isConnected) return;
    this.#world.after(this.#fade);
    played(this.#fade, FADE_MS).then(() => this.#fade.remove());
  }
}
