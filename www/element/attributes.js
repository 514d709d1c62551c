// The one list of the element's attributes. embed.html takes each as a parameter.

/** @typedef {'text' | 'number' | 'flag'} AttributeType How the attribute is reflected as a property. */

/** @type {Record<string, AttributeType>} */
export const ATTRIBUTES = {
  scene: 'text',
  width: 'number',
  height: 'number',
  cell: 'number',
  src: 'text',
  level: 'text',
  walls: 'text',
  seed: 'number',
  speed: 'number',
  count: 'number',
  exact: 'flag',
  inspect: 'flag',
  replay: 'text',
  loop: 'flag',
  sound: 'flag',
  effects: 'flag',
  'keep-as': 'text',
  heading: 'text',
  help: 'text',
  'won-text': 'text',
  'lost-text': 'text',
};

/** @param {string} attribute */
export const propertyOf = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * Whether a flag is on. Frameworks write "false" for one that is off.
 * @param {string | null} value
 */
export const isOn = (value) => value !== null && !/^\s*(false|0|off|no)\s*$/i.test(value);

/**
 * A number as an author may write it, or NaN. Rust is the judge of it; this is for before it loads.
 * @param {string | null} value
 */
export const numberIn = (value) => parseFloat(value?.normalize('NFKC').replaceAll(',', '') ?? '');
