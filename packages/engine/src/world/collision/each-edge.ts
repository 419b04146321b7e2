// Lists the outlines of what collides, for shadows and the debug overlay.

import { cos, sin, type Rect } from '../../core/geometry/index.js';
import { TURN } from '../../core/support/turn.js';
import { SPACE, type CollisionWorld } from './collision-world.js';
import { createEdges, type Edges } from './edges.js';
import { formOf, type Form } from './form.js';
import type { Space } from './space.js';
import type { StaticBox } from './types.js';

const CHORDS_PER_CORNER = 8;

/** One straight piece of an outline, in the world. The same object is used for the next. */
export class ColliderEdge {
  x1 = NaN;
  y1 = NaN;
  x2 = NaN;
  y2 = NaN;
  /** True for the first edge that is reported of its collider. */
  first = false;
  /** False for a polyline. A closed outline runs clockwise on screen, with its inside on the right. */
  closed = true;
  oneWay = false;
  trigger = false;
  /** The box that was added, or the `tag` of a source's box. */
  owner: unknown;
}

export class EdgeReader {
  readonly #edge = new ColliderEdge();
  readonly #area = createEdges();
  readonly #box = createEdges();
  readonly #offset = [NaN, NaN];
  readonly #size = [NaN, NaN];
  /** x and y by turns of the directions around a circle, clockwise from the left. */
  readonly #directions = Array.from({ length: CHORDS_PER_CORNER * 8 + 2 }, (_, i) => {
    const angle = ((i >> 1) * TURN) / (CHORDS_PER_CORNER * 4);
    return Math.round((i & 1 ? sin(angle) : cos(angle)) * -1e12) / 1e12;
  });
  #visit!: (edge: Readonly<ColliderEdge>) => void;

  read(space: Space, area: Readonly<Rect>, visit: (edge: Readonly<ColliderEdge>) => void): void {
    const edge = this.#edge;
    const bounds = this.#area;
    bounds[0] = area.x;
    bounds[1] = area.y;
    bounds[2] = area.x + area.width;
    bounds[3] = area.y + area.height;
    this.#visit = visit;
    const near = space.search(bounds, bounds, undefined, false);
    for (let i = 0; i < near.count; i++) {
      const body = near.bodies[i]!;
      edge.oneWay = body.oneWay;
      edge.trigger = body.trigger;
      edge.owner = body.box;
      this.#trace(body.edges, body.form);
    }
    space.giveBack(near);
    const { sources } = space.state;
    for (let i = 0; i < sources.length; i++) sources[i]!.boxesIn(area, this.#report);
  }

  readonly #report = (box: Readonly<StaticBox>): void => {
    const edge = this.#edge;
    const edges = this.#box;
    const area = this.#area;
    const offset = this.#offset;
    const size = this.#size;
    const form = box.shape && formOf(box.shape);
    offset[0] = box.x;
    offset[1] = box.y;
    size[0] = box.width;
    size[1] = box.height;
    form?.fit(offset, size);
    for (let axis = 0; axis < 2; axis++) {
      edges[axis] = offset[axis]!;
      edges[axis + 2] = offset[axis]! + size[axis]!;
      if (edges[axis]! > area[axis + 2]! || edges[axis + 2]! < area[axis]!) return;
    }
    edge.oneWay = box.oneWay ?? false;
    edge.trigger = box.trigger ?? false;
    edge.owner = box.tag;
    this.#trace(edges, form);
  };

  #trace(edges: Edges, form: Form | undefined): void {
    this.#edge.first = true;
    this.#edge.closed = form?.closed ?? true;
    if (form?.points) this.#traceChain(edges, form.points);
    else this.#traceRounded(edges, form);
  }

  #traceChain(edges: Edges, points: Float64Array): void {
    const edge = this.#edge;
    const last = points.length - 2;
    let area = 0;
    for (let i = 0; i < last; i += 2) {
      area += points[i]! * points[i + 3]! - points[i + 2]! * points[i + 1]!;
    }
    const isBackward = edge.closed && area < 0;
    for (let i = 0; i <= last; i += 2) {
      const at = isBackward ? last - i : i;
      edge.x2 = edges[0] + points[at]!;
      edge.y2 = edges[1] + points[at + 1]!;
      this.#lineTo(i > 0);
    }
  }

  #traceRounded(edges: Edges, form: Form | undefined): void {
    const edge = this.#edge;
    const fits = Math.min(edges[2] - edges[0], edges[3] - edges[1]) / 2;
    const radius = form ? Math.min(form.radius, fits) : 0;
    const chords = radius > 0 ? CHORDS_PER_CORNER : 0;
    edge.x2 = edges[0];
    edge.y2 = edges[3] - radius;
    this.#lineTo(false);
    for (let corner = 0; corner < 4; corner++) {
      const x = corner === 1 || corner === 2 ? edges[2] - radius : edges[0] + radius;
      const y = corner < 2 ? edges[1] + radius : edges[3] - radius;
      for (let i = 0; i <= chords; i++) {
        const at = (corner * CHORDS_PER_CORNER + i) * 2;
        edge.x2 = x + this.#directions[at]! * radius;
        edge.y2 = y + this.#directions[at + 1]! * radius;
        this.#lineTo(true);
      }
    }
  }

  /** Goes on to `x2`, `y2`. */
  #lineTo(isDrawn: boolean): void {
    const edge = this.#edge;
    if (isDrawn && Math.abs(edge.x2 - edge.x1) + Math.abs(edge.y2 - edge.y1) > 1e-9) {
      this.#visit(edge);
      edge.first = false;
    }
    edge.x1 = edge.x2;
    edge.y1 = edge.y2;
  }
}

/**
 * Calls `visit` with every edge of each collider whose box reaches `area`: added ones, tiles and
 * triggers alike. A curve comes as short chords. It allocates nothing, and no move can tell.
 */
export function eachEdge<T extends Rect>(
  world: CollisionWorld<T>,
  area: Readonly<Rect>,
  visit: (edge: Readonly<ColliderEdge>) => void,
): void {
  const space = world[SPACE];
  (space.edgeReader ??= new EdgeReader()).read(space, area, visit);
}
