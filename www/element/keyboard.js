// Shares the keyboard with the page. The game takes its own keys and no others, a slide show doesn't
// act on those, and a reader who is scrolling is not stopped by the game.

/** @type {Record<string, string>} Letters go by their place, so layout and Shift make no difference. */
const BUTTONS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  Space: 'action',
  Enter: 'action',
};
/** The key code of a key that an input method is handling. */
const IME_KEY_CODE = 229;
/** Arrow presses this close together are one scroll. */
const SCROLL_MS = 1000;
/** This much of a tall stage is enough to play on. */
const ENOUGH_PX = 200;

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
  function offer(game, { target, code, key, repeat, ctrlKey, metaKey, altKey, isComposing, keyCode }) {
    const isPlain = !(ctrlKey || metaKey || altKey || isComposing || keyCode === IME_KEY_CODE);
    const isOnButton = target.matches('button');
    if (!isPlain || game.is_replaying() || !(isOnButton || target === stage)) return false;
    if (key === 'Escape' && controls.isPlaying) return (game.pause(), true);
    // By `key` too, for the number pad's arrows and Enter.
    const button = BUTTONS[code] ?? BUTTONS[key];
    if (!button || (isOnButton && button === 'action')) return false;
    controls.device = 'keyboard';
    if (!repeat) controls.press(game, code, button);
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
    call((game) => (key === 'Meta' ? controls.releaseAll(game) : controls.release(game, code))),
  );
  on('keydown keypress keyup', (event) => used.has(event.code) && event.stopPropagation());
}
