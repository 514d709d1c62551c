// A grid on a canvas, painted by mouse, finger or keyboard.

import { EMPTY } from '../document/grid.js';

/** A cell's side in px: as large as fits, but never too small to hit. */
const [SMALLEST, LARGEST] = [matchMedia('(any-pointer: coarse)').matches ? 24 : 16, 48];
/** Phones refuse a larger canvas. */
const MOST_PIXELS_A_SIDE = 4096;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Owner
 * @property {(char: string) => CanvasImageSource} pictureOf
 * @property {(rows: string[][]) => void} onPaint Told once for each stroke.
 * @property {(x: number, y: number, char: string) => void} onCursor
 */

/** @typedef {{ char: string, isSingle: boolean, fills?: boolean }} Brush One that `fills` paints all the like cells that are joined to its own. */

export class Painter {
  smallest = SMALLEST;
  #canvas;
  #cursorBox;
  #scroller;
  #owner;
  /** @type {string[][]} */
  #rows = [];
  #cursor = [0, 0];
  #side = LARGEST;
  /** @type {{ pointer: number, char: string, before: string } | undefined} */
  #stroke;
  /** @type {Brush | undefined} Without one, a drag scrolls. */
  #brush;

  /**
   * @param {HTMLElement} scroller Holds the canvas and the cursor's box.
   * @param {Owner} owner
   */
  constructor(scroller, owner) {
    const canvas = (this.#canvas = /** @type {HTMLCanvasElement} */ (scroller.querySelector('canvas')));
    this.#cursorBox = /** @type {HTMLElement} */ (scroller.querySelector('.cursor'));
    this.#scroller = scroller;
    this.#owner = owner;
    canvas.addEventListener('pointerdown', (event) => this.#press(event));
    canvas.addEventListener('pointermove', (event) => this.#drag(event));
    canvas.addEventListener(
      'lostpointercapture',
      ({ pointerId }) => pointerId === this.#stroke?.pointer && this.#release(),
    );
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('keydown', (event) => this.#type(event));
    canvas.addEventListener('focus', () => this.#announce(this.#cursor));
    new ResizeObserver(() => requestAnimationFrame(() => this.draw())).observe(
      /** @type {Element} */ (scroller.parentElement),
    );
  }

  /** @param {Brush | undefined} brush */
  set brush(brush) {
    this.#brush = brush;
    this.#canvas.classList.toggle('painting', Boolean(brush));
  }

  /** @param {string[][]} rows */
  set rows(rows) {
    this.#rows = rows.map((row) => [...row]);
    this.#stroke = undefined;
    this.draw();
  }

  draw() {
    const [columns, rows] = [this.#rows[0]?.length, this.#rows.length];
    if (!columns || !this.#scroller.clientWidth) return;
    this.#side = Math.max(this.smallest, Math.min(LARGEST, Math.floor(this.#scroller.clientWidth / columns)));
    const pixels = Math.floor(Math.min(this.#side * devicePixelRatio, MOST_PIXELS_A_SIDE / Math.max(columns, rows)));
    Object.assign(this.#canvas, { width: columns * pixels, height: rows * pixels });
    this.#canvas.style.width = `${columns * this.#side}px`;
    this.#rows.forEach((row, y) => row.forEach((_, x) => this.#drawCell(x, y)));
    this.#placeCursor(this.#cursor);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #drawCell(x, y) {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext('2d'));
    const side = this.#canvas.height / this.#rows.length;
    context.fillStyle = (x + y) % 2 ? '#cdeaf3' : '#e3f7fb';
    context.fillRect(x * side, y * side, side, side);
    if (this.#rows[y][x] !== EMPTY)
      context.drawImage(this.#owner.pictureOf(this.#rows[y][x]), x * side, y * side, side, side);
  }

  /** @param {PointerEvent} event */
  #cellAt({ clientX, clientY }) {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((offset) => Math.floor(offset / this.#side));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#brush || this.#stroke) return;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#stroke = {
      pointer: event.pointerId,
      char: event.button === 2 ? EMPTY : this.#brush.char,
      before: String(this.#rows),
    };
    this.#placeCursor(this.#cellAt(event));
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (event.pointerId !== this.#stroke?.pointer) return;
    const [from, to] = [this.#cursor, this.#cellAt(event)];
    // A quick stroke skips cells between its events.
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      this.#paint(
        from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / steps)),
        this.#stroke.char,
      );
    }
    this.#placeCursor(to);
  }

  #release() {
    const isChanged = this.#stroke?.before !== String(this.#rows);
    this.#stroke = undefined;
    if (isChanged) this.#owner.onPaint(this.#rows);
  }

  /**
   * @param {number[]} cell
   * @param {string} char
   */
  #paint([x, y], char) {
    if ((this.#rows[y]?.[x] ?? char) === char) return false;
    if (this.#brush?.isSingle && char !== EMPTY) {
      this.#rows.forEach((row, y) => row.forEach((other, x) => other === char && this.#paint([x, y], EMPTY)));
    }
    const [old, cells] = [this.#rows[y][x], [[x, y]]];
    for (const [x, y] of cells) {
      if (this.#rows[y]?.[x] !== old) continue;
      this.#rows[y][x] = char;
      this.#drawCell(x, y);
      if (this.#brush?.fills) cells.push(...Object.values(STEPS).map(([dx, dy]) => [x + dx, y + dy]));
    }
    return true;
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const { key, shiftKey } = event;
    const erases = key === 'Backspace' || key === 'Delete';
    if (event.ctrlKey || event.metaKey || event.altKey || !(STEPS[key] || erases || key === ' ' || key === 'Enter'))
      return;
    event.preventDefault();
    this.#placeCursor(this.#cursor.map((at, axis) => at + (STEPS[key]?.[axis] ?? 0)));
    const char = erases ? EMPTY : !STEPS[key] || shiftKey ? this.#brush?.char : undefined;
    if (char !== undefined && this.#paint(this.#cursor, char)) this.#owner.onPaint(this.#rows);
    this.#announce(this.#cursor);
    this.#cursorBox.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** @param {number[]} cell */
  #placeCursor(cell) {
    const sizes = [this.#rows[0].length, this.#rows.length];
    const [x, y] = (this.#cursor = cell.map((at, axis) => Math.max(0, Math.min(sizes[axis] - 1, at))));
    Object.assign(this.#cursorBox.style, {
      width: `${this.#side}px`,
      left: `${x * this.#side}px`,
      top: `${y * this.#side}px`,
    });
  }

  /** @param {number[]} cell */
  #announce([x, y]) {
    this.#owner.onCursor(x, y, this.#rows[y][x]);
  }
}
