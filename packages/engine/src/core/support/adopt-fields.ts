/**
 * A subclass's field, such as `width = 16`, hides the accessor of that name. This removes each
 * such field and gives its value to the accessor. To save time, it looks only at those that come
 * after `lastBaseField`.
 */
export function adoptFields(instance: object, lastBaseField: string): void {
  const fields = instance as Record<string, unknown>;
  const prototype = Object.getPrototypeOf(instance) as object;
  const keys = Object.keys(instance);
  for (const key of keys.slice(keys.indexOf(lastBaseField) + 1)) {
    if (!(key in prototype && hasSetter(prototype, key))) continue;
    const value = fields[key];
    // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- Removing it is the point.
    delete fields[key];
    if (value !== undefined) fields[key] = value;
  }
}

function hasSetter(owner: object, key: string): boolean {
  const found = Object.getOwnPropertyDescriptor(owner, key);
  return found ? !!found.set : hasSetter(Object.getPrototypeOf(owner) as object, key);
}
