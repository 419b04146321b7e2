// Compares a replay with its recording's checksums, and says where they part.

import type { Engine } from '../../core/index.js';
import { describe } from '../../core/support/check.js';
import { stepsRun } from '../../core/state/seams.js';
import { differingParts } from './checksum.js';
import { RELEASE, type Recording } from './format.js';
import { applyChanges, findDifference } from './snapshot.js';
import type { Difference, Snapshot } from './snapshot.js';
import { matchVersion2Paths } from './version-2.js';
import { readerOf } from './versions.js';
import type { StatePart } from './walk-state.js';

const PART_NAMES: Record<StatePart, string> = {
  tree: 'the tree of entities',
  data: "the game's own data (components, scenes, resources and what keepState keeps)",
  clock: 'the clock (paused, timeScale or stepLength)',
  camera: 'the camera',
  random: 'engine.random (another count of numbers was drawn)',
};

/** Says where a replay departed from its recording. */
export class DivergenceError extends Error {
  /** Tells it from other errors. */
  override readonly name = 'DivergenceError';
  /** The first checked step that differs, counted from the start of the recording. */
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

export function describeDifference({
  entity,
  path,
  field,
  recorded,
  replayed,
}: Difference): string {
  const where = path.endsWith(entity) ? '' : ` (at ${path})`;
  if (field !== 'exists') {
    return `First, ${entity}.${field}${where} was ${describe(recorded)} and is now ${describe(replayed)}.`;
  }
  return `First, ${entity}${where} is ${recorded ? 'missing' : 'new'}.`;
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
    const step = stepsRun(engine);
    const { version, steps, checksums, checksumInterval, lastChecksum, parts } = this.#recording;
    const periodic = step % checksumInterval ? null : checksums[step / checksumInterval - 1];
    const expected = periodic ?? (step === steps ? lastChecksum : null);
    if (expected === null || this.divergence) return null;

    const index = expected === periodic ? step / checksumInterval - 1 : checksums.length;
    let differing: StatePart[] | undefined;
    for (const found of readerOf(version).checksums(engine)) {
      if (found.whole === expected) {
        this.#lastAgreedStep = step;
        return null;
      }
      const own = found.parts === undefined ? [] : differingParts(parts![index] ?? 0, found.parts);
      if (!differing || own.length < differing.length) differing = own;
    }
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
    const { details, version } = this.#recording;
    const { walk } = readerOf(version);
    if (!details || !walk) return null;
    let recorded: Snapshot = new Map();
    for (const changes of details.slice(0, index + 1)) applyChanges(recorded, changes);
    if (version === 2) recorded = matchVersion2Paths(recorded, this.#engine);
    return findDifference(this.#engine, recorded, walk)?.difference ?? null;
  }
}
