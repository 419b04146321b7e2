import type { Entity } from '../../core/index.js';
import type { Point } from '../../core/geometry/index.js';
import type { MapObject, Tile } from '../tilemap/index.js';
import { ZERO, cornersOf } from '../tilemap/seams.js';
import type { Fields, LayerBase, ObjectLayerData, TileCatalog } from '../tilemap/seams.js';
import { check } from '../../core/support/check.js';
import { defined, readNumbers, readPair, tileIdAt, type Project } from './definitions.js';
import { readFieldValues, readTileRect, type Grid } from './field-values.js';
import { FITS, FittedPicture } from './fitted-picture.js';
import { nineSlices } from './nine-slices.js';
import { cutFrame } from '../../files/assets/seams.js';
import { createFrame } from '../../core/graphics/index.js';

/** Reads an entity layer. Its objects get the ids from `firstId` on. */
export function readEntities(
  layer: Fields,
  offset: Point,
  firstId: number,
  project: Project,
  tiles: TileCatalog,
): Omit<ObjectLayerData, keyof LayerBase> {
  const grid = { size: layer.integer('__gridSize'), offset };
  const pictures = new Map<MapObject, () => Entity>();
  const objects = layer.list('entityInstances').map((entity, index) => {
    try {
      const object = readEntity(entity, firstId + index, grid, project, tiles);
      if (object.tile) pictures.set(object, readPicture(entity, object, object.tile, project));
      return object;
    } catch (cause) {
      const place = `entity ${index + 1} (${entity.text('__identifier')})`;
      throw new Error(`${place}: ${(cause as Error).message}`, { cause });
    }
  });
  return { type: 'objectgroup', objects, drawOrder: objects, pictures };
}

function readEntity(
  entity: Fields,
  id: number,
  grid: Grid,
  project: Project,
  tiles: TileCatalog,
): MapObject {
  const kind = defined(project.entities, entity, 'defUid');
  const tile = entity.has('__tile') ? findTile(entity.child('__tile'), project, tiles) : undefined;
  const pivot = readPair(entity, '__pivot');
  const position = readPair(entity, 'px');
  const origin = { x: position.x + grid.offset.x, y: position.y + grid.offset.y };
  const width = entity.integer('width');
  const height = entity.integer('height');
  const box = { x: origin.x - pivot.x * width, y: origin.y - pivot.y * height, width, height };
  const name = entity.text('__identifier');
  const tags = entity.values.__tags ?? [];
  check(Array.isArray(tags), '"__tags"', 'a list', tags);
  return {
    id,
    iid: entity.text('iid'),
    name,
    class: name,
    tags: tags.filter((tag) => typeof tag === 'string'),
    properties: readFieldValues(entity, project, grid),
    shape: tile ? 'tile' : kind.text('renderMode') === 'Ellipse' ? 'ellipse' : 'rectangle',
    ...box,
    rotation: 0,
    visible: true,
    alpha: 1,
    points: cornersOf(box),
    origin,
    tile,
    flipX: false,
    flipY: false,
    text: undefined,
    gid: tile?.gid ?? 0,
  };
}

/** The tile at the top left of a part of a tileset, with the whole part as its frame. */
function findTile(part: Fields, project: Project, tiles: TileCatalog): Tile | undefined {
  const sheet = defined(project.sheets, part, 'tilesetUid');
  const rect = readTileRect(part);
  const id = tileIdAt(sheet, rect);
  if (!sheet.path || id === undefined) return undefined;
  const tile = tiles.get(sheet.firstGid + id);
  return { ...tile, frame: cutFrame(createFrame(tile.frame.image), rect) };
}

function readPicture(
  entity: Fields,
  object: MapObject,
  tile: Tile,
  project: Project,
): () => Entity {
  const kind = defined(project.entities, entity, 'defUid');
  const mode = kind.text('tileRenderMode', 'FitInside');
  const options = { ...object, alpha: kind.number('tileOpacity', 1) };
  if (mode === 'NineSlice') {
    const borders = readNumbers(kind, 'nineSliceBorders', 4);
    return () => nineSlices(tile.frame, borders, options);
  }
  const fit = FITS.find((each) => each === mode);
  if (!fit) project.warn(`entity "${object.name}" is stretched, and not drawn as ${mode}.`);
  // Copies start at the top left, wherever the pivot is.
  const anchor = fit === 'Repeat' ? ZERO : readPair(entity, '__pivot');
  return () => new FittedPicture(tile.frame, fit ?? 'Stretch', anchor, options);
}
