// The build bundles this with wasm-bindgen's glue, as the body of a function. Each call of that
// function makes a new copy of the glue's state, and so room for another instance.

import * as glue from 'taco:wasm-bindgen';

/** @type {unknown} */
let provided;

/**
 * Stands in for src/web/provide.js, since the page already knows of the built-in scenes.
 * @param {unknown} engine
 */
export function provide(engine) {
  provided = engine;
}

/** @param {WebAssembly.Module} module */
export function start(module) {
  const exports = glue.initSync({ module });
  return { engine: provided, MapReader: glue.MapReader, Tester: glue.Tester, exports };
}
