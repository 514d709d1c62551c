// Makes "Copy link" give an address that plays the run, and shows the run that an address names.
// The recording is in the fragment, which browsers send to no server. A link names no language, so
// whoever opens it gets their own. This is a classic script, so that a page on disk can load it.
{
  const games = () => [...document.querySelectorAll('taco-game')];
  /** @param {Element} game The buttons and checkboxes of the lesson that decide which game it is. */
  const choicesOf = (game) => [
    .../** @type {NodeListOf<HTMLElement>} */ (
      game.closest('section')?.querySelectorAll('[aria-pressed], input') ?? []
    ),
  ];
  /** @param {Element} choice */
  const isChosen = (choice) => choice.matches('[aria-pressed=true], :checked');

  addEventListener('taco-link', (event) => {
    const { target: game, detail } = /** @type {CustomEvent & { target: HTMLElement }} */ (event);
    const ownPage = game.closest('[data-page]')?.getAttribute('data-page');
    const choice = choicesOf(game).findLastIndex(isChosen);
    const place = ownPage ? {} : { game: games().indexOf(game), ...(choice >= 0 && { choice }) };
    const fields = Object.entries({ ...place, replay: detail.recording }).map((field) => field.join('='));
    detail.link = new URL(`${ownPage ?? location.pathname}#${fields.join('&')}`, location.href).href;
  });

  const showLinkedRun = () => {
    const fields = new URLSearchParams(location.hash.slice(1));
    const [place, recording] = [fields.get('game'), fields.get('replay')];
    if (!recording) return;
    // A game's own page holds it once for each language.
    for (const game of games().filter((_, index) => place === null || place === String(index))) {
      const choices = choicesOf(game);
      const wanted = Number(fields.get('choice') ?? choices.length - 1);
      if (choices[wanted + 1]?.matches(':checked')) choices[wanted + 1].click();
      if (choices[wanted] && !isChosen(choices[wanted])) choices[wanted].click();
      game.setAttribute('replay', recording);
      game.scrollIntoView({ block: 'center' });
    }
  };

  showLinkedRun();
  addEventListener('hashchange', showLinkedRun);
}
