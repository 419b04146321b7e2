/** An array that knows its `length` at once, and calls `make` only if more is asked of it. */
export function lazyArray<T>(length: number, make: () => T[]): readonly T[] {
  const array: T[] = [];
  const filled = (): T[] => (array.length ? array : Object.assign(array, make()));
  return new Proxy(array, {
    get: (_, key) => (key === 'length' ? length : filled()[key as never]),
    has: (_, key) => key in filled(),
    ownKeys: () => Reflect.ownKeys(filled()),
  });
}
