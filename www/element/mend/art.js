// Restores the rows of pixel art, which blog tools treat as they do a grid.

import { textOf } from '../source.js';
import { hasLostCharacters, isRagged, restoreEmphasis } from './grids.js';
import * as say from './messages.js';
import { leftOpen } from './nesting.js';
import { paletteKeys, rowsOf, undecorated } from './text.js';

/**
 * @param {import('../source.js').Child} child
 * @param {Element} host
 * @returns {{ child: import('../source.js').Child } & Omit<import('./grids.js').Reading, 'text'>}
 */
export function restoreArt(child, host) {
  const { element } = child;
  // A later child of a role needs no palette of its own.
  const kin = [...host.querySelectorAll('[data-pixels]')].filter(
    (other) => other.getAttribute('data-role') === element.getAttribute('data-role'),
  );
  if (!kin.includes(element) && !(kin.length && element.matches('pre'))) return { child };
  const keys = kin.map(paletteKeys).join('');
  const pre = undecorated(element);
  restoreEmphasis(pre, keys);
  if (hasLostCharacters(pre, keys)) return { child, refusal: say.spoiltArt(element) };
  const rows = textOf(pre);
  const restored = { child: { ...child, rows } };
  if (leftOpen.has(element)) return { ...restored, warning: say.leftOpen() };
  // Some typographers make one ellipsis of three dots, and others of any two or more.
  if (!rows.includes('…') || /\.\.|…[.…]/.test(rows)) return restored;
  const trimmed = rows.replaceAll('/', '\n').replace(/^\s+/gm, '');
  if (isRagged(trimmed)) return { child, refusal: say.spoiltArt(element) };
  return rowsOf(trimmed).every((row) => row.includes('…'))
    ? { ...restored, warning: say.spoiltArt(element) }
    : restored;
}
