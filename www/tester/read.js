// Reads the games in some HTML as their elements would, in a document that runs and fetches nothing.

import { scenes } from 'taco:build/tester';
import { mistakesInArt } from '../element/art.js';
import { mend } from '../element/mend.js';
import { addPages } from '../element/prompts/pages.js';
import { placeOf, readSource, sceneOf } from '../element/source.js';
import { isUnusual, mayBeMangled } from '../element/unusual.js';
import { numbered } from '../workshop/document/edits.js';
import { rangeAbout } from '../workshop/document/places.js';

/** @typedef {import('../element/refusal.js').Refusal} Refusal */
/** @typedef {import('../workshop/document/outline.js').Tag} Tag */

/**
 * @typedef {object} Written
 * @property {Tag} tag
 * @property {(note: Refusal) => import('../workshop/document/outline.js').Range} rangeOf Where in the text a note points.
 * @typedef {import('../element/review.js').Review & Written} WrittenGame
 */

/**
 * @param {import('../workshop/document/outline.js').Outline} outline
 * @returns {WrittenGame[]}
 */
export function readGames(outline) {
  const { html, tags } = outline;
  const page = new DOMParser().parseFromString(`${numbered(outline).html}\n`, 'text/html');
  /** @type {Map<Element | undefined, Tag>} */
  const written = new Map();
  for (const element of page.querySelectorAll('[data-workshop-at]')) {
    written.set(element, tags[Number(element.getAttribute('data-workshop-at'))]);
    element.removeAttribute('data-workshop-at');
    // A style is no matter to the play, and a strict policy would complain of it.
    element.removeAttribute('data-workshop-style');
  }
  page.querySelectorAll('[data-workshop-sheet]').forEach((sheet) => sheet.remove());
  return [.../** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll('taco-game'))].map((host) => {
    const [tag, review] = [/** @type {Tag} */ (written.get(host)), reviewed(host)];
    if (review.source.scene === 'custom') addPages(review.source);
    /** @param {Refusal} note */
    const rangeOf = (note) => {
      const place = placeOf(note, review.source, host);
      return rangeAbout(html, written.get(place?.element) ?? tag, place ?? {}, note.en);
    };
    return { ...review, refusal: review.refusal ?? mistakesInArt(review.source)[0], tag, rangeOf };
  });
}

/**
 * @param {HTMLElement} host
 * @returns {import('../element/review.js').Review}
 */
function reviewed(host) {
  const scene = scenes.find(({ name }) => name === sceneOf(host));
  const source = readSource(host);
  if (!scene || !(mayBeMangled(host, source, scene) || isUnusual(host, source, scene))) return { source, warnings: [] };
  let review = mend(host, source, scene);
  // Each pass puts back one thing that a blog tool has moved.
  while (review.pending) review = mend(host, readSource(host), scene);
  return review;
}
