// The two edits made to a finished wasm module: shorter import names, and a section of text.

/** @type {(value: number) => number[]} */
const numberBytes = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...numberBytes(value >> 7)]);

/** @param {string} text */
const nameBytes = (text) => [...numberBytes(text.length), ...Buffer.from(text)];

/**
 * Appends a custom section, which `WebAssembly.Module.customSections` reads back.
 * @param {Buffer} module
 * @param {string} name
 * @param {string} text
 */
export function withSection(module, name, text) {
  const content = Buffer.concat([Buffer.from(nameBytes(name)), Buffer.from(text)]);
  return Buffer.concat([module, Buffer.from([0, ...numberBytes(content.length)]), content]);
}

/**
 * The function that wasm-bindgen's glue gives for each import, by name.
 * @param {string} glue
 */
export const importsOf = (glue) => new Map([...glue.matchAll(/^ {8}(__wb\w+): (function[^]*?^ {8}\})/gm)].map(([, name, body]) => [name, body]));

/**
 * Each import's name ends in a hash that doesn't compress, and stands in both the glue and the
 * module. Short names save about 3 KB.
 * @param {string} glue
 * @returns {{ glue: string, rename: (module: Buffer) => Buffer }}
 */
export function shortenImports(glue) {
  const short = new Map([...importsOf(glue).keys()].map((name, index) => [name, `_${index.toString(36)}`]));
  return {
    glue: glue.replace(/^( {8})(__wb\w+):/gm, (_, indent, name) => `${indent}${short.get(name)}:`).replace(/"\.\/[\w-]+_bg\.js":/, '"_":'),
    rename: (module) => renameImports(module, short),
  };
}

/**
 * Rewrites a module's import section. All that wasm-bindgen imports are functions.
 * @param {Buffer} module
 * @param {Map<string, string>} short
 */
function renameImports(module, short) {
  const [HEADER_BYTES, IMPORT_SECTION, FUNCTION] = [8, 2, 0];
  let at = HEADER_BYTES;
  const readNumber = () => {
    for (let number = 0, shift = 0; ; shift += 7) {
      number |= (module[at] & 127) << shift;
      if (module[at++] < 128) return number;
    }
  };
  const readName = (length = readNumber()) => module.toString('utf8', at, (at += length));

  while (module[at++] !== IMPORT_SECTION) readName();
  const before = module.subarray(0, at);
  readNumber();
  const count = readNumber();
  const section = numberBytes(count);
  for (let index = 0; index < count; index++) {
    const [, field] = [readName(), readName()];
    const renamed = short.get(field);
    if (!renamed || module[at++] !== FUNCTION) throw new Error(`The glue has no function ${field}.`);
    section.push(...nameBytes('_'), ...nameBytes(renamed), FUNCTION, ...numberBytes(readNumber()));
  }
  return Buffer.concat([before, Buffer.from([...numberBytes(section.length), ...section]), module.subarray(at)]);
}
