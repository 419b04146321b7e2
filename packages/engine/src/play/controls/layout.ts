import type { Actions } from './actions.js';

/** The names in an `Actions`, without its keys. For one that it lacks, its own error is thrown. */
export interface ActionLayout {
  readonly actions: readonly string[];
  indexOf(action: string): number;
  pairOf(axis: string): readonly [string, string];
}

export function layoutOf(source: Actions<string, string>): ActionLayout {
  const actions = [...source['#actions'].keys()];
  return {
    actions,
    indexOf: (action) =>
      actions.includes(action) ? actions.indexOf(action) : source.value(action),
    pairOf: (axis) => source['#axes'].get(axis) ?? (source.axis(axis) as never),
  };
}
