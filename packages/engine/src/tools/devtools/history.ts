// What the tools remember of a run besides its recording: marks, pictures, places and the journal.

import type { Engine, SceneScope } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import { Journal, type Difference } from './journal.js';
import type { Mark, Run } from './saved-session.js';
import { Pictures } from './pictures.js';
import { RecentPlaces } from './trails.js';

/** Steps from one picture to the next. */
const PICTURE_INTERVAL = 12;
/** A game that reports an error in every step must not bury the timeline. */
const MAX_MARKS = 500;

export class History {
  readonly pictures: Pictures;
  readonly places = new RecentPlaces();
  readonly journal: Journal;
  readonly #engine: Engine;
  /** Those that an earlier page saw. The game makes them anew as it passes their steps. */
  #marksAhead: Mark[];
  readonly #marksBehind: Mark[] = [];
  #scenes: readonly SceneScope[] = [];
  /** The furthest that this page has run. */
  #step = 0;
  #pictureStep = -Infinity;

  constructor(engine: Engine, earlier?: Run) {
    this.#engine = engine;
    this.#marksAhead = earlier?.marks ?? [];
    this.pictures = new Pictures(earlier?.pictures);
    this.journal = new Journal(earlier?.journal);
  }

  get marks(): Mark[] {
    return [...this.#marksBehind, ...this.#marksAhead.filter(({ step }) => step > this.#step)];
  }

  mark(kind: Mark['kind'], text: string, stack?: string): Mark {
    const mark = { kind, step: stepsRun(this.#engine), text, stack };
    if (this.#marksBehind.push(mark) > MAX_MARKS) this.#marksBehind.shift();
    return mark;
  }

  /** Call it after each step. Returns how that differs from the earlier run, if it is the first to. */
  noteStep(): Difference | undefined {
    const { scenes } = this.#engine;
    this.#step = stepsRun(this.#engine);
    if (scenes !== this.#scenes && this.#step > 1) {
      const name = (scenes.at(-1)?.scene as { name?: unknown } | undefined)?.name;
      this.mark('scene', typeof name === 'string' ? `Scene: ${name}` : 'Scene change');
    }
    this.#scenes = scenes;
    return this.journal.note(this.#engine);
  }

  /** Call it straight after a draw. */
  notePicture(atOnce = false): void {
    const step = stepsRun(this.#engine);
    if (!atOnce && step - this.#pictureStep < PICTURE_INTERVAL) return;
    this.#pictureStep = step;
    this.pictures.take(this.#engine.canvas!, step, atOnce);
  }

  forgetFuture(): void {
    this.#marksAhead = [];
    this.pictures.forgetAfter(this.#step);
    this.journal.forgetFuture();
  }
}
