import { clamp, cos, sin, type Point, type Rect, type Size } from '../geometry/index.js';
import { check, checkNotNegative, checkPositive } from '../support/check.js';
import { Entity } from './entity.js';
import { FOLLOW, LENS, TARGET } from './hidden.js';
import { placeBox, type Matrix } from './matrix.js';
import { Placement, type Moment } from './placement.js';
import type { Time } from './system.js';
import type { Lens } from './view-space.js';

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
  /**
   * Clockwise about the view's center, in radians, so the world seems to turn the other way. `x`,
   * `y`, `width` and `height` stay the unrotated box. Default 0.
   */
  rotation = 0;
  /** @internal */
  [TARGET]: Rect | null = null;
  /** @internal */
  [FOLLOW]: FollowOptions = {};
  /** @internal On an engine's own camera, once the game has a viewport. */
  declare [LENS]?: Lens;

  readonly #view: Readonly<Size>;
  #zoom = 1;
  readonly #world = new Placement();
  readonly #targetBounds = { x: 0, y: 0, width: 0, height: 0 };
  readonly #last = { step: -1, x: 0, y: 0, zoom: 1, rotation: 0 };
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
    const { width, height } = this;
    this.#zoom = checkPositive(zoom, 'zoom');
    // A camera that is not locked on would lose its target, so it zooms about its center.
    if (this[TARGET] && (this[FOLLOW].smoothing || this[FOLLOW].deadZone)) {
      this.x += (width - this.width) / 2;
      this.y += (height - this.height) / 2;
    }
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
    this[TARGET] = target;
    this[FOLLOW] = { offset: options.offset };
    this.#move({ dt: 0 });
    this[FOLLOW] = options;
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
    this.#turn(point, this.rotation, out);
    out.x = out.x / this.#zoom + this.x;
    out.y = out.y / this.#zoom + this.y;
    return out;
  }

  /** Converts a point in the world to the view. Pass `out` to reuse an object. */
  toView(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = (point.x - this.x) * this.#zoom;
    out.y = (point.y - this.y) * this.#zoom;
    return this.#turn(out, -this.rotation, out);
  }

  /** @internal */
  beginStep(time: Time): void {
    const last = this.#last;
    last.step = time.step;
    last.x = this.x;
    last.y = this.y;
    last.zoom = this.#zoom;
    last.rotation = this.rotation;
    this.#shakeLeft = Math.max(0, this.#shakeLeft - time.realDt);
  }

  /** @internal */
  endStep(time: Time): void {
    const target = this[TARGET];
    if (target instanceof Entity) {
      if (target.destroyed) this[TARGET] = null;
      // Locked on to something that jumped, the camera has to jump too.
      else if (target['#placement'].step < 0 && !this[FOLLOW].smoothing) this.#last.step = -1;
    }
    this.#move(time);
  }

  /** @internal Turns a matrix from the view into one from the world. */
  apply(matrix: Matrix, moment: Moment): void {
    const { bounds } = this;
    const { width, height } = this.#view;
    const last = this.#last;
    const rewind = last.step === moment.step ? moment.rewind : 0;
    const zoom = this.#zoom - (this.#zoom - last.zoom) * rewind;
    // Blending in view space keeps a followed point still while the zoom changes.
    let x = this.x * this.#zoom * (1 - rewind) + last.x * last.zoom * rewind;
    let y = this.y * this.#zoom * (1 - rewind) + last.y * last.zoom * rewind;
    const left = this.#shakeLeft;
    if (left) {
      const reach = (this.#shakeStrength * left) / this.#shakeDuration;
      const shakenX = x + reach * sin(left * 83 + 1);
      const shakenY = y + reach * sin(left * 107 + 3);
      x = bounds ? keepIn(shakenX, x, bounds.x * zoom, bounds.width * zoom - width) : shakenX;
      y = bounds ? keepIn(shakenY, y, bounds.y * zoom, bounds.height * zoom - height) : shakenY;
    }
    // The world is placed in the view as an entity is, with its pivot at the view's center.
    const world = this.#world.edit();
    world.rotation = -last.rotation;
    world.width = (x * 2 + width) / zoom;
    world.height = (y * 2 + height) / zoom;
    world.x = (width - world.width) / 2;
    world.y = (height - world.height) / 2;
    world.scaleX = world.scaleY = zoom;
    world.remember(last.step);
    world.rotation = -this.rotation;
    placeBox(matrix, matrix, this.#world, moment);
  }

  /** Turns a point about the view's center. With no angle, it stays exactly where it is. */
  #turn({ x, y }: Readonly<Point>, angle: number, out: Point): Point {
    const dx = x - this.#view.width / 2;
    const dy = y - this.#view.height / 2;
    out.x = x + dx * (cos(angle) - 1) - dy * sin(angle);
    out.y = y + dy * (cos(angle) - 1) + dx * sin(angle);
    return out;
  }

  #move({ dt }: { dt: number }): void {
    const { width, height, bounds } = this;
    const target = this[TARGET];
    if (target) {
      const { smoothing, deadZone, offset } = this[FOLLOW];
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

/** Holds a shaken position between `start` and `start + room`, or no further out than `calm` is. */
function keepIn(shaken: number, calm: number, start: number, room: number): number {
  return clamp(shaken, Math.min(calm, start, start + room), Math.max(calm, start, start + room));
}
