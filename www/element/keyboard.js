// Shares the keyboard with the page. The game takes its own keys and no others, a slide show doesn't
// act on those, and a reader who is scrolling is not stopped by the game.

import { isAction } from './controls.js';

/** @type {Record<string, string>} These go by their place, so layout and Shift make no difference. */
const LEFT_KEYS = { KeyA: 'left', KeyD: 'right', KeyW: 'up', KeyS: 'down', Space: 'action' };
/** @type {Record<string, string>} They are the second player's, if there is one. */
const RIGHT_KEYS = { ArrowLeft: 'left', ArrowRight: 'right', ArrowUp: 'up', ArrowDown: 'down', Enter: 'action' };
/** The key code of a key that an input method is handling. */
const IME_KEY_CODE = 229;
/** Arrow presses this close together are one scroll. */
const SCROLL_MS = 1000;
/** This much of a tall stage is enough to play on. */
const ENOUGH_PX = 200;

/**
 * The letter or numeral that is printed on a key.
 * @param {KeyboardEvent} event
 */
function characterOf({ key, code }) {
  const typed = key.normalize('NFKC').toLowerCase();
  if (/^[a-z\d]$/.test(typed)) return typed;
  // Shift and AZERTY hide numerals, and kana, Cyrillic and an input method hide letters.
  const [, numeral, letter] = /^(?:Digit|Numpad)(\d)$|^Key(.)$/.exec(code) ?? [];
  return numeral ?? (/^[ -~]$/.test(typed) ? undefined : letter?.toLowerCase());
}

/**
 * The buttons that a key presses: none, one, or seldom two.
 * @param {KeyboardEvent} event
 * @param {import('./controls.js').Controls} controls
 */
function buttonsOf(event, { buttons, hasTwoPlayers, hasSecondSight }) {
  const { key, code, shiftKey, isComposing, keyCode } = event;
  // By `key` too, for the number pad's arrows and Enter.
  const [left, right] = [LEFT_KEYS[code], RIGHT_KEYS[code] ?? RIGHT_KEYS[key]];
  const character = characterOf(event);
  // The first of two players has no other key to steer by, so theirs does both.
  if (character && buttons.includes(character))
    return hasTwoPlayers && buttons.includes(left) ? [character, left] : [character];
  if (isComposing || keyCode === IME_KEY_CODE || !(right ?? left)) return [];
  const isSeconds = hasTwoPlayers ? right : hasSecondSight && shiftKey;
  return [(right ?? left) + (isSeconds ? '2' : '')];
}

/** @param {import('./session.js').Context} context */
export function listenToKeys({ parts: { frame, stage }, controls, call, focusStage, signal }) {
  /** @type {(types: string, listener: (event: any) => void) => void} */
  const on = (types, listener) =>
    types.split(' ').forEach((type) => frame.addEventListener(type, listener, { signal }));

  let [isInSight, scrolledAt] = [true, -Infinity];
  const sight = new IntersectionObserver(
    (entries) =>
      entries.forEach(
        (seen) => (isInSight = seen.intersectionRatio >= 0.45 || seen.intersectionRect.height >= ENOUGH_PX),
      ),
    { threshold: [0, 0.15, 0.3, 0.45] },
  );
  sight.observe(stage);
  signal.addEventListener('abort', () => sight.disconnect());
  on('focusin pointerdown', () => ([isInSight, scrolledAt] = [true, -Infinity]));

  /**
   * Returns whether the key is the game's.
   * @param {any} game
   * @param {KeyboardEvent & { target: Element }} event
   */
  function offer(game, event) {
    const { target, code, key, repeat, ctrlKey, metaKey, altKey, isComposing } = event;
    const isPlain = !(ctrlKey || metaKey || altKey);
    const isOnButton = target.matches('button');
    if (!isPlain || game.is_replaying() || !(isOnButton || target === stage)) return false;
    if (key === 'Escape' && !isComposing && controls.isPlaying) return (game.pause(), true);
    const buttons = buttonsOf(event, controls);
    if (!buttons.length || (isOnButton && buttons.some(isAction))) return false;
    controls.device = 'keyboard';
    if (!repeat) buttons.forEach((button, place) => controls.press(game, code + place, button));
    // The reader is playing, so Space is for the game too.
    if (isOnButton && !controls.isStepping) focusStage();
    return true;
  }

  const used = new Set();
  on('keydown', (event) => {
    const scrolls = /^Arrow(Up|Down)$/.test(event.key);
    if (!isInSight || (scrolls && event.timeStamp - scrolledAt < SCROLL_MS))
      scrolledAt = scrolls ? event.timeStamp : scrolledAt;
    else if (call((game) => offer(game, event))) event.preventDefault();
    const pressesButton = event.target.matches('[part=button]') && /^( |Enter)$/.test(event.key);
    if (event.defaultPrevented || pressesButton) used.add(event.code);
    else used.delete(event.code);
  });
  // macOS sends no key-up for keys released while Cmd is down.
  on('keyup', ({ code, key }) =>
    call((game) =>
      key === 'Meta' ? controls.releaseAll(game) : [0, 1].forEach((place) => controls.release(game, code + place)),
    ),
  );
  on('keydown keypress keyup', (event) => used.has(event.code) && event.stopPropagation());
}
