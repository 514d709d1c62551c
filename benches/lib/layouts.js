// The boxes that every contender is given.

/** The boxes drift for this many frames, so that no run repeats the one before. */
export const FRAMES = 8;

/** @typedef {(random: () => number, index: number, count: number) => number[]} Layout x, y, w, h */

/** @param {() => number} random */
const size = (random) => [8 + 8 * random(), 8 + 8 * random()];

/** @type {Record<string, Layout>} */
const LAYOUTS = {
  even(random, _, count) {
    const side = 32 * Math.sqrt(count);
    return [side * random(), side * random(), ...size(random)];
  },
  clustered(random, index, count) {
    const side = 320 * Math.sqrt(count);
    const centre = seeded(index % 20);
    const bell = () => (random() + random() + random()) * side * 0.01;
    return [side * centre() + bell(), side * centre() + bell(), ...size(random)];
  },
  mixed(random, _, count) {
    const side = 64 * Math.sqrt(count);
    const across = 2 / (0.001 + 0.999 * random());
    return [side * random(), side * random(), across, across];
  },
  row(random, _, count) {
    return [16 * count * random(), 0, ...size(random)];
  },
  '1% poles': columnWithPoles(100),
  '10% poles': columnWithPoles(10),
};

/**
 * A column of boxes, beside which every `nth` is a thin pole as tall as the column.
 * @param {number} nth
 * @returns {Layout}
 */
function columnWithPoles(nth) {
  return (random, index, count) =>
    index % nth ? [0, 16 * count * random(), 12, 12] : [32 + (16 * index) / nth, 0, 2, 16 * count];
}

export const CASES = ['even', 'clustered', 'mixed', 'row'].flatMap((layout) =>
  [10_000, 100_000].map((count) => ({ layout, count })),
);

/**
 * x, y, w, h of each box in each frame, in eighths of a pixel, which 32-bit floats hold exactly.
 * @param {string} layout
 * @param {number} count
 */
export function makeFrames(layout, count) {
  const random = seeded(count);
  const frames = Array.from({ length: FRAMES }, () => new Float64Array(4 * count));
  for (let i = 0; i < count; i++) {
    const box = LAYOUTS[layout](random, i, count);
    const drift = [2 * random() - 1, 2 * random() - 1, 0, 0];
    frames.forEach((frame, time) => {
      for (let k = 0; k < 4; k++) frame[4 * i + k] = Math.round(8 * (box[k] + time * drift[k])) / 8;
    });
  }
  return frames;
}

/**
 * The frames play forward, then back, so that the boxes never jump.
 * @param {number} turn
 */
export function frameAt(turn) {
  const phase = turn % (2 * FRAMES - 2);
  return Math.min(phase, 2 * FRAMES - 2 - phase);
}

/** @param {number} state */
function seeded(state) {
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}
