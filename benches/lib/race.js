// Times contenders in turns, so that a busy moment on the machine falls on all alike.

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The median milliseconds a call, for each contender. A turn is 25 ms or 50 calls.
 * One that takes over half a second a call has only three turns.
 * @param {Record<string, () => unknown>} contenders
 * @param {number} rounds Counted after one to warm up.
 * @returns {Record<string, number>}
 */
export function race(contenders, rounds) {
  const lanes = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [0] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, times } of lanes) {
      if (round > 3 && times[1] > 500) continue;
      const start = performance.now();
      let calls = 0;
      do {
        run();
        calls++;
      } while (calls < 50 && performance.now() - start < 25);
      times[round] = (performance.now() - start) / calls;
    }
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times.slice(1))]));
}
