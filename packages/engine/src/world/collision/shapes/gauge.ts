// The geometry of shapes. A mover is an upright core with a radius around it: a box has no radius,
// and a circle's core is a point. A solid is made of convex pieces: one such rounded box, or the
// lines of a chain. All else is built on the gap between a mover and a piece. A mover that is a chain
// has convex parts instead of a core, and each pair of a part and a piece then counts as a piece.

import type { Body } from '../body.js';
import { RELATIVE_TOLERANCE, TOLERANCE, createEdges, type Edges } from '../edges.js';
import type { Form } from '../form.js';
import type { Convex } from './convex.js';
import { DIAGONAL, Hit } from './hit.js';

/** Only a path that all but misses a curve takes more than a few. */
const MAX_ADVANCES = 48;
/** In radians. A corner that would tilt the normal less counts as its face, so joins leave no trace. */
const LEAST_TILT = 1e-7;

/** In tolerances: far more than `glance` and `measure` can differ by. */
const GLANCE_MARGIN = 1000;

// What `glance` finds.
const UNSURE = 0;
/** The mover starts in the solid. */
export const INSIDE = 1;
/** It starts outside, and may run into it. */
export const OUTSIDE = 2;
/** It never touches it. */
export const CLEAR = 3;

export class Gauge {
  /** What `measure` found: below 0 when they overlap. */
  gap = NaN;
  /** The way out of the piece, from `measure`. */
  readonly normal = [NaN, NaN];
  /** Gaps this small are rounding. */
  tolerance = NaN;
  /** What `meet` found. */
  readonly hit = new Hit();
  /** What `cast` found. */
  readonly first = new Hit();
  /** From `locate`: the mover starts partly inside the solid. */
  isInside = false;
  /** From `locate`: so does its center. */
  isBuried = false;
  /** The core of the piece, or the box around its line. */
  readonly piece = createEdges();
  pieceRadius = NaN;
  /** The unit normal of the piece's line. */
  readonly lineNormal = [NaN, NaN];

  readonly #core = createEdges();
  #radius = NaN;
  /**
   * The fraction of the way at which `measure` takes the mover. As an argument it is allocated: a
   * step of `bench/modules/crowds.js` then makes about 30% more garbage.
   */
  #time = NaN;
  readonly #travel = [NaN, NaN];
  /** The box around the whole path. */
  readonly #swept = createEdges();
  /** The two ends of a piece that slants. */
  readonly #line = createEdges();
  #parts: readonly Convex[] | undefined;
  /** The one that goes with the piece, and where `measure` takes the top left of the mover. */
  #part: Convex | undefined;
  readonly #at = [NaN, NaN];
  #isSlanted = false;
  #isOnCorner = false;
  #solid!: Body;
  #solidEdges = this.piece;

