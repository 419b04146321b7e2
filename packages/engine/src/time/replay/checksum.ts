// Boils the state of a game down to numbers, which are the same on every machine.

import { Entity, type Engine, type Resource } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { Hash } from './hash.js';
import { walkState } from './walk-state.js';
import type { ClockState, StatePart, StateValue, StateVisitor } from './walk-state.js';

/** The parts of a game's state that are summed apart, so that a divergence can name one. */
const PARTS = ['tree', 'data', 'clock', 'camera', 'random'] as const satisfies StatePart[];
/** Ten bits for each part, so that all five fit in one exact number. */
const PART_RANGE = 1024;
/** A word that no value begins with, so that the tree's shape counts. */
const END_OF_CHILDREN = -1;

export interface Checksum {
  /** 32 bits, which tell whether two states differ. */
  whole: number;
  /** A few bits of each part, which tell where. */
  parts: number;
}

/** A game whose state is not all the same in each run, as in a replay of a match, sums it itself. */
export const OwnChecksum: Resource<{ sum?: () => number }> = {
  name: 'OwnChecksum',
  create: () => notState({}),
};

export function checksumOf(engine: Engine, clock?: ClockState): Checksum {
  const { sum } = engine.resource(OwnChecksum);
  if (sum) return { whole: sum(), parts: 0 };
  const hashes = newHashes();
  walkState(
    engine,
    hashingVisitor((part) => hashes[part]),
    clock,
  );
  return toChecksum(hashes);
}

/** Adds all that a walk tells of to the hash of its part. */
export function hashingVisitor(hashOf: (part: StatePart) => Hash): StateVisitor {
  return {
    enter: (label, holder) => hashOf(holder instanceof Entity ? 'tree' : 'data').text(label),
    leave: (holder) => holder instanceof Entity && hashOf('tree').word(END_OF_CHILDREN),
    field(part, path, value) {
      // So a later release can add a field that is off by default, and old recordings still agree.
      if (value === 0 || value === false || value === '') return;
      const hash = hashOf(part);
      hash.word(path.length);
      addValue(hash, path[path.length - 1]!);
      addValue(hash, value);
    },
  };
}

export function newHashes(): Record<StatePart, Hash> {
  return Object.fromEntries(PARTS.map((part) => [part, new Hash()])) as Record<StatePart, Hash>;
}

export function toChecksum(hashes: Record<StatePart, Hash>): Checksum {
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

export function addValue(hash: Hash, value: StateValue): void {
  if (typeof value === 'number') hash.number(value);
  else if (typeof value === 'boolean') hash.word(value ? -2 : -3);
  else hash.text(String(value));
}
