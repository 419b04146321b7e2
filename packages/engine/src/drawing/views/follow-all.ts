import { clamp, cos, sin, type Rect } from '../../core/geometry/index.js';
import { Entity, type Camera, type Time } from '../../core/index.js';
import { check, checkNotNegative, checkPositive } from '../../core/support/check.js';

/** The options of `followAll`. */
export interface FollowAllOptions {
  /** World pixels that are kept around the targets. Default 32. */
  margin?: number;
  /** It zooms out no further, even if a target is then out of view. Default 0: no limit. */
  minZoom?: number;
  /** It zooms in no further. Default 1. */
  maxZoom?: number;
  /** About how many seconds its place and its zoom trail behind. Default 0: locked on. */
  smoothing?: number;
}

/** Entities or boxes: an array, which may be changed later, or a function that gives the present ones. */
export type CameraTargets = readonly (Entity | Rect)[] | (() => readonly (Entity | Rect)[]);

/** The box around a camera's targets. The camera follows it as any other, so it ends as any would. */
class Framing implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  private readonly targets: CameraTargets;
  readonly #camera: Camera;
  readonly #options: Required<FollowAllOptions>;
  readonly #bounds: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(camera: Camera, targets: CameraTargets, options: Required<FollowAllOptions>) {
    this.#camera = camera;
    this.targets = targets;
    this.#options = options;
  }

  /** Called by the camera just before it moves. With no time, it zooms all the way. */
  aim(time?: Pick<Time, 'dt'>): void {
    const camera = this.#camera;
    if (!this.#surround()) return;
    const { minZoom, maxZoom, smoothing } = this.#options;
    const along = camera.rotation ? Math.abs(cos(camera.rotation)) : 1;
    const across = camera.rotation ? Math.abs(sin(camera.rotation)) : 0;
    const width = this.width * along + this.height * across;
    const height = this.height * along + this.width * across;
    const fit = camera.zoom * Math.min(camera.width / width, camera.height / height);
    // A view with no size has nothing to fit.
    if (!(fit > 0)) return;
    // Rounded, so that the last digits of `camera.width` cannot keep a still picture changing.
    const goal = clamp(Math.fround(fit), minZoom, maxZoom);
    const lag = time && smoothing ? smoothing / (smoothing + time.dt) : 0;
    if (lag === 1) return;
    // The view's size eases as its center does, so what is in view at both ends stays there.
    const sizeError = (goal / camera.zoom - 1) * lag;
    camera.zoom = Math.abs(sizeError) < 1e-6 ? goal : goal / (1 + sizeError);
  }

  /** Becomes the box to show. With no target it is the camera's own, which then stays, and this is false. */
  #surround(): boolean {
    const targets = typeof this.targets === 'function' ? this.targets() : this.targets;
    check(Array.isArray(targets), 'The targets', 'an array, or a function that gives one', targets);
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (let i = 0; i < targets.length; i++) {
      const target = targets[i]!;
      const isEntity = target instanceof Entity;
      if (isEntity && (target.destroyed || !target.engine)) continue;
      const box = isEntity ? target.worldBounds(this.#bounds) : target;
      check(typeof box?.width === 'number', 'Each target', 'an entity or a box', target);
      if (!Number.isFinite(box.x + box.y + box.width + box.height)) continue;
      left = Math.min(left, box.x);
      top = Math.min(top, box.y);
      right = Math.max(right, box.x + box.width);
      bottom = Math.max(bottom, box.y + box.height);
    }
    const camera = this.#camera;
    if (left > right) {
      this.x = camera.x;
      this.y = camera.y;
      this.width = camera.width;
      this.height = camera.height;
      return false;
    }
    // What lies outside the bounds cannot be shown, so it is no reason to zoom out.
    const { x, y, width, height } = camera.bounds ?? EVERYWHERE;
    const { margin } = this.#options;
    this.x = clamp(left - margin, x, x + width);
    this.y = clamp(top - margin, y, y + height);
    this.width = clamp(right + margin, x, x + width) - this.x;
    this.height = clamp(bottom + margin, y, y + height) - this.y;
    return true;
  }
}

const EVERYWHERE = { x: -1e300, y: -1e300, width: Infinity, height: Infinity };

/**
 * Moves and zooms `camera` to keep all of `targets` in view, from now until it follows something
 * else or the scene ends. Entities that are destroyed, or in no engine's tree, do not count.
 */
export function followAll(
  camera: Camera,
  targets: CameraTargets,
  options: FollowAllOptions = {},
): void {
  check(camera?.toView, 'The camera', 'one such as engine.camera', camera);
  const { margin = 32, minZoom = 0, maxZoom = 1, smoothing = 0 } = options;
  checkNotNegative(margin, 'margin');
  checkNotNegative(smoothing, 'smoothing');
  checkPositive(maxZoom, 'maxZoom');
  check(minZoom >= 0 && minZoom <= maxZoom, 'minZoom', `from 0 to maxZoom, ${maxZoom}`, minZoom);
  const framing = new Framing(camera, targets, { margin, minZoom, maxZoom, smoothing });
  framing.aim();
  camera.follow(framing, { smoothing, aim: (time) => framing.aim(time) });
}
