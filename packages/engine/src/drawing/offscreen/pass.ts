// A second walk over entities in the middle of a frame: for a viewport, on the same surface, or
// for a composite, on a target.

import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, multiply, placeBox } from '../../core/seams.js';
import type { Rect, Size } from '../../core/geometry/index.js';
import {
  DrawState,
  Renderer,
  nestTint,
  type DrawnView,
  type Target,
} from '../../core/graphics/seams.js';
import { isShownBy, viewArea } from './per-view.js';

/** A renderer that carries on from another. One is opened, drawn with and closed again and again. */
export class Pass extends Renderer {
  override view: DrawnView | undefined = undefined;
  override readonly area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** An entity to leave out, until the pass is opened again. */
  skipped: Entity | undefined;

  readonly #first = new DrawState();
  /** The renderer that this one carries on from, and the map from its bitmap to this one's. */
  #outer: Renderer;
  readonly #fromOuter = new Matrix();
  /** True while what is raised goes to that renderer, and so escapes the target. */
  #handsOnRaised = false;

  constructor(outer: Renderer) {
    super(outer.surface, outer.smoothing, outer.pictures);
    this.#outer = outer;
  }

  /** Carries on where `outer` is: on its surface, in its clips and with its look. */
  openBeside(outer: Renderer): void {
    this.#open(outer, outer, this.#fromOuter.reset());
    const { seen, state } = this;
    seen.left = outer.seen.left;
    seen.top = outer.seen.top;
    seen.right = outer.seen.right;
    seen.bottom = outer.seen.bottom;
    state.alpha = outer.state.alpha;
    state.blendMode = outer.state.blendMode;
    state.tint = outer.state.tint;
  }

  /** Empties `target` and carries on in its top left `size`. `map` leads there from `outer`'s bitmap. */
  openOn(target: Target, size: Readonly<Size>, outer: Renderer, map: Matrix): void {
    this.#open(outer, target.begin(), copyMatrix(map, this.#fromOuter));
    const { seen, state } = this;
    seen.left = seen.top = 0;
    seen.right = size.width;
    seen.bottom = size.height;
    state.alpha = 1;
    state.blendMode = 'source-over';
    state.tint = null;
    this.#handsOnRaised = true;
  }

  /** Begins a view of its own, which covers `area` of the bitmap. The present space is its world. */
  enterView(view: DrawnView, area: Readonly<Rect>): void {
    const { root, state } = this;
    this.keepApart(view, area);
    this.state = root;
    copyMatrix(state.matrix, root.matrix);
    root.alpha = state.alpha;
    root.blendMode = state.blendMode;
    root.tint = state.tint;
  }

  /** The same, but in the world that it was in. */
  keepApart(view: DrawnView, area: Readonly<Rect>): void {
    this.view = view;
    this.area.x = area.x;
    this.area.y = area.y;
    this.area.width = area.width;
    this.area.height = area.height;
    this.#handsOnRaised = false;
  }

  /** Draws what was raised in it. */
  close(): void {
    this.drawRaised();
    this.#outer.drawCount += this.drawCount;
  }

  override leavesOut(entity: Entity): boolean {
    return entity === this.skipped || !isShownBy(this, entity);
  }

  override drawEntity(entity: Entity): void {
    if (this.leavesOut(entity) || !(entity['#placement'].alpha > 0)) return;
    if (!entity.raised || !entity.visible) this.draw(entity);
    else if (this.#handsOnRaised) this.#handOn(entity);
    else super.drawEntity(entity);
  }

  /** Draws an entity in the present space, even one that is hidden or raised. */
  drawAnyway(entity: Entity): void {
    if (entity['#placement'].alpha > 0) this.draw(entity);
  }

  /** The same, with the present space as its own: where it stands and how it is turned do not count. */
  drawUnplaced(entity: Entity): void {
    const { width, height, alpha, tint, clip } = entity;
    const standIn = new Entity({ width, height, alpha, tint, clip });
    standIn.paint = (renderer) => {
      entity.paint(renderer);
      renderer.drawCustom(entity.draw, entity);
      entity.paintChildren(renderer);
    };
    this.drawAnyway(standIn);
  }

  #open(outer: Renderer, host: Renderer, map: Matrix): void {
    this.#outer = outer;
    this.surface = host.surface;
    this.size.width = host.size.width;
    this.size.height = host.size.height;
    this.moment.step = outer.moment.step;
    this.moment.rewind = outer.moment.rewind;
    this.view = outer.view;
    map.bounds(viewArea(outer, this.area), this.area);
    this.state = this.#first;
    multiply(map, outer.state.matrix, this.state.matrix);
    multiply(map, outer.root.matrix, this.root.matrix);
    this.skipped = undefined;
    this.#handsOnRaised = false;
    this.drawCount = 0;
    if (this.raised.length) this.raised.length = 0;
  }

  #handOn(entity: Entity): void {
    const outer = this.#outer;
    const around = outer.state;
    const { matrix, alpha, blendMode, tint } = this.state;
    const state = (outer.state = new DrawState());
    multiply(state.matrix.invert(this.#fromOuter), matrix, state.matrix);
    state.alpha = around.alpha * alpha;
    state.blendMode = blendMode === 'source-over' ? around.blendMode : blendMode;
    state.tint = nestTint(tint, around.tint);
    outer.drawEntity(entity);
    outer.state = around;
  }
}

/** Sets `out` to the part of the bitmap that the present clips leave. */
export function seenArea(renderer: Renderer, out: Rect): Rect {
  const { seen } = renderer;
  out.x = seen.left;
  out.y = seen.top;
  out.width = seen.right - seen.left;
  out.height = seen.bottom - seen.top;
  return out;
}

/**
 * Turns `space`, which is that of `ancestor` or else of the whole tree, into the entity's own, as
 * `renderer` would draw it between two steps.
 */
export function placeAsDrawn(
  space: Matrix,
  entity: Entity | null,
  renderer: Renderer | undefined,
  ancestor: Entity | null = null,
): Matrix {
  if (!entity || entity === ancestor) return space;
  placeAsDrawn(space, entity.parent, renderer, ancestor);
  return placeBox(space, space, entity['#placement'], renderer?.moment);
}
