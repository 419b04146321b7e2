// Where every entity has been lately, so that one can be selected after its jump.

import type { Engine, Entity } from '../../core/index.js';
import { eachEntity } from '../../core/seams.js';
import { stepsRun } from '../../core/state/seams.js';
import type { Point } from '../../core/geometry/index.js';

/** Steps before now, and after. */
export const TRAIL_STEPS = 180;

/** An entity's middle in its world, after a step. */
export interface TrailPoint extends Point {
  step: number;
}

export type Trail = TrailPoint[];

interface Footprints {
  step: number;
  entities: Entity[];
  /** x and y for each entity. */
  places: Float32Array;
}

export class RecentPlaces {
  /** A ring, by step. */
  readonly #steps: Footprints[] = [];
  readonly #point = { x: 0, y: 0 };

  /** Call it after a step. */
  note(engine: Engine): void {
    const step = stepsRun(engine);
    const prints = (this.#steps[step % TRAIL_STEPS] ??= {
      step,
      entities: [],
      places: new Float32Array(0),
    });
    const { entities } = prints;
    let count = 0;
    eachEntity(engine, (entity) => (entities[count++] = entity));
    entities.length = count;
    prints.step = step;
    if (prints.places.length < count * 2) prints.places = new Float32Array(count * 3);
    for (let i = 0; i < count; i++) {
      const { x, y } = middleOf(entities[i]!, this.#point);
      prints.places[i * 2] = x;
      prints.places[i * 2 + 1] = y;
    }
  }

  has(step: number): boolean {
    return this.#steps[step % TRAIL_STEPS]?.step === step;
  }

  trailOf(entity: Entity, now: number): Trail {
    const trail: Trail = [];
    let index = 0;
    for (let step = Math.max(0, now - TRAIL_STEPS + 1); step <= now; step++) {
      const prints = this.#steps[step % TRAIL_STEPS];
      if (prints?.step !== step) continue;
      if (prints.entities[index] !== entity) index = prints.entities.indexOf(entity);
      if (index < 0) continue;
      trail.push({ step, x: prints.places[index * 2]!, y: prints.places[index * 2 + 1]! });
    }
    return trail;
  }
}

export function middleOf(entity: Entity, out: Point = { x: 0, y: 0 }): Point {
  out.x = entity.width / 2;
  out.y = entity.height / 2;
  return entity.toWorld(out, out);
}
