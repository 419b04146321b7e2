// The cameras and `timeScale` belong to the engine, but what a scene does to them ends with it.

import type { Camera, CameraSettings } from './camera.js';
import type { Engine } from './engine.js';
import { CAMERAS } from './hidden.js';

/** What a scene found when it was entered. */
export class SceneSettings {
  readonly timeScale: number;
  readonly cameras: Map<Camera, CameraSettings>;

  constructor(engine: Engine) {
    this.timeScale = engine.timeScale;
    this.cameras = new Map(engine[CAMERAS].map((camera) => [camera, camera.save()]));
  }

  restore(engine: Engine): void {
    engine.timeScale = this.timeScale;
    for (const [camera, settings] of this.cameras) camera.restore(settings);
  }

  /** Takes in what has been done to the cameras since `earlier`, so that `restore` keeps it. */
  adoptChangesSince(earlier: SceneSettings): void {
    for (const [camera, settings] of this.cameras) {
      const before = earlier.cameras.get(camera);
      for (const [key, value] of Object.entries(camera.save()) as ['x', number][]) {
        if (before && value !== before[key]) settings[key] = value;
      }
    }
  }
}
