import { clamp, lerp } from '../../core/geometry/index.js';

/** Seconds. A sudden change of level is heard as a click; one this long is not. */
export const DECLICK = 0.01;

/** A gain that can turn toward a new level in the middle of a fade, with no jump. */
export class Fader {
  readonly node: GainNode;
  #from: number;
  #to: number;
  #start = 0;
  #end = 0;

  constructor(destination: AudioNode, level: number) {
    this.node = destination.context.createGain();
    this.node.gain.value = this.#from = this.#to = level;
    this.node.connect(destination);
  }

  fadeTo(level: number, seconds: number): void {
    const { gain, context } = this.node;
    const now = context.currentTime;
    // Worked out here: `gain.value` lags behind, and Firefox has no `cancelAndHoldAtTime`.
    const progress = now < this.#end ? (now - this.#start) / (this.#end - this.#start) : 1;
    this.#from = seconds ? lerp(this.#from, this.#to, clamp(progress, 0, 1)) : level;
    this.#to = level;
    this.#start = now;
    this.#end = now + seconds;
    gain.cancelScheduledValues(now);
    gain.setValueAtTime(this.#from, now);
    if (seconds) gain.linearRampToValueAtTime(level, this.#end);
  }

  /** Goes to `level` as soon as it can with no click, or by the end of the fade that is running. */
  setLevel(level: number, isSilent = false): void {
    if (level === this.#to) return;
    const now = this.node.context.currentTime;
    // At time 0 nothing has been heard yet.
    this.fadeTo(level, isSilent ? 0 : Math.max(now && DECLICK, this.#end - now));
  }
}
