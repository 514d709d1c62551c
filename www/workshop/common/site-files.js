// Fetches the site's own files, each once.

import { Refusal } from './dom.js';

/** @typedef {import('../document/files.js').Files} Files */

/** @type {Map<string, Promise<import('../document/files.js').Bytes>>} */
const fetched = new Map();

/** @param {string} path From the site's folder. */
export function siteFile(path) {
  const load = async () => {
    try {
      const response = await fetch(path, { signal: AbortSignal.timeout(60_000) });
      if (!response.ok) throw new Error(String(response.status));
      return new Uint8Array(await response.arrayBuffer());
    } catch {
      fetched.delete(path);
      throw new Refusal(
        `Could not load ${path}. Check the connection, and try again.`,
        `${path} を読み込めません。接続を確認して、もう一度お試しください。`,
      );
    }
  };
  const bytes = fetched.get(path) ?? load();
  fetched.set(path, bytes);
  return bytes;
}

/** @param {string} path */
export const siteText = async (path) => new TextDecoder().decode(await siteFile(path));

/**
 * @param {string[]} paths
 * @returns {Promise<Files>}
 */
export const siteFiles = async (paths) =>
  new Map(await Promise.all(paths.map(async (path) => /** @type {const} */ ([path, await siteFile(path)]))));
