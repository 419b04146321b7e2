import { check } from '../../core/support/check.js';
import type { Effect } from '../views/index.js';
import { COPY, runFilter, type Uniform, type Uniforms } from './filter.js';
import { layerOf, withSpareLayer, type Layer } from './layer.js';

export type { Uniform };

/** The effect that `shader` returns. */
export interface Shader<Values> extends Effect {
  /** The object that was given. It is read in each frame, so it may be changed or tweened. */
  readonly uniforms: Values;
  /** How far it draws outside a composite's children, in pixels. Default 0. */
  reach: number;
}

/**
 * A game's own fragment shader, in GLSL ES 3.00. Its `main` sets `color`, with alpha multiplied in.
 * `uv` runs from 0 at the top left to 1, `picture(uv)` reads the picture, and `size` is its pixels.
 */
export function shader<Values extends Record<string, Uniform>>(
  source: string,
  uniforms: Values = {} as Values,
): Shader<Values> {
  check(typeof source === 'string', "The shader's source", 'a string of GLSL', source);
  check(uniforms && typeof uniforms === 'object', 'The uniforms', 'an object', uniforms);
  // The engine has already given the version. Lines keep their numbers.
  const code = source.replace(/^\uFEFF/, '').replace(/^[ \t]*#version.*/m, '');
  return {
    name: 'shader',
    uniforms,
    reach: 0,
    apply: (picture, _scale, engine) => filterInPlace(code, layerOf(picture, engine), uniforms),
  };
}

export function filterInPlace(source: string, layer: Layer, uniforms: Uniforms): void {
  withSpareLayer(layer, 1, (spare) => {
    runFilter(COPY, layer, spare);
    runFilter(source, spare, layer, uniforms);
  });
}
