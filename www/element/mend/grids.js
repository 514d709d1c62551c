// Finds a game's grids wherever they stand in it, and restores their rows.

import { DECLARED, textOf } from '../source.js';
import * as say from './messages.js';
import { leftOpen, readAsProse } from './nesting.js';
import { bareGrid, isEscapedChild, isGridBlock, isGutter, legendIn, rowsOf, undecorated } from './text.js';

/** @typedef {import('../refusal.js').Refusal} Refusal */

/**
 * A grid's text. With a `warning` it is the likeliest reading, and with a `refusal` there is none.
 * @typedef {{ text: string, warning?: Refusal, refusal?: Refusal }} Reading
 */

/**
 * @param {Element} host
 * @param {import('../source.js').Source} source
 * @param {boolean} takesGrids
 */
export function findGrids(host, source, takesGrids) {
  const legend = legendIn(host);
  const blocks = [...host.querySelectorAll('pre')].filter((pre) => !isGutter(pre) && isOutermost(pre, host));
  const escaped = blocks.filter(isEscapedChild);
  // A maze can't have both sprites and grids, so there a wrapped one is the fallback.
  const mayBeWrapped = takesGrids && !(source.scene === 'maze' && host.querySelector(DECLARED));
  const isGrid = (/** @type {Element} */ pre) =>
    pre.parentNode === host ? takesGrids || isGridBlock(pre, legend) : mayBeWrapped && isGridBlock(pre, legend);
  /** @type {({ element: Element } & Reading)[]} */
  const grids = blocks
    .filter((pre) => !escaped.includes(pre) && isGrid(pre))
    .map((element) => ({ element, ...restore(element, legend) }));
  const isProse = (/** @type {Node} */ node) =>
    node instanceof Text ||
    (node instanceof Element && !node.matches(`noscript, ${DECLARED}`) && !node.querySelector(DECLARED));
  const bare = mayBeWrapped && !blocks.length && bareGrid([...host.childNodes].filter(isProse), legend);
  if (bare) grids.push({ element: host, ...restore(bare, legend) });

  const used = takesGrids ? grids : [];
  const warnings = used.flatMap(({ warning }, grid) => (warning ? [{ ...warning, grid }] : []));
  const [refusal] = used.flatMap(({ refusal }, grid) => (refusal ? [{ ...refusal, grid }] : []));
  if (!escaped.length) return { grids, warnings, refusal };
  // Wrapped, or in a scene without grids, it may be a sample in the fallback.
  const isSure = takesGrids && escaped.some((pre) => pre.parentNode === host);
  return isSure
    ? { grids, warnings, refusal: say.shownAsCode() }
    : { grids, warnings: [...warnings, say.shownAsCode()], refusal };
}

/** @type {(pre: Element, host: Element) => boolean} */
const isOutermost = (pre, host) =>
  !pre.matches(DECLARED) && pre.parentElement?.closest(`pre, taco-game, ${DECLARED}`) === host;

/**
 * @param {Element} original
 * @param {string} legend
 * @returns {Reading}
 */
function restore(original, legend) {
  const pre = undecorated(original);
  restoreEmphasis(pre, legend);
  if (hasLostCharacters(pre, legend)) return { text: '', refusal: say.formatted() };
  for (const rule of pre.querySelectorAll('hr')) rule.replaceWith('\n---\n');
  for (const row of pre.querySelectorAll('tr')) row.append(document.createElement('div'));
  const isProse = readAsProse.has(original) || Boolean(pre.querySelector('p'));
  const hadBlankRows = restoreBlankRows(pre);
  const text = textOf(pre);
  if (leftOpen.has(original)) return { text, warning: say.leftOpen() };
  if (hadBlankRows) return { text, warning: say.blankRow() };
  if (rowsOf(text).length === 1 && / /.test(text.trim())) return splitJoined(text, legend);
  return { text, ...(isProse && doubtProse(text, legend, pre)) };
}

/**
 * Markdown makes emphasis of what stands between two * or two _. If only one of those is a cell, that was it.
 * @param {Element} pre
 * @param {string} legend
 */
export function restoreEmphasis(pre, legend) {
  const marks = [...'*_'].filter((mark) => legend.includes(mark));
  if (marks.length !== 1) return;
  for (const element of pre.querySelectorAll('em, strong')) {
    const cells = marks[0].repeat(element.localName === 'em' ? 1 : 2);
    element.replaceWith(cells, ...element.childNodes, cells);
  }
}

/**
 * Whether Markdown has taken some of the cells for markup, and dropped them.
 * @param {Element} pre
 * @param {string} legend
 */
