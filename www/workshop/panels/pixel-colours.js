// The pixel editor's palette: the picture's own colours, and some that it has yet to use.

import { h, render, say, showValue } from '../common/dom.js';

/** @typedef {import('../../element/art/palette.js').Palette} Palette */

/** The character that each would like, its colour, and its name in English and Japanese. */
const OFFERED = [
  ['k', '#35234b', 'Black', '黒'],
  ['w', '#ffffff', 'White', '白'],
  ['r', '#e0453a', 'Red', '赤'],
  ['o', '#f5953b', 'Orange', 'オレンジ'],
  ['y', '#ffd84d', 'Yellow', '黄'],
  ['g', '#45b36b', 'Green', '緑'],
  ['b', '#3d8be0', 'Blue', '青'],
  ['p', '#ff9db8', 'Pink', 'ピンク'],
  ['n', '#8a5a3c', 'Brown', '茶'],
];
const CHARACTERS = [...'acdefhijlmqstuvxzkwroygbpnABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];

/**
 * @typedef {object} Owner
 * @property {() => void} onChoose
 * @property {(character: string, colour?: string) => void} onChange Without a colour, it is removed.
 * @property {(character: string) => boolean} isInUse
 */

export class PixelColours {
  #owner;
  #swatches = h('div', { class: 'chips swatches' });
  #input = h('input', { type: 'color', name: 'colour', oninput: ({ target }) => this.#recolour(target.value) });
  #add = h(
    'button',
    { type: 'button', name: 'add-colour', onclick: () => this.#offerMore() },
    say('+ Colour', '＋ 色'),
  );
  #remove = h('button', { type: 'button', name: 'remove-colour', onclick: () => this.#drop() }, say('Remove', '消す'));
  /** @type {Palette} The picture's. */
  #own = new Map();
  /** @type {Palette} One is written in the HTML once a pixel has it. */
  #offered = new Map(OFFERED.map(([character, colour]) => [character, colour]));
  element;
  chosen = '';

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    const change = h('label', { class: 'change' }, this.#input, say('Change it', '色を変える'));
    const tools = h('div', { class: 'row' }, change, this.#add, this.#remove);
    this.element = h('fieldset', {}, h('legend', {}, say('Colours', '色')), this.#swatches, tools);
  }

  /** @returns {Palette} In an order that painting doesn't change. */
  get all() {
    return new Map([...this.#offered, ...this.#own]);
  }

  /** @param {string} character */
  nameOf(character) {
    const colour = this.all.get(character);
    const known = OFFERED.find((offered) => offered[1] === colour);
    return known ? say(...known.slice(2)) : (colour ?? say('No pixel', 'なし'));
  }

  /** @param {Palette} own */
  show(own) {
    this.#own = own;
    const { all } = this;
    if (!all.has(this.chosen)) [this.chosen] = own.size ? own.keys() : all.keys();
    render(this.#swatches, [[...all], this.chosen], () => [...all].map((pair) => this.#swatch(...pair)));
    showValue(this.#input, codeOf(all.get(this.chosen) ?? ''));
    this.#add.disabled = !this.#freeCharacter;
    this.#remove.hidden = !own.has(this.chosen) || this.#owner.isInUse(this.chosen);
  }

  /**
   * @param {string} character
   * @param {string} colour
   */
  #swatch(character, colour) {
    const swatch = h('button', {
      type: 'button',
      name: `colour-${character}`,
      title: `${character} ${colour}`,
      'aria-label': `${this.nameOf(character)} (${character})`,
      'aria-pressed': String(character === this.chosen),
      onclick: () => ((this.chosen = character), this.#owner.onChoose()),
    });
    swatch.style.setProperty('--colour', colour);
    return swatch;
  }

  get #freeCharacter() {
    const { all } = this;
    return CHARACTERS.find((character) => !all.has(character));
  }

  #offerMore() {
    const character = this.#freeCharacter ?? this.chosen;
    this.#offered.set((this.chosen = character), this.#input.value);
    this.#owner.onChoose();
    this.#input.focus();
    this.#input.click();
  }

  /** @param {string} colour */
  #recolour(colour) {
    if (this.#own.has(this.chosen)) return this.#owner.onChange(this.chosen, colour);
    this.#offered.set(this.chosen, colour);
    this.#owner.onChoose();
  }

  #drop() {
    this.#add.focus();
    this.#owner.onChange(this.chosen);
  }
}

/**
 * Any colour as #rrggbb, which is all that a colour field takes.
 * @param {string} fillStyle
 */
function codeOf(fillStyle) {
  const pen = /** @type {CanvasRenderingContext2D} */ (h('canvas', { width: 1, height: 1 }).getContext('2d'));
  Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1);
  const channels = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
