// Takes all but the picture itself out of a picture's file, without decoding it: places, dates, names and comments.

import createPurifier from 'dompurify';
import { decode } from '../../element/decode.js';
import { SVG_EXTRAS } from './sanitize.js';

/** @typedef {import('../document/files.js').Bytes} Bytes */

/**
 * A file's parts in order. Each begins where the last one ends.
 * @typedef {(bytes: Bytes, view: DataView) => Generator<[name: string, end: number]>} Splitter
 */

/** @type {(bytes: Bytes, from: number, length: number) => string} */
const letters = (bytes, from, length) => String.fromCharCode(...bytes.subarray(from, from + length));

/** @type {Splitter} */
function* pngParts(bytes, view) {
  yield ['head', 8];
  for (let at = 8, name = ''; name !== 'IEND';) {
    name = letters(bytes, at + 4, 4);
    yield [name, (at += 12 + view.getUint32(at))];
  }
}

/** @type {Splitter} */
function* webpParts(bytes, view) {
  yield ['head', 12];
  for (let at = 12; at < 8 + view.getUint32(4, true);) {
    const [name, size] = [letters(bytes, at, 4), view.getUint32(at + 4, true)];
    yield [name, (at += 8 + size + (size % 2))];
  }
}

/** @type {Splitter} */
function* jpegParts(bytes, view) {
  const isInScan = (/** @type {number} */ at) =>
    view.getUint8(at) !== 0xff || !bytes[at + 1] || bytes[at + 1] >> 3 === 0x1a;
  let at = 2;
  yield ['head', at];
  for (let marker; (marker = view.getUint8(at + 1)) !== 0xd9;) {
    if (bytes[at] !== 0xff) throw new RangeError('No marker');
    const name = marker === 0xfe ? 'comment' : marker >> 4 === 0xe ? `APP${marker & 15}` : 'image';
    at += 2 + view.getUint16(at + 2);
    if (marker === 0xda) while (isInScan(at)) at++;
    yield [name, at];
  }
  yield ['image', at + 2];
}

/** @type {Splitter} */
function* gifParts(bytes, view) {
  const paletteSize = (/** @type {number} */ flags) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteSize(bytes[10]);
  yield ['head', at];
  while (view.getUint8(at) !== 0x3b) {
    const isFrame = bytes[at] === 0x2c;
    const name = isFrame ? 'frame' : bytes[at + 1] === 0xf9 ? 'delay' : letters(bytes, at + 3, 8);
    at += isFrame ? 11 + paletteSize(bytes[at + 9]) : 2;
    while (view.getUint8(at)) at += 1 + bytes[at];
    yield [name, ++at];
  }
  yield ['end', at + 1];
}

/** `keeps` names the parts that hold pixels, and `moves` is found among the names of a moving picture's parts. */
const FORMATS = [
  {
    type: 'image/png',
    begins: /^\x89PNG/,
    split: pngParts,
    keeps: /^(head|IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|acTL|fcTL|fdAT)$/,
    moves: /acTL/,
  },
  {
    type: 'image/webp',
    begins: /^RIFF.{4}WEBP/s,
    split: webpParts,
    keeps: /^(head|VP8.|ALPH|ANIM|ANMF)$/,
    moves: /ANIM/,
  },
  { type: 'image/jpeg', begins: /^\xff\xd8/, split: jpegParts, keeps: /^(head|image|APP14)$/ },
  {
    type: 'image/gif',
    begins: /^GIF8/,
    split: gifParts,
    keeps: /^(head|frame|delay|NETSCAPE|end)$/,
    moves: /frame.*frame/s,
  },
];
/** The parts that may turn a picture, or say which colours it means. */
const CHANGES_THE_LOOK = /^(eXIf|iCCP|cICP|EXIF|ICCP|APP[12])$/;

/**
 * @param {Bytes} bytes
 * @returns {{ bytes: Bytes, type: string, moves: boolean, looksTheSame: boolean } | undefined} Nothing for other formats, or a damaged file.
 */
export function withoutMetadata(bytes) {
  const format = FORMATS.find(({ begins }) => begins.test(letters(bytes, 0, 12)));
  if (!format) return;
  const [kept, names] = [new Uint8Array(bytes.length), /** @type {string[]} */ ([])];
  let [at, length] = [0, 0];
  try {
    for (const [name, end] of format.split(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length))) {
      if (format.keeps.test(name)) {
        kept.set(bytes.subarray(at, end), length);
        length += end - at;
      }
      names.push(name);
      at = end;
    }
  } catch {
    // A part reaches past the file's end.
    return;
  }
  if (format.split === webpParts) {
    new DataView(kept.buffer).setUint32(4, length - 8, true);
    // Of the flags that tell of other parts, those for transparency and motion stay.
    if (names[1] === 'VP8X') kept[20] &= 0x12;
  }
  return {
    bytes: kept.slice(0, length),
    type: format.type,
    moves: Boolean(format.moves?.test(names.join())),
    looksTheSame: !names.some((name) => CHANGES_THE_LOOK.test(name)),
  };
}

const purifier = createPurifier();

/**
 * An SVG without its editor's notes, and without the scripts that would run if it were opened as a page.
 * @param {Bytes} bytes
 * @returns {string | undefined} Nothing if it is no SVG.
 */
export function plainSvg(bytes) {
  const drawing = new DOMParser().parseFromString(decode(bytes), 'image/svg+xml');
  const root = drawing.documentElement;
  if (!(root instanceof SVGSVGElement) || drawing.querySelector('parsererror')) return;
  purifier.sanitize(root, {
    IN_PLACE: true,
    KEEP_CONTENT: false,
    SANITIZE_DOM: false,
    USE_PROFILES: { svg: true, svgFilters: true },
    ADD_TAGS: SVG_EXTRAS.tags,
    ADD_ATTR: SVG_EXTRAS.attributes,
    FORBID_TAGS: ['metadata', 'title', 'desc'],
  });
  return new XMLSerializer().serializeToString(root);
}
