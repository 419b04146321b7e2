// Stands in for a 2D context where the engine draws its own text and paths. It only notes the
// calls: a fill or a stroke then shows the stamp that the same calls made before, or makes it.

import { quoteFamilies, type DrawState } from '../../core/graphics/seams.js';
import { Matrix } from '../../core/index.js';
import { Extent, TRACING, strokeReach } from './extent.js';
import type { Gpu } from './gpu.js';
import { StampKey } from './stamp-key.js';
import type { Stamp } from './stamps.js';

/** A game's own `Shape` may call these while it traces. It is then drawn as its `draw` would be. */
const OTHER_CALLS = ['save', 'restore', 'translate', 'rotate', 'scale', 'transform', 'setLineDash'];
/** A turned stamp's scale is rounded up to the next of this many for each whole one. */
const SCALE_STEPS = 8;
/** It is then doubled, since turning blurs, and small upright letters are bent to fit the pixels. */
const FINER = 2 / SCALE_STEPS;

type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
type Call = [method: string, ...values: unknown[]];

/** What a sketch needs of its surface. */
export interface StampSurface {
  /** Draws it in the sketch's space and look, multiplied by any `color`. */
  drawStamp(stamp: Stamp, sketch: Sketch, color?: string): void;
  context(state: DrawState): CanvasRenderingContext2D;
  measureText(text: string, font: string): number;
}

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
  /** The scale at which the latest stamp was made. */
  readonly stampScale = new Matrix();
  /** How many of its own pixels to the right of where it was made the latest stamp goes. */
  stampShift = 0;
  /** May draw a text from stamps of its parts, and says if it did. `key` holds all but `text` and `x`. */
  drawInParts:
    | ((sketch: Sketch, isStroke: boolean, text: string, x: number, y: number) => boolean)
    | undefined;

  readonly gpu: Gpu;
  readonly surface: StampSurface;
  /** Each call's name and then its values. Only the first `#length` are the present path. */
  readonly #path: unknown[] = [];
  #length = 0;
  readonly key = new StampKey();

  constructor(gpu: Gpu, surface: StampSurface) {
    this.gpu = gpu;
    this.surface = surface;
    const methods = this as unknown as Record<string, (...values: unknown[]) => void>;
    for (const method of [...TRACING, 'closePath', ...OTHER_CALLS]) {
      // Named one by one, since a rest parameter would allocate.
      methods[method] = (a, b, c, d, e, f, g, h) => {
        this.#note(method, a, b);
        this.#note(c, d, e);
        this.#note(f, g, h);
      };
    }
  }

  beginPath(): void {
    this.#length = 0;
  }

  fill(): void {
    this.#draw(false, undefined, 0, 0);
  }

  stroke(): void {
    this.#draw(true, undefined, 0, 0);
  }

  fillText(text: string, x: number, y: number): void {
    this.#draw(false, text, x, y);
  }

  strokeText(text: string, x: number, y: number): void {
    this.#draw(true, text, x, y);
  }

  #note(first: unknown, second: unknown, third: unknown): void {
    if (first !== undefined) this.#path[this.#length++] = first;
    if (second !== undefined) this.#path[this.#length++] = second;
    if (third !== undefined) this.#path[this.#length++] = third;
  }

  /** Draws `text`, or else the path. Paths are kept in white, so any color finds the same stamp. */
  #draw(isStroke: boolean, text: string | undefined, x: number, y: number): void {
    const color = isStroke ? this.strokeStyle : this.fillStyle;
    const key = this.key;
    const scale = this.#fitScale();
    this.stampShift = 0;
    key.clear();
    key.addNumber(scale.a);
    key.addNumber(scale.d);
    key.addNumber(isStroke ? this.lineWidth : 0);
    key.addString(isStroke ? this.lineJoin : '');
    if (text === undefined) this.#addPathToKey();
    else {
      key.addNumber(y);
      key.addString(this.font);
      key.addString(this.direction);
      key.addString(color);
      if (this.drawInParts?.(this, isStroke, text, x, y)) return;
      key.addNumber(x);
      key.addString(text);
    }
    const stamp = this.gpu.stamps.find(key) ?? this.make(isStroke, text, x, y);
    if (stamp) this.surface.drawStamp(stamp, this, text === undefined ? color : undefined);
  }

  #addPathToKey(): void {
    for (let i = 0; i < this.#length; i++) {
      const value = this.#path[i];
      if (typeof value === 'string') this.key.addString(value);
      // What is not a number, such as an array of radii, is never kept.
      else this.key.addNumber(typeof value === 'object' ? NaN : Number(value));
    }
  }

  #fitScale(): Matrix {
    const scale = this.stampScale;
    const { a, b, c, d } = this.state.matrix;
    scale.a = b || c ? Math.ceil(Math.sqrt(a * a + b * b) * SCALE_STEPS - 1e-6) * FINER : a;
    scale.d = b || c ? Math.ceil(Math.sqrt(c * c + d * d) * SCALE_STEPS - 1e-6) * FINER : d;
    return scale;
  }

  /** What cannot be kept is drawn at once on the surface's real context, and nothing is returned. */
  make(isStroke: boolean, text: string | undefined, x: number, y: number): Stamp | undefined {
    const { stamps } = this.gpu;
    const scale = this.stampScale;
    const color = isStroke ? this.strokeStyle : this.fillStyle;
    const verb = isStroke ? 'stroke' : 'fill';
    const calls: Call[] = text === undefined ? this.#calls() : [[`${verb}Text`, text, x, y]];
    const prepare = (ctx: Context): void => {
      ctx.font = quoteFamilies(this.font);
      ctx.textAlign = 'left';
      ctx.textBaseline = 'middle';
      ctx.direction = this.direction;
      ctx.lineWidth = this.lineWidth;
      ctx.lineJoin = this.lineJoin;
    };
    const paint = (ctx: Context, style: string): void => {
      prepare(ctx);
      ctx.fillStyle = ctx.strokeStyle = style;
      ctx.beginPath();
      for (const [method, ...values] of calls) ctx[method as 'closePath'](...(values as []));
      if (text === undefined) ctx[verb]();
    };

    const shape = new Extent();
    prepare(stamps.ctx);
    for (const [method, ...values] of calls) {
      // An array of radii could change unseen.
      if (values.some((value) => typeof value === 'object')) shape.addAll();
      else shape.addCall(stamps.ctx, method, values, scale);
    }
    const ink = new Extent();
    ink.addExtent(shape, 2 + (isStroke ? strokeReach(this, scale) : 0));
    const stamp = stamps.add(this.key, ink.toPixels(), (ctx) => {
      ctx.scale(scale.a, scale.d);
      paint(ctx, text === undefined ? '#fff' : color);
    });
    if (stamp) return stamp;
    const ctx = this.surface.context(this.state);
    ctx.save();
    ctx.translate(this.stampShift / scale.a, 0);
    ctx.globalAlpha *= this.globalAlpha;
    paint(ctx, color);
    ctx.restore();
    return undefined;
  }

  #calls(): Call[] {
    const calls: Call[] = [];
    for (const value of this.#path.slice(0, this.#length)) {
      if (typeof value === 'string') calls.push([value]);
      else calls.at(-1)!.push(value);
    }
    return calls;
  }
}
