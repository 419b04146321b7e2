import { Entity, Matrix } from '../../core/index.js';
import { copyMatrix, placementOf } from '../../core/seams.js';
import type { Point } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { placeAsDrawn } from '../offscreen/seams.js';
import type { Path } from './path.js';
import { Strip, type StripOptions } from './strip.js';

/** The options of a {@link Rope}. */
export interface RopeOptions extends StripOptions, Partial<Pick<Rope, 'points'>> {}

/** A strip along points that the game moves, for chains, tentacles and beams. */
export class Rope extends Strip {
  /**
   * Its line, in local space. The list is not copied, so change it at any time. An entity in it
   * stands for its center, under any parent on the same side of the HUD. Default: none.
   */
  points: Point[];

  readonly #space = new Matrix();
  readonly #toLocal = new Matrix();

  constructor(options: RopeOptions = {}) {
    super(options);
    const { points = [] } = options;
    check(Array.isArray(points), 'points', 'a list of { x, y } or entities', points);
    points.forEach((point, i) => checkFinite(point?.x + point?.y, `The x and y of points[${i}]`));
    this.points = points;
  }

  /** @internal */
  protected override '#trace'(path: Path, renderer: Renderer): Matrix {
    const { next } = path;
    const toLocal = this.#toLocal.invert(renderer.state.matrix);
    for (let i = 0; i < this.points.length; i++) {
      const point = this.points[i]!;
      if (point instanceof Entity) {
        next.x = placementOf(point).width / 2;
        next.y = placementOf(point).height / 2;
        const space = placeAsDrawn(copyMatrix(renderer.root.matrix, this.#space), point, renderer);
        toLocal.point(space.point(next, next), next);
      } else {
        next.x = point.x;
        next.y = point.y;
      }
      path.add();
    }
    return renderer.state.matrix;
  }
}
