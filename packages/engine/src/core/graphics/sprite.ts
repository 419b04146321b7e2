import { Entity, type EntityOptions } from '../entity.js';
import { checkEffects, type Effect } from './effect.js';
import { toFrame, type Frame, type Picture } from './frame.js';
import type { Renderer } from './renderer.js';

const NO_EFFECTS: readonly Effect[] = [];

/** The options of a {@link Sprite}. */
export interface SpriteOptions
  extends EntityOptions, Partial<Pick<Sprite, 'flipX' | 'flipY' | 'effects'>> {
  /** In pixels. Default: the frame's. */
  width?: number;
  /** In pixels. Default: the frame's. */
  height?: number;
  /** From 0 to 1 of the box. Default 0.5, unless the frame has a pivot. */
  pivotX?: number;
  /** From 0 to 1 of the box. Default 0.5, unless the frame has a pivot. */
  pivotY?: number;
}

/** A picture, or a frame of one, stretched over the entity's box. */
export class Sprite extends Entity {
  /** Mirrors the picture left to right, within the box. Default false. */
  declare flipX: boolean;
  /** Mirrors the picture top to bottom, within the box. Default false. */
  declare flipY: boolean;
  /** @internal */
  '#effects' = NO_EFFECTS;
  /** @internal */
  '#frame': Frame;

  constructor(imageOrFrame: Picture | Frame, options: SpriteOptions = {}) {
    super(options);
    const frame = (this['#frame'] = toFrame(imageOrFrame));
    // A map's point object says where, and not how large.
    const size: SpriteOptions = (options as { shape?: unknown }).shape === 'point' ? {} : options;
    this.width = size.width ?? frame.width;
    this.height = size.height ?? frame.height;
    this.flipX = options.flipX ?? false;
    this.flipY = options.flipY ?? false;
    this.pivotX = options.pivotX ?? frame.pivot?.x ?? 0.5;
    this.pivotY = options.pivotY ?? frame.pivot?.y ?? 0.5;
    if (options.effects) this.effects = options.effects;
  }

  /** What is shown. A side of the box that had the old frame's size takes the new one's. */
  get frame(): Frame {
    return this['#frame'];
  }
  set frame(imageOrFrame: Picture | Frame) {
    const frame = toFrame(imageOrFrame);
    const { width, height } = this['#frame'];
    if (frame.width !== width && this.width === width) this.width = frame.width;
    if (frame.height !== height && this.height === height) this.height = frame.height;
    this['#frame'] = frame;
  }

  /** Change its own picture, in order, and not its children's. Default: none. */
  get effects(): readonly Effect[] {
    return this['#effects'];
  }
  set effects(effects: readonly Effect[]) {
    this['#effects'] = checkEffects(effects);
  }

  override paint(renderer: Renderer): void {
    if (this['#effects'].length) this['#effects'][0]!.paintSprite(this, renderer);
    else renderer.drawFrame(this['#frame'], renderer.box, this.flipX, this.flipY);
  }
}

/** What a sprite shows, unless it has effects. Among many classes this is quicker than its getters. */
export function plainFrameOf(sprite: Sprite): Frame | undefined {
  return sprite['#effects'].length > 0 ? undefined : sprite['#frame'];
}
