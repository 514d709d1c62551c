// Keeps the author's games in this browser. Text goes to localStorage, which is written before a page can close; files go to IndexedDB.

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} html
 * @property {string} filesVersion Changes with its files; empty if it has none.
 * @property {number} saved The time, in ms.
 */

const PREFIX = 'taco-workshop.1.';

export const newId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, number) => id + number.toString(36), '');

/**
 * @param {string} id
 * @returns {Draft | undefined}
 */
export function readDraft(id) {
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
    return ids.flatMap((id) => readDraft(id) ?? []).sort((a, b) => b.saved - a.saved);
  } catch {
    // The browser lets this site store nothing.
    return [];
  }
}

/**
 * Throws if storage is full or forbidden.
 * @param {Draft} draft
 */
export const writeDraft = ({ id, ...draft }) => localStorage.setItem(PREFIX + id, JSON.stringify(draft));

/** @param {Draft} draft */
export async function removeDraft({ id, filesVersion }) {
  localStorage.removeItem(PREFIX + id);
  if (filesVersion) await inStore('readwrite', (store) => store.delete(id));
}

/** @param {(id: string) => void} listener Told when another tab has changed a draft. */
export function watchDrafts(listener) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

/**
 * @param {Draft} draft
 * @returns {Promise<import('../document/files.js').Files>}
 */
export const readDraftFiles = async ({ id, filesVersion }) =>
  (filesVersion && (await inStore('readonly', (store) => store.get(id)))) || new Map();

/**
 * @param {string} id
 * @param {import('../document/files.js').Files} files
 */
export const writeDraftFiles = (id, files) => inStore('readwrite', (store) => store.put(files, id));

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} action
 * @returns {Promise<any>}
 */
function inStore(mode, action) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('taco-workshop', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', mode);
      const request = action(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(request.result);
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
