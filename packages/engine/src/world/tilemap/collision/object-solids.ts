import type { BoxSource, StaticBox } from '../../collision/index.js';
import type { Entity } from '../../../core/index.js';
import type { Rect } from '../../../core/geometry/index.js';
import type { MapData, MapObject, ObjectLayerData } from '../format/model.js';
import { BoxList } from './box-list.js';
import { hasOutline, objectFigures } from './figures.js';
import { LayerSpace } from './layer-space.js';
import { solidOf, type Solid, type SolidOptions } from './parts.js';

/** The boxes of an object layer, wherever the layer is. */
export class ObjectSolids implements BoxSource {
  readonly #space: LayerSpace;
  readonly #solids: readonly Solid[];
  #boxes = new BoxList([]);

  // The query in progress.
  readonly #area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #report: ((box: Readonly<StaticBox>) => void) | undefined;

  constructor(
    layer: Entity,
    data: ObjectLayerData,
    map: MapData,
    options: SolidOptions<MapObject>,
  ) {
    this.#space = new LayerSpace(layer, map);
    this.#solids = data.objects
      .filter((object) => hasOutline(object) && (options.filter?.(object) ?? true))
      .flatMap((object) =>
        objectFigures(object, map.layout).map((figure) =>
          solidOf(figure, object, data.properties, options),
        ),
      );
  }

  boxesIn(area: Readonly<Rect>, report: (box: Readonly<StaticBox>) => void): void {
    const space = this.#space;
    if (space.update()) this.#boxes = new BoxList(space.boxesOf(this.#solids));
    this.#report = report;
    const isShifted = space.shiftX !== 0 || space.shiftY !== 0;
    this.#boxes.boxesIn(
      space.fromOrigin(area, this.#area),
      isShifted ? this.#reportShifted : report,
    );
  }

  readonly #reportShifted = (box: Readonly<StaticBox>): void => {
    this.#report!(this.#space.shifted(box));
  };
}
