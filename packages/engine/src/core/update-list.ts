import type { Engine } from './engine.js';
import { Entity } from './entity.js';

/**
 * The entities that will update in this step. They are listed before any of them runs, so that
 * an update may add, move and destroy entities without one being skipped or run twice.
 */
export class UpdateList {
  readonly #engine: Engine;
  /**
   * Reused from step to step; only the first `#count` belong to this one. They are listed from the
   * last to the first, so that those which update first are still in the processor's cache.
   */
  readonly #entities: (Entity | undefined)[] = [];
  #count = 0;
  /** Listing the roots allocates, so it is done only when the scenes have changed. */
  #roots: readonly Entity[] = [];
  #scenes: Engine['scenes'] | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Also notes where each entity starts the step, to draw it between there and its end. */
  beginStep(): void {
    const { scenes, world, time } = this.#engine;
    if (scenes !== this.#scenes) this.#roots = world.roots;
    this.#scenes = scenes;
    this.#count = 0;
    this.#visit(this.#roots, time.step);
  }

  run(): void {
    const engine = this.#engine;
    const noUpdate = Entity.prototype.update;
    for (let i = this.#count - 1; i >= 0; i--) {
      const entity = this.#entities[i]!;
      this.#entities[i] = undefined;
      const { taskRunner } = entity['#placement'];
      if (taskRunner && this.#isActive(entity)) taskRunner.run();
      if (entity.update === noUpdate || !this.#isActive(entity)) continue;
      if (entity.inHud) entity.update(engine.time.realDt, engine.input);
      else entity.update(engine.time.dt, engine.input);
    }
  }

  #isActive(entity: Entity): boolean {
    const engine = this.#engine;
    return entity.engine === engine && !entity.frozen && (!engine.paused || entity.inHud);
  }

  #visit(entities: readonly Entity[], step: number): void {
    // Looking this up for each entity would take as long as all the rest.
    const noUpdate = Entity.prototype.update;
    for (let i = entities.length - 1; i >= 0; i--) {
      const entity = entities[i]!;
      if (entity.frozen) continue;
      const placement = entity['#placement'];
      placement.beginStep(step);
      if (placement.childList) this.#visit(placement.childList.all, step);
      if (entity.update !== noUpdate || placement.taskRunner) {
        this.#entities[this.#count++] = entity;
      }
    }
  }
}
