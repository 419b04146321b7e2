import type { Scene, SceneScope } from '../../core/index.js';
import { check } from '../../core/support/check.js';

/** A `Scene` that takes `Data` from whoever opens it, and may load something first. */
export interface SceneDefinition<Data = void, Loaded = void> extends Omit<Scene, 'enter'> {
  /** Runs before the present scene is left. `signal` aborts if another switch overtakes it. */
  load?: (data: Data, options: { signal: AbortSignal }) => Loaded | PromiseLike<Loaded>;
  /** Builds the scene. What it adds through `scope` ends with it. */
  enter?: (scope: SceneScope, data: Data, loaded: Loaded) => void;
  /** Called when a scene is pushed on top of this one. */
  cover?(): void;
  /** Called when that scene has been popped. */
  uncover?(): void;
}

/** Returns `scene`, with its types inferred from `load` and `enter`. */
export function defineScene<Data = void, Loaded = void>(
  scene: SceneDefinition<Data, Loaded>,
): SceneDefinition<Data, Loaded> {
  check(scene && typeof scene === 'object', 'The scene', 'an object such as { enter }', scene);
  return scene;
}
