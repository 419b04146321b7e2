import type { Engine, Entity, SceneScope } from '../../../core/index.js';
import type { Focus } from './focus.js';

/** Tells whether the player still faces the same screen: the same scene, and the same dialog. */
export class ScreenWatch {
  readonly #engine: Engine;
  readonly #focus: Focus;
  private scene: SceneScope | undefined;
  private modal: Entity | undefined;

  constructor(engine: Engine, focus: Focus) {
    this.#engine = engine;
    this.#focus = focus;
  }

  /** True if it is another screen than at the last `remember`. */
  get hasChanged(): boolean {
    return this.scene !== this.#engine.scenes.at(-1) || this.modal !== this.#focus.modal;
  }

  remember(): void {
    this.scene = this.#engine.scenes.at(-1);
    this.modal = this.#focus.modal;
  }
}
