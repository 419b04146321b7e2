import type { Engine } from '../engine.js';
import type { Entity } from '../entity.js';
import { SINGLETONS } from '../hidden.js';
import { hook } from '../hook.js';
import { handlersAt } from '../places.js';
import { queriesOf } from '../queries.js';
import type { SceneScope } from '../scene.js';
import type { Handlers } from '../support/handlers.js';
import type { Resource } from '../system.js';
import { Copy, type Part } from './copy.js';
import { HeldInput } from './held-input.js';
import { Decorative, STILL, markStill, notState, type Marked } from './marks.js';
import type { Note } from './note.js';
import { MAP } from './plain-forms.js';
import { Reruns } from './reruns.js';
import { gameHandlers, rootsOf } from './roots.js';
import { StepsUndone } from './steps-run.js';
import { tooLarge } from './too-large.js';
import { TouchLayout } from './touch-layout.js';
import { TooLargeError, Tracker } from './tracker.js';
import { TreeRepair } from './tree-repair.js';

/** Steps between searches for what is no longer reached. Until then it is copied for nothing. */
const TIDY_INTERVAL = 64;

/** All of a game's state as one step left it. */
export interface Snapshot {
  readonly copy: Copy;
  readonly step: number;
  /** Its `Reruns.step`. */
  readonly runStep: number;
  readonly scenes: readonly SceneScope[];
  readonly background: string;
  readonly input: HeldInput;
  readonly touch: TouchLayout | undefined;
  /** What the next step is brought level with, if the game has just restored a state. */
  readonly realInput: HeldInput | undefined;
  /** The order in which components came, from which every query's follows. */
  readonly arrivals: Note<Map<unknown, unknown>>;
  /** How many resources and plugins had been made since captures began. */
  readonly births: number;
}

/** Captures and restores one engine, between its steps. */
export class Rewinder {
  /** True once the game itself has captured, and not only a tool. */
  isUsedByGame = false;
  readonly #engine: Engine;
  readonly #handlers: Handlers<never>[];
  #tracker = new Tracker();
  #roots: unknown[] = [];
  /** What `#roots` was listed for. */
  #scenes: unknown;
  #singletonCount = 0;
  #decorations: unknown;
  #tidiedAt = -Infinity;
  #arrivals: Snapshot['arrivals'] | undefined;
  /** Each resource and plugin that has been made since captures began, as it was then. */
  readonly #births: Copy[] = [];
  /** The real input, while a restored one stands in for it. */
  #realInput: HeldInput | undefined;

  /** `handlers` are the lists that go back with the rest. */
  constructor(engine: Engine, handlers: Handlers<never>[]) {
    this.#engine = engine;
    this.#handlers = handlers;
    engine.resource(StepsUndone);
    engine.resource = this.#noticingBirths(engine.resource.bind(engine)) as Engine['resource'];
    engine.use = this.#noticingBirths(engine.use.bind(engine)) as Engine['use'];
  }

  /** As a step begins, brings input that has been restored level with the real one. */
  levelInput(): void {
    this.#realInput?.level(this.#engine.input);
    this.#realInput = undefined;
  }

