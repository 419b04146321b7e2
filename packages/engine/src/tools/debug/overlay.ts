import type { Engine } from '../../core/index.js';
import { hook, redraw, setLoopSpeed } from '../../core/seams.js';
import { areKeysIntercepted, interceptKeys } from '../../core/input/seams.js';
import { stepsRun } from '../../core/state/seams.js';
import type { Point } from '../../core/geometry/index.js';
import {
  loadRecording,
  record,
  replay,
  type Recorder,
  type Recording,
  type Replay,
} from '../../time/replay/index.js';
import { check } from '../../core/support/check.js';
import type { Renderer } from '../../core/graphics/index.js';
import { listen } from '../../core/support/listen.js';
import { onAbort } from '../../core/support/on-abort.js';
import { chooseFile, download, reloadWith, takeWaitingRecording } from './files.js';
import { FrameTimes } from './frame-times.js';
import { drawPanel } from './panel.js';
import { Toolbar, type Command } from './toolbar.js';
import type { DebugOptions, DebugOverlay, ToolsPage } from './tools.js';
import { warnOfMistakes } from './warn.js';

export const SLOW_SPEED = 0.2;

/**
 * Adds the debug overlay, or with the `waggle()` plugin, the timeline and the inspector. Call it
 * before the game sets itself up, so that it can record.
 */
export function enableDebug(engine: Engine, options: DebugOptions = {}): DebugOverlay {
  check(engine?.input, 'The first argument of enableDebug', 'an Engine', engine);
  const { key = 'Backquote' } = options;
  check(key && typeof key === 'string', 'key', "a code such as 'F2'", key);
  if (areKeysIntercepted(engine)) throw new Error('This engine has a debug overlay already.');
  const tools = (globalThis as ToolsPage).attachWaggleTools?.(engine, { ...options, key });
  if (tools) return tools;
  warnOfMistakes(engine);
  return new PlainOverlay(engine, { ...options, key });
}

class PlainOverlay implements DebugOverlay {
  readonly recorder: Recorder | null;
  readonly replay: Replay | null = null;

  readonly #engine: Engine;
  readonly #options: DebugOptions;
  readonly #times = new FrameTimes();
  readonly #controller = new AbortController();
  readonly #toolbar: Toolbar | undefined;
  readonly #state = { visible: false, boxes: false, paused: false, slow: false };
  /** In the page's client coordinates. Not the game's pointer, which stands still in a pause. */
  #pointer: Point | undefined;
  #problem = '';

  readonly #commands: readonly Command[] = [
    this.#switch('Boxes', 'boxes'),
    this.#switch('Pause', 'paused'),
    { label: 'Step', run: () => this.#step() },
    this.#switch('Slow', 'slow'),
    { label: 'Save', run: () => void this.#attempt(() => this.#save()) },
    { label: 'Load', run: () => this.#load() },
  ];

  constructor(engine: Engine, options: DebugOptions) {
    const { canvas } = engine;
    const isNew = !stepsRun(engine);
    const waiting = canvas && isNew && takeWaitingRecording();
    this.#engine = engine;
    this.#options = options;
    if (waiting) this.replay = replay(engine, waiting);
    this.recorder = options.recorder ?? (isNew ? record(engine) : null);
    if (canvas) {
      this.#toolbar = new Toolbar(canvas, this.#commands);
      this.#listen(canvas);
    }
    this.visible = !!(options.visible || waiting);
  }

  get visible(): boolean {
    return this.#state.visible;
  }
  set visible(visible: boolean) {
    if (!visible) this.#state.paused = this.#state.slow = false;
    this.#state.visible = visible;
    this.#refresh();
  }

  destroy(): void {
    this.visible = false;
    this.#controller.abort();
    if (!this.#options.recorder) this.recorder?.stop();
  }

  #listen(canvas: HTMLCanvasElement): void {
    const engine = this.#engine;
    const { signal } = this.#controller;
    onAbort(
      signal,
      this.#times.watch(engine, () => this.visible),
    );
    const draw = (renderer: Renderer): unknown =>
      this.visible && renderer.drawCustom(this.#draw, this);
    hook(engine, 'drawTools', draw, signal);

    onAbort(
      signal,
      interceptKeys(engine, (event) => this.#takeKey(event)),
    );
    listen(signal, canvas, 'pointerdown pointermove pointerleave', (event: PointerEvent) => {
      // A finger always leaves, and what it last touched is of interest.
      const isGone = event.type === 'pointerleave' && event.pointerType !== 'touch';
      this.#pointer = isGone ? undefined : { x: event.clientX, y: event.clientY };
      if (this.visible && !engine.running) redraw(engine);
    });
    listen(signal, engine.signal, 'abort', () => this.destroy());
  }

  #takeKey(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const digit = this.visible && /^Digit(\d)$/.exec(code);
    const command = digit ? this.#commands[Number(digit[1]) - 1] : undefined;
    const isToggle = code === this.#options.key;
    if (!(command || isToggle) || event.ctrlKey || event.metaKey || event.altKey) return false;
    event.preventDefault();
    if (repeat && command?.label !== 'Step') return true;
    if (isToggle) this.visible = !this.visible;
    else command!.run();
    return true;
  }

  #switch(label: string, flag: 'boxes' | 'paused' | 'slow'): Command {
    return {
      label,
      isOn: () => this.#state[flag],
      run: () => {
        this.#state[flag] = !this.#state[flag];
        this.#refresh();
      },
    };
  }

  #step(): void {
    this.#state.paused = true;
    if (!this.replay?.loading) this.#engine.step();
    this.#refresh();
  }

  #save(): void {
    if (!this.recorder) {
      throw new Error('Nothing was recorded: call enableDebug before the game sets itself up.');
    }
    download(this.#engine.canvas!.ownerDocument, this.recorder.recording);
  }

  #load(): void {
    const { onLoad = this.#replaceRun } = this.#options;
    chooseFile(this.#engine.canvas!.ownerDocument, (file) => {
      void this.#attempt(async () => onLoad(await loadRecording(file)));
    });
  }

  /** The reload ends the present run, so that is saved as a file first. */
  readonly #replaceRun = (recording: Recording): void => {
    if (this.recorder) this.#save();
    reloadWith(recording);
  };

  /** Shows a failure in the toolbar, where the user is looking. */
  async #attempt(action: () => unknown): Promise<void> {
    this.#problem = '';
    try {
      await action();
    } catch (error) {
      this.#problem = (error as Error).message;
    }
    this.#refresh();
  }

  #refresh(): void {
    const engine = this.#engine;
    const { visible, paused, slow } = this.#state;
    setLoopSpeed(engine, paused ? 0 : slow ? SLOW_SPEED : 1);
    if (visible && !engine.signal.aborted) this.#toolbar?.show(this.#status());
    else this.#toolbar?.hide();
    if (!engine.running) redraw(engine);
  }

  #status(): string {
    const { replay } = this;
    if (this.#problem || !replay) return this.#problem;
    if (replay.divergence) return replay.divergence.message;
    return replay.done ? 'The replay has ended: play on.' : `Replaying ${replay.steps} steps.`;
  }

  #draw(ctx: CanvasRenderingContext2D): void {
    const engine = this.#engine;
    const toolbar = this.#toolbar!;
    this.#times.endDraw();
    toolbar.show(this.#status());
    drawPanel(ctx, engine, {
      times: this.#times,
      showsBoxes: this.#state.boxes,
      pointer: this.#pointer && engine.view.fromClient(this.#pointer),
      top: toolbar.height,
    });
  }
}
