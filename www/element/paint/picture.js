// Copies the look of a sprite's element: its background, border, shadow, image or emoji, and its pose.

import { clipOf, lengthOf, matrixOf, outlineOf, split } from './css.js';
import { gradientOf } from './gradient.js';

/** @typedef {import('./bitmaps.js').Picture & { opacity: number }} Copied */
/** @typedef {import('./bitmaps.js').Picture['draw']} Draw */
/** @typedef {import('./images.js').Images} Images */

/**
 * @typedef {object} Model
 * @property {HTMLElement} element A sprite's element, with a copy of the author's in its slot.
 * @property {import('../source.js').Child & { strip?: Strip }} child What that is a copy of.
 * @property {number} index Its place among the children.
 * @property {number} layer
 * @property {number} frame Which frame of its strip it shows.
 */
/** @typedef {{ image: Element, frames: number, isPixelArt: boolean }} Strip */

/**
 * The model is gone before the picture is drawn, so all is read from it now.
 * @param {Model} model
 * @param {Images} images
 * @returns {Copied | undefined} Nothing if it can't be painted.
 */
export function pictureOf(model, images) {
  const content = /** @type {HTMLElement} */ (model.element.querySelector('slot')?.assignedElements()[0]);
  const elements = [model.element, content, ...(model.child.strip ? [] : content.children)];
  // An animation would be caught at its start, where it may show nothing.
  for (const element of elements) element.getAnimations().forEach((animation) => animation.cancel());
  const styles = elements.map((element) => getComputedStyle(element));
  // The box of an empty element only hands its background on.
  const boxes = styles.filter(({ backgroundClip }) => backgroundClip !== 'content-box');
  const steps = [...boxes.map((style) => boxOf(style, images)), contentOf(model, content, styles, images)];
  if (steps.includes(undefined)) return;

  const matrix = styles.reduce((all, style) => all.multiply(matrixOf(style)), new DOMMatrix());
  const clips = styles.map(({ clipPath }) => clipPath);
  const filter = styles.flatMap(({ filter }) => (filter === 'none' ? [] : [filter])).join(' ');
  const glows = styles.flatMap((style) =>
    [style.filter, style.boxShadow, style.textShadow].flatMap((it) => split(it, ',')),
  );
  const glow = Math.max(...glows.map((it) => 2 * lengthOf(it.match(/[\d.]+px/g)?.join(' ') ?? '', 0)));
  const letters = content.textContent?.trim() ? parseFloat(styles[1].fontSize) : 0;
  const isShown = styles.every(({ display, visibility }) => display !== 'none' && visibility === 'visible');
  return {
    opacity: styles.reduce((all, { opacity }) => all * Number(opacity), Number(isShown)),
    bitmaps: [],
    overhang(w, h) {
      const { a, b, c, d, e, f } = matrix;
      const [across, down] = [w, h].map((side) => Math.max(side / 2, letters * 0.7) + glow);
      const reach = (/** @type {number[]} */ terms) => terms.reduce((sum, term) => sum + Math.abs(term), 0);
      return [reach([a * across, c * down, e]) - w / 2, reach([b * across, d * down, f]) - h / 2].map((px) =>
        Math.max(0, px),
      );
    },
    draw(context, w, h) {
      const { a: density } = context.getTransform();
      context.translate(w / 2, h / 2);
      context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
      context.translate(-w / 2, -h / 2);
      for (const path of clips.map((clip) => clipOf(clip, w, h))) if (path) context.clip(path);
      for (const step of steps) {
        context.save();
        step?.(context, w, h);
        context.restore();
      }
      if (filter) applyFilter(context, filter, density);
    },
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} filter
 * @param {number} density A canvas takes a filter's lengths in its own pixels.
 */
function applyFilter(context, filter, density) {
  context.resetTransform();
  // Safari has no such property, and paints the picture unfiltered.
  Object.assign(context, { filter: filter.replace(/[\d.]+(?=px)/g, (px) => `${Number(px) * density}`) });
  context.globalCompositeOperation = 'copy';
  context.drawImage(context.canvas, 0, 0);
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {Images} images
 * @returns {Draw | undefined}
 */
function boxOf(style, images) {
  const { backgroundColor, borderTopColor, boxShadow } = style;
  const radii = radiiOf(style);
  const border = parseFloat(style.borderTopWidth);
  const pictures = split(style.backgroundImage, ',').map((value, index) => backgroundOf(value, index, style, images));
  if (pictures.includes(undefined)) return;
  return (context, w, h) => {
    const outline = outlineOf(radii, w, h);
    for (const shadow of split(boxShadow, ',')
      .filter((it) => !/none|inset/.test(it))
      .reverse()) {
      const spread = lengthOf(split(shadow, ' ')[4], 0);
      const outside = new Path2D('M-1e4-1e4h2e4v2e4h-2e4z');
      outside.addPath(outline);
      context.save();
      context.clip(outside, 'evenodd');
      castShadow(context, shadow, () => context.fill(outlineOf(radii, w, h, -spread)));
      context.restore();
    }
    context.fillStyle = backgroundColor;
    context.fill(outline);
    context.save();
    context.clip(outline);
    for (const draw of pictures.toReversed()) draw?.(context, w, h);
    context.restore();
    Object.assign(context, { strokeStyle: borderTopColor, lineWidth: border });
    if (border) context.stroke(outlineOf(radii, w, h, border / 2));
  };
}

/** @param {CSSStyleDeclaration} style */
const radiiOf = (style) => [
  style.borderTopLeftRadius,
  style.borderTopRightRadius,
  style.borderBottomRightRadius,
  style.borderBottomLeftRadius,
];

/**
 * Paints only the shadow of a shape, by drawing the shape itself off the canvas.
 * @param {CanvasRenderingContext2D} context
 * @param {string} shadow
 * @param {() => void} drawShape
 */
function castShadow(context, shadow, drawShape) {
  const [shadowColor, ...lengths] = split(shadow, ' ');
  const [x, y, blur] = lengths.map(parseFloat);
  const away = 2 * context.canvas.width;
  context.save();
  const matrix = context.getTransform().translate(x, y);
  matrix.e -= away;
  context.setTransform(matrix);
  Object.assign(context, {
    shadowColor,
    shadowOffsetX: away,
    shadowBlur: blur * Math.hypot(matrix.a, matrix.b),
    fillStyle: '#000',
  });
  drawShape();
  context.restore();
}

/**
 * @param {string} value One of a box's background images.
 * @param {number} index Its place among them.
 * @param {CSSStyleDeclaration} style
 * @param {Images} images
 * @returns {Draw | undefined}
 */
function backgroundOf(value, index, style, images) {
  if (value === 'none') return () => {};
  const [size, position, repeat] = [style.backgroundSize, style.backgroundPosition, style.backgroundRepeat].map(
    (list) => {
      const all = split(list, ',');
      return all[index % all.length];
    },
  );
  const address = /^url\("(.*)"\)$/s.exec(value)?.[1].replace(/\\(["\\])/g, '$1');
  const image = address ? images.get(address) : undefined;
  const draw = image ? imageOf(image, isPixelated(style)) : gradientOf(value);
  // CSS doesn't stretch an SVG drawing, but centres it.
  if (draw && size === '100% 100%' && /\.svg\b|svg\+xml/.test(value)) return placed(draw, image, 'contain', '50% 50%');
  return draw && placed(draw, image, size, position, repeat === 'repeat');
}

/** @param {CSSStyleDeclaration} style */
const isPixelated = ({ imageRendering }) => /pixelated|crisp/.test(imageRendering);

/**
 * @param {HTMLImageElement | HTMLCanvasElement} image
 * @param {boolean} isCrisp
 * @returns {Draw}
 */
function imageOf(image, isCrisp) {
  return (context, w, h) => {
    // Firefox has one quality, and ignores the second.
    Object.assign(context, { imageSmoothingEnabled: !isCrisp, imageSmoothingQuality: 'high' });
    if (image instanceof HTMLImageElement ? image.complete && image.src : image.width && image.height)
      context.drawImage(image, 0, 0, w, h);
  };
}

/**
 * Sizes and places a picture in a box, as `background-size` and `background-position` do.
 * @param {Draw} draw
 * @param {{ width: number, height: number } | undefined} natural
 * @param {string} size
 * @param {string} position
 * @returns {Draw}
 */
function placed(draw, natural, size, position, repeats = false) {
  return (context, w, h) => {
    const [ownW, ownH] = [natural?.width || w, natural?.height || h];
    const [across, down = 'auto'] = split(size, ' ');
    const scales = [lengthOf(across, w) / ownW, lengthOf(down, h) / ownH];
    const fit = { contain: Math.min(w / ownW, h / ownH), cover: Math.max(w / ownW, h / ownH) }[across];
    const [tileW, tileH] = [ownW, ownH].map(
      (own, axis) => own * (fit || scales[axis] || (natural && scales[1 - axis]) || 1),
    );
    const [x, y] = split(position, ' ').map((place, axis) => lengthOf(place, [w - tileW, h - tileH][axis]));
    // As in CSS, its edges lie between pixels.
    const { a, b } = context.getTransform();
    const snap = (/** @type {number} */ px) => Math.round(px * Math.hypot(a, b)) / Math.hypot(a, b);
    for (const top of repeats ? tilesAlong(y, tileH, h) : [y]) {
      for (const left of repeats ? tilesAlong(x, tileW, w) : [x]) {
        context.save();
        const [wide, high] = [snap(left + tileW) - snap(left), snap(top + tileH) - snap(top)];
        context.translate(snap(left), snap(top));
        if (!natural) context.clip(outlineOf(['0'], wide, high));
        draw(context, wide, high);
        context.restore();
      }
    }
  };
}

/** @type {(start: number, length: number, whole: number) => number[]} Where each tile begins, up to a few hundred. */
function tilesAlong(start, length, whole) {
  const first = start - Math.ceil(start / length) * length;
  return Array.from(
    { length: Math.min(256, Math.ceil((whole - first) / length)) },
    (_, index) => first + index * length,
  );
}

/**
 * @param {Model} model
 * @param {HTMLElement} content The copy of the author's element.
 * @param {CSSStyleDeclaration[]} styles Of the sprite's element, of `content`, and of its children.
 * @param {Images} images
 * @returns {Draw | undefined}
 */
function contentOf({ child, frame }, content, styles, images) {
  const text = content.textContent?.trim() ?? '';
  if (child.content === 'empty') return () => {};
  if (child.content === 'emoji') return letterOf(text, styles[0], styles[1]);
  const { strip } = child;
  const only = strip?.image ?? (content.children.length === 1 && !text ? content.children[0] : content);
  const image = only instanceof HTMLImageElement ? images.get(only.currentSrc || only.src, only.crossOrigin) : only;
  if (!(image instanceof HTMLImageElement || image instanceof HTMLCanvasElement)) return;
  const style = styles[styles.length - 1];
  const [radii, frames] = [radiiOf(style), strip?.frames ?? 1];
  const drawAll = imageOf(image, strip?.isPixelArt || isPixelated(style));
  /** @type {Draw} */
  const drawFrame = (context, w, h) => {
    if (frames > 1) context.clip(outlineOf(['0'], w, h));
    context.translate(-frame * w, 0);
    drawAll(context, frames * w, h);
  };
  const size = { fill: '100% 100%', cover: 'cover', none: 'auto' }[style.objectFit] ?? 'contain';
  const draw = placed(drawFrame, { width: image.width / frames, height: image.height }, size, style.objectPosition);
  return (context, w, h) => (context.clip(outlineOf(radii, w, h)), draw(context, w, h));
}

/**
 * @param {string} text An emoji, or one letter.
 * @param {CSSStyleDeclaration} box
 * @param {CSSStyleDeclaration} style
 * @returns {Draw}
 */
function letterOf(text, box, { color, fontFamily, fontSize, fontStyle, fontWeight, textShadow }) {
  // Unless the page has given it a size, it grows with the body.
  const side = fontSize === box.fontSize && Math.min(parseFloat(box.width), parseFloat(box.height));
  return (context, w, h) => {
    const px = parseFloat(fontSize) * (side ? Math.min(w, h) / side : 1);
    Object.assign(context, {
      font: `${fontStyle} ${fontWeight} ${px}px ${fontFamily}`,
      fillStyle: color,
      textAlign: 'center',
    });
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(text);
    const write = () => context.fillText(text, w / 2, Math.floor((h + ascent - descent) / 2));
    for (const shadow of split(textShadow, ',').reverse()) if (shadow !== 'none') castShadow(context, shadow, write);
    write();
  };
}
