import type { Engine, SceneScope } from '../../core/index.js';
import { notState } from '../../core/state/index.js';
import { Reruns } from '../../core/state/seams.js';
import { check, checkCallback } from '../../core/support/check.js';
import { Handlers, type HandlerOptions } from '../../core/support/handlers.js';
import type { Recording } from '../../time/replay/index.js';
import type { Actions } from '../controls/index.js';
import { layoutOf, type ActionLayout } from '../controls/seams.js';
import type { Player } from './player.js';
import { isText } from './read-message.js';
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

/** A match, as one machine plays it. Shared code may read `players`, and add handlers. */
export abstract class Match<Action extends string = string, Axis extends string = string> {
  /** Null until the match has ended for this player. */
  ended: MatchError | null = null;
  /** The step by which the players' states were first found to differ, or null. */
  desyncStep: number | null = null;
  /** This machine's seat. Null for a spectator, and in a replay. */
  abstract readonly me: number | null;
  /** This player's own scene, above the shared ones. Ending it, as `engine.start` does, leaves the match. */
  abstract readonly local: SceneScope;
  /** The match's latest step here, which may be a guess. Shared code has it as `engine.time.step`. */
  abstract readonly step: number;
  /** No step up to this one will be taken back. */
  abstract readonly confirmedStep: number;
  /** How many wrong guesses have been corrected. */
  abstract readonly rollbacks: number;
  /** Seconds to the room and back. */
  abstract readonly roundTrip: number;
  /** False from a drop until the seat has been taken back. */
  abstract readonly isConnected: boolean;
  /** @internal True while shared code runs. */
  abstract readonly isShared: boolean;
  /** @internal */
  readonly layout: ActionLayout;
  /** @internal */
  readonly roster: Roster;
  /** @internal */
  protected readonly ends = new Handlers<MatchError>();
  readonly #engine: Engine;
  readonly #localListeners = new Handlers<News>();
  readonly #desyncs = new Handlers<{ step: number }>();

  /** @internal */
  constructor(engine: Engine, actions: Actions<string, string>) {
    notState(this);
    this.#engine = engine;
    this.layout = layoutOf(actions);
    this.roster = new Roster(this.layout, (news) =>
      engine.resource(Reruns).follow({ confirm: () => this.#localListeners.call(news) }),
    );
  }

  /** Those who have joined and not left as of this step, in the order of their seats. */
  get players(): readonly Player<Action, Axis>[] {
    return this.roster.players;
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
    return this.ends.add(handler, options);
  }

  /** Calls `handler` when the players' states first differ. Default: that goes to `reportError`. */
  onDesync(handler: (desync: { step: number }) => unknown, options?: HandlerOptions): () => void {
    return this.#desyncs.add(handler, options);
  }

  /** From local code, puts a message into a step for everybody. `data` is at most 1,000 characters of JSON. */
  send(name: string, data: unknown = null): void {
    const json = JSON.stringify(data) ?? 'null';
    check(isText(name, MAX_NAME), "The message's name", `at most ${MAX_NAME} characters`, name);
    check(isText(json, MAX_DATA), "The message's data", `at most ${MAX_DATA} characters`, data);
    this.do(['message', name, JSON.parse(json)]);
  }

  /** The confirmed steps so far, for `replayMatch`. It can still be had after the match has ended. */
  abstract recording(): Recording;

  /** Gives up the seat. The last picture of the match stays until another scene starts. */
  abstract leave(): void;

  /** @internal */
  abstract do(deed: Deed): void;

  /** @internal */
  tellEnd(cause: MatchError): void {
    this.ended = cause;
    // The player has asked for the one, and the other is reported with its own stack.
    const isKnown = cause.reason === 'left' || cause.reason === 'error';
    if (!this.ends.size && !isKnown) this.#engine.reportError(cause);
    this.ends.call(cause);
  }

  /** @internal */
  tellDesync(step: number): void {
    this.desyncStep = step;
    if (this.#desyncs.size) this.#desyncs.call({ step });
    else this.#engine.reportError(new Error(`The players' games differ by step ${step}.`));
  }

  #on(
    type: News[0],
    handler: (...values: never[]) => unknown,
    options?: HandlerOptions,
  ): () => void {
    checkCallback(handler, 'The handler');
    const listeners = this.isShared ? this.roster['#listeners'] : this.#localListeners;
    return listeners.add(
      ([kind, ...values]) => kind === type && handler(...(values as unknown as never[])),
      options,
    );
  }
}
