// Moves a game through its run. Forward is just steps. Back is done in place where `Past` can. All
// else, and new code, takes a reload and a replay from the start, which is right for any game.

import type { Engine } from '../../core/index.js';
import {
  followsPage,
  hook,
  ignorePage,
  installed,
  isStepping,
  setLoopSpeed,
} from '../../core/seams.js';
import { SLOW_SPEED, warnOfMistakes, type DebugOptions } from '../debug/seams.js';
import { clamp } from '../../core/geometry/index.js';
import { record, replay } from '../../time/replay/index.js';
import type { Recorder, Recording, Replay } from '../../time/replay/index.js';
import { queueEdit, type Edit } from '../../time/replay/seams.js';
import { Sessions } from '../../play/online/seams.js';
import { Reruns, stepsRun } from '../../core/state/seams.js';
import { endsLoad } from '../../core/tasks/seams.js';
import { catchUp, keepPace, whenStarted } from './catch-up.js';
import { forChangedGame, isIdle } from './dropped-runs.js';
import { History } from './history.js';
import { Notices } from './notices.js';
import { CAPTURE_INTERVAL, Past } from './past.js';
import type { Mark, Run } from './saved-session.js';
import { TRAIL_STEPS } from './trails.js';
import { messageOf } from './words.js';

/** Milliseconds of steps between two looks at the page's events. */
const SLICE_TIME = 120;
/** How many pictures are taken on the way through a recording that came with none. */
const PICTURES_ON_THE_WAY = 48;
/** Milliseconds that a reload waits for another press, which it would swallow. */
const PRESS_PATIENCE = 400;

/**
 * - 'seeking': on its way to `goal`, or waiting for the game to start.
 * - 'watching': showing the recorded future at the normal speed.
 * - 'leaving': held for a reload.
 */
export type Mode = 'seeking' | 'paused' | 'playing' | 'watching' | 'leaving';

export interface SessionOptions extends Pick<DebugOptions, 'recorder' | 'rewind'> {
  /** The run to come back to. */
  run?: Run;
  signal: AbortSignal;
  /** Asked to reload the page, and to come back to that run. */
  onLeave(run: Run): void;
  /** Given the whole run, as a new future is about to replace the rest of it. */
  onDrop(run: Run): void;
  /** Called when the run that was brought along has been reached, or given up for another. */
  onArrive(): void;
  onChange(): void;
}

export class Session {
  readonly recorder: Recorder;
  readonly playback: Replay | null;
  readonly history: History;
  readonly notices: Notices;
  /** Whether to note entities' places for trails, which costs time with many entities. */
  notesPlaces = true;

  readonly #engine: Engine;
  readonly #options: SessionOptions;
  readonly #past: Past;
  /** The messages of the errors that this page has gone on after. */
  readonly #knownErrors = new Set<string>();
  /** The run that was brought along, until the game has got there. An error on the way keeps it. */
  #unreached: Run | undefined;
  /** Where the page is about to reload to. */
  #destination: Run | undefined;
  #leaveTimer: ReturnType<typeof setTimeout> | undefined;
  #followPageAgain: (() => void) | undefined;
  /** The error that has stopped the game outside a step, and the mode that the game was in. */
  #halt: { message: string; mode: Mode } | undefined;
  /** The first error in a step at which a scene's load failed. */
  #failedLoad: Mark | undefined;
  #mode: Mode = 'seeking';
  #goal = 0;
  #modeAtGoal: Mode = 'playing';
  #isSlow = false;
  #isCatchingUp = false;
  #isInStep = false;
  #stopWatching: (() => void) | undefined;
  #pictureInterval = Infinity;

