// Each edge of a solid that faces a light hides what lies behind it. So a solid is itself in
// shadow, and one that the light is inside, such as the hero who carries it, hides nothing.

import type { CollisionWorld } from '../collision/index.js';
import { eachEdge, type ColliderEdge } from '../collision/seams.js';
import type { Matrix } from '../../core/index.js';
import { Polygons } from '../../drawing/shapes/seams.js';
import type { Rect } from '../../core/geometry/index.js';

/** Two on the edge and three far off, so that a shadow of nearly half a turn is still covered. */
const CORNERS = 5;

/** Works out the shadows of one light at a time. */
export class Shadows {
  /** The latest result. */
  readonly polygons = new Polygons(CORNERS);
  /** The upright box of the world that the light reaches, with the light at its center. */
  readonly reach: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Given the owner of a solid, true to let light through. */
  ignores: ((owner: unknown) => boolean) | null = null;

  #toPixels!: Matrix;
  #isIgnored = false;
  /** The corners of one shadow, measured from the light: x and y by turns. */
  readonly #corners = new Float64Array(CORNERS * 2);

  /** Fills `polygons`, in the space that `toPixels` maps the world to. */
  cast(world: CollisionWorld<Rect>, toPixels: Matrix): void {
    this.#toPixels = toPixels;
    this.polygons.clear();
    eachEdge(world, this.reach, this.#addEdge);
  }

  readonly #addEdge = (edge: Readonly<ColliderEdge>): void => {
    if (edge.first) this.#isIgnored = edge.trigger || !!this.ignores?.(edge.owner);
    if (this.#isIgnored) return;
    const { x, y, width, height } = this.reach;
    const x1 = edge.x1 - (x + width / 2);
    const y1 = edge.y1 - (y + height / 2);
    const x2 = edge.x2 - (x + width / 2);
    const y2 = edge.y2 - (y + height / 2);
    // Below 0 where the light is on the edge's outer side.
    const side = x1 * y2 - y1 * x2;
    if (!(side < 0 || (side > 0 && !edge.closed))) return;

    // All run the same way round, or where two overlap they would cancel.
    const corners = this.#corners;
    const first = side < 0 ? 0 : 2;
    corners[first] = x1;
    corners[first + 1] = y1;
    corners[2 - first] = x2;
    corners[3 - first] = y2;
    this.#extend();
    this.#store();
  };

  /** Adds the far corners to the two on the edge. */
  #extend(): void {
    const corners = this.#corners;
    const x1 = corners[0]!;
    const y1 = corners[1]!;
    const x2 = corners[2]!;
    const y2 = corners[3]!;
    const length1 = Math.sqrt(x1 * x1 + y1 * y1);
    const length2 = Math.sqrt(x2 * x2 + y2 * y2);
    const far = Math.max(this.reach.width, this.reach.height, length1, length2);
    const farX1 = (corners[8] = (x1 / length1) * far);
    const farY1 = (corners[9] = (y1 / length1) * far);
    const farX2 = (corners[4] = (x2 / length2) * far);
    const farY2 = (corners[5] = (y2 / length2) * far);
    // Square to the line between those two, which unlike their sum holds up at half a turn.
    const middleX = farY1 - farY2;
    const middleY = farX2 - farX1;
    const scale = far / Math.sqrt(middleX * middleX + middleY * middleY);
    corners[6] = Number.isFinite(scale) ? middleX * scale : farX1;
    corners[7] = Number.isFinite(scale) ? middleY * scale : farY1;
  }

  #store(): void {
    const corners = this.#corners;
    const { x, y, width, height } = this.reach;
    const { a, b, c, d, e, f } = this.#toPixels;
    const start = this.polygons.add();
    const { points } = this.polygons;
    for (let i = 0; i < corners.length; i += 2) {
      const worldX = corners[i]! + x + width / 2;
      const worldY = corners[i + 1]! + y + height / 2;
      points[start + i] = a * worldX + c * worldY + e;
      points[start + i + 1] = b * worldX + d * worldY + f;
    }
  }
}
