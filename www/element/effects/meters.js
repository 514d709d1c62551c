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
    // With no heart at all, nothing would show that there is a meter.
    const count = Math.max(1, Math.ceil(most));
    const isMany = isHearts && count > MOST_HEARTS;
    const picture = make('span', { class: 'meter', 'aria-hidden': 'true' });
    if (isMany) picture.append(filled('meter-heart', 1));
    else if (isHearts)
      picture.append(...Array.from({ length: count }, (_, heart) => filled('meter-heart', value - heart)));
    else picture.append(filled('gauge', value / most || 0));
    if (isHearts) quoteHeart(picture, span);
    // The number shows where the hearts can't tell it. A screen reader always reads it.
    const isShown = isMany || (isHearts && value > count);
    const [end, number] = [text.lastIndexOf(' ') + 1, make('span', { class: isShown ? '' : 'unseen' })];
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

/**
 * CSS takes only a quoted `--taco-heart` for content, and would show nothing.
 * @param {HTMLElement} picture
 * @param {Element} field
 */
function quoteHeart(picture, field) {
  const heart = getComputedStyle(field).getPropertyValue('--taco-heart').trim();
  if (heart && !CSS.supports('content', heart)) picture.style.setProperty('--taco-heart', JSON.stringify(heart));
}
