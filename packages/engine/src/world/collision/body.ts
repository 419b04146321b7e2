import { Entity } from '../../core/index.js';
import { placementOf, watch, type Placement } from '../../core/seams.js';
import type { Rect } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import type { Drop } from './drop.js';
import { BOTTOM, checkRect, createEdges } from './edges.js';
import { formOf, type Form } from './form.js';
import type { Stance } from './shapes/hit.js';
import type { HashLevel } from './spatial-hash.js';
import type { ColliderOptions, CollisionResponse, Contact } from './types.js';
import type { WorldState } from './world-state.js';

export function checkResponse(response: CollisionResponse): CollisionResponse {
  const valid =
    response === 'slide' || response === 'bounce' || response === 'stop' || response === 'trigger';
  check(valid, 'response', "'slide', 'bounce', 'stop' or 'trigger'", response);
  return response;
}

/** By prototype. An entity that was not added is asked about in each of its moves. */
const classHasOwnNumbers = new WeakMap<object, boolean>();

/** True if the game has put its own `x`, `y` or size in place of the entity's. */
function hasOwnNumbers(link: object): boolean {
  if (link === Entity.prototype) return false;
  if (Object.hasOwn(link, 'x') || Object.hasOwn(link, 'y')) return true;
  if (Object.hasOwn(link, 'width') || Object.hasOwn(link, 'height')) return true;
  const above = Object.getPrototypeOf(link) as object;
  let inherits = classHasOwnNumbers.get(above);
  if (inherits === undefined) classHasOwnNumbers.set(above, (inherits = hasOwnNumbers(above)));
  return inherits;
}

/** What one move of a box leaves for the next. */
export interface Memory {
  /** How it walked last, which says what is ground to it. */
  stance?: Stance;
  /** The solids that let it in, each with the side that led. */
  readonly passages: BodyList;
  /** The one-way floor that it is falling through. */
  drop?: Drop;
  /** Stops listening for the end of an entity that was not added. */
  release?: () => void;
}

/** What caches and searches note of a body. No result depends on it, so it is not state. */
class Notes {
  /** Its grid in the spatial hash, while it is in the world. */
  level: HashLevel | undefined;
  slot = 0;
  /** The body that the game asked for after this one, last time. */
  follower: Body | undefined;
  /** The last contact with it, which the next may well repeat. */
  contact: Contact | undefined;
  /** Its index among what a mover among shapes has met, before that is sorted. */
  metAt = 0;

  // The last search, move, push and crowd to deal with it. Marks like these need no clearing.
  foundIn = 0;
  reportedIn = 0;
  reportedAs = 0;
  pushingIn = 0;
  jammedIn = 0;
  crowdedIn = 0;
}

export const NOT_STALE = -1;

/** The world's record of one box. */
export class Body {
  // What every move needs comes first, so that it lies together in memory.
  readonly #notes = new Notes();
  box!: Rect;
  /** Of `box`, if that is an entity. */
  placement: Placement | undefined;
  /** True unless `placement` holds the position and size of `box`. */
  hasOwnNumbers = true;
  readonly hitBox: Readonly<Rect> | undefined;
  /** Undefined for a plain box. */
  readonly form: Form | undefined;
  /** Where in the world its hit box, or the box around its shape, was when it was last read. */
  readonly edges = createEdges();
  readonly platform: boolean;
  hasMoved = false;
  memory: Memory | undefined;
  /** Its world, while this one follows an entity, and its index in that world's stale list. */
  world: WorldState | undefined;
  staleAt = NOT_STALE;

  /** Counts up in the order of adding. */
  readonly id: number;
  /** Settles ties: the id, or for a box of a source, its place in the latest search. */
  order: number;
  readonly oneWay: boolean;
  readonly trigger: boolean;
  readonly #filter: ColliderOptions['filter'];
  readonly #response: NonNullable<ColliderOptions['response']>;
  readonly #pushable: boolean | undefined;
  /** What it went with when a platform last moved under it. */
  carrier: Body | undefined;
  /** Stops listening for the end of its box. */
  release: (() => void) | undefined;

  constructor(box: Rect, id: number, options: ColliderOptions) {
    this.standFor(box);
    this.hitBox = options.hitBox;
    this.form = options.shape && formOf(options.shape);
    this.order = this.id = id;
    this.#filter = options.filter;
    this.#response = options.response ?? 'slide';
    this.#pushable = options.pushable;
    this.oneWay = options.oneWay ?? false;
    this.trigger = options.trigger ?? false;
    this.platform = options.platform ?? this.oneWay;
  }

  get notes(): Notes {
    return this.#notes;
  }

