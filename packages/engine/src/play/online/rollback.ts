import type { Link } from './link.js';
import type { SharedGame } from './shared-game.js';
import type { MatchEvent } from './wire.js';

/** The one capture moves on at every so many steps, so that no rollback is long. It divides `CHECK_INTERVAL`. */
const SETTLE_INTERVAL = 10;

/** Runs the shared game ahead of the room on guesses, and corrects it. */
export class Rollback {
  /** Every step up to this one has run on the room's own events. */
  confirmed = 0;
  /** How many wrong guesses have been corrected. */
  count = 0;
  readonly #game: SharedGame;
  readonly #link: Link;
  /** The events that each step after `confirmed` was run on, as JSON. */
  readonly #guesses: string[] = [];
  /** The step of the capture, while the game is ahead of it on guesses. */
  #captured: number | undefined;
  /** A step that cannot be guessed at, since it goes through a one-way door. */
  #door = 0;

  constructor(game: SharedGame, link: Link) {
    this.#game = game;
    this.#link = link;
  }

  /** Takes in what the room has said, and returns true if the game must go back. */
  review(): boolean {
    if (this.#captured === undefined) return false;
    const { closed } = this.#link;
    while (this.#guesses.length && this.confirmed < closed) {
      if (this.#guesses[0] !== JSON.stringify(this.#link.eventsOf(this.confirmed + 1))) {
        this.count++;
        this.#door = 0;
        return true;
      }
      this.#guesses.shift();
      this.confirmed++;
    }
    const nextSettle = this.#captured - (this.#captured % SETTLE_INTERVAL) + SETTLE_INTERVAL;
    return this.confirmed >= nextSettle || (!this.#guesses.length && closed > this.confirmed);
  }

  /** Goes back to the capture. */
  goBack(): void {
    this.#game.restore();
    this.#link.replan();
    this.#captured = undefined;
    this.#guesses.length = 0;
  }

  /** Runs closed steps on the room's events, and the rest on guesses, as far as `target` if it can. */
  runTo(target: number): void {
    const game = this.#game;
    const link = this.#link;
    while (game.step < target) {
      const step = game.step + 1;
      if (step <= link.closed) {
        if (!game.run(link.eventsOf(step))) return;
        this.confirmed = Math.max(this.confirmed, step);
        continue;
      }
      if (step === this.#door) return;
      if (this.#captured === undefined) {
        game.capture();
        this.#captured = game.step;
      }
      // The others are taken to hold what they held.
      const guess = this.#ownEvents(step);
      if (game.predict(guess)) this.#guesses.push(JSON.stringify(guess));
      else {
        this.#door = step;
        this.goBack();
      }
    }
  }

  #ownEvents(step: number): readonly MatchEvent[] {
    const { plan, seat } = this.#link;
    const due = plan.filter((planned) => planned.step === step && planned.deed[0] !== 'loaded');
    return due.map(({ deed }) => [step, seat!, ...deed]);
  }
}
