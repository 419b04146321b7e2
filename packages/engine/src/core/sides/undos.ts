import type { Engine } from '../engine.js';

/** On an engine, while an online match's shared code runs: what to do if its step is taken back. */
export const UNDOS = /* @__PURE__ */ Symbol('undos');

/** For a change that shared code makes to something local: calls `undo` if its step is taken back. */
export function whenUndone(engine: Engine, undo: () => unknown): void {
  (engine as { [UNDOS]?: unknown[] })[UNDOS]?.push(undo);
}
