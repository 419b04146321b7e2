// Joins the parts: the session moves the game, the dock shows it, and the host carries both over.

import type { Engine, Entity } from '../../core/index.js';
import { hook, setLoopSpeed } from '../../core/seams.js';
import { interceptKeys } from '../../core/input/seams.js';
import type { DebugOptions, DebugOverlay } from '../debug/index.js';
import { chooseFile, download } from '../debug/seams.js';
import {
  loadRecording,
  type Recorder,
  type Recording,
  type Replay,
} from '../../time/replay/index.js';
import { pathOf } from '../../time/replay/seams.js';
import { Reruns } from '../../core/state/seams.js';
import type { DevtoolsHost } from './host.js';
import { LUGGAGE_FORMAT, type Desk, type Luggage, type Run } from './luggage.js';
import { Selection } from './selection.js';
import { Session } from './session.js';
import { Dock } from './ui/dock.js';
import type { Workbench } from './ui/workbench.js';
import { messageOf } from './words.js';

const NEW_DESK = { inspector: false, boxes: false, stats: false, slow: false, search: '' };

export class Tools implements DebugOverlay, Workbench {
  readonly engine: Engine;
  readonly desk: Desk;
  readonly session: Session;
  readonly selection: Selection;
  readonly replay: Replay | null;
  readonly key: string;
  isPicking = false;
  hasArrived = false;
  readonly #options: DebugOptions;
  readonly #host: DevtoolsHost;
  readonly #controller = new AbortController();
  readonly #dock: Dock | undefined;
  /** Saves go one after another, so that the host ends up with the last. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, options: DebugOptions, host: DevtoolsHost, luggage?: Luggage) {
    const { signal } = this.#controller;
    this.engine = engine;
    this.key = options.key!;
    this.desk = luggage?.desk ?? { ...NEW_DESK, visible: options.visible ?? true };
    this.#options = options;
    this.#host = host;
    this.session = this.#startSession(luggage?.run);
    this.session.isSlow = this.desk.slow;
    this.session.notesPlaces = this.desk.visible;
    if (luggage && !this.session.playback) this.#arrive();
    const { playback } = this.session;
    // A game may read `replay.data` wherever there is a replay, and a run of its own may have none.
    this.replay = luggage?.run?.isOpened || playback?.data != null ? playback : null;
    this.selection = new Selection(engine, this.session, host, this.desk);
    const dock = (this.#dock = new Dock(this, signal));

    // A microtask later the picture is whole, and the browser has not yet taken it away.
    const afterDraw = (): void => queueMicrotask(() => this.#afterDraw());
    hook(engine, 'drawTools', afterDraw, signal);
    signal.addEventListener(
      'abort',
      interceptKeys(engine, (event) => dock.takeKey(event)),
    );
    engine.signal.addEventListener('abort', () => this.destroy(), { signal });
  }

  get recorder(): Recorder {
    return this.session.recorder;
  }

  get isDestroyed(): boolean {
    return this.#controller.signal.aborted;
  }

  get visible(): boolean {
    return this.desk.visible;
  }
  set visible(visible: boolean) {
    const { desk, session } = this;
    desk.visible = session.notesPlaces = visible;
    if (!visible) {
      session.isSlow = desk.slow = this.isPicking = false;
      session.play();
    }
    this.refresh();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.session.hold();
    this.selection.forgetAhead();
    this.#controller.abort();
    this.session.playback?.stop();
    if (!this.#options.recorder) this.recorder.stop();
    setLoopSpeed(this.engine, 1);
    this.engine.resource(Reruns).isMuted = false;
  }

  /** Saves the run for a reload that an edit has caused. */
  async keepRun(): Promise<void> {
    const { session, selection } = this;
    if (this.isDestroyed) return;
    if (session.mode !== 'leaving') {
      if (session.mode !== 'racing') this.#keepPicture();
      // Before a crash there is less of the trail than the edit before it left.
      if (selection.entity && !session.isBeforeCrash) selection.formerTrail = selection.trail;
      this.#save(session.depart());
    }
    await this.#saving;
  }

  refresh(): void {
    this.#dock?.refresh();
  }

  select(entity: Entity | undefined): void {
    this.selection.entity = entity;
    this.isPicking = false;
    if (entity) this.desk.inspector = true;
    this.refresh();
  }

  edit: Workbench['edit'] = (address, value) => {
    const entity = this.selection.entity && pathOf(this.selection.entity);
    if (!entity) return;
    this.selection.forgetAhead();
    this.session.edit({ ...address, entity, value });
  };

  startAfresh(): void {
    this.selection.formerTrail = [];
    this.#leave(undefined);
  }

  saveRecording(): void {
    download(document, JSON.parse(this.session.recording) as Recording);
  }

  openRecording(file?: File): void {
    if (!file) return chooseFile(document, (chosen) => this.openRecording(chosen));
    this.#open(file).catch((error: unknown) => this.#complain(messageOf(error)));
  }

  async #open(file: File): Promise<void> {
    const recording = await loadRecording(file);
    if (this.#options.onLoad) return this.#options.onLoad(recording);
    this.select(undefined);
    this.desk.visible = true;
    this.#leave({
      recording: JSON.stringify(recording),
      step: recording.steps,
      paused: true,
      isOpened: true,
      hasStaleChecksums: false,
      marks: [],
      pictures: [],
    });
  }

  #startSession(run: Run | undefined): Session {
    try {
      return new Session(this.engine, {
        run,
        recorder: this.#options.recorder,
        signal: this.#controller.signal,
        onLeave: (next) => this.#leave(next),
        onArrive: () => this.#arrive(),
        onChange: () => this.refresh(),
      });
    } catch (error) {
      if (!run) throw error;
      console.warn(
        'Waggle starts afresh, since the run from before the reload is of no use.',
        error,
      );
      return this.#startSession(undefined);
    }
  }

  /** From now on, a reload that the developer asks for starts afresh. */
  #arrive(): void {
    this.hasArrived = true;
    this.#saving = this.#saving.then(() => this.#host.save(null)).catch(() => {});
  }

  #leave(run: Run | undefined): void {
    this.session.hold();
    // A developer who has hidden the tools must still learn why the game has stopped.
    if (run?.crash) this.desk.visible = true;
    this.#save(run);
    this.#saving.then(
      () => this.#host.reload(),
      () => {},
    );
  }

  #save(run: Run | undefined): void {
    const { path, formerTrail } = this.selection;
    const desk = { ...this.desk, selected: path, formerTrail, focus: this.#dock?.focusedId };
    const save = (): Promise<void> => this.#host.save({ format: LUGGAGE_FORMAT, run, desk });
    this.#saving = this.#saving.then(save, save);
    this.#saving.catch((error: unknown) => {
      this.#complain(`The run cannot be kept over a reload: ${messageOf(error)}`);
      this.session.stay();
    });
  }

  #keepPicture(): void {
    this.engine.render();
    this.session.history.notePicture(true);
  }

  #afterDraw(): void {
    const { mode, history } = this.session;
    if (this.isDestroyed) return;
    if (mode !== 'racing' && mode !== 'leaving' && this.engine.time.step) history.notePicture();
    this.#dock!.afterDraw();
  }

  #complain(text: string): void {
    this.session.notice = { kind: 'error', step: -1, text };
    this.desk.visible = true;
    this.refresh();
  }
}
