// Divides a rule's content into pages of dialogue. tests/common/html.rs does the same.

import { attributesOf, isAuthors, isCode, readChild, says } from '../source.js';

/**
 * Gives each rule that has dialogue its pages.
 * @param {import('../source.js').Source} source
 */
export function addPages({ children }) {
  for (const rule of children) if (says(rule.element)) rule.children = pagesOf(rule.element);
}

/**
 * A node and all that is inside it, in order, but for what is inside a button or a style sheet.
 * @param {Node} node
 * @returns {Node[]}
 */
const flatten = (node) => [node, ...(isButton(node) || isCode(node) ? [] : [...node.childNodes].flatMap(flatten))];

/** @type {(node: Node) => node is Element} */
const isButton = (node) => node.nodeName === 'BUTTON';

/** @type {(node: Node) => node is Element} */
const isParagraph = (node) => node.nodeName === 'P';

/** @param {Node} node */
const isWords = (node) => (node instanceof Text ? Boolean(node.data.trim()) : /^(IMG|svg)$/.test(node.nodeName));

/**
 * Each <p>, and each run of what stands between them.
 * @param {Node} parent
 * @returns {Node[][]}
 */
function runsIn(parent) {
  /** @type {Node[][]} */
  const runs = [[]];
  for (const node of parent.childNodes) {
    if (isParagraph(node)) runs.push([node], []);
    else if (flatten(node).some(isParagraph)) runs.push(...runsIn(node), []);
    else runs[runs.length - 1].push(node);
  }
  return runs;
}

/** @param {Element} rule */
function pagesOf(rule) {
  /** @type {Node[][]} */
  const pages = [];
  for (const run of runsIn(rule)) {
    const all = run.flatMap(flatten);
    const first = all.find((node) => isButton(node) || isWords(node));
    // Buttons belong to the page before them, even if a blog tool has put a <p> around them.
    const standsAlone =
      run.length && isParagraph(run[0])
        ? run[0].getAttributeNames().some(isAuthors) || all.some(isWords)
        : first && isWords(first);
    if (standsAlone || (first && !pages.length)) pages.push(run);
    else if (first) pages[pages.length - 1].push(...run);
  }
  return pages.map((nodes) => readPage(nodes, rule));
}

/**
 * @param {Node[]} nodes
 * @param {Element} rule
 * @returns {import('../source.js').Child}
 */
function readPage(nodes, rule) {
  const all = nodes.flatMap(flatten);
  const element = isParagraph(nodes[0]) ? nodes[0] : rule;
  const texts = all.map((node) => (node instanceof Text ? node.data : ''));
  return {
    element,
    nodes,
    tag: 'p',
    text: texts.join('').trim(),
    wrapped: true,
    content: all.some(isWords) ? 'other' : 'empty',
    attributes: element === rule ? [] : attributesOf(element, isAuthors),
    children: all.filter(isButton).map((button) => readChild(button, rule)),
  };
}
