// The modules that scripts/bundle.mjs makes.

declare module 'taco:build' {
  /** Makes a new copy of glue.js, with wasm-bindgen's glue in it. */
  export type Glue = () => typeof import('./glue.js');

  /** The address of each of the game's own files, by its path in dist/. */
  export const assets: Record<string, string>;
  export const scenes: import('./engines.js').SceneInfo[];
  /** The names of Rust's `Button`s, in the order of their bits. */
  export const buttons: string[];
  /** The glue for each wasm file, by its path, but for the one with the Tiled reader. */
  export const glues: Record<string, Glue>;
  /** The wasm file that holds several games, and their own files. It replaces none in a build without it. */
  export const shared: { wasm: string; replaces: string[] };
  /** The CSS that every scene shares. */
  export const styles: string;
}

declare module 'taco:build/tiled' {
  /** The path of the wasm file with the Tiled reader, and its glue. */
  export const wasm: string;
  export const glue: import('taco:build').Glue;
}

declare module 'taco:build/vocabulary' {
  /** The attributes that children may have in a game written in HTML, such as `data-x`. */
  export const childAttributes: string[];
}

declare module 'taco:wasm-bindgen' {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export const MapReader: unknown;
}

declare module '*.css' {
  const text: string;
  export default text;
}
