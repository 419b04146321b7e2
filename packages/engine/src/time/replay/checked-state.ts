// How a game, or a kind of entity, says what belongs in a checksum and what does not.

import { defineResource, type Engine, type HandlerOptions } from '../../core/index.js';
import { check } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';

export { Decorative } from '../../core/state/index.js';

/** What one field of a game's checked state can hold. */
export type StateValue = number | string | boolean | null;
export type NoteState = (field: string, value: StateValue) => void;

/**
 * The key of a method by which one of the engine's entities adds its own state to the checksum, as
 * in `note('zoom', this.camera.zoom)`. Once released, what it notes is part of the file format.
 */
export const NOTE_STATE = /* @__PURE__ */ Symbol('noteState');

/** Calling it hands each piece of added state, as JSON, to the function that is passed. */
export const AddedState = /* @__PURE__ */ defineResource(
  'AddedState',
  () => new Handlers<(json: string) => void>(),
);

/**
 * Adds what `read` returns, such as a score, to the checksums of recordings and replays. It may
 * hold JSON data, maps and sets. Returns a function that takes it out again.
 */
export function addToChecksum(
  engine: Engine,
  read: () => unknown,
  options?: Pick<HandlerOptions, 'signal'>,
): () => void {
  check(typeof read === 'function', 'The state to check', 'a function that returns it', read);
  const state = engine.resource(AddedState);
  return state.add((take) => take(JSON.stringify(read(), spellOut) ?? ''), options);
}

/** Gives a form to what JSON would lose. */
function spellOut(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const isLost = typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value));
  return isLost ? String(value) : value;
}
