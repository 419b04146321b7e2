import { Entity, type Component, type EntityOptions } from '../../core/index.js';
import { toFrame } from '../../core/graphics/seams.js';
import type { Frame, Picture } from '../../core/graphics/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { checkNotNegative } from '../../core/support/check.js';
import { TURN } from '../../core/support/turn.js';
import { Glow } from './glow.js';
import { engineComponent } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';

/** The options of a {@link Light}. */
export interface LightOptions
  extends
    Omit<EntityOptions, 'width' | 'height'>,
    Partial<Pick<Light, 'radius' | 'color' | 'cone' | 'shadows' | 'softness'>> {
  /** A picture to shine in place of the round glow. Default null. */
  image?: Picture | Frame | null;
}

/** A light in the world, as a `Lighting` keeps it. */
export interface Lamp {
  readonly light: Light;
  readonly glow: Glow;
}

/** On every light, so that a query finds them. */
export const Shining: Component<{ lamp: Lamp }> = /* @__PURE__ */ engineComponent('Shining');

/**
 * Shines from its `x`, `y` wherever a `Lighting` darkens the view. It has no size. Its `alpha` is
 * its strength, and its `rotation` aims a cone or turns a picture.
 */
export class Light extends Entity {
  /** How far it reaches, in pixels. Default 100. */
  radius: number;
  /** A CSS color. Lights add up. Default '#fff'. */
  color: string;
  /** The whole angle of its beam, in radians, which points right until it is turned. Default: all round. */
  cone: number;
  /** False lets it shine through solids, which is quicker. Default true. */
  shadows: boolean;
  /** How wide its flame is, in pixels. The wider, the softer its shadows. Default 0: hard ones. */
  softness: number;

  /** @internal */
  '#image': Frame | null = null;

  constructor(options: LightOptions = {}) {
    super(options);
    const { radius = 100, color = '#fff', cone = TURN, shadows = true, softness = 0 } = options;
    this.radius = checkNotNegative(radius, 'radius');
    this.color = checkColor(color, 'color');
    this.cone = checkNotNegative(cone, 'cone');
    this.shadows = shadows;
    this.softness = checkNotNegative(softness, 'softness');
    this.image = options.image ?? null;
    this.set(Shining, { lamp: notState({ light: this, glow: new Glow() }) });
  }

  /** A picture to shine in place of the round glow. It is centered, and twice `radius` wide. Default null. */
  get image(): Frame | null {
    return this['#image'];
  }
  set image(image: Picture | Frame | null) {
    this['#image'] = image && toFrame(image);
  }
}
