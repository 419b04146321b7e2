import type { Engine, PageChange, Resource } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { engineResource, hook, isStepping } from '../../core/seams.js';
import type { InputChange } from '../../core/input/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import { noteLoading } from '../../core/tasks/seams.js';
import { recordAnswers } from './answers.js';
import { CheckedResources } from './checked-resources.js';
import { checksumOf } from './checksum.js';
import { ClockWatch } from './entries.js';
import { MAX_LENGTH, copyJson, type HostEntry, type Recording } from './format.js';
import { Log, type Checkpoint } from './log.js';
import { Gate, isRepeatable } from './page-gate.js';
import { recordSaves } from './saves.js';
import { Secrets } from './secrets.js';
import { checkNesting } from './shape.js';
import { takeSnapshot } from './snapshot.js';
import { RecordedTouchControls } from './touch-controls.js';

/** Leaves room for what the last step measures and loads. */
const MAX_BYTES = MAX_LENGTH - 10_000_000;

/** The options of `record`. */
export interface RecordOptions {
  /** What the game needs to start the same way again, such as a level's name. It is kept as JSON. */
  data?: unknown;
  /** Steps from one checksum to the next. 1 finds the very step of a divergence. Default 60. */
  checksumInterval?: number;
  /** True keeps the fields behind each checksum, so that a divergence names one. Default false. */
  details?: boolean;
  /** The recording ends once its JSON has about this size. Default and most: 240,000,000. */
  maxBytes?: number;
  /** Called if the recording has to end by itself, with a sentence on why. Default: `console.warn`. */
  onCutShort?: (message: string) => void;
}

/** An engine's recorders, oldest first. */
export const Recorders: Resource<Recorder[]> = /* @__PURE__ */ engineResource('Recorders', () =>
  notState([]),
);

/** Records all that reaches the game from now on. Call it before the game sets itself up. */
export function record(engine: Engine, options: RecordOptions = {}): Recorder {
  checkIsNew(engine, 'record');
  const recorder = notState(new Recorder(engine, withDefaults(options)));
  noteLoading(engine);
  engine.resource(Recorders).push(recorder);
  return recorder;
}

export function checkIsNew(engine: Engine, caller: string): void {
  check(engine?.time && engine.signal, `The first argument of ${caller}`, 'an Engine', engine);
  if (engine.signal.aborted) throw new Error('This engine was destroyed. Make a new one.');
  if (!stepsRun(engine)) return;
  throw new Error(
    `${caller}() needs an engine that has run no step, but this one has run ${stepsRun(engine)}. ` +
      'Call it on a new engine, before the game sets itself up.',
  );
}

function withDefaults(options: RecordOptions): Required<RecordOptions> {
  const { checksumInterval = 60, details = false, maxBytes = MAX_BYTES } = options;
  const { onCutShort = (message) => console.warn(message) } = options;
  const isWhole = Number.isSafeInteger(checksumInterval) && checksumInterval > 0;
  check(isWhole, 'checksumInterval', 'a whole number of steps, 1 or more', checksumInterval);
  check(maxBytes > 0 && maxBytes <= MAX_BYTES, 'maxBytes', `from 1 to ${MAX_BYTES}`, maxBytes);
  checkCallback(onCutShort, 'onCutShort');
  const data = copyJson(options.data);
  checkNesting(data, 'data');
  return { data, checksumInterval, details, maxBytes, onCutShort };
}

/** What `record` returns. */
export class Recorder {
  readonly #engine: Engine;
  readonly #options: Required<RecordOptions>;
  #log!: Log;
  #clock!: ClockWatch;
  #controller = new AbortController();
  /**
   * - 'before': the next step has not read its input yet.
   * - 'inside': a step has read its input and has not finished. A step that throws never does.
   * - 'after': a step has finished, and no resize or other page change has come since. Only now is
   *   the game in the state that a replay ends in, so only now can the last checksum be taken.
   */
  #phase: 'before' | 'inside' | 'after' = 'before';

  /** @internal */
  constructor(engine: Engine, options: Required<RecordOptions>) {
    this.#engine = engine;
    this.#options = options;
    this.restart();
  }

