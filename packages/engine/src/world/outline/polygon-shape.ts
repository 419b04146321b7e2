import { Shape, plainContext } from '../../drawing/shapes/seams.js';
import { COVERS, INK, paintAsOne } from '../../drawing/offscreen/seams.js';
import type { Point, Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import type { ShapeOptions } from '../../drawing/shapes/index.js';
import { checkPoints, containsPoint, tracePoints } from './points.js';

/** The options of a {@link PolygonShape}. */
export interface PolygonShapeOptions extends ShapeOptions {
  /** The corners, in pixels from the box's top left. */
  points: readonly Readonly<Point>[];
  /** False draws an open line, as `polyline` makes. Default: true. */
  closed?: boolean;
  /** In pixels. Default: as far as the points reach. */
  width?: number;
  /** In pixels. Default: as far as the points reach. */
  height?: number;
}

/** Draws a polygon, concave or not, or an open line. Unlike other shapes', its stroke is centered. */
export class PolygonShape extends Shape {
  /** False for an open line, which is never filled. */
  readonly closed: boolean;
  /** @internal */
  '#points'!: readonly Readonly<Point>[];
  readonly #ink = { x: 0, y: 0, width: 0, height: 0 };
  /** @internal */
  readonly '#low' = { x: 0, y: 0 };
  /** @internal */
  readonly '#high' = { x: 0, y: 0 };

  constructor(options: PolygonShapeOptions) {
    super(options);
    this.closed = options?.closed ?? true;
    this.points = options?.points;
    if (!this.closed) this.stroke ??= this.fill;
    this.width = options.width ?? Math.max(0, this['#high'].x);
    this.height = options.height ?? Math.max(0, this['#high'].y);
  }

  /** The corners, as `polygon` takes them. Setting them leaves the box as it is. */
  get points(): readonly Readonly<Point>[] {
    return this['#points'];
  }
  set points(points: readonly Readonly<Point>[]) {
    this['#points'] = checkPoints(points, this.closed);
    for (const axis of ['x', 'y'] as const) {
      this['#low'][axis] = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
      this['#high'][axis] = points.reduce((most, point) => Math.max(most, point[axis]), -Infinity);
    }
  }

  override paint(renderer: Renderer): void {
    const ink = this[INK]();
    if (!renderer.isVisible(ink)) return;
    if (this.fill && this.stroke && this.closed) paintAsOne(renderer, ink, this.#paintPieces, this);
    else this.#paintPieces(renderer);
  }

  /** @internal */
  [INK](): Readonly<Rect> {
    const { lineWidth } = this;
    const ink = this.#ink;
    ink.x = this['#low'].x - lineWidth;
    ink.y = this['#low'].y - lineWidth;
    ink.width = this['#high'].x + lineWidth - ink.x;
    ink.height = this['#high'].y + lineWidth - ink.y;
    return ink;
  }

  /** @internal */
  [COVERS](local: Readonly<Point>): boolean {
    return this.closed && containsPoint(this.points, local);
  }

  #paintPieces(renderer: Renderer): void {
    const { fill, stroke, lineWidth } = this;
    const ctx = plainContext(renderer);
    ctx.beginPath();
    this.trace(ctx);
    if (fill && this.closed) {
      ctx.fillStyle = renderer.color(fill);
      ctx.fill();
    }
    if (stroke && lineWidth > 0) {
      ctx.strokeStyle = renderer.color(stroke);
      ctx.lineWidth = lineWidth;
      ctx.lineJoin = 'round';
      ctx.stroke();
    }
  }

  protected override trace(ctx: CanvasRenderingContext2D): void {
    tracePoints(ctx, this['#points'], this.closed);
  }
}
