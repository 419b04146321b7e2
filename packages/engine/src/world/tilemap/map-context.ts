import type { PageBudget } from './drawing/page-cache.js';
import type { TilePainter } from './drawing/tile-painter.js';
import type { Rect } from '../../core/geometry/index.js';
import type { MapData } from './format/model.js';
import type { Projection } from './projection/index.js';

/** What a step can change of a map, apart from its layers. */
export interface MapState {
  /** Seconds that animations have run. */
  time: number;
  /** The columns and rows of the map; of an infinite one, those that have had tiles. */
  extent: Readonly<Rect>;
}

/** What the layers of one map share. */
export interface MapContext extends MapData {
  readonly projection: Projection;
  readonly state: Pick<MapState, 'extent'>;
  readonly painter: TilePainter;
  readonly budget: PageBudget;
}
