// Counters that the status bar shows as hearts or as a gauge.

import { make } from '../dom.js';

/**
 * @typedef {object} Meter
 * @property {boolean} isHearts
 * @property {number} value
 * @property {number} most
 */

/** More than this are shown as one heart and a number. */
const MOST_HEARTS = 10;

/** @type {WeakMap<Element, number>} The `most` that each meter was made for. */
const mosts = new WeakMap();

/**
 * Follows hud.js, which writes a field afresh whenever its text changes.
 * @param {Element} bar
 * @param {import('../hud.js').Field[]} fields
 */
export function showMeters(bar, fields) {
  fields.forEach(({ text, meter }, index) => {
    const span = meter && bar.querySelector('.status')?.children[index];
    if (!span || mosts.get(span.lastElementChild ?? span) === meter.most) return;
    const { isHearts, value, most } = meter;
    const count = Math.ceil(Math.max(value, most));
    const isMany = isHearts && count > MOST_HEARTS;
    const picture = make('span', { class: 'meter', 'aria-hidden': 'true' });
    if (isMany) picture.append(filled('meter-heart', 1));
    else if (isHearts)
      picture.append(...Array.from({ length: count }, (_, heart) => filled('meter-heart', value - heart)));
    else picture.append(filled('gauge', value / most || 0));
    // A screen reader still reads the number.
    const [end, number] = [text.lastIndexOf(' ') + 1, make('span', { class: isMany ? '' : 'unseen' })];
    number.textContent = `${text.slice(end)} `;
    span.replaceChildren(text.slice(0, end), picture, number);
    mosts.set(number, most);
  });
}

/**
 * @param {string} name
 * @param {number} share
 */
function filled(name, share) {
  const element = make('span', { part: name });
  element.style.setProperty('--full', `${Math.max(0, Math.min(share, 1))}`);
  return element;
}
