// Works out a tune's samples. Played as one buffer, they loop exactly and keep time however busy the page is.

/**
 * @typedef {object} Instrument
 * @property {(harmonic: number) => number} strength
 * @property {number} gain So that they all seem about as loud.
 * @property {number} attack Seconds to rise.
 * @property {number} decay Seconds to fall most of the way to `sustain`.
 * @property {number} sustain
 * @property {number} release Seconds to die away after the note.
 */

const HELD = { gain: 1, attack: 0.005, decay: 0.15, sustain: 0.7, release: 0.02 };

/** By their numbers in MML. The next number is the drums. @type {Instrument[]} */
const INSTRUMENTS = [
  { ...HELD, strength: (n) => (n % 2) / n },
  { ...HELD, strength: (n) => Math.sin((n * Math.PI) / 4) / n },
  { ...HELD, strength: (n) => Math.sin((n * Math.PI) / 2) / n ** 2, gain: 1.4 },
  { ...HELD, strength: (n) => [1, 0.3, 0.12, 0.04][n - 1] ?? 0, attack: 0.03, sustain: 0.9, release: 0.06 },
  { ...HELD, strength: (n) => [1, 0.2, 0, 0.25, 0, 0.06][n - 1] ?? 0, gain: 1.7, decay: 0.4, sustain: 0, release: 0.3 },
  { ...HELD, strength: (n) => n ** -1.4, gain: 1.7, decay: 0.22, sustain: 0, release: 0.05 },
];

/** The RMS of a voice at full volume. A tune stays under the sound effects. */
const LEVEL = 0.08;
const MOST_PEAK = 0.9;
const TABLE_SIZE = 4096;
/** Harmonics fade out toward this, which takes the edge off a square wave, and keeps it from aliasing. */
const BRIGHTEST_HERTZ = 7000;
const MOST_HARMONICS = 40;

/** One cycle of each wave that has been played. @type {Map<string, Float32Array>} */
const tables = new Map();

/** @type {(instrument: number, hertz: number) => Float32Array} */
function tableOf(instrument, hertz) {
  const count = Math.max(1, Math.min(MOST_HARMONICS, Math.floor(BRIGHTEST_HERTZ / hertz)));
  const known = tables.get(`${instrument} ${count}`);
  if (known) return known;
  const table = new Float32Array(TABLE_SIZE);
  let power = 0;
  for (let n = 1; n <= count; n++) {
    const strength = INSTRUMENTS[instrument].strength(n) * Math.cos(((n - 1) / count) * (Math.PI / 2));
    power += strength ** 2 / 2;
    for (let at = 0; strength && at < TABLE_SIZE; at++)
      table[at] += strength * Math.sin((2 * Math.PI * n * at) / TABLE_SIZE);
  }
  table.set(table.map((sample) => sample / Math.sqrt(power)));
  tables.set(`${instrument} ${count}`, table);
  return table;
}

/** @type {(note: import('./mml.js').Note, rate: number) => Float32Array} */
function tone({ key, seconds, instrument }, rate) {
  const { gain, attack, decay, sustain, release } = INSTRUMENTS[instrument];
  const hertz = 440 * 2 ** ((key - 69) / 12);
  const [table, step, fall] = [tableOf(instrument, hertz), (hertz * TABLE_SIZE) / rate, Math.exp(-1 / (decay * rate))];
  const samples = new Float32Array(Math.round((seconds + release) * rate));
  for (let at = 0, excess = 1 - sustain; at < samples.length; at++, excess *= fall) {
    const edges = Math.min(1, at / (attack * rate), (samples.length - at) / (release * rate));
    samples[at] = table[(at * step) & (TABLE_SIZE - 1)] * gain * (sustain + excess) * edges;
  }
  return samples;
}

/**
 * A drum is a falling tone and a hiss. By the note's place in the octave: bass drum, snare and tom.
 * @type {Record<number, { hertz: number, thump: number, hiss: number, seconds: number }>}
 */
const DRUMS = {
  0: { hertz: 55, thump: 4, hiss: 0.1, seconds: 0.2 },
  2: { hertz: 180, thump: 1.2, hiss: 1.5, seconds: 0.14 },
  4: { hertz: 105, thump: 3.2, hiss: 0.15, seconds: 0.3 },
};
const CYMBAL = { hertz: 0, thump: 0, hiss: 0.7, seconds: 0.05 };

/** @type {(note: import('./mml.js').Note, rate: number) => Float32Array} */
function drum({ key }, rate) {
  const { hertz, thump, hiss, seconds } = DRUMS[key % 12] ?? CYMBAL;
  const samples = new Float32Array(Math.round(seconds * rate));
  for (let at = 0, phase = 0, seed = 1, before = 0; at < samples.length; at++) {
    const left = 1 - at / samples.length;
    phase += (2 * Math.PI * hertz * (1 + 1.5 * left ** 8)) / rate;
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    // Less the sample before, noise loses its low end.
    const noise = seed / 2 ** 31 - (hertz ? 0 : before);
    before = seed / 2 ** 31;
    samples[at] = (thump * Math.sin(phase) + hiss * noise) * left ** 3 * Math.min(1, at / (0.001 * rate));
  }
  return samples;
}

/** The page gets a turn this often, in ms, so that a game doesn't stutter when its tune changes. */
const SLICE_MS = 5;

/**
 * @param {import('./mml.js').Tune} tune
 * @param {number} rate Samples a second.
 * @param {boolean} loops The last notes then ring on into the start, instead of past the end.
 */
export async function render({ seconds, voices }, rate, loops) {
  const ring = loops ? 0 : Math.max(...INSTRUMENTS.map(({ release }) => release));
  const mix = new Float32Array(Math.round((seconds + ring) * rate));
  let [rested, peak] = [performance.now(), 0];
  for (const note of voices.flat()) {
    const samples = (note.instrument < INSTRUMENTS.length ? tone : drum)(note, rate);
    peak = Math.max(peak, add(mix, samples, Math.round(note.at * rate), (LEVEL * note.volume) / 15));
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    rested = performance.now();
  }
  return peak > MOST_PEAK ? mix.map((sample) => (sample * MOST_PEAK) / peak) : mix;
}

/**
 * Adds samples to the mix, going round its end, and gives the highest that result.
 * @type {(mix: Float32Array, samples: Float32Array, start: number, gain: number) => number}
 */
function add(mix, samples, start, gain) {
  let peak = 0;
  for (let from = 0, to = start; from < samples.length; from++, to++) {
    if (to >= mix.length) to = 0;
    peak = Math.max(peak, Math.abs((mix[to] += samples[from] * gain)));
  }
  return peak;
}
