// The modules that scripts/bundle.mjs makes.

declare module 'taco:build' {
  /** Makes a new copy of glue.js, with wasm-bindgen's glue in it. */
  export type Glue = () => typeof import('./glue.js');

  /** The address of each of the game's own files, by its path in dist/. */
  export const assets: Record<string, string>;
  export const scenes: import('./engines.js').SceneInfo[];
  /** The glue for each wasm file, by its path, but for those with the Tiled reader. */
  export const glues: Record<string, Glue>;
  /** The wasm file that holds several games, and their own files. It replaces none in a build without it. */
  export const shared: { wasm: string; replaces: string[] };
  /** The CSS that every scene shares. */
  export const styles: string;
}

declare module 'taco:build/tiled' {
  /** The glue for each wasm file with the Tiled reader, by its path. */
  export const glues: Record<string, import('taco:build').Glue>;
}

/** The play-tester. */
declare module 'taco:build/tester' {
  /** The names of its files in dist/. */
  export const WASM: string, WORKER: string;
  export const scenes: import('./engines.js').SceneInfo[];
}

declare module 'taco:build/tester-glue' {
  const glue: import('taco:build').Glue;
  export default glue;
}

/** Where the play-tester's files are, as seen from the element's script. */
declare module 'taco:build/tester-addresses' {
  export const wasm: string, worker: string;
}

/** From the language's table, by way of src/rules/vocabulary.json. */
declare module 'taco:build/vocabulary' {
  /** The names of the buttons, in the order of their bits. */
  export const buttons: string[];
  /** The attributes that children may have in a game written in HTML, such as `data-x`. */
  export const childAttributes: string[];
  /** Those that make a child a kind, a counter or a rule. */
  export const declaringAttributes: string[];
  /** Those that the children of the built-in scenes take too. */
  export const spriteAttributes: string[];
}

declare module 'taco:wasm-bindgen' {
  export function initSync(options: { module: WebAssembly.Module }): WebAssembly.Exports;
  export const MapReader: unknown;
  export const Tester: unknown;
}

declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'taco:build/first-files' {
  /** With the files of each one's own map. */
  export const scenes: (import('./engines.js').SceneInfo & { mapFiles: string[] })[];
  /** The extras of each wasm file. */
  export const extras: Record<string, string[]>;
  /** The pictures of 6-preload.css: those of each scene by its name, and of each role by `--` and its name. */
  export const firstArt: Record<string, { path: string; replacedBy: string[] }[]>;
}
