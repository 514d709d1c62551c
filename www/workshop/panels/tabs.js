// The row of tabs over the tools.

import { byId } from '../common/dom.js';
import { recall, remember } from '../storage/drafts.js';

export class Tabs {
  #tabs = [...byId('tabs').querySelectorAll('button')];
  #onChoose;
  /** The id of the panel on show. */
  current = '';

  /**
   * @param {string} usual The panel to begin with, unless this tab of the browser has been on another.
   * @param {() => void} onChoose
   */
  constructor(usual, onChoose) {
    this.#tabs.forEach((tab, index) => {
      tab.addEventListener('click', () => this.choose(tab.value));
      tab.addEventListener('keydown', (event) => {
        const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % this.#tabs.length, Home: 0, End: -1 }[event.key];
        if (next === undefined || event.altKey) return;
        event.preventDefault();
        this.#tabs.at(next)?.focus();
        this.#tabs.at(next)?.click();
      });
    });
    this.#select(this.#tabs.find(({ value }) => value === recall('tab'))?.value ?? usual);
    this.#onChoose = onChoose;
  }

  /** @param {string} id */
  choose(id) {
    this.#select(id);
    remember('tab', id);
    this.#onChoose();
  }

  /** @param {string} id */
  #select(id) {
    this.current = id;
    for (const tab of this.#tabs) {
      tab.setAttribute('aria-selected', String(tab.value === id));
      tab.tabIndex = tab.value === id ? 0 : -1;
      byId(tab.value).hidden = tab.value !== id;
    }
  }
}
