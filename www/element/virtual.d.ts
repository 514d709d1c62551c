// The modules that scripts/bundle.mjs makes.

declare module 'taco:assets' {
  /** The address of each of the game's own files, by its path in dist/. */
  const assets: Record<string, string>;
  export default assets;
  /** The path of the wasm module that holds each scene. */
  export const engines: Record<string, string>;
}

declare module 'taco:styles' {
  const styles: string;
  export default styles;
}

declare module 'taco:glue/*' {
  /** Makes a new instance of a wasm module, and returns its bindings. */
  export default function instantiate(module: WebAssembly.Module): any;
}
