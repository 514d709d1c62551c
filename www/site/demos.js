// The buttons around the games, and a head start for the first game.

/** @typedef {import('./shows.js').Game} Game */

/** @param {Element} control */
const gameOf = (control) => /** @type {Game} */ (control.closest('.demo')?.querySelector('taco-game'));

for (const group of document.querySelectorAll('[data-sets]')) {
  const game = gameOf(group);
  const buttons = [...group.querySelectorAll('button')];
  for (const button of buttons) {
    button.addEventListener('click', ({ detail: clicks }) => {
      buttons.forEach((other) => other.setAttribute('aria-pressed', String(other === button)));
      // A recording is of the game as it was.
      game.removeAttribute('replay');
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
    game.removeAttribute('replay');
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
    // Its value is the choice above the game that the text speaks of.
    /** @type {HTMLElement | null} */ (
      gameOf(button).parentElement?.querySelector(`.switch [value="${button.value}"]`)
    )?.click();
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

// A game never takes focus by itself, and a newcomer doesn't know to click. Left and Right mean nothing
// to this page, so they are passed to the game whose button was just used, or else to the first. So is
// Space on a button that is already chosen.
addEventListener('keydown', (event) => {
  const { target, key, code } = event;
  if (!(target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!/^Arrow(Left|Right)$/.test(key) && !(key === ' ' && target.ariaPressed === 'true')) return;
  const game =
    target === document.body
      ? document.querySelector('taco-game')
      : target.matches('.demo button')
        ? gameOf(target)
        : null;
  const stage = game?.shadowRoot?.querySelector('[part=stage]');
  if (!(stage instanceof HTMLElement)) return;
  const { top, bottom, height } = stage.getBoundingClientRect();
  if (top < -height / 2 || bottom > innerHeight + height / 2) return;
  stage.focus();
  if (document.activeElement !== game) return;
  event.preventDefault();
  stage.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
});

// Links to #workshop are for the workshop's own page.
const leaveForWorkshop = () => location.hash === '#workshop' && location.replace(`workshop.html${location.search}`);
leaveForWorkshop();
addEventListener('hashchange', leaveForWorkshop);
