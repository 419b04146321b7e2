import { Matrix } from '../../core/index.js';
import { DrawState, UNIT, type Surface } from '../../core/graphics/seams.js';
import type { Renderer } from '../../core/graphics/index.js';
import { TRIANGLE, type GpuSurface } from '../../drawing/webgl/seams.js';

/** x and y of five corners. */
const NUMBERS = 10;

/** Convex polygons of five corners, all of which run the same way round. */
export class Polygons {
  /** The corners of the one to add next: x and y by turns. */
  readonly corners = new Float64Array(NUMBERS);
  /** In pixels of the bitmap. */
  readonly #points: number[] = [];
  #length = 0;
  readonly #state = new DrawState();
  readonly #triangle = new Matrix();

  /** Adds `corners`, which `space` maps to the bitmap. */
  add({ a, b, c, d, e, f }: Matrix): void {
    const { corners } = this;
    for (let i = 0; i < NUMBERS; i += 2) {
      this.#points[this.#length++] = a * corners[i]! + c * corners[i + 1]! + e;
      this.#points[this.#length++] = b * corners[i]! + d * corners[i + 1]! + f;
    }
  }

  /**
   * Covers them with black, whatever the renderer's space and look, and forgets them. `isStar` says
   * that they fit together, inside the outline that their second and third corners trace.
   */
  fill(renderer: Renderer, blendMode: GlobalCompositeOperation, isStar = false): void {
    const { surface } = renderer;
    this.#state.blendMode = blendMode;
    renderer.drawCount++;
    if ('gpu' in surface) this.#fillAsFans(surface as GpuSurface);
    else this.#fillAsPath(surface, isStar);
    this.#length = 0;
  }

  #fillAsFans(surface: GpuSurface): void {
    const black = surface.gpu.palette.get('#000');
    const points = this.#points;
    const space = this.#triangle;
    for (let first = 0; first < this.#length; first += NUMBERS) {
      space.e = points[first]!;
      space.f = points[first + 1]!;
      for (let at = first + 2; at < first + NUMBERS - 2; at += 2) {
        space.a = points[at]! - space.e;
        space.b = points[at + 1]! - space.f;
        space.c = points[at + 2]! - space.e;
        space.d = points[at + 3]! - space.f;
        if (space.a * space.d !== space.b * space.c)
          surface.open(this.#state).add(space, TRIANGLE, UNIT, black, this.#state);
      }
    }
  }

  /** In one path, so that no seam shows where two meet. */
  #fillAsPath(surface: Surface, isStar: boolean): void {
    const points = this.#points;
    const ctx = surface.context(this.#state);
    ctx.beginPath();
    for (let i = 0; i < this.#length; i += 2) {
      const corner = (i % NUMBERS) / 2;
      if (isStar ? corner === 1 || corner === 2 : corner) ctx.lineTo(points[i]!, points[i + 1]!);
      else if (!isStar) ctx.moveTo(points[i]!, points[i + 1]!);
    }
    ctx.fillStyle = '#000';
    ctx.fill();
  }
}
