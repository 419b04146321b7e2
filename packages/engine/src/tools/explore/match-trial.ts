// One run of an online game: several engines at random, over a network that stalls and drops.

import { Random, type Engine } from '../../core/index.js';
import { PendingLoads } from '../../core/tasks/seams.js';
import { Sessions, type Session } from '../../play/online/seams.js';
import { Differences } from '../checks/seams.js';
import { MemoryRoom, type MemoryRoomOptions } from '../testing/index.js';
import { checkBoxes, searchForNaN } from './find-nan.js';
import { improvise, perform, type Move } from './moves.js';
import { MAX_TRIES, isAlike, shrink } from './shrink.js';
import { destroyQuietly, newEngine, type Failure, type Game } from './trial.js';

/** About one step in so many begins a stall or a drop, of up to so many seconds. */
const MISHAP_INTERVAL = 300;
const MAX_MISHAP = 2;
/** Steps for which the players go on after a desync, to swap their states. */
const DESYNC_WAIT = 240;

type MatchGame = Omit<Game, 'setUp'> & { setUp(engine: Engine, room: MemoryRoom): unknown };

/** All that decides a run. */
interface Plan {
  room: MemoryRoomOptions;
  /** Of the stalls and drops. Without one there are none. */
  mishapSeed: number | undefined;
  /** What each seat does. */
  hands: ((engine: Engine) => Iterable<Move>)[];
  steps: number;
}

interface MatchFailure extends Omit<Failure, 'moves'> {
  /** A plan that fails in the same way, and what each seat has played in it. */
  plan: Plan;
  played: Move[][];
}

/** Plays a match at random, and gives a short run that ends in its failure, if it has one. */
export async function exploreMatch(
  game: MatchGame,
  options: MemoryRoomOptions,
  { keys, luck, steps }: { keys: readonly string[]; luck: Random; steps: number },
): Promise<Omit<Failure, 'moves'> | null> {
  const { players = 2, roundTrip = luck.float(0, 0.3), jitter = luck.float(0, 0.05) } = options;
  const failure = await runPlan(game, {
    room: { seed: luck.integer(0, 0x7fffffff), ...options, players, roundTrip, jitter },
    mishapSeed: luck.integer(0, 0x7fffffff),
    hands: Array.from({ length: players }, () => (engine) => improvise(engine, keys, luck)),
    steps,
  });
  if (!failure) return null;
  const { error, recording } = await shorten(game, failure);
  return { error, recording };
}

/** Leaves out the mishaps, and then shrinks one seat's moves at a time. */
async function shorten(game: MatchGame, failure: MatchFailure): Promise<MatchFailure> {
  const calm = await runPlan(game, { ...failure.plan, mishapSeed: undefined });
  let best = calm && isAlike(calm.error, failure.error) ? calm : failure;
  const seats = [...best.played.keys()];
  // A try costs as much as one of each player's, and all of the turns share the budget.
  const tries = MAX_TRIES / seats.length / (2 * seats.length);
  // One seat's moves may be needed only until another's are short, so each gets two turns.
  for (const seat of [...seats, ...seats]) {
    const { plan, played } = best;
    const run = async (moves: readonly Move[]): Promise<(MatchFailure & Failure) | null> => {
      const found = await runPlan(game, { ...plan, hands: plan.hands.with(seat, () => moves) });
      return found && { ...found, moves: found.played[seat]! };
    };
    best = await shrink(run, { ...best, moves: played[seat]! }, tries);
  }
  return best;
}

/** Plays until something fails, or the plan's steps have run. */
async function runPlan(game: MatchGame, plan: Plan): Promise<MatchFailure | null> {
  const room = new MemoryRoom(plan.room);
  const luck = plan.mishapSeed === undefined ? undefined : new Random(plan.mishapSeed);
  const engines = plan.hands.map(() => newEngine(game as Game));
  const played = engines.map((): Move[] => []);
  const hands = engines.map((engine, seat) => play(engine, plan.hands[seat]!, played[seat]!));
  const sessions = new Map<Engine, Session>();
  const errors: [Engine, unknown][] = [];
  for (const engine of engines) {
    engine.on('error', (error) => errors.push([engine, error]));
    engine.resource(Sessions).begins.add((session) => sessions.set(engine, session));
  }

  try {
    await Promise.all(engines.map((engine) => game.setUp(engine, room)));
    if (sessions.size < engines.length)
      throw new Error('With `match`, setUp must return joinMatch(engine, room, …).');
    for (let step = 1; step <= plan.steps; step++) {
      if (luck?.integer(0, MISHAP_INTERVAL) === 0) {
        room[luck.pick(['stall', 'drop'] as const)](luck.pick(engines), luck.float(0, MAX_MISHAP));
      }
      for (const hand of hands) hand.next();
      await Promise.all(engines.flatMap(sharedLoadsOf));
      room.step();
      for (const [engine, session] of sessions) {
        try {
          if (session.desyncStep !== null)
            errors.unshift([engine, nameDesync(engine, session, room)]);
          checkBoxes(engine);
          if (step % game.searchInterval === 0) searchForNaN(engine);
          await game.check(engine);
        } catch (error) {
          errors.push([engine, error]);
        }
        if (errors.length) break;
      }
      const [engine, error] = errors[0] ?? [];
      if (!engine) continue;
      const same = { ...plan, hands: played.map((moves) => () => moves), steps: step };
      return { error, recording: sessions.get(engine)!.recording(), plan: same, played };
    }
    return null;
  } finally {
    engines.forEach(destroyQuietly);
  }
}

function* play(engine: Engine, hand: Plan['hands'][number], played: Move[]): Generator<void> {
  for (const move of hand(engine)) {
    const before = played.at(-1);
    played.push(move);
    yield* perform(engine, move, before);
  }
}

function sharedLoadsOf(engine: Engine): Promise<void>[] {
  return (
    engine.resource(Sessions).current?.side.run(() => [...engine.resource(PendingLoads)]) ?? []
  );
}

function nameDesync(engine: Engine, session: Session, room: MemoryRoom): Error {
  const differences = engine.resource(Differences);
  for (let i = 0; i < DESYNC_WAIT && !differences.has(session); i++) room.step();
  const difference = differences.get(session) ?? '';
  return new Error(`The players' games differ by step ${session.desyncStep}. ${difference}`.trim());
}
