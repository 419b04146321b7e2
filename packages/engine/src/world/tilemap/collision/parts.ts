// Turns figures into the boxes that a collision world takes.

import type { StaticBox } from '../../collision/index.js';
import type { Outline, Rect } from '../../../core/geometry/index.js';
import { boundsOf } from '../format/bounds-of.js';
import type { MapData, MapObject, MapProperties, Tile } from '../format/model.js';
import { isBox, type Figure } from './figures.js';
import { strips } from './strips.js';

/** The options of a layer's `makeSolid`. */
export interface SolidOptions<T> {
  /** Return false for what should not collide. Default: everything does. */
  filter?: (item: T) => boolean;
  /** Chooses what holds only from above. Default: what has a `oneWay` property that is true. */
  oneWay?: (item: T) => boolean;
  /** Takes the layer out of the world when it aborts. */
  signal?: AbortSignal;
}

/** A box, and the outline within it unless it is solid throughout. */
export interface Part extends Rect {
  shape?: Outline;
}

/** A figure, and how it collides. */
export interface Solid extends Pick<StaticBox, 'oneWay' | 'trigger' | 'tag'> {
  readonly figure: Figure;
}

/** Traits come from the shape's properties, or else the item's, or else the layer's. */
export function solidOf<T extends Tile | MapObject>(
  figure: Figure,
  item: T,
  layer: MapProperties,
  options: SolidOptions<T>,
): Solid {
  const has = (name: string): boolean =>
    (figure.source?.properties[name] ?? item.properties[name] ?? layer[name]) === true;
  const oneWay = options.oneWay?.(item) ?? has('oneWay');
  return { figure, oneWay, trigger: has('trigger'), tag: item };
}

export function partsOf(figure: Figure, { outlineParts }: MapData): Part[] {
  if (isBox(figure)) return [boundsOf(figure.points)];
  return outlineParts ? outlineParts(figure) : strips(figure.points);
}
