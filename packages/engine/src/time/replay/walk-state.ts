// The one list of what a game's state is. A checksum and a snapshot are both made from this walk,
// so its order and its values are part of version 2 of the file format.

import { Entity, type Engine } from '../../core/index.js';
import { isEngineComponent, placementOf } from '../../core/seams.js';
import { AddedState, Decorative, NOTE_STATE } from './checked-state.js';
import type { NoteState, StateValue } from './checked-state.js';

/** Of one component's data, so that one which holds a whole level does not slow the game. */
const MAX_VALUES = 1000;
// prettier-ignore
const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY', 'alpha', 'depth'] as const;
/** Taken from any entity that has them as a number, a string or a boolean. */
const PROPERTIES = 'visible frozen clip flipX flipY text value checked index'.split(' ');

export type ClockState = Pick<Engine, 'paused' | 'timeScale' | 'stepLength'>;

export interface StateVisitor {
  /** An entity begins. Its fields, its components and its children follow, and then `leave`. */
  enter(entity: Entity): void;
  leave(): void;
  readonly field: NoteState;
  /** One value in a component's data. `path` starts with the component's name, and is reused. */
  datum(path: readonly string[], value: StateValue): void;
  /** What one `addToChecksum` gave. */
  added(json: string): void;
  setting(part: 'clock' | 'camera' | 'random', field: string, value: StateValue): void;
}

/** Causes come before their usual effects: the hero before the camera that follows him. */
export function walkState(engine: Engine, clock: ClockState, visitor: StateVisitor): void {
  const { world, camera, random } = engine;
  const data = new DataWalk((path, value) => visitor.datum(path, value), MAX_VALUES);
  const visit = (entity: Entity): void => {
    if (entity.has(Decorative)) return;
    visitor.enter(entity);
    noteFields(entity, visitor.field);
    placementOf(entity).components?.forEach((values, component) => {
      if (!isEngineComponent(component)) data.walk(component.name, values);
    });
    for (const child of entity.children) visit(child);
    visitor.leave();
  };
  world.roots.forEach(visit);
  engine.resource(AddedState).call((json) => visitor.added(json));
  visitor.setting('clock', 'paused', clock.paused);
  visitor.setting('clock', 'timeScale', clock.timeScale);
  visitor.setting('clock', 'stepLength', clock.stepLength);
  for (const field of ['x', 'y', 'zoom', 'rotation'] as const)
    visitor.setting('camera', field, camera[field]);
  visitor.setting('random', 'state', random.state);
}

function noteFields(entity: Entity, note: NoteState): void {
  const placement = placementOf(entity);
  for (const field of NUMBERS) note(field, placement[field]);
  const members = entity as unknown as Record<string | symbol, unknown>;
  for (const field of PROPERTIES) {
    const value = members[field];
    if (isSimple(value)) note(field, value);
  }
  (members[NOTE_STATE] as ((note: NoteState) => void) | undefined)?.call(entity, note);
}

function isSimple(value: unknown): value is number | string | boolean {
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean';
}

/** Goes through plain objects, arrays, maps and sets, and looks into each only once. */
export class DataWalk {
  readonly #take: StateVisitor['datum'];
  readonly #maxValues: number;
  readonly #seen = new Set<unknown>();
  readonly #path: string[] = [];
  #valuesLeft = 0;

  constructor(take: StateVisitor['datum'], maxValues: number) {
    this.#take = take;
    this.#maxValues = maxValues;
  }

  walk(name: string, data: unknown): void {
    this.#valuesLeft = this.#maxValues;
    this.#visit(name, data);
  }

  #visit(key: string, value: unknown): void {
    const members = this.#seen.has(value) ? undefined : membersOf(value);
    this.#valuesLeft--;
    this.#path.push(key);
    this.#take(this.#path, standInFor(value));
    if (members) this.#seen.add(value);
    for (const [name, member] of members ?? []) {
      if (this.#valuesLeft <= 0) break;
      this.#visit(String(standInFor(name)), member);
    }
    this.#path.pop();
  }
}

/** An instance of any other class has none: it may be a picture or a sound, which Node lacks. */
function membersOf(value: unknown): Iterable<[unknown, unknown]> | undefined {
  if (typeof value !== 'object' || !value) return undefined;
  if (Array.isArray(value) || value instanceof Map) return value.entries();
  if (value instanceof Set) return [...value].entries();
  if (ArrayBuffer.isView(value)) return (value as Partial<Uint8Array>).entries?.();
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype && Object.getPrototypeOf(prototype) ? undefined : Object.entries(value);
}

function standInFor(value: unknown): StateValue {
  if (value === null || isSimple(value)) return value;
  if (value instanceof Entity) return `(entity ${value.name})`;
  return typeof value === 'bigint' ? String(value) : `(${typeof value})`;
}
