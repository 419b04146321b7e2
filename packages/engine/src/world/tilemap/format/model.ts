// A map as typed data, the same whether it is Tiled's TMX or JSON or an LDtk level. Positions are
// pixels in the map's own space, with layer offsets already added.

import type { Entity } from '../../../core/index.js';
import type { Point, Rect } from '../../../core/geometry/index.js';
import type { Frame } from '../../../core/graphics/index.js';
import type { Figure } from '../collision/figures.js';
import type { Part } from '../collision/parts.js';
import type { CellDrawer } from '../drawing/cell-drawer.js';
import type { LayerCells } from '../layer-cells.js';
import type { MapContext } from '../map-context.js';
import type { CellGrid } from './cell-grid.js';
import type { TileCatalog, TileSource } from './tile-catalog.js';

/** A color is a CSS color, a file is a URL, and a reference to an object is that object's id. */
export type MapProperty = string | number | boolean | MapProperties | readonly MapProperty[];

/** Custom properties by name. The object has no prototype, so every name is only data. */
export interface MapProperties {
  readonly [name: string]: MapProperty | undefined;
}

/** What every part of a map can be given in Tiled. */
export interface Labeled {
  /** Empty if there is none. */
  readonly name: string;
  /** Empty if there is none. Older versions of Tiled call it the type. */
  readonly class: string;
  /** Its custom properties, by name. */
  readonly properties: MapProperties;
}

/** The shape of a map's cells, as Tiled names it. */
export type MapOrientation = 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal' | 'oblique';

/** How a map's cells are laid out. */
export interface Layout {
  readonly orientation: MapOrientation;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly infinite: boolean;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly hexSideLength: number;
  readonly staggerAxis: 'x' | 'y';
  readonly staggerIndex: 'odd' | 'even';
  /** How far an oblique map shifts each row (x) and each column (y). */
  readonly skew: Point;
}

export interface MapData extends Omit<Labeled, 'name'> {
  readonly layout: Layout;
  readonly backgroundColor: string | undefined;
  readonly parallaxOrigin: Point;
  /** Default: what Tiled's image export covers. */
  readonly bounds?: Rect;
  readonly tiles: TileCatalog;
  readonly layers: readonly LayerData[];
  /** The code for slopes and curves. A map of boxes does without. */
  readonly outlineParts?: (figure: Figure) => Part[];
  /** Told of each feature that is not drawn. */
  readonly warn: (message: string) => void;
}

/** A set of tiles, as one map uses it. */
export interface Tileset extends Labeled {
  /** The global id of its tile 0 in this map. */
  readonly firstGid: number;
  /** Pixels by which its tiles are drawn out of place. */
  readonly offset: Readonly<Point>;
  /** @internal The point of a tile object that Tiled stores as its position, as shares of its size. */
  readonly anchor: Readonly<Point>;
  /** @internal Whether tile layers scale its tiles to the map's grid. */
  readonly fitsGrid: boolean;
  /** @internal Whether a scaled tile keeps its proportions. */
  readonly keepsAspect: boolean;
  /** @internal The larger of the width and height that the file gives for its tiles. */
  readonly longestSide: number;
  /** @internal The way to its tiles, once it is in a catalog. */
  readonly source?: TileSource;
}

/** One tile of a tileset. */
export interface Tile extends Omit<Labeled, 'name'> {
  /** The tileset that it belongs to. */
  readonly tileset: Tileset;
  /** Its id in the tileset, as Tiled shows it. */
  readonly id: number;
  /** Its global id in this map. */
  readonly gid: number;
  /** Its picture. */
  readonly frame: Frame;
  /** Empty for a still tile. Durations are in seconds. */
  readonly animation: readonly { readonly frame: Frame; readonly duration: number }[];
  /** The shapes from Tiled's collision editor, measured from the tile's top left. */
  readonly shapes: readonly MapObject[];
}

/**
 * An object from an object layer. Whatever its shape, its box follows the rule for entities:
 * `x`, `y` is the top left before `rotation` turns the box about its center.
 */
