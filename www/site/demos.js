// The buttons above the games, and a head start for the first game.

for (const group of document.querySelectorAll('[data-sets]')) {
  const game = /** @type {HTMLElement} */ (group.nextElementSibling);
  const buttons = [...group.querySelectorAll('button')];
  for (const button of buttons) {
    button.addEventListener('click', () => {
      buttons.forEach((other) => other.setAttribute('aria-pressed', String(other === button)));
      game.setAttribute(group.getAttribute('data-sets') ?? '', button.value);
    });
  }
}

// A game never takes focus by itself, and a newcomer doesn't know to click. Left and Right mean nothing
// to this page, so they are passed to the game whose button was just used, or else to the first.
addEventListener('keydown', (event) => {
  const { target, key, code } = event;
  if (!/^Arrow(Left|Right)$/.test(key) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!(target instanceof Element)) return;
  const game = target === document.body ? document.querySelector('taco-game') : target.closest('[data-sets]')?.nextElementSibling;
  const stage = game?.shadowRoot?.querySelector('[part=stage]');
  if (!(stage instanceof HTMLElement)) return;
  const { top, bottom } = stage.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) return;
  stage.focus();
  if (document.activeElement !== game) return;
  event.preventDefault();
  stage.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
});

// Links to #workshop are for the workshop's own page.
const leaveForWorkshop = () => location.hash === '#workshop' && location.replace(`workshop.html${location.search}`);
leaveForWorkshop();
addEventListener('hashchange', leaveForWorkshop);
