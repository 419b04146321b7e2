// A seed names a dungeon: a date for the daily one, or six letters.

import type { Random } from 'waggle-engine';

/** With no vowels, they spell nothing. */
const LETTERS = [...'BCDFGHJKLMNPRSTVWXZ'];

export function createSeed(random: Random): string {
  return Array.from({ length: 6 }, () => random.pick(LETTERS)).join('');
}

/** From a link, to which a chat may have added a full stop or a bracket. */
export function readSeed(text: string | null): string | undefined {
  return text?.toUpperCase().match(/[A-Z\d-]{1,12}/)?.[0];
}
