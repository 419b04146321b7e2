// All that an opt-in module may use of the core beyond the public API. Each is a function or a
// value, so a game ships only those that its modules use.

import type { Renderer } from './graphics/renderer.js';
import { TIME_TOLERANCE, type Clock } from './clock.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { FOLLOWS_PAGE, HOST, LOOP, RENDERER, STEPPING } from './hidden.js';
import { hook } from './hook.js';
import { placeBox, type Matrix } from './matrix.js';
import type { Placement } from './placement.js';

export { BOX_NUMBERS, copyBox, isBoxFinite } from './box-numbers.js';
export { camerasOf, createCamera, lensOf, setLens } from './camera-seams.js';
export { copyMatrix, multiply } from './matrix-math.js';
export { placeBox } from './matrix.js';
export { worldMatrix } from './box.js';
export { eachEntity, installed } from './inspect.js';
export type { Placement } from './placement.js';
export { containerOf } from './page/client-space.js';
export { redraw } from './page/canvas-host.js';
export { watch } from './watch.js';
export { hook } from './hook.js';
export { checkScene, endScenes, openScene } from './scene.js';
export { SCENE_STACK, SINGLETONS } from './hidden.js';
export {
  cameraMatrix,
  cameraOf,
  pointInWorld,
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

/** Working space for one comparison, since a returned fraction would be allocated. */
const bottoms = [0, 0];

/** True when `entity` comes before `sibling` in the draw order of a parent that sorts so. */
export function isBehind(entity: Entity, sibling: Entity, byBottom: boolean): boolean {
  const own = entity['#placement'];
  const other = sibling['#placement'];
  if (byBottom) {
    own.measureBottom(bottoms, 0);
    other.measureBottom(bottoms, 1);
  }
  const lower = byBottom ? bottoms[0]! - bottoms[1]! : 0;
  return (own.depth - other.depth || lower || own.slot - other.slot) < 0;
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

/** Makes `dt` 0 for at least `seconds` of real time, from the next step. */
export function holdClock({ time }: Engine, seconds: number): void {
  const clock = time as Clock;
  const steps = Math.ceil((seconds - TIME_TOLERANCE) / clock.realDt);
  clock.holdEnd = Math.max(clock.holdEnd, clock.step + steps);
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
  const setFollowing = (isOn: boolean): void => {
    engine[FOLLOWS_PAGE] = isOn;
    engine[HOST]?.layout();
  };
  const unhook = hook(engine, 'fitCanvas', () => engine[FOLLOWS_PAGE] || engine[HOST]?.layout());
  setFollowing(false);
  return () => {
    unhook();
    setFollowing(true);
  };
}

// Drawing

/** Undefined when headless. */
export function rendererOf(engine: Engine): Renderer | undefined {
  return engine[RENDERER];
}

// Recordings

export { Camera } from './camera.js';
export { engineComponent, isEngineComponent } from './component.js';
export { handlersAt } from './places.js';
export { Outside } from './outside.js';
export { sortByTree } from './query.js';
export { SceneScope } from './scene.js';
export { engineResource, isGameResource } from './system.js';
export { resizeView } from './view.js';
