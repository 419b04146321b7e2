import type { Engine } from './engine.js';
import type { Entity } from './entity.js';
import { queriesOf, type Queries } from './queries.js';
import { check } from './support/check.js';

/** A kind of data that entities can carry, and that systems find with `world.query`. */
export interface Component<T extends object = object> {
  /** What errors and the debug tools call it. */
  readonly name: string;
  /** A fresh copy of the defaults. */
  create(): T;
  /** @internal */
  queriesOf(engine: Engine): Queries;
  /** @internal What `entity.set` does. So a game with no components ships none of that. */
  giveTo(entity: Entity, overrides?: object): void;
  /** @internal What `entity.unset` does. */
  takeFrom(entity: Entity): void;
  /** @internal Takes an entity's data out of one engine's queries, and into another's. */
  move(entity: Entity, data: object, from: Engine | null, to: Engine | null): void;
}

/** Each entity gets its own copy of `defaults`, nested arrays and objects included. */
export function defineComponent<T extends object>(name: string, defaults = {} as T): Component<T> {
  check(typeof name === 'string', "The component's name", 'a string', name);
  check(isPlain(defaults), `The defaults of ${name}`, 'a plain object', defaults);
  return { name, create: () => copy(defaults), queriesOf, giveTo, takeFrom, move };
}

function giveTo(this: Component, entity: Entity, overrides?: object): void {
  const data = Object.assign(entity.get(this) ?? {}, this.create(), overrides);
  (entity['#placement'].components ??= new Map()).set(this, data);
  this.move(entity, data, null, entity.engine);
}

function takeFrom(this: Component, entity: Entity): void {
  const data = entity.get(this)!;
  entity['#placement'].components!.delete(this);
  this.move(entity, data, entity.engine, null);
}

function move(
  this: Component,
  entity: Entity,
  data: object,
  from: Engine | null,
  to: Engine | null,
): void {
  if (from) queriesOf(from).remove(entity, this, data);
  if (to) queriesOf(to).add(entity, this, data);
}

function isPlain(value: unknown): value is object {
  return (value as object | undefined)?.constructor?.name === 'Object';
}

/** Functions and instances of classes, such as entities, are shared rather than copied. */
function copy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copy) as T;
  if (value instanceof Map) return new Map(copy([...value])) as T;
  if (value instanceof Set) return new Set(value) as T;
  return isPlain(value) ? (Object.fromEntries(copy(Object.entries(value))) as T) : value;
}

const OF_ENGINE = /* @__PURE__ */ Symbol('ofEngine');

/** As `defineComponent`. Checksums leave its data out, so that a later release may change it. */
export function engineComponent<T extends object>(name: string, defaults?: T): Component<T> {
  return Object.assign(defineComponent(name, defaults), { [OF_ENGINE]: true });
}

export function isEngineComponent(component: Component): boolean {
  return OF_ENGINE in component;
}
