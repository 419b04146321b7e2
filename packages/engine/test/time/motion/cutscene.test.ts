import { expect, test } from 'vitest';
import { Engine, Entity, after, cutscene, tween } from '../../../src/index.js';

function setUp() {
  const engine = Engine.headless();
  const add = () => engine.stage.add(new Entity());
  return { engine, early: add(), owner: add(), late: add() };
}

test('it waits for a time, a tween, a list, a condition and a step', () => {
  const { engine, early, owner, late } = setUp();
  const steps: number[] = [];
  const task = cutscene(owner, function* () {
    for (const wait of [
      () => 0.5,
      () => tween(early, { x: 1 }, { duration: 0.5 }),
      () => tween(late, { x: 1 }, { duration: 0.5 }),
      () => [after(late, 0.5, () => {}), after(early, 0.25, () => {})],
      () => () => engine.input.wasPressed('Space'),
      () => undefined,
    ]) {
      yield wait();
      steps.push(engine.time.step);
    }
  });
  engine.step(199);
  engine.input.setKey('Space', true);
  engine.step(5);
  expect([steps, task.done]).toEqual([[30, 60, 90, 120, 200, 201], true]);
});

test('a row of waits does not drift', () => {
  const { engine } = setUp();
  const task = cutscene(engine, function* () {
    for (let i = 0; i < 100; i++) yield 0.03;
  });
  while (!task.done) engine.step();
  expect(engine.time.step).toBe(180);
});

test("it stays frozen with its owner when another's tween ends, and outlives a cancelled one", () => {
  const { engine, owner, late } = setUp();
  let stage = 0;
  cutscene(owner, function* () {
    yield tween(late, { x: 1 });
    stage = 1;
    yield tween(late, { x: 2 });
    stage = 2;
  });
  owner.frozen = true;
  engine.step(60);
  expect(stage).toBe(0);
  owner.frozen = false;
  engine.step();
  late.destroy();
  expect(stage).toBe(1);
  engine.step();
  expect(stage).toBe(2);
});

test('cancelling stops what it waits for and runs its finally blocks', () => {
  const { engine, owner, late } = setUp();
  const log: string[] = [];
  cutscene(owner, function* () {
    try {
      yield tween(late, { x: 60 }, { duration: 1 });
      log.push('arrived');
    } finally {
      log.push('tidied');
    }
  });
  engine.step(30);
  owner.destroy();
  engine.step(60);
  expect(late.x).toBeCloseTo(30);
  expect(log).toEqual(['tidied']);
});

test('a script may end its own owner, and goes no further than its next yield', () => {
  const { engine, owner } = setUp();
  const log: string[] = [];
  cutscene(owner, function* () {
    try {
      yield;
      owner.destroy();
      yield;
      log.push('too far');
    } finally {
      log.push('tidied');
    }
  });
  engine.step(5);
  expect(log).toEqual(['tidied']);
});

test('promises, async functions and bad times are refused', () => {
  const { engine } = setUp();
  const run = (wait: unknown) => () =>
    cutscene(engine, function* () {
      yield wait as never;
    });
  expect(run(Promise.resolve())).toThrow('What a cutscene yields must be seconds');
  expect(run(NaN)).toThrow('A wait must be');
  expect(() => cutscene(engine, (async () => {}) as never)).toThrow('not async');
  engine.step();
});

test.each([
  ['an async condition', async () => false],
  ['a script that was not called', function* () {}],
])('%s is refused, not skipped', (_, wait) => {
  const engine = Engine.headless();
  cutscene(engine, function* () {
    yield wait;
  });
  expect(() => engine.step()).toThrow('not async, and for another script use `yield* script()`');
});
