import type { Engine } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { followsPage, hook, ignorePage } from '../../core/seams.js';
import type { InputChange } from '../../core/input/index.js';
import { Reruns } from '../../core/state/seams.js';
import { PendingLoads, endsLoad, noteLoading } from '../../core/tasks/seams.js';
import { replayAnswers } from './answers.js';
import { CheckedResources } from './checked-resources.js';
import { Comparison, type DivergenceError } from './divergence.js';
import { EditsPlugin } from './edits.js';
import { ClockWatch } from './entries.js';
import type { ClockEntry, Recording } from './format.js';
import { HeldInput } from './held-input.js';
import { Gate } from './page-gate.js';
import { readRecording } from './read-recording.js';
import { Recorders, checkIsNew } from './recorder.js';
import { replaySaves, type SaveMode } from './saves.js';
import { TimelineReader } from './timeline.js';
import { RecordedTouchControls } from './touch-controls.js';
import { readerOf } from './versions.js';

/** The options of `replay`. */
export interface ReplayOptions {
  /** Called after the first checked step that differs. Default: `engine.reportError`. */
  onDivergence?: (divergence: DivergenceError) => void;
  /** Called after the last recorded step. The next one takes live input. */
  onEnd?: () => void;
  /** True lets the game use the real saves once the player has taken over. Default false. */
  resumeSaves?: boolean;
}

/** What a server adds, since it does not believe the file. */
interface Supervision {
  /** What the saves hold at the start, by key. */
  saves?: Record<string, string>;
  /** Called before the clock is set. */
  checkClock?(entry: ClockEntry): void;
}

/**
 * Feeds `recording`, or its JSON text, to the steps that follow, in place of live input. Call it
 * before the game sets itself up. A recording that is not sound is refused, and nothing changes.
 */
export function replay(
  engine: Engine,
  recording: Recording | string,
  options: ReplayOptions = {},
): Replay {
  checkIsNew(engine, 'replay');
  if (!followsPage(engine)) throw new Error('This engine has a replay already. Make a new one.');
  const started = new Replay(engine, readRecording(recording), options);
  for (const recorder of engine.resource(Recorders)) recorder.restart();
  return started;
}

/** What `replay` returns. */
export class Replay {
  /** What the game attached when it was recorded, or null. */
  readonly data: unknown;
  /** How many steps the recording holds. */
  readonly steps: number;

  readonly #engine: Engine;
  readonly #options: ReplayOptions & Supervision;
  readonly #timeline: TimelineReader;
  readonly #clock: ClockWatch;
  readonly #recorded = new HeldInput();
  readonly #live = new HeldInput();
  readonly #controller = new AbortController();
  readonly #comparison: Comparison;
  #isStopped = false;
  #isTakingOver = false;
  readonly #followPageAgain: () => void;

  /** @internal */
  constructor(engine: Engine, recording: Recording, options: ReplayOptions & Supervision) {
    const { signal } = this.#controller;
    notState(this);
    this.data = recording.data;
    this.steps = recording.steps;
    this.#engine = engine;
    this.#comparison = new Comparison(engine, recording);
    this.#options = options;
    this.#timeline = new TimelineReader(recording);
    this.#clock = new ClockWatch(engine);

    engine.random.seed = recording.seed;
    engine.random.state = recording.randomState;
    engine.stepLength = recording.stepLength;
    this.#followPageAgain = ignorePage(engine);
    const gate = engine.resource(Gate);
    gate.startWith(recording.view);
    gate.drops = true;
    replayAnswers(engine, recording, signal);
    replaySaves(engine, recording, () => this.#saveMode, options.saves);
    noteLoading(engine);
    engine.resource(Reruns).confirm(recording.steps);
    engine.resource(CheckedResources);
    engine.use(RecordedTouchControls);
    engine.use(EditsPlugin);
    readerOf(recording.version).prepare?.(engine);

    hook(engine, 'replayPageChanges', () => this.#beforeStep(), signal);
    hook(engine, 'takeLiveInput', (frame) => this.#takeLiveInput(frame), signal);
    hook(engine, 'replayInput', (frame) => this.#settleInput(frame), signal);
    hook(engine, 'checkReplay', () => this.#afterStep(), signal);
  }

  /** True once the last recorded step has begun, or `stop` was called. */
  get done(): boolean {
    return this.#isStopped || stepsRun(this.#engine) >= this.steps;
  }

  /** Null while every checksum has agreed. */
  get divergence(): DivergenceError | null {
    return this.#comparison.divergence;
  }

  /**
   * A promise to await before the next step, when that step needs a scene that is still loading.
   * The engine's own loop waits by itself.
   */
  get loading(): Promise<void> | null {
    const { frame } = this.#timeline;
    if (this.done || !frame.length || !frame.some(endsLoad)) return null;
    const loads = this.#engine.resource(PendingLoads);
    return loads.size ? Promise.all(loads).then(() => {}) : null;
  }

  /** Hands the game to the player from the next step. */
  stop(): void {
    this.#isStopped = true;
    this.#engine.resource(Reruns).forgetFuture();
  }

  get #saveMode(): SaveMode {
    if (!this.#isTakingOver) return 'replayed';
    // Until the signal aborts, it is still the recording that says whether a save may be replaced.
    return this.#options.resumeSaves && this.#controller.signal.aborted ? 'store' : 'memory';
  }

  #beforeStep(): void {
    const engine = this.#engine;
    this.#isTakingOver = this.done;
    if (!this.#isTakingOver) this.#clock.restore();
    for (const entry of this.#isStopped ? [] : this.#timeline.host) {
      if (entry[0] === 'clock') this.#options.checkClock?.(entry);
      if (entry[0] === 'clock') this.#clock.set(entry);
      else if (entry[0] !== 'resize') engine.dispatch({ type: entry[0] });
      else
        engine.dispatch({ type: entry[0], width: entry[1], height: entry[2], safeArea: entry[3] });
    }
    this.#clock.remember();
    // Not at the end of the last step, whose state must stay as it was recorded.
    if (this.#isTakingOver) this.#followPageAgain();
  }

  #takeLiveInput(frame: InputChange[]): void {
    if (this.#isTakingOver) {
      frame.unshift(...this.#recorded.changesTo(this.#live));
      this.#controller.abort();
    } else {
      this.#live.follow(frame);
      replaceContent(frame, this.#timeline.frame);
    }
  }

  /** What other handlers add to a step's input is in the recording already. */
  #settleInput(frame: InputChange[]): void {
    replaceContent(frame, this.#timeline.frame);
    this.#recorded.follow(frame);
    this.#timeline.advance();
  }

  #afterStep(): void {
    const engine = this.#engine;
    this.#clock.remember();
    const divergence = this.#comparison.checkStep();
    if (divergence && this.#options.onDivergence) this.#options.onDivergence(divergence);
    else if (divergence) engine.reportError(divergence);
    if (stepsRun(engine) === this.steps) this.#options.onEnd?.();

    const loading = engine.running && this.loading;
    if (!loading) return;
    engine.stop();
    void loading.then(() => engine.signal.aborted || engine.start());
  }
}

function replaceContent(frame: InputChange[], changes: readonly InputChange[]): void {
  if (frame.length) frame.length = 0;
  for (let i = 0; i < changes.length; i++) frame.push(changes[i]!);
}
