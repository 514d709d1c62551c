// Puts the element's end where its author wrote it, when the HTML parser has put it elsewhere.

import { COPY, DECLARED, isSaid, says } from '../source.js';
import { bareGrid, isEscapedChild, isGridBlock, legendIn, looksLikeGrid, paletteKeys } from './text.js';
import { lacksSay } from './words.js';

/** A page may use `data-role` for ends of its own. These are a built-in scene's. */
const SPRITE = ['player', 'enemy', 'wall', 'goal', 'pearl'].map((role) => `[data-role='${role}' i]`).join();
const HEADING = 'h1, h2, h3, h4, h5, h6';
const BLOCK = `p, div, ul, ol, blockquote, figure, section, footer, taco-game, ${HEADING}`;
/** No game has more parts than this, and a long post need not be read to its end. */
const MOST_STRAYS = 6000;
/** A game's fallback is no more blocks than this. */
const MOST_BETWEEN = 4;

/** The blocks that began in the middle of a paragraph, where Markdown reads their rows as prose. @type {WeakSet<Node>} */
export const readAsProse = new WeakSet();

/** @type {(node: Node, selector: string) => Element | null} */
const find = (node, selector) =>
  node instanceof Element ? (node.matches(selector) ? node : node.querySelector(selector)) : null;

/** @param {import('../engines.js').SceneInfo} scene */
const childOf = (scene) => (scene.name === 'custom' || scene.engine ? DECLARED : SPRITE);

/** @param {Node} node */
const isBlank = (node) =>
  node instanceof Comment || node.nodeName === 'BR' || (node instanceof Text && !node.data.trim());

/**
 * Whether a node is one of `selector`'s elements, or what Markdown wraps them in.
 * @type {(node: Node, selector: string) => boolean}
 */
const isOrWraps = (node, selector) =>
  node instanceof Element &&
  (node.matches(selector) ||
    (node.matches('p, a, em, picture') && Boolean(node.querySelector(selector)) && !node.querySelector('taco-game')));

/**
 * Markdown and WordPress put a <p> around the opening tag. The first block then closes both, and
 * the rest of the game follows as if it were the post. This takes that back in.
 * @param {Element} host
 * @param {import('../engines.js').SceneInfo} scene
 * @param {boolean} takesGrids
 * @returns {{ hasMoved?: boolean, lookalike?: boolean }} `lookalike`: a grid follows that may as well be a sample.
 */
export function adoptStrays(host, scene, takesGrids) {
  const paragraph = host.parentElement;
  if (host.nextSibling || paragraph?.localName !== 'p') return {};
  const isDeclared = (/** @type {Node} */ node) => isOrWraps(node, childOf(scene));
  /** @type {Node[]} */
  const following = [];
  for (
    let node = paragraph.nextSibling;
    node && following.length < MOST_STRAYS && !find(node, 'taco-game');
    node = node.nextSibling
  ) {
    if (!isBlank(node) && !/^(STYLE|SCRIPT|NOSCRIPT)$/.test(node.nodeName)) following.push(node);
  }
  const legend = legendIn(host, .../** @type {Element[]} */ (following.filter(isDeclared)));
  const isGrid = (/** @type {Node} */ node) => {
    const blocks = node instanceof Element ? (node.matches('pre') ? [node] : [...node.querySelectorAll('pre')]) : [];
    return (
      takesGrids &&
      (blocks.some((pre) => isGridBlock(pre, legend)) ||
        (node.nodeName === 'P' && Boolean(find(node, 'br') && bareGrid([node], legend))))
    );
  };
  const isPart = (/** @type {Node} */ node) => isDeclared(node) || isGrid(node) || isEscapedChild(node);

  // The run of parts, in which one paragraph may be the fallback.
  const fallback = following.find((node) => !isPart(node));
  const isEmpty = (/** @type {Node | undefined} */ node) =>
    node?.nodeName === 'P' && [...node.childNodes].every(isBlank);
  const skipped = fallback?.nodeName === 'P' && !isEmpty(fallback) ? fallback : undefined;
  const stop = following.find((node) => node !== skipped && !isPart(node));
  const run = following.slice(0, stop && following.indexOf(stop));
  // The stranded closing tag leaves an empty paragraph. Without one, a fenced block may be a sample.
  const needsGrid = legend && !host.querySelector(`pre:not(${DECLARED})`);
  const isSure = (/** @type {Node} */ node) =>
    isDeclared(node) || (node !== skipped && ((needsGrid && isGrid(node)) || !find(node, 'code')));
  const near = run.slice(
    0,
    skipped && !run.slice(run.indexOf(skipped)).some(isDeclared) ? run.indexOf(skipped) : undefined,
  );
  const strays = isEmpty(stop) && run.some(isPart) ? run : near.slice(0, near.findLastIndex(isSure) + 1);

  if (paragraph.nextSibling === strays[0]) readAsProse.add(strays[0]);
  // Past a longer fallback, a declared child is still the game's, since a sample of one would be text.
  const bound = following
    .filter((node) => !isPart(node))
    .find((node, index) => index === MOST_BETWEEN || find(node, HEADING));
  const later = following.slice(strays.length, bound && following.indexOf(bound)).filter(isPart);
  strays.push(...later.slice(0, later.findLastIndex(isDeclared) + 1));
  const lookalike = near.some(isGrid) || later.some((node) => isGrid(node) && !find(node, 'code'));
  for (const node of strays) host.append(node);
  return { hasMoved: strays.length > 0, lookalike };
}

