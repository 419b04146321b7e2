import { Entity, type HandlerOptions } from '../../core/index.js';
import { check, checkNotNegative } from '../../core/support/check.js';
import { Handlers } from '../../core/support/handlers.js';
import { checkClips } from './clip.js';
import { checkKeyframeClip, type KeyframeClip } from './keyframe-clip.js';
import { Mixer } from './mixer.js';

/** The options of an {@link Animator}. */
export interface AnimatorOptions<Name extends string = string> {
  /** The clip to begin with. Default: the first. */
  playing?: Name;
  /** Default 1. */
  speed?: number;
}

/**
 * Plays keyframe clips on the named parts of a tree, as an `AnimatedSprite` plays frames. It runs
 * on the time of the tree's root, and ends with it.
 */
export class Animator<Name extends string = string> {
  /** Multiplies the pace of every clip; 0 holds it, and leaves the parts to the game. Default 1. */
  speed: number;

  /** @internal */
  readonly '#mixer': Mixer<Name>;

  /** The parts must be in the tree by now. How they stand is the pose that clips are measured from. */
  constructor(
    root: Entity,
    clips: Readonly<Record<Name, KeyframeClip>>,
    options: AnimatorOptions<NoInfer<Name>> = {},
  ) {
    check(root instanceof Entity, 'The root', 'an entity', root);
    checkClips<KeyframeClip>(clips, '{ duration, parts }', checkKeyframeClip);
    const { playing = Object.keys(clips)[0] as Name, speed = 1 } = options;
    this.speed = checkNotNegative(speed, 'speed');
    this['#mixer'] = new Mixer(root, this, clips, playing).start();
  }

  /** The name of the clip that is playing, or has ended. */
  get playing(): Name {
    return this['#mixer'].name;
  }

  /** Where it is in that clip, in seconds. */
  get time(): number {
    return this['#mixer'].position;
  }

  /** True once the clip has ended. */
  get done(): boolean {
    return this['#mixer'].hasEnded;
  }

  /**
   * Changes to a clip, blending into it for `fade` seconds (default 0). Asking for the present one
   * does nothing, unless `restart` is true.
   */
  play(name: Name, options?: { restart?: boolean; fade?: number }): void {
    this['#mixer'].play(name, options);
  }

  /** Calls `handler` with a clip's name when it ends. Returns its remover. */
  onEnd(handler: (clip: Name) => void, options?: HandlerOptions): () => void {
    return (this['#mixer'].onEnd ??= new Handlers()).add(handler, options);
  }

  /** Calls `handler` with the name of each event that the playing clip reaches. Returns its remover. */
  onEvent(handler: (event: string) => void, options?: HandlerOptions): () => void {
    return (this['#mixer'].onCue ??= new Handlers()).add(handler, options);
  }
}
