// Makes embed.html's game from its address. Only these parameters are read, and only ever as data.

import { keepFitted } from './fit.js';

const parameters = new URLSearchParams(location.search);
const languages = [parameters.get('lang') ?? '', ...navigator.languages];
document.documentElement.lang = languages.map((tag) => /^\s*(en|ja)\b/i.exec(tag)?.[1]).find(Boolean) ?? 'en';

await customElements.whenDefined('taco-game');
const game = document.createElement('taco-game');
for (const name of /** @type {any} */ (game.constructor).observedAttributes) {
  const value = parameters.get(name);
  if (value !== null && name !== 'level') game.setAttribute(name, value);
}
// Each `level` is a text grid, with line ends or slashes between its rows.
for (const level of parameters.getAll('level')) {
  game.append(Object.assign(document.createElement('pre'), { textContent: level.replaceAll('/', '\n') }));
}

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
main.append(game);
keepFitted(game, main);
