import { Engine, Tester, record } from 'waggle-engine';
import type { Run } from '../../wicklings/rules/run.js';
import { VIEW, setUp } from '../../wicklings/set-up.js';
import { KEYS, REACTION, nextPurchase, steer } from './bot.js';

export const ENGINE = { ...VIEW, seed: 1 };
/** The daily dungeon of the recorded win. */
export const TODAY = '2027-01-02';

/** Opens the game, and presses a button of its title. */
export async function begin(engine: Engine, mode: 'alone' | 'together', today = TODAY) {
  const game = await setUp(engine, { today });
  const tester = new Tester(engine);
  engine.step(2);
  tester.click(mode);
  engine.step(2);
  return { game, tester, run: tester.find<Run>('run') };
}

/** Has bots play every hero, through the keys and the shop's buttons, until `isDone`. */
export function playUntil(
  engine: Engine,
  run: Run,
  isDone: () => boolean,
  reaction = REACTION,
): void {
  const tester = new Tester(engine);
  const keys = [KEYS.left, KEYS.right];
  while (!isDone()) {
    for (const hero of run.heroes)
      steer(engine, keys[hero.seat]!, run.phase === 'fight' ? hero : undefined);
    engine.step(reaction);
    if (run.phase !== 'shop' || run.phaseTime < 0.1) continue;
    for (const hero of run.heroes) {
      const { children } = tester.find(`counter ${hero.seat}`);
      const click = (name: string) => tester.click(children.find((child) => child.name === name)!);
      for (let wish; (wish = nextPurchase(hero));) click(wish);
      click('ready');
    }
  }
}

/** Two bots on one screen, from the title to the result. After each loss they react a little sooner. */
export async function recordWin() {
  for (let reaction = REACTION; reaction > 2; reaction--) {
    const engine = Engine.headless(ENGINE);
    const recorder = record(engine);
    const { run } = await begin(engine, 'together');
    playUntil(engine, run, () => run.isOver && run.phaseTime > 3, reaction);
    if (run.phase === 'won') return { ...recorder.recording, data: { claimedScore: run.score } };
  }
  throw new Error('The bots cannot win any more.');
}
