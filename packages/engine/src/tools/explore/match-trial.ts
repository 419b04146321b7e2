// One run of an online game: several engines at random, over a network that stalls and drops.

import type { Engine, Random } from '../../core/index.js';
import { Sessions, type Session } from '../../play/online/seams.js';
import type { Recording } from '../../time/replay/index.js';
import { MemoryRoom, type MemoryRoomOptions } from '../testing/index.js';
import { checkBoxes, searchForNaN } from './find-nan.js';
import { improvise, perform, type Move } from './moves.js';
import { destroyQuietly, newEngine, type Game } from './trial.js';

/** About one step in so many begins a stall or a drop, of up to so many seconds. */
const MISHAP_INTERVAL = 300;
const MAX_MISHAP = 2;
/** Steps for which the players go on after a desync, to swap their states. */
const DESYNC_WAIT = 240;

/** Plays until something fails, or `steps` have run. */
export async function runMatchTrial(
  game: Omit<Game, 'setUp'> & { setUp(engine: Engine, room: MemoryRoom): unknown },
  options: MemoryRoomOptions,
  { keys, luck, steps }: { keys: readonly string[]; luck: Random; steps: number },
): Promise<{ error: unknown; recording: Recording } | null> {
  const { players = 2, roundTrip = luck.float(0, 0.3), jitter = luck.float(0, 0.05) } = options;
  const room = new MemoryRoom({ seed: luck.integer(0, 0x7fffffff), ...options, roundTrip, jitter });
  const engines = Array.from({ length: players }, () => newEngine(game as Game));
  const hands = engines.map((engine) => play(engine, keys, luck));
  const sessions = new Map<Engine, Session>();
  const errors: [Engine, unknown][] = [];
  for (const engine of engines) {
    engine.on('error', (error) => errors.push([engine, error]));
    engine.resource(Sessions).begins.add((session) => sessions.set(engine, session));
  }

  try {
    await Promise.all(engines.map((engine) => game.setUp(engine, room)));
    if (sessions.size < players)
      throw new Error('With `match`, setUp must return joinMatch(engine, room, …).');
    for (let step = 1; step <= steps; step++) {
      if (!luck.integer(0, MISHAP_INTERVAL)) {
        room[luck.pick(['stall', 'drop'] as const)](luck.pick(engines), luck.float(0, MAX_MISHAP));
      }
      for (const hand of hands) hand.next();
      await Promise.all([...sessions].flatMap(([, { side }]) => [...side.pendingLoads]));
      room.step();
      for (const [engine, session] of sessions) {
        const { match } = session;
        if (match.desyncStep !== null) {
          for (let i = 0; i < DESYNC_WAIT && !session.difference; i++) room.step();
          const message = `The players' games differ by step ${match.desyncStep}. ${session.difference ?? ''}`;
          return { error: new Error(message.trim()), recording: match.recording() };
        }
        try {
          checkBoxes(engine);
          if (step % game.searchInterval === 0) searchForNaN(engine);
          await game.check(engine);
        } catch (error) {
          errors.push([engine, error]);
        }
      }
      const [engine, error] = errors[0] ?? [];
      if (engine) return { error, recording: sessions.get(engine)!.recording() };
    }
    return null;
  } finally {
    engines.forEach(destroyQuietly);
  }
}

function* play(engine: Engine, keys: readonly string[], luck: Random): Generator<void> {
  let before: Move | undefined;
  for (const move of improvise(engine, keys, luck)) {
    yield* perform(engine, move, before);
    before = move;
  }
}
