// Finds what an author wrote and the scene won't use. Rust knows of the numbers, grids and sprites.

import { childAttributes, spriteAttributes } from 'taco:build/vocabulary';
import { ATTRIBUTES } from '../attributes.js';
import { distance } from '../distance.js';
import { COPY, DECLARED, DECLARING } from '../source.js';
import * as say from './messages.js';
import { legendIn } from './text.js';

/** What is never a game's fallback, as words, links and pictures may be. */
const NO_FALLBACK = 'video, iframe, canvas, object, embed, input, select, textarea';
/** The `role`s that a fallback may well have. */
const ARIA = /^(img|image|presentation|none|note|alert|status|button|link|figure|group|region|list|listitem)$/;

/** Names that are no slip of the finger, but a fair guess. @type {Record<string, string>} */
const GUESSES = {
  game: 'scene',
  type: 'scene',
  map: 'src',
  href: 'src',
  grid: 'level',
  language: 'lang',
  wintext: 'won-text',
  left: 'data-x',
  top: 'data-y',
};

/**
 * @param {Element} host
 * @param {import('../source.js').Source} source
 * @param {import('../engines.js').SceneInfo} scene
 * @param {boolean} hasBlocks Whether a <pre> holds a grid.
 */
export function findIgnored(host, { src, walls }, scene, hasBlocks) {
  const level = host.getAttribute('level')?.trim();
  const [used, ...unused] = [src && 'src', level && 'level', hasBlocks && '<pre>']
    .filter((name) => typeof name === 'string' && name)
    .map(String);
  const warnings =
    scene.levels === 'none'
      ? [used, ...unused].filter(Boolean).map((name) => say.noUse(scene.name, name))
      : unused.map((name) => say.outranked(name, used));
  if (walls && scene.levels !== 'maps') warnings.push(say.noUse(scene.name, 'walls'));
  else if (walls && (used || !scene.map) && (used !== 'src' || /\.(txt|csv)$/i.test(src)))
    warnings.push(say.wallsWithoutMap());
  if (level && used === 'level' && scene.levels !== 'none' && /^\d$|\.(txt|tm[xj]|json)$/i.test(level))
    warnings.push(say.levelIsGrid(level));
  if (used === 'level' && legendIn(host).includes('/')) warnings.push(say.slashInLevel());
  if (host.hasAttribute('loop') && !host.hasAttribute('replay')) warnings.push(say.loopWithoutReplay());

  const known = [...Object.keys(ATTRIBUTES), 'lang'];
  for (const name of host.getAttributeNames()) {
    if (/^(data-)?(music|bgm)$/.test(name)) warnings.push(say.musicOnHost(name));
    else if (childAttributes.includes(name))
      warnings.push(
        known.includes(name.slice(5)) ? say.misspelt(name, name.slice(5), { attribute: name }) : say.onHost(name),
      );
    const meant =
      known.includes(name) || /^(slot|role|is|dir|data-(?!scene|level|src).*)$/.test(name) ? '' : nearest(name, known);
    if (meant && !host.hasAttribute(meant))
      warnings.push(say.misspelt(name.replace(/^_/, ''), meant, { attribute: name }));
  }
  const isOwn = scene.name === 'custom' || /^(move|box|circle|maze)$/.test(scene.name);
  for (const element of host.querySelectorAll(
    `:not([${COPY}], [${COPY}] *, pre *, svg *, noscript *, figure *), ${DECLARED}`,
  )) {
    if (element.matches('audio') && !(scene.name === 'custom' && element.matches('[data-sound]')))
      warnings.push({ ...say.ignoredAudio(), element });
    else if (element.matches('audio') && !element.matches('[src]:not([src=""])') && !element.querySelector('[src]'))
      warnings.push({ ...say.audioWithoutFile(), element });
    // Other scenes judge their children themselves.
    else if (isOwn && !element.matches(`[${COPY}], :is(${DECLARED}) *`))
      warnings.push(...findInChild(element, scene.name));
  }
  return [...new Map(warnings.map((warning) => [warning.en, warning])).values()];
}

/**
 * @param {Element} element
 * @param {string} scene
 */
function findInChild(element, scene) {
  const declares = element.matches(DECLARED);
  const usable = scene === 'custom' ? childAttributes : spriteAttributes;
  const warnings = element.getAttributeNames().flatMap((name) => {
    if (declares && !usable.includes(name) && childAttributes.includes(name))
      return DECLARING.includes(name) ? [] : [say.onlyInCustom(name, scene)];
    // With its prefix, a name in a game of the author's own is for Rust to judge.
    const meant =
      scene === 'custom'
        ? usable.find((known) => known === `data-${name.replace(/^dat[ae]?[-_:]?/, '')}`)
        : ({ 'data-width': 'data-w', 'data-height': 'data-h' }[name] ?? nearest(name, usable));
    const value = element.getAttribute(name) ?? '';
    const wouldDeclare = scene === 'custom' ? !ARIA.test(value) : /^(player|enemy|wall|goal|pearl)$/i.test(value);
    const isSlip = declares
      ? name !== 'role' && element instanceof HTMLElement
      : DECLARING.includes(meant ?? '') && wouldDeclare;
    return meant && isSlip && !usable.includes(name) && !element.hasAttribute(meant)
      ? [say.misspelt(name, meant, { element, attribute: name })]
      : [];
  });
  if (warnings.length || declares || !isUnseen(element)) return warnings;
  const emoji = element.matches('span, div, i, b') ? element.textContent?.trim() : '';
  return [{ ...say.ignoredChild(`<${element.localName}>${emoji}`), element }];
}

/**
 * Whether an element that declares nothing seems meant to be seen in the game.
 * @param {Element} element
 */
function isUnseen(element) {
  const beside = element.parentElement?.closest('taco-game') ?? element;
  // A theme puts its buttons and their icons beside a <pre>.
  if (element.querySelector(`pre, ${DECLARED}`) || element.matches('button, button *'))
    return element.parentNode === beside && element.matches('button') && !beside.querySelector('pre');
  const isEmoji =
    !element.firstElementChild &&
    /^[\p{ExtPict}\p{EComp}\s]*\p{ExtPict}[\p{ExtPict}\p{EComp}\s]*$/u.test(element.textContent ?? '');
  return (
    element.matches(NO_FALLBACK) ||
    element instanceof HTMLUnknownElement ||
    (isEmoji && element.parentNode === beside && !element.matches('pre'))
  );
}

/**
 * The known name that `name` was meant to be, if any is near.
 * @param {string} name
 * @param {string[]} known
 */
function nearest(name, known) {
  const stem = (/** @type {string} */ some) => some.replace(/^data-|[-_]/g, '');
  const written = stem(name);
  const slips = written.length < 3 ? 0 : written.length < 7 ? 1 : 2;
  return known.find((other) => other === GUESSES[written] || distance(written, stem(other), slips) <= slips);
}
