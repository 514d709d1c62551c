// Makes the pictures of pixel art and of strips. A strict Content-Security-Policy allows them, since
// they have no address, and their styles are set by script.

/** @typedef {import('./read.js').Art} Art */

/** A theme's rules for its own pictures must not reach these. */
const UNTHEMED = 'all: unset; display: block';

/**
 * The frame that the game has asked for: see src/rules/show/sprites.rs.
 * @param {number} count
 */
const frameOf = (count) => `min(var(--strip-frame, 0), ${count - 1})`;

/**
 * @param {string} name
 * @param {Record<string, string>} [attributes]
 */
function makeSvg(name, attributes = {}) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/**
 * Calls `visit` for each run of one colour in a row.
 * @param {Art} art
 * @param {(colour: string, frame: number, x: number, y: number, length: number) => void} visit
 */
function eachRun({ frames, palette }, visit) {
  frames.forEach((rows, frame) =>
    rows.forEach((row, y) => {
      for (let x = 0, end = 0; x < row.length; x = end) {
        while (row[end] === row[x]) end++;
        const colour = palette.get(row[x]);
        if (colour) visit(colour, frame, x, y, end - x);
      }
    }),
  );
}

/**
 * A path for each colour, so it is crisp at any scale. The frames lie far apart on a diagonal, where
 * none shows beside another, whatever the shape of the box.
 * @param {Art} art
 */
export function asSvg(art) {
  const { width, height, frames } = art;
  /** @type {Map<string, string>} */
  const outlines = new Map();
  eachRun(art, (colour, frame, x, y, length) => {
    const run = `M${x + 2 * frame * width} ${y + 2 * frame * height}h${length}v1h-${length}z`;
    outlines.set(colour, (outlines.get(colour) ?? '') + run);
  });
  const svg = makeSvg('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' });
  svg.style.cssText = `${UNTHEMED}; width: 100%; height: 100%; overflow: hidden; shape-rendering: crispEdges`;
  const strip = frames.length > 1 ? svg.appendChild(makeSvg('g')) : svg;
  const back = (/** @type {number} */ side) => `calc(${frameOf(frames.length)} * ${-2 * side}px)`;
  if (strip !== svg) strip.style.transform = `translate(${back(width)}, ${back(height)})`;
  for (const [fill, d] of outlines) strip.append(makeSvg('path', { fill, d }));
  return svg;
}

/**
 * The frames side by side, with a pixel for each pixel.
 * @param {Art} art
 */
export function asCanvas(art) {
  const { width, height, frames } = art;
  const canvas = Object.assign(document.createElement('canvas'), { width: width * frames.length, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  eachRun(art, (fillStyle, frame, x, y, length) =>
    Object.assign(pen, { fillStyle }).fillRect(frame * width + x, y, length, 1),
  );
  return canvas;
}

/**
 * A copy of an image that shows one frame. Its box is as wide as the strip is drawn, so shares of
 * that width find the frame before the image's size is known.
 * @param {Element} image An <img> or an <svg>.
 * @param {number} count
 */
export function asStrip(image, count) {
  const copy = /** @type {HTMLImageElement} */ (image.cloneNode(true));
  for (const name of copy.getAttributeNames())
    if (/^(data-|(id|class|style|hidden|loading)$)/.test(name)) copy.removeAttribute(name);
  const share = (/** @type {string} */ frames) => `calc((${frames}) * 100% / ${count})`;
  const frame = frameOf(count);
  copy.style.cssText = `${UNTHEMED}; flex: none; height: 100%; width: auto; max-width: ${count * 100}%; object-fit: contain;
    clip-path: inset(0 ${share(`${count - 1} - ${frame}`)} 0 ${share(frame)});
    translate: ${share(`${(count - 1) / 2} - ${frame}`)}`;
  return copy;
}
