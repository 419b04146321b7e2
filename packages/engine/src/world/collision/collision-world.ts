import { Entity } from '../../core/index.js';
import type { Point, Rect, Side } from '../../core/geometry/index.js';
import { check, checkFinite, checkPositive } from '../../core/support/check.js';
import { endWith } from '../../core/support/end-with.js';
import { Space } from './space.js';
import { checkResponse } from './body.js';
import type { Body } from './body.js';
import { SIDES, checkIsBox, createEdges, type Edges } from './edges.js';
import { WALK, type Walker } from './form.js';
import { Mover } from './mover.js';
import { Pusher } from './pusher.js';
import { boxesAtPoint, boxesInRect, firstOnRay, solidAgainst } from './queries.js';
import type {
  BoxSource,
  ColliderOptions,
  Contact,
  MoveOptions,
  QueryFilter,
  RayHit,
} from './types.js';

// The keys of hidden members, which as symbols cannot clash with a subclass's.
export const SPACE = /* @__PURE__ */ Symbol('space');
export const BODY_OF = /* @__PURE__ */ Symbol('bodyOf');

/** The options of a {@link CollisionWorld}. */
export interface CollisionWorldOptions {
  /** The finest cells of the spatial hash: a few times the smallest mover. Default: 32 pixels. */
  cellSize?: number;
}

/**
 * Boxes and shapes that cannot pass through each other, however fast they move. It works on the
 * game's own objects: entities, or any `{ x, y, width, height }`. `T` is their type.
 */
export class CollisionWorld<T extends Rect = Rect> {
  readonly #bodies = new Map<Rect, Body>();
  readonly #space: Space;
  readonly #mover: Mover;
  readonly #pusher: Pusher;
  /** Stands in for a box that moves without having been added. */
  readonly #visitor: Body;
  #lastAskedFor: Body;
  readonly #distance = [NaN, NaN];
  /** Undefined while it is in use, since a filter may ask `touching` too. */
  #spareEdges: Edges | undefined;

  constructor({ cellSize = 32 }: CollisionWorldOptions = {}) {
    this.#space = new Space(checkPositive(cellSize, 'cellSize'));
    this.#mover = new Mover(this.#space);
    this.#pusher = new Pusher(this.#space);
    this.#lastAskedFor = this.#visitor = this.#space.createBody(
      { x: 0, y: 0, width: 0, height: 0 },
      {},
    );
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
    const body = this.#space.createBody(box, options as ColliderOptions);
    body.hasMoved = this.#bodies.get(box)?.hasMoved ?? false;
    this.#space.insert(body);
    this.remove(box);
    this.#bodies.set(box, body);

    const entity = box instanceof Entity ? box : undefined;
    if (signal || entity) body.release = endWith(entity, signal, () => this.remove(box));
    return box;
  }

  /** Takes `box` out, if it is in. */
  remove(box: T): void {
    const body = this.#bodies.get(box);
    if (!body) return;
    this.#bodies.delete(box);
    body.level?.remove(body);
    body.carrier = body.follower = undefined;
    body.release?.();
  }

  /** True if the box has been added, and not removed since. */
  has(box: T): boolean {
    return this.#bodies.has(box);
  }

  /** Every added box, in the order of adding. */
  boxes(): IterableIterator<T> {
    return this.#bodies.keys() as IterableIterator<T>;
  }

  /** Adds static boxes that are looked up when needed. Returns a function that removes them. */
  addSource(source: BoxSource): () => void {
    check(typeof source?.boxesIn === 'function', 'source', 'an object with boxesIn()', source);
    const { sources } = this.#space;
    if (!sources.includes(source)) sources.push(source);
    return () => {
      if (sources.includes(source)) sources.splice(sources.indexOf(source), 1);
    };
  }

  /** Takes note of a position, size or hit box that the game changed by itself. Nothing collides. */
  update(box: T): void {
    const body = this.#bodies.get(box);
    check(body, 'box', 'one that was added to this world', box);
    this.#space.refresh(body);
  }

  /**
   * Moves `box` by `dx`, `dy` pixels, as far as solids let it. With `dropThrough`, one-way boxes do
   * not hold it. A box that was not added can move too, but is no obstacle to others.
   *
   * @returns What it met, in order. The world never changes the list, so it is safe to keep.
   */
  move(box: T, dx: number, dy: number, options?: MoveOptions): readonly Contact<T>[] {
    // Short enough to be inlined, which spares the caller from allocating the arguments.
    this.#distance[0] = dx;
    this.#distance[1] = dy;
    return this.#move(box, options?.dropThrough, options?.walk) as readonly Contact<T>[];
  }

  /** The solid that `side` of `box` lies against. With 'bottom', this is the ground it stands on. */
  touching(box: T, side: Side): T | undefined {
    check(SIDES.includes(side), 'side', "'left', 'top', 'right' or 'bottom'", side);
    const body = this.#bodyOf(box);
    // Not the body's own edges: asking must not change what other movers meet.
    const edges = this.#spareEdges ?? createEdges();
    this.#spareEdges = undefined;
    this.#space.locate(body, edges);
    const solid = solidAgainst(this.#space, body, edges, SIDES.indexOf(side));
    this.#spareEdges = edges;
    return solid as T | undefined;
  }

  /** The boxes that overlap `rect`, in the order of adding. Those that only touch it do not. */
  queryRect(rect: Readonly<Rect>, filter?: QueryFilter<T>): T[] {
    return boxesInRect(this.#space, rect, filter as QueryFilter) as T[];
  }

  /** The boxes that hold `point`, in the order of adding. Left and top edges count as inside. */
  queryPoint(point: Readonly<Point>, filter?: QueryFilter<T>): T[] {
    return boxesAtPoint(this.#space, point, filter as QueryFilter) as T[];
  }

  /** The first box that the line between two points enters. One that it starts in is left out. */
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

  /** @internal */
  [BODY_OF](box: Rect): Body {
    return this.#bodyOf(box);
  }

  #bodyOf(box: Rect): Body {
    // Games go through their boxes in the same order each step, and a guess is cheaper than a map.
    const last = this.#lastAskedFor;
    const guess = last.follower;
    const body = guess?.level && guess.box === box ? guess : this.#bodies.get(box);
    if (body) return (this.#lastAskedFor = last.follower = body);

    checkIsBox(box, 'box');
    if (this.#space.moving) return this.#space.createBody(box, {});
    this.#visitor.standFor(box);
    return this.#visitor;
  }

  #move(box: Rect, dropThrough = false, walk?: Walker): readonly Contact[] {
    const space = this.#space;
    space.checkIsStill();
    const distance = this.#distance;
    if (!Number.isFinite(distance[0])) checkFinite(distance[0]!, 'dx');
    if (!Number.isFinite(distance[1])) checkFinite(distance[1]!, 'dy');
    if (walk) check(walk[WALK], 'walk', 'the result of walker()', walk);
    const body = this.#bodyOf(box);
    body.hasMoved = true;
    space.trim();
    space.log.begin();
    space.moving = true;
    try {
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
