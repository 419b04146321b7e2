import { cos, sin, type Point } from '../../../core/geometry/index.js';
import { boundsOf, cornersOf } from './bounds-of.js';
import { Fields } from './fields.js';
import { FLIP_X, FLIP_Y } from './gid.js';
import type { MapObject, MapText, Tile } from './model.js';
import { mergeProperties, readProperties } from './properties.js';
import { drawnOffset } from './tile-scale.js';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;
const ZERO = { x: 0, y: 0 };

/** Where an object stands. */
export interface Placement {
  /** Turns a point as Tiled stores it into the map's space. */
  project(point: Point): Point;
  /** The object's tile, and the flips to show it with. */
  tile?: Tile;
  flips?: number;
}

/** Reads an object from `chain`: its own fields, and then those of its template. */
export function readObject(chain: Fields[], placement?: Placement): MapObject {
  const { project = (point: Point): Point => point, tile } = placement ?? {};
  const inherited = chain.toReversed();
  const values = mergeProperties(...inherited.map((link) => link.values));
  const fields = new Fields(values, chain[0]!.url, 'an object');
  const firstText = (read: (link: Fields) => string): string => chain.map(read).find(Boolean) ?? '';
  const ownShapes = chain.map((link) => SHAPES.find((shape) => link.values[shape]));
  const shape = tile ? 'tile' : (ownShapes.find(Boolean) ?? 'rectangle');

  const position = { x: fields.number('x', 0), y: fields.number('y', 0) };
  const origin = project(position);
  const width = fields.number('width', 0) || (tile?.frame.width ?? 0);
  const height = fields.number('height', 0) || (tile?.frame.height ?? 0);
  // A negative size mirrors a tile.
  const flips = tile
    ? (placement?.flips ?? 0) ^ (width < 0 ? FLIP_X : 0) ^ (height < 0 ? FLIP_Y : 0)
    : 0;

  // The outline before rotation, measured from the origin.
  let outline = cornersOf({ ...(tile ? tileCorner(tile, width, height) : ZERO), width, height });
  if (shape === 'polygon' || shape === 'polyline') {
    outline = fields.list(shape).map((point) => ({ x: point.number('x'), y: point.number('y') }));
  }
  // Tiles and text stand upright; other shapes lie on the ground, which may be slanted.
  if (shape !== 'tile' && shape !== 'text') {
    const base = project(ZERO);
    outline = outline.map(project).map(({ x, y }) => ({ x: x - base.x, y: y - base.y }));
  }

  const degrees = fields.number('rotation', 0);
  const rotation = (degrees * Math.PI) / 180;
  // Exact at right angles, so that such boxes stay on whole pixels.
  const exact = (value: number): number => (degrees % 90 ? value : Math.round(value));
  const cosine = exact(cos(rotation));
  const sine = exact(sin(rotation));
  const place = ({ x, y }: Point): Point => ({
    x: origin.x + x * cosine - y * sine,
    y: origin.y + x * sine + y * cosine,
  });
  const { x: left, y: top, width: boxWidth, height: boxHeight } = boundsOf(outline);
  const center = place({ x: left + boxWidth / 2, y: top + boxHeight / 2 });

  return {
    id: fields.integer('id', 0),
    name: firstText((link) => link.text('name')),
    class: firstText((link) => link.text('class') || link.text('type')) || (tile?.class ?? ''),
    properties: mergeProperties(tile?.properties, ...inherited.map(readProperties)),
    shape,
    x: degrees ? center.x - boxWidth / 2 : origin.x + left,
    y: degrees ? center.y - boxHeight / 2 : origin.y + top,
    width: boxWidth,
    height: boxHeight,
    rotation,
    visible: fields.flag('visible', true),
    alpha: fields.number('opacity', 1),
    points: outline.map(place),
    origin,
    tile,
    flipX: !!(flips & FLIP_X),
    flipY: !!(flips & FLIP_Y),
    text: shape === 'text' ? readText(fields.child('text')) : undefined,
    gid: tile ? tile.gid | flips : 0,
  };
}

/** Projects a point on the ground of `width` by `height` diamonds, whose 0, 0 is drawn at `top`. */
export function fromIsometric({ x, y }: Point, width: number, height: number, top: Point): Point {
  return { x: ((x - y) * width) / height / 2 + top.x, y: (x + y) / 2 + top.y };
}

/** The top left of a tile object's box, from the point that it is placed by. */
function tileCorner(tile: Tile, width: number, height: number): Point {
  const { x, y } = drawnOffset(tile, { ...ZERO, width, height });
  return { x: x - tile.tileset.anchor.x * width, y: y - tile.tileset.anchor.y * height };
}

function readText(text: Fields): MapText {
  const style = ['italic', 'bold'].filter((word) => text.flag(word));
  const family = text.text('fontfamily', 'sans-serif');
  const families = family === 'sans-serif' ? family : `${JSON.stringify(family)}, sans-serif`;
  // Tiled saves -1 for a font whose size was given in points.
  const size = text.number('pixelsize', -1);
  return {
    content: text.text('text'),
    font: [...style, `${size > 0 ? size : 16}px`, families].join(' '),
    color: text.color('color') ?? '#000000',
    wrap: text.flag('wrap'),
    align: text.choice('halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: text.choice('valign', ['top', 'center', 'bottom']),
    underline: text.flag('underline'),
    strikeout: text.flag('strikeout'),
  };
}