/**
 * HTML has no `<span />`, and a closing tag is easily forgotten. The children after such a one
 * are then inside it, as part of its picture. This ends it with its line.
 * @param {Element} host
 * @param {import('../engines.js').SceneInfo} scene
 * @returns {boolean} Whether anything moved.
 */
export function closeChildren(host, scene) {
  const legend = legendIn(host);
  const isPart = (/** @type {Node} */ node) => {
    const pre = legend ? find(node, 'pre') : null;
    const within = node instanceof Element ? [node, ...node.querySelectorAll('*')] : [];
    return within.some((it) => it.matches(childOf(scene)) && !isSaid(it)) || Boolean(pre && isGridBlock(pre, legend));
  };
  const children = [...host.querySelectorAll(`:is(${DECLARED}):not([${COPY}], [${COPY}] *)`)].filter(
    (it) => !isSaid(it),
  );
  const open = new Set(children.filter((child) => !lacksSay(child) && [...child.childNodes].some(isPart)));
  // An open block has also kept the game's own closing tag from working, and holds the rest of the post.
  const last = children.at(-1);
  if (
    open.size &&
    !host.nextSibling &&
    last?.matches('div') &&
    !open.has(last) &&
    !says(last) &&
    /^[ \t]*\n/.test(last.innerHTML)
  ) {
    (host.parentElement?.localName === 'p' ? host.parentElement : host).after(...last.childNodes);
  }
  for (const child of open) {
    const nodes = [...child.childNodes];
    const end = nodes.findIndex(
      (node) => isPart(node) || node.nodeName === 'BR' || (node instanceof Text && node.data.includes('\n')),
    );
    const first = nodes[end];
    const rest =
      first instanceof Text ? [first.splitText(first.data.indexOf('\n')), ...nodes.slice(end + 1)] : nodes.slice(end);
    child.after(...rest);
  }
  return open.size > 0;
}

/** The grids whose `</pre>` was missing. @type {WeakSet<Node>} */
export const leftOpen = new WeakSet();

/**
 * A <pre> that is never closed holds the children after it. It also keeps the game's own closing tag
 * from working, and so holds the rest of the post. This ends it after its rows.
 * @param {Element} host
 * @returns {boolean} Whether anything moved.
 */
