import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random, findEntityByName, flowField } from 'waggle-engine';
import { hourglassesLeft } from '../../wicklings/rules/hourglass.js';
import { COLUMNS, MIDDLE, ROWS, planRooms } from '../../wicklings/rules/plan.js';
import { readSeed } from '../../wicklings/rules/seed.js';
import { priceOf } from '../../wicklings/rules/shop.js';
import { ENGLISH } from '../../wicklings/words/english.js';
import { SPANISH } from '../../wicklings/words/spanish.js';
import { createEngine } from './engines.js';
import { begin } from './player.js';

async function start(mode: 'alone' | 'together', today?: string) {
  const engine = createEngine();
  const started = await begin(engine, mode, today);
  const has = (name: string) => !!findEntityByName(engine.world, name);
  const snuff = (seat: number) => {
    Object.assign(started.run.heroes[seat]!, { health: 1, mercy: 0 }).hurt();
  };
  return { engine, has, snuff, ...started };
}

test('every floor is walled in, and all of it can be reached', () => {
  const check = (seed: number) => {
    const plan = planRooms(new Random(seed));
    const cost = (x: number, y: number) => (plan.isOpen(x, y) ? 1 : Infinity);
    const field = flowField({ width: COLUMNS, height: ROWS, cost }, MIDDLE);
    const cells = Array.from({ length: COLUMNS * ROWS }, (_, i) => ({
      x: i % COLUMNS,
      y: Math.floor(i / COLUMNS),
    }));
    const open = cells.filter(({ x, y }) => plan.isOpen(x, y));
    const isInside = ({ x, y }) => x > 0 && y > 0 && x < COLUMNS - 1 && y < ROWS - 1;
    return [...open, ...plan.rooms].every((cell) => isInside(cell) && field.cost(cell) < Infinity);
  };
  fc.assert(fc.property(fc.integer(), check), { numRuns: 60 });
});

test("a day's dungeon is the same alone and together, and the next day's is another", async () => {
  const planOf = async (mode, today) => (await start(mode, today)).run.floor.plan;
  const plan = await planOf('alone', '2027-03-01');
  expect(await planOf('together', '2027-03-01')).toEqual(plan);
  expect(await planOf('alone', '2027-03-02')).not.toEqual(plan);
});

test("a link's seed is read through what a chat adds to it", () => {
  const given = ['kplmrs).', ' 2027-01-02 ', '?', null];
  expect(given.map(readSeed)).toEqual(['KPLMRS', '2027-01-02', undefined, undefined]);
});

test('the font has every letter of both languages', async () => {
  const { glyphs } = (await start('alone')).game.assets.font;
  const texts = Object.values({ ...ENGLISH, es: SPANISH }).flatMap(function all(entry) {
    return typeof entry === 'string' ? entry : Object.values(entry).flatMap(all);
  });
  const letters = new Set(texts.join('').replace(/[[\]{}\n]/g, ''));
  expect([...letters].filter((letter) => !glyphs.has(letter.codePointAt(0)!))).toEqual([]);
});

test('each half of the keyboard, and each stick, moves only its own hero', async () => {
  const { engine, tester, run } = await start('together');
  const moves = (act: () => void) => {
    const before = run.heroes.map(({ x }) => x);
    act();
    return run.heroes.map(({ x }, seat) => Math.sign(x - before[seat]!));
  };
  expect(moves(() => tester.hold('KeyA', 5))).toEqual([-1, 0]);
  expect(moves(() => tester.hold('Pad2Right', 5))).toEqual([0, 1]);
  // The left stick also holds the arrows.
  const tilt = () => {
    engine.input.setAxis('JoystickX', 1);
    tester.hold('ArrowRight', 5);
  };
  expect(moves(tilt)).toEqual([1, 0]);
});

test('lit braziers open the stairs, and the shop sells each ware once', async () => {
  const { engine, tester, run, has } = await start('alone');
  const [hero, { braziers, stairs }] = [run.heroes[0]!, run.floor];
  for (const goal of [...braziers, stairs!]) {
    expect(stairs!.isOpen).toBe(goal === stairs);
    goal.ring.progress = 0.98;
    hero.teleport(goal.x, goal.y);
    tester.stepUntil(() => !goal.isOpen);
    engine.step();
  }
  tester.stepUntil(() => has('shop'));
  const [ware, other] = hero.offers;
  hero.coins = priceOf(hero, ware!) + 1;
  for (const name of [ware!, ware!, other!]) tester.click(name);
  for (const data of ['constructor', null, 'mend']) run.order(0, 'buy', data);
  expect([hero.levels[ware!], hero.levels[other!], hero.coins]).toEqual([1, 0, 1]);

  // The shop does not shut out the pause.
  tester.press('Escape');
  tester.click('resume');
  tester.click('pause');
  tester.click('resume');

  tester.click('ready');
  engine.step(2);
  expect([run.floorIndex, has('shop')]).toEqual([1, false]);

  // A death just after it turns time back, but not up the stairs.
  Object.assign(hero, { health: 1, mercy: 0 }).hurt();
  tester.stepUntil(() => run.hourglass.stepsLeft > 0);
  tester.stepUntil(() => !run.hourglass.stepsLeft);
  expect([run.floorIndex, run.phase, hero.health > 0]).toEqual([1, 'fight', true]);
});

test('a partner relights a fallen hero, and two fallen ones end the run', async () => {
  const { engine, game, tester, run, has, snuff } = await start('together');
  snuff(1);
  engine.step(100);
  expect(run.heroes[1]!.health).toBe(3);

  run.kills = 7;
  snuff(0);
  snuff(1);
  tester.stepUntil(() => has('lost'));
  expect(run.score).toBe(70);
  tester.click('again');
  engine.step(2);
  expect([run.phase, run.kills, run.seed, has('lost')]).toEqual(['fight', 0, game.seed, false]);
});

test('alone, an hourglass takes back four seconds, and a death, until there is none left', async () => {
  const { engine, tester, run, has, snuff } = await start('alone');
  const hero = run.heroes[0]!;
  const { x } = hero;
  engine.step(200);
  tester.hold('KeyD', 60);
  tester.press('KeyR');
  tester.stepUntil(() => !run.hourglass.stepsLeft);
  expect([hero.x, hourglassesLeft(run)]).toEqual([x, 1]);
  expect(run.floor.age).toBeLessThan(0.6);

  engine.step(100);
  snuff(0);
  tester.stepUntil(() => run.hourglass.stepsLeft > 0);
  // A pause shuts the way back, and must not cost the hero the second chance.
  tester.press('Escape');
  tester.click('resume');
  tester.stepUntil(() => !run.hourglass.stepsLeft);
  expect([run.phase, hero.health > 0, hourglassesLeft(run)]).toEqual(['fight', true, 0]);

  snuff(0);
  tester.stepUntil(() => has('lost'));
});
