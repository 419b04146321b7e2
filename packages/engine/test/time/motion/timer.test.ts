import { expect, test, vi } from 'vitest';
import { Engine, Entity, after, every } from '../../../src/index.js';

test('a timer fires once, in the step in which its time is up', () => {
  const engine = Engine.headless();
  const steps: number[] = [];
  const timer = after(engine, 1, () => steps.push(engine.time.step));
  engine.step(30);
  expect(timer.remaining).toBeCloseTo(0.5);
  engine.step(200);
  expect([steps, timer.done, timer.remaining]).toEqual([[60], true, 0]);
});

test("its timing does not depend on whether the owner has had the step's turn", () => {
  const engine = Engine.headless();
  const steps: number[] = [];
  const note = () => steps.push(engine.time.step);
  const early = engine.stage.add(new Entity({ update() {} }));
  const starter = engine.stage.add(new Entity());
  const late = engine.stage.add(new Entity({ update() {} }));
  after(starter, 0, () => [early, starter, late].forEach((owner) => after(owner, 0.5, note)));
  engine.step(40);
  expect(steps).toEqual([31, 31, 31]);
});

test('a repeating timer does not drift, even when it is faster than the steps', () => {
  const engine = Engine.headless();
  const calls = { slow: 0, fast: 0, counted: 0 };
  every(engine, 0.07, () => calls.slow++);
  every(engine, 0.005, () => calls.fast++);
  every(engine, 0.001, () => calls.counted++, { count: 3 });
  engine.step(60 * 700);
  expect(calls).toEqual({ slow: 10_000, fast: 140_000, counted: 3 });
});

test('a pause and the time scale hold world timers, and not those of a HUD', () => {
  const engine = Engine.headless();
  const calls = { world: 0, hud: 0 };
  every(engine, 1, () => calls.world++);
  every(engine.hud, 1, () => calls.hud++);
  engine.pause();
  engine.step(120);
  expect(calls).toEqual({ world: 0, hud: 2 });
  engine.resume();
  engine.timeScale = 0.5;
  engine.step(120);
  expect(calls).toEqual({ world: 1, hud: 4 });
});

test('a timer waits while it is paused, or its owner is outside the tree or frozen', () => {
  const engine = Engine.headless();
  const parent = engine.stage.add(new Entity({ frozen: true }));
  const owner = new Entity();
  const timer = after(owner, 1, () => {});
  engine.step(10);
  parent.add(owner);
  engine.step(10);
  parent.frozen = false;
  timer.paused = true;
  engine.step(10);
  expect(timer.remaining).toBe(1);
  timer.paused = false;
  engine.step(60);
  expect(timer.done).toBe(true);
});

test('nothing runs after its owner has ended, in the same step or later', () => {
  const engine = Engine.headless();
  const late = vi.fn();
  const owner = engine.stage.add(new Entity({ update: late }));
  const first = vi.fn(() => owner.destroy());
  const timers = [every(owner, 0.001, first), after(owner, 0, late)];
  engine.step(5);
  timers.push(after(owner, 0, late));
  engine.step();
  expect([first.mock.calls.length, late.mock.calls.length]).toEqual([1, 0]);
  expect(timers.map(({ done }) => done)).toEqual([true, true, true]);
});

test('a callback that throws does not run again, and the others go on', () => {
  const engine = Engine.headless();
  const other = vi.fn();
  after(engine, 0, () => {
    throw new Error('Oops');
  });
  after(engine, 0, other);
  expect(() => engine.step()).toThrow('Oops');
  engine.step(3);
  expect(other).toHaveBeenCalledOnce();
});

test('bad arguments are named', () => {
  const engine = Engine.headless();
  expect(() => after(1 as never, 1, () => {})).toThrow('The owner must be an entity');
  expect(() => after(engine, NaN, () => {})).toThrow('The delay must be');
  expect(() => after(engine, 1, null as never)).toThrow('callback must be a function');
  expect(() => every(engine, 0, () => {})).toThrow('0.001 seconds or more, but got 0');
  expect(() => every(engine, 1, () => {}, { count: 1.5 })).toThrow('count must be');
});

test('a callback that brings its next call forward to now is called once a step', () => {
  const engine = Engine.headless();
  let calls = 0;
  const timer = every(engine, 0.5, () => {
    if (++calls < 1000) timer.remaining = 0;
  });
  engine.step(39);
  expect(calls).toBe(10);
});
