import { defineResource, type Engine, type PageChange, type Resource } from '../core/index.js';
import { PRIORITY, isStepping } from '../core/seams.js';
import type { InputChange } from '../input/index.js';
import { check } from '../support/check.js';
import { checksumOf } from './checksum.js';
import { ClockWatch } from './entries.js';
import { FORMAT, MAX_ENTRIES, MAX_STEPS, PAGE_CHANGES, VERSION, copyJson } from './format.js';
import type { Recording } from './format.js';
import { recordMeasurements } from './measurements.js';
import { recordSaves } from './saves.js';
import { TimelineWriter } from './timeline.js';

export interface RecordOptions {
  /** What the game needs to start the same way again, such as a level's name. It is kept as JSON. */
  data?: unknown;
  /** Steps from one checksum to the next. 1 finds the very step of a divergence. Default 60. */
  checksumInterval?: number;
}

/** An engine's recorders, oldest first. */
export const Recorders: Resource<Recorder[]> = /* @__PURE__ */ defineResource(
  'Recorders',
  () => [],
);

/** Records all that reaches the game from now on. Call it before the game sets itself up. */
export function record(engine: Engine, options: RecordOptions = {}): Recorder {
  checkIsNew(engine, 'record');
  const recorder = new Recorder(engine, options);
  engine.resource(Recorders).push(recorder);
  return recorder;
}

export function checkIsNew(engine: Engine, caller: string): void {
  check(engine?.time && engine.signal, `The first argument of ${caller}`, 'an Engine', engine);
  if (engine.signal.aborted) throw new Error('This engine was destroyed. Make a new one.');
  if (!engine.time.step) return;
  throw new Error(
    `${caller}() needs an engine that has run no step, but this one has run ${engine.time.step}. ` +
      'Call it on a new engine, before the game sets itself up.',
  );
}

/** What `record` returns. */
export class Recorder {
  readonly #engine: Engine;
  readonly #data: unknown;
  readonly #checksumInterval: number;
  #timeline!: TimelineWriter;
  #clock!: ClockWatch;
  #recording!: Recording;
  #controller = new AbortController();
  /**
   * - 'before': the next step has not read its input yet.
   * - 'inside': a step has read its input and has not finished. A step that throws never does.
   * - 'after': a step has finished, and no resize or other page change has come since. Only now is
   *   the game in the state that a replay ends in, so only now can the last checksum be taken.
   */
  #phase: 'before' | 'inside' | 'after' = 'before';

  /** @internal */
  constructor(engine: Engine, { data = null, checksumInterval = 60 }: RecordOptions) {
    const isWhole = Number.isSafeInteger(checksumInterval) && checksumInterval > 0;
    check(isWhole, 'checksumInterval', 'a whole number of steps, 1 or more', checksumInterval);
    this.#engine = engine;
    this.#data = copyJson(data);
    this.#checksumInterval = checksumInterval;
    this.restart();
  }

  /** A copy of the run so far. In an 'error' handler, it ends with the step that threw. */
  get recording(): Recording {
    this.#noteLastChecksum();
    return copyJson(this.#recording);
  }

  /** Ends the recording here. The game goes on. */
  stop(): void {
    this.#noteLastChecksum();
    this.#controller.abort();
  }

  /**
   * @internal Starts the recording over. `replay` calls it, because it gives the engine another
   * seed and view size than those that were noted.
   */
  restart(): void {
    if (this.#controller.signal.aborted) return;
    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    const engine = this.#engine;
    this.#timeline = new TimelineWriter();
    this.#clock = new ClockWatch(engine);
    const recording = (this.#recording = {
      format: FORMAT,
      version: VERSION,
      seed: engine.random.seed,
      randomState: engine.random.state,
      stepLength: engine.stepLength,
      view: viewOf(engine),
      steps: 0,
      data: this.#data,
      keys: this.#timeline.keys,
      timeline: this.#timeline.entries,
      fonts: [],
      measurements: [],
      saves: [],
      checksumInterval: this.#checksumInterval,
      checksums: [],
      lastChecksum: null,
    });
    recordMeasurements(engine, recording, signal);
    recordSaves(engine, recording.saves, signal);

    const first = { priority: PRIORITY.recordPageChange, signal };
    const last = { priority: PRIORITY.recordStep, signal };
    engine.on('beforestep', () => this.#beforeStep(), last);
    engine.on('input', (frame) => this.#noteInput(frame), last);
    engine.on('afterstep', () => this.#afterStep(), last);
    for (const type of PAGE_CHANGES) {
      engine.on(type, (change) => this.#notePageChange(change), first);
      // The game's handlers may pause it, say on blur. They run in a replay too, so that change
      // needs no entry. While the timeline is empty, the clock's first state has yet to be written.
      engine.on(type, () => this.#timeline.entries.length && this.#clock.remember(), last);
    }
  }

  #beforeStep(): void {
    const { steps, timeline, measurements, saves, checksums } = this.#recording;
    const longest = Math.max(timeline.length, measurements.length, saves.length, checksums.length);
    // A recording past these limits could not be loaded at all, so it ends here, and what it holds
    // still replays. The 1% margin is for the entries that a single step may add.
    if (steps >= MAX_STEPS || longest > MAX_ENTRIES * 0.99) this.#controller.abort();
    else this.#noteClock();
    this.#phase = 'before';
  }

  #noteInput(frame: readonly InputChange[]): void {
    const recording = this.#recording;
    this.#phase = 'inside';
    this.#timeline.addStep(frame);
    recording.lastChecksum = null;
    // The checksum is filled in after the step. It stays null if the step throws.
    if (++recording.steps % recording.checksumInterval === 0) recording.checksums.push(null);
  }

  #afterStep(): void {
    if (this.#phase !== 'inside') return;
    const { steps, checksums, checksumInterval } = this.#recording;
    this.#phase = 'after';
    this.#clock.remember();
    if (steps % checksumInterval === 0) checksums[checksums.length - 1] = checksumOf(this.#engine);
  }

  #notePageChange({ type }: PageChange): void {
    const engine = this.#engine;
    // A change during a step was caused by the game, which will cause it again in a replay.
    if (isStepping(engine) && this.#phase === 'inside') return;
    const view = viewOf(engine);
    if (isLoading(engine)) {
      this.#recording.view = view;
      return;
    }
    this.#phase = 'before';
    this.#noteClock();
    this.#timeline.add(type === 'resize' ? [type, view.width, view.height, view.safeArea] : [type]);
  }

  #noteClock(): void {
    const entry = this.#clock.takeChange();
    if (entry) this.#timeline.add(entry);
  }

  #noteLastChecksum(): void {
    const engine = this.#engine;
    const hasEnded = this.#controller.signal.aborted || engine.signal.aborted;
    if (this.#phase !== 'after' || hasEnded || isStepping(engine)) return;
    try {
      this.#recording.lastChecksum = checksumOf(engine);
    } catch {
      // The game's state could not be read, so the game has a bug. The recording is how that gets
      // reported, so it is handed out all the same, without this checksum.
    }
  }
}

function viewOf({ view: { width, height, safeArea } }: Engine): Recording['view'] {
  return { width, height, safeArea: { ...safeArea } };
}

/**
 * True in a browser until the game has started or put anything on the stage. A resize in that time
 * is not recorded as an event: the recording just starts with the new size, as the game does.
 */
function isLoading({ canvas, time, running, scenes, stage }: Engine): boolean {
  return !!canvas && !time.step && !running && !scenes.length && !stage.children.length;
}
