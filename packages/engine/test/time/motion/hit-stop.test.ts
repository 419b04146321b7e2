import { expect, test } from 'vitest';
import {
  Engine,
  Entity,
  every,
  hitStop,
  playRecording,
  record,
  tween,
} from '../../../src/index.js';

/** The `dt` of the next steps, in steps. */
const pace = (engine: Engine, steps: number) =>
  Array.from({ length: steps }, () => (engine.step(), engine.time.dt / engine.stepLength));

test('it holds game time for its seconds, while the HUD goes on', () => {
  const engine = Engine.headless();
  const [hero, meter] = [engine.stage.add(new Entity()), engine.hud.add(new Entity())];
  for (const entity of [hero, meter]) tween(entity, { x: 60 }, { duration: 1 });
  hitStop(engine, 0.05);
  expect(pace(engine, 5)).toEqual([0, 0, 0, 1, 1]);
  expect([hero.x, meter.x]).toEqual([expect.closeTo(2), expect.closeTo(5)]);
});

test('of two that overlap, the one that ends later counts', () => {
  const engine = Engine.headless();
  hitStop(engine, 0.05);
  engine.step();
  hitStop(engine, 0.05);
  hitStop(engine, 0.01);
  expect(pace(engine, 4)).toEqual([0, 0, 0, 1]);
});

test("it ends through a pause and a new scene, and leaves the game's timeScale alone", () => {
  const engine = Engine.headless();
  const seen: number[] = [];
  engine.timeScale = 2;
  hitStop(engine, 0.05);
  engine.start({ update: () => void seen.push(engine.timeScale) });
  engine.step();
  engine.timeScale = 0.5;
  engine.pause();
  engine.step(2);
  engine.resume();
  expect([pace(engine, 1), seen]).toEqual([[0.5], [2, 0.5]]);
});

test('it replays', async () => {
  const setUp = (engine: Engine) => {
    tween(engine.stage.add(new Entity()), { x: 99 }, { duration: 9 });
    every(engine, 0.2, () => hitStop(engine, engine.random.float(0, 0.1)));
  };
  const engine = Engine.headless({ seed: 3 });
  const recorder = record(engine);
  setUp(engine);
  engine.step(180);
  const again = Engine.headless();
  await playRecording(again, recorder.recording, setUp);
  expect(again.time.elapsed).toBe(engine.time.elapsed);
  expect(engine.time.elapsed).toBeLessThan(2.9);
});

test('a length that would never end is refused', () => {
  expect(() => hitStop(Engine.headless(), Infinity)).toThrow('must be a finite number');
});

test('no handler sees timeScale change, and a resume does not end the hold', () => {
  const engine = Engine.headless();
  const seen: number[] = [];
  engine.on('input', () => seen.push(engine.timeScale), { priority: -Infinity });
  hitStop(engine, 1);
  engine.step();
  engine.resume();
  expect([seen, engine.time.dt]).toEqual([[1], 0]);
});