  constructor(engine: Engine, options: SessionOptions) {
    const { run, signal } = options;
    this.#engine = engine;
    this.#options = options;
    this.#unreached = run;
    this.#past = new Past(engine, !!options.rewind, signal);
    this.history = new History(engine, run);
    this.notices = new Notices(engine, this.history);
    this.playback = run
      ? replay(engine, run.recording, {
          resumeSaves: !run.isOpened,
          onDivergence: (divergence) => this.notices.noteDivergence(divergence),
        })
      : null;
    this.recorder = options.recorder ?? record(engine);

    hook(engine, 'startStep', () => (this.#isInStep = true), signal);
    hook(engine, 'endGameCode', () => (this.#isInStep = false), signal);
    // Before the replay's check, which knows less of a difference than the journal does.
    hook(engine, 'keepJournal', () => this.#afterStep(), signal);
    engine.on('error', (error) => this.#noteEnginesError(error), { signal });
    // What the set-up throws, and what the game's own promises do, never passes through the engine.
    addEventListener('error', ({ error }) => error && this.#noteError(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => this.#noteError(reason), { signal });
    if (run) this.#comeBackTo(run);
    else this.#setMode('playing');
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** It counts on through a game's own restores. */
  get step(): number {
    return stepsRun(this.#engine);
  }

  /** Where the game is, or is on its way to. */
  get goal(): number {
    return this.#isBusy ? this.#goal : this.step;
  }

  /** The last step of the run. */
  get end(): number {
    return this.#isReplaying ? this.playback!.steps : this.#past.present;
  }

  /** True while recorded steps lie ahead. */
  get hasFuture(): boolean {
    return this.step < this.end;
  }

  /** True when the next step is one that threw. */
  get isBeforeCrash(): boolean {
    return (
      this.#mode === 'paused' && this.#options.run?.crash?.step === this.step + 1 && this.hasFuture
    );
  }

  /** True while an error in the set-up, a load or a draw holds the game. */
  get isHalted(): boolean {
    return !!this.#halt;
  }

  /** False before a crash that the run goes on after: mending it is the way to the rest. */
  get canPlay(): boolean {
    return !this.isBeforeCrash || this.end === this.step + 1;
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
    if (this.#isReplaying) return this.#options.run!.recording;
    const { recording } = this.recorder;
    return JSON.stringify({ ...recording, data: this.playback?.data ?? recording.data });
  }

  /** The whole run, with no checksum that today's game may not give. */
  get file(): Recording {
    const match = installed(this.#engine, Sessions)?.current;
    if (match) return match.recording();
    const isStale = this.#isReplaying && (this.#options.run!.isEdited || this.notices.hasDiffered);
    const recording = JSON.parse(this.recording) as Recording;
    return isStale ? withoutChecksums(recording) : recording;
  }

  /** What brings the game back to where it is, or is on its way to. */
  get run(): Run | undefined {
    // The room does that for a match: a reload takes its seat back, and catches up on the new code.
    if (this.#hasPlayedOnline) return undefined;
    return this.#destination ?? this.#unreached ?? this.#pack();
  }

  /**
   * As `run`, for a game whose files have changed. A replay repeats a load's failure, so until that
   * is dismissed, the game comes back to before it.
   */
  get runForEdit(): Run | undefined {
    const { run } = this;
    const failure = this.notices.shown.find((mark) => mark === this.#failedLoad);
    const limit = failure ? failure.step - 1 : Infinity;
    return run && { ...forChangedGame(run), step: Math.min(run.step, limit) };
  }

  /** It also cancels a catch-up, where that has got to. */
  pause(): void {
    if (this.#mode === 'leaving') return;
    if (this.#mode === 'seeking' && this.step) this.#arrive();
    this.#setMode('paused');
  }

  /** Hands the game to the player, in place of any steps that lay ahead. */
  play(): void {
    if (this.#isBusy || !this.canPlay) return;
    const unreached = this.#unreached;
    this.#endHalt();
    if (unreached && !unreached.crash) this.#comeBackTo(unreached);
    else this.#moveTo(this.step, 'playing');
  }

  /** Hands the game to the player at the end of the run, unless an error is in the way. */
  playFromEnd(): void {
    if (!this.isBeforeCrash && !this.#halt) this.#moveTo(this.end, 'playing');
  }

  watch(): void {
    if (this.#isBusy || !this.hasFuture || this.#isWaitingForGame) return;
    this.#endHalt();
    this.#setMode('watching');
  }

  /** Brings the game to a step of the run, paused. */
  seek(step: number): void {
    this.#moveTo(clamp(Math.round(step), 0, this.end), 'paused');
  }

  /** As `seek`, for a press that others may follow. Past the end, the steps are new. */
  stepBy(count: number): void {
    this.#moveTo(Math.max(0, Math.round(this.goal + count)), 'paused', PRESS_PATIENCE);
  }

  /** As `seek`, if it can be done at once. */
  preview(step: number): void {
    if (this.#mode === 'paused' && step <= this.#past.present) this.#visit(step);
  }

  /** Runs through the steps before this one, if a jump has left the trails without them. */
  retrace(): void {
    const { step, history } = this;
    const first = Math.max(1, step - TRAIL_STEPS + 1);
    if (!this.#past.isVisiting || history.places.has(first)) return;
    for (let earlier = first; earlier < step; earlier++) this.#visit(earlier);
    if (!this.#visit(step)) this.seek(step);
  }

  /** An edit is input, so it starts a new future, and takes a step to show. */
  edit(edit: Edit): void {
    if (this.#isBusy || this.#isWaitingForGame) return;
    if (this.#past.isVisiting) return this.#leave({ ...this.#pack(), edit });
    this.#branch();
    queueEdit(this.#engine, edit);
    if (this.#mode !== 'playing') this.stepBy(1);
  }

  /** Holds the game for good, since the page is about to go. */
  hold(): void {
    const engine = this.#engine;
    clearTimeout(this.#leaveTimer);
    this.#leaveTimer = undefined;
    this.#goal = this.goal;
    // A reload hides the page, and a game that saves when it is hidden would never start afresh.
    if (followsPage(engine)) this.#followPageAgain = ignorePage(engine);
    this.#setMode('leaving');
  }

  /** Undoes `hold`, when the page is not to go after all. */
  stay(): void {
    this.#followPageAgain?.();
    this.#followPageAgain = this.#destination = undefined;
    this.#setMode('paused');
  }

  /** What a room has said is in no recording of this engine, so its run cannot be come back to. */
  get #hasPlayedOnline(): boolean {
    return !!installed(this.#engine, Sessions)?.passes;
  }

  get #isBusy(): boolean {
    return this.#mode === 'seeking' || this.#mode === 'leaving';
  }

  /** True while a run has been brought to a game that has yet to take a step of it. */
  get #isWaitingForGame(): boolean {
    return !this.step && !!this.#unreached && !this.#unreached.crash;
  }

  /** True while the run goes on past the furthest step that this page has run. */
  get #isReplaying(): boolean {
    return !!this.playback && !this.playback.done && this.playback.steps > this.#past.present;
  }

  /** With those that an earlier page went on after, until this one has passed their steps. */
  get #allKnownErrors(): string[] {
    const earlier = (this.#unreached || this.#isReplaying) && this.#options.run!.knownErrors;
    return [...new Set([...this.#knownErrors, ...(earlier || [])])];
  }

  #comeBackTo({ step, paused, crash, pictures }: Run): void {
    const goal = Math.min(crash ? crash.step - 1 : step, this.playback!.steps);
    if (!pictures.length) this.#pictureInterval = Math.ceil(goal / PICTURES_ON_THE_WAY);
    if (crash) {
      this.notices.showError(crash);
      // The reload has cleared the console.
      console.error(
        `A step threw, and the game rests before it.\n${crash.text}`,
        `\n${crash.stack}`,
      );
    }
    this.#runTo(goal, paused || crash ? 'paused' : 'playing');
  }

  #moveTo(goal: number, mode: Mode, patience = 0): void {
    const isHeldForGood = this.#mode === 'leaving' && !this.#leaveTimer;
    if (isHeldForGood || this.#isWaitingForGame) return;
    const past = this.#past;
    const isThere = this.#mode !== 'leaving' && this.#visit(Math.min(goal, past.present));
    const needsNewSteps = goal > past.present || mode === 'playing';
    if (!isThere || (needsNewSteps && past.isVisiting)) {
      const run = this.#destination ?? this.#pack();
      return this.#leave({ ...run, step: goal, paused: mode === 'paused' }, patience);
    }
    this.#endHalt();
    this.#arrive();
    this.#runTo(goal, mode);
  }

  /** Goes to a step that this page has run. False if that takes a reload. */
  #visit(step: number): boolean {
    if (step === this.step) return true;
    if (!this.#past.goTo(step)) return false;
    if (this.notesPlaces) this.history.places.note(this.#engine);
    return true;
  }

  #runTo(goal: number, modeAtGoal: Mode): void {
    this.#goal = goal;
    this.#modeAtGoal = modeAtGoal;
    this.#setMode('seeking');
    if (!this.#isCatchingUp) void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const engine = this.#engine;
    const stepsLeft = (): number => (this.#mode === 'seeking' ? this.#goal - this.step : 0);
    this.#isCatchingUp = true;
    if (!this.step) await whenStarted(engine);
    // A goal may be set while it waits.
    do await catchUp(engine, this.playback, { stepsLeft, sliceTime: SLICE_TIME });
    while (stepsLeft() > 0 && !engine.signal.aborted);
    this.#isCatchingUp = false;
    this.#past.interval = CAPTURE_INTERVAL;
    if (this.#mode === 'seeking') engine.render();
    if (this.#mode !== 'seeking' || this.#options.signal.aborted) return;

    const { crash, edit } = this.#unreached ?? {};
    if (!crash) this.#arrive();
    if (this.#modeAtGoal === 'playing') this.#branch();
    this.#setMode(this.#modeAtGoal);
    if (edit && !crash) this.edit(edit);
  }

  #watchStep(): void {
    const next = this.step + 1;
    if (this.#past.isVisiting) {
      if (next > this.#past.present || !this.#visit(next)) this.seek(next);
    } else if (!this.playback?.loading) this.#engine.step();
    if (this.#mode === 'watching' && !this.hasFuture) this.#setMode('paused');
  }

  #arrive(): void {
    if (!this.#unreached) return;
    this.#unreached = undefined;
    this.#options.onArrive();
  }

  #branch(): void {
    this.#arrive();
    if (!this.hasFuture) return;
    const { notices, step } = this;
    this.#options.onDrop(this.#pack());
    notices.shown = notices.shown.filter((notice) => notice.step <= step);
    this.playback!.stop();
    this.history.forgetFuture();
  }

  #setMode(mode: Mode): void {
    const engine = this.#engine;
    const speed = this.#isSlow ? SLOW_SPEED : 1;
    const isLive = mode === 'playing' || mode === 'watching';
    this.#mode = mode;
    // Not during the first catch-up: these checks cost more than most games' steps do.
    if (!this.#isBusy && !this.#past.isVisiting) warnOfMistakes(engine);
    setLoopSpeed(engine, mode === 'playing' ? speed : 0);
    this.#stopWatching?.();
    if (mode === 'watching') this.#stopWatching = keepPace(engine, speed, () => this.#watchStep());
    engine.resource(Reruns).isMuted = !isLive;
    this.#options.onChange();
  }

  #afterStep(): void {
    const engine = this.#engine;
    const { history, step } = this;
    const isFarFromGoal = this.goal - step >= TRAIL_STEPS;
    const difference = history.noteStep();
    if (difference) this.notices.noteDifference(difference);
    if (this.notesPlaces && !isFarFromGoal) history.places.note(engine);
    this.#past.interval = CAPTURE_INTERVAL * (isFarFromGoal ? 4 : 1);
    if (this.#mode === 'seeking' && step % this.#pictureInterval === 0) {
      engine.render();
      history.notePicture(true);
    }
  }

  #noteEnginesError(error: unknown): void {
    // With a handler in place, the engine no longer logs it.
    console.error(error);
    const engine = this.#engine;
    const hasBrokenStep = this.#isInStep && !isStepping(engine);
    if (hasBrokenStep) this.#isInStep = false;
    if (this.#past.isRerunning) return;
    if (hasBrokenStep) this.#restBefore(this.notices.noteError(error));
    else this.#noteError(error, !engine.running && !this.#isBusy && !this.playback?.loading);
  }

  /** A game goes on after most errors. But a new one must not send a kept run down another way. */
  #noteError(error: unknown, hasStoppedLoop = false): void {
    const message = messageOf(error);
    const isNew = !this.#allKnownErrors.includes(message);
    const halts = hasStoppedLoop || (isNew && (!this.step || !!this.#unreached));
    const mark = this.notices.noteError(error);
    if (this.#engine.input.frame.some((change) => endsLoad(change) && change.data !== true))
      this.#failedLoad ??= mark;
    if (!halts) this.#knownErrors.add(message);
    else if (this.#mode !== 'leaving') {
      this.#halt ??= { message, mode: this.#mode };
      this.#setMode('paused');
    }
    this.#options.onChange();
  }

  #endHalt(): void {
    if (!this.#halt) return;
    this.#knownErrors.add(this.#halt.message);
    this.#halt = undefined;
    // A throw while drawing has stopped the loop.
    if (this.step) this.#engine.start();
  }

  /** A step that threw is half done, so only a replay can show the game as it was before. */
  #restBefore(crash: Mark): void {
    const brought = this.#unreached;
    // A game that does not replay exactly may throw at another step each time. Once is enough.
    if (brought?.crash && crash.step < brought.crash.step) return this.#setMode('paused');
    const run = brought ?? { ...this.#pack(), step: crash.step - 1 };
    // Once it is mended, a player needs a moment to take the keys. With none, the game just runs.
    if (!brought) run.paused ||= !isIdle(run);
    const marks = run.marks.filter(({ kind, step }) => kind !== 'error' || step !== crash.step);
    this.#leave({ ...run, marks: [...marks, crash], crash, knownErrors: this.#allKnownErrors });
  }

  #leave(run: Run, patience = 0): void {
    if (this.#hasPlayedOnline) {
      const text = 'A live match cannot go back. Save its recording, and open that.';
      if (!run.crash) this.notices.shown = [{ kind: 'error', step: -1, text }];
      return this.#setMode('paused');
    }
    this.hold();
    this.#destination = run;
    this.#goal = run.crash ? run.crash.step - 1 : run.step;
    if (patience) this.#leaveTimer = setTimeout(() => this.#leave(run), patience);
    else this.#options.onLeave(run);
  }

  #pack(): Run {
    const { history } = this;
    const { run } = this.#options;
    // Checksums that are known to differ would only say so again after each reload.
    const hasDiffered = this.#isReplaying && this.notices.hasDiffered;
    return {
      recording: hasDiffered ? JSON.stringify(this.file) : this.recording,
      step: this.goal,
      paused: (this.#halt?.mode ?? this.#mode) !== 'playing',
      isOpened: run?.isOpened,
      isEdited: this.#isReplaying && run!.isEdited,
      knownErrors: this.#allKnownErrors,
      journal: history.journal.data,
      marks: history.marks,
      pictures: history.pictures.all,
    };
  }
}

function withoutChecksums(recording: Recording): Recording {
  const checksums = recording.checksums.map(() => null);
  return { ...recording, checksums, lastChecksum: null, details: undefined };
}
