// What the levels of a project share: its tilesets and its kinds of layers and entities.

import type { Point } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { ID_BITS, MAX_MAGNITUDE, type Fields } from '../tilemap/seams.js';

/** How a tileset cuts its image into squares. */
export interface Sheet {
  readonly fields: Fields;
  readonly name: string;
  /** Empty for the editor's own icons, which no game has. */
  readonly path: string;
  readonly firstGid: number;
  /** The side of a tile, the border of the image and the distance from tile to tile, in pixels. */
  readonly side: number;
  readonly padding: number;
  readonly stride: number;
  readonly columns: number;
  readonly rows: number;
}

/** A kind of layer. The values of an IntGrid count as tiles, so they have global ids too. */
export interface LayerKind {
  readonly fields: Fields;
  readonly firstGid: number;
  readonly values: ReadonlyMap<number, Fields>;
}

/** Each is found by the `uid` that LDtk gave it. */
export interface Definitions {
  readonly gridSize: number;
  readonly sheets: ReadonlyMap<number, Sheet>;
  readonly layers: ReadonlyMap<number, LayerKind>;
  readonly entities: ReadonlyMap<number, Fields>;
}

export interface Project extends Definitions {
  readonly url: string;
  /** The images that levels have loaded so far, by path. */
  readonly images: Map<string, ImageBitmap>;
  readonly warn: (message: string) => void;
}

/** Global tile ids are given out for the whole project, so they are the same in every level. */
export function readDefinitions(root: Fields): Definitions {
  const defs = root.child('defs');
  let nextGid = 1;
  const takeGids = (count: number): number => {
    nextGid += count;
    if (nextGid > ID_BITS) throw new Error(`its tilesets are over the limit of ${ID_BITS} tiles`);
    return nextGid - count;
  };
  return {
    gridSize: root.integer('defaultGridSize', 16, 1),
    sheets: byUid(defs.list('tilesets'), (fields) => readSheet(fields, takeGids)),
    layers: byUid(defs.list('layers'), (fields) => {
      const values = new Map(
        fields.list('intGridValues').map((value) => [value.integer('value'), value]),
      );
      const highest = [...values.keys()].reduce((a, b) => Math.max(a, b), 0);
      return { fields, values, firstGid: takeGids(highest + 1) };
    }),
    entities: byUid(defs.list('entities'), (fields) => fields),
  };
}

function byUid<T>(list: readonly Fields[], read: (fields: Fields) => T): Map<number, T> {
  return new Map(list.map((fields) => [fields.integer('uid'), read(fields)]));
}

function readSheet(fields: Fields, takeGids: (count: number) => number): Sheet {
  const side = fields.integer('tileGridSize', undefined, 1);
  const padding = fields.integer('padding', 0);
  const stride = side + fields.integer('spacing', 0);
  // A tile that the image's edge cuts off counts too.
  const count = (key: string): number =>
    Math.max(0, Math.ceil((fields.integer(key, 0) - padding * 2) / stride));
  const columns = count('pxWid');
  const rows = count('pxHei');
  const name = fields.text('identifier');
  const path = fields.text('relPath');
  const firstGid = takeGids(columns * rows);
  return { fields, name, path, firstGid, side, padding, stride, columns, rows };
}

/** The definition whose uid `owner` has under `key`. */
export function defined<T>(definitions: ReadonlyMap<number, T>, owner: Fields, key: string): T {
  const uid = owner.integer(key);
  const found = definitions.get(uid);
  check(found, `"${key}"`, 'the uid of a definition in the project', uid);
  return found;
}

/** The id of the tile whose square holds a pixel of the sheet. Undefined if there is none. */
export function tileIdAt(sheet: Sheet, { x, y }: Point): number | undefined {
  const column = Math.floor((x - sheet.padding) / sheet.stride);
  const row = Math.floor((y - sheet.padding) / sheet.stride);
  const isInside = column >= 0 && row >= 0 && column < sheet.columns && row < sheet.rows;
  return isInside ? row * sheet.columns + column : undefined;
}

/** A list of numbers, which must have `length` of them if that is given. */
export function readNumbers(owner: Fields, key: string, length?: number): number[] {
  const list = owner.values[key] ?? [];
  const isValid =
    Array.isArray(list) &&
    list.length === (length ?? list.length) &&
    list.every((item) => typeof item === 'number' && Math.abs(item) <= MAX_MAGNITUDE);
  const count = length === undefined ? '' : `${length} `;
  check(isValid, `"${key}"`, `a list of ${count}numbers within ±${MAX_MAGNITUDE}`, list);
  return list;
}

/** LDtk writes a point as `[x, y]`. */
export function readPair(owner: Fields, key: string): Point {
  const [x = 0, y = 0] = readNumbers(owner, key, 2);
  return { x, y };
}
