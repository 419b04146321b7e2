// In an online match one engine runs two games: the shared one, which every player has, and the
// player's own around it. Each has its own scenes, systems, clock, random numbers and resources.
// They take turns in the engine's fields, so a game's code is the same on either side, and what
// captures and checks a whole engine sees only the shared game while that has its turn.

import { Clock } from '../clock.js';
import type { Engine } from '../engine.js';
import type { Entity } from '../entity.js';
import { EVENT_TYPES } from '../events.js';
import { PLACES, SCENES, SCENE_STACK, SINGLETONS } from '../hidden.js';
import type { InputChange } from '../input/changes.js';
import { Input } from '../input/input.js';
import { hook } from '../hook.js';
import { handlersAt, type Places } from '../places.js';
import { Random } from '../random.js';
import { SceneScope } from '../scene.js';
import { BEFORE_DOOR, Decorative, STATE, decorationOf, notState } from '../state/marks.js';
import type { Guarded } from '../state/marks.js';
import { Reruns, type RerunState } from '../state/reruns.js';
import { Rewinder, type Snapshot } from '../state/rewinder.js';
import { StepsUndone } from '../state/steps-run.js';
import { Handlers } from '../support/handlers.js';
import { isGameResource, type Resource } from '../system.js';
import { LoadCount, PendingLoads } from '../tasks/step-load.js';
import { SIDE, UNDOS, type Sided } from './marks.js';
import { listUpdates, runUpdates } from './updates.js';

// prettier-ignore
const STEP_PLACES = ['beforestep', 'startup', 'PreUpdate', 'Update', 'PostUpdate', 'Last', 'changeScenes', 'afterstep'] as const;

// prettier-ignore
const NEIGHBORS = ['startStep', 'startGameCode', 'firstLayout', 'uiInput', 'stepWidgets', 'uiLayout', 'endStep'] as const;
const NONE: readonly never[] = [];

type Key = Resource<unknown>;
type Getter = (key: Key) => unknown;

export class SharedSide {
  /** True while the shared game has its turn. */
  isEntered = false;
  /** Captures and restores the shared game alone. Use it inside `run`. */
  readonly rewinder: Rewinder;
  /** Called before anything that cannot go back. It throws to keep that from happening. */
  guard: (() => void) | undefined;
  /** Told of each resource of the game's own as it is made. */
  onResource: ((key: Key, value: unknown) => void) | undefined;
  readonly #engine: Engine;
  readonly #reruns: RerunState;
  /** Holds the shared game's `engine.stage`, so that it is drawn. */
  readonly #base: SceneScope;
  /** Each object whose fields take turns, and the values of the side that waits. */
  readonly #waiting: [object, object][];
  readonly #fields;
  readonly #localSingletons: Map<object, unknown>;
  readonly #sharedSingletons = new Map<object, unknown>();
  readonly #localGetters: Pick<Engine, 'resource' | 'use'>;
  #sharedScenes: readonly SceneScope[] = [];
  /** What the player's own game sees: the shared scenes, and its own above them. */
  #allScenes: readonly SceneScope[];
  /** The shared stages, which are frozen while they wait, and whether they really are. */
  readonly #frozen = new Map<Entity, boolean>();
  readonly #updates: Entity[] = [];
  /** What takes back the changes that steps since the capture have made to local things. */
  readonly #undos: (() => unknown)[] = [];

