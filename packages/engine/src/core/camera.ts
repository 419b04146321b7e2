import { clamp, sin, type Point, type Rect, type Size } from '../geometry/index.js';
import { check, checkNotNegative, checkPositive } from '../support/check.js';
import { Entity } from './entity.js';
import type { Matrix } from './matrix.js';
import type { Moment } from './placement.js';
import type { Time } from './system.js';

export interface FollowOptions {
  /** About how many seconds the camera trails behind. Default 0: locked on. */
  smoothing?: number;
  /** A box in the middle of the view, in world pixels, in which the target moves freely. */
  deadZone?: Size;
  /** Looks this many world pixels away from the target's center. It may be changed later. */
  offset?: Point;
}

/** The part of the world that the view shows. */
export class Camera {
  /** The view's top left in the world. Default 0. */
  x = 0;
  y = 0;
  /** The part of the world to stay in; one smaller than the view is centered. Default null. */
  bounds: Rect | null = null;

  readonly #view: Readonly<Size>;
  #zoom = 1;
  #target: Rect | null = null;
  #follow: FollowOptions = {};
  readonly #targetBounds = { x: 0, y: 0, width: 0, height: 0 };
  readonly #last = { step: -1, x: 0, y: 0, zoom: 1 };
  #shakeStrength = 0;
  #shakeDuration = 0;
  #shakeLeft = 0;

  /** @internal */
  constructor(view: Readonly<Size>) {
    this.#view = view;
  }

  /** View pixels for one world pixel. Default 1. */
  get zoom(): number {
    return this.#zoom;
  }
  set zoom(zoom: number) {
    this.#zoom = checkPositive(zoom, 'zoom');
  }

  /** The size of what is in view, in world pixels. With `x` and `y`, the camera is a `Rect`. */
  get width(): number {
    return this.#view.width / this.#zoom;
  }
  get height(): number {
    return this.#view.height / this.#zoom;
  }

  /** Centers on `target` now, and follows it until it is destroyed or null is passed. */
  follow(target: Entity | Rect | null, options: FollowOptions = {}): void {
    check(target === null || target?.width >= 0, 'The target', 'an entity, a box or null', target);
    checkNotNegative(options.smoothing ?? 0, 'smoothing');
    this.#target = target;
    this.#follow = { offset: options.offset };
    this.#move({ dt: 0 });
    this.#follow = options;
    this.teleport();
  }

  /** Moves to `x`, `y` (default: where it is) without being drawn sliding there. */
  teleport(x = this.x, y = this.y): void {
    this.x = x;
    this.y = y;
    this.#last.step = -1;
  }

  /** Shakes the picture, and nothing else, by `strength` view pixels, fading over `duration` s. */
  shake(strength = 6, duration = 0.3): void {
    this.#shakeStrength = checkNotNegative(strength, 'strength');
    this.#shakeLeft = this.#shakeDuration = checkNotNegative(duration, 'duration');
  }

  /** Converts a point in the view to the world. Pass `out` to reuse an object. */
  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = point.x / this.#zoom + this.x;
    out.y = point.y / this.#zoom + this.y;
    return out;
  }

  /** Converts a point in the world to the view. Pass `out` to reuse an object. */
  toView(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = (point.x - this.x) * this.#zoom;
    out.y = (point.y - this.y) * this.#zoom;
    return out;
  }

  /** @internal */
  beginStep(time: Time): void {
    const last = this.#last;
    last.step = time.step;
    last.x = this.x;
    last.y = this.y;
    last.zoom = this.#zoom;
    this.#shakeLeft = Math.max(0, this.#shakeLeft - time.realDt);
  }

  /** @internal */
  endStep(time: Time): void {
    const target = this.#target;
    if (target instanceof Entity) {
      if (target.destroyed) this.#target = null;
      // Locked on to something that jumped, the camera has to jump too.
      else if (target['#placement'].step < 0 && !this.#follow.smoothing) this.#last.step = -1;
    }
    this.#move(time);
  }

  /** @internal Turns a matrix from the view to the bitmap into one from the world. */
  apply(matrix: Matrix, moment: Moment): void {
    const last = this.#last;
    const rewind = last.step === moment.step ? moment.rewind : 0;
    const zoom = this.#zoom - (this.#zoom - last.zoom) * rewind;
    // Blending in view space keeps a followed point still while the zoom changes.
    let x = this.x * this.#zoom * (1 - rewind) + last.x * last.zoom * rewind;
    let y = this.y * this.#zoom * (1 - rewind) + last.y * last.zoom * rewind;
    const left = this.#shakeLeft;
    if (left) {
      const reach = (this.#shakeStrength * left) / this.#shakeDuration;
      x += reach * sin(left * 83 + 1);
      y += reach * sin(left * 107 + 3);
    }
    matrix.e = -x * matrix.a;
    matrix.f = -y * matrix.d;
    matrix.a *= zoom;
    matrix.d *= zoom;
  }

  #move({ dt }: { dt: number }): void {
    const { width, height, bounds } = this;
    const target = this.#target;
    if (target) {
      const { smoothing, deadZone, offset } = this.#follow;
      const box = target instanceof Entity ? target.worldBounds(this.#targetBounds) : target;
      const dx = box.x + (box.width - width) / 2 + (offset?.x ?? 0) - this.x;
      const dy = box.y + (box.height - height) / 2 + (offset?.y ?? 0) - this.y;
      const freeX = (deadZone?.width ?? 0) / 2;
      const freeY = (deadZone?.height ?? 0) / 2;
      const share = smoothing ? dt / (smoothing + dt) : 1;
      // A target at NaN is waited for: added in, that would never leave.
      this.x += (dx - clamp(dx, -freeX, freeX)) * share || 0;
      this.y += (dy - clamp(dy, -freeY, freeY)) * share || 0;
    }
    if (bounds) {
      const roomX = bounds.width - width;
      const roomY = bounds.height - height;
      this.x = clamp(this.x, bounds.x + Math.min(0, roomX / 2), bounds.x + roomX);
      this.y = clamp(this.y, bounds.y + Math.min(0, roomY / 2), bounds.y + roomY);
    }
  }
}
