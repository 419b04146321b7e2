import type { Engine } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import type { Rect } from '../../core/geometry/index.js';

const FRAMES = 120;
export const UPDATE_COLOR = '#4fc3f7';
export const DRAW_COLOR = '#ffb74d';

/** The milliseconds that the latest frames spent in steps and in drawing. */
export class FrameTimes {
  readonly #updates = new Float64Array(FRAMES);
  readonly #draws = new Float64Array(FRAMES);
  #frames = 0;
  #began = 0;
  #updateSoFar = 0;

  /** The mean over the frames in the graph. */
  get update(): number {
    return this.#mean(this.#updates);
  }
  get draw(): number {
    return this.#mean(this.#draws);
  }

  /** Times steps, and the start of each draw, while `isOn`. Returns a function that ends this. */
  watch(engine: Engine, isOn: () => boolean): () => void {
    const controller = new AbortController();
    const { signal } = controller;
    const begin = (): void => {
      if (isOn()) this.#began = performance.now();
    };
    const endStep = (): void => {
      if (isOn()) this.#updateSoFar += performance.now() - this.#began;
    };
    hook(engine, 'startStep', begin, signal);
    hook(engine, 'endStep', endStep, signal);
    hook(engine, 'startPicture', begin, signal);
    return () => controller.abort();
  }

  endDraw(): void {
    const slot = this.#frames++ % FRAMES;
    this.#draws[slot] = performance.now() - this.#began;
    this.#updates[slot] = this.#updateSoFar;
    this.#updateSoFar = 0;
  }

  /** One bar a frame, newest on the right, with the draw on top of the update. */
  paint(ctx: CanvasRenderingContext2D, box: Rect, fullHeightTime: number): void {
    const width = box.width / FRAMES;
    const bottom = box.y + box.height;
    const heightOf = (time: number): number => Math.min(1, time / fullHeightTime) * box.height;
    ctx.fillStyle = '#ffffff22';
    ctx.fillRect(box.x, box.y, box.width, box.height);
    for (let i = 0; i < FRAMES; i++) {
      const slot = (this.#frames + i) % FRAMES;
      const update = heightOf(this.#updates[slot]!);
      const total = heightOf(this.#updates[slot]! + this.#draws[slot]!);
      ctx.fillStyle = DRAW_COLOR;
      ctx.fillRect(box.x + i * width, bottom - total, width, total - update);
      ctx.fillStyle = UPDATE_COLOR;
      ctx.fillRect(box.x + i * width, bottom - update, width, update);
    }
  }

  #mean(times: Float64Array): number {
    return times.reduce((sum, time) => sum + time) / (Math.min(this.#frames, FRAMES) || 1);
  }
}
