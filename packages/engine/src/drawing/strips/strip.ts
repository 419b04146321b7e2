import { Entity, type EntityOptions, type Matrix } from '../../core/index.js';
import { toFrame } from '../../core/graphics/seams.js';
import type { Frame, Picture, Renderer } from '../../core/graphics/index.js';
import { checkColor } from '../../core/support/check-color.js';
import { checkNotNegative } from '../../core/support/check.js';
import type { Path } from './path.js';
import { painterOf } from './strip-painter.js';

/** The options that a {@link Rope} and a {@link Trail} share. */
export interface StripOptions
  extends
    Omit<EntityOptions, 'width' | 'height'>,
    Partial<Pick<Strip, 'thickness' | 'taper' | 'fade' | 'color' | 'repeat' | 'smooth'>> {
  /** A picture to show in place of `color`. Its left side lies at the start. Default null. */
  image?: Picture | Frame | null;
}

/** A colored or textured band along a line: what a `Rope` and a `Trail` share. It has no box. */
export abstract class Strip extends Entity {
  /** Its width at the start, in pixels. Default 8. */
  thickness: number;
  /** The share of `thickness` that it has lost at its end, from 0 to 1. Default 0. */
  taper: number;
  /** The share of its alpha that it has lost at its end, from 0 to 1. Default 0. */
  fade: number;
  /** A CSS color, for when it has no `image`. Default '#fff'. */
  color: string;
  /** True repeats `image` in its own proportions, and false stretches it once. Default false. */
  repeat: boolean;
  /** True draws a curve that cuts the corners of its line. Default false. */
  smooth: boolean;
  /** @internal */
  '#image': Frame | null = null;

  constructor(options: StripOptions = {}) {
    super(options);
    const { thickness = 8, taper = 0, fade = 0, color = '#fff' } = options;
    this.thickness = checkNotNegative(thickness, 'thickness');
    this.taper = checkNotNegative(taper, 'taper');
    this.fade = checkNotNegative(fade, 'fade');
    this.color = checkColor(color, 'color');
    this.repeat = options.repeat ?? false;
    this.smooth = options.smooth ?? false;
    this.image = options.image ?? null;
  }

  /** A picture to show in place of `color`. Its left side lies at the start. Default null. */
  get image(): Frame | null {
    return this['#image'];
  }
  set image(image: Picture | Frame | null) {
    this['#image'] = image && toFrame(image);
  }

  override paint(renderer: Renderer): void {
    const painter = painterOf(renderer);
    painter.path.clear();
    painter.paint(this, this['#trace'](painter.path, renderer), renderer);
  }

  /** @internal Adds its line to `path`, and returns the map from that line's space to the bitmap. */
  protected abstract '#trace'(path: Path, renderer: Renderer): Matrix;
}
