import { clamp, sin, type Point, type Rect, type Size } from './geometry/index.js';
import { check, checkNotNegative, checkPositive } from './support/check.js';
import { Entity } from './entity.js';
import { LENS } from './hidden.js';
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
  /** @internal Brings the target and the zoom up to date, before each move. */
  aim?(time: Pick<Time, 'dt'>): void;
}

interface Following {
  target: Entity | Rect;
  options: FollowOptions;
}

interface Shake {
  strength: number;
  duration: number;
  secondsLeft: number;
}

/** All that a game can set on a camera. */
export interface CameraSettings extends Pick<Camera, 'x' | 'y' | 'zoom' | 'rotation' | 'bounds'> {
  following: Following | null;
  shaking: Shake | null;
}

/** The part of the world that the view shows. What a scene changes here ends with the scene. */
export class Camera {
  /** The part of the world to stay in; one smaller than the view is centered. Default null. */
  bounds: Rect | null = null;
  /**
   * Clockwise about the view's center, in radians, so the world seems to turn the other way. `x`,
   * `y`, `width` and `height` stay the unrotated box. Default 0.
   */
  rotation = 0;
  /** @internal */
  readonly pose = { x: 0, y: 0, zoom: 1 };
  /** @internal Where it was as `step` began, which a picture blends from. A jump sets `step` to -1. */
  readonly last = { step: -1, x: 0, y: 0, zoom: 1, rotation: 0 };
  /** @internal The edges that a zoom leaves alone: both in a set-up, and any just set by the game. */
  readonly pinned = { x: true, y: true };
  /** @internal */
  following: Following | null = null;
  /** @internal */
  shaking: Shake | null = null;
  /** @internal On an engine's own camera, once the game has a viewport. */
  declare [LENS]: Lens | undefined;

  readonly #view: Readonly<Size>;
  // Working space. The world is drawn as two entities would be: one turns, and one in it moves and scales.
  readonly #spin = new Placement();
  readonly #world = new Placement();
  readonly #matrix = new Matrix();
  readonly #targetBounds = { x: 0, y: 0, width: 0, height: 0 };

  /** @internal */
  constructor(view: Readonly<Size>) {
    this.#view = view;
  }

  /** The view's left edge, in world pixels. Default 0. */
  get x(): number {
    return this.pose.x;
  }
  set x(x: number) {
    this.pose.x = x;
    this.pinned.x = true;
  }

  /** The view's top edge, in world pixels. Default 0. */
  get y(): number {
    return this.pose.y;
  }
  set y(y: number) {
    this.pose.y = y;
    this.pinned.y = true;
  }

  /**
   * View pixels for one world pixel. It zooms about the view's center; but in a set-up, in `enter`
   * or in a step that sets them too, `x` and `y` hold. Default 1.
   */
  get zoom(): number {
    return this.pose.zoom;
  }
  set zoom(zoom: number) {
    const { pose, pinned, width, height } = this;
    pose.zoom = checkPositive(zoom, 'zoom');
    if (!pinned.x) pose.x += (width - this.width) / 2;
    if (!pinned.y) pose.y += (height - this.height) / 2;
  }

  /** The size of what is in view, in world pixels. With `x` and `y`, the camera is a `Rect`. */
  get width(): number {
    return this.#view.width / this.pose.zoom;
  }
  /** The height of what is in view, in world pixels. */
  get height(): number {
    return this.#view.height / this.pose.zoom;
  }

  /** Centers on `target` now, and follows it until it is destroyed or null is passed. */
  follow(target: Entity | Rect | null, options: FollowOptions = {}): void {
    check(target === null || target?.width >= 0, 'The target', 'an entity, a box or null', target);
    checkNotNegative(options.smoothing ?? 0, 'smoothing');
    this.following = target && { target, options };
    if (target) {
      this.#approach(target, { offset: options.offset }, NO_TIME);
      // A later zoom must keep the target in the middle.
      this.setPinned(false);
    }
    this.#keepInBounds();
    this.teleport();
  }

  /** Moves to `x`, `y` (default: where it is) without being drawn sliding there. */
  teleport(x?: number, y?: number): void {
    if (x !== undefined) this.x = x;
    if (y !== undefined) this.y = y;
    this.last.step = -1;
  }

  /** Shakes the picture, and nothing else, by `strength` view pixels, fading over `duration` s. */
  shake(strength = 6, duration = 0.3): void {
    checkNotNegative(strength, 'strength');
    checkNotNegative(duration, 'duration');
    this.shaking = duration ? { strength, duration, secondsLeft: duration } : null;
  }

  /** Converts a point in the view to the world. Pass `out` to reuse an object. */
  toWorld(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    const { x, y, zoom } = this.pose;
    this.#turn(this.#matrix.reset()).invert().point(point, out);
    out.x = out.x / zoom + x;
    out.y = out.y / zoom + y;
    return out;
  }

  /** Converts a point in the world to the view. Pass `out` to reuse an object. */
  toView(point: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    const { x, y, zoom } = this.pose;
    out.x = (point.x - x) * zoom;
    out.y = (point.y - y) * zoom;
    return this.#turn(this.#matrix.reset()).point(out, out);
  }

