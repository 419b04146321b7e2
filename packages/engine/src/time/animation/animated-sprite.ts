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
}

/** Where an animated sprite is in its clip, and who listens. */
class Playback<Name extends string> {
  name: Name;
  clip: Clip;
  index = 0;
  pass = 0;
  /** Seconds for which the present frame has been shown, and is to be shown. */
  time = 0;
  frameTime = 0;
  done = false;
  /** True when a clip began before `onFrame` could be called, until the sprite's next step. */
  isStartUnheard = true;
  onEnd: Handlers<Name> | undefined;
  onFrame: Handlers<number> | undefined;

  constructor(name: Name, clip: Clip) {
    this.name = name;
    this.clip = clip;
  }
}

/**
 * A sprite that plays named clips, and stays on its pivot if their frames differ in size. It
 * animates by itself, so `update` is free for the game.
 */
export class AnimatedSprite<Name extends string = string> extends Sprite {
  /** Multiplies the pace of every clip; 0 holds the frame. Default 1. */
  speed: number;

  /** @internal A quoted key, so that it takes no name from a game's subclass. */
  readonly '#playback': Playback<Name>;

  readonly #clips: Readonly<Record<Name, Clip>>;
  readonly #ticker = new Ticker(this, (clock) => this.#advance(clock)).start();

  constructor(
    clips: Readonly<Record<Name, Clip>>,
    options: AnimatedSpriteOptions<NoInfer<Name>> = {},
  ) {
    checkClips(clips);
    const { playing = Object.keys(clips)[0] as Name, speed = 1 } = options;
    super(findClip(clips, playing).frames[0]!, options);
    this.#clips = clips;
    this['#playback'] = new Playback(playing, clips[playing]);
    this.speed = checkNotNegative(speed, 'speed');
    this.#show(0);
  }

  /** The name of the clip that is playing, or has ended. */
  get playing(): Name {
    return this['#playback'].name;
  }

  /** Which of that clip's frames is shown. */
  get frameIndex(): number {
    return this['#playback'].index;
  }

  /** True once the clip's last frame has had its time. */
  get done(): boolean {
    return this['#playback'].done;
  }

  /** Changes to a clip. Asking for the present one does nothing, unless `restart` is true. */
  play(name: Name, options?: { restart?: boolean }): void {
    const playback = this['#playback'];
    if (name === playback.name && !options?.restart) return;
    playback.clip = findClip(this.#clips, name);
    playback.name = name;
    playback.time = playback.pass = 0;
    playback.done = false;
    playback.isStartUnheard = !playback.onFrame;
    this.#ticker.sitOutStep();
    this.#show(0);
  }

  /** Calls `handler` with a clip's name when it ends. Returns its remover. */
  onEnd(handler: (clip: Name) => void, options?: HandlerOptions): () => void {
    return (this['#playback'].onEnd ??= new Handlers()).add(handler, options);
  }

  /** Calls `handler` with the index of each frame that comes up, for footsteps. Returns its remover. */
  onFrame(handler: (frameIndex: number) => void, options?: HandlerOptions): () => void {
    return (this['#playback'].onFrame ??= new Handlers()).add(handler, options);
  }

  #advance(clock: Clock): void {
    const playback = this['#playback'];
    if (playback.isStartUnheard) {
      playback.isStartUnheard = false;
      playback.onFrame?.call(0);
    }
    if (playback.done || this.destroyed || !(this.speed > 0)) return;
    playback.time += Math.min(clock.dt * this.speed, MAX_ADVANCE);
    while (playback.time >= playback.frameTime - TIME_TOLERANCE) {
      playback.time -= playback.frameTime;
      this.#nextFrame();
      // A handler may change the clip, hold it, or destroy the sprite.
      if (playback.done || this.destroyed || !this.speed) return;
    }
  }

  #nextFrame(): void {
    const playback = this['#playback'];
    const { frames, mode, passes = Infinity } = playback.clip;
    const isPingPong = mode === 'pingPong' && frames.length > 1;
    const direction = isPingPong && playback.pass % 2 ? -1 : 1;
    const next = playback.index + direction;
    if (next >= 0 && next < frames.length) this.#show(next);
    else if (mode !== 'once' && ++playback.pass < passes) {
      this.#show(isPingPong ? playback.index - direction : 0);
    } else {
      playback.done = true;
      playback.onEnd?.call(playback.name);
    }
  }

  #show(index: number): void {
    const playback = this['#playback'];
    const { frames, frameTime = DEFAULT_FRAME_TIME } = playback.clip;
    if (typeof frameTime === 'number') playback.frameTime = frameTime;
    else playback.frameTime = frameTime[index]!;
    playback.index = index;
    swapFrame(this, frames[index]!);
    playback.onFrame?.call(index);
  }
}

function findClip(clips: Readonly<Record<string, Clip>>, name: string): Clip {
  if (!Object.hasOwn(clips, name)) throw unknownName('clip', name, Object.keys(clips));
  return clips[name]!;
}
