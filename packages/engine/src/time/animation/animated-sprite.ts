import type { HandlerOptions } from '../../core/index.js';
import { Sprite, type SpriteOptions } from '../../core/graphics/index.js';
import { checkNotNegative } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';
import { DEFAULT_FRAME_TIME, checkClip, checkClips, type Clip } from './clip.js';
import { Playback, findClip } from './playback.js';
import { swapFrame } from './swap-frame.js';

/** The options of an {@link AnimatedSprite}. */
export interface AnimatedSpriteOptions<Name extends string = string> extends SpriteOptions {
  /** The clip to begin with. Default: the first. */
  playing?: Name;
  /** Default 1. */
  speed?: number;
}

/**
 * A sprite that plays named clips, and stays on its pivot if their frames differ in size. It
 * animates by itself, so `update` is free for the game.
 */
export class AnimatedSprite<Name extends string = string> extends Sprite {
  /** Multiplies the pace of every clip; 0 holds the frame. Default 1. */
  speed: number;

  /** @internal A quoted key, so that it takes no name from a game's subclass. */
  readonly '#playback': Playback<Name, Clip, number>;

  constructor(
    clips: Readonly<Record<Name, Clip>>,
    options: AnimatedSpriteOptions<NoInfer<Name>> = {},
  ) {
    checkClips(clips, '{ frames }', checkClip);
    const { playing = Object.keys(clips)[0] as Name, speed = 1 } = options;
    super(findClip(clips, playing).frames[0]!, options);
    this.speed = checkNotNegative(speed, 'speed');
    this['#playback'] = new SpritePlayback(this, this, clips, playing).start();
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
    return this['#playback'].hasEnded;
  }

  /** Changes to a clip. Asking for the present one does nothing, unless `restart` is true. */
  play(name: Name, options?: { restart?: boolean }): void {
    this['#playback'].play(name, options);
  }

  /** Calls `handler` with a clip's name when it ends. Returns its remover. */
  onEnd(handler: (clip: Name) => void, options?: HandlerOptions): () => void {
    return (this['#playback'].onEnd ??= new Handlers()).add(handler, options);
  }

  /** Calls `handler` with the index of each frame that comes up, for footsteps. Returns its remover. */
  onFrame(handler: (frameIndex: number) => void, options?: HandlerOptions): () => void {
    return (this['#playback'].onCue ??= new Handlers()).add(handler, options);
  }
}

class SpritePlayback<Name extends string> extends Playback<Name, Clip, number> {
  declare readonly owner: Sprite;

  protected show(): void {
    const { frames, frameTime = DEFAULT_FRAME_TIME } = this.clip;
    if (typeof frameTime === 'number') this.frameTime = frameTime;
    else this.frameTime = frameTime[this.index]!;
    swapFrame(this.owner, frames[this.index]!);
  }

  protected announce(): void {
    this.onCue?.call(this.index);
  }
}
