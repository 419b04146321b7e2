import { Entity } from '../../core/index.js';
import type { Point, Rect, Side } from '../../core/geometry/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';
import { endWith } from '../../core/support/end-with.js';
import { checkResponse } from './body.js';
import { updateDrop } from './drop.js';
import { SIDES, checkIsBox, createEdges, type Edges } from './edges.js';
import { WALK, type Walker } from './form.js';
import { Mover } from './mover.js';
import { Pusher } from './pusher.js';
import { boxesAtPoint, boxesInRect, firstOnRay, solidAgainst } from './queries.js';
import { Space } from './space.js';
import type {
  BoxSource,
  ColliderOptions,
  Contact,
  MoveOptions,
  QueryFilter,
  RayHit,
} from './types.js';
import { WorldState } from './world-state.js';

/** The key of a hidden member, which as a symbol cannot clash with a subclass's. */
export const SPACE = /* @__PURE__ */ Symbol('space');

/** The options of a {@link CollisionWorld}. */
export interface CollisionWorldOptions {
  /** The finest cells of the spatial hash: a few times the smallest mover. Default: 32 pixels. */
  cellSize?: number;
}

/**
 * Boxes and shapes that cannot pass through each other, however fast they move. It works on the
 * game's own objects: entities, or any `{ x, y, width, height }`. `T` is their type.
 * Positions are in world coordinates. An entity collides at its `x`, `y` plus those of its
 * ancestors, however it came there; scale and rotation are ignored.
 */
export class CollisionWorld<T extends Rect = Rect> {
  /** @internal */
  readonly '#state' = new WorldState(this);
  readonly #space: Space;
  readonly #mover: Mover;
  readonly #pusher: Pusher;
  readonly #distance = [NaN, NaN];
  /** Undefined while it is in use, since a filter may ask `touching` too. */
  #spareEdges: Edges | undefined;

  constructor({ cellSize = 32 }: CollisionWorldOptions = {}) {
    this.#space = new Space(this['#state'], checkPositive(cellSize, 'cellSize'));
    this.#mover = new Mover(this.#space);
    this.#pusher = new Pusher(this.#space);
  }

  /**
   * Makes `box` an obstacle, and returns it. Adding it again replaces its options. An entity leaves
   * the world when it is destroyed.
   */
  add<Box extends T>(box: Box, options: ColliderOptions<T> = {}): Box {
    checkIsBox(box, 'box');
    const { response = 'slide', filter, signal } = options;
    if (typeof response !== 'function') checkResponse(response);
    check(!filter || typeof filter === 'function', 'filter', 'a function', filter);
    const state = this['#state'];
    const body = this.#space.createBody(box, ++state.lastId, options as ColliderOptions);
    const earlier = state.bodies.get(box);
    body.hasMoved = earlier?.hasMoved ?? false;
    body.memory = earlier?.memory ?? state.takeVisitor(box);
    this.remove(box);
    this.#space.insert(body);

    const entity = box instanceof Entity ? box : undefined;
    if (signal || entity) body.release = endWith(entity, signal, () => this.remove(box));
    return box;
  }

  /** Takes `box` out, if it is in. */
  remove(box: T): void {
    const body = this['#state'].bodies.get(box);
    if (!body) return;
    this.#space.remove(body);
    body.release?.();
  }

  /** True if the box has been added, and not removed since. */
  has(box: T): boolean {
    return this['#state'].bodies.has(box);
  }

  /** Every added box, in the order of adding. */
  boxes(): IterableIterator<T> {
    return this['#state'].bodies.keys() as IterableIterator<T>;
  }

  /** Adds static boxes that are looked up when needed. Returns a function that removes them. */
  addSource(source: BoxSource): () => void {
    check(typeof source?.boxesIn === 'function', 'source', 'an object with boxesIn()', source);
    const { sources } = this['#state'];
    if (!sources.includes(source)) sources.push(source);
    return () => {
      if (sources.includes(source)) sources.splice(sources.indexOf(source), 1);
    };
  }

