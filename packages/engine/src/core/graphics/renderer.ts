// Walks a tree of entities for a surface to draw. Transforms are multiplied here, so an upright
// sprite reaches the surface as whole pixels, and what is off screen does not reach it at all.

import type { Camera } from '../camera.js';
import { Entity } from '../entity.js';
import { Matrix, placeBox } from '../matrix.js';
import type { Moment } from '../placement.js';
import type { Rect, Size } from '../geometry/index.js';
import { DrawState, nestTint } from './draw-state.js';
import type { DrawnView } from './drawn-view.js';
import type { Frame } from './frame.js';
import type { PictureCache } from './picture-cache.js';
import { Area, boundsOf, fitQuad, inkOf, placeRect, reaches } from './quad.js';
import type { Surface } from './surface.js';

/** What `Entity.paint` draws with. Rectangles are in the local space of that entity. */
export class Renderer {
  /** The state of the entity that is being painted, which `paint` may change and change back. */
  state = new DrawState();
  /** Its box. */
  readonly box: Rect = new Area();
  /** The size of the canvas's bitmap. */
  readonly size: Size = { width: 0, height: 0 };
  /** False with `pixelArt`. */
  declare readonly smoothing: boolean;
  /** @internal */
  readonly moment: Moment = { step: 0, rewind: 0 };
  /** @internal */
  declare surface: Surface;
  /** @internal The number of things drawn in this frame. */
  drawCount = 0;
  /** @internal True when the latest picture was finished, so drawing it again is safe. */
  hasDrawn = false;
  /** @internal The space of the tree that is being drawn: the world's or the view's. */
  readonly root = this.state;
  /** @internal Shared with the renderers of its targets. */
  declare readonly pictures: PictureCache;
  /** @internal The part of the bitmap that the present clips leave. */
  readonly seen = { left: 0, top: 0, right: 0, bottom: 0 };
  /** @internal What waits for `drawRaised`, each with the state of its parent. */
  readonly raised: [Entity, DrawState][] = [];
  /** @internal On a `Pass`: the view that it draws for, and where all of that lies on the bitmap. */
  declare readonly view?: DrawnView;
  /** @internal See `view`. */
  declare readonly area?: Readonly<Rect>;
  /** @internal On a `Pass`: true for an entity that it skips. */
  leavesOut?(entity: Entity): boolean;

  readonly #quad = new Matrix();

  /** @internal */
  constructor(surface: Surface, smoothing: boolean, pictures: PictureCache) {
    this.surface = surface;
    this.smoothing = smoothing;
    this.pictures = pictures;
  }

  /** Draws a child of the entity that is being painted. */
  drawEntity(entity: Entity): void {
    if (!entity.visible || !(entity['#placement'].alpha > 0)) return;
    if (entity.raised) this.#postpone(entity);
    else this.draw(entity);
  }

  /** @internal Draws such children in order, leaving to the surface those that it has a shortcut for. */
  drawEntities(children: readonly Entity[]): void {
    for (let i = 0; i < children.length; i++) {
      i = this.surface.drawEntities?.(children, i, this) ?? i;
      if (i < children.length) this.drawEntity(children[i]!);
    }
  }

