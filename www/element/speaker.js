// A game's sound button, and whether its cues are heard. Nothing of audio exists until it is on.

import { isOn } from './attributes.js';
import { importScript } from './scripts.js';

export class Speaker {
  #button = document.createElement('button');
  #onMissing;
  /** What the reader has chosen, if anything. */
  #choice = /** @type {boolean | undefined} */ (undefined);
  /** The author has set `sound`. */
  #isAsked = false;
  #wasPressed = false;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Promise<import('./sound.js').Synth | undefined> | undefined} */
  #synth;
  #isAudible = false;

  /**
   * @param {import('./frame.js').Parts} parts
   * @param {(missing: import('./refusal.js').Refusal) => void} onMissing
   */
  constructor({ stage, bar }, onMissing) {
    this.#onMissing = onMissing;
    bar.querySelector('[data-taco-does=inspect]')?.before(this.#button);
    this.#button.type = 'button';
    this.#button.setAttribute('part', 'button');
    this.#button.dataset.tacoDoes = 'sound';
    this.#button.onclick = ({ detail }) => {
      this.#choice = !this.#isOn;
      this.#wasPressed = true;
      this.#show();
      this.follow(true, () => ['click']);
      // As with the other buttons, a pointer goes back to the game and a keyboard stays.
      if (detail > 0) stage.focus({ preventScroll: true });
    };
  }

  /** @param {import('./source.js').Source} source */
  prepare({ japanese, attributes }) {
    this.#button.title = this.#button.textContent = japanese ? 'サウンド' : 'Sound';
    this.#isAsked = attributes.some(({ name, value }) => name === 'sound' && isOn(value));
    this.#show();
  }

  /** The reader has pressed something in the game, after which a browser allows sound. */
  pressed() {
    this.#wasPressed = true;
    // Safari lets a context run only from inside such a press.
    if (this.#isAudible && this.#context?.state === 'suspended') this.#context.resume();
  }

  /**
   * @param {boolean} isLive Whether the game is in view and not paused.
   * @param {() => string[]} cues
   */
  follow(isLive, cues) {
    const isAudible = isLive && this.#wasPressed && this.#isOn;
    if (isAudible !== this.#isAudible) {
      this.#isAudible = isAudible;
      if (isAudible) this.#open().resume();
      else this.#hush();
    }
    for (const name of isAudible ? cues() : []) this.#synth?.then((synth) => this.#isAudible && synth?.play(name));
  }

  /** Gives the audio device back. The reader's choice stays. */
  close() {
    this.#context?.close();
    this.#context = this.#synth = undefined;
    this.#isAudible = false;
  }

  async #hush() {
    (await this.#synth)?.hush();
    if (!this.#isAudible) this.#context?.suspend();
  }

  get #isOn() {
    return this.#choice ?? this.#isAsked;
  }

  #show() {
    this.#button.setAttribute('aria-pressed', String(this.#isOn));
  }

  #open() {
    const context = (this.#context ??= new AudioContext());
    this.#synth ??= importScript('sound', () => import('./sound.js')).then(
      ({ Synth }) => new Synth(context),
      (missing) => {
        this.#choice = false;
        this.#show();
        this.close();
        return void this.#onMissing({ ...missing, mayPass: false });
      },
    );
    return context;
  }
}
