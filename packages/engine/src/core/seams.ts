// All that an opt-in module may use of the core beyond the public API. Each is a function or a
// value, so a game ships only those that its modules use.

import type { PictureCache } from './graphics/picture-cache.js';
import type { Renderer } from './graphics/renderer.js';
import type { Surface } from './graphics/surface.js';
import type { Joystick, JoystickMount, TouchControls } from './input/joystick.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { FOLLOWS_PAGE, HOST, LOOP, MOUNT, REDRAW, RENDERER, STEPPING } from './hidden.js';
import { placeBox, type Matrix } from './matrix.js';
import type { Moment, Placement } from './placement.js';
import { PRIORITY } from './priorities.js';

export { drawHuds, drawWorld } from './graphics/draw-engine.js';
export {
  DrawnView,
  PerView,
  isDrawnOnce,
  isShownBy,
  lastingViewOf,
  oneOffView,
  oneOffViewOf,
  viewArea,
} from './graphics/drawn-view.js';
export { Pass, placeAsDrawn, seenArea } from './graphics/pass.js';
export { Polygons } from './graphics/polygons.js';
export { targetsOf, type TargetPool } from './graphics/target-pool.js';
export { CanvasSurface } from './graphics/canvas-surface.js';
export { plainContext } from './graphics/plain-context.js';
export { SHADE, Shade, createScratch, readColor } from './graphics/shade.js';
export type { Quad, Surface, Walk } from './graphics/surface.js';
export { SWARM_WORDS, drawSwarm, type Swarm } from './graphics/swarm.js';
export { DrawState } from './graphics/draw-state.js';
export { isWholeFrame, toFrame } from './graphics/frame.js';
export { Shape } from './graphics/shapes.js';
export {
  CanvasTarget,
  createTarget,
  cropFrame,
  editFrame,
  rendererBeside,
} from './graphics/target.js';
export type { Still, Target } from './graphics/target.js';
export { STALE } from './input/changes.js';
export { InputClaims, coverTouchControls, resumeKey, wakeTouchControls } from './input/claims.js';
export { paintAsOne } from './graphics/as-one.js';
export { FONT_ARRIVED, FontArrivals } from './graphics/font-arrivals.js';
export { estimateText, fontSize, quoteFamilies } from './graphics/measure.js';
export { isJoystickTilted } from './input/joystick-tilt.js';
export { locatePress } from './input/joystick.js';
export {
  applyCamera,
  beginCameraStep,
  createCamera,
  endCameraStep,
  followingOf,
  lensOf,
  setLens,
} from './camera-seams.js';
export { copyMatrix, multiply } from './matrix-math.js';
export { MASK_TEST, entitiesUnder, isExposedAt, isInBox, isUncutAt } from './picking.js';
export { worldMatrix } from './box.js';
export { eachEntity, installed } from './inspect.js';
export type { Placement } from './placement.js';
export { PRIORITY } from './priorities.js';
export { openScene } from './scene.js';
export {
  cameraMatrix,
  cameraOf,
  fromView,
  pointInWorld,
  toView,
  viewToWorld,
  worldToViewMatrix,
  type Lens,
} from './view-space.js';

// Entities

/** An entity's numbers, to read or `edit` in every frame without allocating, and its tasks. */
export function placementOf(entity: Entity): Placement {
  return entity['#placement'];
}

/** A number that stays the same until some entity is moved, sized, turned, scaled or added. */
export function placementVersion({ world }: Engine): number {
  if (world.hasMoved) world.version = (world.version ?? 0) + 1;
  world.hasMoved = false;
  return world.version!;
}

/** Sets `out` to an entity's local space, given its parent's, which may be `out` itself. */
export function placeEntity(out: Matrix, parentSpace: Matrix, entity: Entity): Matrix {
  return placeBox(out, parentSpace, entity['#placement']);
}

// The engine

/** True inside a step. */
export function isStepping(engine: Engine): boolean {
  return engine[STEPPING];
}

/** Runs steps at a multiple of real time. Unlike `timeScale`, no step can tell. */
export function setLoopSpeed(engine: Engine, speed: number): void {
  engine[LOOP].speed = speed;
}

// The page

/** False between `ignorePage` and its end. */
export function followsPage(engine: Engine): boolean {
  return engine[FOLLOWS_PAGE];
}

/**
 * Keeps the page's resizes, blurs and hiding from the game, as a replay needs. The view then changes
 * only by `engine.dispatch`, and the canvas is fitted to it. Returns a function that ends this.
 */
export function ignorePage(engine: Engine): () => void {
  const layout = (): void => engine[HOST]?.layout();
  const stopRefitting = engine.on('resize', layout, { priority: PRIORITY.refitCanvas });
  engine[FOLLOWS_PAGE] = false;
  layout();
  return () => {
    stopRefitting();
    engine[FOLLOWS_PAGE] = true;
    layout();
  };
}

// Input

/** Counts the keys that are pressed in `element` as the canvas's own. */
export function takeKeysFrom({ input }: Engine, element: EventTarget): void {
  input.keyTargets.add(element);
}

/** Hides each key press for which `take` returns true from the game. Returns its remover. */
export function interceptKeys(
  { input }: Engine,
  take: (event: KeyboardEvent) => boolean,
): () => void {
  input.interceptKey = take;
  return () => (input.interceptKey = undefined);
}

/** An engine has room for one such interceptor. */
export function areKeysIntercepted({ input }: Engine): boolean {
  return !!input.interceptKey;
}

/** The canvas, input and view that a joystick shares with what is attached to it. */
export function mountOf(joystick: Joystick): Readonly<JoystickMount> {
  return joystick[MOUNT];
}

/** Undoes `joystick.attach`. */
export function detachControl({ [MOUNT]: mount }: Joystick, control: TouchControls): void {
  mount.attached = mount.attached.filter((other) => other !== control);
}

// Drawing

/** Undefined when headless. */
export function rendererOf(engine: Engine): Renderer | undefined {
  return engine[RENDERER];
}

/** What the renderer draws on. */
export function surfaceOf(renderer: Renderer): Surface {
  return renderer.surface;
}

/** Draws the latest picture again, if there has been one. */
export function redraw(engine: Engine): void {
  engine[REDRAW]();
}

/** The instant that is being drawn, which lies between the last two steps. */
export function momentOf(renderer: Renderer): Readonly<Moment> {
  return renderer.moment;
}

/** From the space of the tree that is being drawn, the world's or the view's, to the bitmap. */
export function rootMatrixOf(renderer: Renderer): Matrix {
  return renderer.root.matrix;
}

/** Where to keep what is lost along with the browser's context. */
export function picturesOf(renderer: Renderer): PictureCache {
  return renderer.pictures;
}

/** How many things have been drawn since the picture began. */
export function drawCountOf(renderer: Renderer): number {
  return renderer.drawCount;
}

// Recordings

export { engineComponent, isEngineComponent } from './component.js';
export { Outside, askOutside } from './outside.js';
export { sortByTree } from './query.js';
export { resizeView } from './view.js';
