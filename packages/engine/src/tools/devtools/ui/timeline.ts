// The bar under the game: its buttons, its clock and its track.

import { formatTime } from '../words.js';
import { element, setText, ToolButton, type IconName } from './dom.js';
import { Track } from './track.js';
import type { Workbench } from './workbench.js';

export class Timeline {
  readonly element: HTMLElement;
  readonly #bench: Workbench;
  readonly #track: Track;
  readonly #buttons: ToolButton[];
  readonly #time = element('b');
  readonly #step = element('span');

  constructor(bench: Workbench) {
    const transport = this.#makeTransport(bench);
    const tools = makeTools(bench);
    const group = (name: string, buttons: ToolButton[]): HTMLElement =>
      element('div', { class: `group ${name}` }, ...buttons.map((button) => button.element));
    this.#bench = bench;
    this.#track = new Track(bench, () => this.togglePlay());
    this.#buttons = [...transport, ...tools];
    this.element = element(
      'section',
      { class: 'timeline', 'aria-label': 'Time travel' },
      group('transport', transport),
      element('div', { class: 'clock' }, this.#time, this.#step),
      group('tools', tools),
      this.#track.element,
    );
  }

  /** The step that the track is being dragged to. */
  get draggedTo(): number | undefined {
    return this.#track.draggedTo;
  }

  togglePlay(): void {
    const { session, engine } = this.#bench;
    if (session.mode !== 'paused') return session.pause();
    session.play();
    // A throw while drawing has stopped the loop.
    engine.start();
    const root = this.element.getRootNode() as ShadowRoot;
    if (root.activeElement) engine.canvas!.focus({ preventScroll: true });
  }

  refresh(): void {
    const { session, engine } = this.#bench;
    const step = this.draggedTo ?? session.goal;
    setText(this.#time, formatTime(step * engine.stepLength));
    setText(this.#step, `step ${step}${step < session.end ? ` of ${session.end}` : ''}`);
    for (const button of this.#buttons) button.refresh();
    this.#track.refresh();
  }

  #makeTransport(bench: Workbench): ToolButton[] {
    const { session } = bench;
    const playLabel = (): string => (session.hasFuture ? 'Play from here' : 'Play');
    return [
      new ToolButton(
        'back',
        () => ({
          label: 'Step back',
          icon: 'back',
          hint: 'Step back (Alt+,)',
          disabled: !session.goal,
        }),
        () => session.seek(session.goal - 1),
      ),
      new ToolButton(
        'play',
        () =>
          session.mode === 'paused'
            ? { label: playLabel(), icon: 'play', hint: `${playLabel()} (Alt+P)` }
            : { label: 'Pause', icon: 'pause', hint: 'Pause (Alt+P)' },
        () => this.togglePlay(),
      ),
      new ToolButton(
        'forward',
        () => ({ label: 'Step forward', icon: 'forward', hint: 'Step forward (Alt+.)' }),
        () => session.stepForward(),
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

function makeTools(bench: Workbench): ToolButton[] {
  const { desk, session } = bench;
  const action = (icon: IconName, label: string, hint: string, run: () => void): ToolButton =>
    new ToolButton(icon, () => ({ label, icon, hint }), run);
  const toggle = (
    flag: 'slow' | 'boxes' | 'stats' | 'inspector',
    label: string,
    hint: string,
  ): ToolButton =>
    new ToolButton(
      flag,
      () => ({ label, icon: flag, hint, pressed: desk[flag] }),
      () => {
        desk[flag] = !desk[flag];
        session.isSlow = desk.slow;
        bench.refresh();
      },
    );
  return [
    toggle('slow', 'Slow', 'Run at a fifth of the speed'),
    toggle('boxes', 'Boxes', 'Outline entities and colliders'),
    toggle('stats', 'Stats', 'Show frame times and counts'),
    action('save', 'Save', 'Download a recording of the whole run', () => bench.saveRecording()),
    action('open', 'Open', 'Open a recording, or drop one on the page', () =>
      bench.openRecording(),
    ),
    action('afresh', 'Start afresh', 'Drop this run and start afresh (F4)', () =>
      bench.startAfresh(),
    ),
    toggle('inspector', 'Inspector', 'Inspect entities (Alt+I)'),
    action('hide', 'Hide', `Hide the tools (${bench.key})`, () => (bench.visible = false)),
  ];
}
