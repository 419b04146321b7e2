import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { Engine, MemoryRoom, findEntityByName } from 'waggle-engine';
import type { Run } from '../../wicklings/rules/run.js';
import { playOnline } from '../../wicklings/screens/online.js';
import { setUp } from '../../wicklings/set-up.js';
import { ENGINE, TODAY } from './player.js';

vi.stubEnv('WAGGLE_ROOT', fileURLToPath(new URL('../../public/wicklings', import.meta.url)));

export function createEngine(view = {}) {
  const engine = Engine.headless({ ...ENGINE, ...view });
  onTestFinished(() => engine.destroy());
  return engine;
}

/** Two players with views of different shapes, in a room that is a seventh of a second away. */
export async function meetOnline() {
  const room = new MemoryRoom({ players: 2, roundTrip: 0.14, jitter: 0.03 });
  const engines = [createEngine({ width: 480 }), createEngine({ height: 520 })];
  const games = await Promise.all(engines.map((engine) => setUp(engine, { today: TODAY })));
  for (const engine of engines) engine.step(2);
  const matches = await Promise.all(
    games.map((game) => playOnline(game, room, { seed: TODAY, hands: 'whole' })),
  );
  room.step(20);
  const runs = engines.map((engine) => findEntityByName(engine.world, 'run') as Run);
  return { room, engines, games, matches, runs };
}
