// Reads the files that the author has dropped or chosen.

import { Refusal } from '../common/dom.js';
import { freePath, isPicture, tidyPath } from '../document/files.js';

/** @typedef {[path: string, file: File]} Picked */

/** As much as the game itself will load. */
export const MOST_BYTES = 32 << 20;

/**
 * Whether a system or a tool has put it there, as with .git and .DS_Store. A picture's name may begin with a dot.
 * @param {string} path
 */
export const isClutter = (path) =>
  /(^|\/)(\.[^/]+\/|__MACOSX\/|\._)/.test(path) || (/(^|\/)\.[^/]*$/.test(path) && !isPicture(path));

/** @param {Picked[]} picked */
export async function readFiles(picked) {
  if (picked.reduce((sum, [, file]) => sum + file.size, 0) > MOST_BYTES) {
    throw new Refusal(
      'That is over the limit of 32 MB. Add only the files that the game uses, or make them smaller.',
      '上限の 32 MB を超えています。ゲームで使うファイルだけを選ぶか、小さくしてください。',
    );
  }
  /** @type {import('../document/files.js').Files} */
  const files = new Map();
  for (const [path, file] of picked) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    files.set(freePath(tidyPath(path).path, bytes, files), bytes);
  }
  return files;
}

/**
 * @param {Iterable<File>} files
 * @returns {Picked[]}
 */
export function chosen(files) {
  /** @type {Picked[]} */
  const all = [...files].map((file) => [file.webkitRelativePath || file.name, file]);
  return all.filter(([path]) => !isClutter(path));
}

/**
 * Call it during the drop event: a browser empties `transfer` afterwards.
 * @param {DataTransfer} transfer
 * @returns {Promise<Picked[]>}
 */
export async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged from a page or an archive may not be on disk.
  return entries.length ? (await Promise.all(entries.map(walk))).flat() : chosen(transfer.files);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function walk(entry) {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) return [];
  if (entry.isFile) {
    return [
      [path, await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))],
    ];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const children = [];
  // A folder comes a hundred entries at a time.
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;) {
    children.push(...batch);
  }
  return (await Promise.all(children.map(walk))).flat();
}
