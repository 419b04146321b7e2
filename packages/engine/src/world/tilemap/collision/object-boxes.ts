import type { StaticBox } from '../../collision/index.js';
import { rotateVector, type Point } from '../../../core/geometry/index.js';
import { boundsOf, cornersOf } from '../format/bounds-of.js';
import type { MapObject, ObjectLayerData } from '../format/model.js';
import type { MapContext } from '../map-context.js';
import {
  exactPartsOf,
  hasOutline,
  shapeBox,
  shapeWarning,
  tileParts,
  toStaticBox,
  type Part,
  type SolidOptions,
} from './parts.js';

/** The boxes of an object layer, where `toWorld` puts them. */
export function objectBoxes(
  layer: ObjectLayerData,
  map: MapContext,
  toWorld: (point: Point) => Point,
  options: SolidOptions<MapObject>,
): StaticBox[] {
  const solids = layer.objects
    .filter(hasOutline)
    .filter((object) => options.filter?.(object) ?? true);
  const exactParts = exactPartsOf(options);
  return solids.flatMap((object) => {
    const warn = shapeWarning(`object ${object.id} in layer "${layer.name}"`, map);
    const { tile, gid, width, height, rotation } = object;
    const center = { x: object.x + width / 2, y: object.y + height / 2 };
    const turn = ({ x, y }: Point): Point => {
      const arm = rotateVector({ x: x - center.x, y: y - center.y }, rotation);
      return { x: center.x + arm.x, y: center.y + arm.y };
    };

    if (exactParts) {
      const place = (shape: MapObject): Part[] =>
        exactParts({ ...shape, points: shape.points.map(toWorld) });
      const placeTurned = (shape: MapObject): Part[] =>
        place(rotation ? { ...shape, points: shape.points.map(turn) } : shape);
      const parts = tile ? tileParts(tile, gid, object, placeTurned) : [];
      return (parts.length ? parts : place(object)).map((part) =>
        toStaticBox(part, object, layer.properties, options),
      );
    }

    // Also for a tile with shapes of its own, since this warns of a slant.
    const whole = shapeBox(object, warn);
    const parts = (
      tile ? tileParts(tile, gid, object, (shape) => [shapeBox(shape, warn)]) : []
    ).map((part) => (rotation ? { ...part, ...boundsOf(cornersOf(part).map(turn)) } : part));
    return (parts.length ? parts : [whole]).map((part) => {
      const box = { ...part, ...boundsOf(cornersOf(part).map(toWorld)) };
      return toStaticBox(box, object, layer.properties, options);
    });
  });
}
