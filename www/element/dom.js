// Short forms for making and updating the game's own elements. Updates run at every frame, so they
// write only what has changed.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
export function make(tag, attributes = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * A box that pages know as `::part(name)`.
 * @param {string} name
 */
export const part = (name) => make('div', { class: name, part: name });

/**
 * @param {string} action Its name for the stylesheets.
 * @param {() => unknown} onclick
 */
export function button(action, onclick) {
  const element = make('button', { type: 'button', part: 'button', 'data-taco-does': action });
  element.addEventListener('click', onclick);
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A button with no label is hidden.
 * @param {Element} button
 * @param {string} label
 * @param {boolean} [isPressed] For a toggle.
 */
export function setLabel(button, label, isPressed) {
  setText(button, label);
  setAttribute(button, 'title', label);
  if (isPressed !== undefined) setAttribute(button, 'aria-pressed', isPressed);
}

/**
 * Whether an event began in an element that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 */
export const isWithin = (event, selector) => Boolean(/** @type {Element} */ (event.target).closest(selector));
