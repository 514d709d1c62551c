// Makes embed.html's game from its address. Only these parameters are read, and only ever as data.

import { keepFitted } from './fit.js';

const ATTRIBUTES = ['scene', 'width', 'height', 'src', 'walls', 'seed', 'speed', 'count', 'inspect'];

const parameters = new URLSearchParams(location.search);
const languages = [parameters.get('lang') ?? '', ...navigator.languages];
document.documentElement.lang = languages.map((tag) => /^\s*(en|ja)\b/i.exec(tag)?.[1]).find(Boolean) ?? 'en';

const game = document.createElement('taco-game');
for (const name of ATTRIBUTES) {
  const value = parameters.get(name);
  if (value !== null) game.setAttribute(name, value);
}
// Each `level` is a text grid, as in a <pre>.
for (const level of parameters.getAll('level')) {
  game.append(Object.assign(document.createElement('pre'), { textContent: level }));
}

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
main.append(game);
keepFitted(game, main);
