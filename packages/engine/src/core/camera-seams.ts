// What a module needs to run a camera of its own, or to stand in for the engine's.

import type { Size } from './geometry/index.js';
import { Camera } from './camera.js';
import type { Engine } from './engine.js';
import { CAMERAS, LENS } from './hidden.js';
import type { Lens } from './view-space.js';

/** A camera for a view of that size, which it reads anew each time. */
export function createCamera(view: Readonly<Size>): Camera {
  return new Camera(view);
}

/** The cameras that the engine steps, and puts back when a scene ends. A module adds its own. */
export function camerasOf(engine: Engine): Camera[] {
  return engine[CAMERAS];
}

export function lensOf({ camera }: Engine): Lens | undefined {
  return camera[LENS];
}

export function setLens({ camera }: Engine, lens: Lens | undefined): void {
  camera[LENS] = lens;
}
