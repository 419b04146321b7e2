// What players compare: a recording's checksum, less all that is local.

import type { Engine, Resource } from '../../core/index.js';
import { StateWalk, sumOf, type Walk } from '../../time/replay/seams.js';

type Visitor = Parameters<Walk>[1];

/** Walks the shared game. Use it on the shared side. */
export class SharedWalk {
  readonly #engine: Engine;
  /** Each of the game's resources, and its checksum as it was made. */
  readonly #resources = new Map<Resource<unknown>, { value: object; first: number }>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  addResource(key: Resource<unknown>, value: unknown): void {
    if (typeof value === 'object' && value) {
      this.#resources.set(key, { value, first: this.#checksumOf(value) });
    }
  }

  /** `isWhole` takes in the resources that have not changed too, to name a field in one. */
  walk(visitor: Visitor, isWhole = false): void {
    const { stage, scenes, paused, timeScale, time, random } = this.#engine;
    const walk = this.#newWalk(visitor);
    walk.entity(stage, 'stage');
    for (const scope of scenes) walk.entity(scope.stage, 'scene');
    scenes.forEach(({ scene }, index) => walk.holder('data', `scene ${index + 1}`, scene));
    // A wrong guess may have made one on this machine alone, so one counts only once it has changed.
    const changed = [...this.#resources].filter(
      ([, it]) => isWhole || this.#checksumOf(it.value) !== it.first,
    );
    changed.sort(([a], [b]) => Number(a.name > b.name) - Number(a.name < b.name));
    for (const [{ name }, { value }] of changed) walk.holder('data', name, value);
    walk.holder('clock', 'clock', { paused, timeScale, step: time.step });
    walk.holder('random', 'random', { state: random.state });
  }

  get checksum(): number {
    return sumOf((visitor) => this.walk(visitor)).whole;
  }

  #checksumOf(value: object): number {
    return sumOf((visitor) => this.#newWalk(visitor).holder('data', '', value)).whole;
  }

  #newWalk(visitor: Visitor): StateWalk {
    const { random, time } = this.#engine;
    return new StateWalk(visitor, new Set([random, time]));
  }
}
