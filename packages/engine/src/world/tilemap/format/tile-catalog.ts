import type { Fields } from './fields.js';
import { ID_BITS } from './gid.js';
import type { MapObject, Tile, Tileset } from './model.js';

/** A tileset, and the way to its tiles. */
export interface TileSource {
  readonly tileset: Tileset;
  /** The file that holds it. */
  readonly url: string;
  /** One more than its highest id. */
  readonly size: number;
  /** The collision shapes of all its tiles. */
  readonly shapes?: readonly MapObject[];
  /** What Tiled saved of it, from which terrains are read if the game asks for one. */
  readonly fields?: Fields;
  make(id: number): Tile | undefined;
}

/** A map's tiles by global id. A tile is made when first asked for: most of a sheet never is. */
export class TileCatalog {
  /** In the order of their ids. */
  readonly sources: TileSource[] = [];
  readonly #tiles = new Map<number, Tile>();

  constructor(sources: readonly TileSource[]) {
    for (const source of sources) this.add(source);
  }

  /** The first global id after those of its tilesets. */
  get nextGid(): number {
    const last = this.sources.at(-1);
    return last ? last.tileset.firstGid + last.size : 1;
  }

  add(source: TileSource): void {
    // Not enumerable, so that a tileset stays plain data to a game.
    Object.defineProperty(source.tileset, 'source', { value: source });
    this.sources.push(source);
    this.sources.sort((a, b) => a.tileset.firstGid - b.tileset.firstGid);
  }

  /** The tile for a global id, whose flips are ignored. Throws if there is none. */
  get(gid: number): Tile {
    return this.#tiles.get(gid & ID_BITS) ?? this.#make(gid & ID_BITS);
  }

  #make(gid: number): Tile {
    const source = this.sources.findLast(({ tileset }) => tileset.firstGid <= gid);
    const id = gid - (source?.tileset.firstGid ?? 0);
    const tile = source?.make(id);
    if (!tile) {
      const reason = source
        ? `tileset "${source.tileset.name}" has no tile ${id}`
        : 'no tileset has it';
      throw new Error(`unknown tile id ${gid}: ${reason}`);
    }
    this.#tiles.set(gid, tile);
    return tile;
  }
}
