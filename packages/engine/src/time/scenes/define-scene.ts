import type { Engine, SceneDefinition } from '../../core/index.js';
import { SCENE_STACK, checkScene } from '../../core/seams.js';
import { ScenesPlugin } from './scene-stack.js';

/** Returns `scene`, with its types inferred from `load` and `enter`. */
export function defineScene<Data = void, Loaded = void>(
  scene: SceneDefinition<Data, Loaded>,
): SceneDefinition<Data, Loaded> {
  checkScene(scene);
  // The core has no code for loading, so such a scene tells `engine.start` where that is.
  return scene.load ? Object.assign(scene, { [SCENE_STACK]: startOnStack }) : scene;
}

function startOnStack(engine: Engine, scene: SceneDefinition): void {
  engine.use(ScenesPlugin).switch(scene);
}
