// Gathers what the author wrote into one plain value, for Rust to judge.

import { declaringAttributes } from 'taco:build/vocabulary';
import { ATTRIBUTES, isOn } from './attributes.js';

/** A child with one of these declares something, if only half a rule, and what is inside it is its own. */
export const DECLARING = [...declaringAttributes, 'data-then'];
export const DECLARED = `[${DECLARING.join('],[')}],button[data-if],button[data-else]`;
/** What these are inside a rule that has dialogue. */
export const PAGE_OR_CHOICE = ':is(p,button):not([data-when],[data-role],[data-counter])';
/** Marks the copies of an author's element that the game has made. */
export const COPY = 'data-taco-copy';
/** A picture that has any of these is laid out by its author. */
const NOT_TEXT = ':not(b,i,em,strong),[class],[style]';

/**
 * What is handed over to Rust: see src/web/source.rs.
 * @typedef {object} Source
 * @property {string} scene
 * @property {boolean} japanese
 * @property {boolean} touch
 * @property {boolean} inspect
 * @property {string} replay
 * @property {boolean} loops
 * @property {string} src
 * @property {string} walls
 * @property {{ name: string, value: string }[]} attributes
 * @property {string[]} grids
 * @property {Element[]} gridElements Where each was written.
 * @property {string} [gridFile] The `src` that they came from instead.
 * @property {Child[]} children
 * @property {unknown[]} [maps] The Tiled maps that the engine has read.
 */

/**
 * @typedef {object} Child
 * @property {Element} element
 * @property {Node[]} [nodes] What a page of dialogue shows, which may be only a part of `element`.
 * @property {string} tag
 * @property {string} text
 * @property {boolean} wrapped
 * @property {'empty' | 'emoji' | 'other'} content
 * @property {string} [rows] Its pixel art, where mend.js has restored it.
 * @property {{ image: Element, frames?: number, isPixelArt: boolean }} [strip] All its frames, from art.js.
 * @property {boolean} [isText] It is words, whose size is the game's to choose.
 * @property {{ name: string, value: string }[]} attributes
 * @property {Child[]} children A rule's pages, which prompts/pages.js finds, or a page's buttons.
 */

/**
 * @param {HTMLElement} host
 * @returns {Source}
 */
export function readSource(host) {
  const attribute = (/** @type {string} */ name) => host.getAttribute(name)?.trim() ?? '';
  const level = attribute('level');
  // Its file is the game's to fetch, once the reader wants sound.
  for (const audio of host.querySelectorAll('audio')) {
    if (!audio.matches('[data-sound]:is([autoplay], :not([preload=none]))')) continue;
    Object.assign(audio, { autoplay: false, preload: 'none' }).load();
  }
  const pres = [...host.children].filter(isGrid);
  return {
    scene: sceneOf(host),
    japanese: isJapanese(host),
    touch: matchMedia('(pointer: coarse)').matches,
    inspect: isOn(host.getAttribute('inspect')),
    // What follows a recording came with its link, such as a full stop or &utm_source.
    replay: attribute('replay').replace(/^(R\d[a-z\d\s]+).*/is, '$1'),
    loops: isOn(host.getAttribute('loop')),
    src: attribute('src'),
    walls: attribute('walls'),
    attributes: attributesOf(host, (name) => Object.hasOwn(ATTRIBUTES, name)),
    grids: level ? [level.replaceAll('/', '\n')] : pres.map(textOf),
    gridElements: level ? [host] : pres,
    children: childrenIn(host).map((element) => readChild(element, host)),
  };
}

/** @param {Element} host */
export const sceneOf = (host) => host.getAttribute('scene')?.normalize('NFKC').trim().toLowerCase() || 'box';

/**
 * The element, attribute, line and column that a refusal is about, as far as it says.
 * @param {import('./refusal.js').Refusal} refusal
 * @param {Source} source
 * @param {Element} host
 */
export function placeOf(refusal, source, host) {
  const { child = -1, page = -1, choice = -1, grid = -1, attribute, start, end, line, column } = refusal;
  const outer = source.children[child];
  const inner = outer?.children[page]?.children[choice] ?? outer?.children[page];
  const element = refusal.element ?? (inner ?? outer)?.element ?? (source.src ? undefined : source.gridElements[grid]);
  return element || attribute || line ? { element: element ?? host, attribute, start, end, line, column } : undefined;
}

/** @param {Node} node */
export function isFallback(node) {
  return (
    node instanceof Text ||
    (node instanceof Element && !isGrid(node) && !childrenIn(node).some(declares) && !declares(node))
  );
}

/**
 * Whether a child's attribute is the author's, and so may mean something. The game writes `data-look`,
 * and lazy-load plugins write the others.
 * @param {string} name
 */
export const isAuthors = (name) =>
  name === 'hidden' || /^data-(?!look$|src|sizes|original|lazy|ll-|load|was-)/.test(name);

