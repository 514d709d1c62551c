// What Trunk makes of src/bin/grid-reader.rs.

declare module 'taco:grid-reader' {
  export function initSync(options: { module: Uint8Array }): unknown;
  export function read(text: string, symbols: string[], players: string[], hasWalls: boolean): [number, string[]][][];
}

declare module 'taco:grid-reader.wasm' {
  const bytes: Uint8Array;
  export default bytes;
}
