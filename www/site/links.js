// Makes "Copy link" on an end card give an address that plays the run. The recording is in the
// fragment, which browsers send to no server.

const EMBED = new URL('../embed.html', import.meta.url);
const games = () => [...document.querySelectorAll('taco-game')];

/** @param {Element} game */
function inEmbed(game) {
  const parameters = new URLSearchParams({ lang: game.closest('[lang]')?.getAttribute('lang') ?? 'en' });
  for (const name of /** @type {any} */ (game.constructor).observedAttributes) {
    const value = game.getAttribute(name);
    if (value === null || /^(replay|loop|inspect|sound)$/.test(name)) continue;
    parameters.append(name, name === 'src' ? new URL(value, document.baseURI).href : value);
  }
  for (const grid of game.querySelectorAll(':scope > pre')) parameters.append('level', grid.textContent ?? '');
  return `${EMBED}?${parameters}#`;
}

addEventListener('taco-link', (event) => {
  const { target: game, detail } = /** @type {CustomEvent & { target: Element }} */ (event);
  // embed.html takes no children but grids, so a game with others is shown where it stands.
  const start = game.querySelector('[data-role]')
    ? `${location.href.split('#')[0]}#game=${games().findIndex((other) => other === game)}&`
    : inEmbed(game);
  detail.link = `${start}replay=${detail.recording}`;
});

function showLinkedRun() {
  const parameters = new URLSearchParams(location.hash.slice(1));
  const [game, recording] = [games()[Number(parameters.get('game') ?? NaN)], parameters.get('replay')];
  if (!game || !recording) return;
  game.setAttribute('replay', recording);
  game.scrollIntoView({ block: 'center' });
}

showLinkedRun();
addEventListener('hashchange', showLinkedRun);