export function hasLostCharacters(pre, legend) {
  const has = (/** @type {string} */ selector) => Boolean(pre.querySelector(selector));
  // Editors and highlighters use these too, so they count only if the grid could have caused them.
  return (
    has('h1, h2, h3, h4, h5, h6, blockquote, th') ||
    (has('em, strong, hr') && /[*_]/.test(legend)) ||
    (has('del, s') && legend.includes('~')) ||
    (has('code') && legend.includes('`') && !isFenced(pre)) ||
    (has('ul') && /[-*+]/.test(legend)) ||
    (has('ol') && has('p'))
  );
}

/** @param {Element} pre */
const isFenced = (pre) => pre.querySelector('code')?.textContent?.trim() === pre.textContent?.trim();

/**
 * A blank row ends raw HTML. The rows after it become a block of code or a paragraph, which keep
 * no count of the blank rows. This puts one back before each.
 * @param {Element} pre
 * @returns {boolean} Whether there seem to have been any.
 */
function restoreBlankRows(pre) {
  const blocks = [...pre.querySelectorAll('pre, p')].filter((block) => block.textContent?.trim());
  // An editor makes a paragraph of each row. Just two could be Markdown's.
  const isRow = (/** @type {Element} */ block) => block.localName === 'p' && rowsOf(textOf(block)).length === 1;
  const hasOwnText = [...pre.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (!hasOwnText && blocks.every(isRow)) return blocks.length === 2 && !pre.textContent?.includes('---');

  let hasRestored = false;
  for (const block of blocks) {
    const before = pre.ownerDocument.createRange();
    before.setStart(pre, 0);
    before.setEndBefore(block);
    const [above, rows] = [before.toString(), textOf(block).replace(/\n$/, '')];
    const followsRow = /[^-\s]\s*$/.test(above);
    const indented =
      block.localName === 'pre'
        ? rows.replace(/^(?=.)/gm, '    ')
        : rows.replace(/^/gm, /^[ \t]*(?=\S)/m.exec(above)?.[0] ?? '');
    block.replaceWith(`${!above || /\n\s*$/.test(above) ? '' : '\n'}${followsRow ? '\n' : ''}${indented}`);
    hasRestored ||= followsRow;
  }
  return hasRestored;
}

/**
 * JSX joins lines with a space, which is also how a grid of one row may show an empty cell.
 * @param {string} text
 * @param {string} legend
 * @returns {Reading}
 */
function splitJoined(text, legend) {
  const rows = text.trim().split(' ');
  // Brackets, quotes and commas mark the rows and cells themselves.
  if (/[[,"]/.test(text)) return { text };
  const isEven = !rows.includes('') && !isRagged(rows.join('\n'));
  // Whoever writes dots for empty cells has no use for spaces.
  const hasDots = text.includes('.') && !legend.includes('.');
  if (isEven && hasDots && rows.length > 2 && rows[0].length > 2) return { text: rows.join('\n') };
  return hasDots || rows.filter((row) => row.length > 2).length > 1 ? { text, warning: say.joined() } : { text };
}

/**
 * In a paragraph, Markdown drops the spaces that begin a row, and a typographer changes dots and dashes.
 * @param {string} text
 * @param {string} legend
 * @param {Element} pre
 * @returns {Partial<Reading>}
 */
function doubtProse(text, legend, pre) {
  const levels = levelsOf(text);
  if (levels.flat().some((row) => [...row].some((cell) => '–—“”‘’±©'.includes(cell) && !legend.includes(cell))))
    return { refusal: say.typeset() };
  // Some typographers make one ellipsis of three dots, and others of any two or more.
  if (text.includes('…') && !/\.\.|…[.…]/.test(text)) {
    if (isRagged(text)) return { refusal: say.typeset() };
    if (levels.some((rows) => rows.length && rows.every((row) => row.includes('…')))) return { warning: say.typeset() };
  }
  if (legend.includes('\\')) return { warning: say.escaped() };
  const isEditors = pre.querySelectorAll('p').length > 2;
  return isRagged(text) && !isEditors && !/^[ \t]+\S/m.test(text) ? { warning: say.ragged() } : {};
}

/** @param {string} text */
const levelsOf = (text) => text.split(/^\s*(?:-{3,}|—)\s*$/m).map(rowsOf);

/**
 * Whether the rows of some level look as if they differ in length.
 * @param {string} text
 */
export function isRagged(text) {
  const widthOf = (/** @type {string} */ row) =>
    [...row.replaceAll('…', '...').replace(/\u200d.|[\p{M}\p{EMod}]|\s+$/gu, '')].length;
  return levelsOf(text).some((rows) => rows.some((row) => widthOf(row) !== widthOf(rows[0])));
}
