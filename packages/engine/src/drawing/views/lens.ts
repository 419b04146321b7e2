// Follows a pointer through viewports. The frontmost one of the HUD that it is over decides the
// camera; in the world that this shows, it may be over a viewport on a stage, and goes on through.

import { Matrix, type Engine, type Entity } from '../../core/index.js';
import { cameraMatrix, multiply, placementOf, worldMatrix, type Lens } from '../../core/seams.js';
import { drawWorld } from '../../core/graphics/seams.js';
import { isInBox, isUncutAt } from './picking.js';
import type { Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { MAX_NESTING, isShownIn, isVisible, type Viewfinder } from './viewfinder.js';

export class ViewportLens implements Lens {
  /** Draws the world in the main view. Effects on the world put their own here. */
  drawWorld = drawWorld;
  readonly #engine: Engine;
  readonly #viewports: readonly Viewfinder[];
  /** What the latest `#look` found: the viewports that it went through, and where it came out. */
  #outermost: Viewfinder | undefined;
  #innermost: Viewfinder | undefined;
  readonly #inWorld = { x: 0, y: 0 };
  /** True if it met no view at all, as in the gap of a split screen. */
  #isBlank = false;
  readonly #local = { x: 0, y: 0 };

  constructor(engine: Engine, viewports: readonly Viewfinder[]) {
    this.#engine = engine;
    this.#viewports = viewports;
  }

  readonly drawMainView = (engine: Engine, renderer: Renderer): void => {
    if (!this.#viewports.some(replacesMainView)) this.drawWorld(engine, renderer);
  };

  get hasViewportOnStage(): boolean {
    return this.#viewports.some(isOnStage);
  }

  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }, entity?: Entity): Point {
    this.#look(point, entity);
    out.x = this.#inWorld.x;
    out.y = this.#inWorld.y;
    return out;
  }

  shows(point: Readonly<Point>, entity: Entity): boolean {
    this.#look(point, entity);
    return !this.#isBlank && isShownIn(this.#innermost, entity);
  }

  viewportAt(point: Readonly<Point>, entity: Entity): Entity | undefined {
    if (entity.inHud) return undefined;
    this.#look(point, entity);
    return this.#outermost;
  }

  /** Prefers the first view in which a pointer could reach the entity's center. */
  matrixFor(entity: Entity, out: Matrix): Matrix {
    const center = entity.toWorld({ x: entity.width / 2, y: entity.height / 2 });
    const routes = this.#routes().filter((route) => isShownIn(route.at(-1), entity));
    const reachesCenter = (route: Viewfinder[]): boolean => {
      const point = this.#matrixOf(route, out).point(center);
      const { width, height } = this.#engine;
      if (!(point.x >= 0 && point.y >= 0 && point.x < width && point.y < height)) return false;
      this.#look(point, entity);
      return !this.#isBlank && this.#outermost === route[0] && this.#innermost === route.at(-1);
    };
    return this.#matrixOf(routes.find(reachesCenter) ?? routes[0] ?? [], out);
  }

  /** Each way of seeing the world, as the viewports that it goes through. The main view has none. */
  #routes(): Viewfinder[][] {
    const open = this.#viewports.filter(({ interactive }) => interactive);
    const outer = open.filter((viewport) => viewport.inHud && isVisible(viewport));
    const routes = outer.map((viewport) => [viewport]);
    if (!this.#viewports.some(replacesMainView)) routes.unshift([]);
    const onward = (route: Viewfinder[]): Viewfinder[][] =>
      open
        .filter((inner) => isOnStage(inner) && isShownIn(route[0], inner))
        .map((inner) => [...route, inner]);
    return [...routes, ...routes.flatMap(onward)];
  }

  #matrixOf(route: readonly Viewfinder[], out: Matrix): Matrix {
    if (route[0]?.inHud) out.reset();
    else cameraMatrix(this.#engine.camera, out);
    const part = new Matrix();
    for (const viewport of route) {
      multiply(out, worldMatrix(viewport, part), out);
      multiply(out, cameraMatrix(viewport.camera, part), out);
    }
    return out;
  }

  #look(point: Readonly<Point>, entity: Entity | undefined): void {
    const inWorld = this.#inWorld;
    let viewport = this.#frontmostAt(point, true, undefined);
    this.#isBlank = !viewport && this.#viewports.some(replacesMainView);
    // Between the views, a drag carries on through the nearest.
    if (this.#isBlank) viewport = this.#nearestTo(point);
    this.#outermost = this.#innermost = viewport;
    if (viewport) viewport.camera.toWorld(viewport.toLocal(point, inWorld), inWorld);
    else this.#engine.camera.toWorld(point, inWorld);

    for (let nesting = viewport ? 1 : 0; nesting < MAX_NESTING; nesting++) {
      viewport = this.#frontmostAt(inWorld, false, this.#innermost);
      if (!viewport || (entity && this.#isOnThisSide(entity, viewport))) return;
      viewport.camera.toWorld(viewport.toLocal(inWorld, inWorld), inWorld);
      this.#outermost ??= viewport;
      this.#innermost = viewport;
    }
  }

  /** True for an entity that carries a viewport on a stage, or stands in front of it. */
  #isOnThisSide(entity: Entity, viewport: Viewfinder): boolean {
    if (entity.contains(viewport) || viewport.contains(entity)) return true;
    return (
      isInFront(entity, viewport) && isInBox(entity, entity.toLocal(this.#inWorld, this.#local))
    );
  }

  /** Among the viewports of the HUD, or those on a stage that `outer` shows. */
  #frontmostAt(point: Readonly<Point>, inHud: boolean, outer?: Viewfinder): Viewfinder | undefined {
    let found: Viewfinder | undefined;
    for (let i = 0; i < this.#viewports.length; i++) {
      const viewport = this.#viewports[i]!;
      if (viewport.inHud !== inHud || !viewport.interactive || viewport === outer) continue;
      if (!isInBox(viewport, viewport.toLocal(point, this.#local))) continue;
      if (!isShownIn(outer, viewport) || !isUncutAt(viewport, point)) continue;
      if (!found || isInFront(viewport, found)) found = viewport;
    }
    return found;
  }

  #nearestTo(point: Readonly<Point>): Viewfinder | undefined {
    let nearest: Viewfinder | undefined;
    let least = Infinity;
    for (const viewport of this.#viewports) {
      if (!replacesMainView(viewport)) continue;
      const { x, y } = viewport.toLocal(point, this.#local);
      const gap = Math.max(-x, x - viewport.width, -y, y - viewport.height);
      if (gap < least) nearest = viewport;
      least = Math.min(least, gap);
    }
    return nearest;
  }
}

function replacesMainView(viewport: Viewfinder): boolean {
  return viewport.replacesMainView && viewport.inHud && isVisible(viewport);
}

function isOnStage({ inHud }: Entity): boolean {
  return !inHud;
}

/** Whether `entity` is drawn after `other`. */
function isInFront(entity: Entity, other: Entity): boolean {
  const lift = countRaised(entity) - countRaised(other);
  if (lift) return lift > 0;
  if (entity.contains(other) || other.contains(entity)) return other.contains(entity);
  // Their order is that of the two branches where they part.
  let branch = entity;
  while (branch.parent && !branch.parent.contains(other)) branch = branch.parent;
  let otherBranch = other;
  while (otherBranch.parent !== branch.parent) otherBranch = otherBranch.parent!;
  const { parent } = branch;
  if (parent) return placementOf(otherBranch).isBehind(placementOf(branch), parent.sortByBottom);
  const { roots } = entity.engine!.world;
  return roots.indexOf(branch) > roots.indexOf(otherBranch);
}

function countRaised(entity: Entity | null): number {
  return entity ? Number(entity.raised) + countRaised(entity.parent) : 0;
}
