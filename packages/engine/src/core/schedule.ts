import { check } from './support/check.js';
import { Handlers, type HandlerOptions } from './support/handlers.js';
import type { Engine } from './engine.js';
import type { SceneScope } from './scene.js';
import type { System, SystemOptions } from './system.js';

/** The systems of an engine, by phase. */
export class Schedule {
  readonly startup = new Handlers();
  readonly phases = {
    PreUpdate: new Handlers(),
    Update: new Handlers(),
    PostUpdate: new Handlers(),
    Last: new Handlers(),
  };
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  add(system: System, options: SystemOptions = {}, scope?: SceneScope): () => void {
    const { phase = 'Update', whilePaused } = options;
    check(this.phases[phase], 'phase', `one of ${Object.keys(this.phases).join(', ')}`, phase);
    const run = this.#bindLater(system);
    return this.phases[phase].add(() => {
      if ((whilePaused || !this.#engine.paused) && !scope?.frozen) run();
    }, options);
  }

  addStartup(system: System, options?: HandlerOptions): () => void {
    const run = this.#bindLater(system);
    const remove = this.startup.add(() => {
      remove();
      run();
    }, options);
    return remove;
  }

  clear(): void {
    for (const systems of [this.startup, ...Object.values(this.phases)]) systems.clear();
  }

  /** Resources are found at the first run, so plugins and systems can be added in any order. */
  #bindLater(system: System): () => void {
    check(
      typeof system === 'object' && system?.bind,
      'The system',
      'a result of defineSystem',
      system,
    );
    let run: (() => void) | undefined;
    return () => (run ??= system.bind(this.#engine))();
  }
}
