// Gathers the outlines that can stop one light, as they are drawn in this frame.

import type { CollisionWorld } from '../collision/index.js';
import { eachEdge, type ColliderEdge } from '../collision/seams.js';
import { Entity } from '../../core/index.js';
import { placementOf, type Placement } from '../../core/seams.js';
import { cos, sin, type Rect } from '../../core/geometry/index.js';
import type { Renderer } from '../../core/graphics/index.js';
import { TURN } from '../../core/support/turn.js';

/** A light this near to a face, in pixels, is on it, and is moved off it by `NUDGE`. */
const TOUCH = 1e-4;
const NUDGE = 1e-2;
/** How many ways off a face are tried. */
const WAYS = 64;

/** A straight piece of an outline, measured from the light. A solid lies on its right. */
export class Edge {
  x1 = NaN;
  y1 = NaN;
  x2 = NaN;
  y2 = NaN;
  /** False for a line with no inside. */
  closed = true;
  /** False for one that stops no light: the light is in its solid, or it is a join between two. */
  blocks = true;
  /** The radius of the outward curve that it is a chord of, or else Infinity. */
  radius = NaN;
}

/** Not a plain `{ x, y }`, whose shape is shared and may box each fraction. */
class Offset {
  x = NaN;
  y = NaN;
}

/** A run of edges. */
class Solid {
  start = 0;
  end = 0;
  owner: unknown;
  touchesLight = false;
}

export class Surroundings {
  /** Only the first `count` mean anything. */
  readonly edges: Edge[] = [];
  count = 0;
  /** The square around the circle of the world that the light reaches. */
  readonly reach: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** Where the light is at the end of the latest step, measured from where it is drawn. */
  readonly ahead = new Offset();
  /** Given the owner of a solid, true to let light through. */
  ignores: ((owner: unknown) => boolean) | null = null;

  readonly #solids: Solid[] = [];
  #solidCount = 0;
  #light!: Entity;
  #moment!: Renderer['moment'];
  /** The solid whose edges are coming, unless it is ignored, and what to add to them. */
  #solid: Solid | undefined;
  readonly #shift = new Offset();
  /** The point that `#holdsProbe` tests. */
  readonly #probe = new Offset();
  readonly #costs = new Int32Array(WAYS);
  /** A hash table of edges by their middles. It holds indices, plus one. */
  #table = new Int32Array(0);

