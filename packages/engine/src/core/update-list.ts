import type { Engine } from './engine.js';
import { Entity } from './entity.js';
import type { Placement } from './placement.js';

/**
 * The entities that will update in this step. They are listed before any of them runs, so that
 * an update may add, move and destroy entities without one being skipped or run twice. The list
 * serves until `Placement.relist`, so an entity with nothing to do costs a step nothing.
 */
export class UpdateList {
  readonly #engine: Engine;
  /** From the last to the first, so that those which update first are still in the processor's cache. */
  readonly #entities: Entity[] = [];
  #count = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  beginStep(): void {
    const { world, time } = this.#engine;
    world.step = time.step;
    if (world.isListed) return;
    world.isListed = true;
    this.#count = 0;
    this.#visit(world.roots, Entity.prototype.update);
    this.#entities.length = this.#count;
  }

  run(): void {
    const { time, input } = this.#engine;
    const entities = this.#entities;
    for (let i = entities.length - 1; i >= 0; i--) {
      const entity = entities[i]!;
      const placement = entity['#placement'];
      if (placement.taskRunner && this.#isActive(placement)) placement.taskRunner.run();
      if (this.#isActive(placement)) entity.update(placement.inHud ? time.realDt : time.dt, input);
    }
  }

  #isActive({ world, frozen, inHud }: Placement): boolean {
    return world === this.#engine.world && !frozen && (inHud || !this.#engine.paused);
  }

  #visit(entities: readonly Entity[], noUpdate: Entity['update']): void {
    for (let i = entities.length - 1; i >= 0; i--) {
      const entity = entities[i]!;
      const { frozen, childList, taskRunner } = entity['#placement'];
      if (frozen) continue;
      if (childList) this.#visit(childList.all, noUpdate);
      if (taskRunner || entity.update !== noUpdate) this.#entities[this.#count++] = entity;
    }
  }
}
