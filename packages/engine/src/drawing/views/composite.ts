import { Entity, type EntityOptions } from '../../core/index.js';
import { FONT_ARRIVED, PerView, isDrawnOnce, type Pass } from '../offscreen/seams.js';
import { MASK_TEST } from './picking.js';
import type { Outline, Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import {
  applyEffects,
  checkEffects,
  reachOf,
  scaleOf,
  showsEffects,
  type Effect,
} from './effect.js';
import { KeptPicture } from './kept-picture.js';
import { MaskPainter } from './mask.js';
import { DRAWS_ONLY_CHILDREN, Reach } from './reach.js';
import { Sheet } from './sheet.js';

/** The options of a {@link Composite}. */
export interface CompositeOptions
  extends
    EntityOptions,
    Partial<Pick<Composite, 'mask' | 'invertMask' | 'cached' | 'margin' | 'effects'>> {}

/**
 * Draws its children into one picture, and then that picture with its own alpha, tint and blend
 * mode. So it fades as one thing, and a child's blend mode acts on its siblings alone.
 */
export class Composite extends Entity {
  #mask: Outline | Entity | null = null;
  #invertMask: boolean;
  #cached: boolean;
  #effects: readonly Effect[] = [];
  readonly #reach = new Reach();
  readonly #sheet = new Sheet();
  readonly #maskPainter = new MaskPainter();
  readonly #kept = new PerView(
    () => new KeptPicture(),
    (picture) => picture.clear(),
  );
  #isPainting = false;

  constructor(options: CompositeOptions = {}) {
    super(options);
    this.mask = options.mask ?? null;
    this.#invertMask = options.invertMask ?? false;
    this.#cached = options.cached ?? false;
    this.margin = options.margin ?? 16;
    this.effects = options.effects ?? [];
  }

  /**
   * Where the children show: inside a shape such as `circle()`, which is laid in the composite's
   * box, or as far as an entity is opaque. Hit tests respect a shape. Default null: everywhere.
   */
  get mask(): Outline | Entity | null {
    return this.#mask;
  }
  set mask(mask: Outline | Entity | null) {
    const isValid = mask === null || mask instanceof Entity || typeof mask?.trace === 'function';
    check(isValid, 'The mask', 'a shape such as circle(), an entity or null', mask);
    if (mask !== this.#mask) this.refresh();
    this.#mask = mask;
  }

  /** True shows the children where the mask is not. Default false. */
  get invertMask(): boolean {
    return this.#invertMask;
  }
  set invertMask(invert: boolean) {
    if (invert !== this.#invertMask) this.refresh();
    this.#invertMask = invert;
  }

  /** True keeps the picture until `refresh`, or until it is drawn at another scale. Default false. */
  get cached(): boolean {
    return this.#cached;
  }
  set cached(cached: boolean) {
    if (!cached) this.refresh();
    this.#cached = cached;
  }

  /** How far a child may draw outside its box, as an outline does, in pixels. Default 16. */
  get margin(): number {
    return this.#reach.margin;
  }
  set margin(margin: number) {
    if (margin !== this.margin) this.refresh();
    this.#reach.margin = checkNotNegative(margin, 'margin');
  }

  /** Change the picture, in order, before the mask cuts it. They need WebGL. Default: none. */
  get effects(): readonly Effect[] {
    return this.#effects;
  }
  set effects(effects: readonly Effect[]) {
    this.#effects = checkEffects(effects);
    this.refresh();
  }

  /** Has a `cached` picture drawn again. */
  refresh(): void {
    this.#kept.clear();
  }

  override paintChildren(renderer: Renderer): void {
    // A mask or a viewport may hold the composite itself.
    if (this.#isPainting || !this.children.length) return;
    this.#isPainting = true;
    this.#reach.spread = reachOf(this.#effects);
    try {
      const isKept =
        this.#cached &&
        !isDrawnOnce(renderer) &&
        this.#kept.get(renderer).draw(renderer, this, this.#reach, this.#paintPicture);
      if (!isKept) this.#drawAfresh(renderer);
    } finally {
      this.#isPainting = false;
      this.#sheet.end();
    }
  }

  /** @internal */
  [MASK_TEST](local: Readonly<Point>): boolean {
    const mask = this.#mask;
    return !mask || mask instanceof Entity || mask.contains(local, this) !== this.#invertMask;
  }

  /** @internal */
  get [DRAWS_ONLY_CHILDREN](): boolean {
    return !this.#effects.length;
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.refresh();
  }

  protected override engineChanged(): void {
    this.refresh();
  }

  #drawAfresh(renderer: Renderer): void {
    const sheet = this.#sheet;
    if (!sheet.cover(renderer, this.#reach.ofChildren(this, renderer.state.matrix, renderer)))
      return;
    this.#paintPicture(sheet.begin(renderer, this.engine));
    sheet.show(renderer);
  }

  readonly #paintPicture = (pass: Pass): void => {
    const mask = this.#mask;
    if (mask instanceof Entity) pass.skipped = mask;
    super.paintChildren(pass);
    if (this.engine && showsEffects(pass, this.#effects))
      applyEffects(pass, this.#effects, scaleOf(pass), this.engine);
    if (mask) this.#maskPainter.apply(pass, this, mask, this.#invertMask);
    pass.close();
  };
}
