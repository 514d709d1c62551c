// Draws the inspector's marks on a canvas over the stage.

/** @typedef {{ x: number, y: number, w: number, h: number }} Box */

/**
 * A `Mark` of src/scene/notes.rs, in world px. The numbers are a box, two points, or a point and a normal.
 * A polygon comes as each of its corners, and then itself, with its radius as the third number.
 * @typedef {[kind: number, ink: number, a: number, b: number, c: number, d: number, text: string]} Mark
 */

/** In the order of src/web/inspector.rs. */
const KINDS = ['box', 'circle', 'area', 'line', 'span', 'contact', 'label', 'name', 'corner', 'polygon'];
/** In the order of Rust's `Ink`. The stylesheet has their colours. */
const INKS = ['guide', 'body', 'other', 'clear', 'hit'];
/** What matters most is edged with this, so that red shows on red, and a letter on a face. */
const CASING = '#fff';
const FONT_PX = 17;
/** Between a shape and its name. */
const GAP_PX = 6;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Box} camera The part of the world that it covers.
 * @param {Mark[]} marks
 */
export function drawMarks(canvas, camera, marks) {
  const style = getComputedStyle(canvas);
  const colours = INKS.map((ink) => style.getPropertyValue(`--ink-${ink}`));
  const [width, height] = [style.width, style.height].map((length) => parseFloat(length) || 0);
  // Setting the size clears the canvas too.
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // It draws in CSS px, so that lines are as thick, and letters as large, on a phone as anywhere.
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { lineJoin: 'round', font: `bold ${FONT_PX}px sans-serif`, textAlign: 'center' });
  const scale = width / camera.w;
  /** @type {(x: number, y: number) => [number, number]} */
  const place = (x, y) => [(x - camera.x) * scale, (y - camera.y) * scale];

  /** @type {Map<string, { text: string, colour: string, shape: Box }>} */
  const names = new Map();
  /** @type {[number, number][]} */
  const corners = [];
  for (const [kindNumber, inkNumber, a, b, c, d, text] of marks) {
    const [kind, ink, colour] = [KINDS[kindNumber], INKS[inkNumber], colours[inkNumber]];
    const [[x, y], w, h] = [place(a, b), c * scale, d * scale];
    pen.beginPath();
    if (kind === 'box') pen.rect(x, y, w, h);
    else if (kind === 'circle') pen.arc(x + w / 2, y + h / 2, Math.abs(w) / 2, 0, 2 * Math.PI);
    else if (kind === 'corner') corners.push([x, y]);
    else if (kind === 'polygon') tracePolygon(pen, corners.splice(0), w);
    else if (kind === 'line' || kind === 'span') traceLine(pen, [x, y], place(c, d));
    else if (kind === 'contact') traceContact(pen, x, y, c, d);
    else if (kind === 'area') tint(pen, { x, y, w, h }, colour);
    else if (kind === 'label') write(pen, text, x, y, colour);
    else names.set([text, a, b, c, d].join(), { text, colour, shape: { x, y, w, h } });
    const thickness = kind === 'span' ? 5 : ink === 'guide' ? 1 : 2;
    if (ink === 'hit' || kind === 'span') stroke(pen, thickness + 2, CASING);
    stroke(pen, thickness, colour);
  }

  const stage = { x: 0, y: 0, w: width, h: height };
  const named = [...names.values()]
    .map((name) => ({ ...name, shape: intersection(name.shape, stage) }))
    .filter(({ shape }) => shape.w >= 0 && shape.h >= 0);
  /** @type {Box[]} */
  const taken = [];
  for (const { text, colour, shape } of named) {
    const others = named.map((other) => other.shape).filter((other) => other !== shape);
    const spot = spotFor({ w: pen.measureText(text).width + 4, h: FONT_PX + 2 }, shape, others, taken, stage);
    taken.push(spot);
    write(pen, text, spot.x + spot.w / 2, spot.y + spot.h / 2, colour);
  }
}

/**
 * Where a shape's name goes: on the side that is away from the other shapes, or else on the shape itself.
 * @param {{ w: number, h: number }} size The name's.
 * @param {Box} shape
 * @param {Box[]} others The other shapes that have names.
 * @param {Box[]} taken The names that are already written.
 * @param {Box} stage
 */
