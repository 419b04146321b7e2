// How any clip is played. A clip is a row of frames, each with a time: a sprite's pictures, or the
// moments of a keyframe clip at which something happens.

import type { Entity } from '../../core/index.js';
import type { Handlers } from '../../core/support/handlers.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { TIME_TOLERANCE, Task, type Clock } from '../../core/tasks/seams.js';
import type { Repetition } from './clip.js';

/** Seconds of a clip in one step, so that no `speed` can hang it. */
const MAX_ADVANCE = 60;

/** What a game holds, and sets the pace on. */
export interface Player {
  readonly speed: number;
}

type Playable = Repetition & { readonly frames: readonly unknown[] };

/** Goes through clips for as long as its owner lasts. A `Cue` is what a frame tells the game. */
export abstract class Playback<Name extends string, Clip extends Playable, Cue> extends Task {
  name: Name;
  clip: Clip;
  index = 0;
  hasEnded = false;
  onEnd: Handlers<Name> | undefined;
  onCue: Handlers<Cue> | undefined;
  protected readonly player: Player;
  /** Seconds for which the present frame has been shown, and is to be shown. */
  protected time = 0;
  protected frameTime = 0;
  private pass = 0;
  /** True when a clip began before `onCue` could be called, until the owner's next step. */
  private isStartUnheard = true;
  readonly #clips: Readonly<Record<Name, Clip>>;

  constructor(owner: Entity, player: Player, clips: Readonly<Record<Name, Clip>>, name: Name) {
    super(owner);
    this.player = player;
    this.#clips = clips;
    this.name = name;
    this.clip = findClip(clips, name);
  }

  override start(): this {
    this.show();
    return super.start();
  }

  /** Asking for the present clip does nothing, unless `restart` is true. */
  play(name: Name, options?: { restart?: boolean }): void {
    if (name === this.name && !options?.restart) return;
    const clip = findClip(this.#clips, name);
    this.leaveClip?.(options);
    this.name = name;
    this.clip = clip;
    this.time = this.pass = 0;
    this.hasEnded = false;
    this.isStartUnheard = !this.onCue;
    this.sitOutStep();
    this.#goTo(0);
  }

  advance(clock: Clock): void {
    if (this.isStartUnheard) {
      this.isStartUnheard = false;
      this.announce();
    }
    if (!this.isRunning()) return;
    this.time += Math.min(clock.dt * this.player.speed, MAX_ADVANCE);
    // A handler may change the clip, hold it, or destroy the owner.
    while (this.time >= this.frameTime - TIME_TOLERANCE && this.isRunning()) {
      this.time -= this.frameTime;
      this.#nextFrame();
    }
  }

  /** Shows the frame at `index`, and sets `frameTime`. */
  protected abstract show(): void;

  /** Calls `onCue` for the frame at `index`. */
  protected abstract announce(): void;

  /** Called just before `play` changes the clip, with its options. */
  protected leaveClip?(options: object | undefined): void;

  protected isRunning(): boolean {
    return !this.hasEnded && !this.done && this.player.speed > 0;
  }

  /** The index that follows the present one, or -1 if the clip ends there. */
  protected nextIndex(): number {
    const { mode, passes = Infinity } = this.clip;
    if (!this.#endsPass()) return this.index + this.#direction();
    if (mode === 'once' || this.pass + 1 >= passes) return -1;
    return this.#isPingPong() ? this.index - this.#direction() : 0;
  }

  #isPingPong(): boolean {
    return this.clip.mode === 'pingPong' && this.clip.frames.length > 1;
  }

  #direction(): number {
    return this.#isPingPong() && this.pass % 2 ? -1 : 1;
  }

  #endsPass(): boolean {
    const next = this.index + this.#direction();
    return next < 0 || next >= this.clip.frames.length;
  }

  #nextFrame(): void {
    const next = this.nextIndex();
    if (next < 0) {
      this.hasEnded = true;
      this.onEnd?.call(this.name);
    } else {
      if (this.#endsPass()) this.pass++;
      this.#goTo(next);
    }
  }

  #goTo(index: number): void {
    this.index = index;
    this.show();
    this.announce();
  }
}

export function findClip<Clip>(clips: Readonly<Record<string, Clip>>, name: string): Clip {
  if (!Object.hasOwn(clips, name)) throw unknownName('clip', name, Object.keys(clips));
  return clips[name]!;
}
