import { RectangleShape, canRestoreState, captureState, defineSystem } from 'waggle-engine';
import { notState, restoreState, type CapturedState, type SceneScope } from 'waggle-engine';
import type { Controls } from './controls.js';

/** How far time can be turned back. */
const SECONDS = 5;

/** Captures every step, and while the player holds the key, undoes one step in each. */
export function addRewind(scope: SceneScope, controls: Controls): void {
  const { engine } = scope;
  const length = Math.round(SECONDS / engine.stepLength) + 1;
  // A ring in which each step has its own place, so a new capture reuses the oldest one's memory.
  const ring = notState<CapturedState[]>([]);
  const tint = scope.hud.add(notState(new RectangleShape({ fill: '#6a4bd840', visible: false })));

  function captureOf(step: number): CapturedState | undefined {
    const state = ring[step % length];
    // A pause is a change of scene, and nothing from before one can be restored.
    return state?.step === step && canRestoreState(engine, state) ? state : undefined;
  }

  const keepOrUndo = defineSystem([], () => {
    const { step } = engine.time;
    // This step has begun already, so one back is two back. At the oldest capture, time stands still.
    const past = controls.isPressed('rewind') && (captureOf(step - 2) ?? captureOf(step - 1));
    Object.assign(tint, { visible: !!past, width: engine.width, height: engine.height });
    if (past) {
      // Nothing should happen, or be heard, in a step that is to be undone. This is undone too.
      engine.pause();
      restoreState(engine, past);
    } else ring[step % length] = captureState(engine, ring[step % length]);
  });
  scope.addSystem(keepOrUndo);
}
