import type { Seat } from './seat.js';

/** Seconds for which the first player to have loaded waits for the others. */
const PATIENCE = 10;

/** Finds the one step at which a scene's load ends for everybody. Loads are numbered from 1. */
export class Loads {
  #ended = 0;
  /** The load that is waited for, and since when. */
  #waiting: { load: number; since: number } | undefined;

  add(seat: Seat, load: number, time: number): void {
    seat.loaded = load;
    if (load > this.#ended && load !== this.#waiting?.load) {
      this.#waiting = { load, since: this.#waiting?.since ?? time };
    }
  }

  /** The load that ends now, if any. */
  take(seats: readonly (Seat | undefined)[], time: number): number | undefined {
    if (!this.#waiting) return undefined;
    const { load, since } = this.#waiting;
    if (time < since + PATIENCE && seats.some((seat) => seat && seat.loaded < load))
      return undefined;
    this.#waiting = undefined;
    return (this.#ended = load);
  }
}
