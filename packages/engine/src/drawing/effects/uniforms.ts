// Hands a shader's uniforms to WebGL.

import type { Picture } from '../../core/graphics/index.js';
import { TEXTURE_SLOTS, type Gpu } from '../webgl/seams.js';

/** In the order in which WebGL numbers their types. */
const OBLONG_MATRICES = ['2x3', '2x4', '3x2', '3x4', '4x2', '4x3'] as const;

/** A `float`, `int`, `uint` or `bool`; the numbers of a vector, matrix or array; or a `sampler2D`. */
export type Uniform = number | boolean | ArrayLike<number> | Picture;
export type Uniforms = Readonly<Record<string, Uniform>>;

/** A uniform that a compiled shader uses. */
export interface Input {
  readonly name: string;
  /** WebGL's number for its type. */
  readonly type: number;
  /** 1, unless it is an array. */
  readonly size: number;
  readonly location: WebGLUniformLocation | null;
}

export function inputsOf(gl: WebGL2RenderingContext, program: WebGLProgram): Input[] {
  const length = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) as number;
  return Array.from({ length }, (_, i) => {
    const { name, type, size } = gl.getActiveUniform(program, i)!;
    return {
      name: name.replace(/\[0]$/, ''),
      type,
      size,
      location: gl.getUniformLocation(program, name),
    };
  });
}

export function valueOf(uniforms: Uniforms, name: string): Uniform {
  const value = uniforms[name];
  if (value === undefined) throw new Error(`The shader's uniform ${name} has no value.`);
  return value;
}

/** Sets them on the program that is in use. Pictures take the texture units that no quad does. */
export function setUniforms(
  { gl, textures }: Gpu,
  inputs: readonly Input[],
  uniforms: Uniforms,
): void {
  let unit = TEXTURE_SLOTS;
  for (let i = 0; i < inputs.length; i++) {
    const { name, type, location } = inputs[i]!;
    const value = valueOf(uniforms, name);
    if (type !== gl.SAMPLER_2D) {
      setNumbers(gl, location, type, typeof value === 'object' ? (value as number[]) : [+value]);
      continue;
    }
    const { handle } = textures.textureOf(value as Picture, textures.find(value as Picture));
    gl.activeTexture(gl.TEXTURE0 + ++unit);
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.activeTexture(gl.TEXTURE0 + TEXTURE_SLOTS);
    gl.uniform1i(location, unit);
  }
}

function setNumbers(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation | null,
  type: number,
  values: number[],
): void {
  // WebGL numbers the types of each family in a row, from two components up.
  const sizeFrom = (first: number): 2 | undefined =>
    type >= first && type < first + 3 ? ((type - first + 2) as 2) : undefined;
  const floats = type === gl.FLOAT ? 1 : sizeFrom(gl.FLOAT_VEC2);
  const unsigned = type === gl.UNSIGNED_INT ? 1 : sizeFrom(gl.UNSIGNED_INT_VEC2);
  const matrix = sizeFrom(gl.FLOAT_MAT2) ?? OBLONG_MATRICES[type - gl.FLOAT_MAT2x3];
  if (floats) gl[`uniform${floats}fv`](location, values);
  else if (unsigned) gl[`uniform${unsigned}uiv`](location, values);
  else if (matrix) gl[`uniformMatrix${matrix}fv`](location, false, values);
  else gl[`uniform${sizeFrom(gl.INT_VEC2) ?? sizeFrom(gl.BOOL_VEC2) ?? 1}iv`](location, values);
}
