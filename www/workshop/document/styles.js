// What an author's <style> elements paint: enough to show a kind in its colour, and to clear the way for a picture.

import { styleOf } from './edits.js';
import { textAt } from './outline.js';

/** @typedef {import('./outline.js').Outline} Outline */
/** @typedef {import('./outline.js').Tag} Tag */

/** What would show behind a picture, or cut into it, and the properties that tell of each. */
const PAINTS = {
  background: ['background', 'background-color', 'background-image'],
  border: ['border-top-style'],
  'box-shadow': ['box-shadow'],
  'clip-path': ['clip-path'],
  mask: ['mask', 'mask-image'],
};

/** @type {WeakMap<Outline, CSSStyleRule[]>} */
const parsed = new WeakMap();

/**
 * The sheet is never adopted, so it loads nothing and styles nothing.
 * @param {Outline} outline
 */
function rulesOf(outline) {
  const parse = () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      outline.tags
        .filter(({ name }) => name === 'style')
        .map(({ content }) => textAt(outline.html, content))
        .join('\n'),
    );
    return [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
  };
  const rules = parsed.get(outline) ?? parse();
  parsed.set(outline, rules);
  return rules;
}

/**
 * An element for selectors to match, with no attribute that does anything.
 * @param {Tag} tag
 */
function standIn(tag) {
  const element = document.implementation
    .createHTMLDocument()
    .createElement(/^(taco-game|img)$/.test(tag.name) ? tag.name : 'span');
  for (const [name, { value }] of tag.attributes)
    if (/^(id|class|data-[\w-]+)$/.test(name)) element.setAttribute(name, value);
  return element;
}

/**
 * The declarations for the game or one of its children, the last written first.
 * @param {Outline} outline
 * @param {Tag} tag
 */
function stylesOf(outline, tag) {
  const element = standIn(tag);
  if (outline.game && tag !== outline.game) standIn(outline.game).append(element);
  return rulesOf(outline)
    .filter(({ selectorText }) => element.matches(selectorText))
    .map(({ style }) => style)
    .reverse();
}

/**
 * The first solid colour of a background's lowest layer, as #rrggbb.
 * @param {string} background
 */
export function colourIn(background) {
  const { style } = document.implementation.createHTMLDocument().body;
  style.background = background;
  const solids = [...style.backgroundImage.split('gradient('), style.backgroundColor].map((layer) =>
    /rgb\((\d+), (\d+), (\d+)\)/.exec(layer),
  );
  const channels = solids.findLast(Boolean)?.slice(1);
  return channels && `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

/**
 * @param {Outline} outline
 * @param {Tag} tag
 * @param {string} property
 */
export const paintOf = (outline, tag, property) =>
  stylesOf(outline, tag)
    .map((style) => style.getPropertyValue(property))
    .find(Boolean) ?? '';

/**
 * @param {Outline} outline
 * @param {Tag} tag
 */
export const colourOf = (outline, tag) =>
  colourIn(
    styleOf(tag, 'background') || paintOf(outline, tag, 'background') || paintOf(outline, tag, 'background-color'),
  );

/**
 * Those of PAINTS that a child has.
 * @param {Outline} outline
 * @param {Tag} tag
 */
export const paintedProperties = (outline, tag) =>
  Object.entries(PAINTS)
    .filter(([, longhands]) => longhands.some((name) => paintOf(outline, tag, name)))
    .map(([name]) => name);
