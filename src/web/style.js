// Each call from wasm has a cost, and this is made twice for each body in each frame.

/**
 * @param {CSSStyleDeclaration} style
 * @param {string} name
 * @param {number} number
 * @param {string} unit
 */
export function setNumber(style, name, number, unit) {
  style.setProperty(name, number + unit);
}
