import { defineResource, type Engine, type PageChange, type Resource } from '../core/index.js';
import { isStepping } from '../core/seams.js';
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
  /** 'inside' lasts beyond a step that throws. 'after' means that nothing has happened since. */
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

  /** @internal Looks at the engine afresh, as is needed once a replay has changed its start. */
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

    const first = { priority: -Infinity, signal };
    const last = { priority: Infinity, signal };
    engine.on('beforestep', () => this.#beforeStep(), last);
    engine.on('input', (frame) => this.#noteInput(frame), last);
    engine.on('afterstep', () => this.#afterStep(), last);
    for (const type of PAGE_CHANGES) {
      engine.on(type, (change) => this.#notePageChange(change), first);
      // What the game's own handlers do to the clock, they will do again.
      engine.on(type, () => this.#timeline.entries.length && this.#clock.remember(), last);
    }
  }

  #beforeStep(): void {
    const { steps, timeline, measurements, saves, checksums } = this.#recording;
    const longest = Math.max(timeline.length, measurements.length, saves.length, checksums.length);
    // With room to spare for one more step: a first part that replays is better than a whole that
    // is refused.
    if (steps >= MAX_STEPS || longest > MAX_ENTRIES * 0.99) this.#controller.abort();
    else this.#noteClock();
    this.#phase = 'before';
  }

  #noteInput(frame: readonly InputChange[]): void {
    const recording = this.#recording;
    this.#phase = 'inside';
    this.#timeline.addStep(frame);
    recording.lastChecksum = null;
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
    // The game's own doing, which it will repeat.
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
      // The game's state cannot be read. That is a bug, and just when a recording is wanted.
    }
  }
}

function viewOf({ view: { width, height, safeArea } }: Engine): Recording['view'] {
  return { width, height, safeArea: { ...safeArea } };
}

/** What a page does while its game is still loading, the game finds done: it is no event. */
function isLoading({ canvas, time, running, scenes, stage }: Engine): boolean {
  return !!canvas && !time.step && !running && !scenes.length && !stage.children.length;
}
