import { check } from '../../core/support/check.js';
import type { Effect } from '../views/index.js';
import { layerOf } from './layer.js';
import { filterInPlace } from './shader.js';

/** The effect that `colorMatrix` returns. */
export interface ColorMatrix extends Effect {
  /** A copy of the twenty numbers. They may be changed. */
  readonly matrix: number[];
}

const SOURCE = /* glsl */ `
  // A row for each channel: four factors, and a number to add.
  uniform float matrix[20];

  void main() {
    // The matrix is meant for colors whose alpha is not multiplied in.
    vec4 given = picture(uv);
    given.rgb /= max(given.a, .0001);

    vec4 mixed;
    for (int channel = 0; channel < 4; channel++) {
      int row = channel * 5;
      vec4 factors = vec4(matrix[row], matrix[row + 1], matrix[row + 2], matrix[row + 3]);
      mixed[channel] = dot(given, factors) + matrix[row + 4];
    }
    color = clamp(mixed, 0., 1.);
    color.rgb *= color.a;
  }
`;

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
