// Reads the text of a code block, and tells a grid from a sample of code.

import { textOf } from '../source.js';

/** What themes put in a code block besides its text: buttons, labels and line numbers. */
const DECORATION = `button, svg, style, script, [role=button], [aria-hidden=true], [style*='user-select:none'], [style*='user-select: none'],
  .ln, .lnt, .lineno, .linenos, .line-number, .hljs-ln-numbers, .gutter`;

/**
 * A copy of a <pre>, as its author wrote it.
 * @param {Element} pre
 */
export function undecorated(pre) {
  const copy = /** @type {Element} */ (inert.importNode(pre, true));
  const code = copy.querySelector(':scope > code');
  const hasOwnText = [...copy.childNodes].some((node) => node instanceof Text && node.data.trim());
  for (const child of [...copy.children]) {
    const isLabel =
      code && !hasOwnText ? child.localName !== 'code' : /^\s*(cop(y|ied)\b|コピー|📋)/i.test(child.textContent ?? '');
    if (isLabel && !child.matches('p, pre, br')) child.remove();
  }
  for (const element of copy.querySelectorAll(DECORATION)) element.remove();
  // WordPress and Twemoji swap emoji for pictures.
  for (const image of copy.querySelectorAll('img')) image.replaceWith(image.alt);
  return copy;
}

/** Images in a document without a window ask for nothing. */
const inert = document.implementation.createHTMLDocument('');

/**
 * Whether a <pre> is the column of line numbers beside another.
 * @param {Element} pre
 */
export const isGutter = (pre) =>
  /^[\d\s]+$/.test(pre.textContent ?? '') && Boolean(pre.closest('td')?.nextElementSibling?.querySelector('pre'));

/**
 * Whether a node is a child that Markdown has shown as code, since its line was indented.
 * @param {Node} pre
 */
export const isEscapedChild = (pre) =>
  pre instanceof HTMLPreElement &&
  Boolean(pre.querySelector('code')) &&
  /^\s*<(pre>|(?!taco-game)\w+(?:[^>"]|"[^"]*")*\sdata-(role|when|counter|then)\b)/.test(
    pre.textContent?.replace(/<!--.*?-->/gs, '') ?? '',
  );

/**
 * The lines that are neither blank nor comments.
 * @param {string} text
 */
export const rowsOf = (text) => text.split('\n').filter((row) => /^\s*[^\s;]|\S;/.test(row));

/**
 * The characters that the author has given a meaning.
 * @param {Element[]} roots
 */
export const legendIn = (...roots) =>
  roots
    .flatMap((root) => [root, ...root.querySelectorAll('[data-char]')])
    .map((kind) => kind.getAttribute('data-char') ?? '')
    .join('');

/**
 * The characters that have a colour in an element's pixel art.
 * @param {Element} element
 */
export const paletteKeys = (element) =>
  (element.getAttribute('data-pixels')?.match(/(?<=^|[\s,])\S(?=[\s:=])/gu) ?? []).join('');

/**
 * Whether text is a grid. It may have a slip in it, which the scene will point out.
 * @param {string} text
 * @param {string} legend
 */
export function looksLikeGrid(text, legend) {
  const plain = (/** @type {string} */ some) => some.normalize('NFKC').toLowerCase();
  const known = new Set(plain(`#.。012PGoEN,[]"-—${legend}`));
  const isKnown = (/** @type {string} */ character) => known.has(character);
  const rows = rowsOf(plain(text)).map((row) => row.trim());
  // A collection has titles and notes between its boards.
  const isWalled = (row = '') => /^#.*#$/.test(row) && [...row.replaceAll(' ', '')].every(isKnown);
  if (legend && rows.some((_, at) => [0, 1, 2].every((next) => isWalled(rows[at + next])))) return true;
  const cells = [...rows.join('').replace(/\s/g, '')];
  const hasWords = (rows.join('\n').match(/[a-z]{3,}/g) ?? []).some(
    (word) => [...word].filter((letter) => !isKnown(letter)).length > 1,
  );
  const share = cells.filter(isKnown).length / cells.length;
  // Another crate's scene has a legend of its own, which only the shape gives away.
  const isBlock = rows.length > 2 && rows.every((row) => row.length === rows[0].length && !/[\s()=;]/.test(row));
  return !hasWords && (share >= 0.7 || (isBlock && share >= 0.4));
}

/**
 * A <pre> of what `nodes` say, if that is a grid. It may be in a fence that no Markdown has read.
 * @param {Node[]} nodes
 * @param {string} legend
 */
export function bareGrid(nodes, legend) {
  const pre = inert.createElement('pre');
  pre.append(...nodes.map((node) => inert.importNode(node, true)));
  for (const node of [pre, ...pre.querySelectorAll('p')].flatMap((parent) => [...parent.childNodes])) {
    if (node instanceof Text) node.data = node.data.replace(/^[ \t]*(```|~~~).*$/gm, '');
  }
  const text = textOf(undecorated(pre));
  const hasBody = [...(legend || 'Pp2')].some((character) => text.includes(character));
  return hasBody && /[.#]/.test(text) && looksLikeGrid(text, legend) ? pre : undefined;
}

/**
 * @param {Element} pre
 * @param {string} legend
 */
export const isGridBlock = (pre, legend) => !isGutter(pre) && looksLikeGrid(textOf(undecorated(pre)), legend);
