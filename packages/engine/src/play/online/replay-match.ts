import { askOutside, type Engine } from '../../core/index.js';
import type { InputChange } from '../../core/input/index.js';
import { hook } from '../../core/seams.js';
import { keepState } from '../../core/state/index.js';
import { check } from '../../core/support/check.js';
import type { Match } from './match.js';
import { checkRules, type MatchRules } from './options.js';
import { isDeed, isWhole } from './read-message.js';
import { MATCH_EVENT } from './recording.js';
import { ReplayedMatch } from './replayed-match.js';
import { MAX_NAME, MAX_SEATS, type MatchEvent } from './wire.js';

/**
 * If the engine is replaying a `match.recording()`, starts that match as a plain run, with no room
 * and no rollback. Otherwise it gives null. Call it as the game starts, in place of the lobby.
 */
export function replayMatch<Action extends string, Axis extends string = never>(
  engine: Engine,
  rules: MatchRules<Action, Axis>,
): Match<Action, Axis> | null {
  const settings = rules as unknown as MatchRules;
  checkRules(engine, settings);
  const resources = askOutside<string[] | null>(engine, MATCH_EVENT, '', () => null);
  if (!Array.isArray(resources)) return null;
  const match = new ReplayedMatch(engine, settings, resources);
  const actionCount = match.layout.actions.length;
  keepState(engine, match.roster);
  hook(engine, 'readGestures', () => {
    const { input, time } = engine;
    match.roster.apply(input.frame.flatMap((change) => toEvents(change, time.step, actionCount)));
  });
  engine.start({ enter: (scope) => void settings.setUp(scope, match) });
  match.closeSetUp();
  return match as Match as Match<Action, Axis>;
}

/** The file may be forged, so it is held to what a room lets through. */
function toEvents(change: InputChange, step: number, actionCount: number): MatchEvent[] {
  let parts: unknown;
  if (change.type === 'message') {
    const { seat, data } = Object(change.data) as Record<string, unknown>;
    parts = [seat, 'message', change.name, data];
  } else if (change.type === 'plugin' && change.name === MATCH_EVENT) parts = change.data;
  else return [];

  const [seat, ...event] = Array.isArray(parts) ? (parts as unknown[]) : [];
  const [type, name] = event;
  const isKnown =
    type === 'join'
      ? typeof name === 'string' && name.length <= MAX_NAME
      : type === 'leave' ||
        (isDeed(event, actionCount) && (type === 'message') === (change.type === 'message'));
  check(isWhole(seat, 0, MAX_SEATS - 1) && isKnown, "A match's event", 'within bounds', parts);
  return [[step, seat, ...event] as unknown as MatchEvent];
}
