// Finds the elements in an author's HTML as a browser would, and where each is written. The text never becomes DOM here.

import { Parser, defaultTreeAdapter, html as spec } from 'parse5';
import { attributeAt, firstMistake } from './syntax.js';

/** @typedef {{ from: number, to: number }} Range */
/** @typedef {Range & { value: string, inside?: Range }} Attribute `inside` is its value, between any quotes. */
/** @typedef {import('parse5').DefaultTreeAdapterTypes.Element} Element */
/** @typedef {import('parse5').Token.TagToken} Token */

/**
 * @typedef {object} Tag
 * @property {string} name
 * @property {number} from
 * @property {number} to
 * @property {number} nameEnd
 * @property {Map<string, Attribute>} attributes
 * @property {Range} content
 * @property {Tag[]} children
 * @property {boolean} isVoid Whether it can have no content, as an <img> can't.
 * @property {boolean} hasEndTag
 */

/**
 * @typedef {object} Outline
 * @property {string} html
 * @property {Tag[]} tags All of them, in order.
 * @property {Tag | undefined} game The first <taco-game>, which the tools work on.
 * @property {Range[]} comments
 * @property {Range[]} pageTags The doctype and the tags of <html>, <head> and <body>, which only a whole page may have.
 * @property {import('./syntax.js').Mistake} [mistake] With one, the elements may not be those that the author meant.
 */

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const OF_PAGES = /^(html|head|body)$/;

/** @param {import('parse5').Token.Location | null | undefined} location */
const rangeOf = (location) => ({ from: location?.startOffset ?? 0, to: location?.endOffset ?? 0 });

/**
 * Notes each token, since the tree leaves out those that the parser has ignored.
 * @extends {Parser<import('parse5').DefaultTreeAdapterMap>}
 */
class LoggingParser extends Parser {
  /** @type {Map<number, Range & { name: string }>} By where each begins. */
  tokens = new Map();

  /** @type {(name: string, token: Pick<Token, 'location'>) => unknown} */
  #log = (name, { location }) => this.tokens.set(rangeOf(location).from, { name, ...rangeOf(location) });

  /** @param {Token} token */
  onStartTag(token) {
    this.#log(token.tagName, token);
    super.onStartTag(token);
  }

  /** @param {Token} token */
  onEndTag(token) {
    this.#log(token.tagName, token);
    super.onEndTag(token);
  }

  /** @param {import('parse5').Token.CommentToken} token */
  onComment(token) {
    this.#log('#comment', token);
    super.onComment(token);
  }

  /** @param {import('parse5').Token.DoctypeToken} token */
  onDoctype(token) {
    this.#log('html', token);
  }

  /** Where the tag or comment that is being read begins. */
  get tokenStart() {
    return /** @type {any} */ (this.tokenizer).currentToken?.location?.startOffset;
  }
}

/**
 * @param {string} html
 * @returns {Outline}
 */
export function outline(html) {
  /** @type {import('./syntax.js').ParseError[]} */
  const errors = [];
  const parser = /** @type {LoggingParser} */ (
    LoggingParser.getFragmentParser(defaultTreeAdapter.createElement('div', spec.NS.HTML, []), {
      sourceCodeLocationInfo: true,
      onParseError: ({ code, startOffset: at }) => errors.push({ code, at, tokenStart: parser.tokenStart ?? at }),
    })
  );
  parser.tokenizer.write(html, true);

  const tags = tagsIn(html, parser.getFragment());
  for (const { from, content, hasEndTag } of tags) {
    parser.tokens.delete(from);
    if (hasEndTag) parser.tokens.delete(content.to);
  }
  const others = [...parser.tokens.values()];
  const ignored = others.filter(({ name }) => name !== '#comment' && !OF_PAGES.test(name));
  return {
    html,
    tags,
    game: tags.find(isGame),
    comments: others.filter(({ name }) => name === '#comment'),
    pageTags: others.filter(({ name }) => OF_PAGES.test(name)),
    mistake: firstMistake(html, errors, tags, ignored),
  };
}

/**
 * The elements that are written in the text, without those that the parser has implied or copied.
 * @param {string} html
 * @param {import('parse5').DefaultTreeAdapterTypes.ParentNode} root
 */
function tagsIn(html, root) {
  /** @type {Map<number, Tag>} */
  const tags = new Map();
  /** @type {[typeof root, Tag | undefined][]} The loop also visits what it adds. */
  const queue = [[root, undefined]];
  for (const [node, parent] of queue) {
    for (const child of ('content' in node ? node.content : node).childNodes) {
      if (!('tagName' in child)) continue;
      const start = child.sourceCodeLocation?.startTag?.startOffset;
      const tag = start === undefined || tags.has(start) ? undefined : readTag(html, child);
      if (tag) {
        tags.set(tag.from, tag);
        parent?.children.push(tag);
      }
      queue.push([child, tag ?? parent]);
    }
  }
  return [...tags.values()].sort((a, b) => a.from - b.from);
}

/**
 * @param {string} html
 * @param {Element} element
 * @returns {Tag}
 */
function readTag(html, { tagName, namespaceURI, attrs, childNodes, sourceCodeLocation: location }) {
  const start = rangeOf(location?.startTag);
  /** @type {Tag['attributes']} */
  const attributes = new Map();
  for (const { name, prefix, value } of attrs) {
    const key = (prefix ? `${prefix}:${name}` : name).toLowerCase();
    const { from, to, inside } = attributeAt(html, rangeOf(location?.attrs?.[key]).from);
    attributes.set(key, { from, to, inside, value });
  }
  const isVoid = namespaceURI === spec.NS.HTML ? VOID.test(tagName) : html[start.to - 2] === '/';
  const to = Math.max(start.to, rangeOf(location).to, rangeOf(childNodes.at(-1)?.sourceCodeLocation).to);
  return {
    name: tagName.toLowerCase(),
    from: start.from,
    to,
    nameEnd: start.from + textAt(html, start).search(/[\t\n\f\r />]/),
    attributes,
    content: { from: start.to, to: location?.endTag?.startOffset ?? to },
    children: [],
    isVoid,
    hasEndTag: Boolean(location?.endTag),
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

/** @param {Tag | undefined} tag */
export const roleOf = (tag) => folded(valueOf(tag, 'data-role'));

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
