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

/** How to play, and last how to rewind if one can. With keys, each seat has a line. */
export function hintsOf(table: Table, isTouch: boolean): Phrase[] {
  const {
    game: { words },
    seats,
  } = table;
  const lines = isTouch
    ? [words.get(seats[1] ? 'touchHintForTwo' : 'touchHint')]
    : seats.map(({ hands }) => words.get(`keys-${hands}`));
  return canRewind(table) ? [...lines, words.get(isTouch ? 'touchRewind' : 'rewindKey')] : lines;
}
