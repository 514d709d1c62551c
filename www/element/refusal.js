// What is thrown when the fault is in the page or its files. Anything else is a crash.

/**
 * The cause and the remedy. Rust makes these too, and says where the mistake is if it knows.
 * @typedef {object} Refusal
 * @property {true} isRefusal
 * @property {string} en
 * @property {string} ja
 * @property {number} [child] An index in the source's children.
 * @property {number} [page] An index in that child's pages of dialogue.
 * @property {number} [choice] An index in that page's buttons.
 * @property {Element} [element] The element itself, where it is not among them.
 * @property {string} [attribute]
 * @property {number} [start] Where the mistake begins in the attribute's value.
 * @property {number} [end]
 * @property {number} [grid] An index in the source's grids.
 * @property {number} [line]
 * @property {number} [column]
 * @property {boolean} [mayPass] Trying again may help.
 */

/**
 * @param {string} en
 * @param {string} ja
 * @param {Partial<Refusal>} [details]
 * @returns {Refusal}
 */
export const refusal = (en, ja, details) => ({ isRefusal: true, en, ja, ...details });

/**
 * @param {any} cause Anything that was thrown.
 * @returns {Refusal}
 */
export function explain(cause) {
  if (cause?.isRefusal) return cause;
  return refusal(
    `The game stopped on an internal error (${cause}). Reload the page, and report it if it happens again.`,
    `内部エラーでゲームが止まりました（${cause}）。ページを再読み込みし、続くようなら報告してください。`,
    { mayPass: true },
  );
}
