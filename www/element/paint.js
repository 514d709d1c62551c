// Paints the bodies of the kinds that have `data-paint`. It is a script of its own, taco-paint.js.
// src/web/painted.rs lists them for each frame.

import { Images } from './paint/images.js';
import { pictureOf } from './paint/picture.js';
import { Surface } from './paint/surface.js';
import { refusal } from './refusal.js';

export { Surface };

/** A stamp is a picture's number, its centre, its size and its angle. */
const STAMP_LENGTH = 6;

export default class Painter {
  #context;
  #images = new Images(() => this.#relearn());
  /** @type {import('./paint/picture.js').Copied[]} */
  #pictures = [];
  /** @type {number[]} The layer of each. */
  #layerOf = [];
  /** @type {Surface[]} */
  #surfaces = [];
  #phase = '';

  /** @param {import('./session.js').Context} context */
  constructor(context) {
    this.#context = context;
    const { signal } = context;
    const relearn = () => this.#relearn();
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', relearn, { signal });
    document.fonts.addEventListener('loadingdone', relearn, { signal });
    signal.addEventListener('abort', () => this.#surfaces.forEach((surface) => surface.remove()));
  }

  /**
   * Nothing tells of a change to the page's CSS, so it is read again at each start and pause.
   * @param {import('./hud.js').View} view
   */
  show({ phase }) {
    if (phase === this.#phase) return;
    this.#phase = phase;
    this.#relearn();
  }

  #relearn() {
    this.#context.call((game) => game.paint_with(this));
  }

  /** The game will ask for none of its pictures again. */
  forget() {
    [this.#pictures, this.#layerOf] = [[], []];
  }

  /**
   * Copies the look of a sprite's element, which is there only for this call.
   * @param {import('./paint/picture.js').Model} model
   * @returns {number | undefined} The picture's number, unless only an element can show it.
   */
  learn(model) {
    const picture = pictureOf(model, this.#images);
    if (picture) return (this.#layerOf.push(model.layer), this.#pictures.push(picture) - 1);
    const role = model.element.part[1];
    const warning = refusal(
      `data-paint can't paint the picture of "${role}", so its bodies are elements, which are slower. Use an emoji, an <img> that loads, pixel art or a plain colour.`,
      `「${role}」の絵は data-paint では描けないため、遅い通常の要素で表示します。絵文字、読み込める <img>、ドット絵、単色のどれかにしてください。`,
      { child: model.index, attribute: 'data-paint' },
    );
    // Not at once, since the page's listeners may call the game.
    queueMicrotask(() => this.#context.warn(warning));
  }

  /**
   * Layers with no element between them share a canvas.
   * @param {Float32Array} stamps
   * @param {Uint16Array} elementLayers
   * @param {Float64Array} view The camera, and the screen's pixels to a world px.
   */
  paint(stamps, elementLayers, [x, y, w, h, density]) {
    const layers = [...new Set(this.#layerOf)].sort((a, b) => a - b);
    let used = 0;
    this.#surfaces.forEach((surface) => surface.begin({ x, y, w, h }, density));
    layers.forEach((layer, index) => {
      if (!index || elementLayers.some((between) => layers[index - 1] <= between && between < layer)) {
        if (used === this.#surfaces.length) this.#addSurface().begin({ x, y, w, h }, density);
        this.#surfaces[used++].element.style.zIndex = `${layer}`;
      }
      this.#stampLayer(stamps, layer, this.#surfaces[used - 1]);
    });
    this.#surfaces.forEach((surface) => surface.end());
  }

  #addSurface() {
    const surface = new Surface(/** @type {Element} */ (this.#context.parts.stage.querySelector('.sprites')));
    this.#surfaces.push(surface);
    return surface;
  }

  /**
   * @param {Float32Array} stamps
   * @param {number} layer
   * @param {Surface} surface
   */
  #stampLayer(stamps, layer, surface) {
    const [pictures, layerOf] = [this.#pictures, this.#layerOf];
    for (let at = 0; at < stamps.length; at += STAMP_LENGTH) {
      // As a whole number, it is a much quicker index.
      const number = stamps[at] | 0;
      if (layerOf[number] !== layer) continue;
      const picture = pictures[number];
      surface.stamp(
        picture,
        stamps[at + 1],
        stamps[at + 2],
        stamps[at + 3],
        stamps[at + 4],
        stamps[at + 5],
        picture.opacity,
      );
    }
  }
}
