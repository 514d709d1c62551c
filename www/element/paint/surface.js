// A canvas among the elements, and the pictures that are stamped on it for one frame.

import { bitmapOf } from './bitmaps.js';
import { QUAD_LENGTH, paintByWebGl } from './webgl.js';

/** Fewer stamps than this are quicker without WebGL, and a page that has no more never opens a context. */
const CROWD = 150;
/** In pixels. Phones refuse a larger canvas. */
const LARGEST_SIDE = 4096;

export class Surface {
  canvas = document.createElement('canvas');
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
  #view = { x: 0, y: 0, w: 0, h: 0 };
  #density = 1;
  /** @type {import('./bitmaps.js').Bitmap[]} */
  #bitmaps = [];
  /** Where each goes, as webgl.js describes. */
  #quads = new Float32Array(CROWD * QUAD_LENGTH);
  #count = 0;

  /** @param {Element} parent */
  constructor(parent) {
    Object.assign(this.canvas.style, { position: 'absolute', left: 0, top: 0, pointerEvents: 'none' });
    this.canvas.hidden = true;
    parent.append(this.canvas);
  }

  /**
   * @param {{ x: number, y: number, w: number, h: number }} view What the canvas is to cover, in its parent's px.
   * @param {number} density The screen's pixels to one of those.
   */
  begin(view, density) {
    this.#view = view;
    this.#density = Math.min(density, LARGEST_SIDE / Math.max(view.w, view.h));
    this.#count = 0;
  }

  /**
   * Adds a picture, over the earlier ones.
   * @param {import('./bitmaps.js').Picture} picture
   * @param {number} x Its centre.
   * @param {number} y
   * @param {number} w
   * @param {number} h
   */
  stamp(picture, x, y, w, h, degrees = 0, opacity = 1, scaleX = 1, scaleY = 1) {
    const density = this.#density;
    if (!(w > 0 && h > 0 && opacity > 0 && density > 0)) return;
    const bitmap = bitmapOf(picture, w, h, density);
    const at = this.#count * QUAD_LENGTH;
    if (at === this.#quads.length) this.#grow();
    this.#bitmaps[this.#count++] = bitmap;
    const quads = this.#quads;
    const halfW = (bitmap.halfW * density * scaleX * w) / bitmap.w;
    const halfH = (bitmap.halfH * density * scaleY * h) / bitmap.h;
    const centreX = (x - this.#view.x) * density;
    const centreY = (y - this.#view.y) * density;
    const cos = degrees ? Math.cos((degrees * Math.PI) / 180) : 1;
    const sin = degrees ? Math.sin((degrees * Math.PI) / 180) : 0;
    // Between the screen's pixels, an upright picture would be blurred.
    quads[at] = degrees ? centreX : Math.floor(centreX - halfW + 0.5) + halfW;
    quads[at + 1] = degrees ? centreY : Math.floor(centreY - halfH + 0.5) + halfH;
    quads[at + 2] = cos * halfW;
    quads[at + 3] = sin * halfW;
    quads[at + 4] = -sin * halfH;
    quads[at + 5] = cos * halfH;
    quads[at + 6] = opacity;
  }

  #grow() {
    const larger = new Float32Array(2 * this.#quads.length);
    larger.set(this.#quads);
    this.#quads = larger;
  }

  /** Shows what has been stamped since `begin`. */
  end() {
    const [context, count] = [this.#context, this.#count];
    this.#bitmaps.length = count;
    this.canvas.toggleAttribute('hidden', !count);
    if (!count) return;
    this.#cover();
    const { width, height } = this.canvas;
    context.resetTransform();
    context.globalAlpha = 1;
    context.clearRect(0, 0, width, height);
    const painted = count >= CROWD && paintByWebGl(this.#bitmaps, this.#quads, width, height);
    if (painted) context.drawImage(painted, 0, 0);
    else this.#paintOneByOne();
  }

  /** Puts the canvas over the view, with its pixels on the screen's. */
  #cover() {
    const { canvas } = this;
    const { x, y, w, h } = this.#view;
    const [width, height] = [w, h].map((px) => Math.ceil(px * this.#density - 0.01));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // By a transform, since a size in px would be rounded before the world is scaled.
    canvas.style.transformOrigin = '0 0';
    canvas.style.transform = `translate(${x}px, ${y}px) scale(${1 / this.#density})`;
  }

  #paintOneByOne() {
    const [context, quads] = [this.#context, this.#quads];
    this.#bitmaps.forEach(({ canvas }, index) => {
      const at = index * QUAD_LENGTH;
      context.globalAlpha = quads[at + 6];
      context.setTransform(quads[at + 2], quads[at + 3], quads[at + 4], quads[at + 5], quads[at], quads[at + 1]);
      context.drawImage(canvas, -1, -1, 2, 2);
    });
  }
}
