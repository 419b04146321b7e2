import { Entity, type EntityOptions } from '../../core/index.js';
import { checkNotNegative } from '../../core/support/check.js';
import { TURN } from '../../core/support/turn.js';
import { paintAsOne } from '../offscreen/seams.js';
import { ELLIPSE, drawOnGpu } from './gpu-shapes.js';
import { plainContext } from './plain-context.js';
import type { Renderer } from '../../core/graphics/index.js';

/** The inside of an ellipse's line is nearly an ellipse too, up to this share of its shorter side. */
const THIN_LINE = 1 / 8;

/** The options that all shapes share. */
export interface ShapeOptions
  extends EntityOptions, Partial<Pick<Shape, 'fill' | 'stroke' | 'lineWidth'>> {}

/** A filled or stroked outline. The stroke lies inside the box. */
export abstract class Shape extends Entity {
  /** A CSS color, or null for none. Default '#fff', unless there is a stroke. */
  fill: string | null;
  /** A CSS color, or null for none. Default null. */
  stroke: string | null;
  /** The stroke's width in pixels. Default 1. */
  lineWidth: number;

  constructor(options: ShapeOptions = {}) {
    super(options);
    const { stroke = null, fill = stroke ? null : '#fff', lineWidth = 1 } = options;
    this.fill = fill;
    this.stroke = stroke;
    this.lineWidth = checkNotNegative(lineWidth, 'lineWidth');
  }

  override paint(renderer: Renderer): void {
    const { width, height, fill, stroke } = this;
    if (!(width > 0 && height > 0 && renderer.isVisible())) return;
    if (fill && stroke) paintAsOne(renderer, renderer.box, this.#paintPieces, this);
    else this.#paintPieces(renderer);
  }

  #paintPieces(renderer: Renderer): void {
    const { width, height, fill, stroke } = this;
    const ctx = plainContext(renderer);
    if (fill) {
      ctx.beginPath();
      this.trace(ctx, 0);
      ctx.fillStyle = renderer.color(fill);
      ctx.fill();
    }
    if (stroke && this.lineWidth > 0) {
      const lineWidth = Math.min(this.lineWidth, width / 2, height / 2);
      ctx.beginPath();
      this.trace(ctx, lineWidth / 2);
      ctx.strokeStyle = renderer.color(stroke);
      ctx.lineWidth = lineWidth;
      ctx.lineJoin = 'miter';
      ctx.stroke();
    }
  }

  /** Adds the outline to the path, `inset` pixels inside the box. */
  protected abstract trace(ctx: CanvasRenderingContext2D, inset: number): void;
}

/** A rectangle that fills its box. Its options may hold a `cornerRadius`. */
export class RectangleShape extends Shape {
  /** Rounds the corners, in pixels. Default 0. */
  cornerRadius: number;

  constructor(options: ShapeOptions & { cornerRadius?: number } = {}) {
    super(options);
    this.cornerRadius = checkNotNegative(options.cornerRadius ?? 0, 'cornerRadius');
  }

  override paint(renderer: Renderer): void {
    if (this.stroke || this.cornerRadius) {
      const isPlain = this.trace === RectangleShape.prototype.trace;
      if (!(isPlain && drawOnGpu(this, Math.max(0, this.cornerRadius), renderer)))
        super.paint(renderer);
    } else if (this.fill) renderer.fillRect(this.fill);
  }

  protected override trace(ctx: CanvasRenderingContext2D, inset: number): void {
    const radius = Math.max(0, this.cornerRadius - inset);
    ctx.roundRect(inset, inset, this.width - inset * 2, this.height - inset * 2, radius);
  }
}

/** A circle that fills its box; an ellipse, if the box is not square. The option `radius` sizes it. */
export class CircleShape extends Shape {
  constructor(options: ShapeOptions & { radius?: number } = {}) {
    super(options);
    if (options.radius !== undefined) {
      this.width = this.height = checkNotNegative(options.radius, 'radius') * 2;
    }
  }

  /** @internal Tells a tween that this `radius`, unlike a light's, is the box's size. */
  get '#isRound'(): true {
    return true;
  }

  /** Half the width. Setting it keeps the center in place. */
  get radius(): number {
    return this.width / 2;
  }
  set radius(radius: number) {
    const { centerX, centerY } = this;
    this.width = this.height = radius * 2;
    this.centerX = centerX;
    this.centerY = centerY;
  }

  override paint(renderer: Renderer): void {
    const { width, height } = renderer.box;
    const isEven =
      !this.stroke || width === height || this.lineWidth <= Math.min(width, height) * THIN_LINE;
    const isPlain = isEven && this.trace === CircleShape.prototype.trace;
    if (!(isPlain && drawOnGpu(this, ELLIPSE, renderer))) super.paint(renderer);
  }

  protected override trace(ctx: CanvasRenderingContext2D, inset: number): void {
    const x = this.width / 2;
    const y = this.height / 2;
    ctx.ellipse(x, y, x - inset, y - inset, 0, 0, TURN);
  }
}
