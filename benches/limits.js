// At each limit, the page must stay alive: no long task, and memory in proportion to the input.
// Words on the command line choose the cases whose names hold one of them.

import { withBrowser } from './lib/browser.js';
import { CASES } from './lib/limit-cases.js';
import { figure, printTable } from './lib/table.js';

const LONGEST_TASK_MS = 1000;
/** Memory may be this many MB, and this much more for each byte of input, each cell of a layer and each square of a text grid. */
const MEMORY = { base: 64, aByte: 16, aCell: 2, aSquare: 512 };
const FRAMES = 4;

/** Runs in the page, first. */
function watchInstances() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  /** @type {ProxyHandler<typeof WebAssembly.Instance>} */
  const handler = {
    construct(Instance, [module, imports]) {
      const instance = new Instance(module, imports);
      memories.push(...Object.values(instance.exports).filter((value) => value instanceof WebAssembly.Memory));
      return instance;
    },
  };
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, handler);
  Reflect.set(window, 'wasmBytes', () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
}

/**
 * Runs in the page. Opens the game, plays some frames and starts it again.
 * @param {[string, number]} _
 */
async function play([tag, frames]) {
  await customElements.whenDefined('taco-game');
  document.body.innerHTML = tag;
  const game = /** @type {any} */ (document.body.firstChild);
  const refusal = await game.ready.then(
    () => '',
    (/** @type {Error} */ error) => error.message,
  );
  for (let frame = 0; frame <= frames && !refusal; frame++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (frame < frames) game.step(1, ['down']);
    else game.reset();
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { refusal, bytes: Reflect.get(window, 'wasmBytes')() };
}

/**
 * The CPU time of the longest task on a page's main thread, in ms. Other work on the machine hardly moves it.
 * @param {Buffer} trace
 */
function longestTask(trace) {
  /** @type {{ name: string, pid: number, tid: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(trace.toString()).traceEvents;
  const mains = new Set(
    events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(({ pid, tid, tdur }) => tdur && mains.has(`${pid} ${tid}`));
  if (!tasks.length) throw new Error('The trace has no task of the main thread.');
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

const words = process.argv.slice(2);
const chosen = Object.entries(CASES).filter(([name]) => !words.length || words.some((word) => name.includes(word)));
/** @type {Record<string, string>} */
const made = { '/page.html': '<!doctype html><script type="module" src="/dist/taco-game.js"></script><body>' };

const rows = await withBrowser(made, async (browser, origin) => {
  const rows = [];
  for (const [index, [name, make]] of chosen.entries()) {
    const { tag, files = {}, cells = 0, squares = 0 } = make();
    for (const [file, text] of Object.entries(files)) made[`/${index}/${file}`] = text;
    const page = await browser.newPage();
    await page.addInitScript(watchInstances);
    await page.goto(`${origin}/page.html`);
    await browser.startTracing(page, { categories: ['toplevel'] });
    const { refusal, bytes } = await page.evaluate(
      play,
      /** @type {[string, number]} */ ([tag.replace('MAP', `/${index}/map`), FRAMES]),
    );
    const ms = longestTask(await browser.stopTracing());
    await page.close();
    for (const file of Object.keys(files)) delete made[`/${index}/${file}`];

    const input = [tag, ...Object.values(files)].reduce((sum, text) => sum + text.length, 0);
    const allowed = MEMORY.base * 1e6 + MEMORY.aByte * input + MEMORY.aCell * cells + MEMORY.aSquare * squares;
    const faults = [
      ms > LONGEST_TASK_MS && 'too slow',
      bytes > allowed && 'too large',
      refusal && !/limit/.test(refusal) && refusal,
    ].filter(Boolean);
    const outcome = faults.length ? `**${faults.join(', ')}**` : refusal ? 'Refused by name' : 'Plays';
    rows.push([name, figure(input / 1e6), figure(ms), figure(bytes / 1e6), outcome]);
    console.error(rows.at(-1)?.join(' | '));
    if (faults.length) process.exitCode = 1;
  }
  return rows;
});
printTable('At the limits', ['Case', 'Input, MB', 'Longest task, ms', 'Wasm memory, MB', 'Outcome'], rows);
