// Works out the nearest face in every direction from a light.
//
// A direction is a number from 0 to 8: how far clockwise it lies along the sides of the square from
// (-1, -1) to (1, 1). Along one side, the nearness (1 over the distance) of a straight face changes
// linearly, so two faces swap places at most once there, at a direction that is quick to find.

import type { Edge, Surroundings } from './surroundings.js';

/** Narrower spans are only rounding errors, between faces that meet. */
const SLIVER = 1e-9;

/** The line `a x + b y = 1`, and the directions in which a face covers it. */
export class Face {
  a = NaN;
  b = NaN;
  from = NaN;
  to = NaN;
  /** None for the end of the light's reach. */
  edge: Edge | undefined;
}

/** The directions that have the same nearest face. It never goes round a corner of the square. */
export class Span {
  face!: Face;
  from = NaN;
  to = NaN;
  /** Where the face is at `from` and at `to`, measured from the light. */
  x1 = NaN;
  y1 = NaN;
  x2 = NaN;
  y2 = NaN;
}

export class Sight {
  /** Clockwise, all the way round. Only the first `count` mean anything. */
  spans: Span[] = [];
  count = 0;

  /** The spans from before the face that is being added. */
  #earlier: Span[] = [];
  readonly #faces: Face[] = [];
  #faceCount = 0;
  /** Where the next span ends. */
  readonly #cut = { at: NaN };

  look({ edges, count, reach }: Surroundings): void {
    this.count = this.#faceCount = 0;
    for (let side = 0; side < 4; side++) {
      const face = this.#nextFace(undefined);
      face.a = (xOf(side * 2 + 1) * 2) / reach.width;
      face.b = (yOf(side * 2 + 1) * 2) / reach.height;
      this.#cut.at = side * 2 + 2;
      this.#extend(face);
    }
    for (let i = 0; i < count; i++) if (edges[i]!.blocks) this.#addEdge(edges[i]!);
    for (let i = 0; i < this.count; i++) placeEnds(this.spans[i]!);
  }

  #nextFace(edge: Edge | undefined): Face {
    const face = (this.#faces[this.#faceCount++] ??= new Face());
    face.edge = edge;
    return face;
  }

  #addEdge(edge: Edge): void {
    const { x1, y1, x2, y2, closed } = edge;
    // Below 0 where the light is on the edge's outer side.
    const side = x1 * y2 - y1 * x2;
    if (!(side < 0 || (side > 0 && !closed))) return;
    const face = this.#nextFace(edge);
    face.a = (y2 - y1) / side;
    face.b = (x1 - x2) / side;
    const first = directionOf(x1, y1);
    const second = directionOf(x2, y2);
    const to = side < 0 ? first : second;
    face.from = side < 0 ? second : first;
    if (face.from > to) {
      // One that is seen edge on has ends that rounding may have swapped.
      if (face.from - to < 2) return;
      face.to = 8;
      this.#add(face);
      face.from = 0;
    }
    face.to = to;
    this.#add(face);
  }

  /** Makes the spans anew, with `face` wherever it is nearer. */
  #add(face: Face): void {
    const { spans, count } = this;
    const cut = this.#cut;
    this.spans = this.#earlier;
    this.#earlier = spans;
    this.count = 0;
    for (let i = 0; i < count; i++) {
      const { face: old, from, to } = spans[i]!;
      const start = Math.max(from, face.from);
      const end = Math.min(to, face.to);
      if (start < end) {
        const a = face.a - old.a;
        const b = face.b - old.b;
        const leadAtStart = a * xOf(start) + b * yOf(start);
        const leadAtEnd = a * xOf(end) + b * yOf(end);
        if (leadAtStart > 0 || leadAtEnd > 0) {
          const swap = start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd);
          cut.at = leadAtStart > 0 ? start : swap;
          this.#extend(old);
          cut.at = leadAtEnd > 0 ? end : swap;
          this.#extend(face);
        }
      }
      cut.at = to;
      this.#extend(old);
    }
  }

  /** Gives `face` the directions from the end of the last span up to the cut. */
  #extend(face: Face): void {
    const { at } = this.#cut;
    let span = this.count ? this.spans[this.count - 1] : undefined;
    const from = span ? span.to : 0;
    const isSliver = at - from < SLIVER;
    const startsSide = from === (from & 6);
    if (isSliver && startsSide) return;
    if (startsSide || (!isSliver && span!.face !== face)) {
      span = this.spans[this.count++] ??= new Span();
      span.face = face;
      span.from = from;
    }
    span!.to = at;
  }
}

function placeEnds(span: Span): void {
  const { face, from, to } = span;
  const first = 1 / (face.a * xOf(from) + face.b * yOf(from));
  const second = 1 / (face.a * xOf(to) + face.b * yOf(to));
  span.x1 = xOf(from) * first;
  span.y1 = yOf(from) * first;
  span.x2 = xOf(to) * second;
  span.y2 = yOf(to) * second;
}

function directionOf(x: number, y: number): number {
  if (Math.abs(y) >= Math.abs(x)) return (y < 0 ? 1 : 5) - x / y;
  return (x > 0 ? 3 : 7) + y / x;
}

function xOf(direction: number): number {
  return Math.max(-1, Math.min(1, 2 - Math.abs(direction - 3)));
}

function yOf(direction: number): number {
  return Math.max(-1, Math.min(1, 2 - Math.abs(direction - 5)));
}
