import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Tester, findEntityByName, verifyRecording, type Engine } from 'waggle-engine';
import { Floor } from '../../wicklings/rules/floor.js';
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

/** Changes the rules alike on every machine: short floors, rich heroes, and a boss that tires. */
function hurry() {
  const { update } = Floor.prototype;
  vi.spyOn(Floor.prototype, 'update').mockImplementation(function (this: Floor, dt) {
    update.call(this, dt);
    const { run, boss, age } = this;
    for (const hero of this.standing) Object.assign(hero, { coins: 200, health: 5 });
    if (run.phase !== 'fight') return;
    if (!boss && age > 12) run.descend();
    if (boss && age > 15) boss.hurt(10, boss);
  });
}

test(
  'online, a run goes through every floor and shop with no desync or warning, and its recording verifies',
  { timeout },
  async () => {
    hurry();
    const warn = vi.spyOn(console, 'warn');
    const { room, engines, matches, runs } = await meetOnline();
    const hasWon = (engine: Engine) => !!findEntityByName(engine.world, 'won');
    while (!engines.every(hasWon)) {
      expect(matches[0]!.step).toBeLessThan(12_000);
      runs.forEach((run, seat) => {
        const hero = run.heroAt(seat)!;
        steer(engines[seat]!, KEYS.left, run.phase === 'fight' ? hero : undefined);
        const wish = nextPurchase(hero);
        if (run.phase === 'shop') matches[seat]!.send(wish ? 'buy' : 'ready', wish);
      });
      room.step(REACTION);
    }
    expect(runs[1]!.score).toBe(runs[0]!.score);
    expect(runs[0]!.heroes.every(({ coinsSpent }) => coinsSpent > 300)).toBe(true);

    const replayed = await verifyRecording(JSON.stringify(matches[0]!.recording()), setUp, {
      seed: matches[0]!.recording().seed,
      engine: { ...ENGINE, fit: 'expand' },
      maxSteps: 13_000,
      data: { today: TODAY },
      checkMessage: ({ name }) => name === 'buy' || name === 'ready',
    });
    const { phase, score } = new Tester(replayed).find<Run>('run');
    replayed.destroy();
    expect([phase, score]).toEqual(['won', runs[0]!.score]);

    matches[1]!.send('new');
    room.step(60);
    expect(engines.some(hasWon)).toBe(false);
    expect(runs[1]!.seed).toBe(runs[0]!.seed);
    expect(runs[0]!.seed).not.toBe(TODAY);
    expect(matches.map(({ desyncStep }) => desyncStep)).toEqual([null, null]);
    expect(warn).not.toHaveBeenCalled();
  },
);
