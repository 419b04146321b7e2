import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Tester, verifyRecording } from 'waggle-engine';
import type { Run } from '../../wicklings/rules/run.js';
import { setUp } from '../../wicklings/set-up.js';
import { KEYS, REACTION, nextPurchase, steer } from './bot.js';
import { meetOnline } from './engines.js';
import { ENGINE, TODAY } from './player.js';

const WIN = readFileSync(new URL('fixtures/win.json', import.meta.url), 'utf8');
const timeout = 600_000;

const verify = (today: string) =>
  verifyRecording(WIN, setUp, {
    seed: ENGINE.seed,
    engine: ENGINE,
    maxSteps: 60_000,
    data: { today },
  });

// After a change to the game, run `node scripts/record-win.js wicklings`.
test(
  "two players' recorded win passes a server's check, with the score that it claims",
  { timeout },
  async () => {
    const engine = await verify(TODAY);
    const tester = new Tester(engine);
    const { phase, floorIndex, heroes, score } = tester.find<Run>('run');
    expect([phase, floorIndex, heroes.length, score]).toEqual([
      'won',
      5,
      2,
      JSON.parse(WIN).data.claimedScore,
    ]);
    expect(tester.find('won').visible).toBe(true);
    engine.destroy();
  },
);

test("it is refused as another day's", async () => {
  await expect(verify('2027-01-03')).rejects.toMatchObject({ reason: 'divergence' });
});

test('online, bots play through a shop, with no desync and no warning', { timeout }, async () => {
  const warn = vi.spyOn(console, 'warn');
  const { room, engines, matches, runs } = await meetOnline();
  while (!runs[0]!.isOver && (runs[0]!.floorIndex < 1 || runs[0]!.floor.age < 20)) {
    runs.forEach((run, seat) => {
      const hero = run.heroAt(seat)!;
      steer(engines[seat]!, KEYS.left, run.phase === 'fight' ? hero : undefined);
      const wish = nextPurchase(hero);
      if (run.phase === 'shop') matches[seat]!.send(wish ? 'buy' : 'ready', wish);
    });
    room.step(REACTION);
  }
  expect(runs.map(({ floorIndex }) => floorIndex)).toEqual([1, 1]);
  expect(runs[0]!.heroes.every(({ coinsSpent }) => coinsSpent > 0)).toBe(true);
  expect(matches.map(({ desyncStep }) => desyncStep)).toEqual([null, null]);
  expect(warn).not.toHaveBeenCalled();
});
