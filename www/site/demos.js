// The buttons around the games, and a head start for the first game.

/** @typedef {import('./shows.js').Game} Game */

const games = /** @type {Game[]} */ ([...document.querySelectorAll('taco-game')]);

/** @param {Element} control */
const gameOf = (control) => /** @type {Game} */ (control.closest('section')?.querySelector('taco-game'));

/** @type {(game: Game, selector: string) => HTMLElement | null | undefined} */
const inside = (game, selector) => game.shadowRoot?.querySelector(selector);

/**
 * Puts a recording away, and gives the reader the game from its start, which is where each "Try it"
 * begins. The game's switch stays as the reader sees it.
 * @param {Game} game
 */
function handBack(game) {
  if (!game.replay) return;
  const wasOn = inside(game, '[data-taco-does=switch][aria-pressed=true]');
  game.removeAttribute('replay');
  game.reset();
  if (wasOn) inside(game, '[data-taco-does=switch][aria-pressed=false]:not(:empty)')?.click();
}

/** @param {Event} event */
function isPlay(event) {
  if (event instanceof KeyboardEvent)
    return /^(Arrow.*|Key[WASD]|Space|Enter)$/.test(event.code) && !(event.altKey || event.ctrlKey || event.metaKey);
  // A finger that comes down may be about to scroll the page. A tap ends in a click.
  return event.type === 'click' || /** @type {PointerEvent} */ (event).pointerType === 'mouse';
}

// The press that ends a recording goes on to the game, as the first of the reader's own.
for (const game of games) {
  for (const type of ['keydown', 'pointerdown', 'click']) {
    /** @param {Event} event */
    const listener = (event) => {
      const shownStage = inside(game, '[data-replaying] [part=stage]');
      if (shownStage && event.composedPath().includes(shownStage) && isPlay(event)) handBack(game);
    };
    game.addEventListener(type, listener, { capture: true });
  }
}

for (const group of document.querySelectorAll('[data-sets]')) {
  const game = gameOf(group);
  const buttons = [...group.querySelectorAll('button')];
  for (const button of buttons) {
    button.addEventListener('click', ({ detail: clicks }) => {
      buttons.forEach((other) => other.setAttribute('aria-pressed', String(other === button)));
      handBack(game);
      game.setAttribute(group.getAttribute('data-sets') ?? '', button.value);
      // As with a game's own buttons, a pointer goes back to the game and a keyboard stays.
      if (clicks) game.focus({ preventScroll: true });
    });
  }
}

// One press of an arrow key, which no drag can match.
for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('[data-presses]'))) {
  button.addEventListener('click', () => {
    const game = gameOf(button);
    handBack(game);
    game.step(1, [/** @type {import('./shows.js').Button} */ (button.dataset.presses)]);
    game.step(1);
    game.play();
  });
}

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll('[data-shows]'))) {
  const failure = /** @type {HTMLElement} */ (document.getElementById('no-show'));
  button.addEventListener('click', async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = 'true';
    failure.hidden = true;
    // Its value is that of the button or checkbox that the text speaks of.
    const choice = button.closest('section')?.querySelector(`[value="${button.value}"]:not([data-shows], :checked)`);
    /** @type {HTMLElement | null} */ (choice)?.click();
    try {
      const { show } = await import('./shows.js');
      await show(button.dataset.shows ?? '', gameOf(button));
    } catch (cause) {
      button.parentElement?.after(failure);
      failure.hidden = false;
      reportError(cause);
    }
    button.ariaBusy = null;
  });
}

/** @param {Game} game How far its stage is from the middle of the window, or Infinity if under half of it shows. */
function distanceOf(game) {
  const { top = -Infinity, height = 0 } = inside(game, '[part=stage]')?.getBoundingClientRect() ?? {};
  const distance = Math.abs(top + height / 2 - innerHeight / 2);
  return distance <= innerHeight / 2 ? distance : Infinity;
}

// A game never takes focus by itself, and a newcomer doesn't know to click. Left and Right mean nothing
// to this page, so they go to a game in view: the one whose controls were just used, or else the most
// central. So does Space on a button that is already chosen.
addEventListener('keydown', (event) => {
  const { target, key, code } = event;
  if (!(target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!/^Arrow(Left|Right)$/.test(key) && !(key === ' ' && target.ariaPressed === 'true')) return;
  // They scroll a long line of code.
  if (target.closest('pre')) return;
  const inView = games.filter((game) => distanceOf(game) < Infinity).sort((a, b) => distanceOf(a) - distanceOf(b));
  const game = inView.find((game) => game === gameOf(target)) ?? inView[0];
  if (!game || game === target) return;
  if (inside(game, '[data-replaying]')) handBack(game);
  const stage = inside(game, '[part=stage]');
  stage?.focus();
  if (document.activeElement !== game) return;
  event.preventDefault();
  stage?.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
});

// Links to #workshop are for the workshop's own page.
const leaveForWorkshop = () => location.hash === '#workshop' && location.replace(`workshop.html${location.search}`);
leaveForWorkshop();
addEventListener('hashchange', leaveForWorkshop);
