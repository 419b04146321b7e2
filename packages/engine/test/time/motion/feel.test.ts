import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AnimatedSprite, Engine, RectangleShape, Sprite } from 'waggle-engine';
import { along, createFrame, distance, shortestTurn, sin, swapFrame, tween } from 'waggle-engine';

function setUp() {
  const engine = Engine.headless({ stepLength: 0.1 });
  return { engine, box: engine.stage.add(new RectangleShape()) };
}

test.each([
  ['#000', '#fff', '#808080'],
  ['red', 'rgb(0, 0, 255)', '#800080'],
  ['navy', 'RebeccaPurple', '#331a8d'],
  ['transparent', 'white', '#ffffff80'],
  ['hsl(120deg 100% 25%)', 'HSL(-330, 100%, 50%)', '#808000'],
  ['rgb(100% 0% 0% / 50%)', '#ff000000', '#ff000040'],
])('half way from %s to %s is %s', (start, end, middle) => {
  const { engine, box } = setUp();
  box.fill = start;
  tween(box, { fill: end, x: 10 }, { duration: 0.2 }).next({ fill: start }, { duration: 0.2 });
  engine.step();
  expect([box.fill, box.x]).toEqual([middle, 5]);
  engine.step();
  expect(box.fill).toBe(end);
  engine.step(2);
  expect(box.fill).toBe(start);
});

test('a bad color or course is named', () => {
  const { box } = setUp();
  for (const fill of ['#f0000', 'rgb(1 2)', 'constructor'])
    expect(() => tween(box, { fill })).toThrow('The end value of fill must be a color');
  expect(() => tween(box, { stroke: 'red' })).toThrow("The stroke of the tween's target");
  // @ts-expect-error -- A number cannot become a color.
  expect(() => tween(box, { x: 'red' })).toThrow('The end value of x must be a finite number');
  expect(() => along([{ x: 1, y: NaN }])).toThrow('The y of point 0');
});

test('shortestTurn goes half a turn at most, and ends on the angle', () => {
  const angle = fc.double({ min: -20, max: 20, noNaN: true });
  fc.assert(
    fc.property(angle, angle, (start, end) => {
      const { engine, box } = setUp();
      box.rotation = start;
      tween(box, { rotation: shortestTurn(end) }, { duration: 0.2 });
      engine.step();
      const turn = (box.rotation - start) * 2;
      expect(Math.abs(turn)).toBeLessThan(Math.PI + 1e-9);
      expect(Math.cos(start + turn - end)).toBeCloseTo(1);
      engine.step();
      expect(box.rotation).toBe(end);
    }),
  );
});

test('along passes each point, at an even pace and with no corner', () => {
  const { engine, box } = setUp();
  const points = [
    { x: 30, y: -40 },
    { x: 200, y: 0 },
  ];
  tween(box, along(points), { duration: 20 });
  const trail = Array.from({ length: 200 }, () => (engine.step(), { x: box.x, y: box.y }));
  const moves = trail.slice(1).map((to, i) => ({ x: to.x - trail[i]!.x, y: to.y - trail[i]!.y }));
  const paces = moves.map(({ x, y }) => Math.hypot(x, y));
  expect(Math.max(...paces) / Math.min(...paces)).toBeLessThan(1.01);
  for (let i = 1; i < moves.length; i++)
    expect(distance(moves[i]!, moves[i - 1]!)).toBeLessThan(0.2);
  expect(Math.min(...trail.map((at) => distance(at, points[0]!)))).toBeLessThan(1);
  expect(trail.at(-1)).toEqual(points[1]);
});

test('along stays finite and ends on its last point, whatever the points and the easing', () => {
  const point = fc.record({
    x: fc.integer({ min: -2, max: 2 }),
    y: fc.integer({ min: -2, max: 2 }),
  });
  fc.assert(
    fc.property(fc.array(point, { minLength: 1 }), (points) => {
      const { engine, box } = setUp();
      const onUpdate = () => expect(Math.abs(box.x) + Math.abs(box.y)).toBeLessThan(50);
      tween(box, along(points), { duration: 1, ease: 'backInOut', onUpdate });
      engine.step(10);
      expect(distance(box, points.at(-1)!)).toBe(0);
    }),
  );
});

test('a tween ends where its easing says, skipped or not', () => {
  const { engine, box } = setUp();
  tween(box, { x: 100 }, { ease: (t) => sin(t * Math.PI) });
  tween(box, { y: 100 }, { ease: (t) => t / 2 }).skip();
  tween(box, { width: 100 }, { ease: (t) => 1 - t, yoyo: true });
  engine.step(10);
  expect([box.x, box.y, box.width]).toEqual([0, 50, 100]);
});

const picture = (width: number, height: number) => ({ width, height }) as ImageBitmap;

test.each([false, true])(
  'onFrame hears the first frame of a clip once (played: %s)',
  (isPlayed) => {
    const { engine } = setUp();
    const clip = { frames: Array(3).fill(picture(1, 1)) };
    const sprite = engine.stage.add(new AnimatedSprite({ idle: clip, walk: clip }));
    const heard: number[] = [];
    sprite.onFrame((index) => heard.push(index));
    if (isPlayed) sprite.play('walk');
    engine.step(5);
    expect(heard).toEqual([0, 1, 2, 0, 1, 2]);
  },
);

test.each([false, true])('a sprite stays on its pivot (flipped: %s)', (flipX) => {
  const { engine } = setUp();
  const trimmed = { ...createFrame(picture(2, 2)), width: 5, height: 7, trimLeft: 3 };
  const frames = [picture(10, 20), picture(30, 8), trimmed];
  const options = { x: 50, y: 50, pivotY: 1, rotation: 1, scaleX: -2, flipX };
  const animated = new AnimatedSprite({ main: { frames } }, options);
  const plain = new Sprite(frames[0]!, options);
  engine.stage.add(animated);
  for (const frame of [frames[1]!, frames[2]!, frames[0]!]) {
    engine.step();
    swapFrame(plain, frame);
    for (const sprite of [animated, plain]) {
      expect(sprite.width).toBe(frame.width);
      const pivot = sprite.toWorld({ x: sprite.width / 2, y: sprite.height });
      expect(distance(pivot, { x: 55, y: 70 })).toBeCloseTo(0);
    }
  }
});
