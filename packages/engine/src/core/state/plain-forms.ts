// The forms of the language's own containers. The loops of `save` and `load` run for every object
// in every capture, so they allocate nothing and write only what differs.

import { NUMBER, noteOf, type Form, type Note } from './note.js';

type Fields = Record<string, unknown>;

/** Puts `NUMBER` in the place of each number, and counts them. */
function takeNumbers(values: unknown[]): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    if (typeof values[i] !== 'number') continue;
    values[i] = NUMBER;
    count++;
  }
  return count;
}

function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, i) => Object.is(value, b[i]));
}

/** An object's fields. A getter is not one: it works its value out from others. */
function fieldsOf(object: object): string[] {
  return Object.keys(object).filter(
    (key) => 'value' in Object.getOwnPropertyDescriptor(object, key)!,
  );
}

function readFields(object: Fields, like?: Note<Fields>): Note<Fields> {
  // Sharing the keys keeps them in the processor's cache, and spares the search for getters.
  const borrowed = like?.form === FIELDS ? valuesByKeys(object, like.keys!) : undefined;
  if (borrowed) return noteOf(object, FIELDS, borrowed, takeNumbers(borrowed), like!.keys);
  const keys = fieldsOf(object);
  const values = keys.map((key) => object[key]);
  // An index comes first among the keys. One such object would slow `for…in` for all the others.
  const all: string[] = [];
  for (const key in object) all.push(key);
  const isPlain = keys.length === all.length && !/^\d+$/.test(all[0] ?? '');
  return noteOf(object, isPlain ? FIELDS : ODD_FIELDS, values, takeNumbers(values), keys);
}

/** Undefined unless those are just the keys that it has. */
function valuesByKeys(object: Fields, keys: readonly string[]): unknown[] | undefined {
  const values: unknown[] = keys.slice();
  let i = 0;
  for (const key in object) {
    if (key !== keys[i]) return undefined;
    values[i++] = object[key];
  }
  return i === keys.length ? values : undefined;
}

function writeFields({ object, keys, values }: Note<Fields>, tape: Float64Array, at: number): void {
  // From the first key that is out of place, all are added anew, since their order is state too.
  const present = fieldsOf(object);
  const first = present.findIndex((key, i) => key !== keys![i]);
  for (const key of first < 0 ? [] : present.slice(first)) {
    const isStuck = !Reflect.deleteProperty(object, key) && !keys!.includes(key);
    if (isStuck) throw new TypeError(`${key} cannot be deleted.`);
  }
  keys!.forEach((key, i) => {
    const value = values[i] === NUMBER ? tape[at++] : values[i];
    if (!Object.hasOwn(object, key)) {
      const field = { value, writable: true, enumerable: true, configurable: true };
      Object.defineProperty(object, key, field);
    } else if (!Object.is(object[key], value)) object[key] = value;
  });
}

/** Plain objects and instances. V8 reads `object[key]` inside `for…in` without looking it up. */
export const FIELDS: Form<Fields> = {
  read: readFields,
  save({ object, keys, values }, tape, at) {
    let i = 0;
    for (const key in object) {
      if (key !== keys![i]) return false;
      const value = object[key];
      if (typeof value !== 'number') {
        if (value !== values[i]) return false;
      } else if (values[i] === NUMBER) tape[at++] = value;
      else return false;
      i++;
    }
    return i === values.length;
  },
  load(note, tape, start) {
    const { object, keys, values } = note;
    let at = start;
    let i = 0;
    for (const key in object) {
      if (key !== keys![i]) return writeFields(note, tape, start);
      const value = object[key];
      const kept = values[i++];
      if (kept === NUMBER) {
        const number = tape[at++];
        if (!Object.is(value, number)) object[key] = number;
      } else if (value !== kept) object[key] = kept;
    }
    if (i !== values.length) writeFields(note, tape, start);
  },
};

/** Objects with getters, with numbered keys, or with fields on their prototypes. */
const ODD_FIELDS: Form<Fields> = {
  read: readFields,
  save(note, tape, at) {
    const { keys, values } = readFields(note.object);
    if (!areSame(keys!, note.keys!) || !areSame(values, note.values)) return false;
    keys!.forEach((key, i) => values[i] === NUMBER && (tape[at++] = note.object[key] as number));
    return true;
  },
  load: writeFields,
};

/** Stands for an index that a sparse array lacks, which `forEach` and the like pass over. */
const HOLE = /* @__PURE__ */ Symbol('hole');

function elementAt(array: unknown[], index: number): unknown {
  const value = array[index];
  return value !== undefined || index in array ? value : HOLE;
}

export const ARRAY: Form<unknown[]> = {
  read(array) {
    const values: unknown[] = [];
    for (let i = 0; i < array.length; i++) values.push(elementAt(array, i));
    return noteOf(array, ARRAY, values, takeNumbers(values));
  },
  save({ object: array, values }, tape, at) {
    if (array.length !== values.length) return false;
    for (let i = 0; i < values.length; i++) {
      const value = array[i];
      if (typeof value !== 'number') {
        if (elementAt(array, i) !== values[i]) return false;
      } else if (values[i] === NUMBER) tape[at++] = value;
      else return false;
    }
    return true;
  },
  load({ object: array, values }, tape, at) {
    if (array.length > values.length) array.length = values.length;
    for (let i = 0; i < values.length; i++) {
      if (values[i] === NUMBER) {
        const number = tape[at++];
        if (!Object.is(array[i], number)) array[i] = number;
      } else if (values[i] === HOLE) Reflect.deleteProperty(array, i);
      else if (elementAt(array, i) !== values[i]) array[i] = values[i];
    }
    if (array.length < values.length) array.length = values.length;
  },
};

