// What the build makes of src/bin/grid-reader.rs.

declare module 'taco:grid-reader' {
  export default function init(options: { module_or_path: Uint8Array }): Promise<unknown>;
  export function read(text: string, symbols: string[], players: string[], hasWalls: boolean): [number, string[]][][];
}

declare module 'taco:grid-reader.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
