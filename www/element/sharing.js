// Shares the keyboard and the touch screen with the page: a slide show must not act on what the
// game has used, and a reader who is scrolling must not be stopped by the game.

/** Arrow presses this close together are one scroll. */
const SCROLL_MS = 1000;
/** This much of a tall stage is enough to play on. */
const ENOUGH_PX = 200;

/**
 * Listens on the game's frame until `signal` is aborted.
 * @param {import('./frame.js').Parts} parts
 * @param {(event: KeyboardEvent) => void} offerKey The game prevents the default of a key that it uses.
 * @param {AbortSignal} signal
 */
export function shareInput({ frame, stage }, offerKey, signal) {
  /** @type {(types: string, listener: (event: any) => void) => void} */
  const on = (types, listener) =>
    types
      .split(' ')
      .forEach((type) => frame.addEventListener(type, listener, { signal, passive: type.startsWith('touch') }));

  let [isInSight, scrolledAt, isSteering] = [true, -Infinity, false];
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

  const used = new Set();
  on('keydown', (event) => {
    const scrolls = /^Arrow(Up|Down)$/.test(event.key);
    if (!isInSight || (scrolls && event.timeStamp - scrolledAt < SCROLL_MS))
      scrolledAt = scrolls ? event.timeStamp : scrolledAt;
    else offerKey(event);
    const pressesButton = event.target.matches('[part=button]') && /^( |Enter)$/.test(event.key);
    if (event.defaultPrevented || pressesButton) used.add(event.code);
    else used.delete(event.code);
  });
  on('keydown keypress keyup', (event) => used.has(event.code) && event.stopPropagation());

  on('pointerdown', (event) => (isSteering = event.pointerType !== 'mouse' && frame.dataset.phase === 'playing'));
  on(
    'pointerdown pointermove pointerup touchstart touchmove touchend',
    (event) => isSteering && event.pointerType !== 'mouse' && event.stopPropagation(),
  );
}
