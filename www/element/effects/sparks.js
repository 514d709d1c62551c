// The sparks of bursts, all on one canvas. It asks for frames only while some are in the air.

/**
 * The part of the world that shows.
 * @typedef {object} Camera
 * @property {number} x
 * @property {number} y
 * @property {number} w
 * @property {number} h
 * @property {number} density The screen's pixels to a world px.
 * @property {number} unit What a px of the usual stage comes to on this one.
 */

/**
 * @typedef {object} Spark
 * @property {import('../paint/bitmaps.js').Picture} picture
 * @property {number} x Where it starts.
 * @property {number} y
 * @property {number} dx How far it flies, before it falls.
 * @property {number} dy
 * @property {number} size
 * @property {number} born In ms, as is `life`.
 * @property {number} life
 */

/** So few that the surface never stops the game to open WebGL for them. */
export const MOST_SPARKS = 140;
/** The size that a spark's picture is made at. */
const DRAWN_SIZE = 16;

/** @type {Map<string, Spark['picture']>} */
const pictures = new Map();

/** @param {string} colour */
function pictureOf(colour) {
  /** @type {Spark['picture']} */
  const picture = pictures.get(colour) ?? {
    draw(context, w, h) {
      context.beginPath();
      context.ellipse(w / 2, h / 2, w * 0.45, h * 0.45, 0, 0, 2 * Math.PI);
      context.fillStyle = colour;
      context.fill();
      // So that a pale one shows on a pale stage.
      context.strokeStyle = '#35234b40';
      context.lineWidth = w * 0.1;
      context.stroke();
    },
  };
  pictures.set(colour, picture);
  return picture;
}

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

export class Sparks {
  /** @type {Spark[]} */
  #sparks = [];
  #surface;
  #camera;
  #frameRequest = 0;

  /**
   * @param {import('../paint/surface.js').Surface} surface
   * @param {() => Camera} camera
   * @param {AbortSignal} signal
   */
  constructor(surface, camera, signal) {
    this.#surface = surface;
    this.#camera = camera;
    signal.addEventListener('abort', () => this.clear());
  }

  /**
   * @param {number} x The burst's centre.
   * @param {number} y
   * @param {number} size That of what has burst.
   * @param {string[]} colours
   * @param {number} most
   */
  add(x, y, size, colours, most) {
    const count = Math.min(Math.round(5 + size / 3), 24, Math.floor(most));
    const [born, start] = [performance.now(), Math.random()];
    for (let index = 0; index < count; index++) {
      const angle = (start + (index + between(-0.3, 0.3)) / count) * 2 * Math.PI;
      const [cos, sin, reach] = [Math.cos(angle), Math.sin(angle), size * between(0.7, 1.7)];
      this.#sparks.push({
        picture: pictureOf(colours[index % colours.length]),
        x: x + (cos * size) / 5,
        y: y + (sin * size) / 5,
        dx: cos * reach,
        dy: sin * reach - size / 3,
        size: Math.sqrt(size) * between(1.4, 2.3),
        born,
        life: between(420, 680),
      });
    }
    this.#sparks.splice(0, this.#sparks.length - MOST_SPARKS);
    if (!this.#frameRequest) this.#frameRequest = requestAnimationFrame(this.#draw);
  }

  clear() {
    this.#sparks = [];
  }

  #draw = () => {
    const [camera, now] = [this.#camera(), performance.now()];
    this.#sparks = this.#sparks.filter(({ born, life }) => now < born + life);
    this.#surface.begin(camera, camera.density);
    for (const { picture, x, y, dx, dy, size, born, life } of this.#sparks) {
      const age = (now - born) / life;
      const [flown, fallen, scale] = [1 - (1 - age) ** 3, 4 * size * age ** 2, ((1 - age ** 2) * size) / DRAWN_SIZE];
      const [left, top] = [x + dx * flown, y + dy * flown + fallen];
      this.#surface.stamp(picture, left, top, DRAWN_SIZE, DRAWN_SIZE, 0, 1, scale, scale);
    }
    this.#surface.end();
    this.#frameRequest = this.#sparks.length && requestAnimationFrame(this.#draw);
  };
}
