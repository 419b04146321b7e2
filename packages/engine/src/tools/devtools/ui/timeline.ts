// The bar under the game: its buttons, its clock and its track.

import { formatTime } from '../words.js';
import { element, setText, ToolButton, type IconName } from './dom.js';
import { Track } from './track.js';
import type { DockModel } from './dock-model.js';

export class Timeline {
  readonly element: HTMLElement;
  readonly #model: DockModel;
  readonly #track: Track;
  readonly #buttons: ToolButton[];
  readonly #time = element('b');
  readonly #step = element('span');

  constructor(model: DockModel) {
    const transport = this.#makeTransport(model);
    const [tools, panels] = makeTools(model);
    const more = new ToolButton(
      'more',
      () => ({ label: 'More', icon: 'more', pressed: this.element.classList.contains('open') }),
      () => {
        this.element.classList.toggle('open');
        model.refresh();
      },
    );
    const group = (name: string, buttons: ToolButton[]): HTMLElement =>
      element('div', { class: `group ${name}` }, ...buttons.map((button) => button.element));
    this.#model = model;
    this.#track = new Track(model, () => this.togglePlay());
    this.#buttons = [...transport, ...tools, more, ...panels];
    this.element = element(
      'section',
      { class: 'timeline', 'aria-label': 'Time travel' },
      group('transport', transport),
      element('div', { class: 'clock' }, this.#time, this.#step),
      group('tools', tools),
      group('panels', [more, ...panels]),
      this.#track.element,
    );
  }

  /** The step that the track is being dragged to. */
  get draggedTo(): number | undefined {
    return this.#track.draggedTo;
  }

  togglePlay(): void {
    const { session, engine } = this.#model;
    if (session.mode !== 'paused') return session.pause();
    session.play();
    const root = this.element.getRootNode() as ShadowRoot;
    if (root.activeElement) engine.canvas!.focus({ preventScroll: true });
  }

  refresh(): void {
    const { session, engine } = this.#model;
    const step = this.draggedTo ?? session.goal;
    setText(this.#time, formatTime(step * engine.stepLength));
    setText(this.#step, `step ${step}${step < session.end ? ` of ${session.end}` : ''}`);
    for (const button of this.#buttons) button.refresh();
    this.#track.refresh();
  }

  #makeTransport(model: DockModel): ToolButton[] {
    const { session } = model;
    const playLabel = (): string =>
      session.hasFuture && !session.isHalted ? 'Play from here' : 'Play';
    return [
      new ToolButton(
        'back',
        () => ({
          label: 'Step back',
          icon: 'back',
          hint: 'Step back (Alt+,)',
          disabled: !session.goal,
        }),
        () => session.stepBy(-1),
      ),
      new ToolButton(
        'play',
        () =>
          session.mode === 'paused'
            ? {
                label: playLabel(),
                icon: 'play',
                hint: `${playLabel()} (Alt+P)`,
                disabled: !session.canPlay,
              }
            : { label: 'Pause', icon: 'pause', hint: 'Pause (Alt+P)' },
        () => this.togglePlay(),
      ),
      new ToolButton(
        'forward',
        () => ({ label: 'Step forward', icon: 'forward', hint: 'Step forward (Alt+.)' }),
        () => session.stepBy(1),
      ),
      new ToolButton(
        'watch',
        () => ({
          label: 'Watch',
          icon: 'watch',
          hint: 'Watch what was recorded next, and keep it',
          pressed: session.mode === 'watching',
          disabled: !session.hasFuture,
        }),
        () => (session.mode === 'watching' ? session.pause() : session.watch()),
      ),
    ];
  }
}

/** A small screen keeps the first lot behind More. */
function makeTools(model: DockModel): [tools: ToolButton[], panels: ToolButton[]] {
  const { settings, session } = model;
  const action = (icon: IconName, label: string, hint: string, run: () => void): ToolButton =>
    new ToolButton(icon, () => ({ label, icon, hint }), run);
  const toggle = (
    flag: 'slow' | 'boxes' | 'stats' | 'inspector',
    label: string,
    hint: string,
  ): ToolButton =>
    new ToolButton(
      flag,
      () => ({ label, icon: flag, hint, pressed: settings[flag] }),
      () => {
        settings[flag] = !settings[flag];
        session.isSlow = settings.slow;
        model.refresh();
      },
    );
  const undoHint = 'Bring back the run that was last dropped (Alt+Z)';
  const tools = [
    toggle('slow', 'Slow', 'Run at a fifth of the speed'),
    toggle('boxes', 'Boxes', 'Outline entities and colliders'),
    toggle('stats', 'Stats', 'Show frame times and counts'),
    action('save', 'Save', 'Download a recording of the whole run', () => model.saveRecording()),
    action('open', 'Open', 'Open a recording, or drop one on the page', () =>
      model.openRecording(),
    ),
    action('afresh', 'Start afresh', 'Drop this run and start afresh (F4)', () =>
      model.startAfresh(),
    ),
    new ToolButton(
      'undo',
      () => ({ label: 'Undo', icon: 'undo', hint: undoHint, disabled: !model.canUndo }),
      () => model.undo(),
    ),
  ];
  const panels = [
    toggle('inspector', 'Inspector', 'Inspect entities (Alt+I)'),
    action('hide', 'Hide', `Hide the tools (${model.key})`, () => (model.visible = false)),
  ];
  return [tools, panels];
}
