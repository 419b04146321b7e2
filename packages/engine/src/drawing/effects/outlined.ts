// An outline is the picture's own shape, laid behind it at each place on a few rings around it.

import type { Effect } from '../../core/graphics/index.js';
import { cos, sin } from '../../core/geometry/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { TURN } from '../../core/support/turn.js';
import { readColor } from '../tint/seams.js';
import type { Layer } from '../views/seams.js';
import { OnePassEffect } from './base.js';
import { canvasOf, paintOn, withSpareLayer } from './layer.js';
import type { Recipe } from './recipe.js';
import type { Uniforms } from './uniforms.js';

/** The effect that `outlined` returns. Both may be changed or tweened. */
export interface Outlined extends Effect {
  /** A CSS color. Default '#fff'. */
  color: string;
  /** In the pixels of whatever has the effect. Default 1. */
  width: number;
}

/** The options of `outlined`. */
export type OutlinedOptions = Partial<Pick<Outlined, 'color' | 'width'>>;

/** There is a ring for each pixel of width, up to this many. The nth has 8 n places. */
const MAX_RINGS = 8;

const SOURCE = /* glsl */ `
  uniform vec4 ink;
  uniform float width;

  void main() {
    color = picture(uv);
    float steps = ceil(width);
    float rings = min(steps, ${MAX_RINGS}.);
    // How much shows through all of the shapes. Where the picture itself is opaque, none counts.
    float clear = color.a < 1. ? 1. : 0.;
    for (float ring = rings; ring > 0. && clear > 0.; ring--) {
      for (float place = 0.; place < ring * 8.; place++) {
        float angle = place / ring * ${TURN / 8};
        vec2 offset = round(vec2(cos(angle), sin(angle)) * (steps * ring / rings + .01));
        clear *= 1. - picture(uv + offset * width / steps / waggleBox).a;
      }
    }
    color += vec4(ink.rgb, 1) * ink.a * (1. - clear) * (1. - color.a);
  }
`;

class OutlinedEffect extends OnePassEffect implements Outlined {
  readonly name = 'outlined';
  readonly source = SOURCE;
  color: string;
  width: number;
  readonly #uniforms = { ink: new Float32Array(4), width: 0 };
  /** The color that `ink` was read from. */
  #inkColor = '';

  constructor({ color = '#fff', width = 1 }: OutlinedOptions) {
    super();
    this.color = checkColor(color, 'color');
    this.width = checkNotNegative(width, 'width');
  }

  get reach(): number {
    return Math.max(0, this.width);
  }

  get uniforms(): Uniforms {
    const uniforms = this.#uniforms;
    if (this.#inkColor !== this.color)
      uniforms.ink = Float32Array.from(readColor(this.color), (channel) => channel / 255);
    this.#inkColor = this.color;
    uniforms.width = this.width;
    return uniforms;
  }

  describe(recipe: Recipe): void {
    recipe.add(this.color);
    recipe.add(this.width);
  }

  repaint(layer: Layer): void {
    const { a, b, c, d } = layer.space;
    const steps = Math.ceil(this.width);
    const rings = Math.min(steps, MAX_RINGS);
    const stride = this.width / steps;
    const picture = canvasOf(layer);
    withSpareLayer(layer, layer, (shapes) => {
      paintOn(shapes, (ctx) => {
        for (let ring = rings; ring > 0; ring--) {
          // A little more, so that no place lies just between two pixels.
          const radius = (steps * ring) / rings + 0.01;
          for (let place = 0; place < ring * 8; place++) {
            const angle = (place / ring) * (TURN / 8);
            const x = Math.round(cos(angle) * radius) * stride;
            const y = Math.round(sin(angle) * radius) * stride;
            ctx.drawImage(picture, a * x + c * y, b * x + d * y);
          }
        }
        ctx.globalCompositeOperation = 'source-in';
        ctx.fillStyle = '#000';
        ctx.fillStyle = this.color;
        ctx.fillRect(0, 0, layer.width, layer.height);
      });
      paintOn(layer, (ctx) => {
        ctx.globalCompositeOperation = 'destination-over';
        ctx.drawImage(canvasOf(shapes), 0, 0);
      });
    });
  }
}

/** Draws a line around all that is not clear in a picture. */
export function outlined(options: OutlinedOptions = {}): Outlined {
  const isObject = options && typeof options === 'object';
  check(isObject, 'The options', 'an object such as { color, width }', options);
  return new OutlinedEffect(options);
}
