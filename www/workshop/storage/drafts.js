// Keeps the author's games in this browser. Text goes to localStorage, which is written before a page can close.
// Files and the steps to undo go to IndexedDB. The format is permanent: see docs/workshop.md.

/** @typedef {import('../document/files.js').Files} Files */
/** @typedef {import('../document/files.js').Game & { past?: import('../document/model.js').Past, kept?: string[] }} Work */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} html
 * @property {string} filesVersion Changes with its files; empty if it has none.
 * @property {string[]} [kept]
 * @property {number} saved The time, in ms.
 */

const PREFIX = 'taco-workshop.1.';
const otherTabs = new BroadcastChannel(PREFIX);
/** @type {WeakMap<Files, string>} */
const versions = new WeakMap();

export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, number) => id + number.toString(36), '');

/** @param {Files} files */
export function versionOf(files) {
  if (!versions.has(files)) versions.set(files, files.size ? newId() : '');
  return versions.get(files) ?? '';
}

/**
 * @param {string} id
 * @returns {Draft | undefined}
 */
export function findDraft(id) {
  try {
    const draft = JSON.parse(localStorage.getItem(PREFIX + id) ?? '');
    return typeof draft.html === 'string' ? { ...draft, id } : undefined;
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function allDrafts() {
  try {
    const ids = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return ids.flatMap((id) => findDraft(id) ?? []).sort((a, b) => b.saved - a.saved);
  } catch {
    // The browser lets this site store nothing.
    return [];
  }
}

/** @param {string} id */
const keysOf = (id) => ({ files: id, steps: `${id}.steps`, earlierFiles: `${id}.files` });

/**
 * @param {Draft} draft
 * @returns {Promise<Work>}
 */
export async function readDraft({ id, html, filesVersion, kept }) {
  const reading = inStore('readonly', (store) => Object.values(keysOf(id)).map((key) => store.get(key)));
  const requests = await (filesVersion ? reading : reading.catch(() => []));
  const [stored, steps, earlierFiles = new Map()] = requests.map(({ result }) => result);
  const files = (filesVersion && stored) || new Map();
  for (const [version, some] of earlierFiles) versions.set(some, version);
  if (files.size) versions.set(files, filesVersion);
  /** @param {import('../document/history.js').Step<string>} step */
  const withFiles = (step) => ({
    ...step,
    files: step.files === filesVersion ? files : (earlierFiles.get(step.files) ?? new Map()),
  });
  const past = steps && { html: steps.html, undo: steps.undo.map(withFiles), redo: steps.redo.map(withFiles) };
  return { html, files, kept, past };
}

/**
 * Resolves when all of it is stored. Rejects if storage is full or forbidden.
 * @param {string} id
 * @param {Required<Work>} work
 */
export async function writeDraft(id, { html, files, kept, past }) {
  const [keys, filesVersion] = [keysOf(id), versionOf(files)];
  localStorage.setItem(PREFIX + id, JSON.stringify({ html, filesVersion, kept, saved: Date.now() }));

  const earlierFiles = new Map([...past.undo, ...past.redo].map((step) => [versionOf(step.files), step.files]));
  earlierFiles.delete(filesVersion);
  const holds = [filesVersion, ...[...earlierFiles.keys()].sort()].join();
  /** @param {import('../document/history.js').Step} step */
  const withVersion = (step) => ({ ...step, files: versionOf(step.files) });
  const writing = inStore('readwrite', (store) => {
    // The store itself is asked which files it holds, since another tab may have replaced or deleted them.
    const before = store.get(keys.steps);
    before.onsuccess = () => {
      store.put({ html, undo: past.undo.map(withVersion), redo: past.redo.map(withVersion), holds }, keys.steps);
      if (before.result?.holds === holds) return;
      store.put(files, keys.files);
      store.put(earlierFiles, keys.earlierFiles);
    };
  });
  // Without files, all that a failure costs is Undo after a reload.
  await (files.size ? writing : writing.catch(() => {}));
  otherTabs.postMessage(id);
}

/** @param {string} id */
export async function removeDraft(id) {
  localStorage.removeItem(PREFIX + id);
  await inStore('readwrite', (store) => Object.values(keysOf(id)).map((key) => store.delete(key))).catch(() => {});
}

/** @param {() => void} listener Told when another tab has saved or deleted a draft. */
export function watchDrafts(listener) {
  otherTabs.addEventListener('message', listener);
  addEventListener('storage', ({ newValue }) => newValue === null && listener());
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} action
 * @returns {Promise<T>} What `action` returned, once the transaction is complete.
 */
function inStore(mode, action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('taco-workshop', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', mode);
      const result = action(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * What this tab alone remembers across a reload. It is a convenience, so a failure is passed over.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    sessionStorage.removeItem(PREFIX + name);
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Full, or forbidden.
  }
}

/** @param {string} name */
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}
