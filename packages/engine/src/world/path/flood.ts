// Dijkstra's search, spreading from all goals at once. Cells are numbered row by row.

import { check } from '../../core/support/check.js';
import { Frontier } from './frontier.js';
import { checkGrid, type PathGrid } from './grid.js';
import type { Neighbors } from './neighbors.js';

export const NO_CELL = -1;
/** 4,096 × 4,096, which takes over half a gigabyte. */
const MAX_CELLS = 1 << 24;

// The bits of a cell's mark.
const READ = 1;
const FINISHED = 2;
const BY_WALL = 4;

/** All that a flood depends on. It is small, and gives the same flood again whatever the grid has become. */
export class Survey {
  /** It is replaced when the grid changes size. Its numbers are private, so no capture copies them. */
  flood!: Flood;
  /** x and y by turns. */
  readonly goals: number[] = [];
  goalCount = 0;
  /** Cells and their costs by turns, where the flood met other costs than the grid had at first. */
  readonly changes = [NaN];
  changeCount = 0;
  /** Names what is above, so that a flood can tell if it was made from this. */
  revision = 0;
}

export class Flood {
  /** By cell: the cost of its way. */
  readonly #totals: Float64Array;
  /** By cell that has a way: the next on it, or `NO_CELL` at a goal. */
  readonly #nexts: Int32Array;
  readonly #marks: Uint8Array;
  readonly #costs: Float64Array;
  readonly #firstCosts: Float64Array;
  readonly #frontier: Frontier;
  readonly #grid: PathGrid;
  readonly #width: number;
  readonly #height: number;
  readonly #neighbors: Neighbors;
  readonly #maxCost: number;

  constructor(grid: PathGrid, neighbors: Neighbors, maxCost: number) {
    checkGrid(grid, MAX_CELLS);
    const count = grid.width * grid.height;
    this.#grid = grid;
    this.#width = grid.width;
    this.#height = grid.height;
    this.#neighbors = neighbors;
    this.#maxCost = maxCost;
    this.#totals = new Float64Array(count);
    this.#nexts = new Int32Array(count);
    this.#marks = new Uint8Array(count);
    this.#costs = new Float64Array(count);
    this.#frontier = new Frontier(this.#totals);
    for (let cell = 0; cell < count; cell++) this.#ask(cell % grid.width, (cell / grid.width) | 0);
    this.#firstCosts = this.#costs.slice();
  }

  get totals(): Readonly<Float64Array> {
    return this.#totals;
  }

  get nexts(): Readonly<Int32Array> {
    return this.#nexts;
  }

  get width(): number {
    return this.#width;
  }

  fitsGrid(): boolean {
    return this.#width === this.#grid.width && this.#height === this.#grid.height;
  }

  indexOf(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.#width && y < this.#height ? y * this.#width + x : NO_CELL;
  }

  isByWall(cell: number): boolean {
    return (this.#marks[cell]! & BY_WALL) !== 0;
  }

  /** Floods the grid as it is now, and notes in `survey` how that differs from the first. */
  run(survey: Survey): void {
    survey.changeCount = 0;
    this.#marks.fill(0);
    this.#spread(survey);
  }

  /** Floods the grid as it was when `survey` was noted. */
  repeat(survey: Survey): void {
    const { changes, changeCount } = survey;
    this.#costs.set(this.#firstCosts);
    for (let i = 0; i < changeCount; i++) this.#costs[changes[i * 2]!] = changes[i * 2 + 1]!;
    this.#marks.fill(READ);
    this.#spread(survey);
  }

  #spread(survey: Survey): void {
    const totals = this.#totals;
    const nexts = this.#nexts;
    const marks = this.#marks;
    const costs = this.#costs;
    const frontier = this.#frontier;
    const width = this.#width;
    const height = this.#height;
    totals.fill(Infinity);
    frontier.clear();
    for (let i = 0; i < survey.goalCount; i++) {
      const goal = this.indexOf(survey.goals[i * 2]!, survey.goals[i * 2 + 1]!);
      if (goal === NO_CELL) continue;
      if (!marks[goal]) this.#read(goal % width, (goal / width) | 0, survey);
      if (costs[goal] === Infinity) continue;
      totals[goal] = 0;
      nexts[goal] = NO_CELL;
      frontier.add(goal, false);
    }

    for (let cell = frontier.take(); cell !== undefined; cell = frontier.take()) {
      if (marks[cell]! & FINISHED) continue;
      const cellY = (cell / width) | 0;
      const cellX = cell - cellY * width;
      const steps = this.#neighbors.stepsFrom(cellX, cellY);
      const totalHere = totals[cell]!;
      // Each neighbor's way steps into this cell, so this is the cost that it pays.
      const costHere = costs[cell]!;
      let walls = 0;
      for (let i = 0; i < steps.length; i++) {
        const step = steps[i]!;
        if (walls & step.passes) continue;
        const x = cellX + step.dx;
        const y = cellY + step.dy;
        const from = y * width + x;
        const isInside = x >= 0 && y >= 0 && x < width && y < height;
        if (isInside && !marks[from]) this.#read(x, y, survey);
        if (!isInside || costs[from] === Infinity) {
          walls |= 1 << i;
          continue;
        }
        const total = totalHere + costHere * step.length;
        if (total >= totals[from]! || total > this.#maxCost) continue;
        totals[from] = total;
        nexts[from] = cell;
        frontier.add(from, step.passes !== 0);
      }
      marks[cell]! |= walls ? FINISHED | BY_WALL : FINISHED;
    }
  }

  #read(x: number, y: number, survey: Survey): void {
    const cell = y * this.#width + x;
    this.#ask(x, y);
    this.#marks[cell] = READ;
    if (this.#costs[cell] === this.#firstCosts[cell]) return;
    survey.changes[survey.changeCount * 2] = cell;
    survey.changes[survey.changeCount++ * 2 + 1] = this.#costs[cell]!;
  }

  #ask(x: number, y: number): void {
    const cost = this.#grid.cost(x, y);
    if (typeof cost !== 'number' || !(cost >= 0)) {
      check(false, `grid.cost(${x}, ${y})`, 'Infinity for a wall, or a number, 0 or more', cost);
    }
    this.#costs[y * this.#width + x] = cost;
  }
}
