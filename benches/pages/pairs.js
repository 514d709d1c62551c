import init, { Pairs } from '/target/bench/bench.js';
import { frameAt, makeFrames } from '../lib/layouts.js';
import { race } from '../lib/race.js';
import { PEERS } from './finders.js';

/** @param {{ layout: string, count: number }} which */
export async function measure({ layout, count }) {
  await init();
  const frames = makeFrames(layout, count);
  const ours = new Pairs();
  for (const frame of frames) ours.add_frame(frame);
  const expected = frames.map((_, frame) => ours.find(frame));

  const finders = { ours: () => (/** @type {number} */ frame) => ours.find(frame), ...PEERS };
  const contenders = Object.entries(finders).map(([name, prepare]) => {
    const find = prepare(frames);
    let turn = 0;
    const run = () => {
      const frame = frameAt(turn++);
      if (find(frame) !== expected[frame]) throw new Error(`${name} found other pairs: ${layout}`);
    };
    return [name, run];
  });
  const times = race(Object.fromEntries(contenders), count > 10_000 ? 5 : 11);
  return { pairs: ours.count(0), times };
}
