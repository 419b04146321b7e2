import { clamp, sin, type Point, type Rect, type Size } from './geometry/index.js';
import { check, checkNotNegative, checkPositive } from './support/check.js';
import { Entity } from './entity.js';
import { FOLLOW, LENS, TARGET } from './hidden.js';
import { Matrix, placeBox } from './matrix.js';
import { Placement, type Moment } from './placement.js';
import type { Time } from './system.js';
import type { Lens } from './view-space.js';

/** The options of `camera.follow`. */
export interface FollowOptions {
  /** About how many seconds the camera trails behind. Default 0: locked on. */
  smoothing?: number;
  /** A box in the middle of the view, in world pixels, in which the target moves freely. */
  deadZone?: Size;
  /** Looks this many world pixels away from the target's center. It may be changed later. */
  offset?: Point;
}

/** Working space for one call. */
const scratch = /* @__PURE__ */ new Matrix();

/** The part of the world that the view shows. */
export class Camera {
  /** The view's left edge, in world pixels. Default 0. */
  x = 0;
  /** The view's top edge, in world pixels. Default 0. */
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
  /** The world is placed in the view as two entities would be: one turns, and one in it moves and scales. */
  readonly #spin = new Placement();
  readonly #world = new Placement();
  readonly #targetBounds = { x: 0, y: 0, width: 0, height: 0 };
  #lastZoom = 1;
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
  /** The height of what is in view, in world pixels. */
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
    this.#spin.step = -1;
  }

  /** Shakes the picture, and nothing else, by `strength` view pixels, fading over `duration` s. */
  shake(strength = 6, duration = 0.3): void {
    this.#shakeStrength = checkNotNegative(strength, 'strength');
    this.#shakeLeft = this.#shakeDuration = checkNotNegative(duration, 'duration');
  }

  /** Converts a point in the view to the world. Pass `out` to reuse an object. */
  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    this.#turn().invert().point(point, out);
    out.x = out.x / this.#zoom + this.x;
    out.y = out.y / this.#zoom + this.y;
    return out;
  }

  /** Converts a point in the world to the view. Pass `out` to reuse an object. */
  toView(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = (point.x - this.x) * this.#zoom;
    out.y = (point.y - this.y) * this.#zoom;
    return this.#turn().point(out, out);
  }

  /** @internal */
  beginStep(time: Time): void {
    this.#spin.step = time.step;
    // Not `-this.rotation`: after one -0, V8 keeps this field of every placement as a heap object.
    this.#spin.lastRotation = 0 - this.rotation;
    this.#world.lastX = this.x * this.#zoom;
    this.#world.lastY = this.y * this.#zoom;
    this.#lastZoom = this.#zoom;
    this.#shakeLeft = Math.max(0, this.#shakeLeft - time.realDt);
  }

  /** @internal */
  endStep(time: Time): void {
    const target = this[TARGET];
    if (target instanceof Entity) {
      if (target.destroyed) this[TARGET] = null;
      // Locked on to something that jumped, the camera has to jump too.
      else if (target['#placement'].step < 0 && !this[FOLLOW].smoothing) this.#spin.step = -1;
    }
    this.#move(time);
  }

  /** @internal Turns a matrix from the view into one from the world. */
  apply(matrix: Matrix, moment: Moment): void {
    const { bounds } = this;
    const world = this.#world.edit();
    const rewind = this.#spin.step === moment.step ? moment.rewind : 0;
    const zoom = this.#zoom - (this.#zoom - this.#lastZoom) * rewind;
    // Blending in view space keeps a followed point still while the zoom changes.
    let x = this.x * this.#zoom * (1 - rewind) + world.lastX * rewind;
    let y = this.y * this.#zoom * (1 - rewind) + world.lastY * rewind;
    const left = this.#shakeLeft;
    if (left) {
      const reach = (this.#shakeStrength * left) / this.#shakeDuration;
      x += reach * sin(left * 83 + 1);
      y += reach * sin(left * 107 + 3);
      if (bounds) {
        x = keepIn(x, bounds.x * zoom, bounds.width * zoom - this.#view.width);
        y = keepIn(y, bounds.y * zoom, bounds.height * zoom - this.#view.height);
      }
    }
    world.x = -x;
    world.y = -y;
    world.scaleX = world.scaleY = zoom;
    placeBox(matrix, this.#turn(matrix, moment), world);
  }

  /** Turns a space about the view's center, as an entity the size of the view would be. */
  #turn(matrix = scratch.reset(), moment?: Moment): Matrix {
    const spin = this.#spin.edit();
    spin.width = this.#view.width;
    spin.height = this.#view.height;
    spin.rotation = 0 - this.rotation;
    return placeBox(matrix, matrix, spin, moment);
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

/** Holds a position between `start` and `start + room`, which is less for bounds smaller than the view. */
function keepIn(position: number, start: number, room: number): number {
  return clamp(position, start + Math.min(0, room), start + Math.max(0, room));
}
