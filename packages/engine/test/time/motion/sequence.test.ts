import { expect, test } from 'vitest';
import { Engine, Entity, after, sequence, tween, type SequenceItem } from '../../../src/index.js';

function setUp() {
  const engine = Engine.headless();
  const add = () => engine.stage.add(new Entity());
  const steps: number[] = [];
  const mark = () => steps.push(engine.time.step);
  return { engine, early: add(), owner: add(), late: add(), steps, mark };
}

test('it waits for a time, a tween, a list, a condition, a step and another sequence', () => {
  const { engine, early, owner, late, steps, mark } = setUp();
  const waits: SequenceItem[] = [
    0.5,
    () => tween(early, { x: 1 }, { duration: 0.5 }),
    () => tween(late, { x: 1 }, { duration: 0.5 }),
    () => [after(late, 0.5, () => {}), after(early, 0.25, () => {})],
    { until: () => engine.time.step >= 200 },
    0,
    () => sequence(late, [0.5]),
  ];
  const task = sequence(owner, [mark, waits.map((wait) => [wait, mark])]);
  engine.step(240);
  expect([steps, task.done]).toEqual([[0, 30, 60, 90, 120, 200, 201, 231], true]);
});

test('a result that is no task is not waited for', () => {
  const { owner } = setUp();
  expect(sequence(owner, [() => (owner.x = 5), () => [], () => [1], () => false]).done).toBe(true);
});

test('loops count their rounds, do not drift, and choose as each round begins', () => {
  const { engine, owner } = setUp();
  const log: string[] = [];
  sequence(owner, [
    { times: 0, do: [() => log.push('never')] },
    { times: 100, do: [0.025] },
    { times: 2, do: (round) => [() => log.push(`${round} at ${engine.time.step}`), 1] },
    { while: () => owner.x < 3, do: [() => owner.x++, 1] },
    { do: () => [() => log.push(`x is ${owner.x} at ${engine.time.step}`)] },
  ]);
  engine.step(500);
  expect(log).toEqual(['0 at 150', '1 at 210', 'x is 3 at 450']);
});

test('an endless loop with no wait runs once a step', () => {
  const { engine, owner, steps, mark } = setUp();
  sequence(owner, [{ times: Infinity, do: [{ times: 2, do: [mark] }] }]);
  engine.step(2);
  expect(steps).toEqual([0, 0, 1, 1, 2, 2]);
});

test('it pauses, and cancelling it cancels what it waits for', () => {
  const { engine, owner, late, steps, mark } = setUp();
  const task = sequence(owner, [
    0.5,
    () => (task.paused = true),
    mark,
    () => tween(late, { x: 60 }, { duration: 1 }),
    mark,
  ]);
  engine.step(100);
  task.paused = false;
  engine.step(31);
  task.cancel();
  engine.step(100);
  expect([steps, Math.round(late.x)]).toEqual([[101], 30]);
});

test('it stops at once when an item ends its owner, or throws', () => {
  const { owner, late, steps, mark } = setUp();
  sequence(owner, [() => owner.destroy(), mark]);
  expect(() => sequence(late, [() => JSON.parse('{'), mark])).toThrow(SyntaxError);
  expect(steps).toEqual([]);
});

test('bad items are refused before any runs', () => {
  const { owner, steps, mark } = setUp();
  const run = (item: unknown) => () => sequence(owner, [mark, item as never]);
  expect(run(tween(owner, { x: 1 }))).toThrow('() => tween');
  expect(run([-1])).toThrow('A wait');
  expect(run(null)).toThrow('{ until } or { do }');
  expect(run({ times: 1.5, do: [] })).toThrow('times');
  expect(steps).toEqual([]);
  const endless: SequenceItem = { do: () => [endless] };
  expect(run(endless)).toThrow('100 blocks deep');
});
