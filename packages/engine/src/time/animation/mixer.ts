// Plays keyframe clips. A clip's "frames" are its two ends and the times of its events, so
// `Playback` does the loops and the order of events, and the pose is read off on the way between.

import type { Entity } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { checkNotNegative } from '../../core/support/check.js';
import { TIME_TOLERANCE, type Clock } from '../../core/tasks/seams.js';
import type { Repetition } from './clip.js';
import type { KeyframeClip } from './keyframe-clip.js';
import { Playback, type Player } from './playback.js';
import { Rig, type Layer } from './rig.js';

interface Timeline extends Repetition {
  readonly order: number;
  readonly frames: readonly { readonly time: number; readonly events: readonly string[] }[];
}

function timelineOf(
  { duration, mode, passes, events = [] }: KeyframeClip,
  order: number,
): Timeline {
  const times = new Set([0, ...events.map(([time]) => time), duration]);
  const frames = [...times].map((time) => ({ time, events: [] as string[] }));
  const byTime = new Map(frames.map((frame) => [frame.time, frame]));
  for (const [time, name] of events) byTime.get(time)!.events.push(name);
  return notState({ order, mode, passes, frames });
}

/** A place in one clip. By itself, it is a clip that goes on unheard while it fades out. */
class Playhead<Name extends string> extends Playback<Name, Timeline, string> implements Layer {
  position = 0;
  weight = 1;
  /** Seconds for `weight` to go from 0 to 1. */
  fade = 0;
  private heading = 1;

  override advance(clock: Clock): void {
    if (this.weight < 1) this.weight += clock.dt / this.fade;
    if (this.weight > 1 - TIME_TOLERANCE) this.weight = 1;
    super.advance(clock);
    this.#locate();
  }

  protected show(): void {
    const { frames, mode } = this.clip;
    const next = this.nextIndex();
    // A loop's way back to its start takes no time.
    const isJump = next < 0 || (next < this.index && mode !== 'pingPong');
    this.heading = Math.sign(next - this.index);
    this.frameTime = isJump ? 0 : Math.abs(frames[next]!.time - frames[this.index]!.time);
    this.#locate();
  }

  protected announce(): void {
    const { events } = this.clip.frames[this.index]!;
    for (let i = 0; i < events.length; i++) this.onCue?.call(events[i]!);
  }

  #locate(): void {
    const gone = Math.min(Math.max(this.time, 0), this.frameTime);
    this.position = this.clip.frames[this.index]!.time + this.heading * gone;
  }
}

/** The playhead that the game hears, which also poses the figure. */
export class Mixer<Name extends string> extends Playhead<Name> {
  /** The clips that are fading out, oldest first, and then this one. */
  private readonly layers: Playhead<Name>[] = [this];
  readonly #rig: Rig;
  readonly #timelines: Record<Name, Timeline>;

  constructor(
    root: Entity,
    player: Player,
    clips: Readonly<Record<Name, KeyframeClip>>,
    name: Name,
  ) {
    const entries = Object.entries<KeyframeClip>(clips).map(([key, clip], order) => [
      key,
      timelineOf(clip, order),
    ]);
    const timelines = Object.fromEntries(entries) as Record<Name, Timeline>;
    super(root, player, timelines, name);
    this.#timelines = timelines;
    this.#rig = new Rig(root, clips);
  }

  override advance(clock: Clock): void {
    const { layers } = this;
    const isMoving = this.isRunning() || layers.length > 1;
    for (let i = 0; i < layers.length - 1; i++) layers[i]!.advance(clock);
    super.advance(clock);
    // A clip that counts in full hides all before it.
    let hidden = layers.length - 1;
    while (hidden && layers[hidden]!.weight < 1) hidden--;
    if (hidden) layers.splice(0, hidden);
    if (isMoving) this.#rig.pose(layers);
  }

  /** Poses at once, so that a handler finds the parts where they belong. */
  protected override show(): void {
    super.show();
    this.#rig.pose(this.layers);
  }

  protected override leaveClip({ fade = 0 }: { fade?: number } = {}): void {
    checkNotNegative(fade, 'fade');
    const { layers } = this;
    if (!fade) layers.splice(0, layers.length - 1);
    else if (this.weight) {
      const leaving = new Playhead(this.owner, this.player, this.#timelines, this.name);
      Object.assign(leaving, this, { onEnd: undefined, onCue: undefined, layers: undefined });
      layers.splice(-1, 0, leaving);
    }
    this.fade = fade;
    this.weight = fade ? 0 : 1;
  }
}
