// What a checksum covers, spelled out, so that two runs can be compared field by field.

import type { Engine, Entity } from '../../core/index.js';
import type { StateValue } from './checked-state.js';
import { DataWalk, walkState, type ClockState } from './walk-state.js';

/** The checked state of one entity or part, by field. */
export type Fields = Record<string, StateValue>;

/**
 * Fields by path. An entity's path is like '/stage/hero' or '/stage/Sprite#2'; the others are
 * 'data', 'clock', 'camera' and 'random'. `[...snapshot]` is plain JSON.
 */
export type Snapshot = Map<string, Fields>;

/** New or changed fields of a path, or null when the path has gone. */
export type SnapshotChange = [path: string, fields: Fields | null];

/** The first place where two runs differ. */
export interface Difference {
  /** The entity's name, or its class if it has none; or else 'data', 'clock', 'camera' or 'random'. */
  entity: string;
  /** The same with its ancestors, as in '/stage/hero'. */
  path: string;
  /** Such as 'y' or 'Health.points'. It is 'exists' when only one run has the entity. */
  field: string;
  /** The value in the recording, or undefined if that run lacks the field. */
  recorded: number | string | boolean | null | undefined;
  /** The value in the replay, or undefined if that run lacks the field. */
  replayed: number | string | boolean | null | undefined;
}

export function takeSnapshot(engine: Engine, clock: ClockState = engine): Snapshot {
  const snapshot: Snapshot = new Map();
  const uses = new Map<string, number>();
  const open: string[] = [];
  let additions = 0;
  const put = (path: string, field: string, value: StateValue): void => {
    if (!snapshot.has(path)) snapshot.set(path, {});
    // As a file would give it back: JSON has no NaN, Infinity, undefined or -0.
    const isLost = value === undefined || (typeof value === 'number' && !Number.isFinite(value));
    snapshot.get(path)![field] = isLost ? String(value) : value === 0 ? 0 : value;
  };
  const added = new DataWalk((keys, value) => put('data', keys.join('.'), value), Infinity);

  walkState(engine, clock, {
    enter(entity) {
      const path = `${open.at(-1) ?? ''}/${labelOf(entity, engine)}`;
      const count = (uses.get(path) ?? 0) + 1;
      uses.set(path, count);
      open.push(count > 1 ? `${path}#${count}` : path);
    },
    leave: () => open.pop(),
    field: (field, value) => put(open.at(-1)!, field, value),
    datum: (keys, value) => put(open.at(-1)!, keys.join('.'), value),
    added: (json) => added.walk(String(additions++), JSON.parse(json || 'null')),
    setting: put,
  });
  return snapshot;
}

function labelOf(entity: Entity, engine: Engine): string {
  if (entity.name) return String(entity.name).replaceAll('/', '\\');
  if (entity.parent) return entity.constructor.name;
  if (entity === engine.stage) return 'stage';
  if (entity === engine.hud) return 'hud';
  return entity.inHud ? 'scene hud' : 'scene';
}

/** Null when the two are the same. */
export function compareSnapshots(recorded: Snapshot, replayed: Snapshot): Difference | null {
  const paths = [...new Set([...replayed.keys(), ...recorded.keys()])];
  // An entity that only the recording has still comes before the camera and the like.
  paths.sort((a, b) => Number(b.startsWith('/')) - Number(a.startsWith('/')));
  for (const path of paths) {
    const [before, now] = [recorded.get(path), replayed.get(path)];
    const place = { entity: path.slice(path.lastIndexOf('/') + 1), path };
    if (!before || !now) return { ...place, field: 'exists', recorded: !!before, replayed: !!now };
    const field = Object.keys({ ...now, ...before }).find((key) => before[key] !== now[key]);
    if (field !== undefined) {
      return { ...place, field, recorded: before[field], replayed: now[field] };
    }
  }
  return null;
}

/** What `applyChanges` needs to turn `before` into `now`. */
export function changesBetween(before: Snapshot, now: Snapshot): SnapshotChange[] {
  const changes: SnapshotChange[] = [];
  for (const path of before.keys()) if (!now.has(path)) changes.push([path, null]);
  for (const [path, fields] of now) {
    const old = before.get(path) ?? {};
    if (Object.keys(old).some((field) => !(field in fields))) {
      changes.push([path, null], [path, fields]);
      continue;
    }
    const changed = Object.entries(fields).filter(([field, value]) => old[field] !== value);
    if (changed.length) changes.push([path, Object.fromEntries(changed)]);
  }
  return changes;
}

export function applyChanges(snapshot: Snapshot, changes: readonly SnapshotChange[]): void {
  for (const [path, fields] of changes) {
    if (fields) snapshot.set(path, { ...snapshot.get(path), ...fields });
    else snapshot.delete(path);
  }
}
