// In an online match one engine runs two games: the shared one, which every player has, and the
// player's own around it. Each has its own scenes, systems, clock, random numbers and resources.
// They take turns in the engine's fields, so a game's code is the same on either side, and what
// captures and checks a whole engine sees only the shared game while that has its turn.

import { Clock } from '../clock.js';
import { Engine } from '../engine.js';
import type { Entity } from '../entity.js';
import { PLACES, SCENES, SCENE_STACK, SINGLETONS } from '../hidden.js';
import type { InputChange } from '../input/changes.js';
import { Input } from '../input/input.js';
import { handlersAt } from '../places.js';
import { Random } from '../random.js';
import { SceneScope, endScenes } from '../scene.js';
import { BEFORE_DOOR, Decorative, STATE, decorationOf, notState } from '../state/marks.js';
import type { Guarded } from '../state/marks.js';
import { Reruns, type RerunState } from '../state/reruns.js';
import { Rewinder, type Snapshot } from '../state/rewinder.js';
import { StepsUndone } from '../state/steps-run.js';
import { updateScenes } from '../step.js';
import { Handlers } from '../support/handlers.js';
import { isGameResource, type Plugin, type Resource } from '../system.js';
import { LoadCount, PendingLoads } from '../tasks/step-load.js';
import { keepViewLocal } from './local-view.js';
import { UNDOS } from './undos.js';
import { listUpdates, runUpdates } from './updates.js';

/** The places at which each side has handlers of its own. The page's events are the player's. */
// prettier-ignore
const STEP_PLACES = ['beforestep', 'startup', 'PreUpdate', 'Update', 'PostUpdate', 'Last', 'afterstep'] as const;

type Key = Resource<unknown> & Plugin<unknown>;

export class SharedSide {
  /** True while the shared game has its turn. */
  isEntered = false;
  /** Captures and restores the shared game alone. Use it inside `run`. */
  readonly rewinder: Rewinder;
  /** Set while a step is a guess. It is called before anything that cannot go back, and throws. */
  guard: (() => void) | undefined;
  /** The shared stages, and whether each is frozen for the shared game. See `hold`. */
  readonly stages = new Map<Entity, boolean>();
  /** What takes back the changes that steps since the capture have made to local things. */
  readonly undos: (() => unknown)[] = [];
  readonly #engine: Engine;
  readonly #reruns: RerunState;
  /** Holds the shared game's `engine.stage`, so that it is drawn, and its `engine.signal`. */
  readonly #base: SceneScope;
  /** Each object whose fields take turns, and the values of the side that waits. */
  readonly #waiting: [object, object][];
  readonly #places: Record<string, Handlers> = {};
  readonly #updates: Entity[] = [];
  readonly #localGetters: Pick<Engine, 'resource' | 'use'>;
  #sharedScenes: readonly SceneScope[] = [];
  /** What the player's own game sees: the shared scenes, and its own above them. */
  #allScenes: readonly SceneScope[];

