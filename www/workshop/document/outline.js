// Finds the elements in an author's HTML, and where each is written. The text is only parsed: it never becomes DOM here.

import { parser } from '@lezer/html';

/** @typedef {{ from: number, to: number }} Range */

/** @typedef {Range & { value: string, inside?: Range }} Attribute `inside` is its value, between any quotes. */

/**
 * @typedef {object} Tag
 * @property {string} name
 * @property {number} from
 * @property {number} to
 * @property {number} nameEnd
 * @property {Map<string, Attribute>} attributes
 * @property {Range} content
 * @property {Tag[]} children
 */

/**
 * @typedef {object} Outline
 * @property {string} html
 * @property {Tag[]} tags All of them, in order.
 * @property {Tag | undefined} game The first <taco-game>, which the tools work on.
 */

/**
 * @param {string} html
 * @returns {Outline}
 */
export function outline(html) {
  /** @type {Tag[]} */
  const tags = [];
  /** @type {Tag[]} */
  const open = [];
  parser.parse(html).iterate({
    enter({ name, node }) {
      if (name !== 'Element') return;
      const tag = readTag(html, node);
      open.at(-1)?.children.push(tag);
      open.push(tag);
      tags.push(tag);
    },
    leave: ({ name }) => void (name === 'Element' && open.pop()),
  });
  return { html, tags, game: tags.find(isGame) };
}

/**
 * @param {string} html
 * @param {ReturnType<typeof parser.parse>['topNode']} element
 * @returns {Tag}
 */
function readTag(html, element) {
  const start = element.firstChild ?? element;
  const name = start.getChild('TagName') ?? { from: start.from + 1, to: start.from + 1 };
  /** @type {Tag['attributes']} */
  const attributes = new Map();
  for (const attribute of start.getChildren('Attribute')) {
    const key = textAt(html, attribute.firstChild ?? attribute).toLowerCase();
    const quoted = attribute.getChild('AttributeValue');
    const bare = attribute.getChild('UnquotedAttributeValue');
    const inside = quoted
      ? { from: quoted.from + 1, to: Math.max(quoted.from + 1, quoted.to - 1) }
      : bare
        ? { from: bare.from, to: bare.to }
        : undefined;
    const value = inside ? unescaped(textAt(html, inside)) : '';
    if (!attributes.has(key)) attributes.set(key, { from: attribute.from, to: attribute.to, inside, value });
  }
  const content = { from: start.to, to: element.getChild('CloseTag')?.from ?? element.to };
  return {
    name: textAt(html, name).toLowerCase(),
    from: element.from,
    to: element.to,
    nameEnd: name.to,
    attributes,
    content,
    children: [],
  };
}

/** @param {Tag} tag */
export const isGame = (tag) => tag.name === 'taco-game';

/**
 * @param {string} html
 * @param {Range} range
 */
export const textAt = (html, { from, to }) => html.slice(from, to);

/**
 * @param {Tag | undefined} tag
 * @param {string} name
 */
export const valueOf = (tag, name) => tag?.attributes.get(name)?.value ?? '';

/**
 * A name as the game compares it.
 * @param {string} text
 */
export const folded = (text) => text.normalize('NFKC').trim().toLowerCase();

/** @param {Tag | undefined} game */
export const sceneOf = (game) => folded(valueOf(game, 'scene')) || 'box';

/**
 * The elements within a game that have an attribute, even where a wrapper stands between.
 * @param {Outline} outline
 * @param {string} attribute
 */
export const partsWith = (outline, attribute) => partsOf(outline).filter((tag) => tag.attributes.has(attribute));

/** @param {Outline} outline */
export const partsOf = ({ tags, game }) =>
  game ? tags.filter((tag) => tag.from > game.from && tag.from < game.to) : [];

/** @param {string} text */
export const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** @param {string} text */
export const quoted = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** @param {string} text */
export const unescaped = (text) =>
  text.replace(/&#?\w+;/g, (entity) => Object.assign(document.createElement('textarea'), { innerHTML: entity }).value);
