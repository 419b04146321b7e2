// A replay is one plain run, with no shared and local side. So that its checksums agree with the
// live match's all the same, what local code adds is marked as decoration, or left out by name.

import type { Engine, Entity, Resource } from '../../core/index.js';
import { SceneScope, hook } from '../../core/seams.js';
import { keepViewLocal } from '../../core/sides/seams.js';
import { Decorative, notState } from '../../core/state/index.js';
import { Kept, STATE } from '../../core/state/seams.js';
import { onAbort } from '../../core/support/on-abort.js';
import { OwnChecksum } from '../../time/replay/seams.js';
import { Match } from './match.js';
import type { MatchRules } from './options.js';
import { SharedSum } from './shared-sum.js';

export class ReplayedMatch extends Match {
  readonly me = null;
  readonly rollbacks = 0;
  readonly roundTrip = 0;
  readonly isConnected = true;
  readonly isShared = true;
  /** It is in no list of scenes, so it outlasts the shared ones. */
  readonly local: SceneScope;
  readonly #engine: Engine;

  /** `resources` are the names of the shared ones. */
  constructor(engine: Engine, rules: MatchRules, resources: readonly string[]) {
    super(engine, rules.actions);
    this.#engine = engine;
    this.local = new SceneScope(engine, {});
    engine.hud.add(notState(this.local.hud));
    this.local.hud.add(notState(this.local.stage));
    engine.stage.children.forEach(notState);
    engine.stage.get(Kept)?.objects.splice(0);
    sumShared(engine, resources);
    hook(engine, 'startGameCode', () => engine.scenes.forEach(keepViewLocal));
    hook(engine, 'endGameCode', () => this.#placeLocalStage());
  }

  get step(): number {
    return this.#engine.time.step;
  }

  get confirmedStep(): number {
    return this.step;
  }

  /** Call it after the set-up. What else comes before the first step is the player's own. */
  closeSetUp(): void {
    const { stage } = this.#engine;
    const shared = new Set(stage.children);
    const { objects } = stage.get(Kept)!;
    const sharedObjects = objects.length;
    const remove = hook(this.#engine, 'startStep', () => {
      remove();
      objects.length = sharedObjects;
      for (const child of stage.children) if (!shared.has(child)) notState(child);
    });
  }

  do(): void {}

  leave(): void {}

  recording(): never {
    throw new Error('This match is a replay of a recording.');
  }

  /** While it has something to show, it lies above the top scene's entities. It waits in the HUD. */
  #placeLocalStage(): void {
    const { stage, hud } = this.local;
    const top = this.#engine.scenes.at(-1);
    if (!top || !stage.children.length || stage.parent === top.stage) return;
    top.stage.add(stage).depth = Number.MAX_VALUE;
    onAbort(top.signal, () => hud.add(stage));
  }
}

function sumShared(engine: Engine, resources: readonly string[]): void {
  const sum = new SharedSum(engine);
  const get = engine.resource.bind(engine);
  engine.resource = <T>(key: Resource<T>): T => {
    const value = get(key);
    if (!sum.resources.has(key) && resources.includes(key.name)) sum.addResource(key, value);
    return value;
  };
  const markLocal = (hud: Entity): unknown => hud.has(Decorative) || notState(hud);
  engine.resource(OwnChecksum).sum = () => {
    // A shared field may hold one of these.
    for (const { hud } of [engine, ...engine.scenes]) markLocal(hud);
    notState(engine.camera);
    const { value } = sum;
    // The timeline does take it back.
    Reflect.deleteProperty(engine.camera, STATE);
    return value;
  };
}
