// The sync test of rollback netcode. A run that has been played straight is played again on the same
// input, this time going back after every few steps and running them anew. A game that keeps state
// where a capture cannot see it then goes another way.

import { Random, type Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import { hook } from '../../core/seams.js';
import { Reruns, Rewinders, type Snapshot as Capture } from '../../core/state/seams.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import { record, type Recording } from '../../time/replay/index.js';
import { CheckedResources, checksumOf, describeDifference } from '../../time/replay/seams.js';
import { findDifference, takeSnapshot } from '../../time/replay/seams.js';
import { likelyCause } from './likely-cause.js';
import { destroyQuietly, newEngine, type Game } from './trial.js';

/** The most steps that are gone back over at once. */
const MAX_STRETCH = 8;

/** Some steps in a row of the straight run. */
interface Stretch {
  /** Each step's input, as JSON, since a game may change what it is handed. */
  readonly frames: string[];
  /** Why it cannot be run twice, where no capture would know. */
  door?: string;
  /** Of the state after its last step. */
  checksum?: number;
}

export class RewindTest {
  /** For each one-way door, how many steps it kept from being run again. */
  readonly skipped = new Map<string, number>();
  readonly #game: Game;
  readonly #stretches: Stretch[] = [];

  constructor(game: Game) {
    this.#game = game;
  }

  /** Takes notes of the straight run. Call it before the game sets itself up. */
  watch(engine: Engine): void {
    const luck = new Random(engine.random.seed);
    let stretch: Stretch = { frames: [] };
    let length = 1;
    hook(engine, 'recordInput', (frame) => stretch.frames.push(JSON.stringify(frame)));
    hook(engine, 'stateRestored', () => (stretch.door = 'the game has restored a state'));
    hook(engine, 'recordState', () => {
      if (stretch.frames.length < length) return;
      this.#stretches.push({ ...stretch, checksum: checksumOf(engine).whole });
      stretch = { frames: [] };
      length = luck.integer(1, MAX_STRETCH);
    });
  }

  /** Null if the run that goes back agrees with the straight one throughout. */
  async run(): Promise<{ error: unknown; recording: Recording } | null> {
    const engine = newEngine(this.#game);
    let count = 0;
    try {
      const play = await start(engine, this.#game);
      const rewinder = engine.resource(Rewinders);
      const reruns = engine.resource(Reruns);
      reruns.isPredicting = true;
      let capture: Capture | undefined;
      for (const { frames, door, checksum } of this.#stretches) {
        count++;
        capture = rewinder.capture(capture?.copy);
        await play(frames);
        const obstacle = door ?? rewinder.obstacleTo(capture);
        if (obstacle) this.skipped.set(obstacle, (this.skipped.get(obstacle) ?? 0) + frames.length);
        else {
          rewinder.restore(capture, true);
          await play(frames);
        }
        reruns.confirm(reruns.step);
        if (checksumOf(engine).whole !== checksum) return await this.#explain(engine, count);
      }
      return null;
    } catch (error) {
      return await this.#explain(engine, count, { error });
    } finally {
      destroyQuietly(engine);
    }
  }

  /** Plays straight once more, up to the end of so many stretches, to compare field by field. */
  async #explain(
    rewound: Engine,
    count: number,
    thrown?: { error: unknown },
  ): Promise<{ error: Error; recording: Recording }> {
    const stretches = this.#stretches.slice(0, count);
    const engine = newEngine(this.#game);
    try {
      const recorder = record(engine, { details: true });
      const play = await start(engine, this.#game);
      for (const { frames } of stretches) await play(frames);
      const { recording } = recorder;
      const { frames = [], checksum = null } = stretches.at(-1) ?? {};
      const found = findDifference(rewound, takeSnapshot(engine));
      const isRepeatable = checksum === null || checksumOf(engine).whole === checksum;
      const sentences = [
        `Rewinding changes the game: by step ${recording.steps}, after going back ${frames.length},`,
        thrown ? `it throws: ${String(thrown.error)}` : 'it differs from a straight run.',
        found && describeDifference(found.difference),
        isRepeatable
          ? likelyCause(found?.holder)
          : 'Two straight runs differ too. The likely cause is state outside setUp, Math.random or a clock.',
      ];
      const error = new Error(sentences.filter(Boolean).join(' '), { cause: thrown?.error });
      return { error, recording };
    } finally {
      destroyQuietly(engine);
    }
  }
}

/** Sets the game up. Returns a function that runs one step for each frame, with only that input. */
async function start(engine: Engine, game: Game): Promise<(frames: string[]) => Promise<void>> {
  const loads = engine.resource(PendingLoads);
  const errors: unknown[] = [];
  let next = '[]';
  const feed = (frame: InputChange[]): unknown =>
    frame.splice(0, frame.length, ...(JSON.parse(next) as InputChange[]));
  hook(engine, 'takeLiveInput', feed);
  hook(engine, 'replayInput', feed);
  engine.on('error', (error) => errors.push(error));
  engine.resource(CheckedResources);
  await game.setUp(engine);

  return async (frames) => {
    for (next of frames) {
      if (loads.size) await Promise.all(loads);
      engine.step();
      if (errors.length) throw errors[0];
    }
  };
}
