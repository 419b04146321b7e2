import type { Sprite } from '../../core/graphics/index.js';
import type { Handlers } from '../../core/support/handlers.js';
import { TIME_TOLERANCE, Task, type Clock } from '../../core/tasks/seams.js';
import { DEFAULT_FRAME_TIME, type Clip } from './clip.js';
import { swapFrame } from './swap-frame.js';

/** Seconds of a clip in one step, so that no `speed` can hang it. */
const MAX_ADVANCE = 60;

type Player = Sprite & { readonly speed: number };

/** Takes an animated sprite through its clips, for as long as the sprite lasts. */
export class Playback<Name extends string> extends Task {
  declare readonly owner: Player;
  name: Name;
  index = 0;
  hasEnded = false;
  onEnd: Handlers<Name> | undefined;
  onFrame: Handlers<number> | undefined;
  private clip: Clip;
  private pass = 0;
  /** Seconds for which the present frame has been shown, and is to be shown. */
  private time = 0;
  private frameTime = 0;
  /** True when a clip began before `onFrame` could be called, until the sprite's next step. */
  private isStartUnheard = true;

  constructor(sprite: Player, name: Name, clip: Clip) {
    super(sprite);
    this.name = name;
    this.clip = clip;
    this.#show(0);
  }

  play(name: Name, clip: Clip): void {
    this.name = name;
    this.clip = clip;
    this.time = this.pass = 0;
    this.hasEnded = false;
    this.isStartUnheard = !this.onFrame;
    this.sitOutStep();
    this.#show(0);
  }

  advance(clock: Clock): void {
    if (this.isStartUnheard) {
      this.isStartUnheard = false;
      this.onFrame?.call(0);
    }
    if (!this.#isRunning()) return;
    this.time += Math.min(clock.dt * this.owner.speed, MAX_ADVANCE);
    // A handler may change the clip, hold it, or destroy the sprite.
    while (this.time >= this.frameTime - TIME_TOLERANCE && this.#isRunning()) {
      this.time -= this.frameTime;
      this.#nextFrame();
    }
  }

  #isRunning(): boolean {
    return !this.hasEnded && !this.done && this.owner.speed > 0;
  }

  #nextFrame(): void {
    const { frames, mode, passes = Infinity } = this.clip;
    const isPingPong = mode === 'pingPong' && frames.length > 1;
    const direction = isPingPong && this.pass % 2 ? -1 : 1;
    const next = this.index + direction;
    if (next >= 0 && next < frames.length) this.#show(next);
    else if (mode !== 'once' && ++this.pass < passes) {
      this.#show(isPingPong ? this.index - direction : 0);
    } else {
      this.hasEnded = true;
      this.onEnd?.call(this.name);
    }
  }

  #show(index: number): void {
    const { frames, frameTime = DEFAULT_FRAME_TIME } = this.clip;
    if (typeof frameTime === 'number') this.frameTime = frameTime;
    else this.frameTime = frameTime[index]!;
    this.index = index;
    swapFrame(this.owner, frames[index]!);
    this.onFrame?.call(index);
  }
}
