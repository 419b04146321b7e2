// A seed names a dungeon: a date for the daily one, or six letters.

import type { Random } from 'waggle-engine';

/** With no vowels, they spell nothing. */
const LETTERS = [...'BCDFGHJKLMNPRSTVWXZ'];

export function createSeed(random: Random): string {
  return Array.from({ length: 6 }, () => random.pick(LETTERS)).join('');
}

export function isSeed(text: string): boolean {
  return /^[A-Z\d-]{1,12}$/.test(text);
}
