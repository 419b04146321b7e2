// Figures that are not upright boxes, as outlines. Only `load-outlines.ts` may import this file, and
// only on demand: it brings all of collision's code for slopes and curves.

import { cos, distance, sin, type Outline, type Point } from '../../../core/geometry/index.js';
import { TURN } from '../../../core/support/turn.js';
import { circle, polygon, polyline, roundedBox } from '../../outline/index.js';
import { boundsOf } from '../format/bounds-of.js';
import { isNear, isUpright, type Figure, type Points } from './figures.js';
import type { Part } from './parts.js';

/** How far the polygon for a curve may lie within it, in pixels. */
const CURVE_ERROR = 0.1;
const MAX_SIDES_PER_CORNER = 64;

export function outlineParts({ source, points }: Figure): Part[] {
  const shape = source?.shape;
  if (shape === 'polyline' || points.length < 3) return [partOf(points, polyline)];
  if (shape === 'ellipse') return roundParts(points, 0.5, 0.5);
  if (shape !== 'capsule') return [partOf(points, polygon)];
  const [width, height] = sidesOf(source!.points);
  return roundParts(points, Math.min(1, height / width) / 2, Math.min(1, width / height) / 2);
}

/** A box whose corners are rounded by the shares `u` of its first side and `v` of its last. */
function roundParts(corners: Points, u: number, v: number): Part[] {
  const [width, height] = sidesOf(corners);
  const isRightAngled = isNear(
    distance(corners[0]!, corners[2]!),
    distance(corners[1]!, corners[3]!),
  );
  const isCircular = isRightAngled && isNear(width * u, height * v);
  if (!isCircular) return [partOf(roundPoints(corners, u, v), polygon)];
  if (isNear(width, height)) return [discPart(within(corners, 0.5, 0.5), width / 2)];
  if (!isUpright(corners)) return slantedCapsule(corners);
  return [{ ...boundsOf(corners), shape: roundedBox(Number.MAX_VALUE) }];
}

function sidesOf(corners: Points): [number, number] {
  return [distance(corners[0]!, corners[1]!), distance(corners[0]!, corners[3]!)];
}

/** The point that lies `u` of the way along a box's first side, and `v` along its last. */
function within([origin, alongU, , alongV]: Points, u: number, v: number): Point {
  return {
    x: origin!.x + (alongU!.x - origin!.x) * u + (alongV!.x - origin!.x) * v,
    y: origin!.y + (alongU!.y - origin!.y) * u + (alongV!.y - origin!.y) * v,
  };
}

function roundPoints(corners: Points, u: number, v: number): Point[] {
  const [width, height] = sidesOf(corners);
  const radius = Math.max(width * u, height * v);
  const needed = Math.ceil(TURN / Math.sqrt((8 * CURVE_ERROR) / radius) / 4);
  const sides = Math.min(MAX_SIDES_PER_CORNER, Math.max(2, needed));
  return [0, 1, 2, 3].flatMap((corner) => {
    const centerU = corner === 0 || corner === 3 ? 1 - u : u;
    const centerV = corner < 2 ? 1 - v : v;
    // Where no straight side follows, the next corner starts at this one's end.
    const length = (corner % 2 ? v : u) < 0.5 ? sides + 1 : sides;
    return Array.from({ length }, (_, i) => {
      const angle = ((corner + i / sides) * TURN) / 4;
      return within(corners, centerU + u * cos(angle), centerV + v * sin(angle));
    });
  });
}

/** A part over the box around `points`, whose outline `make` gives for them in that box. */
function partOf(points: Points, make: (points: Points) => Outline): Part {
  const box = boundsOf(points);
  return { ...box, shape: make(points.map(({ x, y }) => ({ x: x - box.x, y: y - box.y }))) };
}

function discPart({ x, y }: Point, radius: number): Part {
  return { x: x - radius, y: y - radius, width: radius * 2, height: radius * 2, shape: circle() };
}

/** A capsule that slants is a disc at each end and the box between them. */
function slantedCapsule(corners: Points): Part[] {
  const [width, height] = sidesOf(corners);
  if (height > width) return slantedCapsule([corners[0]!, ...corners.slice(1).reverse()]);
  const start = height / 2 / width;
  const ends = [start, 1 - start];
  const sides = ends.flatMap((u, i) => [within(corners, u, i), within(corners, u, 1 - i)]);
  return [
    partOf(sides, polygon),
    ...ends.map((u) => discPart(within(corners, u, 0.5), height / 2)),
  ];
}
