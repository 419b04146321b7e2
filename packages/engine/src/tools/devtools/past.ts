// Takes a game whose state lives in fields to an earlier step, with no reload. It restores the
// nearest capture, and runs the steps after that again on their old input.
//
// This is only a visit. The recorder and any replay wait at the furthest step, the present, and see
// none of it. A new future therefore starts with a replay, as in any other game.

import { takeQueued } from '../../core/input/seams.js';
import type { Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import {
  Outside,
  followsPage,
  handlersAt,
  hook,
  ignorePage,
  resizeView,
} from '../../core/seams.js';
import { Rewinders, StepsUndone, stepsRun } from '../../core/state/seams.js';
import { divertSaves } from '../../files/save/index.js';
import { Captures, type Capture } from './captures.js';

/** Steps from one capture to the next, before any are thinned. */
export const CAPTURE_INTERVAL = 15;
/** The page does not answer while steps are run again, so any more are left to a replay. */
const MAX_RERUN = 1200;
/** In steps. No rerun can make up for the capture of a step that cannot be run twice. */
const UNREPEATABLE_WORTH = 120;
/** Where the recorder, a replay, the journal and the checks follow the run. */
// prettier-ignore
const FOLLOWERS = ['replayPageChanges', 'recordClock', 'takeLiveInput', 'replayInput', 'recordInput', 'keepJournal', 'checkReplay', 'recordState', 'recordRestore', 'lookForMistakes'] as const;

interface Visit {
  readonly present: number;
  /** False once the present can no longer be put back as it was. */
  canEnd: boolean;
  end(): void;
}

export class Past {
  /** A multiple of `CAPTURE_INTERVAL`. A long catch-up sets a larger one. */
  interval = CAPTURE_INTERVAL;
  /** True while steps are being run again. */
  isRerunning = false;
  readonly captures = new Captures();

  readonly #engine: Engine;
  /** The input of each step that had any. */
  readonly #frames = new Map<number, InputChange[]>();
  /** Steps that more than input has reached: a resize, a save, or the game's own restore. */
  readonly #unrepeatable = new Set<number>();
  /** As they were before a recorder or a replay took them over. */
  readonly #measureText: Engine['measureText'];
  readonly #ask: ReturnType<typeof Outside.create>['ask'];
  #isOn: boolean;
  #isStepUnrepeatable = false;
  #lastFinished = 0;
  #scenes: unknown;
  #clock = '';
  #visit: Visit | undefined;

  /** Make it before the recorder. Unless it `isOn`, it captures nothing and goes nowhere. */
  constructor(engine: Engine, isOn: boolean, signal: AbortSignal) {
    this.#engine = engine;
    this.#isOn = isOn;
    this.#measureText = engine.measureText;
    this.#ask = engine.resource(Outside).ask;
    if (!isOn) return;

    const cannotRepeat = (): boolean => (this.#isStepUnrepeatable = true);
    hook(engine, 'endPageChange', cannotRepeat, signal);
    hook(engine, 'stateRestored', cannotRepeat, signal);
    hook(engine, 'recordClock', () => clockOf(engine) === this.#clock || cannotRepeat(), signal);
    divertSaves(engine, (store) => (cannotRepeat(), store));
    hook(engine, 'recordInput', (frame) => this.#keepFrame(frame), signal);
    hook(engine, 'endStep', () => this.#afterStep(), signal);
    signal.addEventListener('abort', () => {
      if (this.#visit && !engine.signal.aborted) this.goTo(this.present);
      this.#endVisit();
    });
  }

  /** The furthest step that this page has run. */
  get present(): number {
    return this.#visit?.present ?? stepsRun(this.#engine);
  }

  /** While true, no new step may run. It can stay so at the present, and then only a replay leads on. */
  get isVisiting(): boolean {
    return !!this.#visit;
  }

  /** Goes to a step up to the present. False if that takes a replay, as across a one-way door. */
  goTo(step: number): boolean {
    const start = this.#isOn && this.#findStart(step);
    if (!start) return false;
    const visit = (this.#visit ??= this.#beginVisit());
    if (start !== 'here') this.#restore(start);
    this.#isOn = this.#rerunTo(step);
    if (!this.#isOn) return false;
    if (step === visit.present && visit.canEnd) this.#endVisit();
    return true;
  }

  /** The latest state from which steps lead to `step`. */
  #findStart(step: number): Capture | 'here' | undefined {
    const engine = this.#engine;
    for (let from = step; from > 0 && step - from <= MAX_RERUN; from--) {
      if (from === stepsRun(engine)) return 'here';
      const capture = this.captures.at(from);
      if (capture && !engine.resource(Rewinders).obstacleTo(capture.snapshot)) return capture;
      if (this.#unrepeatable.has(from)) break;
    }
    return undefined;
  }

  /** False if a step has thrown, or has otherwise gone another way than it first did. */
  #rerunTo(step: number): boolean {
    const engine = this.#engine;
    const { isUsedByGame } = engine.resource(Rewinders);
    while (stepsRun(engine) < step) {
      // A game that rewinds itself keeps its captures outside its state, and this step writes there.
      if (isUsedByGame) this.#visit!.canEnd = false;
      this.#isStepUnrepeatable = false;
      this.isRerunning = true;
      engine.step();
      this.isRerunning = false;
      if (this.#lastFinished !== stepsRun(engine) || this.#isStepUnrepeatable) return false;
    }
    return true;
  }

  #keepFrame(frame: InputChange[]): void {
    if (frame.length) this.#frames.set(stepsRun(this.#engine), structuredClone(frame));
  }

  #afterStep(): void {
    const engine = this.#engine;
    const step = (this.#lastFinished = stepsRun(engine));
    if (!this.#visit) {
      if (this.#isStepUnrepeatable) this.#unrepeatable.add(step);
      this.#isStepUnrepeatable = false;
      this.#clock = clockOf(engine);
    }
    const isNewScene = engine.scenes !== this.#scenes;
    this.#scenes = engine.scenes;
    if (isNewScene) this.captures.clear();
    const isDue = isNewScene || this.#unrepeatable.has(step) || step % this.interval === 0;
    if (isDue && !this.captures.at(step)) this.#capture();
  }

  #capture(): void {
    if (!this.#isOn) return;
    const engine = this.#engine;
    const step = stepsRun(engine);
    const worth = this.#unrepeatable.has(step) ? UNREPEATABLE_WORTH : 0;
    try {
      const snapshot = engine.resource(Rewinders).capture();
      this.captures.add({ step, snapshot, view: { ...engine.view }, worth });
    } catch (error) {
      console.warn('The timeline cannot capture this game, so it goes back by replaying.', error);
      this.#isOn = false;
      this.captures.clear();
    }
  }

  #restore({ step, snapshot, view }: Capture): void {
    const engine = this.#engine;
    // Ignoring the page anew fits the canvas to the view.
    if (resizeView(engine.view, view)) ignorePage(engine);
    engine.resource(Rewinders).restore(snapshot, true);
    engine.resource(StepsUndone).count = step - snapshot.step;
  }

  #beginVisit(): Visit {
    const engine = this.#engine;
    const outside = engine.resource(Outside);
    const { measureText } = engine;
    const { ask } = outside;
    const isStepUnrepeatable = this.#isStepUnrepeatable;
    this.#capture();
    engine.measureText = this.#measureText;
    outside.ask = this.#ask;
    const resumeFollowers = suspendFollowers(engine);
    const resumeInput = feedInput(engine, this.#frames);
    const followPage = followsPage(engine) ? ignorePage(engine) : undefined;
    const end = (): void => {
      this.#isStepUnrepeatable = isStepUnrepeatable;
      engine.measureText = measureText;
      outside.ask = ask;
      resumeInput();
      resumeFollowers();
      followPage?.();
    };
    return { present: stepsRun(engine), canEnd: true, end };
  }

  #endVisit(): void {
    const visit = this.#visit;
    this.#visit = undefined;
    visit?.end();
  }
}

function clockOf({ paused, timeScale, stepLength }: Engine): string {
  return `${paused} ${timeScale} ${stepLength}`;
}

/** Returns a function that lets them follow again. */
function suspendFollowers(engine: Engine): () => void {
  const resumes = FOLLOWERS.map((place) => {
    const handlers = handlersAt(engine, place);
    const { entries } = handlers;
    handlers.clear();
    return () => entries.forEach((entry) => handlers.insert(entry as never));
  });
  return () => resumes.forEach((resume) => resume());
}

/** Gives each step its old input. Live input waits until the returned function is called. */
function feedInput(engine: Engine, frames: Map<number, InputChange[]>): () => void {
  const { input } = engine;
  const controller = new AbortController();
  const { signal } = controller;
  const waiting: InputChange[] = [];
  const takeQueue = (): InputChange[] => takeQueued(input);
  // A step polls the gamepads, which tell only of changes. What else it queues, it has queued before.
  const keepDevices = (changes: InputChange[]): unknown =>
    waiting.push(...changes.filter(({ type }) => type === 'key' || type === 'axis'));
  const feed = (frame: InputChange[]): unknown =>
    frame.splice(0, frame.length, ...structuredClone(frames.get(stepsRun(engine)) ?? []));

  hook(engine, 'startStep', () => waiting.push(...takeQueue()), signal);
  hook(engine, 'takeLiveInput', (frame) => (keepDevices(frame), feed(frame)), signal);
  hook(engine, 'replayInput', feed, signal);
  hook(engine, 'endStep', () => keepDevices(takeQueue()), signal);
  return () => {
    controller.abort();
    for (const change of [...waiting, ...takeQueue()]) input.queue(change);
  };
}
