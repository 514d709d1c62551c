// Reads the values that `getComputedStyle` gives, which are all in px, % and degrees.

/**
 * The pieces between the commas, or the spaces, that are outside all brackets and quotes.
 * @param {string} value
 * @param {',' | ' '} separator
 */
export function split(value, separator) {
  const pieces = [''];
  let depth = 0;
  for (const [token] of value.matchAll(/"(?:\\.|[^"\\])*"|./g)) {
    depth += Number(token === '(') - Number(token === ')');
    if (token === separator && !depth) pieces.push('');
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/**
 * A length in px, in % of `whole`, or a `calc()` that adds the two.
 * @param {string} value
 * @param {number} whole
 */
export const lengthOf = (value, whole) =>
  [...value.matchAll(/(- )?(-?[\d.]+(?:e[+-]?\d+)?)(%?)/g)].reduce(
    (sum, [, minus, number, percent]) => sum + (minus ? -1 : 1) * Number(number) * (percent ? whole / 100 : 1),
    0,
  );

/**
 * What stands in a function's brackets.
 * @param {string} value
 */
export const argumentsOf = (value) => split(value.slice(value.indexOf('(') + 1, value.lastIndexOf(')')), ',');

/**
 * How an element is turned, mirrored and stretched about its centre.
 * @param {CSSStyleDeclaration} style
 */
export function matrixOf({ rotate, scale, transform }) {
  const [across = 1, down = across] = scale === 'none' ? [] : scale.split(' ').map(Number);
  return new DOMMatrix()
    .rotate(parseFloat(rotate) || 0)
    .scale(across, down)
    .multiply(new DOMMatrix(transform));
}

/**
 * A box's outline, with its `border-radius`, drawn `inset` px inside it.
 * @param {string[]} radii Clockwise from the top left.
 * @param {number} w
 * @param {number} h
 */
export function outlineOf(radii, w, h, inset = 0) {
  const corners = radii.map((radius) => {
    const [x, y = x] = split(radius, ' ');
    const [across, down] = [lengthOf(x, w), lengthOf(y, h)].map((px) => px && Math.max(0, px - inset));
    return { x: across, y: down };
  });
  const path = new Path2D();
  path.roundRect(inset, inset, w - 2 * inset, h - 2 * inset, corners);
  return path;
}

/**
 * What a `clip-path` leaves of a box, if it is a polygon or the game's own capsule.
 * @param {string} clip
 * @param {number} w
 * @param {number} h
 */
export function clipOf(clip, w, h) {
  if (/^inset\(0px round/.test(clip)) return outlineOf([`${lengthOf(clip, w)}px`], w, h);
  if (!clip.startsWith('polygon(')) return;
  const path = new Path2D();
  for (const corner of argumentsOf(clip)) {
    const [x, y] = split(corner, ' ');
    if (y) path.lineTo(lengthOf(x, w), lengthOf(y, h));
  }
  return path;
}
