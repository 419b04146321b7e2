// How far the calls of a 2D context can reach, so that only that much has to be sent to the GPU.

import type { Matrix } from '../../core/index.js';
import type { Rect, Size } from '../../core/geometry/index.js';

/** Farther than any canvas reaches. */
const FAR = 1e9;

export const TRACING =
  'moveTo lineTo quadraticCurveTo bezierCurveTo arcTo arc ellipse rect roundRect';

/** An upright rectangle that grows to hold what is added. */
export class Extent {
  left = FAR;
  top = FAR;
  right = -FAR;
  bottom = -FAR;

  /** A context ignores what is not a finite number, and so does this. */
  add(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  addAll(): void {
    this.add(-FAR, -FAR);
    this.add(FAR, FAR);
  }

  /** Adds `other`, and `margin` around it. */
  addExtent(other: Extent, margin: number): void {
    if (other.left > other.right) return;
    this.add(other.left - margin, other.top - margin);
    this.add(other.right + margin, other.bottom + margin);
  }

  /** Adds what a call of `ctx` can cover, but for the width of its line, as `space` maps it. */
  addCall(ctx: CanvasText, method: string, values: readonly unknown[], space: Space): void {
    const box = boxOfCall(ctx, method, values as number[]);
    if (!box) return this.addAll();
    const { a, b, c, d, e, f } = space;
    for (const x of [box.left, box.right]) {
      for (const y of [box.top, box.bottom]) this.add(a * x + c * y + e, b * x + d * y + f);
    }
  }

  /** The whole pixels that it touches, within `limit` if that is given. */
  toPixels(limit?: Readonly<Size>): Rect {
    const x = Math.floor(Math.max(this.left, limit ? 0 : -FAR));
    const y = Math.floor(Math.max(this.top, limit ? 0 : -FAR));
    const width = Math.ceil(Math.min(this.right, limit?.width ?? FAR)) - x;
    const height = Math.ceil(Math.min(this.bottom, limit?.height ?? FAR)) - y;
    return { x, y, width, height };
  }
}

type Pen = Pick<CanvasPathDrawingStyles, 'lineWidth' | 'lineJoin'> & { miterLimit?: number };
type Space = Readonly<Pick<Matrix, 'a' | 'b' | 'c' | 'd' | 'e' | 'f'>>;

/** How far outside its path a stroke can reach, in pixels of the bitmap. */
export function strokeReach(
  { lineWidth, lineJoin, miterLimit = 10 }: Pen,
  { a, b, c, d }: Space,
): number {
  const scale = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
  return lineWidth * scale * (lineJoin === 'miter' ? Math.max(1, miterLimit / 2) : 1);
}

/** Nothing, for a call whose reach is not worth working out. */
function boxOfCall(ctx: CanvasText, method: string, values: number[]): Extent | undefined {
  const box = new Extent();
  let [x = 0, y = 0, width = 0, height = 0] = values;
  if (/Text/.test(method)) {
    const ink = ctx.measureText(String(values[0]));
    const [, left = 0, line = 0] = values;
    // Hinting and color glyphs can go a little past what is measured.
    const slack = (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) / 8;
    box.add(+left, +line);
    box.add(left - ink.actualBoundingBoxLeft - slack, line - ink.actualBoundingBoxAscent - slack);
    box.add(
      +left + ink.actualBoundingBoxRight + slack,
      +line + ink.actualBoundingBoxDescent + slack,
    );
  } else if (/^(arc|ellipse)$/.test(method)) {
    const radius = method === 'arc' ? +width : Math.max(width, height);
    box.add(x - radius, y - radius);
    box.add(+x + radius, +y + radius);
  } else if (/rect|Image$/i.test(method)) {
    if (method === 'drawImage') {
      const image = values[0] as unknown as Size;
      const place = values.length > 3 ? values.slice(-4) : [y, width, image.width, image.height];
      [x = 0, y = 0, width = 0, height = 0] = place;
      if (!(width && height)) return undefined;
    }
    box.add(+x, +y);
    box.add(+x + +width, +y + +height);
  } else if (/[^c]To$/.test(method)) {
    for (let i = 0; i < values.length; i += 2) box.add(+values[i]!, +values[i + 1]!);
  } else return undefined;
  return box;
}
