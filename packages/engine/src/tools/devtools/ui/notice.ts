// What the tools have to say: the progress of a long catch-up, a difference, or an error.

import { formatTime } from '../words.js';
import { element, setAttribute, setText, ToolButton } from './dom.js';
import type { Workbench } from './workbench.js';

/** Milliseconds. A shorter catch-up shows no progress, which would only flash. */
const PATIENCE = 400;

export class Notice {
  readonly element: HTMLElement;
  readonly #bench: Workbench;
  readonly #text = element('p', { role: 'status' });
  readonly #progress = element('progress', { 'aria-label': 'Catching up' });
  readonly #buttons: ToolButton[];
  #racingSince: number | undefined;
  #showsProgress = false;

  constructor(bench: Workbench) {
    const { session } = bench;
    const differs = (): boolean => !this.#showsProgress && session.notice?.kind === 'difference';
    this.#bench = bench;
    this.#buttons = [
      new ToolButton(
        'cancel',
        () => ({ label: 'Cancel', hint: 'Stop here', hidden: !this.#showsProgress }),
        () => session.pause(),
      ),
      new ToolButton(
        'step-into',
        () => ({
          label: 'Step into it',
          hint: "With the browser's developer tools open, breaks at the start of that step",
          hidden: !session.isBeforeCrash,
        }),
        () => stepInto(bench),
      ),
      new ToolButton(
        'go-there',
        () => ({ label: 'Go there', hidden: !differs() }),
        () => session.seek(session.notice!.step),
      ),
      new ToolButton(
        'give-up',
        () => ({ label: 'Start afresh (F4)', hidden: !(differs() || this.#showsProgress) }),
        () => bench.startAfresh(),
      ),
      new ToolButton(
        'dismiss',
        () => ({ label: 'Dismiss', icon: 'close', hidden: this.#showsProgress }),
        () => {
          session.notice = undefined;
          bench.refresh();
        },
      ),
    ];
    const buttons = element('div', { class: 'group' }, ...this.#buttons.map((b) => b.element));
    buttons.style.gap = '6px';
    this.element = element('div', { class: 'notice' }, this.#text, this.#progress, buttons);
  }

  refresh(): void {
    const { session, engine } = this.#bench;
    const { mode, notice, step, goal } = session;
    const now = performance.now();
    this.#racingSince = mode === 'racing' && step ? (this.#racingSince ?? now) : undefined;
    const showsProgress = (this.#showsProgress = now - (this.#racingSince ?? now) > PATIENCE);
    this.element.hidden = !showsProgress && (!notice || mode === 'racing');
    this.#progress.hidden = !showsProgress;
    if (showsProgress) this.#progress.value = step / goal;

    const rest = session.isBeforeCrash ? '\nThe game rests one step before this error.' : '';
    const progress = `Catching up to ${formatTime(goal * engine.stepLength)}`;
    setText(this.#text, showsProgress ? progress : (notice?.text ?? '') + rest);
    setAttribute(this.element, 'class', `notice ${showsProgress ? '' : notice?.kind}`);
    for (const button of this.#buttons) button.refresh();
  }
}

function stepInto({ engine }: Workbench): void {
  // Step into the next line: it runs the step that threw.
  // eslint-disable-next-line no-debugger -- This button is for that.
  debugger;
  engine.step();
}
