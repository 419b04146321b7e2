// A shared step may make or destroy something local, such as a spark or a label. No capture holds
// that, so it is undone by hand. What lies inside such an entity is that entity's own business.

import type { Engine, Entity } from '../../core/index.js';
import type { SharedSide } from '../../core/sides/seams.js';
import { Decorative } from '../../core/state/index.js';

/** Watches the decorations, and the entities at the top of each HUD. */
export class LocalEntities {
  /** What shared steps have made in this step of the engine, each with the step that made it. */
  readonly born: [entity: Entity, step: number][] = [];
  readonly #engine: Engine;
  readonly #side: SharedSide;
  readonly #known = new WeakSet<Entity>();
  #rows: unknown;

  constructor(engine: Engine, side: SharedSide) {
    this.#engine = engine;
    this.#side = side;
  }

  /** Takes note of what is new. Without a `step`, that is the player's own, and stays. */
  look(step?: number): void {
    const engine = this.#engine;
    const meet = (entity: Entity): void => {
      if (this.#known.has(entity)) return;
      this.#known.add(entity);
      this.#spareFromGuesses(entity);
      if (!step || !entity.parent) return;
      this.born.push([entity, step]);
      this.#side.undos.push(() => entity.destroy());
    };
    const { rows } = engine.world.query(Decorative);
    if (rows !== this.#rows) for (const [entity] of rows) meet(entity);
    this.#rows = rows;
    for (const { hud } of [engine, ...engine.scenes]) hud.children.forEach(meet);
  }

  /** A guess only takes it out of the tree. It ends when that step is run again, as a closed one. */
  #spareFromGuesses(entity: Entity): void {
    const side = this.#side;
    const { destroy } = entity;
    entity.destroy = () => {
      const { parent } = entity;
      if (!side.guard || parent?.destroyed) return destroy.call(entity);
      entity.detach();
      side.undos.push(() => entity.destroyed || parent?.add(entity));
    };
  }
}
