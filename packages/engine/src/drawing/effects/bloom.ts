import { check, checkNotNegative } from '../../core/support/check.js';
import type { Effect } from '../../core/graphics/index.js';
import type { Layer } from '../views/seams.js';
import { scaleOf } from '../views/seams.js';
import { BaseEffect } from './base.js';
import { REACH, blurLayer } from './blur.js';
import { runFilter } from './filter.js';
import { halfOf, withSpareLayer } from './layer.js';
import type { Recipe } from './recipe.js';

/** Each number may be changed or tweened. */
export interface Bloom extends Effect {
  /** Only what is brighter than this glows, from 0 to 1 in its brightest channel. Default 0.6. */
  threshold: number;
  /** How far the glow spreads, as a blur's radius in pixels. Default 8. */
  radius: number;
  /** How much of the glow is added. Default 1. */
  strength: number;
}

/** The options of `bloom`. */
export type BloomOptions = Partial<Pick<Bloom, 'threshold' | 'radius' | 'strength'>>;

/** At half the size. Each pixel is judged before it is mixed, or a small light would flicker. */
const BRIGHT_PARTS = /* glsl */ `
  uniform float threshold;

  void main() {
    color = vec4(0);
    for (int i = 0; i < 4; i++) {
      vec4 pixel = wagglePixel(gl_FragCoord.xy * 2. + vec2(i & 1, i >> 1) - .5);
      float brightness = max(pixel.r, max(pixel.g, pixel.b));
      // Nothing at the threshold, and all of it at full brightness.
      color += pixel * clamp((brightness - threshold) / max(1. - threshold, .001), 0., 1.) / 4.;
    }
  }
`;

const GLOW = /* glsl */ `
  uniform float strength;

  void main() {
    color = wagglePixel(gl_FragCoord.xy / 2.) * strength;
  }
`;

class BloomEffect extends BaseEffect implements Bloom {
  readonly name = 'bloom';
  threshold: number;
  radius: number;
  strength: number;

  constructor({ threshold = 0.6, radius = 8, strength = 1 }: BloomOptions) {
    super();
    check(threshold >= 0 && threshold <= 1, 'threshold', 'from 0 to 1', threshold);
    this.threshold = threshold;
    this.radius = checkNotNegative(radius, 'radius');
    this.strength = checkNotNegative(strength, 'strength');
  }

  get reach(): number {
    return Math.max(0, this.radius) * REACH;
  }

  describe(recipe: Recipe): void {
    recipe.add(this.threshold);
    recipe.add(this.radius);
    recipe.add(this.strength);
  }

  filter(layer: Layer): void {
    withSpareLayer(layer, halfOf(layer), (glow) => {
      runFilter(BRIGHT_PARTS, layer, glow, { threshold: this.threshold });
      blurLayer(glow, (this.radius * scaleOf(layer.space)) / 2);
      runFilter(GLOW, glow, layer, { strength: this.strength }, true);
    });
  }
}

/** Makes bright things glow. It needs WebGL. */
export function bloom(options: BloomOptions = {}): Bloom {
  return new BloomEffect(options);
}
