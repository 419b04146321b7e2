import type { HandlerOptions } from '../../core/index.js';
import { Sprite, type SpriteOptions } from '../../core/graphics/index.js';
import { checkNotNegative } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { TIME_TOLERANCE, Ticker, type Clock } from '../../core/tasks/seams.js';
import { DEFAULT_FRAME_TIME, checkClips, type Clip } from './clip.js';
import { swapFrame } from './swap-frame.js';

/** Seconds of a clip in one step, so that no `speed` can hang it. */
const MAX_ADVANCE = 60;

/** The options of an {@link AnimatedSprite}. */
export interface AnimatedSpriteOptions<Name extends string = string> extends SpriteOptions {
  /** The clip to begin with. Default: the first. */
  playing?: Name;
  /** Default 1. */
  speed?: number;
  /** True keeps the pivot in place as frames of other sizes come up. Default false: the top left. */
  keepPivot?: boolean;
}

/** A sprite that plays named clips. It animates by itself, so `update` is free for the game. */
export class AnimatedSprite<Name extends string = string> extends Sprite {
  /** Multiplies the pace of every clip; 0 holds the frame. Default 1. */
  speed: number;

  readonly #clips: Readonly<Record<Name, Clip>>;
  readonly #ticker = new Ticker(this, (clock) => this.#advance(clock)).start();
  #onEnd: Handlers<Name> | undefined;
  #onFrame: Handlers<number> | undefined;
  #name: Name;
  #clip: Clip;
  #index = 0;
  #pass = 0;
  /** Seconds for which the present frame has been shown. */
  #time = 0;
  #frameTime = 0;
  #done = false;
  /** True when a clip began before `onFrame` could be called, until the sprite's next step. */
  #isStartUnheard = true;
  readonly #keepsPivot: boolean;

  constructor(
    clips: Readonly<Record<Name, Clip>>,
    options: AnimatedSpriteOptions<NoInfer<Name>> = {},
  ) {
    checkClips(clips);
    const { playing = Object.keys(clips)[0] as Name, speed = 1 } = options;
    super(findClip(clips, playing).frames[0]!, options);
    this.#clips = clips;
    this.#clip = clips[playing];
    this.#name = playing;
    this.speed = checkNotNegative(speed, 'speed');
    this.#keepsPivot = options.keepPivot ?? false;
    this.#show(0);
  }

  /** The name of the clip that is playing, or has ended. */
  get playing(): Name {
    return this.#name;
  }

  /** Which of that clip's frames is shown. */
  get frameIndex(): number {
    return this.#index;
  }

  /** True once the clip's last frame has had its time. */
  get done(): boolean {
    return this.#done;
  }

  /** Changes to a clip. Asking for the present one does nothing, unless `restart` is true. */
  play(name: Name, options?: { restart?: boolean }): void {
    if (name === this.#name && !options?.restart) return;
    this.#clip = findClip(this.#clips, name);
    this.#name = name;
    this.#time = this.#pass = 0;
    this.#done = false;
    this.#isStartUnheard = !this.#onFrame;
    this.#ticker.sitOutStep();
    this.#show(0);
  }

  /** Calls `handler` with a clip's name when it ends. Returns its remover. */
  onEnd(handler: (clip: Name) => void, options?: HandlerOptions): () => void {
    return (this.#onEnd ??= new Handlers()).add(handler, options);
  }

  /** Calls `handler` with the index of each frame that comes up, for footsteps. Returns its remover. */
  onFrame(handler: (frameIndex: number) => void, options?: HandlerOptions): () => void {
    return (this.#onFrame ??= new Handlers()).add(handler, options);
  }

  #advance(clock: Clock): void {
    if (this.#isStartUnheard) {
      this.#isStartUnheard = false;
      this.#onFrame?.call(0);
    }
    if (this.#done || this.destroyed || !(this.speed > 0)) return;
    this.#time += Math.min(clock.dt * this.speed, MAX_ADVANCE);
    while (this.#time >= this.#frameTime - TIME_TOLERANCE) {
      this.#time -= this.#frameTime;
      this.#nextFrame();
      // A handler may change the clip, hold it, or destroy the sprite.
      if (this.#done || this.destroyed || !this.speed) return;
    }
  }

  #nextFrame(): void {
    const { frames, mode, passes = Infinity } = this.#clip;
    const isPingPong = mode === 'pingPong' && frames.length > 1;
    const direction = isPingPong && this.#pass % 2 ? -1 : 1;
    const next = this.#index + direction;
    if (next >= 0 && next < frames.length) this.#show(next);
    else if (mode !== 'once' && ++this.#pass < passes) {
      this.#show(isPingPong ? this.#index - direction : 0);
    } else {
      this.#done = true;
      this.#onEnd?.call(this.#name);
    }
  }

  #show(index: number): void {
    const { frames, frameTime = DEFAULT_FRAME_TIME } = this.#clip;
    if (typeof frameTime === 'number') this.#frameTime = frameTime;
    else this.#frameTime = frameTime[index]!;
    this.#index = index;
    if (this.#keepsPivot) swapFrame(this, frames[index]!);
    else this.frame = frames[index]!;
    this.#onFrame?.call(index);
  }
}

function findClip(clips: Readonly<Record<string, Clip>>, name: string): Clip {
  if (!Object.hasOwn(clips, name)) throw unknownName('clip', name, Object.keys(clips));
  return clips[name]!;
}