/**
 * Whether an element is a rule whose content is dialogue.
 * @param {Element} element
 */
export const says = (element) =>
  element.localName !== 'button' &&
  ['data-then', 'data-else'].some((name) =>
    /(^|[^\w.-])say($|[^\w.-])/i.test(element.getAttribute(name)?.normalize('NFKC') ?? ''),
  );

/**
 * Whether an element is a page or a choice of some dialogue.
 * @param {Element} element
 */
export function isSaid(element) {
  const rule = element.matches(PAGE_OR_CHOICE) && element.closest('[data-when]');
  return rule ? says(rule) : false;
}

/**
 * Whether a child is a button for the reader to press.
 * @param {Child} child
 */
export const isPushButton = ({ element, tag }) =>
  tag === 'button' && element.matches(PAGE_OR_CHOICE) && declares(element);

/** @param {Source} source */
export const hasBodies = ({ children }) => children.some(({ element }) => element.hasAttribute('data-role'));

/** @param {Element} element */
const declares = (element) => element.matches(DECLARED);

/** @param {Element} element */
const isGrid = (element) => element.localName === 'pre' && !declares(element);

/**
 * The elements that declare something, through any wrappers, and those that may be misspelt attempts.
 * @param {Element} parent
 * @returns {Element[]}
 */
function childrenIn(parent) {
  return [...parent.children].flatMap((element) => {
    if (element.hasAttribute(COPY) || isGrid(element)) return [];
    const inside = declares(element) ? [] : childrenIn(element);
    return !inside.length && element.getAttributeNames().some((name) => name.startsWith('data-')) ? [element] : inside;
  });
}

/**
 * @param {Element} element
 * @param {Element} host
 * @returns {Child}
 */
export function readChild(element, host) {
  const [tag, text, content] = [element.localName, wordsIn(element).trim(), contentOf(element)];
  const isText = content === 'other' && Boolean(text) && tag !== 'pre' && !element.querySelector(NOT_TEXT);
  const attributes = attributesOf(element, isAuthors);
  return { element, tag, text, wrapped: element.parentNode !== host, content, isText, attributes, children: [] };
}

/**
 * The text that a reader sees. A picture's style sheet has braces too, and they hold no numbers.
 * @param {Node} node
 * @returns {string}
 */
const wordsIn = (node) =>
  node instanceof Text ? node.data : isCode(node) ? '' : [...node.childNodes].map(wordsIn).join('');

/** @param {Node} node */
export const isCode = (node) => /^(style|script)$/i.test(node.nodeName);

/**
 * @param {Element} element
 * @param {(name: string) => boolean} isWanted
 */
export const attributesOf = (element, isWanted) =>
  [...element.attributes].filter(({ name }) => isWanted(name)).map(({ name, value }) => ({ name, value }));

/**
 * @param {Element} element
 * @returns {boolean}
 */
export function isJapanese(element) {
  const lang = element.closest('[lang]')?.getAttribute('lang');
  const outer = /** @type {ShadowRoot} */ (element.getRootNode()).host;
  return typeof lang === 'string' ? /^\s*ja\b/i.test(lang) : outer instanceof Element && isJapanese(outer);
}

/**
 * The text as it looks, where editors have ended lines with <br> or wrapped each in a block.
 * @param {Element} pre
 */
export function textOf(pre) {
  let text = '';
  let lineEnded = false;
  /** @param {Node} node */
  const read = (node) => {
    if (node.nodeName === 'BUTTON') return;
    const block = /^(DIV|P|LI)$/.test(node.nodeName);
    const endLine = () => {
      if (block && !text.endsWith('\n') && text) text += '\n';
      lineEnded ||= block;
    };
    endLine();
    if (node.nodeName === 'BR') {
      text += '\n';
      lineEnded = true;
    } else if (node instanceof Comment) {
      // No text holds this character.
      text += '\uffff';
    } else if (node instanceof Text) {
      text += lineEnded ? node.data.replace(/^\r?\n/, '') : node.data;
      lineEnded = false;
    }
    node.childNodes.forEach(read);
    endLine();
  };
  read(pre);
  // A line of comments is no row. Highlighters add and drop line ends at the end, which is no reason to restart a game.
  return text.replace(/^[ \t]*\uffff[ \t\uffff]*\r?\n|\uffff/gm, '').trimEnd();
}

/**
 * @param {Element} element
 * @returns {Child['content']}
 */
function contentOf(element) {
  const text = element.textContent?.trim() ?? '';
  if (element.firstElementChild || /^(img|svg|video|canvas|input|iframe|object)$/.test(element.localName))
    return 'other';
  return !text ? 'empty' : /^(\p{Emoji}|\p{EComp}){1,8}$|^.$/u.test(text) && !/\d\d/.test(text) ? 'emoji' : 'other';
}
