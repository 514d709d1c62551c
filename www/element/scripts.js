// Loads the scripts that stand beside taco-game.js, when they are needed.

import { inTime } from './timeout.js';
import { refusal } from './refusal.js';

/** @type {Map<string, number>} */
const failures = new Map();

/**
 * Rejects with a refusal. Calling it again then tries again.
 * @template T
 * @param {string} name The script is taco-NAME.js.
 * @param {() => Promise<T>} importIt Its `import()`, spelled out so that bundlers follow it.
 * @returns {Promise<T>}
 */
export async function importScript(name, importIt) {
  const [file, failed] = [`taco-${name}.js`, failures.get(name) ?? 0];
  // A browser remembers a failed import for good, by its address.
  const address = import.meta.url.replace(/[^/]*$/, `${file}?retry=${failed}`);
  try {
    return await inTime(failed ? Promise.any([importIt(), import(address)]) : importIt(), file);
  } catch {
    failures.set(name, failed + 1);
    throw refusal(
      `Could not load ${file}. Try again, or check that it was uploaded beside taco-game.js.`,
      `${file} を読み込めません。再試行するか、taco-game.js と同じ場所にアップロード済みかを確認してください。`,
      { mayPass: true },
    );
  }
}
