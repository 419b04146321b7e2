import type { Point, Rect, Size } from '../geometry/index.js';
import { viewToClient } from '../page/client-space.js';
import { isFullscreen, setFullscreen } from '../page/fullscreen.js';
import { checkPositive } from '../support/check.js';
import type { Cleanup } from '../support/cleanup.js';
import { Matrix } from './matrix.js';

/** The game's window on the page: its size, and where the canvas shows it. */
export class View {
  /** In view coordinates. Only the engine sets these. */
  readonly width!: number;
  readonly height!: number;
  /** The part that no notch or home bar covers. It needs `fit`, and `viewport-fit=cover`. */
  readonly safeArea!: Readonly<Rect>;

  /** Null when headless, and once the canvas has been given back. */
  #canvas: HTMLCanvasElement | null;

  /** @internal */
  constructor(canvas: HTMLCanvasElement | null, cleanup: Cleanup) {
    this.#canvas = canvas;
    cleanup.add(() => (this.#canvas = null));
  }

  get isFullscreen(): boolean {
    return isFullscreen(this.#canvas);
  }

  /**
   * Shows the canvas's container on the whole screen, or ends that. Browsers allow it only just
   * after a key or a press, and iPhones never; the result says whether it worked.
   */
  setFullscreen(on: boolean): Promise<boolean> {
    return setFullscreen(this.#canvas, on);
  }

  /** Converts a point from the page's client coordinates, as in a `MouseEvent`, to the view. */
  fromClient(point: Readonly<Point>): Point {
    return this.clientMatrix().invert().point(point);
  }

  /** The map from view coordinates to the page's client coordinates, whatever its CSS. */
  clientMatrix(): Matrix {
    return this.#canvas ? viewToClient(this.#canvas, this) : new Matrix();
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