  /** Of the solid that was taken last. */
  get pieceCount(): number {
    const points = this.#solid.form?.points;
    return (points ? points.length / 2 - 1 : 1) * (this.#parts?.length ?? 1);
  }

  /** Takes a mover and its path. */
  aim(form: Form | undefined, from: Edges, to: Edges): void {
    this.#parts = form?.parts?.();
    this.#part = undefined;
    const fits = Math.min(from[2] - from[0], from[3] - from[1]) / 2;
    const radius = (this.#radius = form ? Math.min(form.radius, fits) : 0);
    const reach = Math.max(
      Math.abs(from[0]),
      Math.abs(from[1]),
      Math.abs(from[2]),
      Math.abs(from[3]),
    );
    const margin = 2 * (TOLERANCE + reach * RELATIVE_TOLERANCE);
    this.tolerance = margin / 2;
    for (let axis = 0; axis < 2; axis++) {
      this.#core[axis] = from[axis]! + radius;
      this.#core[axis + 2] = from[axis + 2]! - radius;
      this.#travel[axis] = to[axis]! - from[axis]!;
      this.#swept[axis] = Math.min(from[axis]!, to[axis]!) - margin;
      this.#swept[axis + 2] = Math.max(from[axis + 2]!, to[axis + 2]!) + margin;
    }
  }

  /** Has `select` take every piece, however far from the path, until the next `aim`. */
  widen(): void {
    for (let side = 0; side < 4; side++) this.#swept[side] = side < 2 ? -Infinity : Infinity;
  }

  /**
   * What a quick look can tell of a solid. In a crowd that settles most neighbors. It has no branch
   * on where they lie, since the processor could guess none: see `bench/modules/crowds.js`.
   */
  glance({ form, edges }: Body): number {
    if (form?.points || this.#parts) return UNSURE;
    const core = this.#core;
    const width = edges[2] - edges[0];
    const height = edges[3] - edges[1];
    const rounding = form ? Math.min(form.radius, width / 2, height / 2) : 0;
    // From middle to middle, and the most of that which the cores take up. Both are doubled.
    const acrossX = edges[0] + edges[2] - core[0] - core[2];
    const acrossY = edges[1] + edges[3] - core[1] - core[3];
    const coresX = width - 2 * rounding + core[2] - core[0];
    const coresY = height - 2 * rounding + core[3] - core[1];
    const awayX = acrossX - (Math.abs(acrossX + coresX) - Math.abs(acrossX - coresX)) / 2;
    const awayY = acrossY - (Math.abs(acrossY + coresY) - Math.abs(acrossY - coresY)) / 2;
    const away = Math.sqrt(awayX * awayX + awayY * awayY);
    const gap = away / 2 - rounding - this.#radius;
    const closing = (this.#travel[0]! * awayX + this.#travel[1]! * awayY) / away;
    const margin = GLANCE_MARGIN * (this.tolerance + (width + height + away) * RELATIVE_TOLERANCE);
    return +(gap < -margin) * INSIDE + +(gap > margin) * (OUTSIDE + +(gap > closing + margin));
  }

  /** Takes a solid that is at `edges`, and finds out whether the mover starts in it. */
  locate(solid: Body, edges: Edges = solid.edges): boolean {
    this.#solid = solid;
    this.#solidEdges = edges;
    this.isInside = this.isBuried = this.#holdsCenter();
    this.#time = 0;
    for (let i = this.pieceCount - 1; i >= 0 && !this.isInside; i--) {
      if (!this.select(i)) continue;
      this.measure();
      this.isInside = this.gap < -2 * this.tolerance;
    }
    return this.isInside;
  }

  /** As `locate`, for a solid that the mover is known to start outside of. */
  takeOutside(solid: Body): void {
    this.#solid = solid;
    this.#solidEdges = solid.edges;
    this.isInside = this.isBuried = false;
  }

  /**
   * Sets `first` to where the path first runs into the solid, if it does. A ray hits what it merely
   * touches, while a mover must be about to enter.
   */
  cast(isOneWay: boolean, isRay = false): boolean {
    const { first, hit } = this;
    first.rank = Infinity;
    for (let i = 0, count = this.pieceCount; i < count; i++) {
      if (this.meet(i, isOneWay, isRay) && hit.rank < first.rank) first.copy(hit);
    }
    return first.rank < Infinity;
  }

  /** Takes one piece of the solid. False if it is nowhere near the path. */
  select(index: number): boolean {
    const { piece } = this;
    const { form } = this.#solid;
    const edges = this.#solidEdges;
    const swept = this.#swept;
    const points = form?.points;
    const parts = this.#parts;
    if (parts) {
      this.#part = parts[index % parts.length];
      index = Math.floor(index / parts.length);
    }
    if (!points) {
      const fits = Math.min(edges[2] - edges[0], edges[3] - edges[1]) / 2;
      const radius = (this.pieceRadius = form ? Math.min(form.radius, fits) : 0);
      for (let side = 0; side < 4; side++)
        piece[side] = edges[side]! + (side < 2 ? radius : -radius);
      this.#isSlanted = false;
      return true;
    }

    const line = this.#line;
    for (let axis = 0; axis < 2; axis++) {
      const start = (line[axis] = edges[axis]! + points[index * 2 + axis]!);
      const end = (line[axis + 2] = edges[axis]! + points[index * 2 + axis + 2]!);
      piece[axis] = Math.min(start, end);
      piece[axis + 2] = Math.max(start, end);
      if (piece[axis]! > swept[axis + 2]! || piece[axis + 2]! < swept[axis]!) return false;
    }
    // From the points themselves, so that a slope has the same normal wherever it is.
    const dx = points[index * 2 + 2]! - points[index * 2]!;
    const dy = points[index * 2 + 3]! - points[index * 2 + 1]!;
    const length = Math.sqrt(dx * dx + dy * dy);
    this.lineNormal[0] = dy / length;
    this.lineNormal[1] = -dx / length;
    this.#isSlanted = dx !== 0 && dy !== 0;
    this.pieceRadius = 0;
    return true;
  }

  /**
   * Sets `hit` to where the path runs into one piece, if it does. A path that only skims the piece
   * does not, which is why joins catch nothing. One that starts inside hits if it leads deeper.
   */
  meet(index: number, isOneWay: boolean, isRay = false): boolean {
    if (!this.select(index)) return false;
    // Halfway through a one-way solid, it must not come to rest on a cut between its own parts.
    if (isOneWay && this.isInside && this.#parts && this.#parts.length > 1) return false;
    const { hit, normal, tolerance } = this;
    const travel = this.#travel;
    const goal = isRay ? tolerance : -tolerance;
    // A convex piece lies wholly behind the plane that `measure` finds, so it is safe to go to that.
    let closing = 0;
    this.#time = 0;
    for (let i = 0; i < MAX_ADVANCES; i++) {
      this.measure();
      if (i === 0 && isOneWay && this.gap < -2 * tolerance) return false;
      closing = -(travel[0]! * normal[0]! + travel[1]! * normal[1]!);
      if (!(closing > tolerance / 64)) return false;
      if (this.gap <= goal + tolerance / 4) break;
      const next = this.#time + (this.gap - goal) / closing;
      if (next === this.#time) break;
      if (next > 1 + (isRay ? tolerance / closing : 0)) return false;
      this.#time = next;
    }
    const isChain = !!this.#solid.form?.points;
    if (isOneWay) {
      const isBrushing = this.#isOnCorner && (isChain ? this.isInside : -normal[1]! < DIAGONAL);
      if (normal[1]! >= 0 || isBrushing) return false;
    }

    hit.body = this.#solid;
    hit.piece = index;
    hit.rank = this.#time;
    hit.time = Math.min(1, Math.max(0, this.#time + this.gap / closing));
    hit.normal[0] = normal[0]!;
    hit.normal[1] = normal[1]!;
    hit.cornerHeight = this.#isOnCorner
      ? this.#radius * (1 + normal[1]!) - 4 * tolerance
      : Infinity;
    hit.topFlatness = isChain ? Math.abs(this.lineNormal[1]!) : 1;
    return true;
  }

  /** Sets `gap` and `normal` for the piece that was selected, with the mover where it starts after `locate`. */
  measure(): void {
    const { piece, normal } = this;
    const core = this.#core;
    const left = core[0] + this.#travel[0]! * this.#time;
    const top = core[1] + this.#travel[1]! * this.#time;
    if (this.#part) {
      this.#at[0] = left;
      this.#at[1] = top;
      this.#isOnCorner = false;
      return this.#part.measure(this, this.#at, this.#isSlanted ? this.#line : undefined);
    }
    const right = core[2] + this.#travel[0]! * this.#time;
    const bottom = core[3] + this.#travel[1]! * this.#time;
    const radius = this.#radius + this.pieceRadius;

    // Sharp shapes are as far apart as on the axis that parts them most.
    const signX = piece[0] - right >= left - piece[2] ? -1 : 1;
    const signY = piece[1] - bottom >= top - piece[3] ? -1 : 1;
    const gapX = signX < 0 ? piece[0] - right : left - piece[2];
    const gapY = signY < 0 ? piece[1] - bottom : top - piece[3];
    let gap = Math.max(gapX, gapY);
    normal[0] = gapX > gapY ? signX : 0;
    normal[1] = gapX > gapY ? 0 : signY;

    // From the nearest corner of the piece to the core, where round shapes need it.
    let awayX = gapX * signX;
    let awayY = gapY * signY;
    let isCornerNearest = Math.min(gapX, gapY) > Math.abs(gap) * LEAST_TILT;

    if (this.#isSlanted) {
      const line = this.#line;
      let x = this.lineNormal[0]!;
      let y = this.lineNormal[1]!;
      if (x * ((left + right) / 2 - line[0]) + y * ((top + bottom) / 2 - line[1]) < 0) {
        x = -x;
        y = -y;
      }
      const footX = (x > 0 ? left : right) - line[0];
      const footY = (y > 0 ? top : bottom) - line[1];
      const lineGap = x * footX + y * footY;
      if (lineGap >= gap) {
        gap = lineGap;
        normal[0] = x;
        normal[1] = y;
      }
      const dx = line[2] - line[0];
      const dy = line[3] - line[1];
      const along = footX * dx + footY * dy;
      const beyond = Math.max(-along, along - dx * dx - dy * dy) / (Math.abs(dx) + Math.abs(dy));
      isCornerNearest = gap > 0 && (lineGap <= 0 || beyond > lineGap * LEAST_TILT);
      awayX = awayY = Infinity;
      for (let end = 0; end < 4 && isCornerNearest; end += 2) {
        const endX = Math.min(right, Math.max(left, line[end]!)) - line[end]!;
        const endY = Math.min(bottom, Math.max(top, line[end + 1]!)) - line[end + 1]!;
        if (endX * endX + endY * endY >= awayX * awayX + awayY * awayY) continue;
        awayX = endX;
        awayY = endY;
      }
    }

    const distance = isCornerNearest && radius > 0 ? Math.sqrt(awayX * awayX + awayY * awayY) : 0;
    if (distance > 0) {
      gap = distance;
      normal[0] = awayX / distance;
      normal[1] = awayY / distance;
    }
    this.#isOnCorner = distance > 0 && this.pieceRadius === 0;
    this.gap = gap - radius;
  }

  /** Whether the solid holds the mover's center. A polygon does by the nonzero rule. */
  #holdsCenter(): boolean {
    const { form } = this.#solid;
    const edges = this.#solidEdges;
    const core = this.#core;
    const center = this.#parts?.[0]!.center;
    const x = (center ? core[0] + center[0] : (core[0] + core[2]) / 2) - edges[0];
    const y = (center ? core[1] + center[1] : (core[1] + core[3]) / 2) - edges[1];
    const width = edges[2] - edges[0];
    const height = edges[3] - edges[1];
    if (x < 0 || y < 0 || x >= width || y >= height) return false;
    if (!form) return true;
    const { points } = form;
    if (!points) {
      const radius = Math.min(form.radius, width / 2, height / 2);
      const dx = Math.max(0, radius - x, x - width + radius);
      const dy = Math.max(0, radius - y, y - height + radius);
      return dx * dx + dy * dy <= radius * radius;
    }
    let winding = 0;
    for (let i = 0; form.closed && i < points.length - 2; i += 2) {
      const fromY = points[i + 1]!;
      const toY = points[i + 3]!;
      if (fromY <= y === toY <= y) continue;
      const side = (points[i + 2]! - points[i]!) * (y - fromY) - (toY - fromY) * (x - points[i]!);
      if (toY > fromY ? side > 0 : side < 0) winding += toY > fromY ? 1 : -1;
    }
    return winding !== 0;
  }
}
