// Versions 1 and 2 checked the JSON of what a game added to the checksum. The game now gives that to
// `keepState`, along with objects that it did not add then, and nothing tells which are which.

import type { Engine, Entity } from '../../core/index.js';
import { Kept } from '../../core/state/seams.js';

/** Each one more doubles the choices. */
const MAX_KEPT = 8;

/** Each choice among the kept objects, as JSON and in their order. The first is none of them. */
export function* addedStates(engine: Engine): Generator<string[]> {
  yield [];
  const texts = engine.world.roots.flatMap(keptBy).flatMap(toJson).slice(0, MAX_KEPT);
  for (let choice = 1; choice < 1 << texts.length; choice++) {
    yield texts.filter((_text, index) => choice & (1 << index));
  }
}

function keptBy(entity: Entity): object[] {
  return [...(entity.get(Kept)?.objects ?? []), ...entity.children.flatMap(keptBy)];
}

function toJson(object: object): string[] {
  try {
    return [JSON.stringify(object, spellOut) ?? ''];
  } catch {
    // It has a cycle, so it cannot have been added.
    return [];
  }
}

/** Gives a form to what JSON would lose. */
function spellOut(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const isLost = typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value));
  return isLost ? String(value) : value;
}
