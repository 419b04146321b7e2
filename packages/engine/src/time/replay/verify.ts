// A server takes from a player's recording only what the player did, and finds the outcome itself.

import { Engine, type EngineOptions } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { check, checkCallback, describe } from '../../core/support/check.js';
import { OPTIONAL_ASSET, SOUND_DURATION } from '../../files/assets/seams.js';
import { MAY_REPLACE } from '../../files/save/seams.js';
import { Bounds } from './bounds.js';
import { DivergenceError } from './divergence.js';
import { MAX_LENGTH, MAX_STEPS, type ClockEntry, type Recording } from './format.js';
import { readFile, readRecording, type Limits } from './read-recording.js';
import { RefusalError } from './refusal.js';
import { Replay } from './replay.js';
import { runReplay } from './run-replay.js';

const MAX_BYTES = 10_000_000;

/** The options of `verifyRecording`. */
export interface VerifyOptions<Data = unknown> {
  /** The seed that the server gave the player. */
  seed: number | string;
  /** The longest run that is played. */
  maxSteps: number;
  /** The largest file that is read. Default 10,000,000. */
  maxBytes?: number;
  /** What `setUp` is given, in place of the recording's `data`. */
  data?: Data;
  /** The stored text of each save that the game starts with, by its key. Default: none. */
  saves?: Record<string, string>;
  /** The options of the game's engine. Its `width`, `height` and `fit` bound the recorded view. */
  engine?: EngineOptions;
  /**
   * Returns true to accept a message, the input of one of the game's own plugins, or an answer to
   * its own `askOutside`, whose topic is the name. Default: all of them are refused.
   */
  checkMessage?: (message: { name: string; data: unknown; step: number }) => boolean;
}

/**
 * Plays a recording that may be forged, in a new headless engine, and gives that engine after the
 * last step. `setUp` starts the game. It rejects with a `RefusalError`, or with what `setUp` throws.
 */
export async function verifyRecording<Data = undefined>(
  file: Recording | string | Blob,
  setUp: (engine: Engine, data: Data) => unknown,
  options: VerifyOptions<Data>,
): Promise<Engine> {
  checkOptions(setUp, options);
  const { seed, maxSteps, maxBytes = MAX_BYTES, saves, engine: game = {}, checkMessage } = options;
  const recording = withoutClaims(await read(file, { maxSteps, maxBytes }));
  new Bounds(game, (name, data, step) => checkMessage?.({ name, data, step }) ?? false).check(
    recording,
  );

  const engine = Engine.headless({ ...game, seed });
  try {
    checkStart(engine, recording);
    const playback = new Replay(engine, recording, {
      saves,
      onDivergence() {},
      checkClock: ([, , timeScale, stepLength]: ClockEntry) =>
        checkPace(engine, { timeScale, stepLength }),
    });
    await runReplay(engine, playback, () => setUp(engine, options.data as Data)).catch(
      (error: unknown) => Promise.reject(toRefusal(error, engine)),
    );
    return engine;
  } catch (error) {
    engine.destroy();
    throw error;
  }
}

function checkOptions(setUp: unknown, options: VerifyOptions): void {
  check(typeof setUp === 'function', 'setUp', 'a function that starts the game', setUp);
  const seed = options?.seed;
  check(typeof seed === 'number' || typeof seed === 'string', 'seed', 'a number or a string', seed);
  const { maxSteps, maxBytes = MAX_BYTES, checkMessage } = options;
  check(maxSteps >= 1 && maxSteps <= MAX_STEPS, 'maxSteps', `from 1 to ${MAX_STEPS}`, maxSteps);
  check(maxBytes >= 1 && maxBytes <= MAX_LENGTH, 'maxBytes', `from 1 to ${MAX_LENGTH}`, maxBytes);
  if (checkMessage !== undefined) checkCallback(checkMessage, 'checkMessage');
}

async function read(file: unknown, limits: Limits): Promise<Recording> {
  try {
    return file instanceof Blob ? await readFile(file, limits) : readRecording(file, limits);
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new RefusalError('file', message, { cause: error });
  }
}

/** Leaves out what the server knows better: its data, its saves and its files. */
function withoutClaims(recording: Recording): Recording {
  const isClaim = (topic: string): boolean =>
    [MAY_REPLACE, OPTIONAL_ASSET, SOUND_DURATION].includes(topic);
  // Version 1 has no answers, so that member of such a file has not been checked.
  const answers = recording.version > 1 ? recording.answers! : [];
  return {
    ...recording,
    data: null,
    saves: [],
    answers: answers.filter(([, topic]) => !isClaim(topic)),
  };
}

function checkStart(engine: Engine, { seed, randomState, stepLength }: Recording): void {
  if (seed !== engine.random.seed || randomState !== engine.random.state) {
    throw new RefusalError('seed', "it did not begin with the server's seed.");
  }
  checkPace(engine, { stepLength, timeScale: 1 });
}

/** The page may pause a game. Only the game itself may set its pace. */
function checkPace(engine: Engine, claimed: Pick<Engine, 'timeScale' | 'stepLength'>): void {
  for (const field of ['timeScale', 'stepLength'] as const) {
    if (claimed[field] === engine[field]) continue;
    throw new RefusalError(
      'clock',
      `it sets ${field} to ${claimed[field]}, where the game has ${engine[field]}.`,
    );
  }
}

/** Before the first step nothing of the file has reached the game, so the fault is the server's. */
function toRefusal(cause: unknown, engine: Engine): unknown {
  const step = stepsRun(engine);
  if (cause instanceof RefusalError || !step) return cause;
  if (cause instanceof DivergenceError) {
    const why = `with the server's own seed, data and saves, it differs by step ${cause.step}.`;
    return new RefusalError('divergence', why, { cause });
  }
  const message = cause instanceof Error ? cause.message : describe(cause);
  return new RefusalError('error', `step ${step} threw: ${message}`, { cause });
}