export interface MapObject extends Labeled, Readonly<Rect> {
  /** Its number, which no other object of the map has. */
  readonly id: number;
  /** Only in LDtk: the id that references to it have. */
  readonly iid?: string;
  /** Only in LDtk: the tags of its kind. */
  readonly tags?: readonly string[];
  /** What it was drawn as in the editor. */
  readonly shape:
    'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** Radians, clockwise. */
  readonly rotation: number;
  /** False if it is hidden in the editor. */
  readonly visible: boolean;
  /** From 0 to 1. */
  readonly alpha: number;
  /** The vertices of a polygon or polyline, or else the four corners, where Tiled shows them. */
  readonly points: readonly Readonly<Point>[];
  /** The point that Tiled places and turns the object by. */
  readonly origin: Readonly<Point>;
  /** The tile that it shows, if it is a tile object. */
  readonly tile: Tile | undefined;
  /** True if its tile is mirrored left to right. */
  readonly flipX: boolean;
  /** True if its tile is mirrored top to bottom. */
  readonly flipY: boolean;
  /** Its words and their looks, if it is a text object. */
  readonly text: MapText | undefined;
  /** @internal The tile's global id with its flips, or 0. */
  readonly gid: number;
}

/** The words of a text object, and their looks. */
export interface MapText {
  /** What it says. */
  readonly content: string;
  /** A CSS font, such as `bold 16px "sans-serif"`. */
  readonly font: string;
  /** A CSS color. */
  readonly color: string;
  /** True if lines wrap at the object's width. */
  readonly wrap: boolean;
  /** Where each line lies across the object's box. */
  readonly align: 'left' | 'center' | 'right' | 'justify';
  /** Where the lines lie in the height of the object's box. */
  readonly verticalAlign: 'top' | 'center' | 'bottom';
  /** True if it is underlined in the editor. */
  readonly underline: boolean;
  /** True if it is struck out in the editor. */
  readonly strikeout: boolean;
}

/** Offset and tint include those of the groups around the layer. */
export interface LayerBase extends Labeled {
  readonly visible: boolean;
  readonly opacity: number;
  readonly offset: Point;
  readonly parallax: Point;
  /** Red, green and blue, each from 0 to 255. The tint's alpha is part of `opacity`. */
  readonly tint: readonly number[];
  readonly blendMode: GlobalCompositeOperation | null;
  /** In LDtk these belong to each layer, and not to the map. */
  readonly own?: Pick<MapData, 'layout' | 'parallaxOrigin'> & { readonly scale: number };
}

export interface TileLayerData extends LayerBase {
  readonly type: 'tilelayer';
  readonly cells: CellGrid;
  /** The tiles that the cells hold. */
  readonly palette: ReadonlySet<Tile>;
  /** For a layer whose picture is more than one tile a cell. */
  readonly createDrawer?: (layer: LiveLayer, map: MapContext) => LayerDrawer;
}

/** A tile layer with the game's edits. */
export interface LiveLayer extends Omit<TileLayerData, 'cells'> {
  readonly cells: LayerCells;
}

export interface LayerDrawer extends CellDrawer {
  /** Told of a cell that has changed. It has no `gid` if it is as it was loaded again. */
  cellChanged?(column: number, row: number, gid: number | undefined): void;
}

export interface ImageLayerData extends LayerBase {
  readonly type: 'imagelayer';
  readonly frame: Frame | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

export interface ObjectLayerData extends LayerBase {
  readonly type: 'objectgroup';
  /** In the order of the file. */
  readonly objects: readonly MapObject[];
  /** The same objects, back to front. */
  readonly drawOrder: readonly MapObject[];
  /** Makes what draws an object, where that is not its tile stretched over its box. */
  readonly pictures?: ReadonlyMap<MapObject, () => Entity>;
}

export interface GroupLayerData extends LayerBase {
  readonly type: 'group';
  /** Makes what it shows itself, as an LDtk level's background does. */
  readonly picture?: () => Entity;
  readonly layers: readonly LayerData[];
}

export type LayerData = TileLayerData | ImageLayerData | ObjectLayerData | GroupLayerData;
