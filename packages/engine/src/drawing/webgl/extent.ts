// How far the calls of a 2D context can reach, so that only that much has to be sent to the GPU.

import type { Rect, Size } from '../../core/geometry/index.js';
import type { Picture } from '../../core/graphics/index.js';
import { heightOf, widthOf } from '../../core/graphics/seams.js';
import type { Matrix } from '../../core/index.js';

/** Farther than any canvas reaches. */
const FAR = 1e9;

/** The methods that add to a path. */
export const TRACING = [
  'moveTo',
  'lineTo',
  'quadraticCurveTo',
  'bezierCurveTo',
  'arcTo',
  'arc',
  'ellipse',
  'rect',
  'roundRect',
  'closePath',
];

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

  clear(): void {
    this.left = this.top = FAR;
    this.right = this.bottom = -FAR;
  }

  /** Adds the quad whose words start at `at`, with room for rounded or smoothed edges. */
  addQuad(words: Float32Array, at: number): void {
    const x = words[at + 4]! + (words[at]! + words[at + 2]!) / 2;
    const y = words[at + 5]! + (words[at + 1]! + words[at + 3]!) / 2;
    const reachX = (Math.abs(words[at]!) + Math.abs(words[at + 2]!)) / 2 + 1;
    const reachY = (Math.abs(words[at + 1]!) + Math.abs(words[at + 3]!)) / 2 + 1;
    this.add(x - reachX, y - reachY);
    this.add(x + reachX, y + reachY);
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
    if (method === 'closePath') return;
    const box = boxOfCall(ctx, method, values);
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
function boxOfCall(
  ctx: CanvasText,
  method: string,
  values: readonly unknown[],
): Extent | undefined {
  // As a context reads them: it takes '5' for 5.
  const numbers = values.map(Number);
  switch (method) {
    case 'fillText':
    case 'strokeText':
      return boxOfText(ctx.measureText(String(values[0])), numbers.slice(1));
    case 'arc':
    case 'ellipse': {
      const [x = 0, y = 0, radiusX = 0, radiusY = 0] = numbers;
      const radius = method === 'arc' ? radiusX : Math.max(radiusX, radiusY);
      return boxOfRect([x - radius, y - radius, radius * 2, radius * 2]);
    }
    case 'rect':
    case 'roundRect':
    case 'fillRect':
    case 'strokeRect':
      return boxOfRect(numbers);
    case 'drawImage':
      return boxOfImage(values[0] as Picture, numbers.slice(1));
    case 'moveTo':
    case 'lineTo':
    case 'quadraticCurveTo':
    case 'bezierCurveTo':
      // A curve stays among its control points.
      return boxOfPoints(numbers);
    default:
      return undefined;
  }
}

function boxOfPoints(coordinates: readonly number[]): Extent {
  const box = new Extent();
  for (let i = 0; i < coordinates.length; i += 2) box.add(coordinates[i]!, coordinates[i + 1]!);
  return box;
}

function boxOfRect([x = 0, y = 0, width = 0, height = 0]: readonly number[]): Extent {
  return boxOfPoints([x, y, x + width, y + height]);
}

/** The call ends with the rectangle to fill, or with only its corner. */
function boxOfImage(image: Picture, numbers: readonly number[]): Extent | undefined {
  const rect =
    numbers.length > 2 ? numbers.slice(-4) : [...numbers, widthOf(image), heightOf(image)];
  return rect[2] && rect[3] ? boxOfRect(rect) : undefined;
}

function boxOfText(ink: TextMetrics, [x = 0, y = 0]: readonly number[]): Extent {
  // Hinting and color glyphs can go a little past what is measured.
  const slack = (ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent) / 8;
  const topLeft = [x - ink.actualBoundingBoxLeft - slack, y - ink.actualBoundingBoxAscent - slack];
  const bottomRight = [
    x + ink.actualBoundingBoxRight + slack,
    y + ink.actualBoundingBoxDescent + slack,
  ];
  return boxOfPoints([x, y, ...topLeft, ...bottomRight]);
}
