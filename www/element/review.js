// Reads a tag, with the help of mend.js if it is unusual.

import { importScript } from './scripts.js';
import { readSource } from './source.js';
import { isUnusual, mayBeMangled } from './unusual.js';

/** @type {typeof import('./mend.js') | undefined} */
let mender;

/**
 * @typedef {object} Review
 * @property {import('./source.js').Source} source
 * @property {import('./refusal.js').Refusal[]} warnings
 * @property {import('./refusal.js').Refusal} [refusal] Why the game can't be played as it stands.
 * @property {Promise<unknown>} [pending] The tag is to be read again after this.
 */

export class Reviewer {
  #host;
  /** @type {import('./refusal.js').Refusal | undefined} Why mend.js didn't load. */
  #failure;
  /** A tag that has been mended may look plain, and still hold what a blog tool made of it. */
  #wasUnusual = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  retry() {
    this.#failure = undefined;
  }

  /**
   * @param {import('./engines.js').SceneInfo | undefined} scene
   * @returns {Review}
   */
  review(scene) {
    const host = this.#host;
    const source = readSource(host);
    const asRead = { source, warnings: [] };
    if (document.readyState === 'loading' && host.isConnected && !host.nextSibling)
      return { ...asRead, pending: parsed() };
    const isMangled = scene && mayBeMangled(host, source, scene);
    if (!scene || !(this.#wasUnusual ||= isMangled || isUnusual(host, source, scene))) return asRead;
    if (mender) return mender.mend(host, source, scene);
    if (this.#failure) return { source, warnings: isMangled ? [this.#failure] : [] };
    const pending = importScript('mend', () => import('./mend.js')).then(
      (script) => (mender = script),
      (failure) => {
        this.#failure = {
          ...failure,
          en: `This may not be the author's level. ${failure.en}`,
          ja: `作者のレベルではないかもしれません。${failure.ja}`,
        };
      },
    );
    return { ...asRead, pending };
  }
}

/** Resolves when the parser has given every element its children. */
const parsed = () => new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
