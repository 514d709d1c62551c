// The pixel editor's frames: choosing, adding and removing them, and saying when each one shows.

import { asCanvas } from '../../element/art/draw.js';
import { MOST_FRAMES } from '../../element/art/read.js';
import { h, render, say } from '../common/dom.js';
import { rangeOf, rateOf, renumbered, withRange, withRate } from '../document/timing.js';

/** @typedef {import('../document/art.js').Drawing} Drawing */

const LOOKS = {
  still: ['Standing', '止まっている'],
  moving: ['Moving', '動いている'],
  air: ['In the air', '空中'],
  always: ['Always', 'いつでも'],
};
const RATES = [1, 2, 4, 6, 8, 10, 12, 15, 20, 30];

export class PixelFrames {
  #strip = h('div', { class: 'chips strip' });
  #timing = h('div', { class: 'timing' });
  #onChange;
  element;
  /** The one that is being painted. */
  current = 0;

  /** @param {(change: (drawing: Drawing) => Drawing) => void} onChange Told too when another frame is chosen. */
  constructor(onChange) {
    this.#onChange = onChange;
    this.element = h('fieldset', {}, h('legend', {}, say('Frames', 'コマ')), this.#strip, this.#timing);
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    const { frames, timing, palette } = drawing;
    const count = frames.length;
    this.current = Math.min(this.current, count - 1);
    render(this.#strip, [frames, [...palette], this.current], () => [
      ...frames.map((_, frame) => this.#choice(drawing, frame)),
      this.#button('add-frame', say('+ Copy', '＋ コピー'), count < MOST_FRAMES, () => this.#copy()),
      this.#button('remove-frame', say('Remove', '消す'), count > 1, () => this.#remove()),
    ]);
    render(this.#timing, [timing, count], () =>
      count > 1
        ? [
            ...Object.entries(LOOKS).map(([look, words]) => this.#range(drawing, look, say(...words))),
            this.#rate(timing),
          ]
        : [
            h(
              'p',
              { class: 'hint' },
              say(
                'Copy the frame and change it a little. Frames play while the body moves.',
                'コマをコピーして少し変えてみましょう。動いている間、コマが再生されます。',
              ),
            ),
          ],
    );
  }

  /** @type {(name: string, label: string, isAble: boolean, act: () => void) => HTMLElement} */
  #button = (name, label, isAble, act) =>
    h('button', { type: 'button', name, 'aria-disabled': String(!isAble), onclick: () => isAble && act() }, label);

  /**
   * @param {Drawing} drawing
   * @param {number} frame
   */
  #choice(drawing, frame) {
    const attributes = {
      type: 'button',
      name: `frame-${frame}`,
      'aria-label': say(`Frame ${frame}`, `コマ ${frame}`),
      'aria-pressed': String(frame === this.current),
      onclick: () => ((this.current = frame), this.#onChange((same) => same)),
    };
    return h('button', attributes, asCanvas({ ...drawing, frames: [drawing.frames[frame]] }), String(frame));
  }

  #copy() {
    const at = this.current++;
    this.#onChange(({ frames, timing, ...rest }) => ({
      ...rest,
      frames: frames.toSpliced(at, 0, frames[at]),
      timing: renumbered(timing, at, 1),
    }));
  }

  #remove() {
    const at = this.current;
    this.#onChange(({ frames, timing, ...rest }) => ({
      ...rest,
      frames: frames.toSpliced(at, 1),
      timing: renumbered(timing, at, -1),
    }));
  }

  /**
   * The first and the last frame of a look.
   * @param {Drawing} drawing
   * @param {string} look
   * @param {string} label
   */
  #range({ frames, timing }, look, label) {
    const range = rangeOf(timing, look, frames.length);
    /** @param {import('../document/timing.js').Range} [chosen] */
    const set = (chosen) => this.#onChange((drawing) => ({ ...drawing, timing: withRange(timing, look, chosen) }));
    const numbers = [...frames.keys()];
    const first = select(
      `${look}-first`,
      say(`${label}: first frame`, `${label}：最初のコマ`),
      ['–', ...numbers],
      range?.[0],
      (frame) =>
        set(
          isNaN(frame)
            ? undefined
            : [frame, Math.max(frame, range?.[1] ?? (look === 'always' ? frames.length - 1 : 0))],
        ),
    );
    const last =
      range &&
      select(
        `${look}-last`,
        say(`${label}: last frame`, `${label}：最後のコマ`),
        numbers.slice(range[0]),
        range[1],
        (frame) => set([range[0], frame]),
      );
    return h('div', {}, h('span', {}, label), first, last && say('to', '〜'), last);
  }

  /** @param {string} timing */
  #rate(timing) {
    const [rate, label] = [rateOf(timing), say('Frames a second', '1 秒のコマ数')];
    const rates = [...new Set([...RATES, rate])].sort((a, b) => a - b);
    const set = (/** @type {number} */ chosen) =>
      this.#onChange((drawing) => ({ ...drawing, timing: withRate(timing, chosen) }));
    return h('div', {}, h('span', {}, label), select('rate', label, rates, rate, set));
  }
}

/** @type {(name: string, label: string, values: (number | string)[], chosen: number | undefined, onChoose: (value: number) => void) => HTMLElement} */
const select = (name, label, values, chosen, onChoose) =>
  h(
    'select',
    { name, 'aria-label': label, onchange: ({ target }) => onChoose(Number(target.value)) },
    ...values.map((value) => h('option', { selected: value === chosen }, String(value))),
  );
