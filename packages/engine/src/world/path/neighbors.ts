// Which cells touch, and how far apart cells are. Every step can be taken back at the same length,
// so a search may as well spread from the goal as from the start.

import { check } from '../../core/support/check.js';

/** How a grid lies whose every other row or column is shifted by half a cell, in Tiled's terms. */
export interface Stagger {
  /** Hexagons have six neighbors. Diamonds have four, or eight, as squares do. */
  readonly shape: 'hexagon' | 'diamond';
  /** `'y'` shifts rows to the right, and `'x'` shifts columns down. */
  readonly axis: 'x' | 'y';
  /** Which rows or columns are shifted. */
  readonly index: 'odd' | 'even';
}

/** The way from a cell to one of its neighbors. */
export interface Step {
  readonly dx: number;
  readonly dy: number;
  /** 1 across a side, and √2 across a corner. */
  readonly length: number;
  /** A bit for each earlier step in the list whose cell must be open too. */
  readonly passes: number;
}

export interface Neighbors {
  stepsFrom(x: number, y: number): readonly Step[];
  /** The length of the shortest way between two cells on open ground. */
  distance(x: number, y: number, toX: number, toY: number): number;
}

// Sides first, and then corners: corner n lies between sides n and n + 1. On a staggered grid, `x`
// counts half cells along a shifted line, and `y` counts lines.
const SQUARE = { x: [1, 0, -1, 0, 1, -1, -1, 1], y: [0, 1, 0, -1, 1, 1, -1, -1] };
const DIAMOND = { x: [1, -1, -1, 1, 0, -2, 0, 2], y: [1, 1, -1, -1, 2, 0, -2, 0] };
const HEXAGON = { x: [2, 1, -1, -2, -1, 1], y: [0, 1, 1, 0, -1, -1] };

export function neighborsOf(stagger: Stagger | undefined, count: 4 | 8): Neighbors {
  check(count === 4 || count === 8, 'neighbors', '4 or 8', count);
  return stagger ? staggered(stagger, count) : square(count);
}

function square(count: number): Neighbors {
  const steps = SQUARE.x.slice(0, count).map((dx, i) => createStep(dx, SQUARE.y[i]!, i - 4));
  return {
    stepsFrom: () => steps,
    distance: (x, y, toX, toY) => squareDistance(Math.abs(toX - x), Math.abs(toY - y), count),
  };
}

function staggered({ shape, axis, index }: Stagger, count: number): Neighbors {
  const isHexagon = shape === 'hexagon';
  check(isHexagon || shape === 'diamond', 'grid.stagger.shape', "'hexagon' or 'diamond'", shape);
  check(axis === 'x' || axis === 'y', 'grid.stagger.axis', "'x' or 'y'", axis);
  check(index === 'odd' || index === 'even', 'grid.stagger.index', "'odd' or 'even'", index);
  const byRow = axis === 'y';
  const shiftOf = (line: number): number => (line & 1) ^ (index === 'odd' ? 0 : 1);
  const offsets = isHexagon ? HEXAGON : DIAMOND;

  const stepsByParity = [0, 1].map((line) =>
    offsets.x.slice(0, isHexagon ? 6 : count).map((halves, i) => {
      const lines = offsets.y[i]!;
      const along = (halves + shiftOf(line) - shiftOf(line + lines)) >> 1;
      const corner = isHexagon ? -1 : i - 4;
      return byRow ? createStep(along, lines, corner) : createStep(lines, along, corner);
    }),
  );

  function distance(along: number, line: number, toAlong: number, toLine: number): number {
    const halves = Math.abs((toAlong - along) * 2 + shiftOf(toLine) - shiftOf(line));
    const lines = Math.abs(toLine - line);
    if (isHexagon) return Math.max(lines, (halves + lines) / 2);
    return squareDistance((halves + lines) / 2, Math.abs(halves - lines) / 2, count);
  }

  return {
    stepsFrom: (x, y) => stepsByParity[(byRow ? y : x) & 1]!,
    distance: byRow ? distance : (x, y, toX, toY) => distance(y, x, toY, toX),
  };
}

/** `corner` is negative for a step across a side. */
function createStep(dx: number, dy: number, corner: number): Step {
  if (corner < 0) return { dx, dy, length: 1, passes: 0 };
  return { dx, dy, length: Math.SQRT2, passes: (1 << corner) | (1 << ((corner + 1) % 4)) };
}

function squareDistance(across: number, down: number, count: number): number {
  return across + down - (count === 8 ? Math.min(across, down) * (2 - Math.SQRT2) : 0);
}
