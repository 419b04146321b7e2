import type { Frame, Picture } from '../../core/graphics/index.js';
import { check, checkFinite } from '../../core/support/check.js';
import { checkInterval } from '../../core/tasks/seams.js';
import type { Easing } from '../motion/index.js';
import type { Repetition } from './clip.js';

/** Seconds into the clip, the value then, and the easing on the way to it. */
export type Keyframe = readonly [time: number, value: number, ease?: Easing];

/** What a clip does to one part, measured from the pose that it had when its `Animator` was made. */
export interface PartKeyframes {
  /** Pixels that are added. */
  x?: readonly Keyframe[];
  /** Pixels that are added. */
  y?: readonly Keyframe[];
  /** Radians that are added. */
  rotation?: readonly Keyframe[];
  /** A factor. */
  scaleX?: readonly Keyframe[];
  /** A factor. */
  scaleY?: readonly Keyframe[];
  /** A factor. */
  alpha?: readonly Keyframe[];
  /** For a sprite: what it shows from each time on. */
  frame?: readonly (readonly [time: number, frame: Frame | Picture])[];
}

/** One animation of a tree, as plain data that any number of figures can share. */
export interface KeyframeClip extends Repetition {
  /** Seconds from end to end. */
  duration: number;
  /** By the `name` of each entity. Keyframes are in order of time; two at one time make a jump. */
  parts: Readonly<Record<string, PartKeyframes>>;
  /** For keyframes that name no easing. Default 'linear'. */
  ease?: Easing;
  /** Names that `onEvent` hears, in order of time. Default: none. */
  events?: readonly (readonly [time: number, name: string])[];
}

export const PROPERTIES = ['x', 'y', 'rotation', 'scaleX', 'scaleY', 'alpha'] as const;

export function checkKeyframeClip(
  { duration, parts, events = [] }: KeyframeClip,
  of: string,
): void {
  checkInterval(duration, `The duration ${of}`);
  check(parts && typeof parts === 'object', `The parts ${of}`, 'an object', parts);
  for (const name of valuesInTime(events, duration, `events ${of}`)) {
    check(typeof name === 'string', `The name of each event ${of}`, 'a string', name);
  }
  const known = [...PROPERTIES, 'frame'];
  for (const [part, tracks] of Object.entries(parts)) {
    for (const [key, keyframes] of Object.entries({ ...tracks })) {
      check(
        known.includes(key),
        `A property of "${part}" ${of}`,
        `one of ${known.join(', ')}`,
        key,
      );
      const name = `${part}.${key} ${of}`;
      for (const value of valuesInTime(keyframes ?? [], duration, name)) {
        if (key !== 'frame') checkFinite(value as number, `Each value in ${name}`);
        else
          check(
            (value as Frame)?.width >= 0,
            `Each value in ${name}`,
            'a frame or a picture',
            value,
          );
      }
    }
  }
}

/** Checks a list of [time, value], and returns the values. */
function valuesInTime(list: unknown, duration: number, name: string): unknown[] {
  const isList = Array.isArray(list) && list.every(Array.isArray);
  check(isList, `The ${name}`, 'an array of [time, value]', list);
  let last = 0;
  return (list as [number, unknown][]).map(([time, value]) => {
    const isInOrder = typeof time === 'number' && time >= last && time <= duration;
    check(isInOrder, `The next time in ${name}`, `from ${last} to ${duration}`, time);
    last = time;
    return value;
  });
}
