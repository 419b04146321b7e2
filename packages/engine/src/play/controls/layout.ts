import type { Actions } from './actions.js';

/** The names in an `Actions`, without its keys. */
export interface ActionLayout {
  readonly actions: readonly string[];
  readonly axes: ReadonlyMap<string, readonly [string, string]>;
}

export function layoutOf(actions: Actions<string, string>): ActionLayout {
  return { actions: [...actions['#actions'].keys()], axes: actions['#axes'] };
}
