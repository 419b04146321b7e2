/** Polls for which an axis must lie in the middle to prove that it rests there. */
const SETTLING_POLLS = 20;

/**
 * An axis of a pad of unknown layout. It may be a stick or a direction pad, which rest in the
 * middle, or a trigger, which rests at one end and must not count as held there.
 */
export class ExtraAxis {
  /** -1, 0 or 1; undefined until it has been seen. */
  #rest: number | undefined;
  #pollsInMiddle = 0;

  /** How far it is from its rest, from -1 to 1. `raw` is undefined if there is no such axis. */
  read(raw: number | undefined): number {
    if (raw === undefined) {
      this.#rest = undefined;
      return 0;
    }
    // A hat switch rests outside the range.
    const value = Math.abs(raw) <= 1.01 ? raw : 0;
    this.#rest ??= Math.abs(value) > 0.9 ? Math.sign(value) : 0;
    // A direction pad may have been held when the pad was first seen.
    this.#pollsInMiddle = Math.abs(value) < 0.02 ? this.#pollsInMiddle + 1 : 0;
    if (this.#pollsInMiddle >= SETTLING_POLLS) this.#rest = 0;
    if (this.#rest && this.#pollsInMiddle) return 0;
    return this.#rest ? (value - this.#rest) / 2 : value;
  }
}
