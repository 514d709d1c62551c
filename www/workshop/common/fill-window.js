// A game that has a page to itself fills the window.

import { keepFitted } from '../../embed/fit.js';

/** @param {HTMLElement} main */
export function fillWindow(main) {
  const shown = [...main.childNodes].filter((node) =>
    node instanceof Text ? node.data.trim() : node instanceof Element && !node.matches('style, script, link'),
  );
  const [game] = shown;
  if (shown.length !== 1 || !(game instanceof HTMLElement) || game.localName !== 'taco-game') return;
  main.classList.add('alone');
  return keepFitted(game, main);
}
