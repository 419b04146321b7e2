// Turns a path into ribs, each of which runs across the strip. Two ribs in a row bound one piece,
// and no two cross, so a joint has neither a gap nor an overlap.

import type { Matrix } from '../../core/index.js';
import type { Rect } from '../../core/geometry/index.js';
import type { Knot, Path } from './path.js';
import type { Strip } from './strip.js';

/** A joint that turns by more than about this many radians is rounded, in pieces of that angle. */
const ROUND_TURN = 0.3;

export class Rib {
  /** Its ends on the bitmap. The left one is at the top of the picture. */
  leftX = NaN;
  leftY = NaN;
  rightX = NaN;
  rightY = NaN;
  /** The strip's width there in pixels of the bitmap, with both margins. */
  width = NaN;
  /** How far along the strip it lies, in pixels of the bitmap. */
  distance = NaN;
}

export class Mesh {
  /** Only the first `count` mean anything. */
  readonly ribs: Rib[] = [];
  count = 0;
  /** Around all of it, on the bitmap. */
  readonly bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The `distance` of the last rib, and how far along the picture ends. */
  length = NaN;
  pictureLength = NaN;
  /** Pixels of the bitmap to add at each side. */
  margin = 0;

  #space!: Matrix;
  /** The rib to add next, in the path's space, and how many of the bitmap's pixels one there is. */
  readonly #next = new Rib();
  #scale = NaN;

  /** `path` has two knots or more, and `space` maps it to the bitmap. */
  build({ knots, count }: Path, strip: Strip, space: Matrix): void {
    const { thickness, taper, image, repeat } = strip;
    this.#space = space;
    this.#scale = Math.sqrt(Math.abs(space.a * space.d - space.b * space.c));
    this.count = 0;
    const total = knots[count - 1]!.distance;
    for (let i = 0; i < count; i++) {
      const knot = knots[i]!;
      const share = Math.max(0, 1 - (taper * knot.distance) / total);
      this.#next.width = thickness * share + (this.margin * 2) / this.#scale;
      if (i && i < count - 1) this.#addJoint(knots, i, count);
      else this.#addEnd(knot, knots[i || 1]!);
    }
    this.length = this.ribs[this.count - 1]!.distance;
    this.pictureLength =
      image && repeat ? (this.#scale * thickness * image.width) / image.height : this.length;
    this.#measure();
  }

  /** Moves the ribs to a bitmap whose top left corner lies at a point of the present one. */
  measureFrom({ x, y }: Readonly<Rect>): void {
    for (let i = 0; i < this.count; i++) {
      const rib = this.ribs[i]!;
      rib.leftX -= x;
      rib.leftY -= y;
      rib.rightX -= x;
      rib.rightY -= y;
    }
  }

  #addEnd({ x, y }: Knot, { wayX, wayY }: Knot): void {
    const next = this.#next;
    next.leftX = x + (wayY * next.width) / 2;
    next.leftY = y - (wayX * next.width) / 2;
    next.rightX = x * 2 - next.leftX;
    next.rightY = y * 2 - next.leftY;
    this.#add();
  }

  /** Its ribs fan out from the point where the inner sides meet. */
  #addJoint(knots: readonly Knot[], index: number, count: number): void {
    const { x, y, wayX, wayY, distance } = knots[index]!;
    const after = knots[index + 1]!;
    const next = this.#next;
    const half = next.width / 2;
    /* eslint-disable no-restricted-properties -- A picture need not be portable. */
    const turn = Math.atan2(
      wayX * after.wayY - wayY * after.wayX,
      wayX * after.wayX + wayY * after.wayY,
    );
    // 1 where it turns right, and so has its inner side there.
    const side = turn < 0 ? -1 : 1;
    const slope = Math.tan(Math.abs(turn) / 2);
    // The inner point may take half of each piece, and all of one that has no other joint.
    const room = Math.min(
      (distance - knots[index - 1]!.distance) / (index > 1 ? 2 : 1),
      (after.distance - distance) / (index < count - 2 ? 2 : 1),
    );
    const inward = Math.min(half, room / slope);
    const innerX = x - wayX * inward * slope - wayY * inward * side;
    const innerY = y - wayY * inward * slope + wayX * inward * side;

    const pieces = Math.floor(Math.abs(turn) / ROUND_TURN);
    for (let piece = 0; piece <= pieces; piece++) {
      const angle = pieces ? (turn * piece) / pieces : turn / 2;
      const outward = (pieces ? half : half / Math.cos(angle)) * side;
      const outerX = x + (wayY * Math.cos(angle) + wayX * Math.sin(angle)) * outward;
      const outerY = y + (wayY * Math.sin(angle) - wayX * Math.cos(angle)) * outward;
      next.leftX = side > 0 ? outerX : innerX;
      next.leftY = side > 0 ? outerY : innerY;
      next.rightX = side > 0 ? innerX : outerX;
      next.rightY = side > 0 ? innerY : outerY;
      this.#add();
    }
    /* eslint-enable no-restricted-properties -- Only for the joint. */
  }

  #add(): void {
    const { a, b, c, d, e, f } = this.#space;
    const { leftX, leftY, rightX, rightY, width } = this.#next;
    const last = this.count ? this.ribs[this.count - 1] : undefined;
    const rib = (this.ribs[this.count++] ??= new Rib());
    rib.leftX = a * leftX + c * leftY + e;
    rib.leftY = b * leftX + d * leftY + f;
    rib.rightX = a * rightX + c * rightY + e;
    rib.rightY = b * rightX + d * rightY + f;
    rib.width = width * this.#scale;
    rib.distance = 0;
    if (!last) return;
    const dx = (rib.leftX + rib.rightX - last.leftX - last.rightX) / 2;
    const dy = (rib.leftY + rib.rightY - last.leftY - last.rightY) / 2;
    rib.distance = last.distance + Math.sqrt(dx * dx + dy * dy);
  }

  #measure(): void {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < this.count; i++) {
      const { leftX, leftY, rightX, rightY } = this.ribs[i]!;
      left = Math.min(left, leftX, rightX);
      top = Math.min(top, leftY, rightY);
      right = Math.max(right, leftX, rightX);
      bottom = Math.max(bottom, leftY, rightY);
    }
    const { bounds } = this;
    bounds.x = left;
    bounds.y = top;
    bounds.width = right - left;
    bounds.height = bottom - top;
  }
}