export function closeGrid(host) {
  const cells = legendIn(host);
  for (const pre of host.querySelectorAll(`:scope > pre:is([data-pixels], :not(${DECLARED}))`)) {
    const legend = cells + paletteKeys(pre);
    const holdsPost = !pre.nextSibling && !host.nextSibling;
    // Markdown and editors put rows in blocks too, and Markdown's <pre> has a <code>.
    const isNoRow = (/** @type {Element} */ element) =>
      find(element, DECLARED) ||
      (element.matches('pre') && !element.querySelector('code')) ||
      (holdsPost &&
        element.matches(BLOCK) &&
        /\p{L}/u.test(element.textContent ?? '') &&
        !looksLikeGrid(element.textContent ?? '', legend));
    const nodes = [...pre.childNodes];
    const end = nodes.findIndex((node) => node instanceof Element && isNoRow(node));
    if (end < 0 || !looksLikeGrid(nodes[0].nodeValue ?? '', legend)) continue;
    const rest = nodes.slice(end);
    const isPart = (/** @type {Node} */ node) =>
      !find(node, 'taco-game') &&
      (find(node, DECLARED) || (node instanceof Element && node.matches('pre') && isGridBlock(node, legend)));
    const post = holdsPost ? rest.splice(rest.findLastIndex(isPart) + 1) : [];
    pre.after(...rest);
    host.after(...post);
    leftOpen.add(pre);
    return true;
  }
  return false;
}

/**
 * HTML has no `<taco-game />`, and ignores a closing tag inside a <p>. The element then runs to its
 * parent's end, and hides the rest of the post as its fallback. This puts that back.
 * @param {Element} host
 * @param {boolean} takesGrids
 * @returns {boolean} Whether anything moved.
 */
export function releasePost(host, takesGrids) {
  const nodes = [...host.childNodes].filter((node) => !(node instanceof Element && node.hasAttribute(COPY)));
  const rest = host.parentElement?.localName === 'p' ? undefined : afterIgnoredEnd(nodes);
  const post = rest ?? (host.nextSibling || !host.parentNode ? [] : likelyPost(host, nodes, takesGrids));
  if (post.every(isBlank)) return false;
  host.after(...post);
  return true;
}

/**
 * Markdown ends a paragraph with a line end only where a closing tag stood on the next line.
 * @param {Node[]} nodes
 */
function afterIgnoredEnd(nodes) {
  const last = nodes.findIndex(
    (node) => node.nodeName === 'P' && /^\S[^]*\n$/.test(/** @type {Element} */ (node).innerHTML),
  );
  const rest = nodes.slice(last + 1);
  return last < 0 || rest.some((node) => !find(node, 'taco-game') && find(node, DECLARED)) ? undefined : rest;
}

/**
 * What seems to be the post, in an element that runs to its parent's end.
 * @param {Element} host
 * @param {Node[]} nodes
 * @param {boolean} takesGrids
 */
function likelyPost(host, nodes, takesGrids) {
  const legend = legendIn(host);
  const isPost = (/** @type {Node} */ node) =>
    find(node, 'taco-game') || (node instanceof Element && node.matches(`:is(${HEADING}):not(${DECLARED})`));
  const isPart = (/** @type {Node} */ node) => {
    const pre = find(node, 'pre');
    // A child whose `data-role` is misspelt must stay, so that it gets its message.
    if (node instanceof HTMLSpanElement && Object.keys(node.dataset).length) return true;
    return find(node, DECLARED) || (pre && (isEscapedChild(pre) || (takesGrids && isGridBlock(pre, legend))));
  };
  const surelyPost = nodes.findIndex(isPost);
  const start = nodes.slice(0, surelyPost < 0 ? undefined : surelyPost).findLastIndex(isPart) + 1;
  const rest = nodes.slice(start);
  const blocks = rest.filter((node) => node instanceof Element && !node.matches('br, button, noscript, style'));
  if (blocks.some((node) => find(node, 'taco-game'))) return rest;
  if (
    host.parentElement?.localName === 'p' ||
    rest.some((node) => find(node, DECLARED)) ||
    blocks.every((node) => node.nodeName === 'PRE')
  )
    return [];

  // Real fallback is short, and is indented further than its tag or stands on the same line.
  const indent = (/** @type {Node | null} */ node) =>
    node instanceof Text ? /\n([ \t]*)$/.exec(node.data)?.[1].length : undefined;
  const isFlush = (indent(blocks[0].previousSibling) ?? Infinity) <= (indent(host.previousSibling) ?? 0);
  return isFlush || blocks.length > 2 || nodes[start - 1]?.nodeName === 'P' ? rest : [];
}
