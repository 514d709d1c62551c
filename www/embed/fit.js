// Makes a game as large as fits in a box, and centres it there.

/** Any narrower and the bar's words and buttons collide, so from here the whole game shrinks instead. */
const NARROWEST = 300;
/** The inspector may shrink the stage to this share of its width. If it needs more, the box scrolls instead. */
const LEAST_SHARE = 2 / 3;

/**
 * @param {HTMLElement} game
 * @param {HTMLElement} box A positioned element whose size doesn't depend on the game.
 */
export async function keepFitted(game, box) {
  await customElements.whenDefined('taco-game');
  Object.assign(game.style, { position: 'absolute', maxWidth: 'none', transformOrigin: '0 0' });
  fit(game, box);
  // In the next frame, since an observer may not resize what it observes.
  const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(game, box)));
  observer.observe(game);
  observer.observe(box);
}

/**
 * @param {HTMLElement} game
 * @param {HTMLElement} box
 */
function fit(game, box) {
  const stage = /** @type {HTMLElement} */ (game.shadowRoot?.querySelector('[part=stage]'));
  const panel = game.shadowRoot?.querySelector('[part=panel]');
  const { offsetWidth: width, offsetHeight: height } = box;
  if (!width || !height || game.matches(':fullscreen')) return;

  /** Fits the game to `room`, in px of height, and returns the width at which it shows. */
  const fitTo = (/** @type {number} */ room) => {
    // The stage keeps its shape. The bar and the panel under it keep their height.
    game.style.width = `${width}px`;
    const shape = stage.getBoundingClientRect();
    const stageHeight = room - (game.offsetHeight - stage.offsetHeight);
    // A phone on its side has its keys beside the stage, and needs the whole width for them.
    const pad = game.shadowRoot?.querySelector('[part=pad]')?.getBoundingClientRect();
    const wanted = pad?.height && pad.top < shape.bottom - 1 ? width : (stageHeight * shape.width) / shape.height;
    const fitting = Math.max(NARROWEST, Math.min(width, Math.round(wanted)));
    game.style.width = `${fitting}px`;
    const scale = Math.min(1, width / fitting, room / game.offsetHeight);
    game.style.scale = String(scale);
    // On whole pixels, or tiles would blur.
    game.style.left = `${Math.round((width - fitting * scale) / 2)}px`;
    game.style.top = `${Math.max(0, Math.round((height - game.offsetHeight * scale) / 2))}px`;
    return fitting * scale;
  };
  const [scrolled, withPanel] = [box.scrollTop, height + (panel?.clientHeight ?? 0)];
  const scrolls = fitTo(withPanel) * LEAST_SHARE > fitTo(height);
  if (scrolls) fitTo(withPanel);
  const hasOpened = scrolls && !box.style.overflow;
  box.style.overflow = scrolls ? 'hidden auto' : '';
  box.scrollTop = hasOpened ? box.scrollHeight : scrolled;
}
