// Goes through the state that a capture holds, and tells of each value in it that is checked. The
// checksum, a divergence's details and the playtester are all made from this walk, so its order and
// its values are part of version 3 of the file format.
//
// `formOf` decides what is state. Of that, the engine's own insides are only restored: keys that
// begin with '#', tasks, handlers, plugins, and its own components and resources. They may then use
// `Math`, and change from one release to the next.

import { Entity, type Engine } from '../../core/index.js';
import { Pointer } from '../../core/input/seams.js';
import {
  BOX_NUMBERS,
  Camera,
  SceneScope,
  isEngineComponent,
  placementOf,
} from '../../core/seams.js';
import { Decorative } from '../../core/state/index.js';
import { Kept, STATE, decorationOf, formOf, rootsOf, type Note } from '../../core/state/seams.js';
import type { Task } from '../../core/tasks/seams.js';
import { CheckedResources } from './checked-resources.js';

/** The accessors through which the engine's entities show what they keep inside. */
const ACCESSORS = ['text', 'value', 'checked', 'index'];
const CAMERA = ['x', 'y', 'zoom', 'rotation'];
const OPAQUE = [SceneScope, Pointer];
/** Tells a task. With `instanceof`, a game that has no timer or tween would ship their code. */
const TASK_METHOD: keyof Task = 'sitOutStep';
/** Deeper data, as in a long linked list, is walked afterwards, so that the stack has room. */
const MAX_DEPTH = 100;

/** `data` is the game's components, scenes and resources, and what `keepState` keeps. */
export type StatePart = 'tree' | 'data' | 'clock' | 'camera' | 'random';
/** What one checked field can hold. An object stands as a few words, such as '(3 items)'. */
export type StateValue = number | string | boolean | null;
export type ClockState = Pick<Engine, 'paused' | 'timeScale' | 'stepLength'>;
type Key = string | number;

export interface StateVisitor {
  /** An entity, a scene, a resource or the like begins. Its fields follow, then its children. */
  enter(label: string, holder: object): unknown;
  leave(holder: object): unknown;
  /** `path` leads from the holder to the value, and is reused. */
  field(part: StatePart, path: readonly Key[], value: StateValue): void;
}

export type Walk = (engine: Engine, visitor: StateVisitor, clock?: ClockState) => void;

/** Causes come before their usual effects: the hero before the camera that follows him. */
export const walkState: Walk = (engine, visitor, clock = engine) => {
  const { world, scenes, camera, random, time } = engine;
  const resources = [...engine.resource(CheckedResources)];
  resources.sort(([a], [b]) => Number(a.name > b.name) - Number(a.name < b.name));
  // A field may hold a plugin, the clock or the like, which must not be checked by that way.
  const passedOver = new Set([...Object.values(rootsOf(engine)), camera]);
  for (const [, value] of resources) passedOver.delete(value);

  const walk = new StateWalk(visitor, passedOver);
  for (const root of world.roots) walk.entity(root, labelOfRoot(engine, root));
  scenes.forEach(({ scene }, index) => walk.holder('data', `scene ${index + 1}`, scene));
  for (const [{ name }, value] of resources) {
    if (typeof value === 'object' && value) walk.holder('data', name, value);
  }
  const { paused, timeScale, stepLength } = clock;
  const { x, y, zoom, rotation } = camera;
  walk.holder('clock', 'clock', { paused, timeScale, stepLength, step: time.step });
  walk.holder('camera', 'camera', { x, y, zoom, rotation });
  walk.holder('random', 'random', { state: random.state });
};

function labelOfRoot({ stage, hud }: Engine, root: Entity): string {
  if (root === stage || root === hud) return root === stage ? 'stage' : 'hud';
  return root.inHud ? 'scene hud' : 'scene';
}

/**
 * The names of an object's checked fields, in an order that no build or release changes. Undefined
 * if it is not state. `notes` spares objects of one class some work.
 */
export function checkedKeys(
  object: object,
  notes?: Map<unknown, { note: Note; keys: string[] }>,
): string[] | undefined {
  const form = formOf(object);
  if (!form) return undefined;
  if (STATE in object || TASK_METHOD in object || OPAQUE.some((type) => object instanceof type))
    return [];
  if (object instanceof Camera) return CAMERA;
  const known = notes?.get(object.constructor);
  const note = form.read(object, known?.note);
  if (known && note.keys === known.note.keys) return known.keys;
  const keys = (note.keys ?? []).filter((key) => !key.startsWith('#')).sort();
  notes?.set(object.constructor, { note, keys });
  return keys;
}

