// Takes all but the sound itself out of an audio file, without decoding it: names, dates, places and cover pictures.

import { Refusal } from '../common/dom.js';
import { nameOf } from '../document/files.js';

/** @typedef {import('../document/files.js').Bytes} Bytes */
/** @typedef {(bytes: Bytes) => Bytes} Cleaner It may write in `bytes`, and throws a RangeError if they are damaged. */

/** @type {(bytes: Bytes, from: number, length: number) => string} */
const letters = (bytes, from, length) => String.fromCharCode(...bytes.subarray(from, from + length));

/** @param {Bytes} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** @param {Bytes[]} parts */
function joined(parts) {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

/**
 * Where an ID3 tag that begins here ends. Taggers put one in front of any format.
 * @type {(bytes: Bytes, at: number) => number}
 */
const afterId3 = (bytes, at) =>
  letters(bytes, at, 3) === 'ID3'
    ? afterId3(bytes, at + 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + byte, 0))
    : at;

/** In kbit/s, for MPEG-1 and for the later versions. */
const BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];

/**
 * The length of the MP3 frame that begins here, or 0.
 * @type {(bytes: Bytes, at: number) => number}
 */
function frameAt(bytes, at) {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return 0;
  const [divisor, rates] = [[4, NaN, 2, 1][(bytes[at + 1] >> 3) & 3], bytes[at + 2]];
  const hertz = [44_100, 48_000, 32_000][(rates >> 2) & 3] / divisor;
  const length = Math.floor(((divisor > 1 ? 72_000 : 144_000) * BIT_RATES[Number(divisor > 1)][rates >> 4]) / hertz);
  return length ? length + ((rates >> 1) & 1) : 0;
}

/** Keeps the runs of frames. In a tag, a few bytes may look like a frame, but not like three in a row. @type {Cleaner} */
function mp3(bytes) {
  const runs = [];
  for (let at = 0; at < bytes.length;) {
    let [end, count] = [at, 0];
    for (let length; (length = frameAt(bytes, end)) && end + length <= bytes.length; count++) end += length;
    if (count >= 3) runs.push(bytes.subarray(at, end));
    at = afterId3(bytes, count >= 3 ? end : at + 1);
  }
  if (!runs.length) throw new RangeError('No frames');
  return joined(runs);
}

/** @type {Cleaner} */
function wav(bytes) {
  const parts = [bytes.subarray(0, 12)];
  for (let at = 12, size; at + 8 <= bytes.length; at += 8 + size + (size % 2)) {
    size = viewOf(bytes).getUint32(at + 4, true);
    if (/^(fmt |fact|data)$/.test(letters(bytes, at, 4))) parts.push(bytes.subarray(at, at + 8 + size + (size % 2)));
  }
  const whole = joined(parts);
  viewOf(whole).setUint32(4, whole.length - 8, true);
  return whole;
}

/** Keeps the first block, which describes the stream, and marks it as the last. @type {Cleaner} */
function flac(bytes) {
  let at = 4;
  for (let header = 0; header >= 0; at += 4 + (header & 0xffffff)) header = viewOf(bytes).getInt32(at);
  bytes[4] |= 0x80;
  const end = letters(bytes, bytes.length - 128, 3) === 'TAG' ? -128 : undefined;
  return joined([bytes.subarray(0, 42), bytes.subarray(at, end)]);
}

/** Empties each stream's second packet, which holds its comments, and so keeps every page's size. @type {Cleaner} */
function ogg(bytes) {
  let [at, packet] = [0, 0];
  while (letters(bytes, at, 4) === 'OggS') {
    const [page, sizes] = [at, bytes.subarray(at + 27, at + 27 + bytes[at + 26])];
    let isFresh = !(bytes[page + 5] & 1);
    at += 27 + sizes.length;
    if (bytes[page + 5] & 2) packet = 0;
    if (!packet && !/^(.vorbis|OpusHead)/s.test(letters(bytes, at, 8))) throw new RangeError('No known codec');
    const hasComments = packet <= 1;
    for (const size of sizes) {
      const name = isFresh ? (/^(.vorbis|OpusTags)/s.exec(letters(bytes, at, 8))?.[0] ?? '') : '';
      if (packet === 1) bytes.fill(0, at + name.length, at + size);
      // After no vendor and no comments, Vorbis wants a 1.
      if (packet === 1 && name.endsWith('vorbis')) bytes[at + 15] = 1;
      isFresh = size < 255;
      [at, packet] = [at + size, packet + Number(isFresh)];
    }
    if (hasComments)
      viewOf(bytes).setUint32(page + 22, oggChecksum(bytes.fill(0, page + 22, page + 26).subarray(page, at)), true);
  }
  return bytes.slice(0, at);
}

/** @param {Bytes} page */
const oggChecksum = (page) =>
  page.reduce((sum, byte) => {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
    return sum;
  }, 0);

/** Blanks what is not needed, since the file's tables point into it by position. @type {Cleaner} */
function mp4(bytes) {
  const view = viewOf(bytes);
  for (let at = 0, size; at + 8 <= bytes.length; at += size) {
    const [name, stated] = [letters(bytes, at + 4, 4), view.getUint32(at)];
    const head = stated === 1 ? 16 : 8;
    size = stated === 1 ? Number(view.getBigUint64(at + 8)) : stated || bytes.length - at;
    if (size < head) throw new RangeError('No box');
    const content = bytes.subarray(at + head, at + size);
    if (name === 'hdlr' && letters(content, 8, 4) === 'vide') throw new RangeError('A video');
    if (/^(moov|trak|mdia)$/.test(name)) mp4(content);
    // When it was made and changed.
    else if (/^(mv|tk|md)hd$/.test(name)) content.fill(0, 4, content[0] ? 20 : 12);
    else if (!/^(ftyp|mdat|hdlr|minf|edts|tref|iods|mvex|moof|sidx|styp|mfra)$/.test(name)) {
      content.fill(0);
      bytes.set(new TextEncoder().encode('free'), at + 4);
    }
  }
  return bytes;
}

/** By how a file begins, since its name may lie. @type {[RegExp, Cleaner][]} */
const FORMATS = [
  [/^RIFF.{4}WAVE/s, wav],
  [/^fLaC/, flac],
  [/^OggS/, ogg],
  [/^.{4}ftyp/s, mp4],
  [/^(\xff|\0|3DI)/, mp3],
];

/** @type {WeakMap<Bytes, Bytes>} The Share tab exports again at every change. */
const results = new WeakMap();

/**
 * Throws if it is in no format that can be cleaned.
 * @param {string} path
 * @param {Bytes} bytes
 */
export function cleanSound(path, bytes) {
  const start = afterId3(bytes, 0);
  const [, clean] = FORMATS.find(([begins]) => begins.test(letters(bytes, start, 12))) ?? [];
  try {
    if (clean && !results.has(bytes)) results.set(bytes, clean(bytes.slice(start)));
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
  }
  const result = results.get(bytes);
  if (result) return result;
  throw new Refusal(
    `${nameOf(path)} is not an audio file that the workshop can use. Save it as MP3, WAV, M4A, Ogg or FLAC.`,
    `${nameOf(path)} は工房で使える音声ファイルではありません。MP3、WAV、M4A、Ogg、FLAC のどれかで保存してください。`,
  );
}
