// What version 2 of the file format checked. Its order and its values must never change.

import { Entity, type Camera, type Engine } from '../../core/index.js';
import { isEngineComponent, placementOf } from '../../core/seams.js';
import { Decorative } from '../../core/state/index.js';
import { addedStates } from './added-state.js';
import { addValue, newHashes, toChecksum, type Checksum } from './checksum.js';
import { Hash } from './hash.js';
import { takeSnapshot, type Snapshot } from './snapshot.js';
import type { StateValue, StateVisitor } from './walk-state.js';

/** Of one component's data. */
const MAX_VALUES = 1000;
// prettier-ignore
const NUMBERS = ['x', 'y', 'width', 'height', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY', 'alpha', 'depth'] as const;
const PROPERTIES = 'visible frozen clip flipX flipY text value checked index'.split(' ');
const CAMERA = ['x', 'y', 'zoom', 'rotation'] as const;

type Take = (path: readonly string[], value: StateValue) => void;

/** One for each choice of what the game may have added. */
export function* checksumsOfVersion2(engine: Engine): Generator<Checksum> {
  const hashes = newHashes();
  walkVersion2(engine, {
    enter: (_label, holder) => holder instanceof Entity && hashes.tree.text(String(holder.name)),
    leave: (holder) => holder instanceof Entity && hashes.tree.word(-1),
    field(part, path, value) {
      if (part === 'data') {
        hashes.data.word(path.length);
        hashes.data.text(String(path.at(-1)));
      }
      addValue(hashes[part], value);
    },
  });
  for (const added of addedStates(engine)) {
    const data = new Hash(hashes.data.value);
    for (const json of added) data.text(json);
    yield toChecksum({ ...hashes, data });
  }
}

/** Without what the game added. */
export function walkVersion2(engine: Engine, visitor: StateVisitor): void {
  const data = new DataWalk((path, value) => visitor.field('data', path, value), MAX_VALUES);
  const visit = (entity: Entity): void => {
    if (entity.has(Decorative)) return;
    visitor.enter(labelOf(entity, engine), entity);
    noteFields(entity, (field, value) => visitor.field('tree', [field], value));
    placementOf(entity).components?.forEach((values, component) => {
      if (!isEngineComponent(component)) data.walk(component.name, values);
    });
    for (const child of entity.children) visit(child);
    visitor.leave(entity);
  };
  const settings = <T extends object>(
    part: 'clock' | 'camera' | 'random',
    holder: T,
    fields: readonly (keyof T & string)[],
  ): void => {
    visitor.enter(part, holder);
    for (const field of fields) visitor.field(part, [field], holder[field] as StateValue);
    visitor.leave(holder);
  };
  engine.world.roots.forEach(visit);
  settings('clock', engine, ['paused', 'timeScale', 'stepLength']);
  settings('camera', engine.camera, CAMERA);
  settings('random', engine.random, ['state']);
}

/**
 * Its details call an entity with no name by its class, which each build names otherwise. With as
 * many entities as the recording has, one that is missing there is taken to be only named otherwise.
 */
export function matchVersion2Paths(recorded: Snapshot, engine: Engine): Snapshot {
  const present = takeSnapshot(engine, { walk: walkVersion2 });
  recorded.delete('data');
  if (present.size !== recorded.size) return recorded;
  return new Map([...present].map(([path, fields]) => [path, recorded.get(path) ?? fields]));
}

function labelOf(entity: Entity, engine: Engine): string {
  if (entity.name) return String(entity.name);
  if (entity.parent) return entity.constructor.name;
  if (entity === engine.stage) return 'stage';
  if (entity === engine.hud) return 'hud';
  return entity.inHud ? 'scene hud' : 'scene';
}

function noteFields(entity: Entity, note: (field: string, value: StateValue) => void): void {
  const placement = placementOf(entity);
  for (const field of NUMBERS) note(field, placement[field]);
  const members = entity as unknown as Record<string, unknown>;
  for (const field of PROPERTIES) {
    const value = members[field];
    if (isSimple(value)) note(field, value);
  }
  if (!('replacesMainView' in entity)) return;
  // It is a viewport, whose class a recorder need not ship.
  for (const field of CAMERA) note(`camera.${field}`, (members.camera as Camera)[field]);
}

function isSimple(value: unknown): value is number | string | boolean {
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean';
}

/** Goes through plain objects, arrays, maps and sets, and looks into each only once. */
class DataWalk {
  readonly #take: Take;
  readonly #maxValues: number;
  readonly #seen = new Set<unknown>();
  readonly #path: string[] = [];
  #valuesLeft = 0;

  constructor(take: Take, maxValues: number) {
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