  /** `onShared` is told of each resource and plugin that is made for the shared game. */
  constructor(engine: Engine, seed: number, onShared: (key: Key, value: unknown) => void) {
    const { resource, use, time, camera, [SINGLETONS]: local } = engine;
    const shared = new Map<object, unknown>();
    const clock = new Clock();
    clock.setPace(time.realDt, 1);
    for (const place of STEP_PLACES) {
      handlersAt(engine, place);
      this.#places[place] = new Handlers();
    }
    this.#engine = engine;
    this.#reruns = engine.resource(Reruns);
    this.#base = new SceneScope(engine, {});
    this.#allScenes = engine.scenes;
    this.#localGetters = { resource, use };
    const fields = {
      stage: this.#base.stage,
      signal: this.#base.signal,
      input: new Input(camera),
      touchControls: null,
      resource: Engine.prototype.resource,
      use: Engine.prototype.use,
      [SCENE_STACK]: undefined,
      [SINGLETONS]: shared,
      [UNDOS]: this.undos,
      [BEFORE_DOOR]: () => this.guard?.(),
    };
    this.#waiting = [
      [engine, fields],
      [engine[PLACES], this.#places],
      [time, clock],
      [engine.random, new Random(seed)],
    ];
    Object.defineProperty(engine, SCENES, {
      get: () => (this.isEntered ? this.#sharedScenes : this.#allScenes),
      set: (scenes: SceneScope[]) => {
        (engine as Guarded)[BEFORE_DOOR]?.();
        if (this.isEntered) this.#sharedScenes = scenes;
        else this.#allScenes = scenes;
      },
    });
    notState(camera);
    this.#reruns.isPredicting = this.#reruns.isAside = true;
    const handlers = Object.values(this.#places) as unknown as Handlers<never>[];
    this.rewinder = this.run(() => new Rewinder(engine, handlers));

    for (const method of ['resource', 'use'] as const) {
      const [getLocal, getShared] = [engine[method], fields[method]] as ((key: Key) => never)[];
      // The player's own code may read what the game itself keeps on the shared side.
      engine[method] = (key: unknown) =>
        shared.has(key as Key) && !isEachSides(key as Key)
          ? (shared.get(key as Key) as never)
          : getLocal!.call(engine, key as Key);
      // The sound, the UI and the like are the player's own, whoever asks for them.
      fields[method] = ((key: Key) => {
        if (shared.has(key)) return shared.get(key);
        // The game's own is made once, and may draw random numbers or add systems, so never by a guess.
        if (isGames(key)) this.guard?.();
        else if (!isEachSides(key)) {
          return local.get(key) ?? this.#onOtherSide(() => engine[method](key as never));
        }
        const value = getShared!(key);
        onShared(key, value);
        return value;
      }) as never;
    }
  }

  /** Calls `act` on the shared side. */
  run<T>(act: () => T): T {
    return this.isEntered ? act() : this.#onOtherSide(act);
  }

  /** One shared step, in the order of `runStep`. `begin` brings in what the players did. */
  step(frame: readonly InputChange[], begin: () => void): void {
    const engine = this.#engine;
    const { input, world, time } = engine;
    this.#reruns.step++;
    this.#call('beforestep');
    (time as Clock).advance();
    input.takeFrame().splice(0, Infinity, ...frame);
    this.#call('startup');
    if (!world.isListed) {
      world.isListed = true;
      this.#updates.length = 0;
      for (const { stage } of [engine, ...engine.scenes]) listUpdates(stage, this.#updates, false);
    }
    begin();
    this.#call('PreUpdate');
    const { scenes } = engine;
    this.#call('Update');
    updateScenes(engine, scenes);
    runUpdates(engine, this.#updates);
    this.#call('PostUpdate');
    this.#call('Last');
    engine[PLACES].changeScenes?.call();
    input.endStep();
    this.#call('afterstep');
    this.#sharedScenes.forEach(keepViewLocal);
  }

  /** Goes back to a capture. What is drawn, and the moves that it blends, keep the player's own count of steps. */
  restore(snapshot: Snapshot): void {
    const { world } = this.#engine;
    const { step } = world;
    while (this.undos.length) this.undos.pop()!();
    this.rewinder.restore(snapshot, true);
    world.step = step;
  }

  /** While the shared stages are held, the player's own step passes over them, but so does the UI. */
  hold(isHeld: boolean): void {
    for (const [stage, isFrozen] of this.stages) stage.frozen = isHeld || isFrozen;
  }

  /** Updates the decorations in the shared tree, which the player's own step passes over. */
  stepDecorations(): void {
    const list: Entity[] = [];
    for (const [entity] of this.#engine.world.query(Decorative).rows) {
      const placement = entity['#placement'];
      if (decorationOf(placement) !== placement) continue;
      let above = entity.parent;
      while (above?.parent && !above.frozen) above = above.parent;
      if (this.stages.get(above!) === false) listUpdates(entity, list, true);
    }
    runUpdates(this.#engine, list);
  }

  /** Gives a local entity `count` updates at once. */
  fastForward(entity: Entity, count: number): void {
    while (count-- > 0) runUpdates(this.#engine, listUpdates(entity, [], true));
  }

  /** Ends the shared scenes, and leaves the engine as it was. */
  destroy(): void {
    const engine = this.#engine;
    const reruns = this.#reruns;
    this.guard = undefined;
    try {
      this.run(() => {
        endScenes(engine);
        engine.stage.destroy();
      });
    } finally {
      Object.defineProperty(engine, SCENES, { value: this.#allScenes, writable: true });
      Object.assign(engine, this.#localGetters);
      Reflect.deleteProperty(engine.camera, STATE);
      engine.stage.unset(Decorative);
      engine.hud.unset(Decorative);
      reruns.goTo(reruns.finalStep);
      reruns.forgetFuture();
      reruns.isPredicting = reruns.isAside = false;
      this.#base.end();
    }
  }

  /** The UI and the tools, which hook in around a place, have no part in a shared step. */
  #call(place: (typeof STEP_PLACES)[number]): void {
    for (const entry of this.#engine[PLACES][place]!.entries) if (entry.stopWaiting) entry.run();
  }

  #onOtherSide<T>(act: () => T): T {
    this.#takeTurns();
    try {
      return act();
    } finally {
      this.#takeTurns();
    }
  }

  #takeTurns(): void {
    const engine = this.#engine;
    const { stages, isEntered } = this;
    if (isEntered) {
      this.#sharedScenes.forEach(keepViewLocal);
      const shared = [this.#base, ...this.#sharedScenes];
      const all = [...shared, ...this.#allScenes.filter(({ stage }) => !stages.has(stage))];
      if (all.length !== this.#allScenes.length || all.some((it, i) => it !== this.#allScenes[i])) {
        this.#allScenes = all;
      }
      stages.clear();
      for (const { stage } of shared) stages.set(stage, stage.frozen);
    } else {
      this.hold(false);
      for (const root of engine.world.roots) {
        if (!stages.has(root) && !root.has(Decorative)) notState(root);
      }
    }
    for (const place of STEP_PLACES) {
      // What either side has hooked in beside a place must reach the player's own steps.
      const { before, after } = engine[PLACES][place]!;
      Object.assign(this.#places[place]!, { before, after });
    }
    for (const [object, values] of this.#waiting) exchange(object, values);
    this.#reruns.isAside = isEntered;
    this.isEntered = !isEntered;
    engine.world.isListed = false;
  }
}

/** True for a resource or a plugin of the game's own. */
function isGames(key: Key): boolean {
  return !!key && !key['#side'] && (isGameResource(key) || !!key.install);
}

/** True for one of the engine's of which shared code and local code each get their own. */
function isEachSides(key: Key): boolean {
  return key?.['#side'] === 'each' || [StepsUndone, LoadCount, PendingLoads].includes(key as never);
}

/** Swaps each field of `values` with that of `object`. */
function exchange(object: object, values: object): void {
  const [one, other] = [object, values] as Record<PropertyKey, unknown>[];
  for (const key of Reflect.ownKeys(values)) [one![key], other![key]] = [other![key], one![key]];
}
