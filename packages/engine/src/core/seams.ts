// All that an opt-in module may use of the core beyond the public API. Each is a function or a
// value, so a game ships only those that its modules use.

import type { Renderer } from '../graphics/renderer.js';
import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { LOOP, PLACEMENT, REDRAW, RENDERER, STEPPING } from './hidden.js';
import type { Placement } from './placement.js';

export { toFrame } from '../graphics/frame.js';
export { isJoystickTilted } from '../input/joystick-tilt.js';
export { TASK_RUNNER } from './hidden.js';
export { eachEntity, installed } from './inspect.js';
export type { Placement } from './placement.js';
export { openScene } from './scene.js';
export { cameraOf, fromView, toView, viewToWorld, worldToViewMatrix } from './view-space.js';

// Entities

/** An entity's own numbers, which can be read in every frame without allocating. */
export function placementOf(entity: Entity): Placement {
  return entity[PLACEMENT];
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

/** False while the page's resizes, blurs and hiding are kept from the game, for a replay. */
export function followsPage(engine: Engine): boolean {
  return !engine.view.locked;
}

export function setFollowsPage(engine: Engine, follows: boolean): void {
  engine.view.locked = !follows;
  engine.view.layout();
}

// Drawing

/** Undefined when headless. */
export function rendererOf(engine: Engine): Renderer | undefined {
  return engine[RENDERER];
}

/** Draws the latest picture again, if there has been one. */
export function redraw(engine: Engine): void {
  engine[REDRAW]();
}
