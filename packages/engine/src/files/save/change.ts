// A change edits its data or returns new data. But an arrow with no braces returns something either
// way: `(s) => s.times.sort()` must not make the times the whole save.

import { SaveError, messageOf } from './problem.js';

/** Edits the data that it is given, or returns new data. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- An edit returns nothing.
export type SaveChange<T> = (data: T) => T | void;

/** What a change was seen to do. */
interface Outcome {
  result: unknown;
  isEdited: boolean;
  /** Whether the result is in the data, or was until the change took it out. */
  isPart: boolean;
}

/** Returns the data to store. Throws if the change does, or if its meaning is in doubt. */
export function applyChange<T>(change: SaveChange<T>, data: T, defaults: T): T {
  const outcome = run(change, data);
  const meaning = interpret(outcome, data, defaults);
  if (meaning !== 'unclear') return meaning === 'edit' ? data : (outcome.result as T);
  const message =
    'what the change returned may not be meant as the whole save. To edit the data, use braces ' +
    'and return nothing, with no `async`. To give the save another shape, call `save`';
  throw new SaveError('invalid', message, { warns: true });
}

function run<T>(change: SaveChange<T>, data: T): Outcome {
  const parts = new Set<unknown>();
  const survey = (): string => JSON.stringify(data, (_key, part) => (parts.add(part), part));
  const before = survey();
  // What `splice` returns is a new list, which nothing else would tell from a new save.
  function splice(this: unknown[], ...range: [number, number]): unknown[] {
    const removed: unknown[] = Array.prototype.splice.apply(this, range);
    parts.add(removed);
    return removed;
  }
  const lists = Array.isArray(data) ? [...parts].filter(Array.isArray) : [];
  for (const list of lists) {
    Object.defineProperty(list, 'splice', { value: splice, configurable: true });
  }
  try {
    const result = change(data);
    return { result, isEdited: survey() !== before, isPart: parts.has(result) };
  } catch (error) {
    throw new SaveError('invalid', `the change failed (${messageOf(error)})`);
  } finally {
    for (const list of lists) Reflect.deleteProperty(list, 'splice');
  }
}

function interpret(
  { result, isEdited, isPart }: Outcome,
  data: unknown,
  defaults: unknown,
): 'edit' | 'new' | 'unclear' {
  if (result === undefined || result === data) return 'edit';
  if (typeof data !== 'object' || !data) return 'new';
  if (result instanceof Promise) return 'unclear';

  const kind = kindOf(result);
  if (kind !== kindOf(data)) {
    // A save such as `null` for no game yet may go back to that.
    if (kind === kindOf(defaults)) return isEdited || isPart ? 'unclear' : 'new';
    if (kind === 'null') return isEdited && isPart ? 'edit' : 'unclear';
    // `(s) => s.won && s.level++` gives false when it does nothing.
    return isEdited || isPart || result === false ? 'edit' : 'unclear';
  }
  if (kind === 'array') return isPart ? 'edit' : 'new';

  const hasKeysOf = (model: unknown): boolean =>
    Object.keys(Object(model)).every((key) => !(key in data) || key in (result as object));
  // A part that looks like the whole may be an earlier state, to which the game goes back.
  if (isPart) return hasKeysOf(data) ? 'unclear' : 'edit';
  // Defaults such as `{}` have no keys to go by, but a result with none of the save's is no save.
  const [known, keys] = [{ ...Object(defaults), ...data }, Object.keys(result as object)];
  const isForeign = keys.length && Object.keys(known).length && !keys.some((key) => key in known);
  return !isForeign && hasKeysOf(isEdited ? data : defaults) ? 'new' : 'unclear';
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}
