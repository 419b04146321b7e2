import { SourceBox, type Point, type QueryFilter, type Rect, type Tile } from 'waggle-engine';
import type { World } from './world.js';

const isLadder: QueryFilter = (other) =>
  other instanceof SourceBox && (other.tag as Tile).class === 'ladder';

/** The ladder's tile at a point, if there is one. */
export function ladderAt({ solids }: World, point: Point): Rect | undefined {
  return solids.queryPoint(point, isLadder)[0];
}
