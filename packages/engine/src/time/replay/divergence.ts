// Compares a replay with its recording's checksums, and says where they part.

import type { Engine } from '../../core/index.js';
import { describe } from '../../core/support/check.js';
import { differingParts, type StatePart } from './checksum.js';
import { RELEASE, type Recording } from './format.js';
import { applyChanges, compareSnapshots, takeSnapshot } from './snapshot.js';
import type { Difference, Snapshot } from './snapshot.js';
import { readerOf } from './versions.js';

const PART_NAMES: Record<StatePart, string> = {
  tree: 'the tree of entities',
  data: "the game's own data (components and addToChecksum)",
  clock: 'the clock (paused, timeScale or stepLength)',
  camera: 'the camera',
  random: 'engine.random (another count of numbers was drawn)',
};

/** Says where a replay departed from its recording. */
export class DivergenceError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'DivergenceError';
  /** The first checked step that differs, as `engine.time.step` counts. */
  readonly step: number;
  /** The last checked step before it, or 0. The cause lies between the two. */
  readonly lastAgreedStep: number;
  /** What differs. Empty for a recording of version 1, which does not tell. */
  readonly parts: readonly StatePart[];
  /** The first field that differs, if the recording was made with `details`. */
  readonly difference: Difference | null;

  /** @internal */
  constructor(
    step: number,
    lastAgreedStep: number,
    parts: readonly StatePart[] = [],
    difference: Difference | null = null,
    isFromEarlierRelease = false,
  ) {
    const where = parts.map((part) => PART_NAMES[part]).join(', and in ');
    const sentences = [
      `The replay differs from its recording at step ${step}.`,
      lastAgreedStep && `It last agreed at step ${lastAgreedStep}.`,
      where && `The difference is in ${where}.`,
      difference && describeDifference(difference),
      isFromEarlierRelease &&
        'An earlier release of waggle-engine made this recording, and the game may lean on a ' +
          'result that has been corrected since: see "Corrected results" in CHANGELOG.md.',
      `${isFromEarlierRelease ? 'Or else' : 'Either'} the game has changed, or it uses Math.random, a clock, Math.sin or the like.`,
    ];
    super(sentences.filter(Boolean).join(' '));
    this.step = step;
    this.lastAgreedStep = lastAgreedStep;
    this.parts = parts;
    this.difference = difference;
  }
}

function describeDifference({ entity, field, recorded, replayed }: Difference): string {
  if (field !== 'exists') {
    return `First, ${entity}.${field} was ${describe(recorded)} and is now ${describe(replayed)}.`;
  }
  return `First, ${entity} is ${recorded ? 'missing' : 'new'}.`;
}

/** Follows one replay up to its first divergence. */
export class Comparison {
  divergence: DivergenceError | null = null;
  readonly #engine: Engine;
  readonly #recording: Recording;
  #lastAgreedStep = 0;

  constructor(engine: Engine, recording: Recording) {
    this.#engine = engine;
    this.#recording = recording;
  }

  /** Checks the step that has just run. Returns the divergence if this is the first to differ. */
  checkStep(): DivergenceError | null {
    const engine = this.#engine;
    const { step } = engine.time;
    const { version, steps, checksums, checksumInterval, lastChecksum, parts } = this.#recording;
    const periodic = step % checksumInterval ? null : checksums[step / checksumInterval - 1];
    const expected = periodic ?? (step === steps ? lastChecksum : null);
    if (expected === null || this.divergence) return null;

    const found = readerOf(version).checksum(engine);
    if (found.whole === expected) {
      this.#lastAgreedStep = step;
      return null;
    }
    const index = expected === periodic ? step / checksumInterval - 1 : checksums.length;
    const differing =
      found.parts === undefined ? [] : differingParts(parts![index] ?? 0, found.parts);
    const difference = this.#findDifference(index);
    return (this.divergence = new DivergenceError(
      step,
      this.#lastAgreedStep,
      differing,
      difference,
      (this.#recording.release ?? 0) < RELEASE,
    ));
  }

  #findDifference(index: number): Difference | null {
    const { details } = this.#recording;
    if (!details) return null;
    const recorded: Snapshot = new Map();
    for (const changes of details.slice(0, index + 1)) applyChanges(recorded, changes);
    return compareSnapshots(recorded, takeSnapshot(this.#engine));
  }
}
