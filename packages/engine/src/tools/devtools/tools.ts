// Joins the parts: the session moves the game, the dock shows it, and the host carries both over.

import type { Engine, Entity } from '../../core/index.js';
import { hook, setLoopSpeed } from '../../core/seams.js';
import { interceptKeys } from '../../core/input/seams.js';
import type { DebugOptions, DebugOverlay } from '../debug/index.js';
import { chooseFile, download } from '../debug/seams.js';
import { loadRecording, type Recorder, type Replay } from '../../time/replay/index.js';
import { pathOf } from '../../time/replay/seams.js';
import { Reruns } from '../../core/state/seams.js';
import { afresh, afterEdit, withDropped } from './dropped-runs.js';
import type { DevtoolsHost, SourcePlace } from './host.js';
import { SESSION_FORMAT, type Settings, type SavedSession, type Run } from './saved-session.js';
import { Selection } from './selection.js';
import { Session } from './session.js';
import { Dock } from './ui/dock.js';
import type { DockModel } from './ui/dock-model.js';
import { messageOf } from './words.js';

const DEFAULT_SETTINGS = { inspector: false, boxes: false, stats: false, slow: false, search: '' };

export class Tools implements DebugOverlay, DockModel {
  readonly engine: Engine;
  readonly settings: Settings;
  readonly session: Session;
  readonly selection: Selection;
  readonly replay: Replay | null;
  readonly key: string;
  isPicking = false;
  /** What a fresh start gets. There is none until the run that was brought along has been reached. */
  leftover: SavedSession | undefined;
  readonly #options: DebugOptions;
  readonly #host: DevtoolsHost;
  readonly #controller = new AbortController();
  readonly #dock: Dock | undefined;
  #droppedRuns: Run[];
  /** What the host has been given to come back to, once the page is about to reload. */
  #next: SavedSession | undefined;
  /** Saves go one after another, so that the host ends up with the last. */
  #saving: Promise<unknown> = Promise.resolve();

  constructor(engine: Engine, options: DebugOptions, host: DevtoolsHost, saved?: SavedSession) {
    const { signal } = this.#controller;
    this.engine = engine;
    this.key = options.key!;
    this.settings = saved?.settings ?? { ...DEFAULT_SETTINGS, visible: options.visible ?? true };
    this.#options = options;
    this.#host = host;
    this.#droppedRuns = saved?.droppedRuns ?? [];
    this.session = this.#startSession(saved?.run);
    this.session.isSlow = this.settings.slow;
    this.session.notesPlaces = this.settings.visible;
    if (!this.session.playback) this.#keepForUndo();
    const { playback } = this.session;
    // A game may read `replay.data` wherever there is a replay, and a run of its own may have none.
    this.replay = saved?.run?.isOpened || playback?.data != null ? playback : null;
    this.selection = new Selection(engine, this.session, host, this.settings);
    const dock = (this.#dock = new Dock(this, signal));

    // A microtask later the picture is whole, and the browser has not yet taken it away.
    const afterDraw = (): void => queueMicrotask(() => this.#afterDraw());
    hook(engine, 'drawTools', afterDraw, signal);
    signal.addEventListener(
      'abort',
      interceptKeys(engine, (event) => dock.takeKey(event)),
    );
    engine.signal.addEventListener('abort', () => this.destroy(), { signal });
    // A phone closes a hidden page with no word, and a sandboxed frame is only told of the focus.
    for (const type of ['beforeunload', 'visibilitychange', 'blur']) {
      addEventListener(type, () => void this.backUp(), { signal });
    }
  }

  get recorder(): Recorder {
    return this.session.recorder;
  }

  get isDestroyed(): boolean {
    return this.#controller.signal.aborted;
  }

  get canUndo(): boolean {
    return this.#droppedRuns.length > 0;
  }

  get visible(): boolean {
    return this.settings.visible;
  }
  set visible(visible: boolean) {
    const { settings, session } = this;
    settings.visible = session.notesPlaces = visible;
    if (!visible) {
      session.isSlow = settings.slow = this.isPicking = false;
      session.playFromEnd();
    }
    this.refresh();
  }

  destroy(): void {
    if (this.isDestroyed) return;
    void this.backUp();
    this.session.hold();
    this.session.stay();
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
    if (this.#next) this.#save(afterEdit(this.#next).run, this.#next.droppedRuns);
    else {
      const isAtRest = session.mode !== 'seeking' && session.mode !== 'leaving';
      // After an error there is less of the picture and the trail than the edit before it left.
      if (isAtRest && !session.isHalted && session.step) this.#keepPicture();
      if (isAtRest && !session.isHalted && !session.isBeforeCrash) selection.keepTrail();
      this.#save(session.runForEdit);
    }
    await this.#saving;
  }

  /** Until the run that was brought along has been reached, the host has that. */
  async backUp(): Promise<void> {
    if (this.leftover && !this.isDestroyed) this.#keepForUndo();
    await this.#saving.catch(() => {});
  }

  refresh(): void {
    this.#dock?.refresh();
  }

  select(entity: Entity | undefined): void {
    this.selection.entity = entity;
    this.isPicking = false;
    if (entity) this.settings.inspector = true;
    this.refresh();
  }

  edit: DockModel['edit'] = (address, value) => {
    const entity = this.selection.entity && pathOf(this.selection.entity);
    if (!entity) return;
    this.selection.forgetAhead();
    this.session.edit({ ...address, entity, value });
  };

  startAfresh(): void {
    this.selection.formerTrail = [];
    this.#replaceRun(undefined);
  }

  /** The present run goes to the back of the queue, so that undoing loses nothing either. */
  undo(): void {
    const { run, droppedRuns } = this.#runs;
    const [others, last] = [droppedRuns.slice(0, -1), droppedRuns.at(-1)];
    if (last) this.#leave(last, withDropped(others, run, 0));
  }

  async findSource(stack: string): Promise<SourcePlace | undefined> {
    return this.#host.findSource?.(stack);
  }

  saveRecording(): void {
    download(document, this.session.file);
  }

  openRecording(file?: File): void {
    if (!file) return chooseFile(document, (chosen) => this.openRecording(chosen));
    this.#open(file).catch((error: unknown) => this.#complain(messageOf(error)));
  }

  async #open(file: File): Promise<void> {
    const recording = await loadRecording(file);
    if (this.#options.onLoad) return this.#options.onLoad(recording);
    this.select(undefined);
    this.settings.visible = true;
    this.#replaceRun({
      recording: JSON.stringify(recording),
      step: recording.steps,
      paused: true,
      isOpened: true,
      marks: [],
      pictures: [],
    });
  }

  #startSession(run: Run | undefined): Session {
    try {
      return new Session(this.engine, {
        run,
        recorder: this.#options.recorder,
        rewind: this.#options.rewind,
        signal: this.#controller.signal,
        onLeave: (next) => this.#leave(next),
        onDrop: (whole) => this.#drop(whole),
        onArrive: () => this.#keepForUndo(),
        onChange: () => this.refresh(),
      });
    } catch (error) {
      if (!run) throw error;
      const session = this.#startSession(undefined);
      if (!run.isOpened) this.#drop(run);
      const text = `The game starts afresh, since it cannot replay its run: ${messageOf(error)}`;
      session.notices.showError({ kind: 'error', step: -1, text });
      return session;
    }
  }

