// What of a tile or an object collides, turned and flipped as its picture is.

import type { StaticBox } from '../../collision/index.js';
import type { Point, Rect } from '../../../core/geometry/index.js';
import type { Outline } from '../../../core/geometry/index.js';
import { check } from '../../../core/support/check.js';
import { boundsOf } from '../format/bounds-of.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../format/gid.js';
import type { MapData, MapObject, MapProperties, Tile } from '../format/model.js';
import { drawnScale } from '../format/tile-scale.js';

export const PARTS_OF = /* @__PURE__ */ Symbol('partsOf');

/** A way to take a map's shapes for collision. See `exactShapes`. */
export interface MapShapes {
  /** @internal */
  readonly [PARTS_OF]: ToParts;
}

/** The options of a layer's `makeSolid`. */
export interface SolidOptions<T> {
  /** Pass `exactShapes` for slopes and round things. Default: the upright box around each shape. */
  shapes?: MapShapes;
  /** Return false for what should not collide. Default: everything does. */
  filter?: (item: T) => boolean;
  /** Chooses what holds only from above. Default: what has a `oneWay` property that is true. */
  oneWay?: (item: T) => boolean;
  /** Takes the layer out of the world when it aborts. */
  signal?: AbortSignal;
}

/** A box, with the properties of the shape that it came from. */
export interface Part extends Rect {
  properties?: MapProperties;
  shape?: Outline;
  /** Its shape in a layer of that scale. */
  shapeAt?(scale: Readonly<Point>): Outline;
}

export type ToParts = (shape: MapObject) => Part[];

/** What the `shapes` option brings, if it is given. */
export function exactPartsOf({ shapes }: { shapes?: MapShapes }): ToParts | undefined {
  check(!shapes || shapes[PARTS_OF], 'shapes', 'exactShapes', shapes);
  return shapes?.[PARTS_OF];
}

type Warn = (shape: string) => void;

/** Names a shape of `owner` that is not an upright box. */
export function shapeWarning(owner: string, map: MapData): Warn {
  return (shape) =>
    map.warn(
      `the ${shape} of ${owner} collides as the upright box around it. To keep its shape, pass { shapes: exactShapes } to makeSolid.`,
    );
}

/** The box that stands for a shape. */
export function shapeBox({ shape, rotation, points, properties }: MapObject, warn: Warn): Part {
  const box = boundsOf(points);
  const isOnCorner = ({ x, y }: Point): boolean =>
    (x === box.x || x - box.x === box.width) && (y === box.y || y - box.y === box.height);
  const isRound = shape === 'ellipse' || shape === 'capsule';
  const isUpright = points.every(isOnCorner) && (points.length > 3 || !box.width || !box.height);
  if (isRound || !isUpright) warn(`${rotation ? 'rotated ' : ''}${shape}`);
  return { ...box, properties };
}

/** The tile's collision shapes when it is drawn over `slot`. Empty if it has none. */
export function tileParts(tile: Tile, gid: number, slot: Readonly<Rect>, toParts: ToParts): Part[] {
  const scale = drawnScale(tile.tileset, tile.frame, slot);
  const shift = gid & FLIP_DIAGONAL ? (slot.height - slot.width) / 2 : 0;

  const place = (point: Point): Point => {
    let x = (point.x - tile.frame.width / 2) * scale.x;
    let y = (point.y - tile.frame.height / 2) * scale.y;
    if (gid & FLIP_DIAGONAL) [x, y] = [y, x];
    return {
      x: slot.x + slot.width / 2 + shift + (gid & FLIP_X ? -x : x),
      y: slot.y + slot.height / 2 + shift + (gid & FLIP_Y ? -y : y),
    };
  };
  return tile.shapes
    .filter(hasOutline)
    .flatMap((shape) => toParts({ ...shape, points: shape.points.map(place) }));
}

export function hasOutline({ shape, width, height }: MapObject): boolean {
  return shape !== 'text' && width + height > 0;
}

/** Traits come from the shape's properties, or else the item's, or else the layer's. */
export function toStaticBox<T extends Tile | MapObject>(
  { properties, ...box }: Part,
  item: T,
  layer: MapProperties,
  options: SolidOptions<T>,
): StaticBox & Part {
  const has = (name: string): boolean =>
    (properties?.[name] ?? item.properties[name] ?? layer[name]) === true;
  return {
    ...box,
    oneWay: options.oneWay?.(item) ?? has('oneWay'),
    trigger: has('trigger'),
    tag: item,
  };
}
