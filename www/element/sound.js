// Plays a game's cues, which it makes from oscillators and noise, and its music. It is a script of its own, taco-sound.js.

import { explain } from './refusal.js';

/**
 * What the author's own sounds and all tunes need of the game.
 * @typedef {object} Stock
 * @property {() => Promise<typeof import('./music.js')>} importMusic
 * @property {(src: string) => Promise<Uint8Array<ArrayBuffer>>} fetchBytes
 * @property {(missing: import('./refusal.js').Refusal) => void} onMissing
 */

/**
 * One note. It glides from `from` to `to` Hz, and fades as it goes.
 * @typedef {object} Note
 * @property {OscillatorType | 'noise'} wave For noise, the frequencies are a low-pass filter's.
 * @property {number} from
 * @property {number} [to]
 * @property {number} seconds
 * @property {number} volume
 * @property {number} [at] Seconds after the cue.
 */

/**
 * Notes one after another, of which the last rings on.
 * @param {OscillatorType} wave
 * @param {number} volume
 * @param {number} beat
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const tune = (wave, volume, beat, pitches) =>
  pitches.map((from, index) => ({
    wave,
    volume,
    from,
    at: index * beat,
    seconds: beat * (index === pitches.length - 1 ? 4 : 1.5),
  }));

/** @type {Record<string, Note[]>} By the names of Rust's `Sound`. */
export const SOUNDS = {
  coin: tune('square', 0.12, 0.06, [1047, 1568]),
  jump: [{ wave: 'square', from: 220, to: 660, seconds: 0.2, volume: 0.13 }],
  hit: [
    { wave: 'triangle', from: 260, to: 70, seconds: 0.14, volume: 0.4 },
    { wave: 'noise', from: 3000, to: 600, seconds: 0.06, volume: 0.25 },
  ],
  hurt: [{ wave: 'sawtooth', from: 420, to: 90, seconds: 0.35, volume: 0.22 }],
  shoot: [{ wave: 'square', from: 1500, to: 260, seconds: 0.15, volume: 0.11 }],
  boom: [
    { wave: 'noise', from: 1400, to: 80, seconds: 0.7, volume: 0.5 },
    { wave: 'sine', from: 110, to: 40, seconds: 0.45, volume: 0.3 },
  ],
  bounce: [{ wave: 'sine', from: 390, to: 560, seconds: 0.12, volume: 0.4 }],
  splash: [
    { wave: 'noise', from: 900, to: 6000, seconds: 0.35, volume: 0.3 },
    { wave: 'sine', from: 500, to: 1100, seconds: 0.09, volume: 0.15, at: 0.05 },
  ],
  power: tune('square', 0.1, 0.05, [392, 494, 587, 784, 988, 1175]),
  click: [{ wave: 'triangle', from: 880, seconds: 0.06, volume: 0.3 }],
  win: tune('triangle', 0.32, 0.11, [523, 659, 784, 1047, 784, 1319]),
  lose: tune('triangle', 0.36, 0.18, [392, 349, 311, 233]),
};

/** A cue that comes again sooner than this would only be a buzz. */
const LEAST_GAP_SECONDS = 0.05;
/** Long enough not to click. */
const ATTACK_SECONDS = 0.004;

const FADE_SECONDS = 0.03;
/** A cue whose file comes later than this would no longer go with what is seen. */
const MOST_DELAY_SECONDS = 0.5;

/** @param {string} name */
const folded = (name) => name.normalize('NFKC').trim().toLowerCase();

export class Synth {
  #stock;
  /** @type {Promise<import('./music.js').Library> | undefined} */
  #library;
  /** The author's tunes and sounds, by name. @type {Map<string, Element>} */
  #own = new Map();
  /** What the author has been told of. @type {Set<string>} */
  #told = new Set();
  /** @type {{ name: string, source: AudioBufferSourceNode, fader: GainNode } | undefined} */
  #music;
  /** These count the calls that outdate whatever is still loading. */
  #tunes = 0;
  #hushes = 0;
  #context;
  #output;
  #noise;
  /** @type {Map<string, number>} When each cue last began. */
  #begun = new Map();
  /** @type {Set<AudioScheduledSourceNode>} */
  #sounding = new Set();

