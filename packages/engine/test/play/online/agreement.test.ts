import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../src/index.js';
import { KEYS, confirmedHistory, plainHistory, sitDown, table } from './game.js';

const network = fc.record({
  roundTrip: fc.integer({ min: 40, max: 300 }).map((ms) => ms / 1000),
  jitter: fc.integer({ min: 0, max: 60 }).map((ms) => ms / 1000),
  seed: fc.nat(),
});

async function play(count, conditions, options = {}) {
  const { room, players } = await table({ players: count, ...conditions }, options);
  const luck = new Random(conditions.seed);
  for (let step = 0; step < 360; step++) {
    const { engine, match } = luck.pick(players);
    const roll = luck.float();
    if (roll < 0.3) engine.input.setKey(luck.pick(KEYS), luck.float() < 0.5);
    else if (roll < 0.35) engine.input.setAxis('JoystickX', luck.float(-1, 1));
    else if (roll < 0.37) match.send('chat', step);
    if (step === 100) room.stall(engine, luck.float(0, 2));
    if (step === 150) room.drop(engine, luck.float(0, 2));
    if (step === 200) players.push(await sitDown(room, { ...options, spectate: true }));
    room.step();
  }
  room.step(60);

  const furthest = players.reduce((a, b) =>
    b.match.confirmedStep > a.match.confirmedStep ? b : a,
  );
  const plain = await plainHistory(furthest.match);
  for (const player of players) {
    const { confirmedStep, desyncStep, ended } = player.match;
    expect([desyncStep, ended]).toEqual([null, null]);
    expect(confirmedStep).toBeGreaterThan(395);
    expect(confirmedHistory(player)).toEqual(plain.slice(0, confirmedStep + 1));
  }
  return players.slice(0, count).map(({ match }) => match.rollbacks);
}

describe("every player's confirmed state equals that of one plain run", () => {
  it.each([
    [2, 8],
    [4, 3],
    [8, 2],
  ])(
    'with %i players, jitter, a stall and a drop',
    (count, numRuns) =>
      fc.assert(
        fc.asyncProperty(network, async (conditions) => {
          expect(Math.min(...(await play(count, conditions)))).toBeGreaterThan(5);
        }),
        { seed: count, numRuns, endOnFailure: true },
      ),
    30_000,
  );

  it('in lockstep, with no rollback', async () => {
    expect(await play(2, { roundTrip: 0.2, jitter: 0.03, seed: 3 }, { window: 0 })).toEqual([0, 0]);
  });
});