  constructor(engine: Engine, seed: number) {
    const { resource, use, time, camera } = engine;
    const own = Object.getPrototypeOf(engine) as Engine;
    this.#engine = engine;
    this.#reruns = engine.resource(Reruns);
    this.#base = new SceneScope(engine, {});
    this.#allScenes = engine.scenes;
    this.#localSingletons = engine[SINGLETONS];
    this.#localGetters = { resource, use };
    this.#fields = {
      stage: this.#base.stage,
      input: new Input(camera),
      touchControls: null,
      resource: this.#route(own.resource, 'resource'),
      use: this.#route(own.use as never, 'use'),
      [SCENE_STACK]: undefined,
      [SINGLETONS]: this.#sharedSingletons,
      [UNDOS]: this.#undos,
      [BEFORE_DOOR]: () => this.guard?.(),
    };
    // What shared code hooks in beside these places must reach the player's own steps.
    for (const place of NEIGHBORS) hook(engine, place, () => {})();
    const clock = new Clock();
    clock.setPace(time.realDt, 1);
    this.#waiting = [
      [engine, this.#fields],
      [engine[PLACES], newPlaces(engine, STEP_PLACES)],
      [time, clock],
      [engine.random, new Random(seed)],
    ];
    // The player's own code may read what the game itself keeps on the shared side.
    for (const [method, get] of Object.entries(this.#localGetters)) {
      const read: Getter = (key) =>
        isGames(key) && this.#sharedSingletons.has(key)
          ? this.#sharedSingletons.get(key)
          : (get as Getter).call(engine, key);
      Object.assign(engine, { [method]: read });
    }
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
    this.rewinder = this.run(() => this.#newRewinder());
  }

  /** The roots of the shared tree. */
  get stages(): Iterable<Entity> {
    return this.#frozen.keys();
  }

  /** The shared scenes' loads that are under way. */
  get pendingLoads(): ReadonlySet<Promise<void>> {
    return (
      (this.#sharedSingletons.get(PendingLoads) as Set<Promise<void>> | undefined) ?? new Set()
    );
  }

  /** Calls `act` on the shared side. */
  run<T>(act: () => T): T {
    return this.isEntered ? act() : this.#onOtherSide(act);
  }

  /** Calls `act` on the player's own side. */
  runLocal<T>(act: () => T): T {
    return this.isEntered ? this.#onOtherSide(act) : act();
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
      listUpdates(engine.stage, this.#updates, false);
      for (const { stage } of engine.scenes) listUpdates(stage, this.#updates, false);
    }
    begin();
    this.#call('PreUpdate');
    const { scenes } = engine;
    this.#call('Update');
    for (const { scene, frozen, stage } of scenes) {
      if (!engine.paused && !frozen && !stage.destroyed) scene.update?.(time.dt, input);
    }
    runUpdates(engine, this.#updates);
    this.#call('PostUpdate');
    this.#call('Last');
    this.#call('changeScenes');
    input.endStep();
    this.#call('afterstep');
    this.#markHuds();
  }

  /** The steps so far will not be taken back. */
  forgetUndos(): void {
    this.#undos.length = 0;
  }

  /** Goes back to a capture. What is drawn, and the moves that it blends, keep the player's own count of steps. */
  restore(snapshot: Snapshot): void {
    const { world } = this.#engine;
    const { step } = world;
    for (const undo of this.#undos.splice(0).reverse()) undo();
    this.rewinder.restore(snapshot, true);
    world.step = step;
  }

  /** Keeps the HUD of a new shared scene out of captures and checksums. */
  #markHuds(): void {
    for (const { hud } of this.#sharedScenes) if (!hud.has(Decorative)) notState(hud);
  }

  /** Updates the decorations in the shared tree, which the player's own step finds frozen. */
  stepDecorations(): void {
    const list: Entity[] = [];
    for (const [entity] of this.#engine.world.query(Decorative).rows) {
      const placement = entity['#placement'];
      if (decorationOf(placement) !== placement) continue;
      let above = entity.parent;
      while (above?.parent && !above.frozen) above = above.parent;
      if (above && this.#frozen.get(above) === false) listUpdates(entity, list, true);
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
    this.guard = undefined;
    try {
      this.run(() => {
        for (const scope of this.#sharedScenes.toReversed()) scope.end();
        engine.stage.destroy();
      });
    } finally {
      const value = this.#allScenes.filter((scope) => scope !== this.#base);
      Object.defineProperty(engine, SCENES, { value, writable: true });
      Object.assign(engine, this.#localGetters);
      Reflect.deleteProperty(engine.camera, STATE);
      for (const root of [this.#base.hud, engine.stage, engine.hud]) root.unset(Decorative);
      this.#reruns.goTo(this.#reruns.finalStep);
      this.#reruns.forgetFuture();
      this.#reruns.isPredicting = this.#reruns.isAside = false;
    }
  }

  /** The UI and the tools, which hook in around a place, have no part in a shared step. */
  #call(place: (typeof STEP_PLACES)[number]): void {
    const handlers = this.#engine[PLACES][place]!;
    handlers.before = handlers.after = NONE;
    handlers.call();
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
    const frozen = this.#frozen;
    if (!this.isEntered) {
      for (const root of engine.world.roots) {
        if (!frozen.has(root) && !root.has(Decorative) && root !== this.#base.stage) notState(root);
      }
      for (const [stage, isFrozen] of frozen) stage.frozen = isFrozen;
    } else {
      this.#markHuds();
      const shared = [this.#base, ...this.#sharedScenes];
      const local = this.#allScenes.filter(({ stage }) => !frozen.has(stage));
      const all = [...shared, ...local];
      if (all.length !== this.#allScenes.length || all.some((it, i) => it !== this.#allScenes[i])) {
        this.#allScenes = all;
      }
      frozen.clear();
      for (const { stage } of shared) {
        frozen.set(stage, stage.frozen);
        stage.frozen = true;
      }
    }
    for (const [object, values] of this.#waiting) exchange(object, values);
    this.#reruns.isAside = this.isEntered;
    this.isEntered = !this.isEntered;
    engine.world.isListed = false;
  }

  /** The page's handlers are the player's own, so the rewinder is shown empty lists in their place. */
  #newRewinder(): Rewinder {
    const engine = this.#engine;
    const isOwn = (name: string): boolean => STEP_PLACES.includes(name as never);
    const standIns = newPlaces(engine, [
      ...EVENT_TYPES.filter((type) => !isOwn(type)),
      'startGameCode',
    ]);
    exchange(engine[PLACES], standIns);
    const rewinder = new Rewinder(engine);
    exchange(engine[PLACES], standIns);
    // It has put itself in front of these, and must hear only of what is shared.
    engine.resource = this.#route(engine.resource, 'resource') as Engine['resource'];
    engine.use = this.#route(engine.use as never, 'use') as never;
    return rewinder;
  }

  /** Shared code gets a game's resources and plugins anew. The sound, the UI and the like are the player's own. */
  #route(getShared: Getter, method: 'resource' | 'use'): Getter {
    const engine = this.#engine;
    return (key) => {
      if (this.#sharedSingletons.has(key)) return this.#sharedSingletons.get(key);
      const isShared =
        isGames(key) ||
        (key as Sided)?.[SIDE] === 'each' ||
        [StepsUndone, LoadCount, PendingLoads].includes(key as never);
      if (!isShared) {
        return this.#localSingletons.get(key) ?? this.runLocal(() => engine[method](key as never));
      }
      const value = getShared.call(engine, key);
      if (isGameResource(key)) this.onResource?.(key, value);
      return value;
    };
  }
}

/** True for a resource or a plugin of the game's own. */
function isGames(key: Key & Sided): boolean {
  return !!key && !key[SIDE] && (isGameResource(key) || 'install' in Object(key));
}

/** Empty lists to exchange with the engine's own at these places, which it is made to have. */
function newPlaces(engine: Engine, names: readonly (keyof Places)[]): Record<string, Handlers> {
  for (const name of names) handlersAt(engine, name);
  return Object.fromEntries(names.map((name) => [name, new Handlers()]));
}

/** Swaps each field of `values` with that of `object`. */
function exchange(object: object, values: object): void {
  for (const key of Reflect.ownKeys(values)) {
    const value: unknown = Reflect.get(object, key);
    Reflect.set(object, key, Reflect.get(values, key));
    Reflect.set(values, key, value);
  }
}
