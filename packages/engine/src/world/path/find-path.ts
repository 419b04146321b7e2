// A* on a grid. Time and memory follow the cells that are searched, not the size of the grid.

import type { Point } from '../../core/geometry/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { checkCell, checkGrid, type PathGrid, type PathOptions } from './grid.js';
import { MinHeap } from './min-heap.js';
import { neighborsOf } from './neighbors.js';

/** The cheapest way that `findPath` found. */
export interface Path {
  /** Every cell on the way, with the start first and the goal last. */
  cells: Point[];
  /** The sum of its steps. The start costs nothing. */
  cost: number;
}

const MAX_CELLS = 1 << 30;
const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;
const PAGE_MASK = PAGE_SIZE - 1;
/** Of equally good cells, the one nearer the goal goes first, so open ground is not flooded. */
const TIE_BREAK = 1 + 1e-10;
/** Below every cost, so that no later route to a finished cell looks better. */
const FINISHED = -1;

/** What is known of each cell, in pages that are made when the search first reaches them. */
class Visits {
  readonly #pages: (Float64Array | undefined)[];

  constructor(cellCount: number) {
    this.#pages = new Array<undefined>(Math.ceil(cellCount / PAGE_SIZE));
  }

  /** The cheapest known cost of reaching `cell`. */
  cost(cell: number): number {
    const page = this.#pages[cell >> PAGE_BITS];
    return page ? page[cell & PAGE_MASK]! : Infinity;
  }

  /** The cell before `cell` on the cheapest known way. */
  previous(cell: number): number {
    return this.#pages[cell >> PAGE_BITS]![PAGE_SIZE + (cell & PAGE_MASK)]!;
  }

  set(cell: number, cost: number, previous: number): void {
    const page = (this.#pages[cell >> PAGE_BITS] ??= new Float64Array(2 * PAGE_SIZE).fill(
      Infinity,
    ));
    page[cell & PAGE_MASK] = cost;
    page[PAGE_SIZE + (cell & PAGE_MASK)] = previous;
  }
}

/**
 * The cheapest path between two cells. The same arguments always give the same path.
 *
 * @returns `undefined` if there is none, as when either end is a wall or outside the grid.
 */
export function findPath(
  grid: PathGrid,
  start: Readonly<Point>,
  goal: Readonly<Point>,
  { neighbors = 4, maxCost = Infinity }: PathOptions = {},
): Path | undefined {
  checkGrid(grid, MAX_CELLS);
  checkCell(start, 'start');
  checkCell(goal, 'goal');
  check(maxCost >= 0, 'maxCost', 'a number, 0 or more', maxCost);
  const { width, height } = grid;
  const minCost = checkNotNegative(grid.minCost ?? 0, 'grid.minCost');
  const { stepsFrom, distance } = neighborsOf(grid.stagger, neighbors);

  function costOf(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= width || y >= height) return Infinity;
    const cost = grid.cost(x, y);
    if (typeof cost !== 'number' || !(cost >= minCost)) {
      const expected = `Infinity for a wall, or at least grid.minCost (${minCost})`;
      check(false, `grid.cost(${x}, ${y})`, expected, cost);
    }
    return cost;
  }

  if (costOf(start.x, start.y) === Infinity || costOf(goal.x, goal.y) === Infinity)
    return undefined;
  const first = start.y * width + start.x;
  const last = goal.y * width + goal.x;
  const visits = new Visits(width * height);
  const open = new MinHeap();
  visits.set(first, 0, -1);

  for (let cell: number | undefined = first; cell !== undefined; cell = open.pop()) {
    const costSoFar = visits.cost(cell);
    if (cell === last) return { cells: trace(visits, last, width), cost: costSoFar };
    if (costSoFar === FINISHED) continue;
    visits.set(cell, FINISHED, visits.previous(cell));

    const cellY = (cell / width) | 0;
    const cellX = cell - cellY * width;
    const steps = stepsFrom(cellX, cellY);
    let walls = 0;
    for (let i = 0; i < steps.length; i++) {
      const step = steps[i]!;
      if (walls & step.passes) continue;
      const x = cellX + step.dx;
      const y = cellY + step.dy;
      const stepCost = costOf(x, y);
      if (stepCost === Infinity) {
        walls |= 1 << i;
        continue;
      }
      const next = y * width + x;
      const cost = costSoFar + stepCost * step.length;
      if (cost >= visits.cost(next)) continue;
      const leastLeft = distance(x, y, goal.x, goal.y) * minCost;
      if (cost + leastLeft > maxCost * TIE_BREAK) continue;
      visits.set(next, cost, cell);
      open.push(next, cost + leastLeft * TIE_BREAK);
    }
  }
  return undefined;
}

function trace(visits: Visits, last: number, width: number): Point[] {
  const cells: Point[] = [];
  for (let cell = last; cell >= 0; cell = visits.previous(cell)) {
    cells.push({ x: cell % width, y: Math.floor(cell / width) });
  }
  return cells.reverse();
}
