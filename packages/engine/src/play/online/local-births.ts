// A shared step may make something local, such as a spark or a label. Run again, it makes another.

import type { Engine, Entity } from '../../core/index.js';
import { whenUndone } from '../../core/sides/seams.js';
import { Decorative } from '../../core/state/index.js';

/** Knows which decorations and HUD entities shared steps have made. */
export class LocalBirths {
  /** What shared steps have made in this step of the engine, each with the step that made it. */
  readonly latest: [entity: Entity, step: number][] = [];
  readonly #engine: Engine;
  readonly #known = new WeakSet<Entity>();
  #rows: unknown;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Takes note of what is new. Without a `step`, that is the player's own, and stays. */
  look(step?: number): void {
    const { world, scenes, hud } = this.#engine;
    const meet = (entity: Entity): void => {
      if (this.#known.has(entity)) return;
      this.#known.add(entity);
      if (!step || !entity.parent) return;
      this.latest.push([entity, step]);
      whenUndone(this.#engine, () => entity.destroy());
    };
    const { rows } = world.query(Decorative);
    if (rows !== this.#rows) for (const [entity] of rows) meet(entity);
    this.#rows = rows;
    hud.children.forEach(meet);
    for (const scope of scenes) scope.hud.children.forEach(meet);
  }
}