  /** `copy` is filled again, which ends the snapshot that it was part of. */
  capture(copy = new Copy()): Snapshot {
    const engine = this.#engine;
    const { time, scenes, background, input } = engine;
    const stepsRun = time.step + engine.resource(StepsUndone).count;
    const isExact = Math.abs(stepsRun - this.#tidiedAt) >= TIDY_INTERVAL || scenes !== this.#scenes;
    if (isExact) this.#tidiedAt = stepsRun;
    this.#forgetNewDecorations();
    this.#fill(copy, isExact);

    const { arrivals } = queriesOf(engine);
    if (!this.#arrivals || !MAP.save(this.#arrivals, copy.tape, 0))
      this.#arrivals = MAP.read(arrivals);
    return {
      copy,
      step: time.step,
      runStep: engine.resource(Reruns).step,
      scenes,
      background,
      input: new HeldInput(input),
      touch: TouchLayout.of(engine.touchControls),
      realInput: this.#realInput,
      arrivals: this.#arrivals,
      births: this.#births.length,
    };
  }

  /** The one-way door that lies between `snapshot` and now, if any. */
  obstacleTo({ scenes, copy }: Snapshot): string | undefined {
    if (this.#engine.signal.aborted) return 'the engine has been destroyed';
    return scenes === this.#engine.scenes ? obstacleIn(copy) : 'the scene has changed';
  }

  /**
   * Ask `obstacleTo` first. A tool that runs the same steps again sets `keepsInput`, and gives each
   * its old input. Otherwise the next step has the keys that are really held.
   */
  restore(snapshot: Snapshot, keepsInput = false): void {
    const engine = this.#engine;
    const { time, world, input } = engine;
    const tree = new TreeRepair(time.step, snapshot.step);
    const stepBefore = time.step;
    const decorations = world.query(Decorative).rows;
    const stills: Part[] = [];

    for (let i = snapshot.births; i < this.#births.length; i++) this.#births[i]!.load(tree);
    loadWithParts(snapshot.copy, tree, stills);
    tree.finish();
    this.#restoreQueries(snapshot);
    for (const [entity] of decorations) keepSliding(entity, stepBefore, snapshot.step);
    for (const { root, mark } of stills) {
      mark!.restored();
      markStill(root, mark!);
    }

    engine.background = snapshot.background;
    snapshot.touch?.load([engine.touchControls]);
    engine.resource(StepsUndone).count += stepBefore - snapshot.step;
    this.#realInput = keepsInput ? snapshot.realInput : (this.#realInput ?? new HeldInput(input));
    snapshot.input.load(input);
    world.step = snapshot.step;
    world.isListed = false;
    world.hasMoved = true;
    if (keepsInput) engine.resource(Reruns).goTo(snapshot.runStep);
    handlersAt(engine, 'stateRestored').call();
    handlersAt(engine, 'recordRestore').call();
    if (tree.errors.length) throw tree.errors[0];
  }

  #fill(copy: Copy, isExact: boolean): void {
    const engine = this.#engine;
    if (engine.scenes !== this.#scenes || engine[SINGLETONS].size !== this.#singletonCount) {
      this.#roots = [...Object.values(rootsOf(engine)), ...this.#handlers];
      this.#scenes = engine.scenes;
      this.#singletonCount = engine[SINGLETONS].size;
    }
    // What is no longer reached may be what has taken it over the limit, so it gets a second try.
    for (let tries = 2; tries--;) {
      try {
        return void this.#tracker.fill(copy, this.#roots, isExact);
      } catch (error) {
        this.#tracker = new Tracker();
        if (!(error instanceof TooLargeError)) throw error;
      }
    }
    throw tooLarge(engine);
  }

  /** An entity may be made `Decorative` after it has been captured. */
  #forgetNewDecorations(): void {
    const { rows } = this.#engine.world.query(Decorative);
    if (rows === this.#decorations) return;
    this.#decorations = rows;
    if (rows.some(([entity]) => this.#tracker.has(entity))) this.#tracker = new Tracker();
  }

  #restoreQueries({ arrivals, copy }: Snapshot): void {
    if (MAP.save(arrivals, copy.tape, 0)) return;
    const queries = queriesOf(this.#engine);
    const present = [...queries.arrivals];
    MAP.load(arrivals, copy.tape, 0, undefined as never);
    // Decorations have come and gone as they pleased.
    for (const [data, entity] of present) queries.arrivals.set(data, entity);
    for (const [data, entity] of queries.arrivals) {
      const carried = entity.engine === this.#engine && entity['#placement'].components?.values();
      if (!carried || ![...carried].includes(data)) queries.arrivals.delete(data);
    }
    for (const query of queries.all) queries.refill(query);
  }

  /**
   * Systems hold on to resources and plugins, so a restore cannot unmake one. It stays, with the
   * handlers that it added, and goes back to how it was made.
   */
  #noticingBirths(get: (key: never) => unknown): (key: never) => unknown {
    return (key) => {
      if (this.#engine[SINGLETONS].has(key)) return get(key);
      const earlier = new Set(this.#handlers.flatMap(({ entries }) => entries));
      const value = get(key);
      for (const entry of this.#handlers.flatMap(({ entries }) => entries)) {
        if (!earlier.has(entry)) entry.lasts = true;
      }
      this.#births.push(
        new Tracker(undefined, this.#tracker, null).fill(new Copy(), [value], false),
      );
      return value;
    };
  }
}

export const Rewinders: Resource<Rewinder> = {
  name: 'Rewinder',
  create(engine) {
    engine.resource(Reruns);
    engine.world.query(Decorative);
    const rewinder = notState(new Rewinder(engine, gameHandlers(engine)));
    hook(engine, 'startGameCode', () => rewinder.levelInput());
    return rewinder;
  },
};

function obstacleIn({ doors, parts }: Copy): string | undefined {
  for (let i = 0; i < doors.length; i++) {
    const cause = doors[i]!.form.obstacle!(doors[i]!);
    if (cause) return cause;
  }
  for (let i = 0; i < parts.length; i++) {
    const cause = parts[i]!.mark && obstacleIn(parts[i]!.copy);
    if (cause) return cause;
  }
  return undefined;
}

/** The parts go first, so that the main copy has the last word on what both hold. */
function loadWithParts(copy: Copy, tree: TreeRepair, stills: Part[]): void {
  const due = copy.parts.filter(isDue);
  for (const part of due) {
    if (part.mark) stills.push(part);
    loadWithParts(part.copy, tree, stills);
  }
  copy.load(tree);
}

/** A still part is loaded if it has been refreshed since, and a decoration if it left with its parent. */
function isDue({ root, mark, copy }: Part): boolean {
  if (mark) return (root as Marked)[STILL] !== mark;
  const { keys, values } = copy.notes[0]!;
  const parent = values[keys!.indexOf('#parent')] as Entity | null;
  return !(root as Entity).engine && !!parent && !parent.engine;
}

/** The clock has gone back under a decoration, which counts its last move by the clock's steps. */
function keepSliding(entity: Entity, stepBefore: number, stepAfter: number): void {
  const placement = entity['#placement'];
  placement.step = placement.step === stepBefore ? stepAfter : undefined;
  for (const child of entity.children)
    if (!child.has(Decorative)) keepSliding(child, stepBefore, stepAfter);
}
