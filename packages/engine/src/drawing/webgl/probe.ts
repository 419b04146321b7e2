// A `Path2D` does not tell what is in it, and where an `arcTo` ends takes much working out. So the
// reach of such a path is found by drawing it very small, and looking.

import type { Size } from '../../core/geometry/index.js';
import { Extent } from './extent.js';

/** The screen is cut into this many cells each way. */
export const CELLS = 64;

/** A call that added to a path, or was given a `Path2D`, with the transform that it had. */
export interface Tracing {
  readonly method: string;
  readonly values: unknown[];
  readonly space: DOMMatrix;
}

/** The cells of a bitmap that hold the path, or come within `margin` pixels of it. `ctx` has a pixel for each. */
export function probeExtent(
  ctx: OffscreenCanvasRenderingContext2D,
  calls: readonly Tracing[],
  margin: number,
  { width, height }: Readonly<Size>,
): Extent {
  const cell = Math.max(width, height) / CELLS;
  ctx.reset();
  let given: Path2D | undefined;
  for (const { method, values, space } of calls) {
    const spaceInCells = new DOMMatrix().scale(1 / cell).multiply(space);
    ctx.setTransform(spaceInCells);
    if (values[0] instanceof Path2D) (given = new Path2D()).addPath(values[0], spaceInCells);
    else ctx[method as 'closePath'](...(values as []));
  }
  ctx.resetTransform();
  // A line as wide as a cell cannot fade to nothing.
  ctx.lineWidth = (margin * 2) / cell + 1;
  ctx.lineJoin = ctx.lineCap = 'round';
  for (const paint of ['fill', 'stroke'] as const) {
    if (given) ctx[paint](given);
    else ctx[paint]();
  }
  const cells = new Uint32Array(ctx.getImageData(0, 0, CELLS, CELLS).data.buffer);
  const extent = new Extent();
  for (let i = 0; i < cells.length; i++) {
    if (!cells[i]) continue;
    const x = (i % CELLS) * cell;
    const y = Math.floor(i / CELLS) * cell;
    extent.add(x, y);
    extent.add(x + cell, y + cell);
  }
  return extent;
}
