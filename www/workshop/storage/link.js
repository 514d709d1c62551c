// A whole game in an address. The format is permanent: see docs/workshop.md.

import { fromBase64, toBase64 } from '../common/base64.js';
import { Refusal } from '../common/dom.js';
import { packFiles, unpackFiles } from '../document/files.js';

/** Keeps what a link can unpack to within reason. */
const LONGEST_READ = 32_000;

/**
 * @param {BlobPart} input
 * @param {CompressionStream | DecompressionStream} stream
 */
const through = (input, stream) => new Response(new Blob([input]).stream().pipeThrough(stream));

/** @param {import('../document/files.js').Game} game */
export async function toLink({ html, files }) {
  const packed = await through(
    JSON.stringify({ html, files: packFiles(files) }),
    new CompressionStream('deflate'),
  ).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  // Programs that find links in prose leave out a last - or _.
  return `1.${text}.0`;
}

/**
 * @param {string} text What follows `#game=`.
 * @returns {Promise<import('../document/files.js').Game>}
 */
export async function fromLink(text) {
  const [version, packed] = text.replace(/\s/g, '').split('.');
  if (Number(version) > 1) {
    throw new Refusal(
      'This link was made by a newer workshop. Open it there, or update this one.',
      'このリンクは新しい版の工房で作られています。そちらで開くか、この工房を更新してください。',
    );
  }
  try {
    if (version !== '1' || packed.length > LONGEST_READ) throw new RangeError('Not a link');
    const bytes = fromBase64(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const { html, files = {} } = await through(bytes, new DecompressionStream('deflate')).json();
    if (typeof html !== 'string') throw new TypeError('No HTML');
    return { html, files: unpackFiles(files) };
  } catch {
    throw new Refusal(
      'This link is cut short or damaged. Copy all of it again, or ask for the game’s file.',
      'リンクが途中で切れているか、壊れています。全体をコピーし直すか、ゲームのファイルをもらってください。',
    );
  }
}
