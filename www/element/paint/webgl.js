// Paints thousands of bitmaps by one call. A browser allows a page only about 16 WebGL contexts, so
// all games share this one, and each copies its frame to a plain canvas of its own.

import { Atlas } from './atlas.js';

/**
 * A quad is its centre, and the ways from there to its right side and to its bottom, in the canvas's
 * pixels. Then come its opacity, and four numbers for its place in the atlas, which are filled in here.
 */
export const QUAD_LENGTH = 11;
const FIELD_LENGTHS = [2, 4, 1, 4];

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 centre;
layout(location = 1) in vec4 axes;
layout(location = 2) in float opacity;
layout(location = 3) in vec4 place;
uniform vec2 size;
out vec3 texel;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 pixel = centre + mat2(axes.xy, axes.zw) * (corner * 2. - 1.);
  gl_Position = vec4((pixel / size * 2. - 1.) * vec2(1, -1), 0, 1);
  texel = vec3(place.xy + corner * place.zw, opacity);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec3 texel;
out vec4 colour;
void main() {
  colour = texture(atlas, texel.xy) * texel.z;
}`;

/** @type {WebGL2RenderingContext | null | undefined} Null where the browser has none. */
let context;
/** @type {Renderer | undefined} All that goes when the context is lost. */
let renderer;

/**
 * @param {import('./bitmaps.js').Bitmap[]} bitmaps
 * @param {Float32Array} quads One for each.
 * @param {number} width
 * @param {number} height
 * @returns {HTMLCanvasElement | undefined} The frame is in its top left corner. Nothing if WebGL can't paint it.
 */
export function paintByWebGl(bitmaps, quads, width, height) {
  if (context === undefined) context = openContext();
  if (!context || context.isContextLost()) return;
  const canvas = /** @type {HTMLCanvasElement} */ (context.canvas);
  // It only grows, since games of different sizes take turns with it.
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  if (context.drawingBufferWidth < canvas.width || context.drawingBufferHeight < canvas.height) return;
  renderer ??= new Renderer(context);
  return renderer.paint(bitmaps, quads) ? canvas : undefined;
}

function openContext() {
  const canvas = document.createElement('canvas');
  canvas.addEventListener('webglcontextlost', (event) => {
    // This asks the browser to give it back when it can.
    event.preventDefault();
    renderer = undefined;
  });
  return canvas.getContext('webgl2', { antialias: false, depth: false });
}

class Renderer {
  #gl;
  #size;
  #atlas;
  /** @type {WeakSet<import('./bitmaps.js').Bitmap>} */
  #unreadable = new WeakSet();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    const program = gl.createProgram();
    for (const [type, source] of /** @type {const} */ ([
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ])) {
      const shader = gl.createShader(type);
      // The context has just been lost.
      if (!shader) continue;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#size = gl.getUniformLocation(program, 'size');
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    let offset = 0;
    FIELD_LENGTHS.forEach((length, location) => {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, length, gl.FLOAT, false, 4 * QUAD_LENGTH, 4 * offset);
      gl.vertexAttribDivisor(location, 1);
      offset += length;
    });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.#atlas = new Atlas(gl);
  }

  /**
   * @param {import('./bitmaps.js').Bitmap[]} bitmaps
   * @param {Float32Array} quads
   * @returns {boolean} Whether it could read them all.
   */
  paint(bitmaps, quads) {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
    gl.uniform2f(this.#size, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    let first = 0;
    for (let index = 0; index < bitmaps.length; index++) {
      const bitmap = bitmaps[index];
      if (bitmap.place?.atlas !== this.#atlas && !this.#upload(bitmap)) return false;
      if (!bitmap.place) {
        // The atlas is full. What is in it is drawn, and a new one takes its place.
        this.#draw(quads, first, index);
        first = index;
        this.#atlas.free();
        this.#atlas = new Atlas(gl);
        if (!this.#upload(bitmap)) return false;
      }
      const { x, y, w, h } = /** @type {import('./atlas.js').Place} */ (bitmap.place);
      const at = index * QUAD_LENGTH;
      quads[at + 7] = x;
      quads[at + 8] = y;
      quads[at + 9] = w;
      quads[at + 10] = h;
    }
    this.#draw(quads, first, bitmaps.length);
    return true;
  }

  /**
   * @param {import('./bitmaps.js').Bitmap} bitmap
   * @returns {boolean} Whether it could be read. It then has a place, if there is room.
   */
  #upload(bitmap) {
    if (this.#unreadable.has(bitmap)) return false;
    try {
      bitmap.place = this.#atlas.add(bitmap.canvas);
      return true;
    } catch {
      this.#unreadable.add(bitmap);
      return false;
    }
  }

  /**
   * @param {Float32Array} quads
   * @param {number} start
   * @param {number} end
   */
  #draw(quads, start, end) {
    const gl = this.#gl;
    gl.bufferData(gl.ARRAY_BUFFER, quads.subarray(start * QUAD_LENGTH, end * QUAD_LENGTH), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, end - start);
  }
}
