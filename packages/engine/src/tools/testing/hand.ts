import { Entity, type Engine } from '../../core/index.js';
import { lerp, type Point } from '../../core/geometry/index.js';
import type { PointerKind } from '../../core/input/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { aimAt } from './aim.js';
import type { Finger } from './finger.js';

/** One finger's way, in a straight line. */
export interface Stroke {
  finger: Finger;
  start: Point;
  end: Point;
}

const STROKE_STEPS = 8;

/** What clicks, drags and gestures are all made of: aiming, pressing and moving, step by step. */
export class Hand {
  readonly #engine: Engine;
  readonly #find: (name: string) => Entity;

  constructor(engine: Engine, find: (name: string) => Entity) {
    this.#engine = engine;
    this.#find = find;
  }

  resolve(target: string | Entity | Point): Entity | Point {
    if (typeof target === 'string') return this.#find(target);
    check(target && typeof target === 'object', 'The target', 'a name, entity or point', target);
    if (!(target instanceof Entity))
      return { x: checkFinite(target.x, 'x'), y: checkFinite(target.y, 'y') };
    check(target.engine === this.#engine, 'The entity', "in this engine's tree", target);
    return target;
  }

  /** Takes a step, and returns a point at which a press would reach the target. */
  aim(target: string | Entity | Point, kind: PointerKind): Point {
    // Lets what was just added be laid out, and a key that was just let go be seen.
    this.#engine.step();
    const found = this.resolve(target);
    return found instanceof Entity ? aimAt(this.#engine, found, kind) : found;
  }

  /** Presses for `steps` steps, and lets go in one more. */
  press(finger: Finger, point: Point, steps: number): void {
    finger.down(point);
    this.#engine.step(steps);
    finger.up();
    this.#engine.step();
  }

  /** Makes all the strokes at once. */
  stroke(strokes: readonly Stroke[]): void {
    const engine = this.#engine;
    for (const { finger, start } of strokes) finger.down(start);
    engine.step();
    for (let left = STROKE_STEPS - 1; left >= 0; left--) {
      const share = left / STROKE_STEPS;
      for (const { finger, start, end } of strokes)
        finger.move({ x: lerp(end.x, start.x, share), y: lerp(end.y, start.y, share) });
      engine.step();
    }
    for (const { finger } of strokes) finger.up();
    engine.step();
  }
}
