// Builds the workshop's controls, in the page's language.

/** @typedef {readonly string[]} Words English, then Japanese. */

/** Something that the author can mend, as opposed to a fault of ours. */
export class Refusal extends Error {
  /** @param {Words} words */
  constructor(...words) {
    super(words[0]);
    this.words = words;
  }
}

/**
 * @param {unknown} cause
 * @returns {Words}
 */
export const wordsOf = (cause) =>
  cause instanceof Refusal
    ? cause.words
    : [`That didn’t work (${cause}). Try again.`, `うまくいきませんでした（${cause}）。もう一度お試しください。`];

export const language = () => (document.documentElement.lang === 'ja' ? 'ja' : 'en');

/** @param {Words} words */
export const say = (...words) => words[Number(language() === 'ja')];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes] `onclick` and the like are listeners.
 * @param {(Node | string | false | undefined)[]} children
 */
export function h(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(key.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(key, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * Writes news in both languages, so that it follows the switch.
 * @param {HTMLElement} box
 * @param {Words} [words] Without them, it clears the news.
 * @param {'good' | 'bad'} [tone]
 */
export function tell(box, words = [], tone = 'good') {
  box.dataset.tone = tone;
  box.replaceChildren(...words.map((text, index) => h('span', { lang: index ? 'ja' : 'en' }, text)));
}

/** @type {WeakMap<Element, string>} */
const shapes = new WeakMap();

/**
 * Fills `box` again only if `shape` or the language has changed, and gives the focus back to the control of the same name.
 * @param {Element} box
 * @param {unknown} shape All that its contents depend on.
 * @param {() => (Node | false)[]} build
 */
export function render(box, shape, build) {
  const key = JSON.stringify([language(), shape]);
  if (shapes.get(box) === key) return;
  shapes.set(box, key);
  const focused = box.contains(document.activeElement) && document.activeElement?.getAttribute('name');
  box.replaceChildren(...build().filter((child) => child !== false));
  if (focused) controlIn(box, focused)?.focus();
}

/**
 * @param {Element} box
 * @param {string} name
 */
export const controlIn = (box, name) =>
  /** @type {HTMLInputElement | null} */ (box.querySelector(`[name="${CSS.escape(name)}"]`));

/**
 * Leaves the caret alone if the value is already there.
 * @param {HTMLInputElement | HTMLTextAreaElement | null} field
 * @param {string} value
 */
export function showValue(field, value) {
  if (field && field.value !== value) field.value = value;
}
