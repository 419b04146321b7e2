import type { SceneScope } from '../scene.js';
import { Decorative, notState } from '../state/marks.js';

/** Keeps a shared scene's HUD out of captures and checksums, and its end from putting the cameras back. */
export function keepViewLocal({ hud, found: [, cameras] }: SceneScope): void {
  if (!hud.has(Decorative)) notState(hud);
  cameras.clear();
}
