// A polygon or a polyline moves as convex parts, each of which meets each piece of a solid by itself.

import type { Edges } from '../edges.js';
import type { Gauge } from './gauge.js';

/** A line's part is this thick, in pixels, or it could pass through another that lies parallel. */
const THICKNESS = 2e-7;

type Corner = readonly [x: number, y: number];

/** All its measures are from the top left of the box around the whole shape. */
export class Convex {
  /** x and y of a point within it. */
  readonly center: Corner;
  /** x and y by turns. */
  readonly #corners: Float64Array;
  readonly #bounds: Float64Array;
  /** For each edge that slants: x and y of its outward normal, and how far along that it lies. */
  readonly #faces: Float64Array;
  /** Working space: a piece of a solid, in the same measures. */
  readonly #piece = new Float64Array(4);

  constructor(corners: readonly Corner[]) {
    const xs = corners.map(([x]) => x);
    const ys = corners.map(([, y]) => y);
    const [centerX, centerY] = (this.center = [meanOf(xs), meanOf(ys)]);
    this.#corners = Float64Array.from(corners.flat());
    this.#bounds = Float64Array.of(leastOf(xs), leastOf(ys), mostOf(xs), mostOf(ys));
    const faces = corners.flatMap(([x, y], i) => {
      const [nextX, nextY] = corners[(i + 1) % corners.length]!;
      const dx = nextX - x;
      const dy = nextY - y;
      if (!dx || !dy) return [];
      const isInward = dy * (centerX - x) - dx * (centerY - y) > 0;
      const length = Math.sqrt(dx * dx + dy * dy) * (isInward ? -1 : 1);
      return [dy / length, -dx / length, (dy * x - dx * y) / length];
    });
    this.#faces = Float64Array.from(faces);
  }

  /** As `Gauge.measure`, with the shape's box at `at`. The gauge's piece is a box, or else `line`. */
  measure(gauge: Gauge, at: readonly number[], line: Edges | undefined): void {
    const { normal } = gauge;
    const piece = this.#piece;
    const bounds = this.#bounds;
    const faces = this.#faces;
    for (let side = 0; side < 4; side++) piece[side] = gauge.piece[side]! - at[side & 1]!;

    // Sharp shapes are as far apart as on the axis that parts them most.
    gauge.gap = -Infinity;
    for (let i = 0; i < 4; i++) {
      const axis = i < 2 ? 1 : 0;
      const gap = i & 1 ? bounds[axis]! - piece[axis + 2]! : piece[axis]! - bounds[axis + 2]!;
      if (gap <= gauge.gap) continue;
      gauge.gap = gap;
      normal[axis] = i & 1 ? 1 : -1;
      normal[1 - axis] = 0;
    }
    if (line) {
      for (let i = 0; i < 4; i++) piece[i] = line[i]! - at[i & 1]!;
      this.#measureAcrossLine(gauge);
    }
    for (let i = 0; i < faces.length; i += 3) {
      const x = faces[i]!;
      const y = faces[i + 1]!;
      const nearest = line
        ? Math.min(x * piece[0]! + y * piece[1]!, x * piece[2]! + y * piece[3]!)
        : x * piece[x > 0 ? 0 : 2]! + y * piece[y > 0 ? 1 : 3]!;
      // Where it lies flat on a face of the solid, that face gives the normal.
      if (nearest - faces[i + 2]! <= gauge.gap + gauge.tolerance / 64) continue;
      gauge.gap = nearest - faces[i + 2]!;
      normal[0] = -x;
      normal[1] = -y;
    }
    if (gauge.pieceRadius > 0 && gauge.gap > 0) this.#measureCorners(gauge);
    gauge.gap -= gauge.pieceRadius;
  }

