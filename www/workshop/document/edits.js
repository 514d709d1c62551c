// Small changes to an author's HTML, which leave the rest of it as it was typed.

import { quoted, textAt, valueOf } from './outline.js';

/** @typedef {import('./outline.js').Tag} Tag */
/** @typedef {{ from: number, to?: number, insert?: string }} Change */
/** @typedef {(outline: import('./outline.js').Outline) => Change[]} Edit */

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
 * Has a game play a recording by itself, over and over.
 * @param {string} html
 * @param {Tag} game
 * @param {string} recording Nothing stops it.
 */
export const setRun = (html, game, recording) => [
  ...setAttribute(html, game, 'replay', recording),
  ...setAttribute(html, game, 'loop', Boolean(recording)),
];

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
  const [all, written] = [declarationsOf(tag), value && `${property}: ${value}`];
  const at = all.findLastIndex((text) => nameOf(text) === property);
  const declarations = (at < 0 ? [...all, written] : all.with(at, written)).filter(Boolean);
  return setAttribute(html, tag, 'style', declarations.join('; '));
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

/** @type {(html: string, tag: Tag) => Change} With the line that it stood on. */
export const removeChild = (html, { from, to }) => ({ from: html.slice(0, from).trimEnd().length, to });

/**
 * The HTML as it can be parsed under a strict Content-Security-Policy, with a way back to the text: each element
 * has its index in `data-workshop-at`, its `style` is renamed `data-workshop-style`, and the style sheets are apart.
 * @param {import('./outline.js').Outline} outline
 */
export function numbered({ html, tags }) {
  const sheets = tags.filter(({ name, children }) => name === 'style' && !children.length);
  const changes = tags.flatMap((tag, index) => {
    const style = tag.attributes.get('style');
    const number = { from: tag.nameEnd, insert: ` data-workshop-at="${index}"` };
    return style ? [number, { from: style.from, insert: 'data-workshop-' }] : [number];
  });
  // An empty <font> stands for each, with its attributes, since HTML and SVG both have that element.
  const hidden = sheets.flatMap(({ from, nameEnd, content, to }) => [
    { from: from + 1, to: nameEnd, insert: 'font data-workshop-sheet' },
    { from: content.from, to, insert: '</font>' },
  ]);
  return { html: changed(html, [...changes, ...hidden]), css: sheets.map(({ content }) => textAt(html, content)) };
}
