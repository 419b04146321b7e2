// Boils the state of a game down to numbers, which are the same on every machine.

import type { Engine } from '../../core/index.js';
import type { StateValue } from './checked-state.js';
import { Hash } from './hash.js';
import { walkState, type ClockState } from './walk-state.js';

/** The parts of a game's state that are summed apart, so that a divergence can name one. */
const PARTS = ['tree', 'data', 'clock', 'camera', 'random'] as const;
/** Ten bits for each part, so that all five fit in one exact number. */
const PART_RANGE = 1024;
/** A word that no value begins with, so that the tree's shape counts. */
const END_OF_CHILDREN = -1;

/** `data` is the game's own: its components, and what it gave to `addToChecksum`. */
export type StatePart = (typeof PARTS)[number];

export interface Checksum {
  /** 32 bits, which tell whether two states differ. */
  whole: number;
  /** A few bits of each part, which tell where. */
  parts: number;
}

export function checksumOf(engine: Engine, clock: ClockState = engine): Checksum {
  const [tree, data] = [new Hash(), new Hash()];
  const hashes = { tree, data, clock: new Hash(), camera: new Hash(), random: new Hash() };
  walkState(engine, clock, {
    enter: (entity) => tree.text(String(entity.name)),
    leave: () => tree.word(END_OF_CHILDREN),
    field: (_field, value) => addValue(tree, value),
    datum(path, value) {
      data.word(path.length);
      data.text(path[path.length - 1]!);
      addValue(data, value);
    },
    added: (json) => data.text(json),
    setting: (part, _field, value) => addValue(hashes[part], value),
  });

  const whole = new Hash();
  let parts = 0;
  for (const part of PARTS) {
    whole.word(hashes[part].value);
    parts = parts * PART_RANGE + (hashes[part].value % PART_RANGE);
  }
  return { whole: whole.value, parts };
}

/** The parts in which two `Checksum.parts` differ. One time in 1,024, a part is missed. */
export function differingParts(one: number, other: number): StatePart[] {
  const digitsOf = (parts: number): number[] =>
    PARTS.map(() => {
      const digit = parts % PART_RANGE;
      parts = (parts - digit) / PART_RANGE;
      return digit;
    }).reverse();
  const [ones, others] = [digitsOf(one), digitsOf(other)];
  return PARTS.filter((_part, index) => ones[index] !== others[index]);
}

function addValue(hash: Hash, value: StateValue): void {
  if (typeof value === 'number') hash.number(value);
  else if (typeof value === 'boolean') hash.word(value ? -2 : -3);
  else hash.text(String(value));
}
