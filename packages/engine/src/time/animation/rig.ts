// Binds keyframe clips to the entities that they name. Nothing here is state: it is all either
// constant, or worked out anew for each pose.

import { Sprite, type Frame } from '../../core/graphics/index.js';
import { toFrame } from '../../core/graphics/seams.js';
import type { Entity } from '../../core/index.js';
import { placementOf, type Placement } from '../../core/seams.js';
import { check } from '../../core/support/check.js';
import { unknownName } from '../../core/support/nearest-names.js';
import { TURN } from '../../core/support/turn.js';
import { TIME_TOLERANCE } from '../../core/tasks/seams.js';
import type { Easing } from '../motion/index.js';
import { Easer } from '../motion/seams.js';
import { PROPERTIES, type Keyframe, type KeyframeClip } from './keyframe-clip.js';
import { swapFrame } from './swap-frame.js';

type Property = (typeof PROPERTIES)[number];

/** Where a clip is, and how much it counts over those before it, from 0 to 1. */
export interface Layer {
  /** `order` is its place among the rig's clips. */
  readonly clip: { readonly order: number };
  readonly position: number;
  readonly weight: number;
}

/** The keyframes of one channel in one clip. */
interface Track<Values> {
  readonly times: Float64Array;
  readonly values: Values;
}

/** One number of one part. */
class Channel {
  /** By the order of the clips. */
  readonly tracks: (Track<Float64Array> & { easers: readonly Easer[] })[] = [];
  readonly #placement: Placement;
  readonly #property: Property;
  readonly #rest: number = 0;
  /** Pixels from the box's edge to its pivot, which must hold still when a frame changes the size. */
  readonly #restPivot: number = 0;
  /** The value that leaves the part at rest. */
  readonly #neutral: number;
  // Fields, because a fraction that is passed or returned is allocated.
  #sampled = 0;
  #value = 0;
  // The span between two keyframes that was last sampled, which mostly serves the next step too.
  #clip: Layer['clip'] | undefined;
  #startTime = 0;
  #endTime = 0;
  #startValue = 0;
  #change = 0;
  #easer: Easer | undefined;

  constructor(part: Entity, property: Property) {
    this.#placement = placementOf(part);
    this.#property = property;
    this.#rest = part[property];
    this.#restPivot = property === 'x' ? part.pivotX * part.width : part.pivotY * part.height;
    this.#neutral = ['x', 'y', 'rotation'].includes(property) ? 0 : 1;
  }

