// One texture that holds many bitmaps, in rows, so that one call can draw them all.

const SIDE = 2048;

/**
 * Where a bitmap is, in shares of the texture's side.
 * @typedef {{ x: number, y: number, w: number, h: number }} Place
 */

export class Atlas {
  #gl;
  #texture;
  /** @type {WeakMap<import('./bitmaps.js').Bitmap, Place>} */
  #places = new WeakMap();
  #x = 0;
  #y = 0;
  #rowHeight = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, SIDE, SIDE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  }

  /**
   * @param {import('./bitmaps.js').Bitmap} bitmap
   * @returns {Place | undefined} Nothing if it is new, and there is no room.
   */
  placeOf(bitmap) {
    return this.#places.get(bitmap) ?? this.#add(bitmap);
  }

  /** @param {import('./bitmaps.js').Bitmap} bitmap */
  #add(bitmap) {
    const { canvas } = bitmap;
    const gl = this.#gl;
    const { width, height } = canvas;
    if (this.#x + width > SIDE) [this.#x, this.#y, this.#rowHeight] = [0, this.#y + this.#rowHeight, 0];
    const [x, y] = [this.#x, this.#y];
    if (y + height > SIDE) return;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    this.#x += width;
    this.#rowHeight = Math.max(this.#rowHeight, height);
    const place = { x: x / SIDE, y: y / SIDE, w: width / SIDE, h: height / SIDE };
    this.#places.set(bitmap, place);
    return place;
  }

  free() {
    this.#gl.deleteTexture(this.#texture);
  }
}
