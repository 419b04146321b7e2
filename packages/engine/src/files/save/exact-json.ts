import { describe } from '../../core/support/check.js';
import { SaveError, messageOf } from './problem.js';

/** Writes JSON that parses back to an equal value, or throws with the path of what would not. */
export function toExactJson(root: unknown, rootName: string): string {
  const ancestors = new Set<object>();

  function write(value: unknown, path: string): string {
    const refuse = (what: string): never => {
      throw new SaveError('invalid', `${path} is ${what}, which JSON cannot hold`, { path });
    };
    // Rounding a small negative number gives -0. JSON can spell it, though `stringify` does not.
    if (Object.is(value, -0)) return '-0';
    const type = typeof value;
    if (value === null || type === 'string' || type === 'boolean' || Number.isFinite(value)) {
      return JSON.stringify(value);
    }
    if (!isPlain(value)) return refuse(describeRefused(value));
    if (ancestors.has(value)) refuse('a circular reference');
    if (Object.getOwnPropertySymbols(value).length) refuse('an object with a symbol for a key');

    ancestors.add(value);
    const text = Array.isArray(value) ? writeArray(value, path) : writeObject(value, path);
    ancestors.delete(value);
    return text;
  }

  function writeArray(array: unknown[], path: string): string {
    // Unlike `map`, this visits holes.
    const items = Array.from(array, (item, index) => write(item, `${path}[${index}]`));
    const extraKey = Object.keys(array)[array.length];
    if (extraKey === undefined) return `[${items}]`;
    const extra = pathTo(path, extraKey);
    throw new SaveError('invalid', `${extra} is a property of an array, which JSON drops`, {
      path: extra,
    });
  }

  function writeObject(object: object, path: string): string {
    const members = Object.entries(object).map(
      ([key, value]) => `${JSON.stringify(key)}:${write(value, pathTo(path, key))}`,
    );
    return `{${members}}`;
  }

  try {
    return write(root, rootName);
  } catch (error) {
    if (error instanceof SaveError) throw error;
    // A getter threw, or the nesting is deeper than the stack.
    throw new SaveError('invalid', `${rootName} could not be read (${messageOf(error)})`, {
      path: rootName,
    });
  }
}

/** An array or an object literal, from this window or another. */
function isPlain(value: unknown): value is object {
  if (typeof value !== 'object' || !value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // `Array.prototype` is itself an array; the prototype of a subclass is not.
  if (Array.isArray(value)) return Array.isArray(prototype);
  return !prototype || !Object.getPrototypeOf(prototype);
}

function describeRefused(value: unknown): string {
  if (typeof value === 'bigint') return 'a bigint';
  return Array.isArray(value) ? 'a subclass of Array' : describe(value);
}

function pathTo(parent: string, key: string): string {
  return /^[a-z_$][\w$]*$/i.test(key) ? `${parent}.${key}` : `${parent}[${JSON.stringify(key)}]`;
}
