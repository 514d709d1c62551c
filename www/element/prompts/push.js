// What choices and the author's buttons share: how one is made, and how a reader moves among them.

import { make, setAttribute } from '../dom.js';
import { copyWords, fillBlanks } from '../words.js';

/** @type {Record<string, string>} By their place, as in play. */
const KEYS = { KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down', Space: 'action', Enter: 'action' };
/** @type {Record<string, [number, number]>} */
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * The direction, or `action`, that a key stands for.
 * @param {KeyboardEvent} event
 */
export function meaningOf({ code, key, ctrlKey, metaKey, altKey, isComposing }) {
  if (ctrlKey || metaKey || altKey || isComposing) return;
  return /^Arrow(.+)/.exec(key)?.[1].toLowerCase() ?? KEYS[code] ?? KEYS[key];
}

/** @param {string} name */
export const isDirection = (name) => name in WAYS;

/** @param {Element} button */
export const isEnabled = (button) => button.getAttribute('aria-disabled') !== 'true';

/**
 * The element in the game that has the focus, if any has.
 * @param {import('../frame.js').Parts} parts
 */
export const focusIn = ({ host }) => /** @type {HTMLElement | null | undefined} */ (host.shadowRoot?.activeElement);

/**
 * A button of the game's own that stands for the author's. In the shadow root, it belongs to no form.
 * @param {Element} original
 * @param {string} part
 * @param {(event: MouseEvent) => void} onPress
 */
export function copyButton(original, part, onPress) {
  // The author's classes are more names for ::part().
  const classes = [...original.classList].map((name) => ` class-${name}`).join('');
  const button = make('button', { type: 'button', class: 'push', part: part + classes });
  for (const name of ['aria-label', 'title']) {
    const value = original.getAttribute(name);
    if (value) button.setAttribute(name, value);
  }
  button.append(copyWords(original));
  button.addEventListener('click', (event) => isEnabled(button) && onPress(event));
  button.addEventListener('keydown', (event) => {
    if (meaningOf(event) !== 'action') return;
    // A slide show must not act on it, and a key that is held presses once.
    event.stopPropagation();
    if (event.repeat) event.preventDefault();
  });
  return button;
}

/**
 * With `disabled`, a button would drop the focus, and the game would pause.
 * @param {HTMLElement} button
 * @param {import('../prompts.js').PushButton} state
 * @param {boolean} isLive Whether the game takes presses at all.
 */
export function updateButton(button, state, isLive) {
  fillBlanks(button, state.blanks);
  const enabled = state.isEnabled && isLive;
  if (button.hasAttribute('aria-disabled') && isEnabled(button) === enabled) return;
  setAttribute(button, 'aria-disabled', !enabled);
  button.part.toggle('disabled', !enabled);
}

/**
 * Moves the focus to the nearest button that lies that way. Where none does, it goes round in order.
 * @param {HTMLElement[]} buttons
 * @param {Element | null | undefined} from
 * @param {string} direction
 */
export function moveFocus(buttons, from, direction) {
  const [x, y] = WAYS[direction];
  const place = buttons.findIndex((button) => button === from);
  let [next, least] = [buttons.at(x + y > 0 ? (place + 1) % buttons.length : Math.max(place, 0) - 1), Infinity];
  const start = buttons[place]?.getBoundingClientRect();
  for (const button of start ? buttons : []) {
    const { left, top } = button.getBoundingClientRect();
    const [dx, dy] = [left - start.left, top - start.top];
    const [along, across] = [dx * x + dy * y, Math.abs(dx * y + dy * x)];
    if (along > 1 && along + 3 * across < least) [next, least] = [button, along + 3 * across];
  }
  focusOn(next);
}

/**
 * A browser shows no ring for the focus that a gamepad moves, so it is marked.
 * @param {HTMLElement | undefined} button
 */
export function focusOn(button) {
  button?.classList.add('picked');
  button?.addEventListener('blur', () => button.classList.remove('picked'), { once: true });
  button?.focus();
}
