import type { Engine } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { Reruns } from '../../core/state/seams.js';
import { onAbort } from '../../core/support/on-abort.js';

/** Steps behind the room from which a player is catching up, and not playing. */
const FAR_BEHIND = 60;

/**
 * Shows how far a late joiner, or a tab that was hidden, has come, and keeps the race silent. Give
 * the result the player's step and the room's, in each step.
 */
export function showCatchUp(
  engine: Engine,
  onProgress: ((share: number) => unknown) | undefined,
  signal: AbortSignal,
): (step: number, head: number) => void {
  /** The step that it began from, while it lasts. */
  let from: number | undefined;
  let share = 1;
  const update = (step: number, head: number): void => {
    const isBehind = head - step > FAR_BEHIND;
    if (!isBehind && share === 1) return;
    from = isBehind ? (from ?? step) : undefined;
    share = isBehind ? (step - from!) / (head - from!) : 1;
    engine.resource(Reruns).isMuted = isBehind;
    onProgress?.(share);
  };
  const drawBar = (ctx: CanvasRenderingContext2D): void => {
    const { width, height } = engine;
    ctx.fillStyle = '#555';
    ctx.fillRect(width / 4, height / 2 - 4, width / 2, 8);
    ctx.fillStyle = '#fff';
    ctx.fillRect(width / 4, height / 2 - 4, (width / 2) * share, 8);
  };
  if (!onProgress) {
    hook(engine, 'drawFade', (renderer) => share < 1 && renderer.drawCustom(drawBar, null), signal);
  }
  onAbort(signal, () => update(0, 0));
  return update;
}
