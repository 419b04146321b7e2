import { Entity } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { SPAWNERS } from '../../core/support/spawners-key.js';
import { PageBudget } from './drawing/page-cache.js';
import { TilePainter } from './drawing/tile-painter.js';
import { cellExtent, exportBounds } from './export-bounds.js';
import type { Labeled, LayerData, MapData, MapObject } from './format/model.js';
import type { MapOrientation, MapProperties, Tile, Tileset } from './format/model.js';
import { loadMapData, type TilemapLoadOptions } from './format/read-map.js';
import { ImageLayer } from './image-layer.js';
import type { MapContext, MapState } from './map-context.js';
import { MapLayer } from './map-layer.js';
import { ObjectLayer } from './object-layer.js';
import { createProjection } from './projection/index.js';
import { TileLayer } from './tile-layer.js';

/** What to look for. What is left out matches everything. */
export type MapFilter = Partial<Pick<Labeled, 'name' | 'class'>>;

/** For each class of object, a function that makes its entity, or returns nothing. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- A function may only take note.
export type Spawners = Record<string, (object: MapObject) => Entity | void>;

/** Loads a map that Tiled saved as TMX or JSON, with its tilesets, templates and images. */
export async function loadTilemap(
  url: string | URL,
  options?: TilemapLoadOptions,
): Promise<Tilemap> {
  return new Tilemap(await loadMapData(url, options));
}

/** A map from `loadTilemap` or `createTilemap`, or an LDtk level. Its children are its layers. */
export class Tilemap extends Entity {
  /** What the editor's own image export covers, in the map's space. It suits `camera.bounds`. */
  readonly bounds: Readonly<Rect>;
  /** The shape of its cells. */
  readonly orientation: MapOrientation;
  /** The width of a cell, in pixels. */
  readonly tileWidth: number;
  /** The height of a cell, in pixels. */
  readonly tileHeight: number;
  /** A CSS color, if the map has one. It is not drawn: give it to `engine.background`. */
  readonly backgroundColor: string | undefined;
  /** The class that it was given in the editor. Empty if there is none. */
  readonly class: string;
  /** Its custom properties, by name. */
  readonly properties: MapProperties;
  /** The tilesets that it uses. */
  readonly tilesets: readonly Tileset[];

  /** @internal */
  readonly [SPAWNERS] = {};
  /** @internal */
  readonly '#state': MapState;
  readonly #context: MapContext;
  /** Groups before their layers, from back to front. */
  readonly #layers: MapLayer[] = [];
  readonly #objectLayers: ObjectLayer[];
  readonly #objects: MapObject[];
  /** The first object with each id, iid and name. */
  readonly #objectsByKey = new Map<number | string, MapObject>();

  /** @internal */
  constructor(data: MapData) {
    check(data?.layout, 'A Tilemap', 'made by loadTilemap(url)', data);
    super();
    const { layout } = data;
    const projection = createProjection(layout);
    const state = (this['#state'] = { time: 0, extent: cellExtent(data) });
    const painter = new TilePainter(layout.orientation === 'hexagonal', state);
    this.#context = { ...data, projection, painter, state, budget: new PageBudget() };
    this.bounds = data.bounds ?? exportBounds(projection.area(this.cells), data.layers);
    this.width = this.bounds.width;
    this.height = this.bounds.height;
    this.orientation = layout.orientation;
    this.tileWidth = layout.tileWidth;
    this.tileHeight = layout.tileHeight;
    this.backgroundColor = data.backgroundColor;
    this.class = data.class;
    this.properties = data.properties;
    this.tilesets = data.tiles.sources.map(({ tileset }) => tileset);
    this.#addLayers(this, data.layers);
    this.#objectLayers = this.#layers.filter((layer) => layer instanceof ObjectLayer);
    this.#objects = this.#objectLayers.flatMap(({ objects }) => objects);
    for (const object of this.#objects.toReversed()) {
      this.#objectsByKey.set(object.id, object).set(object.name, object);
      if (object.iid) this.#objectsByKey.set(object.iid, object);
    }
  }

  /** The columns and rows as a rectangle of cells. An infinite map's starts anywhere, and grows. */
  get cells(): Readonly<Rect> {
    return this['#state'].extent;
  }

  /** Seconds that its tile animations have run. Each step adds `dt`. */
  get time(): number {
    return this['#state'].time;
  }
  set time(seconds: number) {
    this['#state'].time = checkNotNegative(seconds, 'time');
  }

