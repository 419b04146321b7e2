import type { Phrase } from 'waggle-engine';
import type { Controls, Hands } from '../controls.js';
import type { Game } from '../game.js';
import { LEVELS } from '../rules/levels.js';
import type { Order, Run } from '../rules/run.js';

/** One who plays on this screen. */
export interface Seat {
  readonly index: number;
  readonly hands: Hands;
  readonly controls: Controls;
}

/** A run as one screen has it. This is all that differs between playing online and off. */
export interface Table {
  readonly game: Game;
  readonly run: Run;
  readonly seats: readonly Seat[];
  readonly isOnline: boolean;
  order(seat: Seat, name: Order, data?: string): void;
  /** False while the run's phase is only a guess, which may be taken back. */
  isSettled(): boolean;
}

export function canRewind({ isOnline, seats }: Table): boolean {
  return !isOnline && seats.length === 1;
}

/** As in "Floor 2 of 6". */
export function floorOf({ game, run }: Table): Phrase {
  return game.words.get('floor', { floor: run.floorIndex + 1, floors: LEVELS.length });
}

/** A line for each seat, and then one for the rewind if there is one. */
export function keysOf(table: Table): Phrase[] {
  const { words } = table.game;
  const lines = table.seats.map(({ hands }) => words.get(`keys-${hands}`));
  return canRewind(table) ? [...lines, words.get('rewindKey')] : lines;
}