  /** A second key may come before the first one's reload, and acts on what that would bring. */
  get #runs(): Pick<SavedSession, 'run' | 'droppedRuns'> {
    const { session } = this;
    return (
      this.#next ?? { run: session.end ? session.run : undefined, droppedRuns: this.#droppedRuns }
    );
  }

  /** A reload that the developer asks for starts afresh, and Undo then leads back here. */
  #keepForUndo(): void {
    if (this.#next) return;
    const saved = (this.leftover = afresh(this.#runs));
    this.#saving = this.#saving.then(() => this.#host.save(saved)).catch(() => {});
  }

  #replaceRun(run: Run | undefined): void {
    this.#leave(run, afresh(this.#runs).droppedRuns);
  }

  #drop(run: Run): void {
    this.#droppedRuns = withDropped(this.#droppedRuns, run);
  }

  #leave(run: Run | undefined, droppedRuns?: Run[]): void {
    // A developer who has hidden the tools must still learn why the game has stopped.
    if (run?.crash) this.settings.visible = true;
    this.#save(run, droppedRuns);
    this.#saving.then(
      () => this.#host.reload(),
      () => {},
    );
  }

  #save(run: Run | undefined, droppedRuns = this.#droppedRuns): void {
    const { path, formerTrail } = this.selection;
    const settings = {
      ...this.settings,
      selected: path,
      formerTrail,
      focus: this.#dock?.focusedId,
    };
    const savedAt = Date.now();
    const saved: SavedSession = { format: SESSION_FORMAT, run, droppedRuns, settings, savedAt };
    const save = (): Promise<void> => this.#host.save(saved);
    this.session.hold();
    this.#next = saved;
    this.#saving = this.#saving.then(save, save);
    this.#saving.catch((error: unknown) => {
      this.#complain(`The run cannot be kept over a reload: ${messageOf(error)}`);
      this.#next = undefined;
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
    if (mode !== 'seeking' && mode !== 'leaving' && this.session.step) history.notePicture();
    this.#dock!.afterDraw();
  }

  #complain(text: string): void {
    this.session.notices.shown = [{ kind: 'error', step: -1, text }];
    this.settings.visible = true;
    this.refresh();
  }
}
