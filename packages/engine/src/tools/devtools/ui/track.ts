// The slider through the run: a strip of its pictures, with its marks above.

import { clamp } from '../../../core/geometry/index.js';
import type { Mark } from '../saved-session.js';
import { formatTime } from '../words.js';
import { element, setAttribute } from './dom.js';
import type { DockModel } from './dock-model.js';

/** CSS pixels. */
const THUMBNAIL_WIDTH = 56;

export class Track {
  readonly element: HTMLElement;
  /** Where a pointer holds it. The game follows at once if it can, or else when it is let go. */
  draggedTo: number | undefined;
  readonly #model: DockModel;
  readonly #film = element('div', { class: 'film' });
  readonly #marks = element('div');
  readonly #future = element('div', { class: 'future' });
  readonly #head = element('div', { class: 'head' });
  #shownMarks: Mark[] = [];

  constructor(model: DockModel, togglePlay: () => void) {
    const attributes = { id: 'track', class: 'track', role: 'slider', tabindex: '0' };
    const track = element('div', attributes, this.#film, this.#future, this.#marks, this.#head);
    this.#model = model;
    this.element = track;
    track.setAttribute('aria-label', 'Timeline');
    track.setAttribute('aria-valuemin', '0');
    track.addEventListener('pointerdown', (event) => {
      if (event.button) return;
      const mark = this.#shownMarks[[...this.#marks.children].indexOf(event.target as Element)];
      track.setPointerCapture(event.pointerId);
      this.#dragTo(mark ? stepFor(mark) : this.#stepAt(event));
    });
    track.addEventListener('pointermove', (event) => {
      if (track.hasPointerCapture(event.pointerId)) this.#dragTo(this.#stepAt(event));
    });
    track.addEventListener('lostpointercapture', () => this.#letGo());
    track.addEventListener('keydown', (event) => {
      const step = this.#stepAfterKey(event);
      if (step === undefined && event.key !== ' ') return;
      event.preventDefault();
      const { session } = model;
      if (step === undefined) togglePlay();
      else session.stepBy(Math.min(step, session.end) - session.goal);
    });
  }

  refresh(): void {
    const { session, engine } = this.#model;
    const { end } = session;
    const step = this.draggedTo ?? session.goal;
    const share = end ? Math.min(1, step / end) : 1;
    // The film must be measured and decoded, and the game's own picture comes first.
    if (session.mode !== 'seeking') this.#refreshFilm();
    this.#refreshMarks();
    this.#head.style.left = this.#future.style.left = `${share * 100}%`;
    setAttribute(this.element, 'aria-valuemax', end);
    setAttribute(this.element, 'aria-valuenow', step);
    setAttribute(
      this.element,
      'aria-valuetext',
      `${formatTime(step * engine.stepLength)}, step ${step}`,
    );
    setAttribute(
      this.element,
      'aria-busy',
      session.mode === 'seeking' || session.mode === 'leaving',
    );
  }

  #refreshFilm(): void {
    const { end, history, mode } = this.#model.session;
    const film = this.#film;
    const count = Math.max(1, Math.round(film.clientWidth / THUMBNAIL_WIDTH));
    if (film.childElementCount !== count) {
      film.replaceChildren(...Array.from({ length: count }, () => element('img', { alt: '' })));
    }
    // In whole seconds, or while the game plays every picture would change at each refresh.
    const span = mode === 'playing' ? Math.ceil(end / 60) * 60 : end;
    [...film.children].forEach((image, i) => {
      const picture = history.pictures.nearest(((i + 0.5) / count) * span);
      if (picture) setAttribute(image, 'src', picture.url);
    });
  }

  #refreshMarks(): void {
    const { end, history } = this.#model.session;
    const { marks } = history;
    const shown = this.#shownMarks;
    if (marks.length !== shown.length || marks.some((mark, i) => mark !== shown[i])) {
      this.#shownMarks = marks;
      this.#marks.replaceChildren(
        ...marks.map(({ kind, text }) => element('div', { class: `mark ${kind}`, title: text })),
      );
    }
    marks.forEach(({ step }, i) => {
      const { style } = this.#marks.children[i] as HTMLElement;
      style.left = `${Math.min(1, step / (end || 1)) * 100}%`;
    });
  }

  #stepAt({ clientX }: PointerEvent): number {
    const { left, width } = this.element.getBoundingClientRect();
    return ((clientX - left) / width) * this.#model.session.end;
  }

  #stepAfterKey({ key, shiftKey }: KeyboardEvent): number | undefined {
    const { session, engine } = this.#model;
    const from = session.goal;
    const stride = shiftKey ? 1 / engine.stepLength : 1;
    const stops = session.history.marks.map(stepFor);
    const steps: Record<string, number> = {
      ArrowLeft: from - stride,
      ArrowRight: from + stride,
      PageDown: Math.max(0, ...stops.filter((step) => step < from)),
      PageUp: Math.min(session.end, ...stops.filter((step) => step > from)),
      Home: 0,
      End: session.end,
    };
    return steps[key];
  }

  #dragTo(step: number): void {
    const { session } = this.#model;
    if (session.mode !== 'paused') session.pause();
    this.draggedTo = clamp(Math.round(step), 0, session.end);
    session.preview(this.draggedTo);
    this.#model.refresh();
  }

  #letGo(): void {
    const step = this.draggedTo;
    this.draggedTo = undefined;
    if (step !== undefined) this.#model.session.seek(step);
  }
}

/** An error's own step would only throw again. */
function stepFor({ kind, step }: Mark): number {
  return kind === 'error' ? step - 1 : step;
}
