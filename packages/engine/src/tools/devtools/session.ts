// Moves a game through its run. Forward is just steps. Back, or on to new code, is a reload and a
// replay from the start, which is right for any game, whatever state its modules keep.

import type { Engine } from '../../core/index.js';
import { hook, isStepping, setLoopSpeed } from '../../core/seams.js';
import { SLOW_SPEED, warnOfMistakes } from '../debug/seams.js';
import { clamp } from '../../core/geometry/index.js';
import { record, replay } from '../../time/replay/index.js';
import type { DivergenceError, Recorder, Replay } from '../../time/replay/index.js';
import { queueEdit, type Edit } from '../../time/replay/seams.js';
import { Reruns } from '../../core/state/seams.js';
import { History } from './history.js';
import type { Difference } from './journal.js';
import type { Mark, Run } from './luggage.js';
import { race, whenStarted } from './race.js';
import { TRAIL_STEPS } from './trails.js';
import { formatTime, messageOf, summarize, traceOf } from './words.js';

/** Milliseconds of steps between two looks at the page's events. */
const SLICE_TIME = 120;
/** How many pictures are taken on the way through a recording that came with none. */
const PICTURES_ON_THE_WAY = 48;

/**
 * - 'racing': on its way to `goal`, or waiting for the game to start.
 * - 'watching': replaying the recorded future at the normal speed.
 * - 'leaving': held for a reload.
 */
export type Mode = 'racing' | 'paused' | 'playing' | 'watching' | 'leaving';

export interface SessionOptions {
  /** The run to come back to. */
  run?: Run;
  recorder?: Recorder;
  signal: AbortSignal;
  /** Asked to reload the page, and to come back to that run. */
  onLeave(run: Run): void;
  /** Called when the run that was brought along has been reached, or given up for another. */
  onArrive(): void;
  onChange(): void;
}

export class Session {
  readonly recorder: Recorder;
  readonly playback: Replay | null;
  readonly history: History;
  /** The latest error or difference, until it is dismissed. */
  notice: Mark | undefined;
  /** Whether to note entities' places for trails, which costs time with many entities. */
  notesPlaces = true;

  readonly #engine: Engine;
  readonly #options: SessionOptions;
  /** The run that was brought along, until the game has got there. A throw on the way keeps it. */
  #unreached: Run | undefined;
  #mode: Mode = 'racing';
  #goal = 0;
  #modeAtGoal: Mode = 'playing';
  #isSlow = false;
  #isRacing = false;
  #isInStep = false;
  #hasDiffered = false;
  #pictureInterval = Infinity;

