import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine, defineSystem, type Input, type PointerChange } from 'waggle-engine';

/** An engine, and a step that returns what `read` saw inside it. */
function watch<T>(read: (input: Input) => T) {
  const engine = Engine.headless();
  let seen: T;
  engine.start({ update: (_, input) => void (seen = read(input)) });
  const point = (action: PointerChange['action'], id: number, x = 0, button = 0) =>
    engine.input.queue({
      type: 'pointer',
      action,
      id,
      kind: id ? 'touch' : 'mouse',
      x,
      y: 0,
      button,
    });
  return { engine, input: engine.input, point, step: () => (engine.step(), seen) };
}
const keyA = (input: Input) => [
  input.wasPressed('KeyA'),
  input.isPressed('KeyA'),
  input.wasReleased('KeyA'),
];

test('a key is down while any source holds it, with an edge for each change', () => {
  const steps = fc.array(
    fc.array(fc.tuple(fc.constantFrom('one', 'two'), fc.boolean()), { maxLength: 4 }),
  );
  fc.assert(
    fc.property(steps, (changesByStep) => {
      const { input, step } = watch(keyA);
      const holders = new Set();
      for (const changes of changesByStep) {
        let [pressed, released] = [false, false];
        for (const [source, down] of changes) {
          const before = holders.size;
          holders[down ? 'add' : 'delete'](source);
          pressed ||= !before && holders.size > 0;
          released ||= before > 0 && !holders.size;
          input.setKey('KeyA', down, source);
        }
        expect(step()).toEqual([pressed, holders.size > 0, released]);
      }
    }),
  );
});

test('a consumed key is hidden until it is pressed again', () => {
  const { engine, input, step } = watch(keyA);
  const remove = engine.addSystem(
    defineSystem([], () => input.consumeKey('KeyA')),
    { phase: 'PreUpdate' },
  );
  input.setKey('KeyA', true);
  expect(step()).toEqual([false, false, false]);
  remove();
  input.setKey('KeyA', false);
  expect(step()).toEqual([false, false, false]);
  input.setKey('KeyA', true);
  expect(step()).toEqual([true, true, false]);
});

test('a plugin can replace the frame', () => {
  const { engine, input, step } = watch(keyA);
  engine.on('input', (frame) =>
    frame.splice(0, Infinity, { type: 'key', code: 'KeyA', down: true }),
  );
  input.setKey('KeyB', true);
  expect(step()).toEqual([true, true, false]);
  expect(input.isPressed('KeyB')).toBe(false);
});

test('a tap between two steps gives both edges, in view and world coordinates', () => {
  const { engine, point, step } = watch(({ pointer }) => [
    pointer.wasPressed(),
    pointer.wasReleased(),
    pointer.x,
    pointer.worldX,
  ]);
  Object.assign(engine.camera, { x: 100, zoom: 2 });
  point('down', 1, 40);
  point('up', 1, 40);
  expect(step()).toEqual([true, true, 40, 120]);
  expect(step()).toEqual([false, false, 40, 120]);
  expect(engine.input.pointers).toEqual([]);
});

test('the pointer stays with the first finger, and a cancel says so', () => {
  const { point, step } = watch(({ pointer, pointers }) => [
    pointer.x,
    pointer.isPressed(),
    pointer.cancelled,
    pointers.length,
  ]);
  point('down', 1, 10);
  point('down', 2, 20);
  point('move', 2, 25);
  expect(step()).toEqual([10, true, false, 2]);
  point('cancel', 1, 10);
  expect(step()).toEqual([10, false, true, 2]);
  expect(step()).toEqual([25, true, false, 1]);
});

test('mouse buttons are apart, and the wheel lasts one step', () => {
  const { input, point, step } = watch(({ pointer, wheel }) => [
    pointer.isPressed(),
    pointer.isPressed(2),
    wheel.y,
  ]);
  point('down', 0, 0, 2);
  input.queue({ type: 'wheel', x: 0, y: 30 });
  input.queue({ type: 'wheel', x: 0, y: 12 });
  expect(step()).toEqual([false, true, 42]);
  expect(step()).toEqual([false, true, 0]);
});
