import type { Frame, Picture } from '../../core/graphics/index.js';
import { check } from '../../core/support/check.js';
import { checkCount, checkInterval } from '../../core/tasks/seams.js';

/** How a clip of any kind goes on at its end. */
export interface Repetition {
  /** 'once' stays on the last frame. 'pingPong' shows 0 1 2 1 0 1… Default 'loop'. */
  mode?: 'loop' | 'once' | 'pingPong';
  /** Ends a 'loop' or 'pingPong' after this many runs from end to end. Default Infinity. */
  passes?: number;
}

/** One animation, as plain data that any number of sprites can share. */
export interface Clip extends Repetition {
  /** The pictures, in the order in which they are shown. */
  frames: readonly (Frame | Picture)[];
  /** Seconds that each frame is shown: one time for all, or one for each. Default 0.1. */
  frameTime?: number | readonly number[];
}

export const DEFAULT_FRAME_TIME = 0.1;
const MODES = ['loop', 'once', 'pingPong'];

/** Checks what all clips have, and leaves the rest to `checkOwn`, whose `of` is for its errors. */
export function checkClips<T extends Repetition>(
  clips: Readonly<Record<string, T>>,
  example: string,
  checkOwn: (clip: T, of: string) => void,
): void {
  const entries = Object.entries({ ...clips });
  const isValid = entries.length && !Array.isArray(clips);
  check(isValid, 'The clips', `an object such as { walk: ${example} }`, clips);
  for (const [name, clip] of entries) {
    const { mode = 'loop', passes = Infinity }: Repetition = { ...clip };
    const of = `of clip "${name}"`;
    checkOwn({ ...clip }, of);
    check(MODES.includes(mode), `The mode ${of}`, `one of ${MODES.join(', ')}`, mode);
    checkCount(passes, `The passes ${of}`, 1);
  }
}

export function checkClip({ frames, frameTime = DEFAULT_FRAME_TIME }: Clip, of: string): void {
  check(
    Array.isArray(frames) && frames.length,
    `The frames ${of}`,
    'an array of 1 or more',
    frames,
  );
  for (const frame of frames)
    check(frame?.width >= 0, `Each frame ${of}`, 'a frame or a picture', frame);
  const times = Array.isArray(frameTime) ? frameTime : frames.map(() => frameTime);
  const expected = `one number, or an array of ${frames.length}`;
  check(times.length === frames.length, `The frameTime ${of}`, expected, frameTime);
  for (const time of times) checkInterval(time, `The frameTime ${of}`);
}
