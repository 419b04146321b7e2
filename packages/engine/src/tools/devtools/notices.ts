// The errors and differences that a run has met, in the words that the page shows.

import type { Engine } from '../../core/index.js';
import { stepsRun } from '../../core/state/seams.js';
import type { DivergenceError } from '../../time/replay/index.js';
import type { History } from './history.js';
import type { Difference } from './journal.js';
import type { Mark } from './saved-session.js';
import { formatTime, messageOf, summarize, traceOf } from './words.js';

export class Notices {
  /** Until they are dismissed: a difference, or else the first error and the latest. */
  shown: Mark[] = [];
  /** True once the game is known to differ from the run that it replays. */
  hasDiffered = false;
  readonly #engine: Engine;
  readonly #history: History;

  constructor(engine: Engine, history: History) {
    this.#engine = engine;
    this.#history = history;
  }

  /** One error tends to lead to others, so the first stays in sight. */
  showError(mark: Mark): void {
    const others = this.shown.filter(({ kind, text }) => kind === 'error' && text !== mark.text);
    const errors = [...others, mark].sort((a, b) => a.step - b.step);
    this.shown = errors.filter((_, i) => !i || i === errors.length - 1);
  }

  noteError(error: unknown): Mark {
    const step = stepsRun(this.#engine);
    const when = step ? `${this.#timeOf(step)}, step ${step}` : 'before the first step';
    const mark = this.#history.mark('error', `${messageOf(error)} (${when})`, traceOf(error));
    this.showError(mark);
    return mark;
  }

  noteDifference({ what, values }: Difference): void {
    const step = stepsRun(this.#engine);
    const [was, now] = values?.map(summarize) ?? [];
    // Six digits may not be enough to tell them apart.
    const [before, after] = was === now ? (values ?? []) : [was, now];
    const detail = values ? `: was ${before}, now ${after}` : '';
    this.#sayDiffers(step, `${what} (step ${step}${detail})`);
  }

  /** The checksums also cover the game's own data, and runs too large for the journal. */
  noteDivergence({ step, lastAgreedStep, parts, difference }: DivergenceError): void {
    if (this.hasDiffered) return;
    const what = difference
      ? `${difference.entity}.${difference.field}`
      : `in the ${parts.join(' and the ') || 'state'}`;
    const since = lastAgreedStep + 1;
    this.#sayDiffers(since, `${what} (between steps ${since} and ${step})`);
  }

  #sayDiffers(since: number, text: string): void {
    const sentence = `This run differs from ${this.#timeOf(since)}, ${text}`;
    const mark = this.#history.mark('difference', sentence);
    this.hasDiffered = true;
    if (this.shown[0]?.kind !== 'error') this.shown = [mark];
  }

  #timeOf(step: number): string {
    return formatTime(step * this.#engine.stepLength);
  }
}
