import { clamp } from '../../core/geometry/index.js';
import { check } from '../../core/support/check.js';
import { unlessStalled } from '../../files/assets/seams.js';
import { CREATE_PLAYER, wrap, type Loop, type Player, type SoundStream } from './player.js';

/** Browsers refuse a media element any rate outside these. */
const MIN_RATE = 1 / 16;
const MAX_RATE = 16;

/**
 * Names a long sound that is played as it downloads, and never decoded whole. Nothing is fetched
 * until it plays. Given a list of the same sound in several formats, it takes the first that works.
 */
export function streamSound(urls: string | URL | readonly (string | URL)[]): SoundStream {
  const choices = [urls].flat();
  const areUrls = choices.every((url) => url && (typeof url === 'string' || url instanceof URL));
  check(choices.length && areUrls, 'The sound to stream', 'a URL, or a list of them', urls);
  const files = choices.map(String);
  return { urls: files, [CREATE_PLAYER]: (loop, onEnd) => new StreamPlayer(files, loop, onEnd) };
}

/** Plays through an `<audio>` element, which has a clock of its own and so needs timers. */
class StreamPlayer implements Player {
  readonly #urls: readonly string[];
  readonly #loop: Loop | undefined;
  readonly #onEnd: () => void;
  #element: HTMLAudioElement | undefined;
  #source: MediaElementAudioSourceNode | undefined;
  #into: AudioNode | undefined;
  #rate = 1;
  /** Seconds into the sound at which the next element starts. */
  #position = 0;
  #isFinishing = false;
  /** Runs while it should be playing and has run out of data. */
  #download: { noteBytes(): void; stop(): void } | undefined;
  #haltTimer: ReturnType<typeof setTimeout> | undefined;
  #loopTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(urls: readonly string[], loop: Loop | undefined, onEnd: () => void) {
    this.#urls = urls;
    this.#loop = loop;
    this.#onEnd = onEnd;
  }

  play(into: AudioNode): void {
    if (this.#isFinishing) return;
    const context = into.context as AudioContext;
    if (!context.createMediaElementSource) return this.#fail('an offline context cannot play it');
    clearTimeout(this.#haltTimer);
    if (!this.#element) this.#source = context.createMediaElementSource(this.#open());
    if (into !== this.#into) {
      this.#source!.disconnect();
      this.#source!.connect((this.#into = into));
    }
    // Safari refuses outside a gesture. The mixer asks again at each one.
    this.#element!.play().catch(() => {});
  }

  halt(delay: number): void {
    clearTimeout(this.#haltTimer);
    this.#haltTimer = setTimeout(() => this.wait(), delay * 1000);
  }

  finish(delay: number): void {
    this.#isFinishing = true;
    clearTimeout(this.#haltTimer);
    this.#haltTimer = setTimeout(this.#onEnd, delay * 1000);
  }

  /** One that has yet to be opened has no known length, and waits at its start. */
  skip(seconds: number): void {
    const element = this.#element;
    if (!element?.duration) return;
    const { currentTime, duration } = element;
    const position = wrap(currentTime + seconds * this.#rate, this.#loop, duration);
    if (position < duration) element.currentTime = position;
    else this.#onEnd();
  }

  setRate(rate: number): void {
    this.#rate = clamp(rate, MIN_RATE, MAX_RATE);
    const element = this.#element;
    if (element) element.defaultPlaybackRate = element.playbackRate = this.#rate;
  }

  wait(): void {
    clearTimeout(this.#loopTimer);
    this.#download?.stop();
    this.#element?.pause();
  }

  unplug(): void {
    const element = this.#element;
    clearTimeout(this.#haltTimer);
    this.wait();
    if (!element) return;
    this.#position = element.currentTime;
    this.#element = this.#source = this.#into = undefined;
    element.onended = element.ontimeupdate = element.onerror = element.onwaiting = null;
    // Only loading nothing makes a browser stop its download and free its decoder.
    element.replaceChildren();
    element.load();
  }

  #open(): HTMLAudioElement {
    const element = (this.#element = new Audio());
    const loop = this.#loop;
    // Without it, a file from another origin plays as silence.
    element.crossOrigin = 'anonymous';
    element.preservesPitch = false;
    element.loop = !!loop && !loop.start && loop.end === Infinity;
    element.onended = () => (loop ? this.#repeat(element, loop) : this.#onEnd());
    element.onerror = () => this.#fail(element.error?.message || 'it broke off');
    if (loop && loop.end < Infinity) element.ontimeupdate = () => this.#planRepeat(element, loop);
    element.onwaiting = () => this.#awaitData(element);
    element.onprogress = () => this.#download?.noteBytes();
    element.onplaying = element.onpause = () => this.#download?.stop();
    const sources = this.#urls.map((src) =>
      Object.assign(document.createElement('source'), { src }),
    );
    sources.at(-1)!.onerror = () => {
      if (element !== this.#element) return;
      this.#fail('it is missing, of a format that this browser lacks, or not allowed by CORS');
    };
    element.append(...sources);
    if (this.#position) element.currentTime = this.#position;
    this.setRate(this.#rate);
    return element;
  }

  /** Left to itself, an element waits for ever. */
  #awaitData(element: HTMLAudioElement): void {
    this.#download?.stop();
    if (element.paused) return;
    unlessStalled(
      (_, noteBytes) => new Promise<void>((stop) => (this.#download = { noteBytes, stop })),
    ).catch(({ message }: Error) => this.#fail(message));
  }

  /** An element tells its time only about four times a second, which is too seldom by itself. */
  #planRepeat(element: HTMLAudioElement, loop: Loop): void {
    clearTimeout(this.#loopTimer);
    const left = (loop.end - element.currentTime) / this.#rate;
    if (element.paused || left > 0.5) return;
    this.#loopTimer = setTimeout(() => this.#repeat(element, loop), left * 1000);
  }

  #repeat(element: HTMLAudioElement, { start }: Loop): void {
    if (start >= element.duration) return this.#fail('its `loopStart` lies past its end');
    clearTimeout(this.#loopTimer);
    element.currentTime = start;
    element.play().catch(() => {});
  }

  /** Not an error of the game's: that would reach it at a time that no replay could repeat. */
  #fail(cause: string): void {
    console.warn(`Could not stream ${this.#urls.join(' or ')}: ${cause}.`);
    this.#onEnd();
  }
}
