import { checkNotNegative } from '../../core/support/check.js';
import type { Effect } from '../views/index.js';
import { COPY, runFilter } from './filter.js';
import { layerOf, withSpareLayer, type Layer } from './layer.js';

/** The effect that `blur` returns. */
export interface Blur extends Effect {
  /** As in CSS's `blur()`: the standard deviation, in pixels. It may be changed or tweened. */
  radius: number;
}

/** A wider blur is done on a picture of half the size, so the cost hardly grows with the radius. */
const WIDEST = 4;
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
      color += picture(uv + way * offset / size) * weight;
      total += weight;
    }
    color /= total;
  }
`;

/** A Gaussian blur. `radius` is in the pixels of whatever has the effect. Default 4. */
export function blur(radius = 4): Blur {
  return {
    name: 'blur',
    radius: checkNotNegative(radius, 'radius'),
    get reach() {
      return Math.max(0, this.radius) * REACH;
    },
    apply(picture, scale, engine) {
      blurLayer(layerOf(picture, engine), this.radius * scale);
    },
  };
}

/** `sigma` is in the layer's own pixels. */
export function blurLayer(layer: Layer, sigma: number): void {
  if (!(sigma > 0.1) || layer.width * layer.height === 1) return;
  withSpareLayer(layer, sigma > WIDEST ? 2 : 1, (spare) => {
    if (sigma > WIDEST) {
      runFilter(COPY, layer, spare);
      blurLayer(spare, sigma / 2);
      runFilter(COPY, spare, layer);
    } else {
      runFilter(ONE_WAY, layer, spare, { sigma, way: [1, 0] });
      runFilter(ONE_WAY, spare, layer, { sigma, way: [0, 1] });
    }
  });
}
