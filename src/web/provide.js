// How a crate's scenes reach <taco-game>. This runs with wasm-bindgen's glue, before the wasm has
// arrived, so an element with an unknown scene can tell that more are on their way.

/** Raised whenever the calls between the shell and an engine change. */
const EDGE = 2;

/** @type {(guest: { edge: number, engine: unknown }) => void} */
let arrive;
const page = /** @type {any} */ (globalThis);
(page[Symbol.for('taco-game.guests')] ??= []).push(new Promise((resolve) => (arrive = resolve)));

/** @param {unknown} engine */
export function provide(engine) {
  arrive({ edge: EDGE, engine });
  page.dispatchEvent?.(new Event('taco-game-guest'));
}
