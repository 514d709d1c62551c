// Undoes what blog tools and themes do to a game's HTML, and says what can't be undone or is
// ignored. It is a script of its own, taco-mend.js, loaded only for a tag that looks unusual or has a mistake.

import { restoreArt } from './mend/art.js';
import { findGrids } from './mend/grids.js';
import { findIgnored } from './mend/ignored.js';
import { cutTag, lookalike, omitted } from './mend/messages.js';
import { adoptStrays, closeChildren, closeGrid, releasePost } from './mend/nesting.js';
import { findSpoiltWords, restoreWords } from './mend/words.js';
import { mistakeInTune } from './music/mml.js';
import { DECLARED } from './source.js';

export { linkToManual } from './mend/manual.js';

/** Where lazy-load plugins keep an image's address. */
const DEFERRED = {
  'data-src': 'src',
  'data-lazy-src': 'src',
  'data-original': 'src',
  'data-srcset': 'srcset',
  'data-lazy-srcset': 'srcset',
};

/**
 * @param {HTMLElement} host
 * @param {import('./source.js').Source} source What the tag seems to say.
 * @param {import('./engines.js').SceneInfo} scene
 * @returns {import('./review.js').Review}
 */
export function mend(host, source, scene) {
  const level = host.getAttribute('level')?.trim();
  const takesGrids = scene.levels !== 'none' && !source.src && !level;
  const strays = adoptStrays(host, scene, takesGrids);
  // A < in a tune can leave it open, and closing it would cut off its notes.
  const offKey = !strays.hasMoved && scene.name === 'custom' && mistakeInTunes(host);
  if (offKey) return { source, warnings: [], refusal: offKey };
  if (
    strays.hasMoved ||
    closeGrid(host) ||
    closeChildren(host, scene) ||
    releasePost(host, takesGrids) ||
    restoreWords(host)
  )
    return { source, warnings: [], pending: Promise.resolve() };
  loadImages(host);

  const found = findGrids(host, source, takesGrids);
  const words = findSpoiltWords(host);
  const warnings = [...found.warnings, ...words.warnings, ...findIgnored(host, source, scene, found.grids.length > 0)];
  if (strays.lookalike && !found.grids.length) warnings.push(lookalike());
  const lacksHtml = [...host.childNodes].some(
    (node) => node instanceof Comment && node.data.includes('raw HTML omitted'),
  );
  // A theme's wrappers and Copy buttons have data- attributes too.
  const own = source.children.filter(
    ({ element }) => element.matches(DECLARED) || !(element.closest('button') || element.querySelector('pre, button')),
  );
  const art = own.map((child) => restoreArt(child, host));
  const children = art.map(({ child }) => child);
  warnings.push(...art.flatMap(({ warning }) => warning ?? []));
  const grids = takesGrids ? found.grids.map(({ text }) => text) : level && scene.levels !== 'none' ? source.grids : [];
  const gridElements = takesGrids ? found.grids.map(({ element }) => element) : source.gridElements;
  const isCut = [host, ...host.querySelectorAll(DECLARED)].some(isCutTag);
  const refusal = lacksHtml
    ? omitted()
    : isCut
      ? cutTag()
      : (words.refusal ?? found.refusal ?? art.find((it) => it.refusal)?.refusal);
  return { source: { ...source, children, grids, gridElements }, warnings, refusal };
}

/** @param {Element} host */
function mistakeInTunes(host) {
  for (const element of host.querySelectorAll('[data-tune]:not(audio, [data-role], [data-when], [data-counter])')) {
    const mistake = mistakeInTune(element, element.getAttribute('data-tune') ?? '');
    if (mistake) return { ...mistake, element };
  }
}

/**
 * WordPress takes any > for a tag's end. In what is left of the tag, it then curls the quotes and breaks the lines.
 * @param {Element} element
 */
const isCutTag = (element) =>
  [...element.attributes].some(({ name, value }) => name === '<br' || />.*[”″](\s+[\w-]+=|\s*\/?>)/s.test(value));

/**
 * A plugin waits for an image to be seen, and the one that a game copies never is.
 * @param {Element} host
 */
function loadImages(host) {
  for (const image of host.querySelectorAll(`:is(img, source):is(${DECLARED}), :is(${DECLARED}) :is(img, source)`)) {
    for (const [deferred, name] of Object.entries(DEFERRED)) {
      const value = image.getAttribute(deferred);
      if (value && value !== image.getAttribute(name)) image.setAttribute(name, value);
    }
  }
}
