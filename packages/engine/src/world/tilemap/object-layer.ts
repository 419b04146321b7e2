import type { CollisionWorld } from '../collision/index.js';
import type { Entity } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { endWith } from '../../core/support/end-with.js';
import { ObjectSolids } from './collision/object-solids.js';
import type { SolidOptions } from './collision/parts.js';
import type { MapObject, ObjectLayerData } from './format/model.js';
import type { MapContext } from './map-context.js';
import { MapLayer } from './map-layer.js';
import { TextObject, TileObject } from './object-entities.js';

/**
 * A layer of objects. Its tile and text objects are its children. Set `sortByBottom` to have
 * the entities that you add pass behind and in front of them.
 */
export class ObjectLayer extends MapLayer {
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  /** @internal What draws each object that has a picture. */
  readonly '#entities' = new Map<MapObject, Entity>();

  readonly #data: ObjectLayerData;
  readonly #map: MapContext;

  /** @internal */
  constructor(data: ObjectLayerData, map: MapContext) {
    super(data, map);
    this.objects = data.objects;
    this.#data = data;
    this.#map = map;
    for (const object of data.drawOrder) {
      const { tile, text } = object;
      if (tile) {
        const picture = data.pictures?.get(object)?.() ?? new TileObject(object, tile, map.painter);
        this['#entities'].set(object, this.add(picture));
      }
      if (text) this['#entities'].set(object, this.add(new TextObject(object, text)));
      if (text?.align === 'justify') {
        map.warn(`text in layer "${data.name}" is not justified.`);
      }
    }
  }

  /**
   * Makes the objects, other than points and text, obstacles in `world`. The
   * `tag` of what a mover meets is the object. Returns a function that takes them out again.
   */
  makeSolid<T extends Rect>(
    world: CollisionWorld<T>,
    options: SolidOptions<MapObject> = {},
  ): () => void {
    check(world?.addSource, 'The world', 'a CollisionWorld', world);
    const solids = new ObjectSolids(this, this.#data, this.#map, options);
    return endWith(this, options.signal, world.addSource(solids));
  }
}
