// The selected entity, and its trail through the seconds around now.

import type { Engine, Entity } from '../../core/index.js';
import { findByPath, pathOf, type EntityPath } from '../../time/replay/seams.js';
import type { DevtoolsHost } from './host.js';
import { lookAhead } from './look-ahead.js';
import type { Settings } from './saved-session.js';
import type { Session } from './session.js';
import { TRAIL_STEPS, middleOf, type Trail } from './trails.js';

/** Milliseconds that the game must rest, once it has left the path ahead, before a new look. */
const REST_TIME = 500;

export class Selection {
  /** Its trail before the latest edit. */
  formerTrail: Trail;
  readonly #engine: Engine;
  readonly #session: Session;
  readonly #host: DevtoolsHost;
  #entity: Entity | undefined;
  /** What was selected before a reload or a step back, until the game is at a step that has it. */
  #sought: EntityPath | undefined;
  #ahead: Trail = [];
  /** The step from which `ahead` was asked for. */
  #lookedFrom: number | undefined;
  #lastStep: number | undefined;
  #lastPath: EntityPath | undefined;
  #steppedAt = -Infinity;
  #stopLooking: (() => void) | undefined;

  constructor(engine: Engine, session: Session, host: DevtoolsHost, settings: Settings) {
    this.#engine = engine;
    this.#session = session;
    this.#host = host;
    this.#sought = settings.selected;
    this.formerTrail = settings.formerTrail ?? [];
  }

  get entity(): Entity | undefined {
    return this.#entity;
  }
  set entity(entity: Entity | undefined) {
    this.#sought = this.#lastPath = undefined;
    if (entity === this.#entity) return;
    this.#entity = entity;
    this.formerTrail = [];
    this.forgetAhead();
  }

  get path(): EntityPath | undefined {
    return this.#sought ?? (this.#entity && pathOf(this.#entity));
  }

  get trail(): Trail {
    const { step, history } = this.#session;
    if (!this.#entity) return [];
    const ahead = this.#hasStrayed ? [] : this.#ahead.filter((point) => point.step > step);
    return [...history.places.trailOf(this.#entity, step), ...ahead];
  }

  /** Call it before an edit's reload. A trail that is not yet whole leaves the former one in place. */
  keepTrail(): void {
    const isAwaited = this.#session.mode !== 'playing' && !this.#ahead.length;
    if (this.#entity && !(isAwaited && this.formerTrail.length)) this.formerTrail = this.trail;
  }

  /** Call it now and then. `onTrail` is called if more of the trail comes in. */
  refresh(onTrail: () => void): void {
    const { mode, step } = this.#session;
    if (mode === 'seeking' || mode === 'leaving') return;
    // A step that is run again makes its entities anew.
    if (step < (this.#lastStep ?? 0) && !this.#entity?.engine) this.#sought ??= this.#lastPath;
    const found = this.#sought && findByPath(this.#engine, this.#sought);
    if (found) [this.#entity, this.#sought] = [found, undefined];
    if (this.#entity?.engine) this.#lastPath = pathOf(this.#entity);
    const hasMoved = step !== (this.#lastStep ?? step);
    this.#lastStep = step;
    if (mode === 'playing') return this.forgetAhead();

    if (this.#hasStrayed) this.forgetAhead();
    // Keys that are pressed between single steps change the future again and again.
    if (hasMoved) this.#steppedAt = performance.now();
    if (performance.now() - this.#steppedAt < REST_TIME) return;

    const since = step - (this.#lookedFrom ?? -Infinity);
    const hasEnough = since >= 0 && since < TRAIL_STEPS / 2;
    const entity = mode === 'paused' && !hasEnough && this.#entity && pathOf(this.#entity);
    if (!entity) return;
    this.#session.retrace();
    this.#stopLooking?.();
    this.#lookedFrom = step;
    const question = { recording: this.#session.recording, step, entity };
    this.#stopLooking = lookAhead(this.#host, question, (trail) => {
      this.#ahead = trail;
      onTrail();
    });
  }

  /** True when new input has taken the entity off the path that was foreseen. */
  get #hasStrayed(): boolean {
    const foreseen = this.#ahead.find(({ step }) => step === this.#session.step);
    if (!foreseen || !this.#entity) return false;
    const { x, y } = middleOf(this.#entity);
    return !Object.is(x, foreseen.x) || !Object.is(y, foreseen.y);
  }

  /** For when the future has changed. */
  forgetAhead(): void {
    this.#stopLooking?.();
    this.#stopLooking = this.#lookedFrom = undefined;
    this.#ahead = [];
  }
}