/** Each key is followed by its value. */
export const MAP: Form<Map<unknown, unknown>> = {
  read(map) {
    const values: unknown[] = [];
    map.forEach((value, key) => values.push(key, value));
    return noteOf(map, MAP, values);
  },
  save({ object: map, values }) {
    if (map.size * 2 !== values.length) return false;
    let i = 0;
    for (const key of map.keys()) if (!Object.is(key, values[2 * i++])) return false;
    i = 0;
    for (const value of map.values()) if (!Object.is(value, values[2 * i++ + 1])) return false;
    return true;
  },
  load(note, tape, at) {
    if (MAP.save(note, tape, at)) return;
    const { object: map, values } = note;
    // A subclass's own methods may count, clamp or evict.
    Map.prototype.clear.call(map);
    for (let i = 0; i < values.length; i += 2)
      Map.prototype.set.call(map, values[i], values[i + 1]);
  },
};

export const SET: Form<Set<unknown>> = {
  read: (set) => noteOf(set, SET, [...set]),
  save({ object: set, values }) {
    if (set.size !== values.length) return false;
    let i = 0;
    for (const value of set) if (!Object.is(value, values[i++])) return false;
    return true;
  },
  load(note, tape, at) {
    if (SET.save(note, tape, at)) return;
    Set.prototype.clear.call(note.object);
    for (const value of note.values) Set.prototype.add.call(note.object, value);
  },
};

/** For a subclass of a map, set or array: its fields, and then its contents. */
export function withFields(contents: Form): Form<Fields> {
  const namesOf = (object: Fields): string[] =>
    fieldsOf(object).filter((key) => !/^\d+$/.test(key));
  const form: Form<Fields> = {
    read(object) {
      const keys = namesOf(object);
      const inner = contents.read(object);
      const values = [...keys.map((key) => object[key]), ...inner.values];
      return noteOf(object, form, values, inner.size, keys, inner);
    },
    save: ({ object, keys, values, sealed }, tape, at) =>
      areSame(namesOf(object), keys!) &&
      keys!.every((key, i) => Object.is(object[key], values[i])) &&
      contents.save(sealed as Note, tape, at),
    load({ object, keys, values, sealed }, tape, at, tree) {
      contents.load(sealed as Note, tape, at, tree);
      for (const key of namesOf(object))
        if (!keys!.includes(key)) Reflect.deleteProperty(object, key);
      keys!.forEach((key, i) => Reflect.set(object, key, values[i]));
    },
  };
  return form;
}

export const DATE: Form<Date> = {
  read: (date) => noteOf(date, DATE, [date.getTime()]),
  save: ({ object, values }) => Object.is(object.getTime(), values[0]),
  load: ({ object, values }) => void object.setTime(values[0] as number),
};

/** Copying this many elements one by one is quicker than making a view of the tape. */
const FEW = 64;

/** Typed arrays of ordinary numbers. */
export const NUMBERS: Form<Float64Array> = {
  read: (array) =>
    noteOf(array, array.length > FEW ? (BYTES as Form<Float64Array>) : NUMBERS, [], sizeOf(array)),
  save({ object: array }, tape, at) {
    for (let i = 0; i < array.length; i++) tape[at + i] = array[i]!;
    return true;
  },
  load({ object: array }, tape, at) {
    for (let i = 0; i < array.length; i++) array[i] = tape[at + i]!;
  },
};

function sizeOf(array: Float64Array): number {
  return array.length > FEW ? Math.ceil(array.byteLength / 8) : array.length;
}

type Binary = ArrayBufferView | ArrayBuffer;

function bytesOf(binary: Binary): Uint8Array {
  if (!ArrayBuffer.isView(binary)) return new Uint8Array(binary);
  return new Uint8Array(binary.buffer, binary.byteOffset, binary.byteLength);
}

/** Any binary data, packed eight bytes to a number of the tape. */
export const BYTES: Form<Binary> = {
  read: (binary) => noteOf(binary, BYTES, [], Math.ceil(binary.byteLength / 8)),
  save({ object, size }, tape, at) {
    // A buffer can be resized, or handed to a worker.
    if (Math.ceil(object.byteLength / 8) !== size) return false;
    if (size) new Uint8Array(tape.buffer, at * 8).set(bytesOf(object));
    return true;
  },
  load({ object, size }, tape, at) {
    const length = Math.min(object.byteLength, size * 8);
    if (length) bytesOf(object).set(new Uint8Array(tape.buffer, at * 8, length));
  },
};

/** A frozen object or array. Only what it reaches can change, so no capture holds it. */
export const FROZEN: Form<Fields> = {
  read(object) {
    const keys = fieldsOf(object);
    return noteOf(
      object,
      FROZEN,
      keys.map((key) => object[key]),
      0,
      keys,
    );
  },
  save: () => true,
  load() {},
};
