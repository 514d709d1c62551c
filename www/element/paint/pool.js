// A browser allows a page only about 16 WebGL contexts. So there are a few, which are lent to the
// games that are moving. The others show a plain canvas.

import { Renderer } from './webgl.js';

const MOST = 3;
/** A borrower that has not painted for so long can do without. */
const IDLE_MS = 500;

/** @type {Loan[]} */
const loans = [];
let hasWebGl = true;

/**
 * @param {() => void} onRecall The canvas has been taken back, or its context has been lost.
 * @returns {Loan | undefined} Nothing if none can be had now.
 */
export function borrow(onRecall) {
  const sound = loans.filter((loan) => !loan.isLost);
  const loan =
    sound.find((loan) => !loan.onRecall) ?? open() ?? sound.find(({ usedAt }) => performance.now() - usedAt > IDLE_MS);
  loan?.recall();
  return loan && Object.assign(loan, { onRecall });
}

function open() {
  if (!hasWebGl || loans.length === MOST) return;
  const gl = document.createElement('canvas').getContext('webgl2', { antialias: false, depth: false });
  hasWebGl = Boolean(gl);
  if (gl) return loans[loans.push(new Loan(gl)) - 1];
}

export class Loan {
  canvas;
  usedAt = 0;
  /** @type {(() => void) | undefined} */
  onRecall;
  #gl;
  /** @type {Renderer | undefined} */
  #renderer;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    this.canvas.addEventListener('webglcontextlost', (event) => {
      // This asks the browser to give the context back when it can.
      event.preventDefault();
      this.#renderer = undefined;
      this.recall();
    });
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  /** @type {Renderer['paint']} */
  paint(bitmaps, quads) {
    this.usedAt = performance.now();
    (this.#renderer ??= new Renderer(this.#gl)).paint(bitmaps, quads);
  }

  giveBack() {
    this.onRecall = undefined;
    this.canvas.remove();
  }

  recall() {
    const { onRecall } = this;
    this.giveBack();
    onRecall?.();
  }
}
