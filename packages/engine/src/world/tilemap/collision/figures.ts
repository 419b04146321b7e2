// What of a tile or an object collides. A figure is only points, so flips, turns, scales and slants
// all just move them. A rectangle, ellipse or capsule comes as the four corners of its box.

import { distance, rotateVector, type Point, type Rect } from '../../../core/geometry/index.js';
import { TURN } from '../../../core/support/turn.js';
import { boundsOf, cornersOf } from '../format/bounds-of.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, TURN_120 } from '../format/gid.js';
import type { Layout, MapObject, Tile } from '../format/model.js';
import { drawnScale } from '../format/tile-scale.js';

/** In pixels: what a quarter turn leaves of rounding is less. */
const ROUNDING = 1e-9;

export type Points = readonly Readonly<Point>[];

export interface Figure {
  /** What was drawn in the editor. A whole cell has none. */
  readonly source?: MapObject;
  readonly points: Points;
}

export const isNear = (a: number, b: number): boolean => Math.abs(a - b) < ROUNDING;

export function hasOutline({ shape, width, height }: MapObject): boolean {
  return shape !== 'text' && width + height > 0;
}

export function figureOf(source: MapObject): Figure {
  return { source, points: source.points };
}

export function moved({ source, points }: Figure, move: (point: Point) => Point): Figure {
  return { source, points: points.map((point) => move(point)) };
}

export function isBox({ source, points }: Figure): boolean {
  const shape = source?.shape;
  return shape !== 'ellipse' && shape !== 'capsule' && shape !== 'polyline' && isUpright(points);
}

/** Whether these are the corners of an upright box, in turn. */
export function isUpright(points: Points): boolean {
  const isStraight = ({ x, y }: Point, i: number): boolean => {
    const next = points[(i + 1) % 4]!;
    return isNear(x, next.x) || isNear(y, next.y);
  };
  const isTaken = (corner: Point): boolean =>
    points.some((point) => distance(point, corner) < ROUNDING);
  return (
    points.length === 4 && points.every(isStraight) && cornersOf(boundsOf(points)).every(isTaken)
  );
}

/** The shapes of the object's tile, or else its own. */
export function objectFigures(object: MapObject, layout: Layout): Figure[] {
  const { tile, gid, rotation } = object;
  const figures = tile ? tileFigures(tile, gid, object, layout) : [];
  if (!figures.length) return [figureOf(object)];
  if (!rotation) return figures;
  const center = { x: object.x + object.width / 2, y: object.y + object.height / 2 };
  const turn = ({ x, y }: Point): Point => {
    const arm = rotateVector({ x: x - center.x, y: y - center.y }, rotation);
    return { x: center.x + arm.x, y: center.y + arm.y };
  };
  return figures.map((figure) => moved(figure, turn));
}

/** The tile's collision shapes when it is drawn over `slot`, flipped and turned as its picture is. */
export function tileFigures(tile: Tile, gid: number, slot: Rect, layout: Layout): Figure[] {
  const scale = drawnScale(tile.tileset, tile.frame, slot);
  const isHexagonal = layout.orientation === 'hexagonal';
  const isSwapped = !isHexagonal && gid & FLIP_DIAGONAL;
  const sixths = isHexagonal ? (gid & FLIP_DIAGONAL ? 1 : 0) + (gid & TURN_120 ? 2 : 0) : 0;
  const shift = isSwapped ? (slot.height - slot.width) / 2 : 0;

  const place = (point: Point): Point => {
    let x = (point.x - tile.frame.width / 2) * scale.x;
    let y = (point.y - tile.frame.height / 2) * scale.y;
    if (isSwapped) [x, y] = [y, x];
    if (gid & FLIP_X) x = -x;
    if (gid & FLIP_Y) y = -y;
    if (sixths) ({ x, y } = rotateVector({ x, y }, (sixths * TURN) / 6));
    return { x: slot.x + slot.width / 2 + shift + x, y: slot.y + slot.height / 2 + shift + y };
  };
  return tile.shapes.filter(hasOutline).map((shape) => moved(figureOf(shape), place));
}
