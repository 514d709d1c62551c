// Writes and reads zips.

import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { decode } from '../../element/decode.js';
import { Refusal } from '../common/dom.js';
import { tidyPath } from '../document/files.js';
import { MOST_BYTES, isClutter } from './uploads.js';

/** @typedef {import('../document/files.js').Files} Files */

const ENGINE_FILE = /(^|\/)taco-[^/]*\.(js|css|wasm)$/;

/** @param {Files} files */
export async function zipped(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, dataDescriptor: false });
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes));
  return writer.close();
}

/**
 * A zip's files, without the engine's and those that an archiver adds.
 * @param {import('../document/files.js').Bytes} bytes
 */
export async function unzipped(bytes) {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    checkLocalFilename: true,
    // Systems write names in UTF-8 or Shift JIS without saying so.
    decodeText: (name) => decode(name),
  });
  try {
    const entries = await reader.getEntries();
    const wanted = entries.filter(({ filename }) => !isClutter(filename));
    if (wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MOST_BYTES) throw new RangeError('Too large');
    /** @type {Files} */
    const files = new Map();
    for (const entry of wanted) {
      if (entry.directory) continue;
      const contents = new Uint8Array(await entry.arrayBuffer());
      if (!ENGINE_FILE.test(entry.filename)) files.set(tidyPath(entry.filename).path, contents);
    }
    return files;
  } catch {
    throw new Refusal(
      'This zip is damaged, has a password, or holds over 32 MB. Get it again, or unpack it and add the files that the game uses.',
      'この zip は壊れているか、パスワード付きか、中身が 32 MB を超えています。入手し直すか、展開してゲームで使うファイルを追加してください。',
    );
  }
}
