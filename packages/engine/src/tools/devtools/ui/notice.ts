// What the tools have to say: the progress of a long catch-up, a difference, or an error.

import type { SourcePlace } from '../host.js';
import type { Mark } from '../saved-session.js';
import { formatTime } from '../words.js';
import { element, setAttribute, setText, ToolButton } from './dom.js';
import type { DockModel } from './dock-model.js';

/** Milliseconds. A shorter catch-up shows no progress, which would only flash. */
const PATIENCE = 400;

export class Notice {
  readonly element: HTMLElement;
  readonly #model: DockModel;
  readonly #lines = element('span');
  readonly #state = element('span');
  readonly #text = element('p', { role: 'status' }, this.#lines, this.#state);
  readonly #progress = element('progress', { 'aria-label': 'Catching up' });
  readonly #buttons: ToolButton[];
  #seekingSince: number | undefined;
  #showsProgress = false;
  #listed: Mark[] = [];

  constructor(model: DockModel) {
    const { session } = model;
    const differs = (): boolean =>
      !this.#showsProgress && session.notices.shown[0]?.kind === 'difference';
    this.#model = model;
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
        () => stepInto(model),
      ),
      new ToolButton(
        'go-there',
        () => ({ label: 'Go there', hidden: !differs() }),
        () => session.seek(session.notices.shown[0]!.step),
      ),
      new ToolButton(
        'give-up',
        () => ({ label: 'Start afresh (F4)', hidden: !(differs() || this.#showsProgress) }),
        () => model.startAfresh(),
      ),
      new ToolButton(
        'dismiss',
        () => ({ label: 'Dismiss', icon: 'close', hidden: this.#showsProgress }),
        () => {
          session.notices.shown = [];
          model.refresh();
        },
      ),
    ];
    const buttons = element('div', { class: 'group' }, ...this.#buttons.map((b) => b.element));
    buttons.style.gap = '6px';
    this.element = element('div', { class: 'notice' }, this.#text, this.#progress, buttons);
  }

  refresh(): void {
    const { session, engine } = this.#model;
    const { mode, step, goal } = session;
    const { shown } = session.notices;
    const now = performance.now();
    this.#seekingSince = mode === 'seeking' && step ? (this.#seekingSince ?? now) : undefined;
    const showsProgress = (this.#showsProgress = now - (this.#seekingSince ?? now) > PATIENCE);
    this.element.hidden = !showsProgress && (!shown.length || (mode === 'seeking' && step > 0));
    this.#progress.hidden = !showsProgress;
    if (showsProgress) this.#progress.value = step / goal;

    if (shown !== this.#listed)
      this.#lines.replaceChildren(...shown.map((mark) => this.#makeLine(mark)));
    this.#listed = shown;
    this.#lines.hidden = showsProgress;
    const progress = `Catching up to ${formatTime(goal * engine.stepLength)}`;
    const rest = session.isBeforeCrash && 'The game rests one step before this error.';
    const halt = session.isHalted && 'The game has stopped. Its run is kept.';
    setText(this.#state, showsProgress ? progress : rest || halt || '');
    setAttribute(this.element, 'class', `notice ${showsProgress ? '' : shown[0]?.kind}`);
    for (const button of this.#buttons) button.refresh();
  }

  #makeLine({ text, stack }: Mark): HTMLElement {
    const line = element('span', { class: 'line' }, text);
    const addLink = (place: SourcePlace | undefined): void => {
      if (!place) return;
      const link = element('a', { href: place.url, title: 'Open in the editor' }, place.label);
      link.addEventListener('click', (event) => {
        event.preventDefault();
        void fetch(place.url);
      });
      line.append(' ', link);
    };
    if (stack) void this.#model.findSource(stack).then(addLink);
    return line;
  }
}

function stepInto({ engine }: DockModel): void {
  // Step into the next line: it runs the step that threw.
  // eslint-disable-next-line no-debugger -- This button is for that.
  debugger;
  engine.step();
}
