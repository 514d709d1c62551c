// A WebGL canvas, which paints thousands of bitmaps by one call.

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

/** It lasts until its context is lost. */
export class Renderer {
  #gl;
  #size;
  #atlas;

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
   * Throws if a bitmap shows another site's image, which WebGL may not read.
   * @param {import('./bitmaps.js').Bitmap[]} bitmaps
   * @param {Float32Array} quads One for each.
   */
  paint(bitmaps, quads) {
    const gl = this.#gl;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform2f(this.#size, gl.canvas.width, gl.canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    let first = 0;
    let place;
    for (let index = 0; index < bitmaps.length; index++) {
      if (!place || bitmaps[index] !== bitmaps[index - 1]) place = this.#atlas.placeOf(bitmaps[index]);
      if (!place) {
        // The atlas is full. What is in it is drawn, and a new one takes its place.
        this.#draw(quads, first, index);
        first = index;
        this.#atlas.free();
        this.#atlas = new Atlas(gl);
        place = /** @type {import('./atlas.js').Place} */ (this.#atlas.placeOf(bitmaps[index]));
      }
      const at = index * QUAD_LENGTH;
      quads[at + 7] = place.x;
      quads[at + 8] = place.y;
      quads[at + 9] = place.w;
      quads[at + 10] = place.h;
    }
    this.#draw(quads, first, bitmaps.length);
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
