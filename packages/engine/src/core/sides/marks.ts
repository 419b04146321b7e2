// How a part of the engine says where it stands in an online match. A game's own resources and
// plugins are shared, and the engine's resources are local.

import type { Engine } from '../engine.js';

export const SIDE = /* @__PURE__ */ Symbol('side');
/** On an engine, while a guessed step runs: what to do if that is taken back. */
export const UNDOS = /* @__PURE__ */ Symbol('undos');

export interface Sided {
  [SIDE]?: 'local' | 'each';
}

/** Marks a resource or plugin of which shared code and local code each get their own. */
export function perSide<Key extends object>(key: Key): Key {
  return Object.assign(key, { [SIDE]: 'each' });
}

/** Marks a plugin that serves this player alone, whichever code asks for it. */
export function localPlugin<Key extends object>(key: Key): Key {
  return Object.assign(key, { [SIDE]: 'local' });
}

/** For a change that shared code makes to something local: calls `undo` if its step is taken back. */
export function whenUndone(engine: Engine, undo: () => unknown): void {
  (engine as { [UNDOS]?: unknown[] })[UNDOS]?.push(undo);
}
