// The custom fields of levels and entities, as the properties that maps have.

import type { Point, Rect } from '../../core/geometry/index.js';
import type { MapProperties, MapProperty } from '../tilemap/index.js';
import { fileProperty, Fields, mergeProperties } from '../tilemap/seams.js';
import { defined, tileIdAt, type Project } from './definitions.js';

/** The grid in which a Point field counts. */
export interface Grid {
  readonly size: number;
  readonly offset: Point;
}

/** A field that is not set is left out. */
export function readFieldValues(
  owner: Fields,
  project: Project,
  grid: Grid = { size: project.gridSize, offset: { x: 0, y: 0 } },
): MapProperties {
  const properties: Record<string, MapProperty> = Object.create(null);
  for (const field of owner.list('fieldInstances')) {
    const name = field.text('__identifier');
    const type = field.text('__type').replace(/^Array<(.*)>$/, '$1');
    // In a list, an item that is not set keeps its place.
    const read = (value: unknown): MapProperty =>
      value === null ? '' : readValue(type, new Fields({ value }, owner.url, name), project, grid);
    const value = field.values.__value ?? null;
    try {
      if (value !== null) properties[name] = Array.isArray(value) ? value.map(read) : read(value);
    } catch (cause) {
      throw new Error(`field "${name}": ${(cause as Error).message}`, { cause });
    }
  }
  return properties;
}

function readValue(type: string, field: Fields, project: Project, grid: Grid): MapProperty {
  switch (type) {
    case 'Int':
    case 'Float':
      return field.number('value', 0, Number.MAX_VALUE);
    case 'Bool':
      return field.flag('value');
    case 'Color':
      return field.color('value') ?? '';
    case 'FilePath':
      return fileProperty(field.text('value'), field.url);
    case 'Point':
      return readPoint(field.child('value'), grid);
    case 'Tile':
      return readTile(field.child('value'), project);
    case 'EntityRef': {
      const target = field.child('value');
      return mergeProperties({ entity: target.text('entityIid'), level: target.text('levelIid') });
    }
    default:
      // Text of one line or several, and enums.
      return field.text('value');
  }
}

function readPoint(point: Fields, { size, offset }: Grid): MapProperties {
  const column = point.number('cx');
  const row = point.number('cy');
  const center = { x: (column + 0.5) * size + offset.x, y: (row + 0.5) * size + offset.y };
  return mergeProperties(center, { column, row });
}

function readTile(fields: Fields, project: Project): MapProperties {
  const sheet = defined(project.sheets, fields, 'tilesetUid');
  const rect = readTileRect(fields);
  return mergeProperties({ tileset: sheet.name, id: tileIdAt(sheet, rect) ?? 0 }, rect);
}

/** A part of a tileset's image, which may span several tiles. */
export function readTileRect(fields: Fields): Rect {
  return {
    x: fields.integer('x'),
    y: fields.integer('y'),
    width: fields.integer('w', undefined, 1),
    height: fields.integer('h', undefined, 1),
  };
}

/** The parts of tilesets that the Tile fields of `owner` name. */
export function tileFieldsOf(owner: Fields): Fields[] {
  return owner
    .list('fieldInstances')
    .filter((field) => /^(Array<)?Tile>?$/.test(field.text('__type')))
    .flatMap((field) => [field.values.__value ?? []].flat())
    .filter((value) => value !== null)
    .map((value) => new Fields(value, owner.url, 'a Tile field'));
}