  /** @internal */
  setPinned(isPinned: boolean): void {
    this.pinned.x = this.pinned.y = isPinned;
  }

  /** @internal */
  beginStep(time: Time): void {
    const { pose, last, shaking } = this;
    last.step = time.step;
    last.x = pose.x;
    last.y = pose.y;
    last.zoom = pose.zoom;
    last.rotation = this.rotation;
    this.setPinned(false);
    if (!shaking) return;
    shaking.secondsLeft -= time.realDt;
    if (shaking.secondsLeft <= 0) this.shaking = null;
  }

  /** @internal Goes after its target, and stays in its bounds. */
  move(time: Pick<Time, 'dt'>): void {
    if (this.following) {
      const { target, options } = this.following;
      options.aim?.(time);
      if (target instanceof Entity && target.destroyed) this.following = null;
      else this.#approach(target, options, time);
    }
    this.#keepInBounds();
  }

  /** @internal */
  save(): CameraSettings {
    const { rotation, bounds, following, shaking } = this;
    return { ...this.pose, rotation, bounds, following, shaking };
  }

  /** @internal Undoes what the game has set since `save`, but not what time has done. */
  restore({ x, y, zoom, shaking, ...rest }: CameraSettings): void {
    const { following } = rest;
    const hasOnlyFollowed = following && following === this.following && zoom === this.zoom;
    if (!hasOnlyFollowed) Object.assign(this.pose, { x, y, zoom });
    Object.assign(this, rest);
    if (this.shaking !== shaking) this.shaking = null;
    this.move(NO_TIME);
    this.teleport();
  }

  /** @internal Turns a matrix from the view into one from the world. */
  apply(matrix: Matrix, moment: Moment): void {
    const { pose, last, bounds, shaking } = this;
    const rewind = last.step === moment.step ? moment.rewind : 0;
    const zoom = pose.zoom - (pose.zoom - last.zoom) * rewind;
    // Blending in view space keeps a followed point still while the zoom changes.
    let x = pose.x * pose.zoom * (1 - rewind) + last.x * last.zoom * rewind;
    let y = pose.y * pose.zoom * (1 - rewind) + last.y * last.zoom * rewind;
    if (shaking) {
      const { strength, duration, secondsLeft } = shaking;
      const reach = (strength * secondsLeft) / duration;
      x += reach * sin(secondsLeft * 83 + 1);
      y += reach * sin(secondsLeft * 107 + 3);
      if (bounds) {
        x = keepIn(x, bounds.x * zoom, bounds.width * zoom - this.#view.width);
        y = keepIn(y, bounds.y * zoom, bounds.height * zoom - this.#view.height);
      }
    }
    const world = this.#world.edit();
    world.x = -x;
    world.y = -y;
    world.scaleX = world.scaleY = zoom;
    placeBox(matrix, this.#turn(matrix, moment), this.#world);
  }

  /** Turns a space about the view's center, as an entity the size of the view would be. */
  #turn(matrix: Matrix, moment?: Moment): Matrix {
    const spin = this.#spin.edit();
    spin.width = this.#view.width;
    spin.height = this.#view.height;
    spin.beginStep(this.last.step);
    // Not `-rotation`: after one -0, V8 keeps this field of every placement as a heap object.
    spin.rotation = 0 - this.rotation;
    spin.lastRotation = 0 - this.last.rotation;
    return placeBox(matrix, matrix, this.#spin, moment);
  }

  #approach(target: Entity | Rect, options: FollowOptions, { dt }: Pick<Time, 'dt'>): void {
    const { pose, width, height } = this;
    const { smoothing, deadZone, offset } = options;
    const isEntity = target instanceof Entity;
    // Locked on to something that jumped, the camera has to jump too.
    const placement = isEntity && !smoothing && target['#placement'];
    if (placement && !placement.slides && placement.step === this.last.step) this.teleport();

    const box = isEntity ? target.worldBounds(this.#targetBounds) : target;
    const dx = box.x + (box.width - width) / 2 + (offset?.x ?? 0) - pose.x;
    const dy = box.y + (box.height - height) / 2 + (offset?.y ?? 0) - pose.y;
    const freeX = (deadZone?.width ?? 0) / 2;
    const freeY = (deadZone?.height ?? 0) / 2;
    const share = smoothing ? dt / (smoothing + dt) : 1;
    // A target at NaN is waited for: added in, that would never leave.
    pose.x += (dx - clamp(dx, -freeX, freeX)) * share || 0;
    pose.y += (dy - clamp(dy, -freeY, freeY)) * share || 0;
  }

  #keepInBounds(): void {
    const { pose, bounds } = this;
    if (!bounds) return;
    const roomX = bounds.width - this.width;
    const roomY = bounds.height - this.height;
    pose.x = clamp(pose.x, bounds.x + Math.min(0, roomX / 2), bounds.x + roomX);
    pose.y = clamp(pose.y, bounds.y + Math.min(0, roomY / 2), bounds.y + roomY);
  }
}

const NO_TIME = { dt: 0 };

/** Holds a position between `start` and `start + room`, which is less for bounds smaller than the view. */
function keepIn(position: number, start: number, room: number): number {
  return clamp(position, start + Math.min(0, room), start + Math.max(0, room));
}
