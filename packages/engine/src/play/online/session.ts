// One player's part in a live match. In each of the engine's steps, once the UI has had the input,
// it sends what the player does and moves the shared game on. Then the local game updates.

import type { Engine, SceneScope } from '../../core/index.js';
import { hook, openScene } from '../../core/seams.js';
import { SharedSide } from '../../core/sides/seams.js';
import { keepState } from '../../core/state/index.js';
import { Reruns } from '../../core/state/seams.js';
import { onAbort } from '../../core/support/on-abort.js';
import type { Recording } from '../../time/replay/index.js';
import { showCatchUp } from './catch-up.js';
import type { Link } from './link.js';
import { Match } from './match.js';
import type { MatchOptions } from './options.js';
import { Pace } from './pace.js';
import { toRecording } from './recording.js';
import { Rollback } from './rollback.js';
import { sample } from './sample.js';
import { Sessions } from './sessions.js';
import { SharedGame } from './shared-game.js';
import { SharedSum } from './shared-sum.js';
import { Smoothing } from './smoothing.js';
import { CHECK_INTERVAL, type Deed } from './wire.js';

/** The room takes no input for more than 120 steps ahead. */
const MAX_WINDOW = 100;
/** A step that closed longer ago than this many is not compared, so that catching up is quick. */
const MAX_CHECK_AGE = 120;

export class Session extends Match {
  readonly local: SceneScope;
  readonly link: Link;
  readonly side: SharedSide;
  readonly options: MatchOptions;
  readonly sum: SharedSum;
  /** One for every `CHECK_INTERVAL` steps, but for those that a catch-up has raced through. */
  readonly checksums: number[] = [];
  /** For the tools: called on the shared side, after each closed step that is compared. */
  onCheck: (() => void) | undefined;
  readonly #engine: Engine;
  readonly #game: SharedGame;
  readonly #rollback: Rollback;
  readonly #pace: Pace;
  readonly #showProgress: (step: number, head: number) => void;
  readonly #smoothing = new Smoothing();
  /** What `Reruns.step` was at the match's step 0. */
  readonly #origin: number;
  #announcedLoad = 0;

  /** `window` is in seconds. */
  constructor(engine: Engine, link: Link, options: MatchOptions, window: number) {
    super(engine, options.actions);
    engine.start({});
    engine.stepLength = link.stepLength;
    const { signal } = (this.local = engine.scenes.at(-1)!);
    const [reruns, sessions] = [engine.resource(Reruns), engine.resource(Sessions)];
    const sum = (this.sum = new SharedSum(engine));
    // The step that is running, if any, is the player's own.
    reruns.confirm((this.#origin = reruns.step));
    const side = new SharedSide(engine, link.seed!, (key, value) => sum.addResource(key, value));
    this.side = side;
    this.link = link;
    this.options = options;
    this.#engine = engine;
    this.#game = new SharedGame(engine, side, this.roster, () => this.#check());
    this.#rollback = new Rollback(this.#game, link);
    this.#pace = new Pace(Math.min(Math.round(window / link.stepLength), MAX_WINDOW));
    this.#showProgress = showCatchUp(engine, options.onProgress, signal);
    // What happened before this player came is past: it makes no sound, and no request.
    reruns.confirm(this.#origin + link.head);

    // Held as the player's own step lists its entities, and from the tick while it updates them.
    hook(engine, 'startGameCode', () => side.hold(true), signal);
    hook(engine, 'remeasureText', () => side.hold(this.local.frozen), signal);
    hook(engine, 'PostUpdate', () => side.hold(this.local.frozen), signal);
    hook(engine, 'stepWidgets', () => this.#tick(), signal);
    hook(engine, 'startPicture', () => this.#smoothing.show(engine.time.step), signal);
    hook(engine, 'drawTools', () => this.#smoothing.hide(), signal);
    onAbort(signal, () => {
      sessions.current = undefined;
      side.destroy();
      this.leave();
    });
    sessions.begins.call((sessions.current = this));
    side.run(() => {
      keepState(engine, this.roster);
      openScene(engine, {}, (scope) => options.setUp(scope, this));
    });
  }

  get me(): number | null {
    return this.link.seat;
  }
  get step(): number {
    return this.#game.step;
  }
  get confirmedStep(): number {
    return this.#rollback.confirmed;
  }
  get rollbacks(): number {
    return this.#rollback.count;
  }
  get roundTrip(): number {
    return this.link.roundTrip * this.link.stepLength;
  }
  get isConnected(): boolean {
    return this.link.isConnected;
  }
  get isShared(): boolean {
    return this.side.isEntered;
  }

  do(deed: Deed): void {
    const { link } = this;
    if (this.isShared) throw new Error('Only local code can send: shared code runs everywhere.');
    if (link.seat !== null) link.do(deed, Math.max(this.step, link.head) + 1 + this.#pace.delay);
  }

  recording(): Recording {
    return toRecording(this.#engine, this);
  }

  leave(): void {
    this.link.leave();
  }

  #tick(): void {
    const { link } = this;
    const engine = this.#engine;
    engine.resource(Sessions).passes++;
    this.#smoothing.hide();
    link.tick();
    if (!link.isOver) {
      const target = this.#pace.next(this.step, link);
      this.#sendControls();
      this.#showProgress(this.step, link.head);
      try {
        this.#advance(target);
      } catch (error) {
        this.#fail(error);
      }
      engine.resource(Reruns).confirm(this.#origin + this.confirmedStep);
    }
    this.#smoothing.step();
    this.side.stepDecorations();
    this.side.hold(true);
  }

  #advance(target: number): void {
    const { side, step: present } = this;
    const [game, rollback] = [this.#game, this.#rollback];
    const mustGoBack = rollback.review();
    if (mustGoBack) this.#smoothing.remember(side.stages.keys());
    const load = side.run(() => {
      game.locals.look();
      if (mustGoBack) {
        rollback.goBack();
        rollback.runTo(present);
        this.#smoothing.compare();
      }
      rollback.runTo(target);
      return game.readyLoad;
    });
    // So a spark that has been made again does not begin again.
    for (const [entity, step] of game.locals.born.splice(0)) {
      side.fastForward(entity, present - step + 1);
    }
    if (load > this.#announcedLoad) this.do(['loaded', (this.#announcedLoad = load)]);
  }

  /** A game that listens for the end can show why, so its own side goes on. */
  #fail(error: unknown): void {
    const isHeard = this.ends.size;
    this.link.end('error', `The match cannot go on here. ${(error as Error)?.cause ?? error}`);
    if (!isHeard) throw error;
    this.#engine.reportError(error);
  }

  #sendControls(): void {
    const { link, local, options } = this;
    if (!link.isConnected || link.closed < link.head) return;
    // Under a pause menu, the keys are the menu's.
    const names = local.frozen ? [] : this.layout.actions;
    const controls = sample(options.actions, names, options.aim?.());
    if (String(controls) !== String(link.controls)) this.do(['input', controls]);
  }

  #check(): void {
    const { step, link, checksums } = this;
    const index = step / CHECK_INTERVAL - 1;
    if (step % CHECK_INTERVAL || index in checksums || step < link.head - MAX_CHECK_AGE) return;
    this.onCheck?.();
    link.send(['check', step, (checksums[index] = this.sum.value)]);
  }
}
