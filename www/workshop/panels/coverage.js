// Draws a level with the places that the play-tester has been, and what it never reached.

import { kindsOf } from '../document/kinds.js';
import { folded } from '../document/outline.js';

/** The longer side of the picture, in canvas px. */
const SIDE = 1200;
const [SKY, PLAIN, VISITED, UNREACHED] = ['#e3f7fb', '#8d86a3', '#0f9d58', '#e0143c'];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('../../tester/play.js').Coverage} level
 * @param {import('../document/outline.js').Outline} outline
 * @param {import('./thumbnails.js').Thumbnails} thumbnails
 */
export function drawCoverage(canvas, { width, height, square, visited, things, unreached }, outline, thumbnails) {
  const scale = SIDE / Math.max(width, height);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const pictures = new Map(kindsOf(outline).map(({ id, picture }) => [id, thumbnails.of(picture, draw)]));
  draw();

  function draw() {
    Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    context.scale(scale, scale);
    context.fillStyle = SKY;
    context.fillRect(0, 0, width, height);
    context.fillStyle = PLAIN;
    for (const [role, [x, y, w, h]] of things) {
      const picture = pictures.get(folded(role));
      // A picture that is stretched along a floor would only be a smear.
      if (picture && Math.max(w / h, h / w) < 2) context.drawImage(picture, x, y, w, h);
      else context.fillRect(x, y, w, h);
    }
    context.fillStyle = VISITED;
    for (const [column, row] of visited) {
      context.beginPath();
      context.arc((column + 0.5) * square, (row + 0.5) * square, Math.max(square / 6, 2 / scale), 0, 2 * Math.PI);
      context.fill();
    }
    Object.assign(context, { strokeStyle: UNREACHED, lineWidth: 6 / scale });
    for (const [x, y, w, h] of unreached) {
      context.beginPath();
      context.arc(x + w / 2, y + h / 2, Math.max(w, h) * 0.6 + 10 / scale, 0, 2 * Math.PI);
      context.stroke();
    }
  }
}
