import { resolveLink } from '../../../files/assets/seams.js';
import { check } from '../../../core/support/check.js';
import { Fields } from './fields.js';
import { checkNesting } from './limits.js';
import type { Labeled, MapProperties, MapProperty } from './model.js';

export function readLabels(fields: Fields): Labeled {
  return {
    name: fields.text('name'),
    class: fields.text('class'),
    properties: readProperties(fields),
  };
}

/** Later sets override earlier ones. */
export function mergeProperties(...sets: (object | undefined)[]): MapProperties {
  return Object.assign(Object.create(null), ...sets);
}

/** The URL of a file. The game may never open it, so a drive letter is no reason to fail. */
export function fileProperty(path: string, from: string): string {
  return /^([a-z]:[\\/]|$)/i.test(path) ? path : String(resolveLink(path, from));
}

export function readProperties(owner: Fields): MapProperties {
  if (Array.isArray(owner.values.properties)) return readNamed(owner.list('properties'), 0, true);

  // Before Tiled 1.2, JSON kept the values in one object and their types in another.
  const types = mergeProperties(owner.child('propertytypes').values);
  const list = Object.entries(owner.child('properties').values).map(
    ([name, value]) => new Fields({ name, value, type: types[name] }, owner.url, name),
  );
  return readNamed(list, 0, true);
}

function readNamed(list: Fields[], depth: number, isTyped: boolean): MapProperties {
  const properties: Record<string, MapProperty> = Object.create(null);
  for (const property of list) {
    const name = property.text('name');
    try {
      properties[name] = readValue(property, depth, isTyped);
    } catch (cause) {
      if (depth) throw cause;
      throw new Error(`property "${name}": ${(cause as Error).message}`, { cause });
    }
  }
  return properties;
}

/**
 * JSON does not say what type the members of a class have. So that both formats agree, colors and
 * files in there (`isTyped` is false) stay as they were written.
 */
function readValue(property: Fields, depth: number, isTyped: boolean): MapProperty {
  checkNesting(depth);
  const type = property.text('type');
  if (type === 'int' || type === 'float' || type === 'object') {
    return property.number('value', 0, Number.MAX_VALUE);
  }
  if (type === 'bool') return property.flag('value');
  if (type === 'list') return readList(property.values.value ?? [], property.url, depth, isTyped);
  if (property.has('members')) return readNamed(property.list('members'), depth + 1, false);
  if (isTyped && type === 'color') return property.color('value') ?? '';
  if (isTyped && type === 'file') return fileProperty(property.text('value'), property.url);
  return readPlain(property.values.value ?? '', property.url, depth);
}

/** Each item has its type beside it, except in the JSON of Tiled 1.1, which has bare values. */
function readList(items: unknown, url: string, depth: number, isTyped: boolean): MapProperty {
  check(Array.isArray(items), '"value"', 'a list', items);
  return items.map((item) =>
    item?.value !== undefined || item?.members || item?.type
      ? readValue(new Fields(item, url, 'a list item'), depth + 1, isTyped)
      : readPlain(item, url, depth + 1),
  );
}

function readPlain(value: unknown, url: string, depth: number): MapProperty {
  checkNesting(depth);
  if (typeof value !== 'object') return value as MapProperty;
  if (Array.isArray(value)) return readList(value, url, depth, false);
  const members = Object.entries(value ?? {});
  return mergeProperties(
    Object.fromEntries(members.map(([name, member]) => [name, readPlain(member, url, depth + 1)])),
  );
}