  gather(world: CollisionWorld<Rect>, light: Entity, moment: Renderer['moment']): void {
    this.#light = light;
    this.#moment = moment;
    this.count = this.#solidCount = 0;
    eachEdge(world, this.reach, this.#addEdge);
    this.#stepOffFaces();
    for (let i = 0; i < this.#solidCount; i++) {
      const solid = this.#solids[i]!;
      if (!this.#holdsLight(solid)) continue;
      for (let at = solid.start; at < solid.end; at++) this.edges[at]!.blocks = false;
    }
    this.#dropJoins();
  }

  readonly #addEdge = (given: Readonly<ColliderEdge>): void => {
    if (given.first) this.#startSolid(given);
    const solid = this.#solid;
    if (!solid) return;
    const edge = (this.edges[this.count] ??= new Edge());
    solid.end = ++this.count;
    edge.x1 = given.x1 + this.#shift.x;
    edge.y1 = given.y1 + this.#shift.y;
    edge.x2 = given.x2 + this.#shift.x;
    edge.y2 = given.y2 + this.#shift.y;
    edge.closed = given.closed;
    edge.radius = Infinity;
    if (!given.first) measureCurve(this.edges[this.count - 2]!, edge);
    const touches = touchesLight(edge);
    // A light on a bare line shines to both sides of it.
    edge.blocks = edge.closed || !touches;
    solid.touchesLight ||= edge.closed && touches;
  };

  #startSolid({ owner, trigger }: Readonly<ColliderEdge>): void {
    const light = this.#light;
    // A light that was added with no place lies on its parent's corner, but is meant to be in it.
    const isHolder = owner === light.parent && !placementOf(light).x && !placementOf(light).y;
    this.#solid = undefined;
    if (trigger || isHolder || this.ignores?.(owner)) return;
    const solid = (this.#solid = this.#solids[this.#solidCount++] ??= new Solid());
    solid.start = this.count;
    solid.owner = owner;
    solid.touchesLight = false;

    const { reach } = this;
    const shift = this.#shift;
    shift.x = -(reach.x + reach.width / 2);
    shift.y = -(reach.y + reach.height / 2);
    // An entity is drawn between its last two steps, and so is its shadow.
    let at: Placement | undefined = owner instanceof Entity ? placementOf(owner) : undefined;
    for (; at; at = at.parent) {
      if (!at.slides || at.step !== this.#moment.step) continue;
      shift.x -= (at.x - at.lastX) * this.#moment.rewind;
      shift.y -= (at.y - at.lastY) * this.#moment.rewind;
    }
  }

  /** Moves a light that is on a face or in a corner a hair's breadth, to the middle of the open side. */
  #stepOffFaces(): void {
    const costs = this.#costs;
    let isTouching = false;
    for (let i = 0; i < this.#solidCount; i++) {
      const solid = this.#solids[i]!;
      if (!solid.touchesLight) continue;
      if (!isTouching) costs.fill(0);
      isTouching = true;
      // Between two solids it goes into its bearer, or else into what moves, before a wall.
      const { owner } = solid;
      const cost = owner instanceof Entity ? (owner.contains(this.#light) ? 1 : 2) : 4;
      for (let way = 0; way < WAYS; way++) {
        this.#aimProbe(way * 2);
        if (this.#holdsProbe(solid)) costs[way]! += cost;
      }
    }
    if (!isTouching) return;
    this.#aimProbe(middleOfCheapestRun(costs));
    const { x, y } = this.#probe;
    for (let i = 0; i < this.count; i++) {
      const edge = this.edges[i]!;
      edge.x1 -= x;
      edge.y1 -= y;
      edge.x2 -= x;
      edge.y2 -= y;
    }
  }

  #aimProbe(halfWays: number): void {
    // Never quite along an upright face or a diagonal.
    const angle = ((halfWays + 0.5) * TURN) / (WAYS * 2);
    this.#probe.x = cos(angle) * NUDGE;
    this.#probe.y = sin(angle) * NUDGE;
  }

  #holdsLight(solid: Solid): boolean {
    const probe = this.#probe;
    probe.x = probe.y = 0;
    if (this.#holdsProbe(solid)) return true;
    const { x, y } = this.ahead;
    if (solid.owner instanceof Entity || !(x || y)) return false;
    // A plain box is already where the step has left it, so the light that it carries lags behind.
    for (let corner = 0; corner < 4; corner++) {
      probe.x = x + (corner & 1 ? NUDGE : -NUDGE) * 2;
      probe.y = y + (corner & 2 ? NUDGE : -NUDGE) * 2;
      if (!this.#holdsProbe(solid)) return false;
    }
    return true;
  }

  #holdsProbe({ start, end }: Solid): boolean {
    const { x, y } = this.#probe;
    let isInside = false;
    for (let i = start; i < end; i++) {
      const { x1, y1, x2, y2, closed } = this.edges[i]!;
      if (closed && y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1))
        isInside = !isInside;
    }
    return isInside;
  }

  /** Where two solids share a whole edge, as tiles do, they are one wall. */
  #dropJoins(): void {
    const { edges, count } = this;
    const size = 1 << (33 - Math.clz32(count));
    if (this.#table.length < size) this.#table = new Int32Array(size);
    const table = this.#table.fill(0, 0, size);
    for (let i = 0; i < count; i++) {
      const edge = edges[i]!;
      if (!edge.blocks || !edge.closed) continue;
      const hash =
        Math.imul(edge.x1 + edge.x2, 73_856_093) ^ Math.imul(edge.y1 + edge.y2, 19_349_663);
      let slot = (hash >>> 8) & (size - 1);
      for (; table[slot] && edge.blocks; slot = (slot + 1) & (size - 1)) {
        const other = edges[table[slot]! - 1]!;
        if (other.blocks && isReverse(edge, other)) edge.blocks = other.blocks = false;
      }
      if (edge.blocks) table[slot] = i + 1;
    }
  }
}

function measureCurve(before: Edge, after: Edge): void {
  const ax = before.x2 - before.x1;
  const ay = before.y2 - before.y1;
  const bx = after.x2 - after.x1;
  const by = after.y2 - after.y1;
  const turn = ax * by - ay * bx;
  // A sharper turn is a corner.
  if (!(turn > 0 && turn < ax * bx + ay * by)) return;
  const lengthBefore = Math.sqrt(ax * ax + ay * ay);
  const lengthAfter = Math.sqrt(bx * bx + by * by);
  const sine = turn / (lengthBefore * lengthAfter);
  before.radius = Math.min(before.radius, lengthBefore / sine);
  after.radius = lengthAfter / sine;
}

function touchesLight({ x1, y1, x2, y2 }: Edge): boolean {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = Math.max(0, Math.min(1, -(x1 * dx + y1 * dy) / (dx * dx + dy * dy)));
  return Math.abs(x1 + dx * along) + Math.abs(y1 + dy * along) < TOUCH;
}

function isReverse(a: Edge, b: Edge): boolean {
  const gapX = Math.abs(a.x1 - b.x2) + Math.abs(a.x2 - b.x1);
  return gapX + Math.abs(a.y1 - b.y2) + Math.abs(a.y2 - b.y1) < 1e-9;
}

/** Twice the index at the middle of the longest run of the lowest cost, on a ring. */
function middleOfCheapestRun(costs: Int32Array): number {
  let lowest = costs[0]!;
  for (let i = 1; i < costs.length; i++) lowest = Math.min(lowest, costs[i]!);
  let longest = 0;
  let middle = 0;
  for (let i = 0, run = 0; i < costs.length * 2; i++) {
    run = costs[i % costs.length] === lowest ? run + 1 : 0;
    if (run <= longest) continue;
    longest = run;
    middle = i * 2 - (run - 1);
  }
  return middle;
}
