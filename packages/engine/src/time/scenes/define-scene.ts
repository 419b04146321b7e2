import type { SceneDefinition } from '../../core/index.js';
import { LOADER, checkScene } from '../../core/seams.js';
import { ScenesPlugin } from './scene-stack.js';

/** Returns `scene`, with its types inferred from `load` and `enter`. */
export function defineScene<Data = void, Loaded = void>(
  scene: SceneDefinition<Data, Loaded>,
): SceneDefinition<Data, Loaded> {
  checkScene(scene);
  // The core has no code for loading, so such a scene tells `engine.start` where that is.
  return scene.load ? Object.assign(scene, { [LOADER]: ScenesPlugin }) : scene;
}
