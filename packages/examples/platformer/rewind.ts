import { RectangleShape, addRewind, notState, type SceneScope } from 'waggle-engine';
import type { Controls } from './controls.js';

/** While the player holds the key, time runs backward under a violet tint. */
export function addRewindKey(scope: SceneScope, controls: Controls): void {
  const { engine } = scope;
  const when = (): boolean => controls.isPressed('rewind');
  addRewind(scope, { when, seconds: 5 });
  const tint = scope.hud.add(notState(new RectangleShape({ fill: '#6a4bd840', visible: false })));
  tint.update = () => {
    Object.assign(tint, { visible: when(), width: engine.width, height: engine.height });
  };
}
