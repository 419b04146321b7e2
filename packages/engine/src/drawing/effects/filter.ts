// A filter is a fragment shader that reads one picture and writes all of another.

import type { Engine } from '../../core/index.js';
import type { Picture, Renderer } from '../../core/graphics/index.js';
import { onAbort } from '../../core/support/on-abort.js';
import { TEXTURE_SLOTS, createProgram, type Gpu } from '../webgl/seams.js';
import type { Layer } from './layer.js';

/** A `float`, `int` or `bool`; the numbers of a vector, matrix or array; or a `sampler2D`. */
export type Uniform = number | boolean | ArrayLike<number> | Picture;
export type Uniforms = Readonly<Record<string, Uniform>>;

const VERTEX_SHADER = /* glsl */ `#version 300 es
  out vec2 uv;

  // Four corners that cover all of the target.
  void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2. - 1., 0, 1);
  }
`;

/** What comes before each filter's own source. */
const PRELUDE = /* glsl */ `#version 300 es
  precision highp float;
  in vec2 uv;
  out vec4 color;
  uniform vec2 size;
  uniform sampler2D waggleTexture;

  // The picture lies in a corner of a pooled texture, so reads are kept half a pixel inside it.
  vec4 picture(vec2 at) {
    return textureLod(
      waggleTexture,
      clamp(at * size, vec2(.5), size - .5) / vec2(textureSize(waggleTexture, 0)),
      0.
    );
  }

  // So that an error gives the line of the filter's own source.
  #line 1
`;

export const COPY = /* glsl */ `
  void main() {
    color = picture(uv);
  }
`;

/** Past this many different sources, the oldest is compiled again when it next comes up. */
const MAX_PROGRAMS = 64;

interface Program {
  readonly handle: WebGLProgram;
  readonly uniforms: readonly { name: string; type: number; location: WebGLUniformLocation }[];
}

/** Draws `from` over all of `to` through `source`: in its place, or with `isAdded`, on top. */
export function runFilter(
  source: string,
  from: Layer,
  to: Layer,
  uniforms: Uniforms = {},
  isAdded = false,
): void {
  const { gl, batch } = to.surface.gpu;
  from.surface.end();
  const program = programFor(source, to.renderer, to.surface.gpu, to.engine);
  gl.useProgram(program.handle);
  let unit = TEXTURE_SLOTS;
  for (const { name, type, location } of program.uniforms) {
    const value = name === 'size' ? [from.width, from.height] : uniforms[name];
    if (name === 'waggleTexture') gl.uniform1i(location, TEXTURE_SLOTS);
    else if (value === undefined) throw new Error(`The shader's uniform ${name} has no value.`);
    else if (type === gl.SAMPLER_2D) gl.uniform1i(location, bind(to, value as Picture, ++unit));
    else setNumbers(gl, location, type, typeof value === 'object' ? (value as number[]) : [+value]);
  }
  gl.bindTexture(gl.TEXTURE_2D, from.surface.output.texture!.handle);
  batch.attach(to.surface.output.texture);
  gl.viewport(0, 0, to.width, to.height);
  gl.scissor(0, 0, to.width, to.height);
  gl.blendFunc(gl.ONE, isAdded ? gl.ONE : gl.ZERO);
  gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  // Left there, it could be both read and drawn on by a later filter, which WebGL refuses.
  gl.bindTexture(gl.TEXTURE_2D, null);
}

function bind({ surface }: Layer, image: Picture, unit: number): number {
  const { gl, textures } = surface.gpu;
  const { handle } = textures.textureOf(image, textures.find(image));
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, handle);
  gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
  return unit;
}

function setNumbers(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation,
  type: number,
  values: number[],
): void {
  // WebGL numbers the types of each family in a row, from two components up.
  const sizeFrom = (first: number): 2 | undefined =>
    type >= first && type < first + 3 ? ((type - first + 2) as 2) : undefined;
  const floats = type === gl.FLOAT ? 1 : sizeFrom(gl.FLOAT_VEC2);
  const matrix = sizeFrom(gl.FLOAT_MAT2);
  if (floats) gl[`uniform${floats}fv`](location, values);
  else if (matrix) gl[`uniformMatrix${matrix}fv`](location, false, values);
  else gl[`uniform${sizeFrom(gl.INT_VEC2) ?? sizeFrom(gl.BOOL_VEC2) ?? 1}iv`](location, values);
}

function programFor(source: string, renderer: Renderer, { gl }: Gpu, engine: Engine): Program {
  const { pictures } = renderer;
  const programs = pictures.get(programFor, () => {
    const made = new Map<string, Program>();
    const { losses } = pictures;
    onAbort(engine.signal, () => {
      if (losses === pictures.losses)
        for (const { handle } of made.values()) gl.deleteProgram(handle);
    });
    return made;
  });
  if (!programs.has(source)) {
    programs.set(source, compile(gl, source));
    for (const [oldest, { handle }] of programs) {
      if (programs.size <= MAX_PROGRAMS) break;
      programs.delete(oldest);
      gl.deleteProgram(handle);
    }
  }
  return programs.get(source)!;
}

function compile(gl: WebGL2RenderingContext, source: string): Program {
  let handle: WebGLProgram;
  try {
    handle = createProgram(gl, VERTEX_SHADER, PRELUDE + source);
  } catch (error) {
    const log = (error as Error).message;
    const [, line, message] = /ERROR: \d+:(\d+): (.*)/.exec(log) ?? [];
    const code = source.split('\n')[Number(line) - 1]?.trim();
    const reason = code === undefined ? `: ${log}` : ` at line ${line}: ${message}\n  ${code}`;
    throw new Error(`The shader does not compile${reason}`, { cause: error });
  }
  // WebKit makes no program while the context is lost.
  if (gl.isContextLost()) return { handle, uniforms: [] };
  const length = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS) as number;
  const uniforms = Array.from({ length }, (_, i) => {
    const { name, type } = gl.getActiveUniform(handle, i)!;
    return {
      name: name.replace(/\[0]$/, ''),
      type,
      location: gl.getUniformLocation(handle, name)!,
    };
  });
  return { handle, uniforms };
}
