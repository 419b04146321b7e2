import type { Renderer } from '../../core/graphics/index.js';
import type { Engine } from '../../core/index.js';
import { hook } from '../../core/seams.js';
import { TIME_TOLERANCE } from '../../core/tasks/seams.js';

/** The color that covers the view in a fade. It keeps real time, so a pause does not hold it. */
export class Curtain {
  readonly #engine: Engine;
  private alpha = 0;
  private color = '#000';
  /** Seconds from open to closed, or back. */
  private duration = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    const draw = (renderer: Renderer): void => {
      if (!this.isOpen) renderer.drawCustom(this.#draw, this);
    };
    // The curtain of an online match ends with that.
    hook(engine, 'drawFade', draw, engine.signal);
  }

  get isOpen(): boolean {
    return this.alpha === 0;
  }

  /** Moves one step toward closed. Returns true once it is. */
  close(duration: number, color: string): boolean {
    this.duration = duration;
    this.color = color;
    this.alpha += this.#engine.time.realDt / duration;
    if (this.alpha > 1 - TIME_TOLERANCE) this.alpha = 1;
    return this.alpha === 1;
  }

  /** Moves one step toward open. */
  open(): void {
    if (this.isOpen) return;
    this.alpha -= this.#engine.time.realDt / this.duration;
    if (this.alpha < TIME_TOLERANCE) this.alpha = 0;
  }

  #draw(ctx: CanvasRenderingContext2D): void {
    ctx.globalAlpha = this.alpha;
    ctx.fillStyle = this.color;
    ctx.fillRect(0, 0, this.#engine.width, this.#engine.height);
  }
}
