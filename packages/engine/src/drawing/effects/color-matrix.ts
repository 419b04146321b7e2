import { check } from '../../core/support/check.js';
import type { Effect } from '../../core/graphics/index.js';
import type { Layer } from '../views/seams.js';
import { createScratch, readsTruly, throughSvgFilter } from '../tint/seams.js';
import { OnePassEffect } from './base.js';
import { canvasOf, paintOn } from './layer.js';
import type { Recipe } from './recipe.js';
import type { Uniforms } from './uniforms.js';

/** The effect that `colorMatrix` returns. */
export interface ColorMatrix extends Effect {
  /** A copy of the twenty numbers. They may be changed. */
  readonly matrix: number[];
}

const SOURCE = /* glsl */ `
  // A row for each channel: four factors, and a number to add. So the rows straddle these vectors.
  uniform vec4 matrix[5];

  void main() {
    // The matrix is meant for colors whose alpha is not multiplied in.
    vec4 given = picture(uv);
    given.rgb /= max(given.a, .0001);
    color = vec4(
      dot(given, matrix[0]) + matrix[1].x,
      dot(given, vec4(matrix[1].yzw, matrix[2].x)) + matrix[2].y,
      dot(given, vec4(matrix[2].zw, matrix[3].xy)) + matrix[3].z,
      dot(given, vec4(matrix[3].w, matrix[4].xyz)) + matrix[4].w
    );
    color = clamp(color, 0., 1.);
    color.rgb *= color.a;
  }
`;

class ColorMatrixEffect extends OnePassEffect implements ColorMatrix {
  readonly name = 'colorMatrix';
  readonly reach = 0;
  readonly source = SOURCE;
  readonly uniforms: Uniforms & { matrix: number[] };

  constructor(matrix: readonly number[]) {
    super();
    this.uniforms = { matrix: [...matrix] };
  }

  get matrix(): number[] {
    return this.uniforms.matrix;
  }

  describe(recipe: Recipe): void {
    for (let i = 0; i < this.matrix.length; i++) recipe.add(this.matrix[i]!);
  }

  /** No blend mode can move one channel to another, so this has to read pixels. */
  repaint(layer: Layer): void {
    const { width, height } = layer;
    const { scratch } = layer.renderer.pictures.get(createReader, createReader);
    if (!scratch) return repaintUnread(layer, this.matrix);
    const { canvas } = scratch;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    scratch.clearRect(0, 0, width, height);
    scratch.drawImage(canvasOf(layer), 0, 0);
    const pixels = scratch.getImageData(0, 0, width, height);
    mixChannels(pixels.data, Float64Array.from(this.matrix));
    paintOn(layer, (ctx) => ctx.putImageData(pixels, 0, 0));
  }
}

function mixChannels(pixels: Uint8ClampedArray, matrix: Float64Array): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const red = pixels[at]!;
    const green = pixels[at + 1]!;
    const blue = pixels[at + 2]!;
    const alpha = pixels[at + 3]!;
    for (let channel = 0, row = 0; channel < 4; channel++, row += 5) {
      const colors = matrix[row]! * red + matrix[row + 1]! * green + matrix[row + 2]! * blue;
      pixels[at + channel] = colors + matrix[row + 3]! * alpha + matrix[row + 4]! * 255;
    }
  }
}

/** A canvas to read pixels from, unless that would give noise. */
function createReader(): { scratch?: OffscreenCanvasRenderingContext2D } {
  return readsTruly() ? { scratch: createScratch() } : {};
}

function repaintUnread(layer: Layer, matrix: readonly number[]): void {
  const values = matrix.join(' ');
  const mixed = throughSvgFilter(canvasOf(layer), layer, ['feColorMatrix', { values }]);
  if (!mixed) return void layer.renderer.pictures.get(warn, warn);
  paintOn(layer, (ctx) => {
    ctx.globalCompositeOperation = 'copy';
    ctx.drawImage(mixed, 0, 0);
  });
}

function warn(): true {
  console.warn('This browser hides the pixels of a canvas, so Canvas 2D leaves colorMatrix out.');
  return true;
}

/**
 * Mixes the channels, as SVG's `feColorMatrix` does. Its four rows give red, green, blue and alpha.
 * Each has a factor for each of those, and then a number to add. Channels run from 0 to 1.
 */
export function colorMatrix(matrix: readonly number[]): ColorMatrix {
  const isValid = Array.isArray(matrix) && matrix.length === 20 && matrix.every(Number.isFinite);
  check(isValid, 'The matrix', '20 finite numbers, in four rows of five', matrix);
  return new ColorMatrixEffect(matrix);
}