  #measureAcrossLine(gauge: Gauge): void {
    const corners = this.#corners;
    const line = this.#piece;
    for (let sign = -1; sign < 2; sign += 2) {
      const x = gauge.lineNormal[0]! * sign;
      const y = gauge.lineNormal[1]! * sign;
      let gap = Infinity;
      for (let i = 0; i < corners.length; i += 2) {
        gap = Math.min(gap, x * (corners[i]! - line[0]!) + y * (corners[i + 1]! - line[1]!));
      }
      if (gap < gauge.gap) continue;
      gauge.gap = gap;
      gauge.normal[0] = x;
      gauge.normal[1] = y;
    }
  }

  /** A round piece is farther than any axis shows if the nearest points are a corner of each. */
  #measureCorners(gauge: Gauge): void {
    const corners = this.#corners;
    const core = this.#piece;
    for (let i = 0; i < corners.length; i += 2) {
      const x = corners[i]! - Math.min(core[2]!, Math.max(core[0]!, corners[i]!));
      const y = corners[i + 1]! - Math.min(core[3]!, Math.max(core[1]!, corners[i + 1]!));
      const distance = Math.sqrt(x * x + y * y);
      if (distance <= gauge.gap + gauge.tolerance / 64) continue;
      // It is the nearest if neither of its edges leads closer.
      let isNearest = true;
      for (let step = -2; step < 4; step += 4) {
        const next = (i + step + corners.length) % corners.length;
        isNearest &&=
          x * (corners[next]! - corners[i]!) + y * (corners[next + 1]! - corners[i + 1]!) >= 0;
      }
      if (!isNearest) continue;
      gauge.gap = distance;
      gauge.normal[0] = x / distance;
      gauge.normal[1] = y / distance;
    }
  }
}

/** `points` are as in a `Form`. */
export function convexParts(points: Float64Array, closed: boolean): Convex[] {
  const corners = Array.from({ length: points.length / 2 }, (_, i): Corner => [
    points[i * 2]!,
    points[i * 2 + 1]!,
  ]);
  const edges = corners.slice(1).map((end, i) => [corners[i]!, end] as const);
  const filled = !closed ? [] : isConvex(edges) ? [corners.slice(1)] : trapezoidsOf(edges);
  const middle: Corner = [
    mostOf(corners.map(([x]) => x)) / 2,
    mostOf(corners.map(([, y]) => y)) / 2,
  ];
  const parts = filled.length ? filled : edges.map((edge) => sliverOf(edge, middle));
  return parts.map((part) => new Convex(part));
}

type Edge = readonly [from: Corner, to: Corner];

/** True if it has an inside, and all of it lies on the same side of every edge. */
function isConvex(edges: readonly Edge[]): boolean {
  let way = 0;
  return (
    edges.every(([[x, y], [toX, toY]]) =>
      edges.every(([[otherX, otherY]]) => {
        const side = Math.sign((toX - x) * (otherY - y) - (toY - y) * (otherX - x));
        way ||= side;
        return side !== -way || !side;
      }),
    ) && way !== 0
  );
}

/** Cuts a polygon at the height of each corner, and keeps what is inside by the nonzero rule. */
function trapezoidsOf(edges: readonly Edge[]): Corner[][] {
  const heights = [...new Set(edges.map(([[, y]]) => y))].sort((a, b) => a - b);
  return heights.slice(1).flatMap((bottom, i) => {
    const top = heights[i]!;
    const sides = edges
      .filter(([[, y], [, toY]]) => Math.min(y, toY) <= top && Math.max(y, toY) >= bottom)
      .map(([[x, y], [toX, toY]]) => {
        const xAt = (height: number): number => x + ((toX - x) * (height - y)) / (toY - y);
        return { upper: xAt(top), lower: xAt(bottom), winding: Math.sign(toY - y) };
      })
      .sort((a, b) => a.upper + a.lower - b.upper - b.lower);
    let winding = 0;
    return sides.flatMap((left, k): Corner[][] => {
      const right = sides[k + 1];
      winding += left.winding;
      if (!winding || !right || (left.upper === right.upper && left.lower === right.lower))
        return [];
      const corners: Corner[] = [
        [Math.min(left.upper, right.upper), top],
        [Math.max(left.upper, right.upper), top],
        [Math.max(left.lower, right.lower), bottom],
        [Math.min(left.lower, right.lower), bottom],
      ];
      return [
        corners.filter(
          ([x, y], at) => x !== corners.at(at - 1)![0] || y !== corners.at(at - 1)![1],
        ),
      ];
    });
  });
}

/** A line as a triangle of next to no height, which it has on the side of the shape's `middle`. */
function sliverOf([[x, y], [toX, toY]]: Edge, [middleX, middleY]: Corner): Corner[] {
  const dx = toX - x;
  const dy = toY - y;
  const side = dx * (middleY - y) - dy * (middleX - x) || dx - dy;
  const lift = (side < 0 ? -THICKNESS : THICKNESS) / (Math.sqrt(dx * dx + dy * dy) || 1);
  return [
    [x, y],
    [toX, toY],
    [x + dx / 2 - dy * lift, y + dy / 2 + dx * lift],
  ];
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b) / values.length;
const leastOf = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b));
const mostOf = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b));
