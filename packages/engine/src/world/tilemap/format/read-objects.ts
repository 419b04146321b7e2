// The objects of a layer, each with its templates and its tile.

import type { Point } from '../../../core/geometry/index.js';
import { within, type Fields } from './fields.js';
import { ID_BITS, MAX_GID } from './gid.js';
import type { MapFiles } from './map-files.js';
import type { Layout, MapData, MapObject, ObjectLayerData, Tile } from './model.js';
import { fromIsometric, readObject } from './read-object.js';
import { readTileset } from './read-tileset.js';

/** What is known of a map by the time that its layers are read. */
export interface ReadContext extends Pick<MapData, 'layout' | 'tiles' | 'warn'> {
  readonly files: MapFiles;
  readonly signal?: AbortSignal;
}

export async function readObjects(
  layer: Fields,
  offset: Point,
  map: ReadContext,
): Promise<Pick<ObjectLayerData, 'objects' | 'drawOrder'>> {
  const list = layer.list('objects');
  // Old maps have no ids, so their objects go by their order in the layer.
  const place = (index: number): string =>
    `object ${list[index]!.text('id', `number ${index + 1}`)}`;
  const chains = await Promise.all(
    list.map((fields, index) => within(place(index), () => map.files.follow(fields, 'template'))),
  );
  const project = (point: Point): Point => {
    const { x, y } = projectObjectPoint(map.layout, point);
    return { x: x + offset.x, y: y + offset.y };
  };

  const objects: MapObject[] = [];
  for (const [index, [, ...templates]] of chains.entries()) {
    await within(place(index), async () => {
      const own = list[index]!;
      const chain = [own, ...templates.map((template) => template.child('object'))];
      const gids = chain.map((link) => link.number('gid', 0, MAX_GID));
      const owner = gids.findIndex((gid) => gid & ID_BITS);
      const gid = gids[owner] ?? 0;
      const tile = gid ? await findTile(gid & ID_BITS, templates[owner - 1], map) : undefined;
      objects.push(readObject(chain, { project, tile, flips: gid & ~ID_BITS }));
    });
  }
  if (layer.text('draworder') === 'index') return { objects, drawOrder: objects };
  // As in the editor, top down goes by where each is on screen, which a slanted map does not store.
  return { objects, drawOrder: objects.toSorted((a, b) => a.origin.y - b.origin.y) };
}

/** A template counts tile ids in a tileset of its own, which the map need not list. */
async function findTile(
  gid: number,
  template: Fields | undefined,
  { layout, tiles, files }: ReadContext,
): Promise<Tile> {
  if (!template) return tiles.get(gid);

  const link = template.child('tileset');
  const fields = (await files.follow(link, 'tileset')).at(-1)!;
  let source = tiles.sources.find(({ url }) => url === fields.url);
  if (!source)
    tiles.add((source = await readTileset(fields, tiles.nextGid, layout.orientation, files)));
  const id = gid - link.integer('firstgid', 1);
  if (id < 0 || id >= source.size) throw new Error(`unknown tile id ${gid} in ${template.url}`);
  return tiles.get(source.tileset.firstGid + id);
}

/** On isometric and oblique maps, Tiled measures objects along the slanted axes of the ground. */
function projectObjectPoint(layout: Layout, { x, y }: Point): Point {
  const { orientation, tileWidth, tileHeight, rows, skew } = layout;
  if (orientation !== 'isometric') {
    return { x: x + (y * skew.x) / tileHeight, y: y + (x * skew.y) / tileWidth };
  }
  const top = { x: Math.floor((rows * tileWidth) / 2), y: 0 };
  return fromIsometric({ x, y }, tileWidth, tileHeight, top);
}
