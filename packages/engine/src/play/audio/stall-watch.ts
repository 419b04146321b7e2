/** Milliseconds within which the clock of a running context is sure to move. */
const PATIENCE = 500;

/** After an interruption, iOS may give back a context that says `running` and plays nothing. */
export class StallWatch {
  readonly #context: BaseAudioContext;
  readonly #onStall: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #looksAgain = false;
  #stalledAt = NaN;

  constructor(context: BaseAudioContext, onStall: () => void) {
    this.#context = context;
    this.#onStall = onStall;
  }

  /** True from when a look has found the clock standing still, until it moves. */
  get isStalled(): boolean {
    return this.#context.currentTime === this.#stalledAt;
  }

  /** Looks whether the clock moves in the next half second, or after the look that is under way. */
  look(): void {
    this.#looksAgain = this.#timer !== undefined;
    const before = this.#context.currentTime;
    this.#timer ??= setTimeout(() => this.#compare(before), PATIENCE);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #compare(before: number): void {
    const { state, currentTime } = this.#context;
    this.#timer = undefined;
    if (this.#looksAgain) this.look();
    if (state !== 'running' || currentTime !== before || this.isStalled) return;
    this.#stalledAt = currentTime;
    this.#onStall();
  }
}
