import { Matrix } from '../../core/index.js';
import { DrawState, type Surface } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';

/** Convex polygons in pixels of the bitmap. They have as many corners each, and run the same way round. */
export class Polygons {
  readonly corners: number;
  count = 0;
  /** x and y by turns. Only those of the first `count` polygons mean anything. */
  points = new Float32Array(256);
  readonly #state = new DrawState();
  readonly #triangle = new Matrix();

  constructor(corners: number) {
    this.corners = corners;
  }

  clear(): void {
    this.count = 0;
  }

  /** Makes room for one more, and returns where in `points` it starts. Read `points` after it. */
  add(): number {
    const start = this.count++ * this.corners * 2;
    if (start + this.corners * 2 > this.points.length) {
      const points = new Float32Array(this.points.length * 2);
      points.set(this.points);
      this.points = points;
    }
    return start;
  }

  /** Covers them with an opaque CSS color, whatever the renderer's space and look. */
  fill(renderer: Renderer, color: string): void {
    const { surface } = renderer;
    renderer.drawCount++;
    if (surface.fillTriangle) this.#fillAsFans(surface, color);
    else this.#fillAsPath(surface, color);
  }

  #fillAsFans(surface: Surface, color: string): void {
    const { points, corners, count } = this;
    const space = this.#triangle;
    for (let first = 0; first < count * corners * 2; first += corners * 2) {
      space.e = points[first]!;
      space.f = points[first + 1]!;
      for (let at = first + 2; at < first + corners * 2 - 2; at += 2) {
        space.a = points[at]! - space.e;
        space.b = points[at + 1]! - space.f;
        space.c = points[at + 2]! - space.e;
        space.d = points[at + 3]! - space.f;
        surface.fillTriangle!(space, color, this.#state);
      }
    }
  }

  /** In one path, so that no seam shows where two meet. */
  #fillAsPath(surface: Surface, color: string): void {
    const { points, corners, count } = this;
    const ctx = surface.context(this.#state);
    ctx.beginPath();
    for (let i = 0; i < count * corners; i++) {
      if (i % corners) ctx.lineTo(points[i * 2]!, points[i * 2 + 1]!);
      else ctx.moveTo(points[i * 2]!, points[i * 2 + 1]!);
    }
    ctx.fillStyle = color;
    ctx.fill();
  }
}