  /** A copy of the run so far. In an 'error' handler, it ends with the step that threw. */
  get recording(): Recording {
    this.#noteLastChecksum();
    return this.#log.copy();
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
    const { data, checksumInterval } = this.#options;
    const { seed, state: randomState } = engine.random;
    const { view } = engine.resource(Gate);
    const start = {
      seed,
      randomState,
      stepLength: engine.stepLength,
      view,
      data,
      checksumInterval,
    };
    const log = (this.#log = new Log(start, this.#options));
    this.#clock = new ClockWatch(engine);
    engine.resource(Secrets).watch(engine);
    engine.resource(CheckedResources);
    engine.use(RecordedTouchControls);
    recordAnswers(engine, log, signal);
    recordSaves(engine, (note) => log.addSaveNote(note), signal);

    hook(engine, 'recordClock', () => this.#beforeStep(), signal);
    hook(engine, 'recordInput', (frame) => this.#noteInput(frame), signal);
    hook(engine, 'recordState', () => this.#afterStep(), signal);
    hook(engine, 'recordRestore', () => this.#noteRestore(), signal);
    hook(engine, 'recordPageChange', (change) => this.#notePageChange(change), signal);
    // The game's handlers may pause it, say on blur. They run in a replay too, so that change
    // needs no entry. While the timeline is empty, the clock's first state has yet to be written.
    hook(engine, 'endPageChange', () => log.isEmpty || this.#clock.remember(), signal);
  }

  /** From then on the game's state may hold it in any form, so no checksum or detail is safe. */
  get #hasMetPassword(): boolean {
    return this.#engine.resource(Secrets).isInUse;
  }

  #beforeStep(): void {
    this.#phase = 'before';
    this.#noteClock();
  }

  #noteInput(frame: readonly InputChange[]): void {
    this.#phase = 'inside';
    try {
      this.#log.addStep(this.#engine.resource(Secrets).withholdFrom(frame));
    } catch (error) {
      this.#cutShort(error);
    }
  }

  #afterStep(): void {
    if (this.#phase !== 'inside') return;
    this.#phase = 'after';
    this.#clock.remember();
    if (this.#log.isCheckpointDue && !this.#hasMetPassword)
      this.#log.setCheckpoint(this.#takeCheckpoint());
  }

  #notePageChange({ type }: PageChange): void {
    const engine = this.#engine;
    // A change during a step was caused by the game, which will cause it again in a replay.
    if (isStepping(engine) && this.#phase === 'inside') return;
    // This one is a replay's first view, and the recording is about to start over with it.
    if (!isStepping(engine) && !stepsRun(engine)) return;
    const { width, height, safeArea } = engine.view;
    this.#phase = 'before';
    this.#noteClock();
    this.#addHostEntry(type === 'resize' ? [type, width, height, { ...safeArea }] : [type]);
  }

  /** The game's own restores come again in a replay. One from the page, between steps, does not. */
  #noteRestore(): void {
    const engine = this.#engine;
    if (this.#phase === 'inside' || isRepeatable(engine) || !stepsRun(engine)) return;
    this.#cutShort(
      new Error(
        'restoreState was called between steps, which a replay cannot repeat. ' +
          'Call it inside a step, as in the handler of a message from engine.send.',
      ),
    );
  }

  #noteClock(): void {
    const entry = this.#clock.takeChange();
    if (entry) this.#addHostEntry(entry);
  }

  #addHostEntry(entry: HostEntry): void {
    try {
      this.#log.addHostEntry(entry);
    } catch (error) {
      this.#cutShort(error);
    }
  }

  /** What the recording holds so far still replays. */
  #cutShort(error: unknown): void {
    const reason = (error as Error).message;
    this.#controller.abort();
    this.#log.cutShort(reason);
    this.#options.onCutShort(`The recording has ended, and the game goes on: ${reason}`);
  }

  /** With the clock as the step left it, whatever the host has done to it since. */
  #takeCheckpoint(): Checkpoint {
    const engine = this.#engine;
    const clock = this.#clock.remembered;
    const snapshot = this.#options.details ? takeSnapshot(engine, { clock }) : undefined;
    return { ...checksumOf(engine, clock), snapshot };
  }

  #noteLastChecksum(): void {
    const engine = this.#engine;
    const hasEnded = this.#controller.signal.aborted || engine.signal.aborted;
    if (this.#phase !== 'after' || hasEnded || isStepping(engine) || this.#hasMetPassword) return;
    // The timeline may be showing an earlier step.
    if (stepsRun(engine) !== this.#log.steps) return;
    try {
      this.#log.setLastCheckpoint(this.#takeCheckpoint());
    } catch {
      // The game's state could not be read, so the game has a bug. The recording is how that gets
      // reported, so it is handed out all the same, without this checksum.
    }
  }
}
