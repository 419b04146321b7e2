// With viewports, the world is seen in several places at once, so the engine's camera alone cannot
// convert between the view and the world. The core then asks this lens. From the view into the
// world there is one way, which a `SightLine` follows. Back out there may be several routes, and the
// lens picks one on which the entity can be seen.

import type { Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { drawWorld } from '../../core/graphics/seams.js';
import { Matrix, type Engine, type Entity } from '../../core/index.js';
import { cameraMatrix, multiply, worldMatrix, type Lens } from '../../core/seams.js';
import { SightLine } from './sight-line.js';
import { isShownIn, isVisible, standsInForMainView, type Viewfinder } from './viewfinder.js';

/** One way of seeing the world: the viewports that it goes through, outermost first. */
type Route = readonly Viewfinder[];

const MAIN_VIEW: Route = [];

export class ViewportLens implements Lens {
  /** Draws the world in the main view. Effects on the world put their own here. */
  drawWorld = drawWorld;
  readonly #engine: Engine;
  readonly #viewports: readonly Viewfinder[];
  readonly #sightLine: SightLine;

  /** `viewports` is live: its owner adds to it and takes from it. */
  constructor(engine: Engine, viewports: readonly Viewfinder[]) {
    this.#engine = engine;
    this.#viewports = viewports;
    this.#sightLine = new SightLine(engine, viewports);
  }

  readonly drawMainView = (engine: Engine, renderer: Renderer): void => {
    if (this.#hasMainView) this.drawWorld(engine, renderer);
  };

  get hasViewportOnStage(): boolean {
    return this.#viewports.some(isOnStage);
  }

  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }, entity?: Entity): Point {
    const { inWorld } = this.#sightLine.trace(point, entity);
    out.x = inWorld.x;
    out.y = inWorld.y;
    return out;
  }

  shows(point: Readonly<Point>, entity: Entity): boolean {
    const { isBetweenViews, innermost } = this.#sightLine.trace(point, entity);
    return !isBetweenViews && isShownIn(innermost, entity);
  }

  viewportAt(point: Readonly<Point>, entity: Entity): Entity | undefined {
    return entity.inHud ? undefined : this.#sightLine.trace(point, entity).outermost;
  }

  /** Prefers the first route by which a pointer could reach the entity's center. */
  matrixFor(entity: Entity, out: Matrix): Matrix {
    const routes = this.#routes().filter((route) => isShownIn(route.at(-1), entity));
    const best = routes.find((route) => this.#reachesCenter(route, entity));
    return this.#worldToView(best ?? routes[0] ?? MAIN_VIEW, out);
  }

  get #hasMainView(): boolean {
    return !this.#viewports.some(standsInForMainView);
  }

  /** The main view, each viewport of the HUD, and then each viewport on a stage that one shows. */
  #routes(): Route[] {
    const interactive = this.#viewports.filter((viewport) => viewport.interactive);
    const inHud = interactive.filter((viewport) => viewport.inHud && isVisible(viewport));
    const onStage = interactive.filter(isOnStage);

    const direct: Route[] = inHud.map((viewport) => [viewport]);
    if (this.#hasMainView) direct.unshift(MAIN_VIEW);
    const nested = direct.flatMap((route) =>
      onStage.filter((inner) => isShownIn(route[0], inner)).map((inner) => [...route, inner]),
    );
    return [...direct, ...nested];
  }

  /** True if a pointer at the place where `route` shows the entity's center would take that route. */
  #reachesCenter(route: Route, entity: Entity): boolean {
    const center = entity.toWorld({ x: entity.width / 2, y: entity.height / 2 });
    const point = this.#worldToView(route, new Matrix()).point(center);
    const { width, height } = this.#engine;
    const isInView = point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
    if (!isInView) return false;
    const { isBetweenViews, outermost, innermost } = this.#sightLine.trace(point, entity);
    return !isBetweenViews && outermost === route[0] && innermost === route.at(-1);
  }

  #worldToView(route: Route, out: Matrix): Matrix {
    // A route that does not start in the HUD is seen through the engine's camera.
    if (route[0]?.inHud) out.reset();
    else cameraMatrix(this.#engine.camera, out);
    const part = new Matrix();
    for (const viewport of route) {
      multiply(out, worldMatrix(viewport, part), out);
      multiply(out, cameraMatrix(viewport.camera, part), out);
    }
    return out;
  }
}

function isOnStage(entity: Entity): boolean {
  return !entity.inHud;
}
