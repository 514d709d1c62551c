// Notices when an author, or a script, changes a game's children or its language.

import { COPY, DECLARED, DECLARING, isAuthors } from './source.js';

export class Changes {
  #host;
  #onChange;
  #observer = new MutationObserver((records) => this.#notice(records));

  /**
   * @param {HTMLElement} host
   * @param {() => void} onChange
   */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
  }

  watch() {
    this.#observer.observe(this.#host, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: [...DECLARING, 'data-if', 'data-else'],
    });
    this.#observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    // Child by child, so that what is written to the many copies costs nothing here.
    for (const child of this.#host.querySelectorAll(`:is(${DECLARED}):not([${COPY}])`)) {
      this.#observer.observe(child, { attributes: true });
    }
  }

  stop() {
    this.#observer.disconnect();
  }

  /** Reports now what would be reported after this task. */
  flush() {
    this.#notice(this.#observer.takeRecords());
  }

  /** @param {MutationRecord[]} records */
  #notice(records) {
    if (!records.some((record) => this.#matters(record))) return;
    this.watch();
    this.#onChange();
  }

  /** @param {MutationRecord} record */
  #matters({ type, target, attributeName, addedNodes, removedNodes }) {
    const host = this.#host;
    // `contains` can't see into a shadow root, so there any change of lang may matter.
    if (attributeName === 'lang') return host.getRootNode() !== document || target.contains(host);
    if (attributeName) return isAuthors(attributeName) && host.contains(target);
    const isCopy = (/** @type {Node} */ node) => node instanceof Element && node.hasAttribute(COPY);
    // The game writes its numbers, and puts a map's tiles, in the copies.
    if ((target instanceof Element ? target : target.parentElement)?.closest(`[${COPY}]`)) return false;
    return type === 'characterData' || ![...addedNodes, ...removedNodes].every(isCopy);
  }
}
