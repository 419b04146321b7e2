// What players compare: a recording's checksum, less all that is local.

import type { Engine, Resource } from '../../core/index.js';
import { isGameResource } from '../../core/seams.js';
import { Hash, StateWalk, hashingVisitor, type StateVisitor } from '../../time/replay/seams.js';

/** Sums up the shared game. In a live match, use it on the shared side. */
export class SharedSum {
  /** Each of the game's resources, and its sum as it was made. */
  readonly resources = new Map<Resource<unknown>, { value: object; first: number }>();
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** In a replay, local code may be the first to ask for a resource, so only its changes count. */
  get value(): number {
    let sum = this.#sum((walk) => this.walk(walk));
    for (const [key, { value, first }] of this.resources) sum += this.#sumOf(key, value) - first;
    return sum >>> 0;
  }

  addResource(key: Resource<unknown>, value: unknown): void {
    if (!isGameResource(key) || typeof value !== 'object' || !value) return;
    this.resources.set(key, { value, first: this.#sumOf(key, value) });
  }

  newWalk(visitor: StateVisitor): StateWalk {
    return new StateWalk(visitor, new Set([this.#engine.random, this.#engine.time]));
  }

  /** Goes through all of it but the resources. */
  walk(walk: StateWalk): void {
    const { stage, scenes, paused, timeScale, time, random } = this.#engine;
    walk.entity(stage, 'stage');
    for (const scope of scenes) {
      walk.entity(scope.stage, 'scene');
      walk.holder('data', 'scene', scope.scene);
    }
    walk.holder('data', 'engine', { paused, timeScale, step: time.step, random: random.state });
  }

  #sumOf({ name }: Resource<unknown>, value: object): number {
    return this.#sum((walk) => walk.holder('data', name, value));
  }

  #sum(use: (walk: StateWalk) => void): number {
    const hash = new Hash();
    use(this.newWalk(hashingVisitor(() => hash)));
    return hash.value;
  }
}