  /**
   * Takes note of new numbers in a plain box or a `hitBox`. Nothing collides. An entity's own
   * position and size need no call.
   */
  update(box: T): void {
    check(this.has(box), 'box', 'one that was added to this world', box);
    this.#space.refresh(this.#space.bodyOf(box));
  }

  /**
   * Moves `box` by `dx`, `dy` pixels, as far as solids let it. With `dropThrough`, one-way boxes do
   * not hold it. A box that was not added can move too, but is no obstacle to others.
   *
   * @returns What it met, in order. The world never changes the list, so it is safe to keep.
   */
  move(box: T, dx: number, dy: number, options?: MoveOptions): readonly Contact<T>[] {
    // Short enough to be inlined, which spares the caller from allocating the arguments.
    // Passing them on costs the steady scene of `allocation.slow.test.ts` five times its limit.
    this.#distance[0] = dx;
    this.#distance[1] = dy;
    return this.#move(box, options?.dropThrough, options?.walk) as readonly Contact<T>[];
  }

  /** The solid that `side` of `box` lies against. With 'bottom', this is the ground it stands on. */
  touching(box: T, side: Side): T | undefined {
    check(SIDES.includes(side), 'side', "'left', 'top', 'right' or 'bottom'", side);
    const body = this.#space.bodyOf(box);
    // Not the body's own edges: asking must not change what other movers meet.
    const edges = this.#spareEdges ?? createEdges();
    this.#spareEdges = undefined;
    this.#space.locate(body, edges);
    const solid = solidAgainst(this.#space, body, edges, SIDES.indexOf(side));
    this.#spareEdges = edges;
    return solid?.box as T | undefined;
  }

  /** The boxes that overlap `rect` in the world, in the order of adding. Touching is not enough. */
  queryRect(rect: Readonly<Rect>, filter?: QueryFilter<T>): T[] {
    return boxesInRect(this.#space, rect, filter as QueryFilter) as T[];
  }

  /** The boxes that hold `point` in the world, in the order of adding. Left and top edges count. */
  queryPoint(point: Readonly<Point>, filter?: QueryFilter<T>): T[] {
    return boxesAtPoint(this.#space, point, filter as QueryFilter) as T[];
  }

  /** The first box that the line between two points of the world enters, but none that it starts in. */
  raycast(
    from: Readonly<Point>,
    to: Readonly<Point>,
    filter?: QueryFilter<T>,
  ): RayHit<T> | undefined {
    return firstOnRay(this.#space, from, to, filter as QueryFilter) as RayHit<T> | undefined;
  }

  /** @internal */
  get [SPACE](): Space {
    return this.#space;
  }

  #move(box: Rect, dropThrough = false, walk?: Walker): readonly Contact[] {
    const space = this.#space;
    space.checkIsStill();
    const distance = this.#distance;
    if (!Number.isFinite(distance[0])) checkFinite(distance[0]!, 'dx');
    if (!Number.isFinite(distance[1])) checkFinite(distance[1]!, 'dy');
    if (walk) check(walk[WALK], 'walk', 'the result of walker()', walk);
    const body = this.#space.bodyOf(box);
    body.hasMoved = true;
    space.trim();
    space.log.begin();
    space.moving = true;
    try {
      if (!body.platform) updateDrop(space, body, distance, dropThrough);
      if (body.platform) this.#pusher.move(body, distance);
      else if (walk) walk[WALK](space, body, distance, dropThrough);
      else if (body.form || !this.#mover.move(body, distance, dropThrough)) {
        space.solver!.move(body, distance, dropThrough);
      }
    } finally {
      space.moving = false;
    }
    return space.log.finish();
  }
}

/** How a box of `world` was added. */
export function traitsOf(world: CollisionWorld, box: Rect): Parameters<QueryFilter>[1] {
  return world[SPACE].bodyOf(box);
}