  /** True when some of `box` (default: the entity's own) is on the canvas, and not clipped. */
  isVisible(box: Readonly<Rect> = this.box): boolean {
    return reaches(placeRect(this.state.matrix, box, this.#quad), this.seen);
  }

  /** Stretches a frame over `box` (default: the entity's own). */
  drawFrame(frame: Frame, box: Readonly<Rect> = this.box, flipX = false, flipY = false): void {
    if (this.#place(inkOf(frame, box, flipX, flipY)))
      this.surface.drawFrame(this.#quad, frame, this);
  }

  /** Fills `box` (default: the entity's own) with a CSS color. */
  fillRect(color: string, box: Readonly<Rect> = this.box): void {
    if (this.#place(box)) this.surface.fillRect(this.#quad, this.color(color), this.state);
  }

  /**
   * The context in local space, for anything else. Only its colors and line styles may be left
   * changed; set its font through `setFont`.
   */
  context(): CanvasRenderingContext2D {
    this.drawCount++;
    return this.surface.context(this.state);
  }

  /** Sets the font, with text placed by its left end and its vertical middle. */
  setFont(font: string): void {
    this.surface.setFont(font);
  }

  /** A CSS color as the current tint changes it. */
  color(color: string): string {
    return this.state.tint?.color(color) ?? color;
  }

  /** @internal */
  begin(background: string, bitmap: Readonly<Size>): void {
    this.seen.right = this.size.width = bitmap.width;
    this.seen.bottom = this.size.height = bitmap.height;
    this.state = this.root;
    this.drawCount = 0;
    this.raised.length &&= 0;
    this.surface.begin(background, bitmap);
  }

  /** @internal Draws in view coordinates from now on, or with `camera`, in the world's. */
  enterSpace(view: Readonly<Size>, camera?: Camera): void {
    const matrix = this.root.matrix.reset();
    matrix.a = this.size.width / view.width;
    matrix.d = this.size.height / view.height;
    camera?.apply(matrix, this.moment);
  }

  /** @internal Calls a game's own drawing in the current space. */
  drawCustom<T>(draw: (this: T, ctx: CanvasRenderingContext2D) => void, owner: T): void {
    this.context();
    this.surface.drawCustom(draw, owner);
  }

  /** @internal */
  drawRaised(): void {
    for (let i = 0; i < this.raised.length; i++) {
      const [entity, parentState] = this.raised[i]!;
      this.state = parentState;
      this.draw(entity);
    }
    this.state = this.root;
  }

  /** @internal Draws an entity here and now, even one that is hidden or raised. */
  draw(entity: Entity): void {
    const placement = entity['#placement'];
    const parent = this.state;
    const state = (this.state = parent.next ??= new DrawState());
    placeBox(state.matrix, parent.matrix, placement, this.moment);
    state.alpha = parent.alpha * Math.min(placement.alpha, 1);
    state.blendMode = entity.blendMode ?? parent.blendMode;
    state.tint = nestTint(entity.tint, parent.tint);
    this.box.width = placement.width;
    this.box.height = placement.height;
    if (entity.clip) this.#paintClipped(entity);
    else this.#paint(entity);
    this.state = parent;
  }

  /** Sets the quad for `box`. True, and counted, if it is to be drawn. */
  #place(box: Readonly<Rect>): boolean {
    const isSeen = fitQuad(placeRect(this.state.matrix, box, this.#quad), this.seen);
    if (isSeen) this.drawCount++;
    return isSeen;
  }

  #paint(entity: Entity): void {
    const hasOwnDraw =
      entity.draw !== Entity.prototype.draw &&
      (!this.box.width || !this.box.height || this.isVisible());
    entity.paint(this);
    if (hasOwnDraw) this.drawCustom(entity.draw, entity);
    if (entity['#placement'].childList) entity.paintChildren(this);
  }

  #paintClipped(entity: Entity): void {
    if (!this.#place(this.box)) return;
    const seen = this.seen;
    const { left, top, right, bottom } = seen;
    const clip = boundsOf(this.#quad);
    seen.left = Math.max(left, clip.x);
    seen.top = Math.max(top, clip.y);
    seen.right = Math.min(right, clip.x + clip.width);
    seen.bottom = Math.min(bottom, clip.y + clip.height);
    this.surface.clip(this.#quad, this.state);
    try {
      this.#paint(entity);
    } finally {
      this.surface.restore();
      seen.left = left;
      seen.top = top;
      seen.right = right;
      seen.bottom = bottom;
    }
  }

  #postpone(entity: Entity): void {
    const matrix = Object.assign(new Matrix(), this.state.matrix);
    this.raised.push([entity, Object.assign(new DrawState(), this.state, { matrix })]);
  }
}
