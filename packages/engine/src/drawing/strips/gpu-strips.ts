// On WebGL a strip is one triangle strip, drawn by a program of its own.

import type { Renderer } from '../../core/graphics/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { TEXTURE_SLOTS, createProgram, type Gpu, type GpuSurface } from '../webgl/seams.js';
import type { Mesh } from './mesh.js';
import type { Strip } from './strip.js';
import type { Swatch } from './swatch.js';

/** The numbers of one vertex, as the vertex shader's two inputs take them. */
const NUMBERS = 6;

const VERTEX_SHADER = /* glsl */ `#version 300 es
  // xy: its place, from -1 to 1 across the bitmap. z: how many pictures lie before it. w: its alpha.
  layout(location = 0) in vec4 vertex;
  // How many pixels it lies from the strip's left edge, and from its right one.
  layout(location = 1) in vec2 inInsets;
  out vec2 along;
  out vec2 insets;

  void main() {
    along = vertex.zw;
    insets = inInsets;
    gl_Position = vec4(vertex.xy, 0, 1);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `#version 300 es
  precision highp float;
  in vec2 along;
  in vec2 insets;
  // With its alpha multiplied in.
  uniform vec4 ink;
  uniform sampler2D swatch;
  uniform bool hasSwatch;
  uniform bool isSmooth;
  out vec4 color;

  void main() {
    color = ink;
    if (hasSwatch) {
      vec2 size = vec2(textureSize(swatch, 0));
      float across = clamp(insets.x / max(insets.x + insets.y, 1e-6), 0., 1.);
      vec2 texel = vec2(clamp(fract(along.x) * size.x, .5, size.x - .5), 1. + across * (size.y - 2.));
      color = textureLod(swatch, (isSmooth ? texel : floor(texel) + .5) / size, 0.);
    }
    vec2 covered = clamp(insets + .5, 0., 1.);
    color *= max(covered.x + covered.y - 1., 0.) * max(along.y, 0.);
  }
`;

export class GpuStrips {
  /** Smoothed edges reach half a pixel further. */
  readonly margin = 0.5;
  readonly #program: WebGLProgram;
  readonly #buffer: WebGLBuffer;
  readonly #layout: WebGLVertexArrayObject;
  readonly #uniforms: Record<'ink' | 'hasSwatch' | 'isSmooth', WebGLUniformLocation | null>;
  #vertices = new Float32Array(0);

  /** It is freed when `signal` aborts. */
  constructor(gpu: Gpu, signal: AbortSignal | undefined) {
    const { gl, batch } = gpu;
    const program = (this.#program = createProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER));
    this.#uniforms = {
      ink: gl.getUniformLocation(program, 'ink'),
      hasSwatch: gl.getUniformLocation(program, 'hasSwatch'),
      isSmooth: gl.getUniformLocation(program, 'isSmooth'),
    };
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, 'swatch'), TEXTURE_SLOTS);
    this.#buffer = gl.createBuffer();
    this.#layout = gl.createVertexArray();
    const batchBuffer = this.#bind(gl);
    const bytes = Float32Array.BYTES_PER_ELEMENT;
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, NUMBERS * bytes, 0);
    gl.enableVertexAttribArray(1);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, NUMBERS * bytes, 4 * bytes);
    unbind(gl, batchBuffer);
    onAbort(signal, () => {
      // A context that was lost has a new batch, and has freed these already.
      if (gpu.batch !== batch) return;
      gl.deleteProgram(program);
      gl.deleteBuffer(this.#buffer);
      gl.deleteVertexArray(this.#layout);
    });
  }

  /** False if it needs a sheet, which takes any clip and blend mode. */
  canDrawOn({ surface, state: { blendMode } }: Renderer): boolean {
    const isSimple = blendMode === 'source-over' || blendMode === 'lighter';
    return isSimple && !(surface as GpuSurface).output.turnedCount;
  }

  draw(renderer: Renderer, mesh: Mesh, ink: string | Swatch, strip: Strip): void {
    const surface = renderer.surface as GpuSurface;
    const { gl, batch, textures, palette } = surface.gpu;
    const uniforms = this.#uniforms;
    const isColor = typeof ink === 'string';
    const texture = isColor ? undefined : textures.textureOf(ink.image, textures.find(ink.image));
    surface.end();
    batch.drawer.aimAt(surface.output);
    gl.useProgram(this.#program);
    gl.bindTexture(gl.TEXTURE_2D, texture?.handle ?? null);
    if (isColor) gl.uniform4fv(uniforms.ink, palette.get(ink).channels);
    gl.uniform1i(uniforms.hasSwatch, isColor ? 0 : 1);
    gl.uniform1i(uniforms.isSmooth, renderer.smoothing ? 1 : 0);
    gl.blendFunc(gl.ONE, renderer.state.blendMode === 'lighter' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
    this.#writeVertices(renderer, mesh, strip);
    const batchBuffer = this.#bind(gl);
    gl.bufferData(gl.ARRAY_BUFFER, this.#vertices, gl.STREAM_DRAW, 0, mesh.count * 2 * NUMBERS);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, mesh.count * 2);
    unbind(gl, batchBuffer);
  }

  #writeVertices({ surface, state }: Renderer, mesh: Mesh, { fade }: Strip): void {
    const { width, height, texture } = (surface as GpuSurface).output;
    const length = mesh.count * 2 * NUMBERS;
    if (this.#vertices.length < length) this.#vertices = new Float32Array(length * 2);
    const vertices = this.#vertices;
    for (let i = 0, at = 0; at < length; i++) {
      const rib = mesh.ribs[i >> 1]!;
      const isRight = i & 1;
      vertices[at++] = ((isRight ? rib.rightX : rib.leftX) / width) * 2 - 1;
      // The screen's rows run upward.
      vertices[at++] = (((isRight ? rib.rightY : rib.leftY) / height) * 2 - 1) * (texture ? 1 : -1);
      vertices[at++] = rib.distance / mesh.pictureLength;
      vertices[at++] = state.alpha * (1 - (fade * rib.distance) / mesh.length);
      vertices[at++] = (isRight ? rib.width : 0) - this.margin;
      vertices[at++] = (isRight ? 0 : rib.width) - this.margin;
    }
  }

  /** Returns the buffer that the batch counts on finding bound. */
  #bind(gl: WebGL2RenderingContext): WebGLBuffer {
    const before = gl.getParameter(gl.ARRAY_BUFFER_BINDING) as WebGLBuffer;
    gl.bindVertexArray(this.#layout);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    return before;
  }
}

function unbind(gl: WebGL2RenderingContext, batchBuffer: WebGLBuffer): void {
  gl.bindVertexArray(null);
  gl.bindBuffer(gl.ARRAY_BUFFER, batchBuffer);
}
