// Finds what can run in an author's HTML. DOMPurify decides, but the text is cut in place, so that the rest stays as typed.

import createPurifier from 'dompurify';
import vocabulary from '../../../src/rules/vocabulary.json';
import { ATTRIBUTES } from '../../element/attributes.js';
import { changed, numbered } from '../document/edits.js';
import { outline as outlineOf, textAt } from '../document/outline.js';

/** @typedef {import('../document/outline.js').Outline} Outline */
/** @typedef {import('../document/outline.js').Range} Range */

/** What DOMPurify refuses by default, though it runs nothing. It checks what these point to or animate. */
export const SVG_EXTRAS = { tags: ['use', 'animate', 'set'], attributes: ['from', 'to', 'calcmode'] };

const OF_CHILDREN = vocabulary.attributes.map(({ name }) => name.replace(/^data-/, ''));
/** An escape may spell `import` too. */
const IMPORT = /@(import|[\w-]*\\)[^;]*;?/gi;

const purifier = createPurifier();
purifier.setConfig({
  FORCE_BODY: true,
  // Its guards for text that is parsed a second time would refuse a grid with --> in it. We don't use its text.
  SAFE_FOR_XML: false,
  FORBID_TAGS: ['form'],
  ADD_TAGS: (name) => name.includes('-') || ['#comment', ...SVG_EXTRAS.tags].includes(name) || isUnknown(name),
  ADD_ATTR: ['target', ...SVG_EXTRAS.attributes, ...OF_CHILDREN],
});
// The game reads these as text, even where they look like an address.
purifier.addHook('uponSanitizeAttribute', (element, event) => {
  event.forceKeepAttr = element.localName === 'taco-game' && Object.hasOwn(ATTRIBUTES, event.attrName);
});

/** @param {string} name */
const isUnknown = (name) => /^[a-z]+$/.test(name) && document.createElement(name) instanceof HTMLUnknownElement;

/** @type {WeakMap<Outline, (Range & { text: string })[]>} */
const found = new WeakMap();

/**
 * The elements, attributes and CSS imports that could run code or take over a page, in order.
 * @param {Outline} outline
 */
export function activeParts(outline) {
  const find = () => {
    /** @type {Range[]} */
    const all = [];
    // One part may hide another, so each is blanked and the rest is looked at again.
    for (let rest = outline, more; (more = refusedIn(rest)).length;) {
      all.push(...more);
      rest = outlineOf(replaced(rest.html, more, ({ from, to }) => ' '.repeat(to - from)));
    }
    return outermost(all).map(({ from, to }) => ({ from, to, text: outline.html.slice(from, to) }));
  };
  const parts = found.get(outline) ?? find();
  found.set(outline, parts);
  return parts;
}

/**
 * The HTML without the active parts that the author has not chosen to keep.
 * @param {Outline} outline
 * @param {string[]} kept
 */
export function sanitized(outline, kept) {
  const unwanted = activeParts(outline).filter(({ text }) => !kept.includes(text));
  // A space keeps what stood on either side from joining into a new tag.
  return replaced(outline.html, [...unwanted, ...outline.pageTags], () => ' ');
}

/**
 * @param {Outline} outline
 * @returns {Range[]}
 */
function refusedIn(outline) {
  const { html, tags } = outline;
  const tagOf = (/** @type {Node} */ node) =>
    tags[Number(node instanceof Element ? (node.getAttribute('data-workshop-at') ?? NaN) : NaN)];
  purifier.sanitize(numbered(outline).html);
  const removed = purifier.removed.flatMap((removal) => {
    const tag = tagOf('element' in removal ? removal.element : removal.from);
    // With no tag, it is the <body> that DOMPurify has put around it all.
    if (!tag) return [];
    if (!('element' in removal)) return tag.attributes.get(removal.attribute?.name.toLowerCase() ?? '') ?? tag;
    return tag.name === 'noscript' && !textAt(html, tag.content).includes('<') && !tag.attributes.size ? [] : tag;
  });
  const imports = tags
    .filter(({ name }) => name === 'style')
    .flatMap(({ content }) =>
      [...textAt(html, content).matchAll(IMPORT)].map(({ 0: text, index }) => ({
        from: content.from + index,
        to: content.from + index + text.length,
      })),
    );
  return [...removed, ...imports];
}

/** @param {Range[]} ranges */
function outermost(ranges) {
  let end = 0;
  return ranges.toSorted((a, b) => a.from - b.from || b.to - a.to).filter(({ to }) => to > end && (end = to));
}

/** @type {(html: string, ranges: Range[], filling: (range: Range) => string) => string} */
const replaced = (html, ranges, filling) =>
  changed(
    html,
    outermost(ranges).map(({ from, to }) => ({ from, to, insert: filling({ from, to }) })),
  );
