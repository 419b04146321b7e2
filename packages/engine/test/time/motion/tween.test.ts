import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Engine, Entity, Text, tween } from '../../../src/index.js';

function setUp() {
  const engine = Engine.headless({ stepLength: 0.25 });
  const box = engine.stage.add(new Entity());
  const trace = (steps: number) => Array.from({ length: steps }, () => (engine.step(), box.x));
  return { engine, box, trace };
}

test('a tween eases to its exact end values and finishes once', () => {
  const { box, trace } = setUp();
  const [onEnd, onUpdate] = [vi.fn(), vi.fn()];
  tween(box, { x: 16, alpha: 0.1 }, { duration: 1, ease: 'quadIn', onEnd, onUpdate });
  expect(trace(6)).toEqual([1, 4, 9, 16, 16, 16]);
  expect([box.alpha, onEnd.mock.calls.length, onUpdate.mock.calls.length]).toEqual([0.1, 1, 4]);
});

test('start values are read after the delay', () => {
  const { box, trace } = setUp();
  tween(box, { x: 8 }, { duration: 0.5, delay: 0.5 });
  expect(trace(2)).toEqual([0, 0]);
  box.x = 4;
  expect(trace(2)).toEqual([6, 8]);
});

test.each([
  [{ repeat: 2 }, [4, 8, 4, 8, 4, 8, 8, 8, 8]],
  [{ yoyo: true }, [4, 8, 4, 0, 0, 0, 0, 0, 0]],
  [{ yoyo: true, repeat: Infinity }, [4, 8, 4, 0, 4, 8, 4, 0, 4]],
  [{ duration: 0 }, [8, 8, 8, 8, 8, 8, 8, 8, 8]],
])('%o', (options, expected) => {
  const { box, trace } = setUp();
  tween(box, { x: 8 }, { duration: 0.5, ...options });
  expect(trace(9)).toEqual(expected);
});

test('a sequence takes the sum of its parts, wherever they end within a step', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(400), { minLength: 1 }), (milliseconds) => {
      const engine = Engine.headless();
      const box = engine.stage.add(new Entity());
      const finished: number[] = [];
      const moving = tween(box, {}, { duration: 0 });
      milliseconds.forEach((ms, x) =>
        moving.next({ x }, { duration: ms / 1000, onEnd: () => finished.push(box.x) }),
      );
      while (!moving.done) engine.step();
      const total = milliseconds.reduce((sum, ms) => sum + ms);
      expect(engine.time.step).toBe(Math.max(1, Math.ceil((total * 60) / 1000)));
      expect(finished).toEqual(milliseconds.map((_, x) => x));
    }),
  );
});

test('cancel leaves the values, and skip jumps to the end of the sequence', () => {
  const { box, trace } = setUp();
  const onEnd = vi.fn();
  const cancelled = tween(box, { x: 8 }, { duration: 1, onEnd }).next({ x: 100 });
  trace(1);
  cancelled.cancel();
  cancelled.skip();
  expect([trace(1), onEnd.mock.calls.length]).toEqual([[2], 0]);
  expect(() => cancelled.next({ x: 1 })).toThrow('This tween is over');

  const skipped = tween(box, { x: 8 }, { onEnd }).next({ y: 5 }, { onEnd });
  skipped.skip();
  expect([box.x, box.y, skipped.done, onEnd.mock.calls.length]).toEqual([8, 5, true, 2]);
});

test("any object can be tweened under an owner, and a subclass's own setter is used", () => {
  const { engine, box } = setUp();
  class Snapped extends Entity {
    override get x() {
      return super.x;
    }
    override set x(x) {
      super.x = Math.floor(x);
    }
  }
  const snapped = engine.stage.add(new Snapped());
  tween(snapped, { x: 5, centerY: 4 }, { duration: 1 });
  tween(engine.camera, { zoom: 5 }, { duration: 1, owner: box });
  engine.step();
  box.destroy();
  engine.step();
  expect([snapped.x, snapped.y, engine.camera.zoom]).toEqual([2, 2, 2]);
});

test('a tween stops when its target is destroyed, whoever owns it', () => {
  const { engine, box, trace } = setUp();
  const moving = tween(box, { x: 8 }, { duration: 1, owner: engine });
  trace(1);
  box.destroy();
  expect([trace(1), moving.done]).toEqual([[2], true]);
});

test('a menu animates while the game is paused', () => {
  const { engine, box } = setUp();
  const menu = engine.hud.add(new Entity());
  for (const target of [box, menu]) tween(target, { x: 8 });
  engine.pause();
  engine.step(2);
  expect([box.x, menu.x]).toEqual([0, 8]);
});

test('mistakes fail in the types and when run', () => {
  const { engine, box } = setUp();
  class Door extends Entity {
    openness = 0;
    open() {
      return tween(this, { openness: 1 }).next({ openness: 0, x: 1 });
    }
    slide() {
      return tween(this, { x: 1 }).next({ y: 1 });
    }
  }
  expect([new Door().open().done, new Door().slide().done]).toEqual([false, false]);
  // @ts-expect-error -- Not a number.
  expect(() => tween(new Text('a'), { text: 1 })).toThrow("The text of the tween's target must");
  // @ts-expect-error -- Nor in a later part.
  expect(() => tween(box, { x: 1 }).next({ name: 1 })).toThrow('The name of');
  // @ts-expect-error -- No such property.
  expect(() => tween(box, { x: 1, yy: 1 })).toThrow('The yy of');
  // @ts-expect-error -- No such property.
  expect(() => tween(box, { xx: 1 })).toThrow('but got undefined');
  // @ts-expect-error -- It needs an owner.
  expect(() => tween(engine.camera, { x: 1 })).toThrow('The owner option must be given');
  // @ts-expect-error -- The duration is an option.
  expect(() => tween(box, { x: 1 }, 2)).toThrow('such as { duration: 1 }');
  expect(() => tween(box, { x: NaN })).toThrow('The end value of x');
  expect(() => tween(box, { x: 1 }, { duration: -1 })).toThrow('duration must be');
  expect(() => tween(box, { x: 1 }, { duration: 0, repeat: Infinity })).toThrow('that repeats');
  expect(() => tween(box, { x: 1 }, { repeat: -1 })).toThrow('or Infinity');
});

test('an easing function that gives no number is named, and the target is left alone', () => {
  const engine = Engine.headless();
  const hero = engine.stage.add(new Entity());
  tween(hero, { x: 1 }, { ease: () => NaN });
  expect(() => engine.step()).toThrow("The easing function's result must be a finite number");
  expect(hero.x).toBe(0);
});
