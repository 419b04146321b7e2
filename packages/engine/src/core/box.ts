import type { Point, Rect } from './geometry/index.js';
import { Matrix, placeBox } from './matrix.js';
import { Placement } from './placement.js';

/** Working space for one call, so that conversions allocate nothing. */
const scratch = /* @__PURE__ */ new Matrix();

/**
 * The geometry of an `Entity`. Its local space has (0, 0) at the top left of the box. Its world is
 * that of its tree: world coordinates on a stage, and view coordinates in a HUD.
 */
export abstract class Box {
  /**
   * @internal No identifier can spell this name, so it cannot clash with a game's field. A symbol or
   * a private name would be slower: V8 takes longer to find one among entities of many classes.
   */
  readonly '#placement' = new Placement();
  /** The box in whose space this one is placed, or null. */
  abstract readonly parent: Box | null;

  /** The left of the unrotated, unscaled box, in the parent's space. Default 0. */
  get x(): number {
    return this['#placement'].x;
  }
  set x(value: number) {
    this['#placement'].edit().x = value;
  }

  /** The top of that box. Default 0. */
  get y(): number {
    return this['#placement'].y;
  }
  set y(value: number) {
    this['#placement'].edit().y = value;
  }

  /** In pixels. Default 0. */
  get width(): number {
    return this['#placement'].width;
  }
  set width(value: number) {
    this['#placement'].edit().width = value;
  }
  /** In pixels. Default 0. */
  get height(): number {
    return this['#placement'].height;
  }
  set height(value: number) {
    this['#placement'].edit().height = value;
  }

  /** Clockwise about the pivot, in radians. Default 0. */
  get rotation(): number {
    return this['#placement'].rotation;
  }
  set rotation(value: number) {
    this['#placement'].edit().rotation = value;
  }

  /** About the pivot; a negative scale mirrors. Default 1. */
  get scaleX(): number {
    return this['#placement'].scaleX;
  }
  set scaleX(value: number) {
    this['#placement'].edit().scaleX = value;
  }
  /** About the pivot; a negative scale mirrors. Default 1. */
  get scaleY(): number {
    return this['#placement'].scaleY;
  }
  set scaleY(value: number) {
    this['#placement'].edit().scaleY = value;
  }

  /** The point that rotation and scale leave in place, from 0 to 1 of the box. Default 0.5. */
  get pivotX(): number {
    return this['#placement'].pivotX;
  }
  set pivotX(value: number) {
    this['#placement'].edit().pivotX = value;
  }
  /** The point that rotation and scale leave in place, from 0, the top, to 1. Default 0.5. */
  get pivotY(): number {
    return this['#placement'].pivotY;
  }
  set pivotY(value: number) {
    this['#placement'].edit().pivotY = value;
  }

  /** From 0 (unseen) to 1, multiplied by the parent's. Default 1. */
  get alpha(): number {
    return this['#placement'].alpha;
  }
  set alpha(value: number) {
    this['#placement'].alpha = value;
  }

  /** The middle of the box, in the parent's space. Setting it moves the entity. */
  get centerX(): number {
    return this.x + this.width / 2;
  }
  set centerX(value: number) {
    this.x = value - this.width / 2;
  }
  /** The middle of the box, in the parent's space. Setting it moves the entity. */
  get centerY(): number {
    return this.y + this.height / 2;
  }
  set centerY(value: number) {
    this.y = value - this.height / 2;
  }

  /** The same middle as a new point, for `angleTo`, `distance` and the like. */
  get center(): Readonly<Point> {
    return { x: this.centerX, y: this.centerY };
  }

  /** Moves to `x`, `y` (default: where it is) without being drawn sliding there. */
  teleport(x = this.x, y = this.y): void {
    this.x = x;
    this.y = y;
    this['#placement'].jump();
    this['#placement'].teleports++;
  }

  /** Converts a local point to the world. Pass `out` to reuse an object. */
  toWorld(point: Readonly<Point>, out?: Point): Point {
    return worldMatrix(this, scratch).point(point, out);
  }

  /** Converts a point in the world to local space. Pass `out` to reuse an object. */
  toLocal(point: Readonly<Point>, out?: Point): Point {
    return worldMatrix(this, scratch).invert().point(point, out);
  }

  /** The upright rectangle around the box in the world. Pass `out` to reuse an object. */
  worldBounds(out: Rect = { x: 0, y: 0, width: 0, height: 0 }): Rect {
    out.x = out.y = 0;
    out.width = this['#placement'].width;
    out.height = this['#placement'].height;
    return worldMatrix(this, scratch).bounds(out, out);
  }
}

/** Sets `out` to the map from a box's local space to its world. */
export function worldMatrix(box: Box, out: Matrix): Matrix {
  return placeBox(out, box.parent ? worldMatrix(box.parent, out) : out.reset(), box['#placement']);
}
