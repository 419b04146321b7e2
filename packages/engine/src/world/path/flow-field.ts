// One search that serves a whole crowd. Its state is the small `Survey`. The `Flood`, which has
// numbers for every cell, is a cache that is made again if the survey has been put back.

import type { Point, Size } from '../../core/geometry/index.js';
import { Entity } from '../../core/index.js';
import { check, checkFinite, checkNotNegative, checkPositive } from '../../core/support/check.js';
import { Flood, NO_CELL, Survey } from './flood.js';
import { checkCell, type PathGrid, type PathOptions } from './grid.js';
import { neighborsOf, type Neighbors } from './neighbors.js';

/** The options of `flowField`. */
export interface FlowFieldOptions extends PathOptions {
  /** For `steer` on a grid of squares that is not a map's: the side of a cell, in pixels. Default: none. */
  cellSize?: number;
}

/** Where the cells of a grid lie in the world. A map's grid says so itself. */
interface Layout {
  cellAt(point: Readonly<Point>): Point;
  centerOf(cell: Readonly<Point>): Point;
}

/** So that a way of exactly `maxCost` counts, however its sum is rounded. */
const COST_MARGIN = 1 + 1e-10;

function squares(size: number): Layout {
  return {
    cellAt: ({ x, y }) => ({ x: Math.floor(x / size), y: Math.floor(y / size) }),
    centerOf: ({ x, y }) => ({ x: (x + 0.5) * size, y: (y + 0.5) * size }),
  };
}

/** The way from every cell of a grid to the nearest goal. Make one with `flowField`. */
export class FlowField {
  /** @internal */
  readonly '#survey' = new Survey();
  readonly #createFlood: () => Flood;
  /** The revision that the flood holds. It only counts up, so no earlier survey can have the same. */
  #revision = 0;
  readonly #neighbors: Neighbors;
  readonly #layout: Layout | undefined;

  /** @internal */
  constructor(
    grid: PathGrid & Partial<Layout>,
    { neighbors = 4, maxCost = Infinity, cellSize }: FlowFieldOptions,
  ) {
    check(maxCost >= 0, 'maxCost', 'a number, 0 or more', maxCost);
    this.#neighbors = neighborsOf(grid?.stagger, neighbors);
    this.#createFlood = (): Flood => new Flood(grid, this.#neighbors, maxCost * COST_MARGIN);
    this['#survey'].flood = this.#createFlood();
    if (grid.cellAt && grid.centerOf) this.#layout = grid as Layout;
    else if (cellSize !== undefined && !grid.stagger)
      this.#layout = squares(checkPositive(cellSize, 'cellSize'));
  }

  /** Finds every way anew, on the grid as it is now. `goals` is a cell or several. Default: the same as before. */
  refresh(goals?: Readonly<Point> | readonly Readonly<Point>[]): void {
    const survey = this['#survey'];
    // First, so that half a flood is not trusted if a bad goal or cost throws.
    this.#revision++;
    if (goals !== undefined) {
      const list = Array.isArray(goals) ? (goals as readonly Point[]) : undefined;
      const count = list?.length ?? 1;
      survey.goalCount = 0;
      for (let i = 0; i < count; i++) {
        const goal = list ? list[i]! : (goals as Point);
        checkCell(goal, 'goal');
        survey.goals[i * 2] = goal.x;
        survey.goals[survey.goalCount++ * 2 + 1] = goal.y;
      }
    }
    if (!survey.flood.fitsGrid()) survey.flood = this.#createFlood();
    survey.flood.run(survey);
    survey.revision = ++this.#revision;
  }

  /** What `findPath` gives as the cost from `cell` to the nearest goal: 0 at one, and `Infinity` with no way. */
  cost(cell: Readonly<Point>): number {
    return this.#current().totals[this.#indexOf(cell)] ?? Infinity;
  }

