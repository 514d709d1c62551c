// Makes a game as large as fits in a box, and centres it there.

/** Any narrower and the bar's words and buttons collide, so from here the whole game shrinks instead. */
const NARROWEST = 300;

/**
 * @param {HTMLElement} game
 * @param {HTMLElement} box A positioned element whose size doesn't depend on the game.
 */
export async function keepFitted(game, box) {
  await customElements.whenDefined('taco-game');
  Object.assign(game.style, {
    position: 'absolute',
    top: '50%',
    left: '50%',
    translate: '-50% -50%',
    maxWidth: 'none',
  });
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
  const { clientWidth, clientHeight } = box;
  if (!clientWidth || !clientHeight) return;
  // The stage keeps its shape. The bar and the panel under it keep their height.
  game.style.width = `${clientWidth}px`;
  const { width, height } = stage.getBoundingClientRect();
  const room = clientHeight - (game.offsetHeight - stage.offsetHeight);
  const fitting = Math.max(NARROWEST, Math.min(clientWidth, Math.round((room * width) / height)));
  game.style.width = `${fitting}px`;
  game.style.scale = String(Math.min(1, clientWidth / fitting, clientHeight / game.offsetHeight));
}
