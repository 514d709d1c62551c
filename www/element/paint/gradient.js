// CSS's linear and radial gradients, on a canvas.

import { argumentsOf, lengthOf, split } from './css.js';

/** @typedef {import('./bitmaps.js').Picture['draw']} Draw */

/**
 * @param {string} value
 * @returns {Draw | undefined} Nothing if it is of another sort.
 */
export function gradientOf(value) {
  const sort = /^(linear|radial)-gradient\(/.exec(value)?.[1];
  if (!sort) return;
  const parts = argumentsOf(value).map((part) => split(part, ' '));
  const isStop = (/** @type {string[]} */ [first]) => CSS.supports('color', first);
  const form = isStop(parts[0]) ? [] : parts[0];
  const stops = parts
    .filter(isStop)
    .flatMap(([colour, ...places]) => (places.length ? places : ['']).map((place) => ({ colour, place })));
  return (context, w, h) => {
    context.save();
    const [gradient, length] = (sort === 'linear' ? linear : radial)(context, form, w, h);
    addStops(gradient, stops, length);
    context.fillStyle = gradient;
    // The context has been moved and stretched, and the caller has clipped it to the box.
    context.fillRect(-1e4, -1e4, 2e4, 2e4);
    context.restore();
  };
}

/** @typedef {(context: CanvasRenderingContext2D, form: string[], w: number, h: number) => [CanvasGradient, number]} Make */

/** @type {Make} */
function linear(context, form, w, h) {
  const has = (/** @type {string} */ side) => Number(form.includes(side));
  const toSide = Math.atan2((has('right') - has('left')) * h, (has('top') - has('bottom')) * w);
  const angle = form[0] === 'to' ? toSide : form[0]?.endsWith('deg') ? (parseFloat(form[0]) * Math.PI) / 180 : Math.PI;
  const length = Math.abs(w * Math.sin(angle)) + Math.abs(h * Math.cos(angle));
  context.translate(w / 2, h / 2);
  context.rotate(angle);
  return [context.createLinearGradient(0, length / 2, 0, -length / 2), length];
}

/** @type {Make} */
function radial(context, form, w, h) {
  const at = form.includes('at') ? form.indexOf('at') : form.length;
  const [x, y] = [w, h].map((whole, axis) => lengthOf(form[at + 1 + axis] ?? '50%', whole));
  const words = form.slice(0, at).join(' ');
  const given = form.slice(0, at).filter((word) => /\d/.test(word));
  const choose = words.includes('closest') ? Math.min : Math.max;
  const sides = [choose(x, w - x), choose(y, h - y)].map(Math.abs);
  const isToSide = words.includes('side');
  let radii = sides.map((side) => (isToSide ? side : side * Math.SQRT2));
  if (words.includes('circle')) radii = [isToSide ? choose(...sides) : Math.hypot(...sides)];
  if (given.length) radii = given.map((radius, axis) => lengthOf(radius, [w, h][axis]));
  const [across, down = across] = radii;
  context.translate(x, y);
  context.scale(1, down / across);
  return [context.createRadialGradient(0, 0, 0, 0, 0, across), across];
}

/**
 * @param {CanvasGradient} gradient
 * @param {{ colour: string, place: string }[]} stops
 * @param {number} length
 */
function addStops(gradient, stops, length) {
  const shares = stops.map(({ place }) => (place ? lengthOf(place, length) / length || 0 : NaN));
  if (!stops[0].place) shares[0] = 0;
  if (!stops[stops.length - 1].place) shares[stops.length - 1] = 1;
  let last = 0;
  stops.forEach(({ colour }, index) => {
    // One with no place is spaced evenly up to the next that has one.
    const ahead = shares.slice(index).findIndex((share) => !Number.isNaN(share));
    last = Math.min(1, Math.max(last, last + (shares[index + ahead] - last) / (ahead + 1)));
    if (!/^rgba\(.*, 0\)$/.test(colour)) return gradient.addColorStop(last, colour);
    // A canvas would fade through black, where CSS keeps the colour on each side.
    for (const side of [stops[index - 1], stops[index + 1]])
      gradient.addColorStop(last, side?.colour.replace(/^rgba?\((\d+, \d+, \d+).*/, 'rgba($1, 0)') ?? colour);
  });
}
