import type { Point } from '../../core/geometry/index.js';
import { Engine, type SceneScope } from '../../core/index.js';
import { check, checkCallback } from '../../core/support/check.js';
import type { Actions } from '../controls/index.js';
import { layoutOf } from '../controls/seams.js';
import type { Match } from './match.js';
import { MAX_ACTIONS } from './wire.js';

/** The game that a match is of. */
export interface MatchRules<Action extends string = string, Axis extends string = string> {
  /** This player's controls, with at most 30 actions. Each player has the same names. */
  actions: Actions<Action, Axis>;
  /** Builds the shared game, on every machine, from fresh state and one seed. */
  setUp(scope: SceneScope, match: Match<NoInfer<Action>, NoInfer<Axis>>): unknown;
}

/** The options of `joinMatch`. */
export interface MatchOptions<
  Action extends string = string,
  Axis extends string = string,
> extends MatchRules<Action, Axis> {
  /** What the others call this player, of which 40 characters are kept. Default ''. */
  name?: string;
  /** The game's version, of at most 100 characters. A match takes players of one build only. Default ''. */
  build?: string;
  /** True watches, and takes no seat. Default false. */
  spectate?: boolean;
  /** Seconds for which the game may run ahead on guesses, at most 1. With 0 it is lockstep. Default 0.4. */
  window?: number;
  /** Seconds for which a dropped connection is tried again. Default 30. */
  rejoinTime?: number;
  /** Asked in each step for the point that becomes `player.aim`. Default: none is sent. */
  aim?: () => Point;
  /** Told who is there, and how many are needed, until the match begins. */
  onWaiting?: (names: string[], needed: number) => unknown;
  /** Told how much of a match has been caught up with, from 0 to 1. Default: a bar is drawn. */
  onProgress?: (share: number) => unknown;
  /** Gives up the wait, or leaves the match. */
  signal?: AbortSignal;
}

export function checkRules(engine: Engine, rules: MatchRules): void {
  check(engine instanceof Engine, 'The engine', 'an Engine', engine);
  check(rules?.actions?.isPressed, '`actions`', 'an Actions', rules?.actions);
  checkCallback(rules.setUp, '`setUp`');
  const count = layoutOf(rules.actions).actions.length;
  check(count <= MAX_ACTIONS, 'The number of actions', `at most ${MAX_ACTIONS}`, count);
}
