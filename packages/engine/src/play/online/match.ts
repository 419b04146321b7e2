import type { Engine, SceneScope } from '../../core/index.js';
import { notState, whenFinal } from '../../core/state/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import { Handlers, type HandlerOptions } from '../../core/support/handlers.js';
import type { Recording } from '../../time/replay/index.js';
import type { ActionLayout } from '../controls/seams.js';
import type { Player } from './player.js';
import { isDeed } from './read-message.js';
import { Roster, type News } from './roster.js';
import { MAX_DATA, MAX_NAME, type Deed, type EndReason } from './wire.js';

/** Why a match has ended for this player, or could not be joined. */
export class MatchError extends Error {
  /** Always 'MatchError'. */
  override readonly name = 'MatchError';
  /** For a game that words it itself. */
  readonly reason: EndReason;

  /** @internal */
  constructor(reason: EndReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** What runs a match: a room, or a recording. */
export interface Driver {
  readonly local: SceneScope;
  readonly seat: number | null;
  readonly step: number;
  readonly confirmedStep: number;
  readonly rollbacks: number;
  readonly roundTrip: number;
  readonly isConnected: boolean;
  /** True while shared code runs. */
  readonly isShared: boolean;
  do(deed: Deed): void;
  recording(): Recording;
  leave(): void;
}

/** A match, as one machine plays it. Shared code may read `players`, and add handlers. */
export class Match<Action extends string = string, Axis extends string = string> {
  /** Null until the match has ended for this player. */
  ended: MatchError | null = null;
  /** The step by which the players' states were first found to differ, or null. */
  desyncStep: number | null = null;
  /** @internal */
  readonly roster: Roster;
  readonly #driver: Driver;
  readonly #localListeners = new Handlers<News>();
  readonly #ends = new Handlers<MatchError>();
  readonly #desyncs = new Handlers<{ step: number }>();

  /** @internal */
  constructor(engine: Engine, layout: ActionLayout, driver: Driver) {
    notState(this);
    this.#driver = driver;
    this.roster = new Roster(layout, (news) => {
      if (this.#localListeners.size) whenFinal(engine, () => this.#localListeners.call(news));
    });
  }

  /** Those who have joined and not left as of this step, in the order of their seats. */
  get players(): readonly Player<Action, Axis>[] {
    return this.roster.players;
  }

  /** This machine's seat. Null for a spectator, and in a replay. */
  get me(): number | null {
    return this.#driver.seat;
  }

  /** This player's own scene, above the shared ones. Ending it, as `engine.start` does, leaves the match. */
  get local(): SceneScope {
    return this.#driver.local;
  }

  /** The match's latest step here, which may be a guess. Shared code has it as `engine.time.step`. */
  get step(): number {
    return this.#driver.step;
  }

  /** No step up to this one will be taken back. */
  get confirmedStep(): number {
    return this.#driver.confirmedStep;
  }

  /** How many wrong guesses have been corrected. */
  get rollbacks(): number {
    return this.#driver.rollbacks;
  }

  /** Seconds to the room and back. */
  get roundTrip(): number {
    return this.#driver.roundTrip;
  }

  /** False from a drop until the seat has been taken back. */
  get isConnected(): boolean {
    return this.#driver.isConnected;
  }

  /**
   * Calls `handler` for each player who joins. One that shared code adds runs inside the step; one
   * that local code adds runs once, when the step is confirmed. Returns a function that removes it.
   */
  onJoin(handler: (player: Player<Action, Axis>) => unknown, options?: HandlerOptions): () => void {
    return this.#on('join', handler, options);
  }

  /** As `onJoin`, for each player who leaves. */
  onLeave(
    handler: (player: Player<Action, Axis>) => unknown,
    options?: HandlerOptions,
  ): () => void {
    return this.#on('leave', handler, options);
  }

  /** As `onJoin`, for what any player has given to `send`. Check `data`: a stranger made it. */
  onMessage(
    handler: (player: Player<Action, Axis>, name: string, data: unknown) => unknown,
    options?: HandlerOptions,
  ): () => void {
    return this.#on('message', handler, options);
  }

  /** Calls `handler` when the match ends for this player. Default: the cause goes to `reportError`. */
  onEnd(handler: (cause: MatchError) => unknown, options?: HandlerOptions): () => void {
    return this.#ends.add(handler, options);
  }

  /** Calls `handler` when the players' states first differ. Default: that goes to `reportError`. */
  onDesync(handler: (desync: { step: number }) => unknown, options?: HandlerOptions): () => void {
    return this.#desyncs.add(handler, options);
  }

  /** From local code, puts a message into a step for everybody. `data` is at most 1,000 characters of JSON. */
  send(name: string, data: unknown = null): void {
    const deed: unknown = ['message', name, JSON.parse(JSON.stringify(data) ?? 'null')];
    const limits = `a name of at most ${MAX_NAME} characters, with at most ${MAX_DATA} of data`;
    check(isDeed(deed, 0), 'A message', limits, name);
    this.#driver.do(deed as Deed);
  }

  /** The confirmed steps so far, for `replayMatch`. It can still be had after the match has ended. */
  recording(): Recording {
    return this.#driver.recording();
  }

  /** Gives up the seat. The last picture of the match stays until another scene starts. */
  leave(): void {
    this.#driver.leave();
  }

  /** @internal False if nobody listens. */
  tellEnd(cause: MatchError): boolean {
    this.#ends.call((this.ended = cause));
    return this.#ends.size > 0;
  }

  /** @internal False if nobody listens. */
  tellDesync(step: number): boolean {
    this.#desyncs.call({ step: (this.desyncStep = step) });
    return this.#desyncs.size > 0;
  }

  #on(
    type: News[0],
    handler: (...values: never[]) => unknown,
    options?: HandlerOptions,
  ): () => void {
    checkCallback(handler, 'The handler');
    const listeners = this.#driver.isShared ? this.roster['#listeners'] : this.#localListeners;
    return listeners.add(
      ([kind, ...values]) => kind === type && handler(...(values as unknown as never[])),
      options,
    );
  }
}
