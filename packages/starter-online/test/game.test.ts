import { expect, onTestFinished, test } from 'vitest';
import { Engine, MemoryRoom, joinMatch } from 'waggle-engine';
import { GOAL, VIEW, createActions, meadowOf, setUp } from '../src/game.js';

/** Two players, each with an engine, in a room that is a fifth of a second away. */
async function startRace() {
  const room = new MemoryRoom({ players: 2, roundTrip: 0.2, jitter: 0.02, seed: 1 });
  const engines = [Engine.headless(VIEW), Engine.headless(VIEW)] as const;
  onTestFinished(() => engines.forEach((engine) => engine.destroy()));
  const join = (engine: Engine, name: string) =>
    joinMatch(engine, room, { actions: createActions(engine), setUp, name });
  const joining = Promise.all([join(engines[0], 'Amber'), join(engines[1], 'Blue')]);
  room.step(60);
  return { room, engines, matches: await joining };
}

/** Holds the keys that take a player's bee toward the flower. */
function steer(engine: Engine, name: string) {
  const { bees, flower } = meadowOf(engine);
  const bee = bees.find(({ player }) => player.name === name)!;
  engine.input.setKey('ArrowLeft', bee.x > flower.x + 8);
  engine.input.setKey('ArrowRight', bee.x < flower.x - 8);
  engine.input.setKey('ArrowUp', bee.y > flower.y + 8);
  engine.input.setKey('ArrowDown', bee.y < flower.y - 8);
}

test('both see the same winner, although one had to guess, and can play again', async () => {
  const { room, engines, matches } = await startRace();
  const meadows = engines.map(meadowOf);
  for (let step = 0; step < 10_000 && !meadows[0]!.win; step++) {
    steer(engines[0], 'Amber');
    room.step(1);
  }
  room.step(60);
  expect(meadows[0]!.win?.names).toEqual(['Amber']);
  expect(meadows[1]!.win).toEqual(meadows[0]!.win);
  expect(matches[1].rollbacks).toBeGreaterThan(0);
  expect(matches[1].desyncStep).toBeNull();

  matches[1].send('again');
  room.step(60);
  for (const { win, bees } of meadows) {
    expect(win).toBeNull();
    expect(Math.max(...bees.map(({ score }) => score))).toBeLessThan(GOAL);
  }
});

test('nobody can restart a race that is still on', async () => {
  const { room, engines, matches } = await startRace();
  const total = () => meadowOf(engines[0]).bees.reduce((sum, { score }) => sum + score, 0);
  for (let step = 0; step < 10_000 && !total(); step++) {
    steer(engines[0], 'Amber');
    room.step(1);
  }
  matches[1].send('again');
  room.step(60);
  expect(total()).toBeGreaterThan(0);
});

test('the bee of a player who leaves is gone', async () => {
  const { room, engines, matches } = await startRace();
  matches[1].leave();
  room.step(60);
  expect(meadowOf(engines[0]).bees.map(({ player }) => player.name)).toEqual(['Amber']);
});
