// A map's shapes as outlines. Each comes as its points where they finally lie, so flips, turns and
// scales need no code here. A rectangle, ellipse or capsule comes as the four corners of its box.

import { cos, distance, sin, type Point } from '../../../core/geometry/index.js';
import { circle, polygon, polyline, roundedBox } from '../../outline/index.js';
import type { Outline } from '../../../core/geometry/index.js';
import { TURN } from '../../../core/support/turn.js';
import { boundsOf, cornersOf } from '../format/bounds-of.js';
import type { MapObject } from '../format/model.js';
import { PARTS_OF, type MapShapes, type Part } from './parts.js';

/** In pixels: what a quarter turn leaves of rounding is less. */
const ROUNDING = 1e-9;
/** How far the polygon for an ellipse may lie within it, in pixels. */
const ELLIPSE_ERROR = 0.1;
const MAX_ELLIPSE_SIDES = 256;
/** The scale of a layer that moves is blurred by rounding, and must not make new outlines. */
const SCALE_STEPS = 0x4000000;

type Points = readonly Readonly<Point>[];

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < ROUNDING;

function isUprightBox(points: Points): boolean {
  const corners = cornersOf(boundsOf(points));
  const isUpright = ({ x, y }: Point, i: number): boolean => {
    const next = points[(i + 1) % 4]!;
    return isNear(x, next.x) || isNear(y, next.y);
  };
  const isTaken = (corner: Point): boolean =>
    points.some((point) => distance(point, corner) < ROUNDING);
  return points.length === 4 && points.every(isUpright) && corners.every(isTaken);
}

/** The point that lies `u` of the way along a box's first side, and `v` along its last. */
function within([origin, alongU, , alongV]: Points, u: number, v: number): Point {
  return {
    x: origin!.x + (alongU!.x - origin!.x) * u + (alongV!.x - origin!.x) * v,
    y: origin!.y + (alongU!.y - origin!.y) * u + (alongV!.y - origin!.y) * v,
  };
}

function ellipsePoints(corners: Points): Point[] {
  const radius =
    Math.max(distance(corners[0]!, corners[1]!), distance(corners[0]!, corners[3]!)) / 2;
  const needed = TURN / Math.sqrt((8 * ELLIPSE_ERROR) / radius);
  const sides = Math.min(MAX_ELLIPSE_SIDES, Math.max(8, Math.ceil(needed / 4) * 4));
  return Array.from({ length: sides }, (_, i) => {
    const angle = (i * TURN) / sides;
    return within(corners, (1 + cos(angle)) / 2, (1 + sin(angle)) / 2);
  });
}

/** A part over the box around `points`, whose outline `make` gives for them in that box. */
function partOf(points: Points, make: (points: Points) => Outline): Part {
  const box = boundsOf(points);
  const scaled = (scaleX: number, scaleY: number): Outline =>
    make(
      points.map(({ x, y }) => ({
        x: (x - box.x - (scaleX < 0 ? box.width : 0)) * scaleX,
        y: (y - box.y - (scaleY < 0 ? box.height : 0)) * scaleY,
      })),
    );
  const last = { scaleX: 1, scaleY: 1, shape: scaled(1, 1) };
  return {
    ...box,
    shape: last.shape,
    shapeAt(scale) {
      const scaleX = Math.round(scale.x * SCALE_STEPS) / SCALE_STEPS;
      const scaleY = Math.round(scale.y * SCALE_STEPS) / SCALE_STEPS;
      if (scaleX !== last.scaleX || scaleY !== last.scaleY) {
        Object.assign(last, { scaleX, scaleY, shape: scaled(scaleX, scaleY) });
      }
      return last.shape;
    },
  };
}

function discPart({ x, y }: Point, radius: number): Part {
  const box = { x: x - radius, y: y - radius, width: radius * 2, height: radius * 2 };
  return partOf(cornersOf(box), (corners) => {
    const { x, y, width, height } = boundsOf(corners);
    if (isNear(width, height)) return circle();
    const right = x + width;
    const bottom = y + height;
    return polygon(
      ellipsePoints([
        { x, y },
        { x: right, y },
        { x: right, y: bottom },
        { x, y: bottom },
      ]),
    );
  });
}

/** A capsule that slants is a disc at each end and the box between them. */
function slantedCapsule(corners: Points): Part[] {
  const width = distance(corners[0]!, corners[1]!);
  const height = distance(corners[0]!, corners[3]!);
  if (height > width) return slantedCapsule([corners[0]!, ...corners.slice(1).reverse()]);
  const start = height / 2 / width;
  const ends = [start, 1 - start];
  const sides = ends.flatMap((u, i) => [within(corners, u, i), within(corners, u, 1 - i)]);
  return [
    partOf(sides, polygon),
    ...ends.map((u) => discPart(within(corners, u, 0.5), height / 2)),
  ];
}

function partsOf({ shape, points }: MapObject): Part[] {
  if (shape === 'polyline' || points.length < 3) return [partOf(points, polyline)];
  if (shape === 'ellipse' || shape === 'capsule') {
    const width = distance(points[0]!, points[1]!);
    const isSquare = isNear(width, distance(points[0]!, points[3]!));
    const isRound =
      isSquare && isNear(distance(points[0]!, points[2]!), distance(points[1]!, points[3]!));
    if (isRound) return [discPart(within(points, 0.5, 0.5), width / 2)];
    if (shape === 'ellipse') return [partOf(ellipsePoints(points), polygon)];
    if (!isUprightBox(points)) return slantedCapsule(points);
    return [partOf(points, () => roundedBox(Number.MAX_VALUE))];
  }
  return [isUprightBox(points) ? boundsOf(points) : partOf(points, polygon)];
}

/**
 * For `layer.makeSolid(world, { shapes: exactShapes })`: polygons, polylines, circles, capsules and
 * rotated boxes collide as they are drawn, and other ellipses as close polygons.
 */
export const exactShapes: MapShapes = /* @__PURE__ */ createExactShapes();

function createExactShapes(): MapShapes {
  return {
    [PARTS_OF]: (object) =>
      partsOf(object).map((part) => ({ ...part, properties: object.properties })),
  };
}
