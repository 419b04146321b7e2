import type { PageBudget } from './drawing/page-cache.js';
import type { TilePainter } from './drawing/tile-painter.js';
import type { Rect } from '../../core/geometry/index.js';
import type { MapData } from './format/model.js';
import type { Projection } from './projection/index.js';

/** What the layers of one map share. */
export interface MapContext extends MapData {
  readonly projection: Projection;
  /** The columns and rows of the map; of an infinite one, those that it was saved with tiles in. */
  readonly extent: Readonly<Rect>;
  readonly painter: TilePainter;
  readonly budget: PageBudget;
}
