import type { Engine } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { Reruns } from '../../core/state/seams.js';
import { onAbort } from '../../core/support/on-abort.js';

/** Steps behind the room from which a player is catching up, and not playing. */
const FAR_BEHIND = 60;

/** Shows how far a late joiner, or a tab that was hidden, has come, and keeps the race silent. */
export class CatchUp {
  readonly #engine: Engine;
  readonly #onProgress: ((share: number) => unknown) | undefined;
  /** The step that it began from, while it lasts. */
  #from: number | undefined;
  #share = 0;

  constructor(
    engine: Engine,
    onProgress: ((share: number) => unknown) | undefined,
    signal: AbortSignal,
  ) {
    this.#engine = engine;
    this.#onProgress = onProgress;
    hook(
      engine,
      'drawFade',
      (renderer) => {
        if (!onProgress && this.#from !== undefined) renderer.drawCustom(this.#draw, this);
      },
      signal,
    );
    onAbort(signal, () => this.update(0, 0));
  }

  update(step: number, head: number): void {
    const isBehind = head - step > FAR_BEHIND;
    if (!isBehind && this.#from === undefined) return;
    const from = this.#from ?? step;
    this.#from = isBehind ? from : undefined;
    this.#share = isBehind ? (step - from) / (head - from) : 1;
    this.#engine.resource(Reruns).isMuted = isBehind;
    this.#onProgress?.(this.#share);
  }

  #draw(ctx: CanvasRenderingContext2D): void {
    const { width, height } = this.#engine;
    ctx.fillStyle = '#555';
    ctx.fillRect(width / 4 - 2, height / 2 - 6, width / 2 + 4, 12);
    ctx.fillStyle = '#fff';
    ctx.fillRect(width / 4, height / 2 - 4, (width / 2) * this.#share, 8);
  }
}
