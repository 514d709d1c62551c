// The main thread's CPU time for a whole frame: script, style, layout and paint.

import { median } from './race.js';

/**
 * A function that gives the ms of CPU time that a page's main thread has taken so far.
 * @param {import('playwright-core').Page} page
 */
export async function cpuClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    1000 *
    Number((await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value);
}

/**
 * Opens a page that has `runFrames(n)`, once `prepare` has run in it.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {string} prepare
 */
export async function openTimed(browser, url, prepare) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.goto(url);
  await page.evaluate(prepare);
  await page.evaluate('runFrames(20)');
  const busyMs = await cpuClock(page);
  return {
    close: () => page.close(),
    /** @param {number} frames */
    async msAFrame(frames) {
      const before = await busyMs();
      await page.evaluate(`runFrames(${frames})`);
      return ((await busyMs()) - before) / frames;
    },
  };
}

/**
 * Each page's median ms a frame. They take turns, so that a busy moment falls on all alike.
 * @param {Awaited<ReturnType<typeof openTimed>>[]} pages
 */
export async function timeInTurns(pages, turns = 7, frames = 25) {
  /** @type {number[][]} */
  const times = pages.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, page] of pages.entries()) times[index].push(await page.msAFrame(frames));
  }
  await Promise.all(pages.map((page) => page.close()));
  return times.map(median);
}
