import type { Engine } from '../engine.js';
import { Entity } from '../entity.js';
import { formOf } from './form-of.js';
import { STILL, decorationOf } from './marks.js';
import { rootsOf } from './roots.js';
import { MAX_OBJECTS, MAX_VALUES } from './tracker.js';

interface Branch {
  readonly object: object;
  readonly label: string;
  readonly above: Branch | undefined;
  /** Its share of a limit, with that of all that is first reached through it. */
  weight: number;
}

/** Names the deepest object that holds most of a state that is too large. */
export function tooLarge(engine: Engine): Error {
  const top: Branch = { object: rootsOf(engine), label: '', above: undefined, weight: 0 };
  const branches = [top];
  const seen = new Set<unknown>();
  for (const branch of branches) {
    const note = formOf(branch.object)?.read(branch.object);
    if (!note) continue;
    branch.weight = Math.max(note.values.length, note.size) / MAX_VALUES + 1 / MAX_OBJECTS;
    note.values.forEach((object, i) => {
      if (typeof object !== 'object' || !object || seen.has(object) || STILL in object) return;
      if (seen.size > MAX_OBJECTS) return;
      if (object instanceof Entity && decorationOf(object['#placement'])) return;
      seen.add(object);
      const label = (object instanceof Entity && object.name) || (note.keys?.[i] ?? String(i));
      branches.push({ object, label, above: branch, weight: 0 });
    });
  }
  for (const { above, weight } of branches.toReversed()) if (above) above.weight += weight;

  const path: string[] = [];
  let at = branches.findLast(({ weight }) => weight > top.weight / 2);
  for (; at?.above; at = at.above) if (!/^(#|childList$)/.test(at.label)) path.unshift(at.label);
  return new Error(
    `The game's state is over the limit of ${MAX_VALUES} values or ${MAX_OBJECTS} objects, ` +
      `mostly in ${path.slice(0, 20).join('.') || 'many small parts'}. ` +
      'Mark what never changes with notState.',
  );
}
