// Timers, tweens, cutscenes and animations are tasks. Each lives on one entity and runs when that
// entity would update, so it pauses, freezes and ends with the entity at no cost to the game.

import { Entity } from '../index.js';
import { placementOf } from '../seams.js';
import { check } from '../support/check.js';
import { finishAll } from '../support/finish-all.js';

/**
 * What a timer, tween or cutscene pauses, freezes and ends with: an entity, a scene's scope, or the
 * engine. One that is owned in a HUD, such as by `scope.hud`, goes on while the game is paused.
 */
export type Owner = Entity | { readonly stage: Entity };

/** The owner's time in this step. It is an object since passing a fraction would allocate. */
export interface Clock {
  readonly dt: number;
  readonly step: number;
}

/** Something that takes game time, counted from the step after the one in which it was made. */
export abstract class Task {
  /** True holds it where it is. Default false. */
  paused = false;
  /** @internal */
  startStep = -1;
  /** @internal A cutscene that waits for this task to finish. */
  waiter: { taskFinished(): void } | undefined;
  /** @internal */
  readonly owner: Entity;
  private isDone = false;

  /** @internal */
  constructor(owner: Owner) {
    const entity = owner instanceof Entity ? owner : owner?.stage;
    check(entity instanceof Entity, 'The owner', "an entity, a scene's scope or the engine", owner);
    this.owner = entity;
  }

  /** True once it has finished or been cancelled, or its owner has ended. */
  get done(): boolean {
    return this.isDone;
  }

  /** Stops it for good, where it is, and calls none of its callbacks. */
  cancel(): void {
    if (this.isDone) return;
    this.isDone = true;
    this.ended();
  }

  /** @internal Call it last, once the arguments have passed their checks. */
  start(): this {
    this.sitOutStep();
    if (this.owner.destroyed) this.cancel();
    else taskListOf(this.owner).add(this);
    return this;
  }

  /** @internal For a kind of task of which an entity can have only one. */
  replaceOthers(): this {
    for (const task of taskListOf(this.owner).items) {
      if (task.constructor === this.constructor) task.cancel();
    }
    return this.start();
  }

  /** @internal Makes the timing the same whether or not the owner has had its turn in this step. */
  sitOutStep(): void {
    this.startStep = this.owner.engine?.time.step ?? -1;
  }

  /** @internal */
  abstract advance(clock: Clock): void;

  /** @internal */
  protected finish(onEnd?: () => void): void {
    if (this.isDone) return;
    this.cancel();
    onEnd?.();
    this.waiter?.taskFinished();
  }

  /** @internal Called once, however the task ends. */
  protected ended(): void {}
}

/** A task that never finishes, for an entity that moves by itself and leaves `update` to the game. */
export class Ticker extends Task {
  readonly advance: (clock: Clock) => void;

  constructor(owner: Entity, advance: (clock: Clock) => void) {
    super(owner);
    this.advance = advance;
  }
}

/** An entity's timers, tweens, cutscenes and animations that have not ended. */
export function tasksOf(entity: Entity): Task[] {
  const list = placementOf(entity).taskRunner as TaskList | undefined;
  return list?.items.filter((task) => !task.done) ?? [];
}

/** The tasks that change an entity's properties, oldest first, whoever owns them. */
export function moversOf(entity: Entity): Set<Task> {
  return (taskListOf(entity).movers ??= new Set());
}

/** Seconds between things that repeat. Anything shorter could keep one step busy for ever. */
export function checkInterval(seconds: number, name: string): void {
  check(Number.isFinite(seconds) && seconds >= 0.001, name, '0.001 seconds or more', seconds);
}

export function checkCount(count: number, name: string, min: number): void {
  const valid = count >= min && (Number.isInteger(count) || count === Infinity);
  check(valid, name, `a whole number, ${min} or more, or Infinity`, count);
}

function taskListOf(entity: Entity): TaskList {
  const placement = placementOf(entity);
  if (!placement.taskRunner) placement.relist();
  return (placement.taskRunner ??= new TaskList(entity)) as TaskList;
}

class TaskList {
  items: Task[] = [];
  movers: Set<Task> | undefined;
  /** The length at which `add` drops what is done, since a frozen owner's list never runs. */
  private tidyAt = 16;
  readonly #owner: Entity;
  readonly #clock = { dt: 0, step: 0 };

  constructor(owner: Entity) {
    this.#owner = owner;
    owner.onDestroy(() => finishAll(this.items, (task) => task.cancel()));
  }

  add(task: Task): void {
    // Most have one task. A first `push` would make room for 17, and so fill the processor's cache.
    if (this.items.length) this.items.push(task);
    else this.items = [task];
    if (this.items.length < this.tidyAt) return;
    // A new array, because `run` may be part of the way through the old one.
    this.items = this.items.filter(({ done }) => !done);
    this.tidyAt = this.items.length * 2 + 16;
  }

  run(): void {
    const { items } = this;
    const { time } = this.#owner.engine!;
    const clock = this.#clock;
    clock.dt = this.#owner.inHud ? time.realDt : time.dt;
    clock.step = time.step;
    let anyDone = false;
    for (let i = 0, count = items.length; i < count; i++) {
      const task = items[i]!;
      if (!task.done && !task.paused && task.startStep !== time.step) task.advance(clock);
      anyDone ||= task.done;
    }
    if (anyDone) this.#dropDone();
  }

  #dropDone(): void {
    const { items } = this;
    let kept = 0;
    for (let i = 0; i < items.length; i++) if (!items[i]!.done) items[kept++] = items[i]!;
    items.length = kept;
  }
}
