// End values that a tween reaches by another way than the straight one.

import { clamp, distance, type Point } from '../../core/geometry/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { TURN } from '../../core/support/turn.js';

/** How many straight pieces stand for the curve between two points. */
const PIECES = 48;

/** A way for one number to go, as `shortestTurn` and `along` make it. */
export interface Course {
  /** Called as the tween begins. Returns what gives the value at each progress from 0 to 1. */
  plot(target: Readonly<Record<string, number>>, key: string): (progress: number) => number;
}

/** Turns to `angle`, in radians, by at most half a turn: `tween(ship, { rotation: shortestTurn(3) })`. */
export function shortestTurn(angle: number): Course {
  checkFinite(angle, 'The angle');
  return {
    plot(target, key) {
      const start = target[key]!;
      const turn = angle - start - Math.round((angle - start) / TURN) * TURN;
      return (progress) => (progress === 1 ? angle : start + turn * progress);
    },
  };
}

/**
 * Moves `x` and `y` at an even pace along a smooth curve, from where they are through each of
 * `points`: `tween(coin, along([top, purse]))`.
 */
export function along(points: readonly Readonly<Point>[]): { x: Course; y: Course } {
  check(Array.isArray(points) && points.length, 'The points', 'an array of 1 or more', points);
  const stops = points.map((point, index) => ({
    x: checkFinite(point?.x, `The x of point ${index}`),
    y: checkFinite(point?.y, `The y of point ${index}`),
  }));
  const course = (axis: keyof Point): Course => ({
    plot: ({ x = 0, y = 0 }) => walk(traceCurve([{ x, y }, ...stops]), axis),
  });
  return { x: course('x'), y: course('y') };
}

/** Close points on a curve through `stops`, which passes each parallel to its two neighbors. */
function traceCurve(stops: readonly Point[]): Point[] {
  const traced = [stops[0]!];
  for (let i = 1; i < stops.length; i++) {
    const [from, to] = [stops[i - 1]!, stops[i]!];
    const length = distance(from, to);
    if (!length) continue;
    // A short span between long ones gets short tangents, or it would make a loop.
    const leave = tangent(stops[i - 2] ?? from, from, to, length);
    const arrive = tangent(from, to, stops[i + 1] ?? to, length);
    for (let piece = 1; piece < PIECES; piece++) {
      const t = piece / PIECES;
      const at = (axis: keyof Point): number =>
        from[axis] +
        (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
        (leave[axis] * (1 - t) - arrive[axis] * t) * t * (1 - t);
      traced.push({ x: at('x'), y: at('y') });
    }
    traced.push(to);
  }
  return traced;
}

function tangent(before: Point, at: Point, after: Point, length: number): Point {
  const scale = length / (distance(before, at) + distance(at, after));
  return { x: (after.x - before.x) * scale, y: (after.y - before.y) * scale };
}

/** One coordinate at a share of a line's length. Past either end it goes straight on. */
function walk(line: readonly Point[], axis: keyof Point): (progress: number) => number {
  const last = line.length - 1;
  let total = 0;
  const lengths = line.map((point, i) => (total += distance(line[Math.max(0, i - 1)]!, point)));
  let index = 0;
  return (progress) => {
    if (progress === 1 || !total) return line[last]![axis];
    const length = progress * total;
    // It is never far from where it was in the last step, and is found the same from either side.
    while (index < last && lengths[index + 1]! < length) index++;
    while (index > 0 && lengths[index]! >= length) index--;
    index = clamp(index, 0, last - 1);
    const share = (length - lengths[index]!) / (lengths[index + 1]! - lengths[index]! || 1);
    return line[index]![axis] + (line[index + 1]![axis] - line[index]![axis]) * share;
  };
}
