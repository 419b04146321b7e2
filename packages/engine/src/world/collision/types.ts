import type { Point, Rect, Side } from '../../core/geometry/index.js';
import type { Outline } from '../../core/geometry/index.js';
import type { Walker } from './form.js';

/**
 * What a mover does at a box in its way: go on along it, reflect the rest of the move, end the
 * move there, or pass through and report it.
 */
export type CollisionResponse = 'slide' | 'bounce' | 'stop' | 'trigger';

/** How a box behaves in a collision world. `world.add` takes these. */
export interface ColliderOptions<T extends Rect = Rect> {
  /** The part that collides, measured from the box's `x`, `y`. Default: the whole box. */
  hitBox?: Readonly<Rect>;
  /** Its true shape, within the hit box. Default: that box itself. */
  shape?: Outline;
  /** Holds only what comes down on it from wholly above. Default: false. */
  oneWay?: boolean;
  /** Movers pass through it and get a contact. Solids still stop its own moves. Default: false. */
  trigger?: boolean;
  /** Nothing stops its moves: it carries its riders and pushes the rest. Default: `oneWay`. */
  platform?: boolean;
  /** Platforms carry and push it. Default: true from its first `move`, so walls stay put. */
  pushable?: boolean;
  /** What it does at a solid, or a function that chooses for each one. Default: 'slide'. */
  response?: CollisionResponse | ((other: T) => CollisionResponse);
  /** Return false, and this box and `other` ignore each other, whichever of them moves. */
  filter?: (other: T) => boolean;
  /** Removes the box when it aborts. */
  signal?: AbortSignal;
}

/** The options of a collision world's `move`. */
export interface MoveOptions {
  /** One-way solids do not hold it. Default: false. */
  dropThrough?: boolean;
  /** Makes it walk over slopes and steps, as a character does. See `walker`. */
  walk?: Walker;
}

/** Something that a move met. It never changes, so it is safe to keep. */
export interface Contact<T extends Rect = Rect> {
  /** The box that was met. */
  readonly other: T;
  /**
   * The response that was made, or 'overlap' if the move began inside this solid. A platform gets
   * 'push' for what it pushed or carried, and 'crush' for what had no room to give way.
   */
  readonly type: CollisionResponse | 'overlap' | 'push' | 'crush';
  /** The mover's own side that touched: 'bottom' for a floor. */
  readonly side: Side;
  /** The unit vector out of the other's surface: (0, -1) for a floor. */
  readonly normal: Readonly<Point>;
}

/** Where in the world a ray entered a box. */
export interface RayHit<T extends Rect = Rect> extends Point {
  /** The box that was hit. */
  other: T;
  /** Pixels from the start of the ray. */
  distance: number;
  /** The unit vector out of the surface that was hit. */
  normal: Readonly<Point>;
}

/** Chooses the boxes that a query sees. */
export type QueryFilter<T extends Rect = Rect> = (
  other: T,
  traits: { readonly oneWay: boolean; readonly trigger: boolean },
) => boolean;

/** One box of a {@link BoxSource}. */
export interface StaticBox extends Rect {
  /** Holds only what comes down on it from wholly above. Default: false. */
  oneWay?: boolean;
  /** Movers pass through it and get a contact. Default: false. */
  trigger?: boolean;
  /** Its true shape, which must lie within it. Reuse outlines: they are compared by identity. */
  shape?: Outline;
  /** Anything that tells the game what it hit, such as a kind of tile. Compared by identity. */
  tag?: unknown;
}

/** Static boxes, in world coordinates, that are looked up when needed and not added one by one, such as a map's tiles. */
export interface BoxSource {
  /**
   * Calls `report` for every box that overlaps `area`; a few more do no harm. The area can be far
   * larger than the source, so clip it. `report` copies its argument: reuse one object.
   */
  boxesIn(area: Readonly<Rect>, report: (box: Readonly<StaticBox>) => void): void;
}
