import { check } from '../../core/support/check.js';
import type { Effect } from '../../core/graphics/index.js';
import { OnePassEffect } from './base.js';
import type { Uniform, Uniforms } from './uniforms.js';

/** The effect that `shader` returns. */
export interface Shader<Values> extends Effect {
  /** The object that was given. It is read in each frame, so it may be changed or tweened. */
  readonly uniforms: Values;
  /** How far it draws outside a sprite's box or a composite's children, in pixels. Default 0. */
  reach: number;
}

class ShaderEffect<Values extends Uniforms> extends OnePassEffect implements Shader<Values> {
  readonly name = 'shader';
  readonly source: string;
  readonly uniforms: Values;
  reach = 0;

  constructor(source: string, uniforms: Values) {
    super();
    this.source = source;
    this.uniforms = uniforms;
  }
}

/**
 * A game's own fragment shader, in GLSL ES 3.00. Its `main` sets `color`, with alpha multiplied in.
 * `uv` runs from 0 at the top left to 1, and `picture(uv)` reads the picture. `size` is its
 * pixels on the bitmap, and `scale` how many of those make one of its own.
 */
export function shader<Values extends Record<string, Uniform>>(
  source: string,
  uniforms: Values = {} as Values,
): Shader<Values> {
  check(typeof source === 'string', "The shader's source", 'a string of GLSL', source);
  check(uniforms && typeof uniforms === 'object', 'The uniforms', 'an object', uniforms);
  // The engine has already given the version. Lines keep their numbers.
  const code = source.replace(/^\uFEFF/, '').replace(/^[ \t]*#version.*/m, '');
  return new ShaderEffect(code, uniforms);
}
