import init, { Swarm } from '/target/bench/bench.js';
import { race } from '../lib/race.js';
import { flatbush } from './finders.js';

/** @param {number[]} counts */
export async function measure(counts) {
  const { memory } = await init();
  const bytes = [];
  // Memory is read before anything is freed, so that no game can reuse the space of another.
  const games = counts.map((count) => {
    const before = memory.buffer.byteLength;
    const game = new Swarm(count);
    for (let tick = 0; tick < 30; tick++) game.tick();
    bytes.push((memory.buffer.byteLength - before) / count);
    return game;
  });

  const contenders = games.flatMap((game) => {
    const find = flatbush([game.boxes()]);
    return [() => game.tick(), () => find(0)];
  });
  const times = race({ ...contenders }, 9);
  if (!games.every((game) => game.is_playing())) throw new Error('A game ended while being timed');
  return counts.map((_, i) => ({ tick: times[2 * i], peer: times[2 * i + 1], bytes: bytes[i] }));
}