function spotFor({ w, h }, shape, others, taken, stage) {
  /** @type {(across: number, down: number) => Box} */
  const toward = (across, down) => ({
    x: Math.max(0, Math.min(stage.w - w, shape.x + (shape.w - w + across * (shape.w + w)) / 2 + across * GAP_PX)),
    y: Math.max(0, Math.min(stage.h - h, shape.y + (shape.h - h + down * (shape.h + h)) / 2 + down * GAP_PX)),
    w,
    h,
  });
  /** @type {(spot: Box, boxes: Box[]) => number} */
  const covered = (spot, boxes) => boxes.reduce((sum, box) => sum + area(intersection(spot, box)), 0);
  /** @param {Box} spot */
  const cost = (spot) => {
    const nearest = Math.min(stage.w, ...others.map((other) => distance(spot, other)));
    const misleads = nearest <= distance(spot, shape);
    return (
      10 * covered(spot, taken) +
      covered(spot, others) +
      (misleads ? area(spot) : 0) +
      covered(spot, [shape]) / 4 -
      nearest / 10
    );
  };
  const spots = [toward(0, -1), toward(0, 1), toward(-1, 0), toward(1, 0), toward(0, 0)];
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
}

/**
 * Its width or height is negative if the two are apart.
 * @type {(a: Box, b: Box) => Box}
 */
function intersection(a, b) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return { x, y, w: Math.min(a.x + a.w, b.x + b.w) - x, h: Math.min(a.y + a.h, b.y + b.h) - y };
}

/** @param {Box} box */
const area = ({ w, h }) => Math.max(w, 0) * Math.max(h, 0);

/**
 * From the middle of a name to the nearest point of a shape.
 * @type {(spot: Box, shape: Box) => number}
 */
function distance({ x, y, w, h }, shape) {
  const gap = intersection({ x: x + w / 2, y: y + h / 2, w: 0, h: 0 }, shape);
  return Math.hypot(gap.w, gap.h);
}

/** @type {(pen: CanvasRenderingContext2D, from: [number, number], to: [number, number]) => void} */
function traceLine(pen, from, to) {
  pen.moveTo(...from);
  pen.lineTo(...to);
}

/**
 * Goes round each corner in an arc, from the side before it to the side after.
 * @type {(pen: CanvasRenderingContext2D, corners: [number, number][], radius: number) => void}
 */
function tracePolygon(pen, corners, radius) {
  /** Which way each side faces. */
  const facings = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return Math.atan2(x - nextX, nextY - y);
  });
  const isCircle = facings.every((facing) => facing === facings[0]);
  corners.forEach(([x, y], index) =>
    pen.arc(x, y, radius, facings.at(index - 1) ?? 0, facings[index] + (isCircle ? 2 * Math.PI : 0)),
  );
  pen.closePath();
}

/**
 * A dot, and an arrow along the normal.
 * @type {(pen: CanvasRenderingContext2D, x: number, y: number, normalX: number, normalY: number) => void}
 */
function traceContact(pen, x, y, normalX, normalY) {
  /** @type {(along: number, aside: number) => [number, number]} */
  const at = (along, aside) => [x + normalX * along + normalY * aside, y + normalY * along - normalX * aside];
  pen.arc(x, y, 3, 0, 2 * Math.PI);
  for (const end of [at(0, 0), at(19, 5), at(19, -5)]) traceLine(pen, at(26, 0), end);
}

/** @type {(pen: CanvasRenderingContext2D, lineWidth: number, strokeStyle: string) => void} */
function stroke(pen, lineWidth, strokeStyle) {
  Object.assign(pen, { lineWidth, strokeStyle }).stroke();
}

/** @type {(pen: CanvasRenderingContext2D, box: Box, fillStyle: string) => void} */
function tint(pen, { x, y, w, h }, fillStyle) {
  Object.assign(pen, { fillStyle, globalAlpha: 0.3 }).fillRect(x, y, w, h);
  pen.globalAlpha = 1;
}

/** @type {(pen: CanvasRenderingContext2D, text: string, x: number, y: number, fillStyle: string) => void} */
function write(pen, text, x, y, fillStyle) {
  Object.assign(pen, { fillStyle, strokeStyle: CASING, lineWidth: 5 });
  pen.strokeText(text, x, y + FONT_PX / 3);
  pen.fillText(text, x, y + FONT_PX / 3);
}
