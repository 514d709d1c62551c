// The colours of an author's picture, for the sparks that it bursts into.

/** In the form that a computed style has. */
const USUAL = ['rgb(255, 170, 30)', 'rgb(255, 226, 102)', 'rgb(240, 84, 60)', 'rgb(255, 255, 255)'];
/** A picture is looked at in so many pixels each way. */
const SIZE = 16;
const MOST_COLOURS = 4;

/** @type {WeakMap<import('../source.js').Child, string[]>} */
const known = new WeakMap();

/**
 * The first is the most telling.
 * @param {import('../source.js').Child | undefined} child
 * @param {Element} host
 */
export function coloursOf(child, host) {
  if (!child) return USUAL;
  const colours = known.get(child) ?? commonest(pixelsOf(child, host));
  // An image may have yet to load.
  if (!colours.length) return USUAL;
  known.set(child, colours);
  return colours;
}

/**
 * @param {import('../source.js').Child} child
 * @param {Element} host
 */
function pixelsOf({ element, content, text, strip }, host) {
  // Only what is on the stage has a style, so another body of its kind may have to tell.
  const kin = host.querySelectorAll(`[data-role="${CSS.escape(element.getAttribute('data-role') ?? '')}"]`);
  const style = getComputedStyle([element, ...kin].find(({ assignedSlot }) => assignedSlot) ?? element);
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  const image = strip?.image ?? (element instanceof HTMLImageElement ? element : element.querySelector('img'));
  const shapes = [...element.querySelectorAll('[fill]')].slice(0, SIZE);
  const fills = [style.backgroundColor, ...shapes.map((shape) => shape.getAttribute('fill'))];
  fills.forEach((fill, index) => {
    // One that is no colour, such as `none`, leaves this.
    context.fillStyle = 'transparent';
    context.fillStyle = fill ?? '';
    context.fillRect(index, 0, index ? 1 : SIZE, SIZE);
  });
  context.fillStyle = style.color || 'black';
  if (content === 'emoji') context.fillText(text, 0, SIZE * 0.8);
  try {
    context.imageSmoothingEnabled = false;
    if (image instanceof HTMLImageElement || image instanceof HTMLCanvasElement)
      context.drawImage(image, 0, 0, SIZE, SIZE);
    return context.getImageData(0, 0, SIZE, SIZE).data;
  } catch {
    // It is broken, or another site's, which may not be read.
    return [];
  }
}

/** @param {ArrayLike<number>} pixels */
function commonest(pixels) {
  /** @type {Map<string, { colour: string, weight: number }>} */
  const shades = new Map();
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] < 200) continue;
    const rgb = [pixels[at], pixels[at + 1], pixels[at + 2]];
    const key = rgb.map((part) => part >> 6).join();
    const shade = shades.get(key) ?? { colour: `rgb(${vivid(rgb).join(', ')})`, weight: 0 };
    // Vivid colours are what a reader remembers of a picture, rather than its outline.
    shade.weight += 30 + Math.max(...rgb) - Math.min(...rgb);
    shades.set(key, shade);
  }
  const sorted = [...shades.values()].sort((a, b) => b.weight - a.weight);
  return sorted.slice(0, MOST_COLOURS).map(({ colour }) => colour);
}

/**
 * A small spark of a pastel colour would hardly be seen.
 * @param {number[]} rgb
 */
function vivid(rgb) {
  const brightest = Math.max(...rgb);
  return rgb.map((part) => Math.max(0, Math.round(brightest - (brightest - part) * 1.6)));
}