  /**
   * @param {BaseAudioContext} context
   * @param {Stock} stock
   */
  constructor(context, stock) {
    this.#stock = stock;
    this.#context = context;
    // Keeps many cues at once from clipping.
    this.#output = new DynamicsCompressorNode(context, { threshold: -10, knee: 6, ratio: 20, attack: 0.001 });
    this.#output.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  /**
   * Takes in the author's tunes and sounds. A cue can't wait for its file, so all but the music is fetched now.
   * @param {Element[]} children
   */
  prepare(children) {
    const valuesOf = (/** @type {Element} */ child, /** @type {string[]} */ ...names) =>
      names.flatMap((name) => child.getAttribute(name) ?? []).map(folded);
    const actions = children.flatMap((child) => valuesOf(child, 'data-then', 'data-else')).join();
    const audio = children.filter((child) => child.matches('audio[data-sound], [data-tune]'));
    this.#own = new Map(audio.map((child) => [valuesOf(child, 'data-sound', 'data-tune')[0], child]));
    for (const [name, child] of this.#own)
      if (actions.includes(`sound ${name}`) || !actions.includes(`music ${name}`)) this.#buffer(child, false);
  }

  /**
   * @param {string} name A cue from a later version of the crate is passed over.
   * @param {number} semitones
   */
  async play(name, semitones = 0) {
    const [now, cue, hushes] = [this.#context.currentTime, `${name} ${Math.round(semitones)}`, this.#hushes];
    if (now - (this.#begun.get(cue) ?? -Infinity) < LEAST_GAP_SECONDS) return;
    this.#begun.set(cue, now);
    const [own, ratio] = [this.#own.get(folded(name)), 2 ** (semitones / 12)];
    if (!own) return SOUNDS[name]?.forEach((note) => this.#start(note, now + (note.at ?? 0), ratio));
    const buffer = await this.#buffer(own, false);
    if (!buffer || hushes !== this.#hushes || this.#context.currentTime - now > MOST_DELAY_SECONDS) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer, playbackRate: ratio });
    source.connect(this.#output);
    this.#sound(source, 0);
  }

  /**
   * Plays a tune over and over, in place of the last. A suspended context keeps its place in it.
   * @param {string} name Empty for none.
   */
  async loop(name) {
    const [context, turn] = [this.#context, ++this.#tunes];
    if (name !== this.#music?.name) this.#fadeOut();
    const buffer = name && (await this.#buffer(this.#own.get(folded(name)) ?? name, true));
    if (!buffer || turn !== this.#tunes || buffer === this.#music?.source.buffer) return;
    this.#fadeOut();
    const [source, fader] = [new AudioBufferSourceNode(context, { buffer, loop: true }), new GainNode(context)];
    source.connect(fader).connect(this.#output);
    source.start();
    this.#music = { name, source, fader };
  }

  #fadeOut() {
    const now = this.#context.currentTime;
    this.#music?.fader.gain.setTargetAtTime(0, now, FADE_SECONDS / 5);
    this.#music?.source.stop(now + FADE_SECONDS);
    this.#music = undefined;
  }

  /** @type {(what: Element | string, loops: boolean) => Promise<AudioBuffer | undefined>} */
  async #buffer(what, loops) {
    const { importMusic, fetchBytes, onMissing } = this.#stock;
    try {
      this.#library ??= importMusic().then(({ Library }) => new Library(this.#context, fetchBytes));
      return await (await this.#library).buffer(what, loops);
    } catch (cause) {
      const missing = { ...explain(cause), element: typeof what === 'string' ? undefined : what };
      if (this.#context.state !== 'closed' && !this.#told.has(missing.en)) onMissing(missing);
      this.#told.add(missing.en);
    }
  }

  /** Ends every cue, begun or not. What has failed to load is tried again afterwards. */
  hush() {
    this.#hushes++;
    this.#library?.then(
      (library) => library.forgetFailures(),
      () => (this.#library = undefined),
    );
    for (const source of this.#sounding) source.stop();
    this.#begun.clear();
  }

  /**
   * @param {Note} note
   * @param {number} start
   * @param {number} ratio Multiplies its frequencies.
   */
  #start({ wave, from, to = from, seconds, volume }, start, ratio) {
    const [context, end] = [this.#context, start + seconds];
    const [first, last] = [from, to].map((hertz) => Math.min(hertz * ratio, context.sampleRate / 2));
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : /** @type {BiquadFilterNode} */ (source.connect(new BiquadFilterNode(context)));
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .linearRampToValueAtTime(0, end);
    pitched.connect(envelope).connect(this.#output);
    this.#sound(source, start);
    source.stop(end);
  }

  /** @type {(source: AudioScheduledSourceNode, start: number) => void} */
  #sound(source, start) {
    this.#sounding.add(source);
    source.onended = () => this.#sounding.delete(source);
    source.start(start);
  }
}