  get pushable(): boolean {
    return !this.platform && (this.#pushable ?? this.hasMoved);
  }

  standFor(box: Rect): void {
    this.box = box;
    this.placement = box instanceof Entity ? placementOf(box) : undefined;
    this.hasOwnNumbers = !this.placement || hasOwnNumbers(box);
  }

  /** From now on, joins the world's stale list whenever its entity, or one above that, changes. */
  follow(world: WorldState): void {
    if (!this.placement) return;
    this.world = world;
    (this.placement.listeners ??= []).push(this);
    watch(this.placement);
  }

  stopFollowing(): void {
    if (!this.world) return;
    const listeners = this.placement!.listeners!;
    listeners.splice(listeners.indexOf(this), 1);
    this.markFresh();
    this.world = undefined;
  }

  placementChanged(): void {
    if (this.staleAt !== NOT_STALE) return;
    this.staleAt = this.world!.stale.count;
    this.world!.stale.add(this);
  }

  /** Its world had no entity in it yet, so the capture did not reach that. */
  disowned(): void {
    if (this.world?.bodies.get(this.box) !== this) return;
    this.markFresh();
    this.world.bodies.delete(this.box);
    this.world.revision = -1;
  }

  /** Leaves the stale list, where the last body takes its place, and waits for the next change. */
  markFresh(): void {
    if (this.staleAt === NOT_STALE) return;
    const list = this.world!.stale;
    const last = list.bodies[--list.count]!;
    list.bodies[this.staleAt] = last;
    last.staleAt = this.staleAt;
    this.staleAt = NOT_STALE;
    watch(this.placement!);
  }

  /** True if the entity of `other` lies below its own, and so goes wherever it goes. */
  isAncestorOf(other: Body): boolean {
    if (!this.placement?.childList) return false;
    let above = other.placement?.parent;
    while (above && above !== this.placement) above = above.parent;
    return !!above;
  }

  /** Checks a plain box and takes its edges, the first time. Later readings go through a `Pose`. */
  measure(): void {
    const { box, hitBox, edges } = this;
    checkRect(box, 'box');
    if (hitBox) checkRect(hitBox, 'hitBox');
    const offset = [hitBox?.x ?? 0, hitBox?.y ?? 0];
    const size = [(hitBox ?? box).width, (hitBox ?? box).height];
    this.form?.fit(offset, size);
    edges[0] = box.x + offset[0]!;
    edges[1] = box.y + offset[1]!;
    edges[2] = edges[0] + size[0]!;
    edges[3] = edges[1] + size[1]!;
  }

  /** What this body does when its `side` meets `other`; undefined if it takes no notice. */
  responseTo(other: Body, side: number): CollisionResponse | undefined {
    if (other.oneWay && (side !== BOTTOM || this.memory?.drop?.opens(other))) return undefined;
    if (this.isAncestorOf(other)) return undefined;
    const response = this.#response;
    if (this.#filter && !this.#filter(other.box)) return undefined;
    if (other.#filter && !other.#filter(this.box)) return undefined;
    if (other.trigger) return 'trigger';
    return typeof response === 'function' ? checkResponse(response(other.box)) : response;
  }

  isBlockedBy(other: Body, side: number): boolean {
    return (this.responseTo(other, side) ?? 'trigger') !== 'trigger';
  }
}

/** Bodies, each with a number. Emptying it keeps its memory, which emptying an array does not. */
export class BodyList {
  readonly bodies: Body[] = [];
  readonly values = [NaN];
  count = 0;

  add(body: Body): void {
    this.bodies[this.count++] = body;
  }

  /** A search finds bodies in an order that depends on the hash's past, which no result may. */
  sortByOrder(): void {
    for (let i = 0; i < this.count; i++) this.values[i] = 0;
    this.sort();
  }

  /** Sorts by value, then by `order`. */
  sort(): void {
    const { bodies, values, count } = this;
    // Shell's sort: unlike the built-in one, it needs no memory. A few need only its last pass.
    for (
      let gap = count > 8 ? count >> 1 : 1;
      gap > 0;
      gap = gap === 2 ? 1 : Math.floor(gap / 2.2)
    ) {
      for (let i = gap; i < count; i++) {
        const body = bodies[i]!;
        const value = values[i]!;
        let j = i;
        for (
          ;
          j >= gap && (values[j - gap]! - value || bodies[j - gap]!.order - body.order) > 0;
          j -= gap
        ) {
          bodies[j] = bodies[j - gap]!;
          values[j] = values[j - gap]!;
        }
        bodies[j] = body;
        values[j] = value;
      }
    }
  }
}
