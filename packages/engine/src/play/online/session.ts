// One player's part in a live match. In each of the engine's steps, once the UI has had the input,
// it sends what the player does and moves the shared game on. Then the local game updates.

import type { Engine, SceneScope } from '../../core/index.js';
import { hook, openScene } from '../../core/seams.js';
import { SharedSide } from '../../core/sides/seams.js';
import { keepState } from '../../core/state/index.js';
import { Reruns } from '../../core/state/seams.js';
import { Handlers } from '../../core/support/handlers.js';
import { onAbort } from '../../core/support/on-abort.js';
import type { Recording } from '../../time/replay/index.js';
import type { ActionLayout } from '../controls/seams.js';
import { CatchUp } from './catch-up.js';
import type { Link } from './link.js';
import { Match, type Driver } from './match.js';
import type { MatchOptions } from './options.js';
import { Pace } from './pace.js';
import { toRecording } from './recording.js';
import { Rollback } from './rollback.js';
import { sample } from './sample.js';
import { MatchDoor, Sessions } from './sessions.js';
import { SharedGame } from './shared-game.js';
import { SharedWalk } from './shared-walk.js';
import { Smoothing } from './smoothing.js';
import { CHECK_INTERVAL, type Deed } from './wire.js';

/** The room takes no input for more than 120 steps ahead. */
const MAX_WINDOW = 100;
/** A step that closed longer ago than this many is not compared, so that catching up is quick. */
const MAX_CHECK_AGE = 120;

export class Session implements Driver {
  readonly match: Match;
  readonly local: SceneScope;
  readonly link: Link;
  readonly side: SharedSide;
  readonly options: MatchOptions;
  readonly sharedWalk: SharedWalk;
  /** Called on the shared side, after each closed step that is compared. */
  readonly checks = new Handlers<number>();
  /** The first field that differed in a desync, once the tools have found it. */
  difference: string | undefined;
  readonly #engine: Engine;
  readonly #layout: ActionLayout;
  readonly #game: SharedGame;
  readonly #rollback: Rollback;
  readonly #pace: Pace;
  readonly #catchUp: CatchUp;
  readonly #smoothing = new Smoothing();
  /** What `Reruns.step` was at the match's step 0. */
  readonly #origin: number;
  #checkedStep = 0;
  #announcedLoad = 0;

  constructor(
    engine: Engine,
    link: Link,
    layout: ActionLayout,
    options: MatchOptions & { window: number },
  ) {
    engine.start({});
    engine.stepLength = link.stepLength;
    const { signal } = (this.local = engine.scenes.at(-1)!);
    const [reruns, sessions] = [engine.resource(Reruns), engine.resource(Sessions)];
    engine.resource(MatchDoor);
    // The step that is running, if any, is the player's own.
    reruns.confirm((this.#origin = reruns.step));
    const side = (this.side = new SharedSide(engine, link.seed!));
    const match = (this.match = new Match(engine, layout, this));
    this.link = link;
    this.options = options;
    this.sharedWalk = new SharedWalk(engine);
    this.#engine = engine;
    this.#layout = layout;
    this.#game = new SharedGame(engine, side, match.roster, () => this.#check());
    this.#rollback = new Rollback(this.#game, link);
    this.#pace = new Pace(Math.min(Math.round(options.window / link.stepLength), MAX_WINDOW));
    this.#catchUp = new CatchUp(engine, options.onProgress, signal);
    side.onResource = (key, value) => this.sharedWalk.addResource(key, value);
    // What happened before this player came is past: it makes no sound, and no request.
    reruns.confirm(this.#origin + link.head);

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
      keepState(engine, match.roster);
      openScene(engine, {}, (scope) => options.setUp(scope, match));
    });
  }

  get seat(): number | null {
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
    if (this.isShared)
      throw new Error('Only local code can send: a shared step runs on every machine.');
    if (this.seat !== null)
      this.link.do(deed, Math.max(this.step, this.link.head) + 1 + this.#pace.delay);
  }

  recording(): Recording {
    return toRecording(this.#engine, this.link, Math.min(this.step, this.link.closed));
  }

  leave(): void {
    this.link.end('left', 'You have left the match.');
  }

  #tick(): void {
    const { link, side } = this;
    this.#engine.resource(MatchDoor).pass(null);
    this.#smoothing.hide();
    if (!link.isOver) link.tick();
    if (!link.isOver) {
      const target = this.#pace.next(this.step, link);
      this.#sendControls();
      this.#catchUp.update(this.step, link.head);
      try {
        this.#advance(target);
      } catch (error) {
        this.leave();
        throw error;
      }
      this.#engine.resource(Reruns).confirm(this.#origin + this.confirmedStep);
    }
    this.#smoothing.step();
    side.stepDecorations();
  }

  #advance(target: number): void {
    const { side, step: present } = this;
    const [game, rollback] = [this.#game, this.#rollback];
    const mustGoBack = rollback.review();
    if (mustGoBack) this.#smoothing.remember(side.stages);
    const load = side.run(() => {
      game.births.look();
      if (mustGoBack) {
        rollback.goBack();
        rollback.runTo(present);
        this.#smoothing.compare();
      }
      rollback.runTo(target);
      return game.readyLoad;
    });
    // So a spark that has been made again does not begin again.
    for (const [entity, step] of game.births.latest.splice(0)) {
      side.fastForward(entity, present - step + 1);
    }
    if (load > this.#announcedLoad) this.do(['loaded', (this.#announcedLoad = load)]);
  }

  #sendControls(): void {
    const { link, local, options } = this;
    if (!link.isConnected || link.seat === null || link.closed < link.head) return;
    // Under a pause menu, the keys are the menu's.
    const names = local.frozen ? [] : this.#layout.actions;
    const controls = sample(options.actions, names, options.aim?.());
    if (String(controls) !== String(link.controls)) this.do(['input', controls]);
  }

  #check(): void {
    const { step, link } = this;
    if (step % CHECK_INTERVAL || step <= this.#checkedStep || step < link.head - MAX_CHECK_AGE)
      return;
    this.#checkedStep = step;
    if (link.seat === null) return;
    this.checks.call(step);
    link.send(['check', step, this.sharedWalk.checksum]);
  }
}
