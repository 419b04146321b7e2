// How a game, or a part of the engine, says that something is not plain state.

import { engineComponent, type Component } from '../component.js';
import type { Engine } from '../engine.js';
import { Entity } from '../entity.js';
import type { Placement } from '../placement.js';
import { check } from '../support/check.js';

/** Keeps an entity and its children out of the game's state: a frame-rate label, a hint for touch. */
export const Decorative: Component = /* @__PURE__ */ engineComponent('Decorative');

/** How to save and put back what has no fields to read, such as a physics library's world. */
export interface StateHook<Saved = unknown> {
  /** Returns a copy that later steps leave alone. */
  capture(): Saved;
  /** Takes back what `capture` gave. It may be given the same copy more than once. */
  restore(saved: Saved): void;
}

/** On an object or its class: false if it is not state, or the hook that stands in for its fields. */
export const STATE = /* @__PURE__ */ Symbol('state');
/** On an object that `markStill` has been given. */
export const STILL = /* @__PURE__ */ Symbol('still');

export interface Marked {
  [STATE]?: false | StateHook;
  [STILL]?: StillMark;
}

export interface StillMark {
  /** Called after a restore has changed what the object holds. */
  restored(): void;
}

/**
 * Marks an object as no part of the game's state, and returns it. A restore leaves it and what
 * only it reaches alone, and checksums pass over it. Mark it when it is made.
 */
export function notState<T extends object>(object: T): T {
  check(Object(object) === object, 'What is not state', 'an object', object);
  if (object instanceof Entity) return object.set(Decorative);
  return Object.defineProperty(object, STATE, { value: false, configurable: true });
}

/**
 * Says that all that `object` reaches stays as it is until this is called again with a new mark, so
 * that captures can share one copy of it.
 */
export function markStill(object: object, mark: StillMark): void {
  (object as Marked)[STILL] = mark;
}

/** The outermost `Decorative` entity's placement, at or above this one. */
export function decorationOf(placement: Placement): Placement | undefined {
  let outermost: Placement | undefined;
  for (let at: Placement | undefined = placement; at; at = at.parent) {
    if (at.components?.has(Decorative)) outermost = at;
  }
  return outermost;
}

/** On an engine that guesses at steps: what is called before anything that cannot go back. */
export const BEFORE_DOOR = /* @__PURE__ */ Symbol('beforeDoor');

export interface Guarded {
  [BEFORE_DOOR]?: (() => void) | undefined;
}

/** Stands in the state for something that cannot go back. No restore may cross a `pass`. */
export class Door {
  /** What happened, as in "a cutscene has gone on". */
  readonly cause: string;
  passes = 0;

  constructor(cause: string) {
    this.cause = cause;
  }

  /** Call it before the door acts. In a step that is only a guess, it throws. */
  pass(engine: Engine | null): void {
    (engine as Guarded | null)?.[BEFORE_DOOR]?.();
    this.passes++;
  }
}
