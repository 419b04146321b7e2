// The difficulty curve: what each floor asks, and what it sends.

import type { Kind } from './foes/kinds.js';

export interface Level {
  readonly name: 'cellar' | 'larder' | 'cistern' | 'drain' | 'crypt' | 'lair';
  /** Which of the tile sheet's three looks it has. */
  readonly look: number;
  /** With none, the boss lives here. */
  readonly braziers: number;
  /** Each pack is of one of these. */
  readonly packs: readonly Kind[];
  /** How many soot sprites come in a second. Stronger kinds count as several. */
  readonly pressure: number;
  /** Multiplies the health of every foe. */
  readonly toughness: number;
  /** The chance that a soot sprite leaves a coin. */
  readonly riches: number;
}

// prettier-ignore
export const LEVELS: readonly Level[] = Object.freeze([
  { name: 'cellar', look: 0, braziers: 2, pressure: 1.9, toughness: 1, riches: 0.26, packs: ['soot', 'soot', 'soot', 'moth'] },
  { name: 'larder', look: 0, braziers: 3, pressure: 3.2, toughness: 1, riches: 0.15, packs: ['soot', 'soot', 'soot', 'soot', 'soot', 'moth', 'beetle'] },
  { name: 'cistern', look: 1, braziers: 3, pressure: 5.5, toughness: 1.5, riches: 0.1, packs: ['soot', 'soot', 'soot', 'moth', 'toad', 'puff'] },
  { name: 'drain', look: 1, braziers: 4, pressure: 8, toughness: 2, riches: 0.06, packs: ['soot', 'soot', 'soot', 'soot', 'beetle', 'toad', 'puff'] },
  { name: 'crypt', look: 2, braziers: 4, pressure: 11, toughness: 2.6, riches: 0.035, packs: ['soot', 'soot', 'soot', 'soot', 'soot', 'moth', 'beetle', 'toad', 'puff'] },
  { name: 'lair', look: 2, braziers: 0, pressure: 3, toughness: 2.3, riches: 0, packs: ['soot', 'soot', 'moth', 'puff'] },
]);
