// Makes embed.html's game from its address. The parameters are only ever data.

import { keepFitted } from './fit.js';

/** The game's own address, and the recording that a link has put after it. */
const readAddress = () => location.href.split('#replay=');

const [address] = readAddress();
// A grid's first # begins the address's fragment unless it was encoded, and editors double an &amp;.
const query = location.search + (/[?&;]level=[^&]*$/i.test(location.search) ? address.replace(/^[^#]*/, '') : '');
const parameters = new URLSearchParams(query.replaceAll('&amp;', '&'));
const languages = [parameters.get('lang') ?? '', ...navigator.languages];
document.documentElement.lang = languages.map((tag) => /^\s*(en|ja)\b/i.exec(tag)?.[1]).find(Boolean) ?? 'en';
document.title = parameters.get('heading') || document.title;
document.documentElement.style.colorScheme =
  top === self ? 'light dark' : frameElement ? getComputedStyle(frameElement).colorScheme : '';

await customElements.whenDefined('taco-game');
const game = document.createElement('taco-game');
/** @type {string[]} */
const attributes = /** @type {any} */ (game.constructor).observedAttributes;
const levels = parameters.getAll('level');
for (const [written, value] of parameters) {
  const name = written.replace(/Text$/, '-text').toLowerCase();
  if (name === 'level' && levels.length > 1) {
    game.append(Object.assign(document.createElement('pre'), { textContent: value.replaceAll('/', '\n') }));
  } else if (attributes.includes(name)) {
    game.setAttribute(name, value);
  } else if (/^[a-z-]+$/.test(name) && name !== 'lang') {
    // Under a name that does nothing, so that the element can point out a misspelt one.
    game.setAttribute(`_${name}`, '');
  }
}

function showLinkedRun() {
  const [, recording] = readAddress();
  if (recording) game.setAttribute('replay', recording);
}

showLinkedRun();
addEventListener('hashchange', showLinkedRun);
game.addEventListener('taco-link', (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  detail.link = `${address}#replay=${detail.recording}`;
});

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
main.append(game);
keepFitted(game, main);
