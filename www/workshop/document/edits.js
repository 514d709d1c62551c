// Small changes to an author's HTML, which leave the rest of it as it was typed.

import { quoted, valueOf } from './outline.js';

/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ from: number, to?: number, insert?: string }} Change */

/**
 * @param {string} text
 * @param {Change[]} changes They must not overlap.
 */
export function changed(text, changes) {
  let result = '';
  let at = 0;
  for (const { from, to = from, insert = '' } of [...changes].sort((a, b) => a.from - b.from)) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

/** @param {Tag} tag */
const attributesEnd = (tag) => [...tag.attributes.values()].at(-1)?.to ?? tag.nameEnd;

/**
 * @param {string} html
 * @param {Tag} tag
 * @param {string} name
 * @param {string | boolean} value Nothing, or false, removes it.
 * @returns {Change[]}
 */
export function setAttribute(html, tag, name, value) {
  const old = tag.attributes.get(name);
  if (!value) return old ? [{ from: html.slice(0, old.from).trimEnd().length, to: old.to }] : [];
  const insert = value === true ? name : `${name}=${quoted(value)}`;
  return [old ? { from: old.from, to: old.to, insert } : { from: attributesEnd(tag), insert: ` ${insert}` }];
}

/**
 * A `style` attribute's declarations. Semicolons within quotes or brackets end nothing.
 * @param {Tag | undefined} tag
 */
const declarationsOf = (tag) =>
  (valueOf(tag, 'style').match(/(?:"[^"]*"|'[^']*'|\((?:"[^"]*"|'[^']*'|[^)"'])*\)|[^;])+/g) ?? [])
    .map((text) => text.trim())
    .filter(Boolean);

/** @param {string} declaration */
const nameOf = (declaration) => declaration.split(':')[0].trim();

/**
 * @param {Tag | undefined} tag
 * @param {string} property
 */
export const styleOf = (tag, property) =>
  declarationsOf(tag)
    .findLast((text) => nameOf(text) === property)
    ?.replace(/^[^:]*:\s*/, '') ?? '';

/**
 * @param {string} html
 * @param {Tag} tag
 * @param {string} property
 * @param {string} value Nothing removes it.
 */
export function setStyle(html, tag, property, value) {
  const others = declarationsOf(tag).filter((text) => nameOf(text) !== property);
  return setAttribute(html, tag, 'style', [...others, ...(value ? [`${property}: ${value}`] : [])].join('; '));
}

/**
 * Writes an element again under another name, with its attributes but those of a picture.
 * @param {string} html
 * @param {Tag} tag
 * @param {string} name
 * @param {string} rest What follows the attributes.
 * @returns {Change}
 */
export function rewrite(html, tag, name, rest) {
  const kept = [...tag.attributes].filter(([key]) => !/^(src|srcset|alt|width|height|viewbox|xmlns|hidden)$/.test(key));
  return {
    from: tag.from,
    to: tag.to,
    insert: `<${name}${kept.map(([, { from, to }]) => ` ${html.slice(from, to)}`).join('')}${rest}`,
  };
}

/**
 * Adds a child on a line of its own.
 * @param {string} html
 * @param {Tag} parent
 * @param {string} child
 * @param {Tag} [after] Without it, the child comes last.
 * @returns {Change}
 */
export function addChild(html, parent, child, after) {
  const { from, to } = parent.content;
  const end = Math.max(from, html.slice(0, to).trimEnd().length);
  if (after) return { from: after.to, insert: `\n  ${child}` };
  return { from: end, insert: `\n  ${child}${html.slice(end, to).includes('\n') ? '' : '\n'}` };
}
