// The rules, in squares of the board. They know nothing of pixels or pointers.
import type { Point } from 'waggle-engine';

export const SIZE = 8;
const INDICES = Array.from({ length: SIZE }, (_, index) => index);
const ROWS = INDICES.map((y) => INDICES.map((x) => ({ x, y })));
const COLUMNS = INDICES.map((x) => INDICES.map((y) => ({ x, y })));
export const SQUARES = ROWS.flat();

/** The squares of a piece, from its top left. */
export type Pattern = readonly Point[];

/** Reads rows of '#' and '.', with a space between rows. */
export function parsePattern(rows: string): Pattern {
  return rows
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x, y }] : [])));
}

export function shift(pattern: Pattern, by: Point): Point[] {
  return pattern.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

/** A board whose squares are empty or hold a `T`. */
export class Grid<T> {
  private readonly rows = ROWS.map((row) => row.map((): T | null => null));

  /** A square that is off the board is not free either. */
  fits(pattern: Pattern, at: Point): boolean {
    return shift(pattern, at).every(({ x, y }) => this.rows[y]?.[x] === null);
  }

  hasRoomFor(pattern: Pattern): boolean {
    return SQUARES.some((at) => this.fits(pattern, at));
  }

  set({ x, y }: Point, value: T | null): void {
    this.rows[y]![x] = value;
  }

  /** Empties every full row and column at once, so a square can count for both. */
  clearLines(): { lines: number; removed: T[] } {
    const read = ({ x, y }: Point): T | null => this.rows[y]![x] ?? null;
    const full = [...ROWS, ...COLUMNS].filter((line) => line.every((at) => read(at) !== null));
    const removed = new Set(full.flat().map((at) => read(at)!));
    for (const at of full.flat()) this.set(at, null);
    return { lines: full.length, removed: [...removed] };
  }
}

/** Several lines at once are worth more than one after another. */
export function pointsFor(pattern: Pattern, lines: number): number {
  return pattern.length + 10 * lines * lines;
}
