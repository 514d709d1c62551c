// Renames the functions that a wasm module imports. wasm-opt can too, but it numbers them in each
// module's own order, and then no two modules could share their glue.

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const FUNCTION = 0;

/**
 * A whole number in LEB128.
 * @param {number} number
 * @returns {number[]}
 */
const encoded = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...encoded(number >> 7)]);

/** @param {ArrayLike<number> & Iterable<number>} bytes */
const withLength = (bytes) => [...encoded(bytes.length), ...bytes];

/**
 * @param {Buffer} wasm
 * @param {Record<string, string | false>} names The new name for each old one that is to change.
 */
export function renameImports(wasm, names) {
  let at = HEADER_BYTES;
  /** @returns {number} */
  const number = () => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * number());
  const bytes = (length = number()) => wasm.subarray(at, (at += length));

  while (wasm[at++] !== IMPORT_SECTION) bytes();
  const before = wasm.subarray(0, at);
  const [, count] = [number(), number()];
  const imports = Array.from({ length: count }, () => {
    const [module, name, kind, type] = [bytes(), bytes().toString(), number(), number()];
    if (kind !== FUNCTION) throw new Error(`The import ${name} is not a function.`);
    return [...withLength(module), ...withLength(Buffer.from(names[name] || name)), kind, ...encoded(type)];
  });
  return Buffer.concat([before, Buffer.from(withLength([...encoded(count), ...imports.flat()])), wasm.subarray(at)]);
}
