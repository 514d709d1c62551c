// A canvas among the elements, and the pictures that are stamped on it for one frame.

import { bitmapOf } from './bitmaps.js';
import { borrow } from './pool.js';
import { QUAD_LENGTH } from './webgl.js';

/** Fewer stamps than this are quicker without WebGL, and a page that has no more never opens a context. */
const CROWD = 150;
/** In pixels. Phones refuse a larger canvas. */
const LARGEST_SIDE = 4096;

export class Surface {
  /** It holds one canvas: a borrowed WebGL one, or else `#plain`. */
  element = document.createElement('span');
  #plain = document.createElement('canvas');
  /** @type {import('./pool.js').Loan | undefined} */
  #loan;
  /** WebGL has refused one of its pictures. */
  #isPlainOnly = false;
  #view = { x: 0, y: 0, w: 0, h: 0 };
  #density = 1;
  /** @type {import('./bitmaps.js').Bitmap[]} */
  #bitmaps = [];
  /** Where each goes, as webgl.js describes. */
  #quads = new Float32Array(CROWD * QUAD_LENGTH);
  #count = 0;

  /** @param {Element} parent */
  constructor(parent) {
    this.element.style.cssText =
      'position: absolute; left: 0; top: 0; transform-origin: 0 0; pointer-events: none; display: flex';
    parent.append(this.element);
  }

  remove() {
    this.#giveBack();
    this.element.remove();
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
    const halfW = bitmap.reachX * density * scaleX * w;
    const halfH = bitmap.reachY * density * scaleY * h;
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
    this.#bitmaps.length = this.#count;
    if (this.#count >= CROWD && !this.#isPlainOnly)
      this.#loan ??= borrow(() => ((this.#loan = undefined), this.#paint()));
    this.#paint();
  }

  #paint() {
    if (!this.#count) {
      this.#giveBack();
      return this.#plain.remove();
    }
    this.#show(this.#loan?.canvas ?? this.#plain);
    if (!this.#loan) return this.#paintOneByOne();
    try {
      this.#loan.paint(this.#bitmaps, this.#quads);
    } catch {
      this.#isPlainOnly = true;
      this.#loan.recall();
    }
  }

  #giveBack() {
    this.#loan?.giveBack();
    this.#loan = undefined;
  }

  /**
   * Puts a canvas over the view, with its pixels on the screen's.
   * @param {HTMLCanvasElement} canvas
   */
  #show(canvas) {
    const { x, y, w, h } = this.#view;
    const [width, height] = [w, h].map((px) => Math.ceil(px * this.#density - 0.01));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (canvas.parentNode !== this.element) this.element.replaceChildren(canvas);
    // By a transform, since a size in px would be rounded before the world is scaled.
    this.element.style.transform = `translate(${x}px, ${y}px) scale(${1 / this.#density})`;
  }

  #paintOneByOne() {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#plain.getContext('2d'));
    const quads = this.#quads;
    context.resetTransform();
    context.clearRect(0, 0, this.#plain.width, this.#plain.height);
    this.#bitmaps.forEach(({ canvas }, index) => {
      const at = index * QUAD_LENGTH;
      context.globalAlpha = quads[at + 6];
      context.setTransform(quads[at + 2], quads[at + 3], quads[at + 4], quads[at + 5], quads[at], quads[at + 1]);
      context.drawImage(canvas, -1, -1, 2, 2);
    });
  }
}
