// What a checksum covers, spelled out, so that two runs can be compared field by field.

import { Entity, type Engine } from '../../core/index.js';
import { walkState } from './walk-state.js';
import type { ClockState, StateValue, StateVisitor, Walk } from './walk-state.js';

/** The checked state of one entity or part, by field. */
export type Fields = Record<string, StateValue>;

/**
 * Fields by path. An entity's path is like '/stage/hero' or '/stage/entity#2'; the others are
 * a resource's name, 'scene 1', 'clock', 'camera' and 'random'. `[...snapshot]` is plain JSON.
 */
export type Snapshot = Map<string, Fields>;

/** New or changed fields of a path, or null when the path has gone. */
export type SnapshotChange = [path: string, fields: Fields | null];

/** The first place where two runs differ. */
export interface Difference {
  /** The entity's name, or its class if it has none; or a resource's name, 'clock' or the like. */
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

interface SnapshotOptions {
  walk?: Walk;
  clock?: ClockState;
  /** Is given the entity or other object of each path. */
  holders?: Map<string, object>;
}

export function takeSnapshot(
  engine: Engine,
  { walk = walkState as Walk, clock, holders }: SnapshotOptions = {},
): Snapshot {
  const snapshot: Snapshot = new Map();
  const uses = new Map<string, number>();
  const open: string[] = [];
  const visitor: StateVisitor = {
    enter(label, holder) {
      const name = label.replaceAll('/', '\\');
      const shared = holder instanceof Entity ? `${open.at(-1) ?? ''}/${name}` : name;
      const count = (uses.get(shared) ?? 0) + 1;
      const path = count > 1 ? `${shared}#${count}` : shared;
      uses.set(shared, count);
      open.push(path);
      snapshot.set(path, {});
      holders?.set(path, holder);
    },
    leave: () => open.pop(),
    field(_part, keys, value) {
      // As a file would give it back: JSON has no NaN, Infinity, undefined or -0.
      const isLost = value === undefined || (typeof value === 'number' && !Number.isFinite(value));
      snapshot.get(open.at(-1)!)![keys.join('.')] = isLost
        ? String(value)
        : value === 0
          ? 0
          : value;
    },
  };
  walk(engine, visitor, clock);
  return snapshot;
}

/** How the game's present state first differs from `recorded`, and in which object, if it is here. */
export function findDifference(
  engine: Engine,
  recorded: Snapshot,
  walk?: Walk,
): { difference: Difference; holder: object | undefined } | null {
  const holders = new Map<string, object>();
  const difference = compareSnapshots(recorded, takeSnapshot(engine, { walk, holders }));
  if (!difference) return null;
  const holder = holders.get(difference.path);
  if (holder instanceof Entity && holder.parent && !holder.name) {
    difference.entity = holder.constructor.name;
  }
  return { difference, holder };
}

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