  pose(layers: readonly Layer[]): void {
    this.#sample(layers[0]!);
    this.#value = this.#sampled;
    for (let i = 1; i < layers.length; i++) {
      this.#sample(layers[i]!);
      let change = this.#sampled - this.#value;
      // After a somersault, it must not unwind.
      if (this.#property === 'rotation') change -= Math.round(change / TURN) * TURN;
      this.#value += change * layers[i]!.weight;
    }
    this.#write();
  }

  #sample(layer: Layer): void {
    const { position } = layer;
    const reached = position + TIME_TOLERANCE;
    const isInSpan = this.#startTime <= reached && reached < this.#endTime;
    if (!isInSpan || layer.clip !== this.#clip) this.#findSpan(layer);
    const easer = this.#easer;
    this.#sampled = this.#startValue;
    if (!easer || position <= this.#startTime + TIME_TOLERANCE) return;
    easer.value = (position - this.#startTime) / (this.#endTime - this.#startTime);
    easer.apply();
    this.#sampled += this.#change * easer.value;
  }

  #findSpan(layer: Layer): void {
    const track = this.tracks[(this.#clip = layer.clip).order];
    const from = track ? indexAt(track.times, layer) : 0;
    const isLast = !track || from + 1 === track.times.length;
    this.#startTime = track ? track.times[from]! : 0;
    this.#startValue = track ? track.values[from]! : this.#neutral;
    this.#endTime = isLast ? Infinity : track.times[from + 1]!;
    this.#change = isLast ? 0 : track.values[from + 1]! - this.#startValue;
    this.#easer = isLast ? undefined : track.easers[from + 1];
  }

  #write(): void {
    const property = this.#property;
    const value = this.#neutral ? this.#rest * this.#value : this.#rest + this.#value;
    const box = this.#placement.edit();
    if (property === 'rotation') box.rotation = value;
    else if (property === 'x') box.x = value + (this.#restPivot - box.pivotX * box.width);
    else if (property === 'y') box.y = value + (this.#restPivot - box.pivotY * box.height);
    else if (property === 'scaleX') box.scaleX = value;
    else if (property === 'scaleY') box.scaleY = value;
    else box.alpha = value;
  }
}

/** The frame of one sprite. Pictures cannot be mixed, so it follows the newest clip. */
class FrameChannel {
  readonly tracks: Track<readonly Frame[]>[] = [];
  readonly #sprite: Sprite;
  readonly #rest: Frame;

  constructor(part: Entity) {
    check(part instanceof Sprite, `The part "${part.name}", which has frames,`, 'a Sprite', part);
    this.#sprite = part as Sprite;
    this.#rest = this.#sprite.frame;
  }

  pose(layers: readonly Layer[]): void {
    const layer = layers[layers.length - 1]!;
    const track = this.tracks[layer.clip.order];
    const frame = track ? track.values[indexAt(track.times, layer)]! : this.#rest;
    if (frame !== this.#sprite.frame) swapFrame(this.#sprite, frame);
  }
}

/** The latest keyframe that has been reached, or else the first. */
function indexAt(times: Float64Array, layer: Layer): number {
  let low = 0;
  for (let high = times.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (times[middle]! <= layer.position + TIME_TOLERANCE) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Rig {
  readonly #channels: Channel[];
  readonly #frames: FrameChannel[];

  constructor(root: Entity, clips: Readonly<Record<string, KeyframeClip>>) {
    const tree = treeOf(root);
    const channels = new Map<string, Channel>();
    const frames = new Map<string, FrameChannel>();
    const easers = new Map<Easing, Easer>();
    for (const [order, { parts, ease = 'linear' }] of Object.values(clips).entries()) {
      const easerOf = ([, , own = ease]: Keyframe): Easer =>
        getOrAdd(easers, own, () => new Easer(own));
      for (const [name, tracks] of Object.entries(parts)) {
        const part = findPart(tree, name);
        for (const property of PROPERTIES) {
          const keys = tracks?.[property];
          if (!keys?.length) continue;
          const channel = getOrAdd(
            channels,
            `${property} ${name}`,
            () => new Channel(part, property),
          );
          const values = Float64Array.from(keys, ([, value]) => value);
          channel.tracks[order] = { times: timesOf(keys), values, easers: keys.map(easerOf) };
        }
        if (!tracks?.frame?.length) continue;
        getOrAdd(frames, name, () => new FrameChannel(part)).tracks[order] = {
          times: timesOf(tracks.frame),
          values: tracks.frame.map(([, frame]) => toFrame(frame)),
        };
      }
    }
    this.#channels = [...channels.values()];
    this.#frames = [...frames.values()];
  }

  /** Sets every part from a mix of clips, oldest first. */
  pose(layers: readonly Layer[]): void {
    for (let i = 0; i < this.#frames.length; i++) this.#frames[i]!.pose(layers);
    for (let i = 0; i < this.#channels.length; i++) this.#channels[i]!.pose(layers);
  }
}

function timesOf(keys: readonly (readonly [number, ...unknown[]])[]): Float64Array {
  return Float64Array.from(keys, ([time]) => time);
}

function treeOf(entity: Entity): Entity[] {
  return [entity, ...entity.children.flatMap(treeOf)];
}

function findPart(tree: readonly Entity[], name: string): Entity {
  const found = tree.filter((part) => part.name === name);
  if (!found.length) throw unknownName('part', name, tree.map((part) => part.name).filter(Boolean));
  check(found.length === 1, `The number of parts named "${name}"`, '1', found.length);
  return found[0]!;
}

function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key)!;
}