  /** The first layer or group of that name, at any depth. A wrong name throws. */
  layer(name: string): MapLayer {
    return findNamed('layer', name, this.#layers);
  }

  /** The first tile layer of that name. It throws if there is none. */
  tileLayer(name: string): TileLayer {
    const tileLayers = this.#layers.filter((layer) => layer instanceof TileLayer);
    return findNamed('tile layer', name, tileLayers);
  }

  /** The first object layer of that name. It throws if there is none. */
  objectLayer(name: string): ObjectLayer {
    return findNamed('object layer', name, this.#objectLayers);
  }

  /** The first object of that name, or the one with that id or iid, as an object property gives it. */
  object(nameOrId: string | number): MapObject {
    const object = this.#objectsByKey.get(nameOrId);
    if (object) return object;
    if (typeof nameOrId !== 'number') return findNamed('object', nameOrId, this.#objects);
    throw new Error(`There is no object with the id ${nameOrId}.`);
  }

  /** The tile that has `id` in the tileset of that name. */
  tile(tileset: string, id: number): Tile {
    const source = findNamed('tileset', tileset, this.tilesets);
    check(Number.isInteger(id) && id >= 0, 'The tile id', 'a whole number, 0 or more', id);
    const tile = this.#context.tiles.get(source.firstGid + id);
    if (tile.tileset !== source || tile.id !== id)
      throw new Error(`Tileset "${tileset}" has no tile ${id}.`);
    return tile;
  }

  /** The layers that match the filter; by default, all. */
  findLayers(filter: MapFilter = {}): MapLayer[] {
    return findAll(this.#layers, filter);
  }

  /** The objects, of all layers, that match the filter; by default, all. */
  findObjects(filter: MapFilter = {}): MapObject[] {
    return findAll(this.#objects, filter);
  }

  /** The entity that draws a tile or text object, or that `spawn` made of any object. */
  entityOf(object: MapObject): Entity | undefined {
    const layer = this.#objectLayers.find((each) => each['#entities'].has(object));
    return layer?.['#entities'].get(object);
  }

  /**
   * Calls the spawner for each object's class. An entity that it returns replaces the object's own
   * picture, and is added to the object's layer unless it has a parent. Returns those entities.
   */
  spawn(spawners: Spawners): Entity[] {
    check(spawners && typeof spawners === 'object', 'The spawners', 'functions by class', spawners);
    Object.assign(this[SPAWNERS], spawners);
    const spawned: Entity[] = [];
    for (const layer of this.#objectLayers) {
      for (const object of layer.objects) {
        if (!Object.hasOwn(spawners, object.class)) continue;
        const spawner = spawners[object.class];
        check(
          typeof spawner === 'function',
          `The spawner "${object.class}"`,
          'a function',
          spawner,
        );
        const entity = spawner(object);
        if (!(entity instanceof Entity)) continue;
        const before = layer['#entities'].get(object);
        if (!entity.parent) layer.add(entity);
        if (before && !entity.contains(before)) before.destroy();
        layer['#entities'].set(object, entity);
        spawned.push(entity);
      }
    }
    return spawned;
  }

  /**
   * A second map with the tiles that this one has now, and all else as it was loaded. The two share
   * their memory until they differ, and a change to one never shows in the other.
   */
  clone(): Tilemap {
    const copy = new Tilemap(this.#context);
    copy.name = this.name;
    copy['#state'].extent = this.cells;
    this.#layers.forEach((layer, index) => {
      const twin = copy.#layers[index] as TileLayer;
      if (layer instanceof TileLayer) twin['#edits'] = layer['#edits'];
    });
    return copy;
  }

  override update(dt: number): void {
    this['#state'].time += dt;
  }

  #addLayers(parent: Entity, layers: readonly LayerData[]): void {
    for (const data of layers) {
      const layer = parent.add(createLayer(data, contextOf(data, this.#context)));
      this.#layers.push(layer);
      if (data.type !== 'group') continue;
      if (data.picture) layer.add(data.picture());
      this.#addLayers(layer, data.layers);
    }
  }
}

/** A layer with a grid of its own sees the map as if all of it had that grid. */
function contextOf({ own }: LayerData, map: MapContext): MapContext {
  if (!own) return map;
  const { layout, parallaxOrigin } = own;
  const extent = { x: 0, y: 0, width: layout.columns, height: layout.rows };
  return {
    ...map,
    layout,
    parallaxOrigin,
    state: { extent },
    projection: createProjection(layout),
  };
}

function createLayer(data: LayerData, map: MapContext): MapLayer {
  if (data.type === 'tilelayer') return new TileLayer(data, map);
  if (data.type === 'objectgroup') return new ObjectLayer(data, map);
  return data.type === 'imagelayer' ? new ImageLayer(data, map) : new MapLayer(data, map);
}

function findNamed<T extends Labeled>(kind: string, name: string, items: readonly T[]): T {
  const found = items.find((item) => item.name === name);
  if (found) return found;
  throw unknownName(kind, name, new Set(items.map((item) => item.name).filter(Boolean)));
}

function findAll<T extends Labeled>(items: readonly T[], filter: MapFilter): T[] {
  check(filter && typeof filter === 'object', 'The filter', "such as { class: 'coin' }", filter);
  const { name, class: kind } = filter;
  return items.filter(
    (item) => (name ?? item.name) === item.name && (kind ?? item.class) === item.class,
  );
}
