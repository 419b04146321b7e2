/** Points that are nearer than this, in pixels, are one. */
const NEAR = 1e-3;
/** A curve's pieces turn by about this many radians each. */
const PIECE_TURN = 0.12;
const MAX_PIECES = 16;

export class Knot {
  x = NaN;
  y = NaN;
  /** How far along the path it lies, and the way from the knot before, with a length of 1. */
  distance = NaN;
  wayX = NaN;
  wayY = NaN;
}

/** A line through points, which is filled anew for each strip. */
export class Path {
  /** Only the first `count` mean anything. */
  readonly knots: Knot[] = [];
  count = 0;
  /** The point to add next. Not a plain `{ x, y }`, whose shape is shared and may box each fraction. */
  readonly next = new Knot();

  clear(): void {
    this.count = 0;
  }

  /** Goes on to `next`, unless the path is already there or that is no place. */
  add(): void {
    const { x, y } = this.next;
    const last = this.count ? this.knots[this.count - 1] : undefined;
    const dx = x - (last ?? this.next).x;
    const dy = y - (last ?? this.next).y;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (!(length < Infinity) || (last && length < NEAR)) return;
    const knot = (this.knots[this.count++] ??= new Knot());
    knot.x = x;
    knot.y = y;
    knot.distance = last ? last.distance + length : 0;
    knot.wayX = dx / length;
    knot.wayY = dy / length;
  }

  /** Becomes a curve between the ends of `path`, which touches the middle of each of its sides. */
  smooth({ knots, count }: Path): this {
    const { next } = this;
    this.clear();
    this.#addKnot(knots[0]!);
    for (let i = 1; i < count - 1; i++) {
      const { x, y, wayX, wayY } = knots[i]!;
      const before = knots[i - 1]!;
      const after = knots[i + 1]!;
      const turn = Math.abs(after.wayX - wayX) + Math.abs(after.wayY - wayY);
      const pieces = Math.min(MAX_PIECES, Math.floor(turn / PIECE_TURN) + 1);
      for (let piece = i > 1 ? 1 : 0; piece <= pieces; piece++) {
        const done = piece / pieces;
        const back = ((1 - done) * (1 - done)) / 2;
        const on = (done * done) / 2;
        next.x = x + (before.x - x) * back + (after.x - x) * on;
        next.y = y + (before.y - y) * back + (after.y - y) * on;
        this.add();
      }
    }
    this.#addKnot(knots[count - 1]!);
    return this;
  }

  #addKnot({ x, y }: Knot): void {
    this.next.x = x;
    this.next.y = y;
    this.add();
  }
}
