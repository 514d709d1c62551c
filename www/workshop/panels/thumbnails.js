// Draws a kind's picture on a canvas. An author's file never gets an address of the site's, where an SVG's script could run.

import { asCanvas } from '../../element/art/draw.js';
import { h } from '../common/dom.js';
import { drawingOf } from '../document/art.js';
import { dataUrl, typeOf } from '../document/files.js';
import { usedBy } from '../document/references.js';

/** @typedef {import('../document/files.js').Bytes} Bytes */

const SIZE = 96;

export class Thumbnails {
  #model;
  #stock;
  #stockPaths;
  /** @type {WeakMap<Bytes, Promise<ImageBitmap | HTMLImageElement | undefined>>} */
  #images = new WeakMap();

  /**
   * @param {import('../document/model.js').Model} model
   * @param {import('../document/files.js').Files} stock
   */
  constructor(model, stock) {
    this.#model = model;
    this.#stock = stock;
    this.#stockPaths = new Map([...stock].map(([path, bytes]) => [bytes, path]));
  }

  /**
   * @param {import('../document/kinds.js').Picture} picture
   * @param {() => void} [onLoad] Told when a file has been drawn.
   */
  of({ text, path, art, colour }, onLoad) {
    const canvas = h('canvas', { class: 'thumbnail', width: SIZE, height: SIZE, 'aria-hidden': 'true' });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    if (colour) {
      context.fillStyle = colour;
      context.roundRect(3, 3, SIZE - 6, SIZE - 6, 14);
      context.fill();
    }
    if (text) {
      Object.assign(context, {
        font: `700 ${SIZE * 0.76}px sans-serif`,
        textAlign: 'center',
        textBaseline: 'middle',
        fillStyle: '#35234b',
      });
      context.fillText([...text].slice(0, 8).join(''), SIZE / 2, SIZE * 0.56, SIZE);
    }
    if (art) drawArt(context, art);
    const bytes = path && usedBy([{ path, isLevel: false }], this.#model.files, this.#stock).pictures.get(path);
    if (!bytes) return canvas;
    this.#load(path, bytes).then((image) => {
      if (!image) return;
      const scale = SIZE / Math.max(image.width, image.height);
      const [width, height] = [image.width * scale, image.height * scale];
      // A walk sheet is three figures by four, of which one will do.
      if (path.endsWith('-walk.svg')) context.drawImage(image, -SIZE, 0, SIZE * 3, SIZE * 4);
      else context.drawImage(image, (SIZE - width) / 2, (SIZE - height) / 2, width, height);
      onLoad?.();
    });
    return canvas;
  }

  /**
   * @param {string} path
   * @param {Bytes} bytes
   */
  #load(path, bytes) {
    const load = async () => {
      if (typeOf(path) !== 'image/svg+xml') return createImageBitmap(new Blob([bytes]));
      const image = h('img', { src: this.#stockPaths.get(bytes) ?? dataUrl(path, bytes) });
      return image.decode().then(() => image);
    };
    const image = this.#images.get(bytes) ?? load().catch(() => undefined);
    this.#images.set(bytes, image);
    return image;
  }
}

/**
 * Draws its first frame, or a question mark if it has a mistake.
 * @param {CanvasRenderingContext2D} context
 * @param {import('../document/art.js').WrittenArt} art
 */
function drawArt(context, art) {
  try {
    const { frames, ...drawing } = drawingOf(art);
    const scale = SIZE / Math.max(drawing.width, drawing.height);
    const [width, height] = [drawing.width * scale, drawing.height * scale];
    context.imageSmoothingEnabled = false;
    context.drawImage(
      asCanvas({ ...drawing, frames: [frames[0]] }),
      (SIZE - width) / 2,
      (SIZE - height) / 2,
      width,
      height,
    );
  } catch {
    Object.assign(context, { font: `700 ${SIZE * 0.76}px sans-serif`, textAlign: 'center' }).fillText(
      '?',
      SIZE / 2,
      SIZE * 0.8,
    );
  }
}
