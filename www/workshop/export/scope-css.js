// Keeps an author's CSS to their own game, in a post that has other games and styles of its own.

import { DECLARATION, KEYFRAMES, RULESET, compile, middleware, serialize, stringify } from 'stylis';

const PAGE = /^(?:(?::root|html|body|main)(?![\w-])[\s>]*)+/;

/**
 * @param {string[]} sheets
 * @param {string} scope The class of the element around the game. It stands in for the page, too.
 */
export function scoped(sheets, scope) {
  // :where() adds no weight, so the same rules win as in the preview.
  const root = `:where(.${scope})`;
  const animations = sheets.flatMap((css) => [...css.matchAll(/@keyframes\s+([^\s{]+)/g)].map(([, name]) => name));
  const renamed = (/** @type {string} */ text) =>
    text.replace(/[^\s,:;]+/g, (word) => (animations.includes(word) ? `${word}-${scope}` : word));

  /** @param {import('stylis').Element} element */
  const confine = (element) => {
    const { type, props, value } = element;
    if (type === RULESET && element.root?.type !== KEYFRAMES && Array.isArray(props)) {
      element.props = props.map((selector) => {
        const rest = selector.replace(PAGE, '');
        return rest === selector || /[\s>]$/.test(PAGE.exec(selector)?.[0] ?? '') ? `${root} ${rest}` : root + rest;
      });
    } else if (type === KEYFRAMES || (type === DECLARATION && /^animation/.test(value))) element.value = renamed(value);
  };
  return {
    sheets: sheets.map((css) => serialize(compile(css), middleware([confine, stringify]))),
    /** @param {string} style A `style` attribute, which may name an animation. */
    inline: (style) => style.replace(/animation(-name)?\s*:[^;]*/g, renamed),
  };
}
