// From a point of the view into the world. The frontmost viewport of the HUD that the point is over
// decides the camera, or with none, the main view does. In the world that this camera shows, the
// point may be over a viewport on a stage, and then goes on through that one.

import type { Point } from '../../core/geometry/index.js';
import type { Engine, Entity } from '../../core/index.js';
import { isInFront } from './in-front.js';
import { isInBox, isUncutAt } from './picking.js';
import { MAX_NESTING, isShownIn, standsInForMainView, type Viewfinder } from './viewfinder.js';

/** Its fields hold what the latest `trace` found. It is reused, since pointers are traced in every step. */
export class SightLine {
  /** Where it came out. */
  readonly inWorld: Point = { x: 0, y: 0 };
  /** The first viewport that it went through, if any. */
  outermost: Viewfinder | undefined;
  /** The last one, whose camera shows `inWorld`. None for the main view. */
  innermost: Viewfinder | undefined;
  /** True if the point lies on no view at all, as in the gap of a split screen. */
  isBetweenViews = false;

  readonly #engine: Engine;
  readonly #viewports: readonly Viewfinder[];
  readonly #scratch: Point = { x: 0, y: 0 };

  constructor(engine: Engine, viewports: readonly Viewfinder[]) {
    this.#engine = engine;
    this.#viewports = viewports;
  }

  /** With a `target`, it stops short of any viewport on a stage that the target is in front of. */
  trace(point: Readonly<Point>, target?: Entity): this {
    this.#enterWorld(point);
    for (let nesting = this.innermost ? 1 : 0; nesting < MAX_NESTING; nesting++) {
      const viewport = this.#frontmostAt(this.inWorld, 'stage');
      if (!viewport || (target && this.#isOnThisSide(target, viewport))) break;
      this.#goThrough(viewport, this.inWorld);
    }
    return this;
  }

  #enterWorld(point: Readonly<Point>): void {
    this.outermost = this.innermost = undefined;
    let viewport = this.#frontmostAt(point, 'hud');
    this.isBetweenViews = !viewport && this.#viewports.some(standsInForMainView);
    // A drag that leaves the views carries on through the nearest.
    if (this.isBetweenViews) viewport = this.#nearestTo(point);
    if (viewport) this.#goThrough(viewport, point);
    else this.#engine.camera.toWorld(point, this.inWorld);
  }

  #goThrough(viewport: Viewfinder, point: Readonly<Point>): void {
    viewport.camera.toWorld(viewport.toLocal(point, this.#scratch), this.inWorld);
    this.outermost ??= viewport;
    this.innermost = viewport;
  }

  /** True for an entity that carries the viewport, is carried by it, or covers it at this point. */
  #isOnThisSide(entity: Entity, viewport: Viewfinder): boolean {
    if (entity.contains(viewport) || viewport.contains(entity)) return true;
    return isInFront(entity, viewport) && this.#isOver(entity, this.inWorld);
  }

  /** Of the viewports in the HUD, or on a stage, that a pointer can go through from here. */
  #frontmostAt(point: Readonly<Point>, place: 'hud' | 'stage'): Viewfinder | undefined {
    const inHud = place === 'hud';
    let frontmost: Viewfinder | undefined;
    for (let i = 0; i < this.#viewports.length; i++) {
      const viewport = this.#viewports[i]!;
      if (viewport.inHud !== inHud || !this.#isOpenAt(viewport, point)) continue;
      if (!frontmost || isInFront(viewport, frontmost)) frontmost = viewport;
    }
    return frontmost;
  }

  #isOpenAt(viewport: Viewfinder, point: Readonly<Point>): boolean {
    return (
      viewport.interactive &&
      viewport !== this.innermost &&
      this.#isOver(viewport, point) &&
      isShownIn(this.innermost, viewport) &&
      isUncutAt(viewport, point)
    );
  }

  #isOver(entity: Entity, point: Readonly<Point>): boolean {
    return isInBox(entity, entity.toLocal(point, this.#scratch));
  }

  /** Of the viewports that stand in for the main view. */
  #nearestTo(point: Readonly<Point>): Viewfinder | undefined {
    let nearest: Viewfinder | undefined;
    let leastGap = Infinity;
    for (const viewport of this.#viewports) {
      if (!standsInForMainView(viewport)) continue;
      const { x, y } = viewport.toLocal(point, this.#scratch);
      const gap = Math.max(-x, x - viewport.width, -y, y - viewport.height);
      if (gap < leastGap) {
        nearest = viewport;
        leastGap = gap;
      }
    }
    return nearest;
  }
}
