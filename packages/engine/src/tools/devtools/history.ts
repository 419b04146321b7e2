// What the tools remember of a run besides its recording: marks, pictures, places and the journal.

import type { Engine, SceneScope } from '../../core/index.js';
import { Journal, type Difference } from './journal.js';
import type { Mark, Run } from './luggage.js';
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
  #pictureStep = -Infinity;

  constructor(engine: Engine, earlier?: Run) {
    this.#engine = engine;
    this.#marksAhead = earlier?.marks ?? [];
    this.pictures = new Pictures(earlier?.pictures);
    this.journal = new Journal(earlier?.journal);
  }

  get marks(): Mark[] {
    const { step } = this.#engine.time;
    return [...this.#marksBehind, ...this.#marksAhead.filter((mark) => mark.step > step)];
  }

  mark(kind: Mark['kind'], text: string): Mark {
    const mark = { kind, step: this.#engine.time.step, text };
    if (this.#marksBehind.push(mark) > MAX_MARKS) this.#marksBehind.shift();
    return mark;
  }

  /** Call it after each step. Returns how that differs from the earlier run, if it is the first to. */
  noteStep(): Difference | undefined {
    const { scenes, time } = this.#engine;
    if (scenes !== this.#scenes && time.step > 1) {
      const name = (scenes.at(-1)?.scene as { name?: unknown } | undefined)?.name;
      this.mark('scene', typeof name === 'string' ? `Scene: ${name}` : 'Scene change');
    }
    this.#scenes = scenes;
    return this.journal.note(this.#engine);
  }

  /** Call it straight after a draw. */
  notePicture(atOnce = false): void {
    const { canvas, time } = this.#engine;
    if (!atOnce && time.step - this.#pictureStep < PICTURE_INTERVAL) return;
    this.#pictureStep = time.step;
    this.pictures.take(canvas!, time.step, atOnce);
  }

  forgetFuture(): void {
    this.#marksAhead = [];
    this.pictures.forgetAfter(this.#engine.time.step);
    this.journal.forgetFuture();
  }
}
