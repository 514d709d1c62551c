// The dialog in which a slot's words, a new action or a ready-made thing is chosen.

import { byId, h } from '../common/dom.js';

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {() => void} run
 * @property {string} [note]
 * @property {Node} [picture]
 * @property {string} [id]
 * @property {boolean} [isCurrent]
 * @property {boolean} [isUsual] Those that are not come after a line.
 */

/**
 * @param {string} title
 * @param {Choice[]} choices
 * @param {Choice[]} [commands] They stand in a row over the choices.
 */
export function openMenu(title, choices, commands = []) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('menu'));
  /** @param {Choice} choice */
  const button = ({ label, note, picture, id, isCurrent, run }) =>
    h(
      'button',
      // Closing comes first, since it gives the focus back to the control that the change may replace.
      { type: 'button', value: id, 'aria-current': isCurrent && 'true', onclick: () => (dialog.close(), run()) },
      picture,
      h('span', {}, label, note && h('small', {}, note)),
    );
  const groups = [true, false].map((sort) => choices.filter(({ isUsual = false }) => isUsual === sort));
  byId('menu-title').textContent = title;
  byId('commands').replaceChildren(...commands.map(button));
  byId('choices').replaceChildren(
    ...groups.filter(({ length }) => length).map((group) => h('div', {}, ...group.map(button))),
  );
  // Single words stand side by side, and sentences one under another.
  const words = choices.filter(({ label, note }) => !note && label.length <= 10);
  byId('choices').classList.toggle('short', words.length >= choices.length / 2);
  dialog.showModal();
  dialog.scrollTop = 0;
  /** @type {HTMLElement | null} */ (dialog.querySelector('#commands button, #choices button'))?.focus({
    preventScroll: true,
  });
}
