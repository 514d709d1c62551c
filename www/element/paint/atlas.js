// One texture that holds many bitmaps, in rows, so that one call can draw them all.

const SIDE = 2048;

/**
 * Where a bitmap is, in shares of the texture's side.
 * @typedef {{ atlas: Atlas, x: number, y: number, w: number, h: number }} Place
 */

export class Atlas {
  #gl;
  #texture;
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
   * Throws if the canvas shows another site's image, which WebGL may not read.
   * @param {HTMLCanvasElement} canvas
   * @returns {Place | undefined} Nothing if there is no room.
   */
  add(canvas) {
    const gl = this.#gl;
    const { width, height } = canvas;
    if (this.#x + width > SIDE) [this.#x, this.#y, this.#rowHeight] = [0, this.#y + this.#rowHeight, 0];
    const [x, y] = [this.#x, this.#y];
    if (y + height > SIDE) return;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    this.#x += width;
    this.#rowHeight = Math.max(this.#rowHeight, height);
    return { atlas: this, x: x / SIDE, y: y / SIDE, w: width / SIDE, h: height / SIDE };
  }

  free() {
    this.#gl.deleteTexture(this.#texture);
  }
}
