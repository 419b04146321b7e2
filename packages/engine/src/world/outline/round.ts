import { FORM, createSolver, type Form } from '../collision/seams.js';
import type { Point, Size } from '../../core/geometry/index.js';
import { checkNotNegative } from '../../core/support/check.js';
import type { Outline } from '../../core/geometry/index.js';

function fitBox(): void {}

function fitSquare(offset: number[], size: number[]): void {
  const diameter = Math.min(size[0]!, size[1]!);
  for (let axis = 0; axis < 2; axis++) {
    offset[axis]! += (size[axis]! - diameter) / 2;
    size[axis] = diameter;
  }
}

/** All that lies within a radius of an upright core, which for a circle is one point. */
class Round implements Outline {
  declare readonly [FORM]: Form;
  readonly #radius: number;
  readonly #fillsBox: boolean;

  constructor(radius: number, fillsBox: boolean) {
    this.#radius = radius;
    this.#fillsBox = fillsBox;
    this[FORM] = {
      radius,
      points: undefined,
      closed: true,
      hash: 1,
      fit: fillsBox ? fitBox : fitSquare,
      createSolver,
    };
  }

  contains({ x, y }: Readonly<Point>, { width, height }: Readonly<Size>): boolean {
    const radius = Math.min(this.#radius, width / 2, height / 2);
    const dx = Math.max(0, Math.abs(x - width / 2) - (this.#fillsBox ? width / 2 - radius : 0));
    const dy = Math.max(0, Math.abs(y - height / 2) - (this.#fillsBox ? height / 2 - radius : 0));
    return dx * dx + dy * dy <= radius * radius;
  }

  trace(path: CanvasPath, { width, height }: Readonly<Size>): void {
    const radius = Math.max(0, Math.min(this.#radius, width / 2, height / 2));
    const left = this.#fillsBox ? 0 : width / 2 - radius;
    const top = this.#fillsBox ? 0 : height / 2 - radius;
    path.roundRect(left, top, width - left * 2, height - top * 2, radius);
  }
}

/** The largest circle that fits the box, in its center. */
export function circle(): Outline {
  return new Round(Infinity, false);
}

/** The box with its corners rounded by `radius` pixels, at most to a capsule. */
export function roundedBox(radius: number): Outline {
  return new Round(checkNotNegative(radius, 'radius'), true);
}
