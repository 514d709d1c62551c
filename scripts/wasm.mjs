// Edits to a finished wasm module: shorter names, less dead code, and a section of text.

const HEADER_BYTES = 8;
const [CUSTOM_SECTION, IMPORT_SECTION, EXPORT_SECTION, CODE_SECTION] = [0, 2, 7, 10];
const [FUNCTION_IMPORT, FUNCTION_NAMES] = [0, 1];
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0, 11]);

/** @type {(value: number) => number[]} */
const numberBytes = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...numberBytes(value >> 7)]);

/** @param {Buffer | string} content */
const sized = (content) => Buffer.concat([Buffer.from(numberBytes(Buffer.byteLength(content))), Buffer.from(content)]);

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let number = 0, shift = 0; ; shift += 7) {
      number |= (this.bytes[this.at] & 127) << shift;
      if (this.bytes[this.at++] < 128) return number;
    }
  }

  sized(length = this.number()) {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * A counted list.
   * @template T
   * @param {(reader: Reader, index: number) => T} item
   */
  list(item) {
    return Array.from({ length: this.number() }, (_, index) => item(this, index));
  }

  /** All that is left, as sections. */
  sections() {
    const sections = [];
    while (this.at < this.bytes.length) sections.push({ id: this.number(), content: this.sized() });
    return sections;
  }
}

/** @param {Buffer} module */
const sectionsOf = (module) => new Reader(module.subarray(HEADER_BYTES)).sections();

/**
 * Rewrites each item of the section `wanted`.
 * @param {Buffer} module
 * @param {number} wanted
 * @param {(reader: Reader, index: number) => Buffer} rewrite
 */
function rewriteSection(module, wanted, rewrite) {
  const sections = sectionsOf(module).map(({ id, content }) => {
    const items = id === wanted && new Reader(content).list(rewrite);
    return Buffer.concat([Buffer.of(id), sized(items ? Buffer.concat([Buffer.from(numberBytes(items.length)), ...items]) : content)]);
  });
  return Buffer.concat([module.subarray(0, HEADER_BYTES), ...sections]);
}

/**
 * Appends a custom section, which `WebAssembly.Module.customSections` reads back.
 * @param {Buffer} module
 * @param {string} name
 * @param {string} text
 */
export function withSection(module, name, text) {
  return Buffer.concat([module, Buffer.of(CUSTOM_SECTION), sized(Buffer.concat([sized(name), Buffer.from(text)]))]);
}

/**
 * The function that wasm-bindgen's glue gives for each import, by name.
 * @param {string} glue
 */
export const importsOf = (glue) => new Map([...glue.matchAll(/^ {8}(__wb\w+): (function[^]*?^ {8}\})/gm)].map(([, name, body]) => [name, body]));

const EXPORT_USE = /(?<=\bwasm\.)\w+/g;

/** @param {Iterable<string>} names */
const numbered = (names) => new Map([...names].map((name, index) => [name, `_${index.toString(36)}`]));

/**
 * The name of each import and export stands in both the glue and the module, and an import's ends
 * in a hash that doesn't compress. Short names save about 3 KB.
 * @param {string} glue
 * @returns {{ glue: string, rename: (module: Buffer) => Buffer }}
 */
export function shortenNames(glue) {
  const [short, shortExports] = [numbered(importsOf(glue).keys()), numbered(new Set(glue.match(EXPORT_USE)))];
  /** @param {Reader} reader */
  function renameImport(reader) {
    const [, name] = [reader.sized(), String(reader.sized())];
    const renamed = short.get(name);
    if (!renamed || reader.number() !== FUNCTION_IMPORT) throw new Error(`The glue has no function ${name}.`);
    return Buffer.concat([sized('_'), sized(renamed), Buffer.of(FUNCTION_IMPORT, ...numberBytes(reader.number()))]);
  }
  /** @type {(reader: Reader, index: number) => Buffer} */
  function renameExport(reader, index) {
    const renamed = shortExports.get(String(reader.sized())) ?? String(index);
    return Buffer.concat([sized(renamed), Buffer.of(reader.number(), ...numberBytes(reader.number()))]);
  }
  return {
    glue: glue
      .replace(/^( {8})(__wb\w+): function/gm, (_, indent, name) => `${indent}${short.get(name)}`)
      .replace(/"\.\/[\w-]+_bg\.js":/, '"_":')
      .replace(EXPORT_USE, (name) => String(shortExports.get(name))),
    rename: (module) => rewriteSection(rewriteSection(module, IMPORT_SECTION, renameImport), EXPORT_SECTION, renameExport),
  };
}

/**
 * wasm-bindgen leaves in the code by which JavaScript would call each kind of Rust closure that
 * js-sys knows. If the glue calls none, that is 0.7 KB of dead code.
 * @param {Buffer} module With its names still in it.
 * @param {string} glue
 */
export function withoutClosureCalls(module, glue) {
  if (/closure|invoke|func_elem/i.test(glue)) return module;
  const names = new Map();
  let imports = 0;
  for (const { id, content } of sectionsOf(module)) {
    const reader = new Reader(content);
    if (id === IMPORT_SECTION) imports = reader.number();
    if (id !== CUSTOM_SECTION || String(reader.sized()) !== 'name') continue;
    const functions = reader.sections().find(({ id }) => id === FUNCTION_NAMES);
    if (functions) new Reader(functions.content).list((entry) => names.set(entry.number(), String(entry.sized())));
  }
  return rewriteSection(module, CODE_SECTION, (reader, index) => {
    const body = reader.sized();
    return sized(/::convert::closures::|::futures::jspi::/.test(names.get(imports + index)) ? TRAP : body);
  });
}
