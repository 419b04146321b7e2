import { loadFile, type LinkedLoadOptions } from '../../../files/assets/seams.js';
import type { Point } from '../../../core/geometry/index.js';
import { withOutlines } from '../collision/load-outlines.js';
import { within, type Fields } from './fields.js';
import { LayerReader } from './layer-reader.js';
import { checkCellCount } from './limits.js';
import { MapFiles, checkKind, readDocument } from './map-files.js';
import type { Layout, MapData } from './model.js';
import { readLabels } from './properties.js';
import { readTileset } from './read-tileset.js';
import { TileCatalog } from './tile-catalog.js';

/** The options of `loadTilemap`. */
export interface TilemapLoadOptions extends LinkedLoadOptions {
  /** Told of each feature of the map that is not drawn. Default: `console.warn`. */
  onWarning?: (message: string) => void;
  /**
   * Says that the game will slant this map by turning it, so that movers should slide along its
   * boxes. A map with any slope or curve of its own need not. Default: false.
   */
  turns?: boolean;
}

/** Loads a map and all that it names into plain data. */
export function loadMapData(url: string | URL, options: TilemapLoadOptions = {}): Promise<MapData> {
  return loadFile(url, options, async (blob, mapUrl) => {
    const map = await readDocument(blob, mapUrl);
    checkKind(map, 'map', 'it');
    if (!map.has('tilewidth')) throw new Error('it is not a Tiled map: it has no "tilewidth"');
    const layout = readLayout(map);
    const files = new MapFiles(options);

    const warned = new Set<string>();
    const warn = (message: string): void => {
      if (!warned.has(message))
        (options.onWarning ?? console.warn)(`${shorten(mapUrl)}: ${message}`);
      warned.add(message);
    };

    const loads = map.list('tilesets').map(async (entry) => {
      const chain = await within('a tileset', () => files.follow(entry, 'tileset'));
      return readTileset(chain.at(-1)!, entry.integer('firstgid', 1, 1), layout.orientation, files);
    });
    const tiles = new TileCatalog(await Promise.all(loads));

    const reader = new LayerReader({ layout, tiles, files, warn, signal: options.signal });
    const data: MapData = {
      ...readLabels(map),
      layout,
      backgroundColor: map.color('backgroundcolor'),
      parallaxOrigin: readPoint(map, 'parallaxorigin'),
      tiles,
      layers: await reader.read(map),
      warn,
    };
    return withOutlines(data, options);
  });
}

export function readLayout(map: Fields): Layout {
  const orientation = map.choice('orientation', [
    'orthogonal',
    'isometric',
    'staggered',
    'hexagonal',
    'oblique',
  ]);
  const isStaggered = orientation === 'staggered' || orientation === 'hexagonal';
  const infinite = map.flag('infinite');
  const columns = map.integer('width', infinite ? 0 : undefined);
  const rows = map.integer('height', infinite ? 0 : undefined);
  if (!infinite) checkCellCount(columns * rows);
  const tileWidth = map.integer('tilewidth', undefined, isStaggered ? 2 : 1);
  const tileHeight = map.integer('tileheight', undefined, isStaggered ? 2 : 1);
  const skew = orientation === 'oblique' ? readPoint(map, 'skew') : { x: 0, y: 0 };
  if (skew.x * skew.y === tileWidth * tileHeight) throw new Error('its skew flattens it to a line');
  return {
    orientation,
    renderOrder: map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    infinite,
    columns,
    rows,
    tileWidth,
    tileHeight,
    hexSideLength: orientation === 'hexagonal' ? map.integer('hexsidelength', 0) : 0,
    staggerAxis: map.choice('staggeraxis', ['y', 'x']),
    staggerIndex: map.choice('staggerindex', ['odd', 'even']),
    skew,
  };
}

function readPoint(map: Fields, prefix: string): Point {
  return { x: map.number(`${prefix}x`, 0), y: map.number(`${prefix}y`, 0) };
}

function shorten(url: string): string {
  return url.slice(url.lastIndexOf('/') + 1).slice(0, 100);
}