  /** The cell after `cell` on its way, put in `out` if that is given. Undefined at a goal, or with no way. */
  next(cell: Readonly<Point>, out?: Point): Point | undefined {
    if (this.cost(cell) === Infinity) return undefined;
    const { nexts, width } = this.#current();
    const next = nexts[this.#indexOf(cell)]!;
    if (next === NO_CELL) return undefined;
    out ??= { x: 0, y: 0 };
    out.x = next % width;
    out.y = (next / width) | 0;
    return out;
  }

  /**
   * The move that takes a chaser `distance` pixels along its way, put in `out` if that is given.
   * The chaser is an entity, or a box or a point in the world, and its middle follows the way. It
   * stops at the center of a goal, and stays where it is if it has no way.
   */
  steer(
    chaser: Readonly<Point & Partial<Size>>,
    distance: number,
    out: Point = { x: 0, y: 0 },
  ): Point {
    const layout = this.#layout!;
    check(layout, 'For steer, the grid', 'a pathGrid of a map, or squares with a cellSize', layout);
    checkNotNegative(distance, 'distance');
    const at = middleOf(chaser);
    const cell = layout.cellAt(at);
    const next = this.next(cell);
    const target = next ?? (this.cost(cell) === Infinity ? this.#wayBack(cell, at) : cell);
    out.x = out.y = 0;
    if (!target) return out;

    const to = layout.centerOf(target);
    const dx = to.x - at.x;
    const dy = to.y - at.y;
    const length = Math.sqrt(dx * dx + dy * dy);
    const share = length > 0 && (next || length > distance) ? distance / length : 1;
    out.x = dx * share;
    out.y = dy * share;
    if (next && this.#current().isByWall(this.#indexOf(next))) {
      keepToLine(layout.centerOf(cell), to, at, distance, out);
    }
    return out;
  }

  /** The nearest neighbor that has a way, for a chaser whose middle is in a cell that a wall only partly fills. */
  #wayBack(cell: Readonly<Point>, at: Readonly<Point>): Point | undefined {
    let nearest: Point | undefined;
    let least = Infinity;
    for (const { dx, dy, passes } of this.#neighbors.stepsFrom(cell.x, cell.y)) {
      const neighbor = { x: cell.x + dx, y: cell.y + dy };
      if (passes || this.cost(neighbor) === Infinity) continue;
      const { x, y } = this.#layout!.centerOf(neighbor);
      const apart = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
      if (apart < least) nearest = neighbor;
      least = Math.min(least, apart);
    }
    return nearest;
  }

  #indexOf(cell: Readonly<Point>): number {
    checkCell(cell, 'cell');
    return this['#survey'].flood.indexOf(cell.x, cell.y);
  }

  #current(): Flood {
    const survey = this['#survey'];
    if (survey.revision !== this.#revision) {
      survey.flood.repeat(survey);
      survey.revision = ++this.#revision;
    }
    return survey.flood;
  }
}

/** As a collision world sees it: an entity stands at its own position plus those of its ancestors. */
function middleOf(chaser: Readonly<Point & Partial<Size>>): Point {
  let x = chaser.x + (chaser.width ?? 0) / 2;
  let y = chaser.y + (chaser.height ?? 0) / 2;
  for (
    let above = chaser instanceof Entity ? chaser.parent : undefined;
    above;
    above = above.parent
  ) {
    x += above.x;
    y += above.y;
  }
  return { x: checkFinite(x, "The chaser's x"), y: checkFinite(y, "The chaser's y") };
}

/**
 * Turns `move` to reach the line between two centers at 45°, and then to follow it. A body that only
 * heads for the next center meets a corner almost square on, and creeps round it or sticks.
 */
function keepToLine(from: Point, to: Point, at: Point, distance: number, move: Point): void {
  const length = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  const alongX = (to.x - from.x) / length;
  const alongY = (to.y - from.y) / length;
  const offset = (at.x - from.x) * alongY - (at.y - from.y) * alongX;
  const aside = Math.sign(offset) * Math.min(Math.abs(offset), distance * Math.SQRT1_2);
  const ahead = Math.sqrt(distance * distance - aside * aside);
  move.x = alongX * ahead - alongY * aside;
  move.y = alongY * ahead + alongX * aside;
}

/**
 * Finds the way from every cell to the nearest of `goals`, which is a cell or several, by the rules
 * of `findPath`. A goal that is a wall or outside the grid counts for nothing.
 */
export function flowField(
  grid: PathGrid,
  goals: Readonly<Point> | readonly Readonly<Point>[],
  options: FlowFieldOptions = {},
): FlowField {
  check(goals, 'goals', 'a cell, or an array of cells', goals);
  const field = new FlowField(grid, options);
  field.refresh(goals);
  return field;
}
