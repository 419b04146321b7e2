// All that a world's later moves depend on, in plain fields. What `Space` holds beside it is a cache
// or scratch space, so putting these fields back as they were puts the whole world back.

import { Entity } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import { decorationOf } from '../../core/state/seams.js';
import { BodyList, NOT_STALE, type Body, type Memory } from './body.js';
import type { BoxSource } from './types.js';

/** Nothing tells a world that a plain box is gone, so it forgets the oldest beyond this many. */
const MAX_VISITORS = 10_000;

export class WorldState {
  /** In the order of adding. */
  readonly bodies = new Map<Rect, Body>();
  readonly sources: BoxSource[] = [];
  /** The bodies whose entities have changed since their edges were read. */
  readonly stale = new BodyList();
  /** What is remembered of boxes that move without having been added. */
  readonly visitors = new Map<Rect, Memory>();
  lastId = 0;
  /** Names the bodies and their edges as they are now, so that the hash can tell if it is theirs. */
  revision = 0;
  readonly #owner: object;

  constructor(owner: object) {
    this.#owner = owner;
  }

  /** The `CollisionWorld`, so that a tool can find it from an entity. */
  get owner(): object {
    return this.#owner;
  }

  /**
   * A restore puts `bodies` back, but leaves `Decorative` entities as they are. This brings theirs
   * up to date again. `present` is what the world held before.
   */
  keepDecorations(present: readonly Body[]): void {
    const { bodies } = this;
    const isDecoration = ({ placement }: Body): boolean => !!placement && !!decorationOf(placement);
    const isFollowing = (body: Body): boolean =>
      !(body.box as Entity).destroyed && !!body.placement!.listeners?.includes(body);
    for (const body of present)
      if (isDecoration(body) && isFollowing(body)) bodies.set(body.box, body);
    this.stale.count = 0;
    for (const body of bodies.values()) {
      const wasStale = body.staleAt !== NOT_STALE;
      body.staleAt = NOT_STALE;
      if (isDecoration(body) && !isFollowing(body)) bodies.delete(body.box);
      else if (wasStale || isDecoration(body)) body.placementChanged();
    }
  }

  /** What is remembered of the box of `body`, which starts now if nothing is. */
  memoryOf(body: Body): Memory {
    if (body.memory) return body.memory;
    const { box } = body;
    const { visitors } = this;
    const memory: Memory = (body.memory = { passages: new BodyList() });
    if (this.bodies.has(box)) return memory;
    if (visitors.size === MAX_VISITORS) this.takeVisitor(visitors.keys().next().value!);
    visitors.set(box, memory);
    if (box instanceof Entity) memory.release = box.onDestroy(() => visitors.delete(box));
    return memory;
  }

  /** Removes and returns what is remembered of a box that was not added. */
  takeVisitor(box: Rect): Memory | undefined {
    const memory = this.visitors.get(box);
    this.visitors.delete(box);
    memory?.release?.();
    return memory;
  }
}
