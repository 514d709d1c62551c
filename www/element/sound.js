// Makes each cue's sound from oscillators and noise. It is a script of its own, taco-sound.js.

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

export class Synth {
  #context;
  #output;
  #noise;
  /** @type {Map<string, number>} When each cue last began. */
  #begun = new Map();
  /** @type {Set<AudioScheduledSourceNode>} */
  #sounding = new Set();

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    // Keeps many cues at once from clipping.
    this.#output = new DynamicsCompressorNode(context, { threshold: -10, knee: 6, ratio: 20, attack: 0.001 });
    this.#output.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }

  /** @param {string} name A cue from a later version of the crate is passed over. */
  play(name) {
    const now = this.#context.currentTime;
    if (now - (this.#begun.get(name) ?? -Infinity) < LEAST_GAP_SECONDS) return;
    this.#begun.set(name, now);
    for (const note of SOUNDS[name] ?? []) this.#start(note, now + (note.at ?? 0));
  }

  /** Ends every note, begun or not. */
  hush() {
    for (const source of this.#sounding) source.stop();
    this.#begun.clear();
  }

  /**
   * @param {Note} note
   * @param {number} start
   */
  #start({ wave, from, to = from, seconds, volume }, start) {
    const [context, end] = [this.#context, start + seconds];
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise })
        : new OscillatorNode(context, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : /** @type {BiquadFilterNode} */ (source.connect(new BiquadFilterNode(context)));
    const envelope = new GainNode(context, { gain: 0 });
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + ATTACK_SECONDS)
      .linearRampToValueAtTime(0, end);
    pitched.connect(envelope).connect(this.#output);
    this.#sounding.add(source);
    source.onended = () => this.#sounding.delete(source);
    source.start(start);
    source.stop(end);
  }
}