  constructor(engine: Engine, options: SessionOptions) {
    const { run, signal } = options;
    this.#engine = engine;
    this.#options = options;
    this.#unreached = run;
    this.playback = run
      ? replay(engine, run.recording, {
          resumeSaves: !run.isOpened,
          onDivergence: (divergence) => this.#noteDivergence(divergence),
        })
      : null;
    this.recorder = options.recorder ?? record(engine);
    this.history = new History(engine, run);

    hook(engine, 'startStep', () => (this.#isInStep = true), signal);
    // Before the replay's check, which knows less of a difference than the journal does.
    hook(engine, 'keepJournal', () => this.#afterStep(), signal);
    engine.on('error', (error) => this.#noteError(error), { signal });
    if (run) this.#comeBackTo(run);
    else this.#setMode('playing');
  }

  get mode(): Mode {
    return this.#mode;
  }

  get step(): number {
    return this.#engine.time.step;
  }

  /** Where the game is, or is on its way to. */
  get goal(): number {
    return this.#mode === 'racing' || this.#mode === 'leaving' ? this.#goal : this.step;
  }

  /** The last step of the run. */
  get end(): number {
    return this.hasFuture ? this.playback!.steps : this.step;
  }

  /** True while recorded steps lie ahead. */
  get hasFuture(): boolean {
    return !!this.playback && !this.playback.done;
  }

  /** True when the next step is one that threw. */
  get isBeforeCrash(): boolean {
    return (
      this.#mode === 'paused' && this.notice?.kind === 'error' && this.notice.step === this.step + 1
    );
  }

  get isSlow(): boolean {
    return this.#isSlow;
  }
  set isSlow(isSlow: boolean) {
    this.#isSlow = isSlow;
    this.#setMode(this.#mode);
  }

  /** The whole run as JSON, with any steps that lie ahead. */
  get recording(): string {
    if (this.hasFuture) return this.#options.run!.recording;
    const { recording } = this.recorder;
    return JSON.stringify({ ...recording, data: this.playback?.data ?? recording.data });
  }

  /** It also cancels a race, where it has got to. */
  pause(): void {
    if (this.#mode === 'leaving') return;
    if (this.#mode === 'racing') this.#arrive();
    this.#setMode('paused');
  }

  /** Hands the game to the player. Any steps that lay ahead are dropped. */
  play(): void {
    if (this.#mode === 'racing') this.#modeAtGoal = 'playing';
    if (this.#isBusy) return;
    this.#branch();
    this.#setMode('playing');
  }

  watch(): void {
    if (!this.#isBusy && this.hasFuture) this.#setMode('watching');
  }

  stepForward(): void {
    if (this.#mode !== 'leaving') this.#raceTo(this.goal + 1, 'paused');
  }

  /** Brings the game to a step of the run, paused. */
  seek(step: number): void {
    if (this.#mode === 'leaving') return;
    const goal = clamp(Math.round(step), 0, this.end);
    if (goal < this.step) return this.#leave({ ...this.#pack(), step: goal, paused: true });
    this.#arrive();
    this.#raceTo(goal, 'paused');
  }

  /** An edit is input, so it starts a new future, and takes a step to show. */
  edit(edit: Edit): void {
    if (this.#isBusy) return;
    this.#branch();
    queueEdit(this.#engine, edit);
    if (this.#mode !== 'playing') this.stepForward();
  }

  /** Holds the game for good, and returns what brings it back to where it is meant to be. */
  depart(): Run {
    const run = this.#unreached ?? this.#pack();
    this.hold();
    return { ...run, crash: undefined };
  }

  /** Holds the game for good, since the page is about to go. */
  hold(): void {
    this.#goal = this.goal;
    this.#setMode('leaving');
  }

  /** Undoes `hold`, when the page cannot go after all. */
  stay(): void {
    this.#setMode('paused');
  }

  get #isBusy(): boolean {
    return this.#mode === 'racing' || this.#mode === 'leaving';
  }

  #comeBackTo({ step, paused, crash, pictures }: Run): void {
    const goal = Math.min(crash ? crash.step - 1 : step, this.playback!.steps);
    if (!pictures.length) this.#pictureInterval = Math.ceil(goal / PICTURES_ON_THE_WAY);
    if (crash) {
      this.notice = crash;
      // The reload has cleared the console.
      console.error(`Step ${crash.step} threw, and the game rests before it.\n${crash.stack}`);
    }
    this.#raceTo(goal, paused || crash ? 'paused' : 'playing');
  }

  #raceTo(goal: number, modeAtGoal: Mode): void {
    this.#goal = goal;
    this.#modeAtGoal = modeAtGoal;
    this.#setMode('racing');
    if (!this.#isRacing) void this.#race();
  }

  async #race(): Promise<void> {
    const engine = this.#engine;
    const stepsLeft = (): number => (this.#mode === 'racing' ? this.#goal - this.step : 0);
    this.#isRacing = true;
    if (!this.step) await whenStarted(engine);
    await race(engine, this.playback, { stepsLeft, sliceTime: SLICE_TIME });
    this.#isRacing = false;
    if (this.#mode !== 'racing' || this.#options.signal.aborted) return;
    if (!this.#unreached?.crash) this.#arrive();
    if (this.#modeAtGoal === 'playing') this.#branch();
    this.#setMode(this.#modeAtGoal);
    engine.render();
  }

  #arrive(): void {
    if (!this.#unreached) return;
    this.#unreached = undefined;
    this.#options.onArrive();
  }

  #branch(): void {
    this.#arrive();
    if (!this.hasFuture) return;
    if (this.notice && this.notice.step > this.step) this.notice = undefined;
    this.playback!.stop();
    this.history.forgetFuture();
  }

  #setMode(mode: Mode): void {
    const engine = this.#engine;
    const isLive = mode === 'playing' || mode === 'watching';
    this.#mode = mode;
    // Not during the first race: these checks cost more than most games' steps do.
    if (isLive || mode === 'paused') warnOfMistakes(engine);
    setLoopSpeed(engine, !isLive ? 0 : this.#isSlow ? SLOW_SPEED : 1);
    engine.resource(Reruns).isMuted = !isLive;
    this.#options.onChange();
  }

  #afterStep(): void {
    const engine = this.#engine;
    const { history, step } = this;
    this.#isInStep = false;
    const difference = history.noteStep();
    if (difference) this.#noteDifference(difference);
    if (this.notesPlaces && this.goal - step < TRAIL_STEPS) history.places.note(engine);
    if (this.#mode === 'racing' && step % this.#pictureInterval === 0) {
      engine.render();
      history.notePicture(true);
    }
    if (this.#mode === 'watching' && !this.hasFuture) this.#pauseInMidFrame();
  }

  /** The loop has counted this frame's steps already, and only a stop keeps it from the rest. */
  #pauseInMidFrame(): void {
    const engine = this.#engine;
    this.#setMode('paused');
    if (!engine.running) return;
    engine.stop();
    queueMicrotask(() => engine.signal.aborted || engine.start());
  }

  #noteDifference({ what, values }: Difference): void {
    const { step } = this;
    const [was, now] = values?.map(summarize) ?? [];
    // Six digits may not be enough to tell them apart.
    const [before, after] = was === now ? (values ?? []) : [was, now];
    const detail = values ? `: was ${before}, now ${after}` : '';
    this.#sayDiffers(`from ${this.#timeOf(step)}, ${what} (step ${step}${detail})`);
  }

  /** The checksums also cover the game's own data, and runs too large for the journal. */
  #noteDivergence({ step, lastAgreedStep, parts, difference }: DivergenceError): void {
    if (this.#hasDiffered || this.#options.run!.hasStaleChecksums) return;
    const what = difference
      ? `${difference.entity}.${difference.field}`
      : `in the ${parts.join(' and the ') || 'state'}`;
    const since = lastAgreedStep + 1;
    this.#sayDiffers(`from ${this.#timeOf(since)}, ${what} (between steps ${since} and ${step})`);
  }

  #sayDiffers(text: string): void {
    this.#hasDiffered = true;
    const mark = this.history.mark('difference', `This run differs ${text}`);
    if (this.notice?.kind !== 'error') this.notice = mark;
    this.#options.onChange();
  }

  #noteError(error: unknown): void {
    const engine = this.#engine;
    // With a handler in place, the engine no longer logs it.
    console.error(error);
    const text = `${messageOf(error)} (${this.#timeOf(this.step)}, step ${this.step})`;
    const mark = (this.notice = this.history.mark('error', text));
    const hasBrokenStep = this.#isInStep && !isStepping(engine);
    if (hasBrokenStep) {
      this.#isInStep = false;
      this.#restBefore({ ...mark, stack: traceOf(error) });
    }
    this.#options.onChange();
  }

  /** A step that threw is half done, so only a replay can show the game as it was before. */
  #restBefore(crash: NonNullable<Run['crash']>): void {
    const brought = this.#unreached;
    // A game that does not replay exactly may throw at another step each time. Once is enough.
    if (brought?.crash && crash.step < brought.crash.step) return this.#setMode('paused');
    const run = brought ?? { ...this.#pack(), step: crash.step - 1, paused: true };
    const marks = run.marks.filter(({ kind, step }) => kind !== 'error' || step !== crash.step);
    this.#leave({ ...run, marks: [...marks, crash], crash });
  }

  #leave(run: Run): void {
    this.#setMode('leaving');
    this.#goal = run.crash ? run.crash.step - 1 : run.step;
    this.#options.onLeave(run);
  }

  #pack(): Run {
    const { history } = this;
    const { run } = this.#options;
    const isLive = this.#mode === 'playing';
    return {
      recording: this.recording,
      step: this.goal,
      paused: !isLive,
      isOpened: !!run?.isOpened,
      hasStaleChecksums: this.hasFuture && (this.#hasDiffered || run!.hasStaleChecksums),
      journal: history.journal.data,
      marks: history.marks,
      pictures: history.pictures.all,
    };
  }

  #timeOf(step: number): string {
    return formatTime(step * this.#engine.stepLength);
  }
}
