import { Random, type Engine, type EngineOptions } from '../../core/index.js';
import type { Recording } from '../../time/replay/index.js';
import { watchExactness } from '../../time/replay/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import type { MemoryRoom, MemoryRoomOptions } from '../testing/index.js';
import { NaNError } from './find-nan.js';
import { exploreMatch } from './match-trial.js';
import { improvise } from './moves.js';
import { RewindTest } from './rewind.js';
import { shrink } from './shrink.js';
import { runTrial, type Failure, type Game } from './trial.js';

const WATCHED_RUNS = 3;
const SEARCH_INTERVAL = 61;

/** The options of `explore`. */
export interface ExploreOptions {
  /** The codes of the keys that the game uses, such as 'ArrowLeft'. With none, it only points. */
  keys: readonly string[];
  /** Called after each step. It throws if something is wrong, and must change nothing. */
  check?: (engine: Engine) => unknown;
  /** The same seed plays the same runs. Default 1. */
  seed?: number | string;
  /** For each run's headless engine. Without a `seed` here, each run gets another. */
  engine?: EngineOptions;
  /** How many times the game is started. Default 50. */
  runs?: number;
  /** The length of each run. Default 3600, a minute of game time. */
  steps?: number;
  /** True also checks that going back 1 to 8 steps and on again changes nothing. Default false. */
  rewind?: boolean;
  /** Plays a match in such a room, with stalls and drops. `setUp` joins each player to the room that it is given. */
  match?: MemoryRoomOptions;
}

/** A bug that `explore` has found. */
export interface Finding {
  /** What the game or `check` threw, or an error that names the field that is NaN. */
  error: unknown;
  /** A short run that ends with the step that failed. */
  recording: Recording;
}

/** Plays a match at random, as a game is played below. `setUp` joins one player to `room`. */
export function explore(
  setUp: (engine: Engine, room: MemoryRoom) => unknown,
  options: ExploreOptions & { match: MemoryRoomOptions },
): Promise<Finding | null>;
/**
 * Plays a game headless and at random, with keys, pointers and its widgets, until it throws, has a
 * NaN or fails `check`. `setUp` starts the game, anew for each run. Null means that all went well.
 */
export function explore(
  setUp: (engine: Engine) => unknown,
  options: ExploreOptions,
): Promise<Finding | null>;
export async function explore(
  setUp: (engine: Engine, room: MemoryRoom) => unknown,
  options: ExploreOptions,
): Promise<Finding | null> {
  checkOptions(setUp, options);
  const { keys, check = () => {}, seed = 1, runs = 50, steps = 3600 } = options;
  const luck = new Random(seed);
  const warnings = new Set<string>();
  const warnOnce = (message: string): void => {
    if (!warnings.has(message)) console.warn(message);
    warnings.add(message);
  };

  for (let run = 0; run < runs; run++) {
    const gameSeed = luck.integer(0, 0x7fffffff);
    const engine = { ...options.engine, seed: options.engine?.seed ?? gameSeed };
    const game = { setUp, check, options: engine, searchInterval: SEARCH_INTERVAL } as Game;
    if (options.match) {
      const finding = await exploreMatch(game, options.match, { keys, luck, steps });
      if (finding) return finding;
      continue;
    }
    const rewindTest = options.rewind ? new RewindTest(game) : undefined;
    const setUpAndWatch = (started: Engine): unknown => {
      // Watching is slow where such calls are many, and a few runs meet most of them.
      if (run < WATCHED_RUNS) watchExactness(started, warnOnce);
      rewindTest?.watch(started);
      return game.setUp(started);
    };
    const watched = { ...game, setUp: setUpAndWatch };
    const failure = await runTrial(watched, (started) => improvise(started, keys, luck), steps);
    if (failure) return shorten(game, failure);
    const finding = await rewindTest?.run();
    if (finding) return finding;
    for (const [door, skipped] of rewindTest?.skipped ?? []) {
      if (skipped > steps / 2) warnOnce(`explore could not rewind most of a run, since ${door}.`);
    }
  }
  return null;
}

async function shorten(game: Game, failure: Failure): Promise<Finding> {
  if (failure.error instanceof NaNError) {
    // It may have come some steps before the search that found it.
    const { moves, recording } = failure;
    game = { ...game, searchInterval: 1 };
    failure = (await runTrial(game, () => moves, recording.steps)) ?? failure;
  }
  const { error, recording } = await shrink(
    (moves, steps) => runTrial(game, () => moves, steps),
    failure,
  );
  return { error, recording };
}

function checkOptions(setUp: unknown, options: ExploreOptions): void {
  check(typeof setUp === 'function', 'setUp', 'a function that starts the game', setUp);
  const keys: unknown = options?.keys;
  const areCodes = Array.isArray(keys) && keys.every((code) => typeof code === 'string');
  check(areCodes, 'keys', "an array of codes such as 'ArrowLeft'", keys);
  if (options.check !== undefined) checkCallback(options.check, 'check');
  for (const name of ['runs', 'steps'] as const) {
    const count = options[name] ?? 1;
    check(Number.isInteger(count) && count > 0, name, 'a whole number from 1', count);
  }
}
