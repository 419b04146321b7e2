import type { Engine, Entity } from '../../../core/index.js';
import { Behavior } from '../behavior.js';
import { lineage } from '../tree.js';
import type { Focus } from './focus.js';
import { ScreenWatch } from './screen.js';

/** Seconds after a press in which more of the same can be turned away. Mashing then gets through. */
const MEMORY = 0.7;

/** Remembers what the last press was aimed at, to judge the second half of a double tap. */
export class LastPress {
  readonly #engine: Engine;
  private readonly screen: ScreenWatch;
  private hit: Entity | undefined;
  private wasOnWidget = false;
  private step = -Infinity;

  constructor(engine: Engine, focus: Focus) {
    this.#engine = engine;
    this.screen = new ScreenWatch(engine, focus);
  }

  remember(hit: Entity | undefined): void {
    this.hit = hit;
    this.wasOnWidget = lineage(hit).some((entity) => entity.has(Behavior));
    this.step = this.#engine.time.step;
    this.screen.remember();
  }

  /**
   * True if a press in the same place, which would reach `hit`, was meant for something that has
   * gone. A game's own pieces may come and go under quick taps, so those do not count.
   */
  isOutdated(hit: Entity | undefined): boolean {
    const { step, realDt } = this.#engine.time;
    if ((step - this.step) * realDt > MEMORY || (hit && hit === this.hit)) return false;
    return this.wasOnWidget || this.screen.hasChanged;
  }
}
