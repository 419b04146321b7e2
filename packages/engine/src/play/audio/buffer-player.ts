import { decodedDuration } from '../../files/assets/seams.js';
import { wrap, type Loop, type Player } from './player.js';

/** Plays a decoded sound. A source node cannot pause, so each stretch of play has a new one. */
export class BufferPlayer implements Player {
  readonly #buffer: AudioBuffer;
  readonly #loop: Loop | undefined;
  readonly #onEnd: () => void;
  #source: AudioBufferSourceNode | undefined;
  #rate = 1;
  /** It is `#position` seconds into the sound when the context's clock shows `#time`. */
  #position = 0;
  #time = 0;

  constructor(buffer: AudioBuffer, loop: Loop | undefined, onEnd: () => void) {
    this.#buffer = buffer;
    this.#loop = loop && { start: loop.start, end: Math.min(loop.end, decodedDuration(buffer)) };
    this.#onEnd = onEnd;
  }

  play(into: AudioNode): void {
    if (this.#source) return;
    const source = (this.#source = into.context.createBufferSource());
    source.buffer = this.#buffer;
    source.loop = !!this.#loop;
    source.loopStart = this.#loop?.start ?? 0;
    source.loopEnd = this.#loop?.end ?? 0;
    source.playbackRate.value = this.#rate;
    source.onended = this.#onEnd;
    source.connect(into);
    // The last stretch may have a moment left to run.
    this.#time = Math.max(this.#time, into.context.currentTime);
    source.start(this.#time, this.#position);
  }

  halt(delay: number): void {
    const source = this.#source;
    if (!source) return;
    this.#keepPlace(delay);
    this.#source = undefined;
    source.onended = null;
    source.stop(this.#time);
  }

  finish(delay: number): void {
    if (this.#source) this.#source.stop(this.#source.context.currentTime + delay);
    else this.#onEnd();
  }

  skip(seconds: number): void {
    this.#advance(seconds);
    if (this.#position >= decodedDuration(this.#buffer)) this.#onEnd();
  }

  setRate(rate: number): void {
    this.#keepPlace(0);
    this.#rate = rate;
    if (this.#source) this.#source.playbackRate.value = rate;
  }

  unplug(): void {
    this.halt(0);
    this.#time = 0;
  }

  /** Works out where it will be `delay` seconds from now. */
  #keepPlace(delay: number): void {
    if (!this.#source) return;
    const time = Math.max(this.#time, this.#source.context.currentTime + delay);
    this.#advance(time - this.#time);
    this.#time = time;
  }

  #advance(seconds: number): void {
    this.#position = wrap(
      this.#position + seconds * this.#rate,
      this.#loop,
      decodedDuration(this.#buffer),
    );
  }
}
