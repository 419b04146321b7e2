// Decoders differ in a sound's length, so a recording keeps the one that its game read.

import { askOutside } from '../../core/index.js';
import { engineResource, isStepping } from '../../core/seams.js';
import { notState } from '../../core/state/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { loadingEngine } from '../../core/tasks/seams.js';

/** The topic of these answers. */
export const SOUND_DURATION = 'soundDuration';

/** In seconds: more than any two decoders differ by. */
const MAX_DIFFERENCE = 0.25;

const DECODED = /* @__PURE__ */ Symbol('decoded');

/** A build renames files, so a sound goes by the order in which the game first asked about it. */
const AskedSounds = /* @__PURE__ */ engineResource('AskedSounds', () =>
  notState({ count: 0, names: new WeakMap<object, string>() }),
);

/** Has the reads of `sound.duration` in a game's set-up and steps recorded. Returns `sound`. */
export function recordDuration(sound: AudioBuffer): AudioBuffer {
  const { duration } = sound;
  const get = (): number => {
    const engine = loadingEngine();
    if (!engine || (!isStepping(engine) && stepsRun(engine))) return duration;
    const asked = engine.resource(AskedSounds);
    if (!asked.names.has(sound)) asked.names.set(sound, String(++asked.count));
    const answer = askOutside(engine, SOUND_DURATION, asked.names.get(sound)!, () => duration);
    // A set-up that asks as each load ends may have met the sounds in another order.
    return Math.abs(answer - duration) < MAX_DIFFERENCE ? answer : duration;
  };
  return Object.defineProperties(sound, { duration: { get }, [DECODED]: { value: duration } });
}

/** The length on this device, in seconds. Reading it leaves no trace in a recording. */
export function decodedDuration(sound: AudioBuffer & { [DECODED]?: number }): number {
  return sound?.[DECODED] ?? sound?.duration;
}
