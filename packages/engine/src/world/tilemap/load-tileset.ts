import { loadFile, type LinkedLoadOptions } from '../../files/assets/seams.js';
import { MapFiles, checkKind, readDocument } from './format/map-files.js';
import type { Tileset } from './format/model.js';
import { readTileset } from './format/read-tileset.js';
import { TileCatalog } from './format/tile-catalog.js';

/** Loads a tileset that Tiled saved as TSX or JSON, with its images, for `createTilemap`. */
export function loadTileset(url: string | URL, options: LinkedLoadOptions = {}): Promise<Tileset> {
  return loadFile(url, options, async (blob, tilesetUrl) => {
    const fields = await readDocument(blob, tilesetUrl);
    checkKind(fields, 'tileset', 'it');
    if (!fields.has('tilewidth'))
      throw new Error('it is not a Tiled tileset: it has no "tilewidth"');
    const source = await readTileset(fields, 1, 'orthogonal', new MapFiles(options));
    return new TileCatalog([source]).sources[0]!.tileset;
  });
}
