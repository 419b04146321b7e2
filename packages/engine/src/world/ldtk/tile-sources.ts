// Makes a map's tiles from LDtk's tilesets, and from the values of its IntGrid layers.

import { cutFrame } from '../../files/assets/seams.js';
import { createFrame, type Picture } from '../../core/graphics/index.js';
import type { Tile } from '../tilemap/index.js';
import { mergeProperties, plainTile, plainTileset, type TileSource } from '../tilemap/seams.js';
import { readNumbers, type LayerKind, type Sheet } from './definitions.js';
import { blankPicture } from './images.js';

/** A tile's class is its first enum tag. Its properties are its tags, and its custom `data`. */
export function sheetSource(sheet: Sheet, image: Picture = blankPicture()): TileSource {
  const { fields, side, padding, stride, columns, rows } = sheet;
  const tileset = plainTileset(sheet.name, sheet.firstGid, side);
  const whole = createFrame(image);
  const tags = fields.list('enumTags').map((tag) => ({
    name: tag.text('enumValueId'),
    ids: new Set(readNumbers(tag, 'tileIds')),
  }));
  const notes = new Map(
    fields.list('customData').map((note) => [note.integer('tileId'), { data: note.text('data') }]),
  );
  return {
    tileset,
    url: fields.url,
    size: columns * rows,
    make(id) {
      if (id >= columns * rows) return undefined;
      const x = padding + (id % columns) * stride;
      const y = padding + Math.floor(id / columns) * stride;
      const own = tags.filter(({ ids }) => ids.has(id)).map(({ name }) => name);
      const flags = Object.fromEntries(own.map((name) => [name, true]));
      return {
        ...plainTile(tileset, id, cutFrame(whole, { x, y, width: side, height: side })),
        class: own[0] ?? '',
        properties: mergeProperties(flags, notes.get(id)),
      };
    },
  };
}

/** A tileset with the layer's name. A tile's id is the value, and its class is the value's name. */
export function valueSource({ fields, firstGid, values }: LayerKind): TileSource {
  const side = fields.integer('gridSize', undefined, 1);
  const tileset = plainTileset(fields.text('identifier'), firstGid, side);
  const frame = cutFrame(createFrame(blankPicture()), { x: 0, y: 0, width: side, height: side });
  const groups = new Map(
    fields.list('intGridValuesGroups').map((group) => [group.integer('uid'), group]),
  );
  const tiles = new Map<number, Tile>();
  for (const [id, value] of values) {
    const group = groups.get(value.integer('groupUid', 0))?.text('identifier') ?? '';
    const properties = mergeProperties({ color: value.color('color') ?? '', group });
    tiles.set(id, {
      ...plainTile(tileset, id, frame),
      class: value.text('identifier'),
      properties,
    });
  }
  return {
    tileset,
    url: fields.url,
    size: Math.max(0, ...tiles.keys()) + 1,
    make: (id) => tiles.get(id),
  };
}
