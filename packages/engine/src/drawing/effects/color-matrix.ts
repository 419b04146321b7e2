import { check } from '../../core/support/check.js';
import type { Effect } from '../views/index.js';
import { layerOf } from './layer.js';
import { filterInPlace } from './shader.js';

/** The effect that `colorMatrix` returns. */
export interface ColorMatrix extends Effect {
  /** A copy of the twenty numbers. They may be changed. */
  readonly matrix: number[];
}

const SOURCE = `uniform float matrix[20];
void main() {
  vec4 given = picture(uv);
  given.rgb /= max(given.a, .0001);
  vec4 mixed;
  for (int i = 0; i < 4; i++) {
    mixed[i] = dot(given, vec4(matrix[i * 5], matrix[i * 5 + 1], matrix[i * 5 + 2], matrix[i * 5 + 3])) + matrix[i * 5 + 4];
  }
  color = clamp(mixed, 0., 1.);
  color.rgb *= color.a;
}`;

/**
 * Mixes the channels, as SVG's `feColorMatrix` does. Its four rows give red, green, blue and alpha.
 * Each has a factor for each of those, and then a number to add. Channels run from 0 to 1.
 */
export function colorMatrix(matrix: readonly number[]): ColorMatrix {
  const isValid = Array.isArray(matrix) && matrix.length === 20 && matrix.every(Number.isFinite);
  check(isValid, 'The matrix', '20 finite numbers, in four rows of five', matrix);
  const uniforms = { matrix: [...matrix] };
  return {
    name: 'colorMatrix',
    ...uniforms,
    reach: 0,
    apply: (picture, _scale, engine) => filterInPlace(SOURCE, layerOf(picture, engine), uniforms),
  };
}
