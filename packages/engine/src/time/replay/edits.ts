// A value that is changed in the inspector travels as input, so a recording keeps it, and any
// replay makes the same change in the same step.

import { Entity, type Engine, type Plugin } from '../../core/index.js';
import { hook, placementOf } from '../../core/seams.js';
import { findByPath, type EntityPath } from './entity-path.js';
import { checkedKeys } from './walk-state.js';

export const EDIT = 'edit';
/** A recording may come from anyone, and must reach nothing but an entity's own data. */
const FORBIDDEN_KEYS = /^(__proto__|constructor|prototype|engine|#.*)$/;

export type EditableValue = number | string | boolean;

export interface Edit {
  entity: EntityPath;
  /** The name of the component that holds the value. Default: the entity holds it. */
  component?: string;
  /** Such as ['velocity', 'x']. */
  keys: string[];
  value: EditableValue;
}

/** Applies the edits in each step's input. */
export const EditsPlugin: Plugin<void> = {
  install(engine) {
    hook(engine, 'applyEdits', (frame) => {
      for (let i = 0; i < frame.length; i++) {
        const change = frame[i]!;
        if (change.type === 'plugin' && change.name === EDIT) apply(engine, change.data as Edit);
      }
    });
  },
};

/** Makes the change at the start of the next step. */
export function queueEdit(engine: Engine, edit: Edit): void {
  engine.use(EditsPlugin);
  engine.input.queue({ type: 'plugin', name: EDIT, data: edit });
}

/** The data of each of an entity's components, by the component's name. */
export function componentsOf(entity: Entity): [name: string, data: object][] {
  return [...(placementOf(entity).components ?? [])].map(([{ name }, data]) => [name, data]);
}

/** If the game has changed and the value is no longer there, the edit is passed over. */
function apply(engine: Engine, edit: Edit): void {
  try {
    const { component, keys, value } = edit;
    const entity = findByPath(engine, edit.entity);
    if (!entity || keys.some((key) => FORBIDDEN_KEYS.test(key))) return;
    let holder: unknown = component ? new Map(componentsOf(entity)).get(component) : entity;
    const has = (object: unknown, key: string): object is Record<string, unknown> =>
      object === entity || nestedKeys(object).includes(key);
    for (const key of keys.slice(0, -1)) holder = has(holder, key) && holder[key];
    const key = keys.at(-1)!;
    if (has(holder, key) && isEditable(value) && typeof holder[key] === typeof value) {
      holder[key] = value;
    }
  } catch (error) {
    // A setter has refused the value. The step goes on, or a recorder might miss it.
    engine.reportError(error);
  }
}

export function isEditable(value: unknown): value is EditableValue {
  return ['number', 'string', 'boolean'].includes(typeof value);
}

/** What an edit can reach in a value: its checked fields, and nothing of an entity or the DOM. */
export function nestedKeys(value: unknown): string[] {
  if (!value || typeof value !== 'object' || value instanceof Entity) return [];
  const keys = checkedKeys(value);
  return keys && Array.isArray(value) ? Object.keys(value) : (keys ?? []);
}
