import { check, checkNotNegative } from '../../core/support/check.js';
import type { Effect } from '../views/index.js';
import { REACH, blurLayer } from './blur.js';
import { runFilter } from './filter.js';
import { layerOf, withSpareLayer } from './layer.js';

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

const BRIGHT_PARTS = /* glsl */ `
  uniform float threshold;

  void main() {
    color = picture(uv);
    float brightness = max(color.r, max(color.g, color.b));
    // Nothing at the threshold, and all of it at full brightness.
    color *= clamp((brightness - threshold) / max(1. - threshold, .001), 0., 1.);
  }
`;

const GLOW = /* glsl */ `
  uniform float strength;

  void main() {
    color = picture(uv) * strength;
  }
`;

/** Makes bright things glow. */
export function bloom({ threshold = 0.6, radius = 8, strength = 1 }: BloomOptions = {}): Bloom {
  check(threshold >= 0 && threshold <= 1, 'threshold', 'from 0 to 1', threshold);
  return {
    name: 'bloom',
    threshold,
    radius: checkNotNegative(radius, 'radius'),
    strength: checkNotNegative(strength, 'strength'),
    get reach() {
      return Math.max(0, this.radius) * REACH;
    },
    apply(picture, scale, engine) {
      const layer = layerOf(picture, engine);
      withSpareLayer(layer, 2, (glow) => {
        runFilter(BRIGHT_PARTS, layer, glow, { threshold: this.threshold });
        blurLayer(glow, (this.radius * scale) / 2);
        runFilter(GLOW, glow, layer, { strength: this.strength }, true);
      });
    },
  };
}