export class StateWalk {
  readonly #visitor: StateVisitor;
  readonly #seen: Set<unknown>;
  readonly #notes: Parameters<typeof checkedKeys>[1] = new Map();
  readonly #path: Key[] = [];
  readonly #tooDeep: [StatePart, object][] = [];
  #part: StatePart = 'tree';

  constructor(visitor: StateVisitor, passedOver: Set<unknown>) {
    this.#visitor = visitor;
    this.#seen = passedOver;
  }

  entity(entity: Entity, label: string): void {
    if (entity.has(Decorative)) return;
    this.#visitor.enter(label, entity);
    this.#part = 'tree';
    this.#entityFields(entity);
    this.#finishDeep();
    // No class name, since a build changes it.
    for (const child of entity.children) this.entity(child, String(child.name || 'entity'));
    this.#visitor.leave(entity);
  }

  holder(part: StatePart, label: string, holder: object): void {
    this.#visitor.enter(label, holder);
    this.#part = part;
    if (this.#isFirstVisit(holder)) this.#members(holder);
    this.#finishDeep();
    this.#visitor.leave(holder);
  }

  #entityFields(entity: Entity): void {
    const placement = placementOf(entity);
    const part = this.#part;
    for (const key of BOX_NUMBERS) this.#value(key, placement[key]);
    this.#value('frozen', placement.frozen);
    for (const key of ACCESSORS) {
      const value: unknown = Object.hasOwn(entity, key) ? undefined : Reflect.get(entity, key);
      if (typeof value !== 'object') this.#value(key, value);
    }
    this.#fields(entity);
    this.#part = 'data';
    placement.components?.forEach((data, component) => {
      if (component === Kept) this.#value('kept', entity.get(Kept)!.objects);
      else if (!isEngineComponent(component)) this.#value(component.name, data);
    });
    this.#part = part;
  }

  /** Null counts as what is not state does, since a draw may fill it with a picture. */
  #value(key: Key, value: unknown): void {
    if (value === undefined || value === null) return;
    if (typeof value === 'function' || typeof value === 'symbol') return;
    if (typeof value !== 'object') {
      return this.#tell(key, typeof value === 'bigint' ? String(value) : (value as StateValue));
    }
    if (value instanceof Entity ? decorationOf(placementOf(value)) : !formOf(value)) return;
    this.#tell(key, standInFor(value));
    // One in the tree is walked in its place.
    if (value instanceof Entity && (value.engine || value.destroyed)) return;
    if (!this.#isFirstVisit(value)) return;
    if (this.#path.length >= MAX_DEPTH) return void this.#tooDeep.push([this.#part, value]);
    this.#path.push(key);
    this.#members(value);
    this.#path.pop();
  }

  #tell(key: Key, value: StateValue): void {
    this.#path.push(key);
    this.#visitor.field(this.#part, this.#path, value);
    this.#path.pop();
  }

  #members(object: object): void {
    if (STATE in object) return;
    if (object instanceof Entity) {
      this.#entityFields(object);
      if (object.children.length) this.#value('children', [...object.children]);
    } else if (object instanceof Map) {
      let index = 0;
      for (const [key, value] of object) {
        const isName = typeof key === 'string' || typeof key === 'number';
        this.#value(isName ? key : `entry ${index}`, isName ? value : [key, value]);
        index++;
      }
    } else {
      const elements = elementsOf(object);
      if (!elements) return this.#fields(object);
      for (let i = 0; i < elements.length; i++) this.#value(i, elements[i]);
    }
  }

  #fields(object: object): void {
    for (const key of checkedKeys(object, this.#notes) ?? []) {
      this.#value(key, (object as Record<string, unknown>)[key]);
    }
  }

  #isFirstVisit(object: object): boolean {
    return !this.#seen.has(object) && !!this.#seen.add(object);
  }

  #finishDeep(): void {
    for (let count = 1; this.#tooDeep.length; count++) {
      const [part, object] = this.#tooDeep.pop()!;
      this.#part = part;
      this.#path.push(`(deep ${count})`);
      this.#members(object);
      this.#path.pop();
    }
  }
}

function elementsOf(object: object): ArrayLike<unknown> | undefined {
  if (Array.isArray(object)) return object;
  if (object instanceof Set) return [...object];
  if (object instanceof ArrayBuffer) return new Uint8Array(object);
  if (!(object instanceof DataView))
    return ArrayBuffer.isView(object) ? (object as Uint8Array) : undefined;
  return new Uint8Array(object.buffer, object.byteOffset, object.byteLength);
}

function standInFor(object: object): string {
  if (object instanceof Entity) return `(entity ${object.name})`;
  if (object instanceof Map || object instanceof Set) return `(${object.size} entries)`;
  return Array.isArray(object) ? `(${object.length} items)` : '(object)';
}
