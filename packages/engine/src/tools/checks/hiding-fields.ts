/**
 * The names of an object's own fields that hide an accessor of its class. A subclass makes one with
 * `width = 16`, which TypeScript refuses and plain JavaScript does not.
 */
export function findHidingFields(instance: object): string[] {
  // The setter of `update` only notices that it is assigned, and then makes just such a field.
  return Object.keys(instance).filter(
    (name) => name !== 'update' && inheritsSetter(instance, name),
  );
}

function inheritsSetter(object: object, name: string): boolean {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (!prototype) return false;
  const member = Object.getOwnPropertyDescriptor(prototype, name);
  return member ? member.set !== undefined : inheritsSetter(prototype, name);
}
