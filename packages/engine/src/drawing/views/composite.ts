import { Entity, Matrix, type EntityOptions } from '../../core/index.js';
import { FONT_ARRIVED, PerView, isDrawnOnce, type Pass } from '../offscreen/seams.js';
import { visibleArea } from '../offscreen/index.js';
import { MASK_TEST } from './picking.js';
import type { Outline, Point, Rect } from '../../core/geometry/index.js';
import type { Effect, Renderer } from '../../core/graphics/index.js';
import { checkEffects } from '../../core/graphics/seams.js';
import { check } from '../../core/support/check.js';
import {
  alignTo,
  applyEffects,
  areaInReach,
  reachOf,
  scaleOf,
  showsEffects,
  takeIn,
} from './effect.js';
import { KeptPicture } from './kept-picture.js';
import { MaskPainter, showsPoint } from './mask.js';
import { DRAWS_ONLY_CHILDREN, Reach } from './reach.js';
import { Sheet } from './sheet.js';

const OWN_SPACE = /* @__PURE__ */ new Matrix();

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
  /** @internal Replaced whole at each change, so that a kept picture can tell that it is out of date. */
  '#settings': Readonly<Required<Omit<CompositeOptions, keyof EntityOptions>>> = {
    mask: null,
    invertMask: false,
    cached: false,
    margin: Infinity,
    effects: [],
  };
  #keptSettings: object | undefined;
  readonly #reach = new Reach();
  readonly #boxes = Object.assign(new Reach(), { isOfBoxes: true });
  /** The part of the bitmap that the picture has to cover. */
  readonly #sight: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** While it is painted with effects: the part of its own space that a shader's `uv` spans. */
  #box: Rect | undefined;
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
    this.invertMask = options.invertMask ?? false;
    this.cached = options.cached ?? false;
    this.margin = options.margin ?? Infinity;
    this.effects = options.effects ?? [];
  }

  /**
   * Where the children show: inside a shape such as `circle()`, which is laid in the composite's
   * box, or as far as an entity is opaque. Hit tests respect it. Default null: everywhere.
   */
  get mask(): Outline | Entity | null {
    return this['#settings'].mask;
  }
  set mask(mask: Outline | Entity | null) {
    const isValid = mask === null || mask instanceof Entity || typeof mask?.trace === 'function';
    check(isValid, 'The mask', 'a shape such as circle(), an entity or null', mask);
    if (mask !== this.mask) this.#change({ mask });
  }

  /** True shows the children where the mask is not. Default false. */
  get invertMask(): boolean {
    return this['#settings'].invertMask;
  }
  set invertMask(invertMask: boolean) {
    if (invertMask !== this.invertMask) this.#change({ invertMask });
  }

  /** True keeps the picture until `refresh`, or until it is drawn at another scale. Default false. */
  get cached(): boolean {
    return this['#settings'].cached;
  }
  set cached(cached: boolean) {
    if (cached !== this.cached) this.#change({ cached });
  }

  /**
   * How far a child may draw outside its box, in pixels. A limit keeps the picture small where that
   * cannot be measured, as for a `draw`. Default Infinity.
   */
  get margin(): number {
    return this['#settings'].margin;
  }
  set margin(margin: number) {
    check(typeof margin === 'number' && margin >= 0, 'margin', 'a number, 0 or more', margin);
    if (margin !== this.margin) this.#change({ margin });
  }

  /** Change the picture, in order, before the mask cuts it. Default: none. */
  get effects(): readonly Effect[] {
    return this['#settings'].effects;
  }
  set effects(effects: readonly Effect[]) {
    this.#change({ effects: checkEffects(effects) });
  }

  /** Has a `cached` picture drawn again. */
  refresh(): void {
    // As a change, so that going back to a state from before it draws the picture again too.
    this.#change({});
    this.#kept.clear();
  }

  override paintChildren(renderer: Renderer): void {
    // A mask or a viewport may hold the composite itself.
    if (this.#isPainting || !this.children.length) return;
    if (this.#keptSettings !== this['#settings']) this.#kept.clear();
    this.#keptSettings = this['#settings'];
    this.#isPainting = true;
    try {
      this.#measure(renderer);
      const isKept =
        this.cached &&
        !isDrawnOnce(renderer) &&
        this.#kept.get(renderer).draw(renderer, this, this.#reach, this.#sight, this.#paintPicture);
      if (!isKept) this.#drawAfresh(renderer);
    } finally {
      this.#isPainting = false;
      this.#sheet.end();
    }
  }

  /** @internal */
  [MASK_TEST](local: Readonly<Point>): boolean {
    const { mask, invertMask } = this;
    return !mask || showsPoint(this, mask, invertMask, local);
  }

  /** @internal */
  get [DRAWS_ONLY_CHILDREN](): boolean {
    return !this.effects.length;
  }

  /** @internal */
  [FONT_ARRIVED](): void {
    this.refresh();
  }

  protected override engineChanged(): void {
    this.refresh();
  }

  #change(settings: CompositeOptions): void {
    this['#settings'] = { ...this['#settings'], ...settings };
  }

  /** An effect may read what is out of view, and must not change with how much that is. */
  #measure(renderer: Renderer): void {
    const { effects, width, height } = this;
    const { matrix } = renderer.state;
    const reach = this.#reach;
    const hasEffects = showsEffects(renderer, effects);
    reach.margin = this.margin;
    reach.spread = hasEffects ? reachOf(effects) : 0;
    areaInReach(renderer, reach.spread * scaleOf(matrix), this.#sight);
    this.#box = undefined;
    if (!hasEffects) return;
    const box = (this.#box = this.#boxes.bounds);
    if (width && height) Object.assign(box, { x: 0, y: 0, width, height });
    else if (!(this.#boxes.ofChildren(this, OWN_SPACE, renderer).width > 0))
      visibleArea(renderer, box);
    takeIn(this.#sight, matrix.bounds(box, this.#sheet.area));
  }

  #drawAfresh(renderer: Renderer): void {
    const sheet = this.#sheet;
    const content = this.#reach.ofChildren(this, renderer.state.matrix, renderer);
    if (this.#box) takeIn(this.#sight, content);
    if (this.#reach.spread && content.width > 0) {
      alignTo(content, renderer.state.matrix);
      alignTo(this.#sight, renderer.state.matrix);
    }
    if (!sheet.cover(renderer, content, this.#sight)) return;
    this.#paintPicture(sheet.begin(renderer, this.engine));
    sheet.show(renderer);
  }

  readonly #paintPicture = (pass: Pass): void => {
    const { mask, engine } = this;
    const box = this.#box;
    if (mask instanceof Entity) pass.skipped = mask;
    super.paintChildren(pass);
    if (box) {
      const { right: width, bottom: height } = pass.seen;
      const space = pass.state.matrix;
      applyEffects(this.effects, { renderer: pass, engine, width, height, space, box });
    }
    if (mask) this.#maskPainter.apply(pass, this, mask, this.invertMask);
    pass.close();
  };
}
