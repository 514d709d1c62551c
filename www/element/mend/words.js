// Restores the dialogue and the arithmetic in a game's words, which blog tools take for prose.

import { COPY, DECLARED, PAGE_OR_CHOICE, isSaid, says } from '../source.js';
import * as say from './messages.js';

/** What typographers make of a formula's characters. @type {Record<string, string>} */
const TYPESET = { '–': '-', '±': '+-', '©': '(c)', '®': '(r)' };
/** Text that ends between braces, just after something that can be multiplied. */
const IN_FORMULA = /\{[^{}]*[^{}\s]$/;

/** @param {Element} host */
const childrenOf = (host) =>
  [...host.querySelectorAll(`:is(${DECLARED}):not([${COPY}], [${COPY}] *)`)].filter((child) => !isSaid(child));

/**
 * A child's text, up to the start or the end of a node in it.
 * @type {(child: Element, node: Node, edge: 'setEndBefore' | 'setEndAfter') => string}
 */
function textUpTo(child, node, edge) {
  const range = new Range();
  range.setStart(child, 0);
  range[edge](node);
  return range.toString();
}

/**
 * The emphasis that Markdown has made of a `*` between braces.
 * @param {Element} child
 */
const starredIn = (child) =>
  [...child.querySelectorAll('em')].filter(
    (em) =>
      IN_FORMULA.test(textUpTo(child, em, 'setEndBefore')) ||
      (IN_FORMULA.test(textUpTo(child, em, 'setEndAfter')) && !/^\s*\}/.test(em.nextSibling?.textContent ?? '')),
  );

/**
 * @param {Element} host
 * @returns {boolean} Whether anything changed.
 */
export function restoreWords(host) {
  const restored = childrenOf(host).flatMap((child) => [
    restoreStars(child),
    restoreSigns(child),
    says(child) && (restorePages(child) || closeDialogue(child, host)),
  ]);
  return restored.includes(true);
}

/** @param {Element} child */
function restoreStars(child) {
  // One that runs to its parent's end may have been closed by the parser, and not by a star.
  const whole = starredIn(child).filter((em) => em.nextSibling);
  for (const em of whole) em.replaceWith('*', ...em.childNodes, '*');
  if (whole.length) child.normalize();
  return whole.length > 0;
}

/** @param {Element} child */
function restoreSigns(child) {
  let hasChanged = false;
  const walker = document.createTreeWalker(child, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const text = node.nodeValue?.replace(/\{[^{}]*\}/g, (braces) => braces.replace(/[–±©®]/g, (sign) => TYPESET[sign]));
    if (text === undefined || text === node.nodeValue) continue;
    node.nodeValue = text;
    hasChanged = true;
  }
  return hasChanged;
}

/**
 * MDX puts a <p> inside a <p> whose text is on a line of its own. The parser then empties the outer
 * one, which has the attributes, and makes a third of its closing tag.
 * @param {Element} rule
 */
function restorePages(rule) {
  const inner = rule.querySelectorAll(
    'p:is([data-if], [data-then]):empty + p:not([data-if], [data-then]):has(+ p:empty)',
  );
  for (const page of inner) {
    page.previousElementSibling?.append(...page.childNodes);
    page.remove();
  }
  return inner.length > 0;
}

/**
 * Pandoc puts the closing tags of a <span> with pages in a <p>, where they close nothing. The rest of
 * the post would then be more pages.
 * @type {(rule: Element, host: Element) => boolean}
 */
function closeDialogue(rule, host) {
  const nodes = rule.matches('span') && !rule.nextSibling && !host.nextSibling ? [...rule.childNodes] : [];
  const end = nodes.findIndex((node) => node instanceof Element && /^<p>\s*<\/p>$/.test(node.outerHTML));
  if (end >= 0) host.after(...nodes.slice(end));
  return end >= 0;
}

/**
 * Whether a rule is written as dialogue, and lacks only its `say`. An unclosed one has the next
 * children inside it too, but on lines of their own.
 * @param {Element} rule
 */
export function lacksSay(rule) {
  const inside = [...rule.querySelectorAll(DECLARED)];
  return (
    rule.hasAttribute('data-when') &&
    !says(rule) &&
    inside.length > 0 &&
    inside.every((element) => element.matches(PAGE_OR_CHOICE)) &&
    (inside[0].closest('p')?.parentNode === rule || /\S *$/.test(textUpTo(rule, inside[0], 'setEndBefore')))
  );
}

/**
 * What can't be restored.
 * @param {Element} host
 */
export function findSpoiltWords(host) {
  const children = childrenOf(host);
  const starred = children.find(
    (child) => starredIn(child).length || (child.closest('em') && IN_FORMULA.test(child.textContent ?? '')),
  );
  const cut = children.find(
    (child) =>
      says(child) &&
      !child.matches('div') &&
      !child.textContent?.trim() &&
      !child.querySelector('img, svg') &&
      isBeforePage(child, host),
  );
  const indented = children.find(hasPagesAsCode);
  return {
    refusal: starred ? say.starred(starred) : cut ? say.cutDialogue(cut) : indented && say.pagesAsCode(indented),
    warnings: children.filter(lacksSay).map(say.unsaid),
  };
}

/**
 * Whether Markdown has shown a page or a choice as code, since its line was indented.
 * @param {Element} rule
 */
const hasPagesAsCode = (rule) =>
  says(rule) &&
  [...rule.querySelectorAll('pre:not([class]) > code')].some((code) =>
    /^\s*<(p|button)[\s>]/.test(code.textContent ?? ''),
  );

/**
 * Whether a <p> comes straight after a rule, inside the game or after the paragraph that it has closed.
 * @type {(rule: Element, host: Element) => boolean}
 */
function isBeforePage(rule, host) {
  let last = rule;
  while (
    !last.nextElementSibling &&
    last.parentElement &&
    (last === host || last.parentElement.matches('p, taco-game'))
  )
    last = last.parentElement;
  return last.nextElementSibling?.localName === 'p';
}
