import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CircleShape, Light } from 'waggle-engine';
import { Engine, Entity, RectangleShape, along, cutscene, sin, tween } from 'waggle-engine';

function setUp() {
  const engine = Engine.headless({ stepLength: 0.1 });
  return { engine, box: engine.stage.add(new RectangleShape()) };
}

test('the newer tween takes only its own properties, whoever owns the older', () => {
  const { engine, box } = setUp();
  const onEnd = vi.fn();
  const both = tween(box, { x: 100, y: 100 }, { duration: 1 }).next({ x: 500 });
  const onlyX = tween(box, { x: 50 }, { duration: 1, owner: engine.hud, onEnd });
  tween(box, { x: -5 }, { delay: 0.2 });
  engine.step(2);
  expect([box.x, box.y, onlyX.done]).toEqual([10, 20, false]);
  engine.step();
  expect([both.done, onlyX.done]).toEqual([false, true]);
  engine.step(20);
  expect([box.x, box.y, onEnd.mock.calls]).toEqual([-5, 100, []]);
});

test('it sets out from a value that the game has just set', () => {
  const { engine, box } = setUp();
  tween(box, { x: 100 }, { repeat: Infinity });
  engine.step(2);
  box.x = -40;
  tween(box, { x: 0 }, { duration: 0.4 });
  engine.step();
  expect(box.x).toBe(-30);
});

test('it ends an older tween that still waits, but not one that is over before its own delay', () => {
  const { engine, box } = setUp();
  const onEnd = vi.fn();
  tween(box, { x: 100 }, { delay: 1 });
  tween(box, { x: 5 }, { onEnd });
  tween(box, { x: 7 }, { delay: 0.3, onEnd });
  engine.step(20);
  expect([box.x, onEnd.mock.calls.length]).toEqual([7, 2]);
});

test('the order in which they were made counts, also before there is an engine', () => {
  const { engine } = setUp();
  const late = new Entity();
  tween(late, { x: 100 }, { duration: 1 });
  tween(late, { x: 5 }, { owner: engine });
  engine.stage.add(late);
  engine.step(20);
  expect(late.x).toBe(5);
});

test('a plain object is taken over too, again and again', () => {
  const { engine, box } = setUp();
  const volume = { level: 0 };
  for (const level of [1, 2]) {
    tween(volume, { level: 100 }, { duration: 1, owner: engine.hud });
    engine.step();
    tween(volume, { level }, { owner: box });
    engine.step(20);
    expect(volume.level).toBe(level);
  }
});

test('a cutscene goes on when the tween that it waits for is taken over', () => {
  const { engine, box } = setUp();
  const scene = cutscene(box, function* () {
    yield tween(box, { x: 100 }, { duration: 10 });
    box.y = 1;
  });
  tween(box, { x: 5 });
  engine.step();
  expect([scene.done, box.y]).toEqual([true, 1]);
});

test('a pulse comes back to rest however it is started again', () => {
  const shape = fc.constantFrom({ yoyo: true }, { ease: (t: number) => sin(t * Math.PI) });
  const pulse = fc.record({ shape, repeat: fc.nat(2), delay: fc.nat(3), wait: fc.nat(7) });
  fc.assert(
    fc.property(fc.array(pulse, { minLength: 1 }), (pulses) => {
      const { engine, box } = setUp();
      for (const { shape, repeat, delay, wait } of pulses) {
        const values = { scaleX: box.scaleX + 1, fill: 'red', ...along([{ x: 9, y: 9 }]) };
        tween(box, values, { ...shape, repeat, delay: delay / 10 });
        engine.step(wait);
      }
      engine.step(22);
      expect([box.scaleX, box.fill, box.x, box.y]).toEqual([1, '#fff', 0, 0]);
    }),
  );
});

test('a pulse that is started again does not jump', () => {
  const { engine, box } = setUp();
  const pulse = () => tween(box, { x: 8 }, { duration: 0.2, yoyo: true });
  pulse();
  engine.step();
  pulse();
  expect([1, 2, 3, 4].map(() => (engine.step(), box.x))).toEqual([6, 8, expect.closeTo(4), 0]);
});

test("an entity's center and its corner are one property", () => {
  const { engine, box } = setUp();
  box.width = box.height = 20;
  const older = tween(box, { x: 500, centerY: 500 }, { duration: 2 });
  tween(box, { centerX: 60, y: 30 }, { duration: 0.5 });
  engine.step(120);
  expect([box.x, box.y, older.done]).toEqual([50, 30, true]);

  tween(box, { x: 90 }, { duration: 0.5, yoyo: true });
  engine.step(15);
  tween(box, { centerX: 0 }, { duration: 0.5, yoyo: true });
  engine.step(120);
  expect(box.x).toBeCloseTo(50, 9);
});

test.each([
  [{ radius: 100 }, { width: 10, height: 10 }],
  [{ width: 200, height: 200 }, { radius: 5 }],
])("a circle's radius and its size are one property: %j, then %j", (first, second) => {
  const { engine } = setUp();
  const ball = engine.stage.add(new CircleShape({ radius: 10 }));
  const older = tween(ball, first, { duration: 2 });
  engine.step(5);
  tween(ball, second, { duration: 0.5 });
  engine.step(30);
  expect([ball.width, ball.height, older.done]).toEqual([10, 10, true]);

  for (const values of [first, second, first]) {
    tween(ball, values, { duration: 0.5, yoyo: true });
    engine.step(3);
  }
  engine.step(30);
  expect([ball.width, ball.height]).toEqual([expect.closeTo(10, 9), expect.closeTo(10, 9)]);
});

test("a light's radius is not its size", () => {
  const { engine } = setUp();
  const light = engine.stage.add(new Light());
  tween(light, { radius: 30 });
  tween(light, { width: 8 });
  engine.step(5);
  expect([light.radius, light.width]).toEqual([30, 8]);
});

test.each([
  { centerX: 100, width: 60 },
  { y: 100, radius: 30 },
])('a tween of a place and a size ends at both: %j', (values) => {
  const { engine } = setUp();
  const ball = engine.stage.add(new CircleShape({ radius: 10 }));
  tween(ball, values);
  engine.step(5);
  for (const [key, value] of Object.entries(values)) expect(ball[key]).toBe(value);
});
