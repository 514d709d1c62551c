// The Code tab's buttons, which write a working line, since brackets and quotes are slow to type on a phone.

import { byId, say } from '../common/dom.js';
import { addChild } from '../document/edits.js';
import { openGuide } from './guide.js';
import { folded, partsWith, sceneOf, valueOf } from '../document/outline.js';

export class CodePanel {
  #model;

  /** @param {import('../document/model.js').Model} model */
  constructor(model) {
    this.#model = model;
    byId('open-guide').addEventListener('click', openGuide);
    byId('add-kind').addEventListener('click', () =>
      this.#add(
        'data-role',
        this.#freeName('star'),
        (name) => `<span data-role="${name}" data-x="64" data-y="64">⭐</span>`,
      ),
    );
    byId('add-counter').addEventListener('click', () =>
      this.#add(
        'data-counter',
        this.#freeName('coins'),
        (name) => `<span data-counter="${name}" data-start="0">${say('Coins', 'コイン')}</span>`,
      ),
    );
    byId('add-rule').addEventListener('click', () => {
      const roles = this.#names('data-role');
      const [first, last] = [roles[0], roles.at(-1)];
      const [when, then] =
        first === last ? ['every 1s', 'score + 1'] : [`${first} hits ${last}`, `remove ${last}, score + 1`];
      this.#add('data-when', when, () => `<span data-when="${when}" data-then="${then}"></span>`);
    });
  }

  show() {
    byId('additions').hidden = sceneOf(this.#model.outline.game) !== 'custom';
  }

  /** @param {string} attribute */
  #names(attribute) {
    return [...new Set(partsWith(this.#model.outline, attribute).map((tag) => folded(valueOf(tag, attribute))))];
  }

  /** @param {string} wanted */
  #freeName(wanted) {
    const taken = [...this.#names('data-role'), ...this.#names('data-counter')];
    let name = wanted;
    for (let number = 2; taken.includes(name); number++) name = `${wanted}${number}`;
    return name;
  }

  /**
   * Adds a line after the last of its sort, and selects the part to change first.
   * @param {string} attribute
   * @param {string} value
   * @param {(value: string) => string} write
   */
  #add(attribute, value, write) {
    const { outline, view } = this.#model;
    if (!outline.game) return;
    const change = addChild(outline.html, outline.game, write(value), partsWith(outline, attribute).at(-1));
    this.#model.edit([change]);
    const anchor = change.from + (change.insert ?? '').indexOf(`"${value}"`) + 1;
    view.dispatch({ selection: { anchor, head: anchor + value.length }, scrollIntoView: true });
    view.focus();
  }
}
