// Tiled's terrain sets, which its files call Wang sets.

import { check } from '../../../core/support/check.js';
import { unknownName } from '../../../core/support/nearest-names.js';
import { Fields } from '../format/fields.js';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../format/gid.js';
import { readEntries } from '../format/read-tileset.js';
import type { TileCatalog, TileSource } from '../format/tile-catalog.js';
import { TerrainSet, WAYS, type Choice, type Colors } from './terrain-set.js';

/** The share that a flipped tile has in a tileset that prefers upright ones. */
const LAST_RESORT = 1e-9;

/** The first terrain that is called `name`, or `Set/Terrain`. A set's own name gives its first. */
export function findTiledTerrain(tiles: TileCatalog, name: string): TerrainSet {
  const terrains = tiles.sources.flatMap((source) =>
    (source.fields ? setsOf(source.fields) : []).flatMap((set) =>
      set.list('colors').map((color, index) => {
        const [own, outer] = [color.text('name'), set.text('name')];
        return { source, set, color: index + 1, own, outer, path: `${outer}/${own}` };
      }),
    ),
  );
  if (!terrains.length) {
    throw new Error(
      `There is no terrain "${name}": the map's tilesets have no terrain sets. ` +
        "Make one in Tiled, or give a sheet's layout, such as { layout: 'blob' }.",
    );
  }
  const found =
    terrains.find(({ own, path }) => name === own || name === path) ??
    terrains.find(({ outer }) => name === outer);
  if (!found)
    throw unknownName('terrain', name, new Set(terrains.map(({ own, outer }) => own || outer)));
  try {
    return readSet(found.source, found.set, found.color);
  } catch (cause) {
    throw new Error(`Terrain "${name}" in ${found.source.url}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Before Tiled 1.5 a tileset had one list of terrains, and each tile named those of its corners. */
function setsOf(tileset: Fields): Fields[] {
  if (!tileset.has('terrains')) return tileset.list('wangsets');
  const wangtiles = [...readEntries(tileset)].flatMap(([tileid, { values }]) => {
    if (!values.terrain) return [];
    const corners = String(values.terrain).split(',');
    const [topLeft, topRight, bottomLeft, bottomRight] = corners.map((index) =>
      index ? Number(index) + 1 : 0,
    );
    return { tileid, wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  const set = { type: 'corner', colors: tileset.values.terrains, wangtiles };
  return [new Fields(set, tileset.url, 'the terrains')];
}

function readSet(source: TileSource, set: Fields, color: number): TerrainSet {
  const fields = source.fields!;
  const type = set.choice('type', ['mixed', 'corner', 'edge']);
  const entries = readEntries(fields);
  const transformations = fields.child('transformations');
  const turns = allowedFlips(transformations);
  const flippedShare = transformations.flag('preferuntransformed') ? LAST_RESORT : 1;
  const colors = new Map<number, Colors>();
  const choices: Choice[] = [];
  for (const entry of set.list('wangtiles')) {
    // A set keeps its tiles after the image has lost them.
    const tile = source.make(entry.integer('tileid'));
    const slots = String(entry.values.wangid).split(',').map(Number);
    const isValid = slots.length === WAYS.length && slots.every(Number.isInteger);
    check(isValid, '"wangid"', 'eight whole numbers', entry.values.wangid);
    if (!tile) continue;
    colors.set(tile.gid, slots);
    for (const flips of turns) {
      const probability =
        (entries.get(tile.id)?.number('probability', 1) ?? 1) * (flips ? flippedShare : 1);
      choices.push({ gid: tile.gid | flips, probability });
    }
  }
  if (![...colors.values()].some((slots) => slots.includes(color))) {
    throw new Error('no tile is marked with it');
  }
  return new TerrainSet(type, color, colors, choices);
}

function allowedFlips(transformations: Fields): number[] {
  const quarterTurns = [FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y];
  let flips = transformations.flag('rotate') ? [0, ...quarterTurns] : [0];
  if (transformations.flag('hflip')) flips = flips.flatMap((each) => [each, each ^ FLIP_X]);
  if (transformations.flag('vflip')) flips = flips.flatMap((each) => [each, each ^ FLIP_Y]);
  return [...new Set(flips)];
}
