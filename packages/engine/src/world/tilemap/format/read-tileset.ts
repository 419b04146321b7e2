import type { Point } from '../../../core/geometry/index.js';
import { createFrame, type Frame } from '../../../core/graphics/index.js';
import { Fields, within } from './fields.js';
import type { MapFiles } from './map-files.js';
import type { MapOrientation, Tile, Tileset } from './model.js';
import { mergeProperties, readLabels, readProperties } from './properties.js';
import { fromIsometric, readObject, type Placement } from './read-object.js';
import type { TileSource } from './tile-catalog.js';

const ALIGNMENTS = [
  'unspecified',
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

interface Details extends Pick<Tile, 'class' | 'properties' | 'shapes'> {
  steps: { tileId: number; duration: number }[];
}

/** Reads an embedded tileset or a tileset file, and loads its images. */
export function readTileset(
  fields: Fields,
  firstGid: number,
  orientation: MapOrientation,
  files: MapFiles,
): Promise<TileSource> {
  return within(`tileset "${fields.text('name')}" in ${fields.url.slice(0, 300)}`, async () => {
    const offset = fields.child('tileoffset');
    const tileset: Tileset = {
      ...readLabels(fields),
      firstGid,
      offset: { x: offset.number('x', 0), y: offset.number('y', 0) },
      anchor: readAnchor(fields, orientation),
      fitsGrid: fields.text('tilerendersize') === 'grid',
      keepsAspect: fields.text('fillmode') === 'preserve-aspect-fit',
      longestSide: Math.max(fields.number('tilewidth', 0), fields.number('tileheight', 0)),
    };
    const entries = readEntries(fields);
    const sheet = await files.image(fields);
    const { size, frameOf } = sheet
      ? cutSheet(sheet, fields)
      : await loadCollection(entries, files);

    const details = new Map<number, Details>();
    for (const [id, entry] of entries) {
      details.set(
        id,
        await within(`tile ${id}`, () => readDetails(entry, shapeSpace(fields, frameOf(id)))),
      );
    }
    const plain: Details = { class: '', properties: mergeProperties(), steps: [], shapes: [] };

    return {
      tileset,
      url: fields.url,
      fields,
      size,
      shapes: [...details.values()].flatMap(({ shapes }) => shapes),
      make(id) {
        const frame = frameOf(id);
        if (!frame) return undefined;
        const { steps, ...labels } = details.get(id) ?? plain;
        // Tiled keeps animations after the image has lost their frames. Only using one is an error.
        const animation = steps.map(({ tileId, duration }) => {
          const shown = frameOf(tileId);
          if (shown) return { frame: shown, duration };
          const owner = `tile ${id} of tileset "${tileset.name}"`;
          throw new Error(`the animation of ${owner} has the unknown tile id ${tileId}`);
        });
        return { tileset, id, gid: firstGid + id, frame, animation, ...labels };
      },
    };
  });
}

function readAnchor(fields: Fields, orientation: MapOrientation): Point {
  const usual = orientation === 'isometric' ? 'bottom' : 'bottomleft';
  const index = ALIGNMENTS.indexOf(fields.choice('objectalignment', ALIGNMENTS));
  const place = (index || ALIGNMENTS.indexOf(usual)) - 1;
  return { x: (place % 3) / 2, y: Math.floor(place / 3) / 2 };
}

/** What the file says of single tiles, by id. */
export function readEntries(fields: Fields): Map<number, Fields> {
  if (Array.isArray(fields.values.tiles)) {
    return new Map(fields.list('tiles').map((entry) => [entry.integer('id'), entry]));
  }
  // Before Tiled 1.2, JSON spread this over three objects with ids as keys.
  const tiles = fields.child('tiles');
  const properties = fields.child('tileproperties').values;
  const types = fields.child('tilepropertytypes').values;
  const entries = Object.keys({ ...tiles.values, ...properties }).map((id) => {
    const values = {
      ...tiles.child(id).values,
      properties: properties[id],
      propertytypes: types[id],
    };
    return [Number(id), new Fields(values, fields.url, `tile ${id}`)] as const;
  });
  return new Map(entries);
}

interface Frames {
  size: number;
  frameOf(id: number): Frame | undefined;
}

/** Like Tiled, counts columns and rows in the image itself, whatever the file claims. */
function cutSheet(sheet: Frame, fields: Fields): Frames {
  const width = fields.integer('tilewidth', undefined, 1);
  const height = fields.integer('tileheight', undefined, 1);
  const margin = fields.integer('margin', 0);
  const spacing = fields.integer('spacing', 0);
  const count = (whole: number, part: number): number =>
    Math.max(0, Math.floor((whole - margin + spacing) / (part + spacing)));
  const columns = count(sheet.width, width);
  const size = columns * count(sheet.height, height);
  return {
    size,
    frameOf(id) {
      const x = margin + (id % columns) * (width + spacing);
      const y = margin + Math.floor(id / columns) * (height + spacing);
      return id < size ? createFrame(sheet.image, { x, y, width, height }) : undefined;
    },
  };
}

async function loadCollection(entries: Map<number, Fields>, files: MapFiles): Promise<Frames> {
  const frames = new Map<number, Frame>();
  let size = 0;
  const loads = [...entries].map(([id, entry]) =>
    within(`tile ${id}`, async () => {
      // Tiled has no transparent color for the image of a single tile.
      const whole = await files.image(entry, '');
      if (!whole) return;
      const source = {
        x: entry.integer('x', 0),
        y: entry.integer('y', 0),
        width: entry.integer('width', 0) || whole.width,
        height: entry.integer('height', 0) || whole.height,
      };
      frames.set(id, createFrame(whole.image, source));
      size = Math.max(size, id + 1);
    }),
  );
  await Promise.all(loads);
  return { size, frameOf: (id) => frames.get(id) };
}

/** With an isometric grid, a tile's shapes lie on a diamond at the bottom left of its picture. */
function shapeSpace(tileset: Fields, frame: Frame | undefined): Placement | undefined {
  const grid = tileset.child('grid');
  if (!frame || grid.text('orientation') !== 'isometric') return undefined;
  const width = grid.integer('width', undefined, 1);
  const height = grid.integer('height', undefined, 1);
  const top = { x: Math.floor(width / 2), y: frame.height - height };
  return { project: (point) => fromIsometric(point, width, height, top) };
}

function readDetails(entry: Fields, space: Placement | undefined): Details {
  return {
    class: entry.text('class') || entry.text('type'),
    properties: readProperties(entry),
    steps: entry.list('animation').map((step) => ({
      tileId: step.integer('tileid'),
      duration: step.integer('duration', 0) / 1000,
    })),
    shapes: entry
      .child('objectgroup')
      .list('objects')
      .map((shape) => readObject([shape], space)),
  };
}
