// A game's sound button, and whether its cues and its music are heard. Nothing of audio exists until it is on.

import { isOn } from './attributes.js';
import { button, setLabel } from './dom.js';
import { fetchBytes, resolve } from './files.js';
import { importScript } from './scripts.js';

export class Speaker {
  #button = button('sound', () => {
    this.#choice = !this.#isOn;
    this.#wasPressed = true;
    this.#show();
    this.#call((game) => this.follow(true, game, [['click', 0]]));
  });
  #say;
  #call;
  /** @type {Element[]} */
  #children = [];
  /** The tune that the synth was last told of, unless there has been a silence or a change of children since. */
  #tune = /** @type {string | undefined} */ (undefined);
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
  #passesSwitch = false;

  /**
   * @param {import('./session.js').Context} context
   * @param {(missing: import('./refusal.js').Refusal) => void} onMissing
   */
  constructor({ parts: { bar, say }, call, signal }, onMissing) {
    this.#onMissing = onMissing;
    this.#say = say;
    this.#call = call;
    bar.querySelector('[data-taco-does=inspect]')?.before(this.#button);
    signal.addEventListener('abort', () => this.#close());
  }

  /** @param {import('./source.js').Source} source */
  prepare({ attributes, children }) {
    [this.#children, this.#tune] = [children.map(({ element }) => element), undefined];
    this.#isAsked = attributes.some(({ name, value }) => name === 'sound' && isOn(value));
    this.#show();
  }

  /** The reader has pressed something in the game, after which a browser allows sound. */
  pressed() {
    this.#wasPressed = true;
    // Safari lets a context run only from inside such a press.
    // On iOS a call or an alarm leaves it `interrupted`, not `suspended`.
    if (this.#isAudible && this.#context?.state !== 'running') this.#resume();
  }

  /**
   * @param {boolean} isLive Whether the game is in view and not paused.
   * @param {any} game
   * @param {[name: string, semitones: number][]} [cues] In place of the game's.
   */
  follow(isLive, game, cues) {
    const isAudible = isLive && this.#wasPressed && this.#isOn;
    if (isAudible !== this.#isAudible) {
      [this.#isAudible, this.#tune] = [isAudible, undefined];
      if (isAudible) this.#resume();
      else this.#hush();
      this.#passSilentSwitch(isAudible && this.#choice === true);
    }
    if (!isAudible) return;
    const [tune, before] = [game.music(), this.#tune];
    this.#tune = tune;
    if (before === undefined) this.#synth?.then((synth) => synth?.prepare(this.#children));
    if (before !== tune) this.#synth?.then((synth) => synth?.loop(tune));
    for (const [name, semitones] of cues ?? game.sounds())
      this.#synth?.then((synth) => void (this.#isAudible && synth?.play(name, semitones)));
  }

  /** Gives the audio device back. The reader's choice stays. */
  #close() {
    this.#passSilentSwitch(false);
    this.#context?.close();
    this.#context = this.#synth = this.#tune = undefined;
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
    setLabel(this.#button, this.#say('Sound', 'サウンド'), this.#isOn);
  }

  /**
   * An iPhone's silent switch mutes Web Audio, unless the page says that it is playing media. A reader
   * who has asked for sound should hear it. The setting is the whole page's, so it is given back.
   * @param {boolean} passes
   */
  #passSilentSwitch(passes) {
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (!audioSession || (passes ? audioSession.type !== 'auto' : !this.#passesSwitch)) return;
    this.#passesSwitch = passes;
    audioSession.type = passes ? 'playback' : 'auto';
  }

  #resume() {
    const context = (this.#context ??= new AudioContext());
    this.#synth ??= importScript('sound', () => import('./sound.js')).then(
      ({ Synth }) =>
        new Synth(context, {
          importMusic: () => importScript('music', () => import('./music.js')),
          fetchBytes: (src) => fetchBytes(resolve(src), { onProgress() {} }),
          onMissing: this.#onMissing,
        }),
      (missing) => {
        this.#choice = false;
        this.#show();
        this.#close();
        return void this.#onMissing(missing);
      },
    );
    // It is refused while another app has the audio, and the next press tries again.
    context.resume().catch(() => {});
  }
}
