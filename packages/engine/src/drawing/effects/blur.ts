import { checkNotNegative } from '../../core/support/check.js';
import type { Effect } from '../../core/graphics/index.js';
import { scaleOf, type Layer } from '../views/seams.js';
import { BaseEffect } from './base.js';
import { blurCanvas } from './canvas-blur.js';
import { RESIZE, runFilter } from './filter.js';
import { halfOf, withSpareLayer } from './layer.js';
import type { Recipe } from './recipe.js';

/** The effect that `blur` returns. */
export interface Blur extends Effect {
  /** As in CSS's `blur()`: the standard deviation, in pixels. It may be changed or tweened. */
  radius: number;
}

/** A wider blur is done on a picture of half the size, so the cost hardly grows with the radius. */
const WIDEST = 4;
/** A narrower one cannot be seen. In pixels. */
const NARROWEST = 0.1;
/** A Gaussian is too faint to see past this many standard deviations. */
export const REACH = 3;

const ONE_WAY = /* glsl */ `
  // One pixel across, or one down.
  uniform vec2 way;
  // The standard deviation, in pixels.
  uniform float sigma;

  void main() {
    // As far as REACH.
    float reach = ceil(sigma * 3.);
    float total = 0.;
    color = vec4(0);
    for (float offset = -reach; offset <= reach; offset++) {
      float weight = exp(-.5 * offset * offset / (sigma * sigma));
      color += wagglePixel(gl_FragCoord.xy + way * offset) * weight;
      total += weight;
    }
    color /= total;
  }
`;

class BlurEffect extends BaseEffect implements Blur {
  readonly name = 'blur';
  radius: number;

  constructor(radius: number) {
    super();
    this.radius = checkNotNegative(radius, 'radius');
  }

  get reach(): number {
    return Math.max(0, this.radius) * REACH;
  }

  describe(recipe: Recipe): void {
    recipe.add(this.radius);
  }

  filter(layer: Layer): void {
    blurLayer(layer, this.radius * scaleOf(layer.space));
  }

  repaint(layer: Layer): void {
    const sigma = this.radius * scaleOf(layer.space);
    if (sigma > NARROWEST) blurCanvas(layer, sigma);
  }
}

/** A Gaussian blur. `radius` is in the pixels of whatever has the effect. Default 4. */
export function blur(radius = 4): Blur {
  return new BlurEffect(radius);
}

/** `sigma` is in the layer's own pixels. */
export function blurLayer(layer: Layer, sigma: number): void {
  if (!(sigma > NARROWEST) || layer.width * layer.height === 1) return;
  withSpareLayer(layer, sigma > WIDEST ? halfOf(layer) : layer, (spare) => {
    if (sigma > WIDEST) {
      runFilter(RESIZE, layer, spare, { stride: 2 });
      blurLayer(spare, sigma / 2);
      runFilter(RESIZE, spare, layer, { stride: 0.5 });
    } else {
      runFilter(ONE_WAY, layer, spare, { sigma, way: [1, 0] });
      runFilter(ONE_WAY, spare, layer, { sigma, way: [0, 1] });
    }
  });
}
