import type { Point, Rect, Size } from './geometry/index.js';
import { viewToClient } from './page/client-space.js';
import { checkPositive } from './support/check.js';
import type { Engine } from './engine.js';
import { HOST } from './hidden.js';
import { Matrix } from './matrix.js';

/** The game's window on the page: its size, and where the canvas shows it. */
export class View {
  /** In view coordinates. Only the engine sets it. */
  readonly width: number = 0;
  /** In view coordinates. Only the engine sets it. */
  readonly height: number = 0;
  /** The part that no notch or home bar covers. It needs `fit`, and `viewport-fit=cover`. */
  readonly safeArea: Readonly<Rect> = { x: 0, y: 0, width: 0, height: 0 };

  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Converts a point from the page's client coordinates, as in a `MouseEvent`, to the view. */
  fromClient(point: Readonly<Point>): Point {
    return this.clientMatrix().invert().point(point);
  }

  /** The map from view coordinates to the page's client coordinates, whatever its CSS. */
  clientMatrix(): Matrix {
    const canvas = this.#engine[HOST]?.canvas;
    return canvas ? viewToClient(canvas, this) : new Matrix();
  }
}

/** The only way in which a view's size changes. Returns whether anything did. */
export function resizeView(
  view: View,
  { width, height, safeArea }: Size & { safeArea?: Rect },
): boolean {
  checkPositive(width, 'width');
  checkPositive(height, 'height');
  const before = JSON.stringify(view);
  Object.assign(view, { width, height, safeArea: safeArea ?? { x: 0, y: 0, width, height } });
  return JSON.stringify(view) !== before;
}
