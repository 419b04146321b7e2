// Stands in for a 2D context where the engine draws its own text and paths. It only notes the
// calls: a fill or a stroke then shows the stamp that the same calls made before, or makes it.
// `sketch-text.ts` has the calls for text.

import type { DrawState } from '../../core/graphics/seams.js';
import { TRACING } from './extent.js';
import type { GpuSurface } from './gpu-surface.js';
import { StampKey } from './stamp-key.js';
import { paintKey } from './stamp-painter.js';

/** A game's own `Shape` may call these while it traces. It is then drawn as its `draw` would be. */
const OTHER_CALLS = ['save', 'restore', 'translate', 'rotate', 'scale', 'transform', 'setLineDash'];
/** A turned stamp's scale is rounded up to the next of this many for each whole one. */
const SCALE_STEPS = 8;
/** It is then doubled, since turning blurs, and small upright letters are bent to fit the pixels. */
const FINER = 2 / SCALE_STEPS;
const WHITE = '#fff';

export class Sketch {
  /** The surface sets it before each use. */
  state!: DrawState;
  fillStyle = '#000';
  strokeStyle = '#000';
  /** Unlike a context's, it multiplies the state's. */
  globalAlpha = 1;
  lineWidth = 1;
  lineJoin: CanvasLineJoin = 'miter';
  direction: CanvasDirection = 'inherit';
  font = '';

  readonly surface: GpuSurface;
  readonly key = new StampKey();
  #pathLength = 0;

  constructor(surface: GpuSurface) {
    this.surface = surface;
    const methods = this as unknown as Record<string, (...values: unknown[]) => void>;
    for (const method of [...TRACING, ...OTHER_CALLS]) {
      // Named one by one, since a rest parameter would allocate.
      methods[method] = (a, b, c, d, e, f, g, h) => {
        this.#note(method, a, b);
        this.#note(c, d, e);
        this.#note(f, g, h);
      };
    }
  }

  beginPath(): void {
    this.#pathLength = 0;
  }

  // Paths are kept in white, so any color finds the same stamp.

  fill(): void {
    this.fillKey(WHITE, undefined);
    this.drawKey(0, this.fillStyle);
  }

  stroke(): void {
    this.fillKey(undefined, WHITE);
    this.drawKey(0, this.strokeStyle);
  }

  /** Draws the key `shift` of its own pixels to the right: as a stamp, or else on a real context. */
  drawKey(shift: number, color?: string): void {
    const key = this.key;
    if (this.surface.drawStamp(key, this, shift, color)) return;
    const ctx = this.surface.context(this.state);
    ctx.save();
    ctx.translate(shift / key.scaleX, 0);
    ctx.globalAlpha *= this.globalAlpha;
    paintKey(ctx, key, color);
    ctx.restore();
  }

  /** What does not show is left out, or whatever was drawn before would tell equal stamps apart. */
  fillKey(fill?: string, stroke?: string, text?: string, x = 0, y = 0): void {
    const key = this.key;
    const { a, b, c, d } = this.state.matrix;
    key.scaleX = b || c ? Math.ceil(Math.sqrt(a * a + b * b) * SCALE_STEPS - 1e-6) * FINER : a;
    key.scaleY = b || c ? Math.ceil(Math.sqrt(c * c + d * d) * SCALE_STEPS - 1e-6) * FINER : d;
    key.fill = fill;
    key.stroke = stroke;
    key.lineWidth = stroke ? this.lineWidth : 0;
    key.lineJoin = stroke ? this.lineJoin : 'miter';
    key.text = text;
    key.x = x;
    key.y = y;
    key.font = text ? this.font : '';
    key.direction = text ? this.direction : 'inherit';
    key.pathLength = text === undefined ? this.#pathLength : 0;
  }

  #note(first: unknown, second: unknown, third: unknown): void {
    const { path } = this.key;
    if (first !== undefined) path[this.#pathLength++] = first;
    if (second !== undefined) path[this.#pathLength++] = second;
    if (third !== undefined) path[this.#pathLength++] = third;
  }
}
