// Lists the files that the reader has dropped or chosen, each with its path.

/** @typedef {[path: string, file: File]} Picked */

/** Such as .git and .DS_Store. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

/**
 * @param {FileList} files
 * @returns {Picked[]}
 */
export function chosen(files) {
  /** @type {Picked[]} */
  const all = [...files].map((file) => [file.webkitRelativePath || file.name, file]);
  return all.filter(([path]) => !HIDDEN.test(path));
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
  if (HIDDEN.test(path)) return [];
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
