import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Button,
  Engine,
  GesturePlugin,
  Tester,
  playRecording,
  record,
} from '../../../src/index.js';

const AT = { x: 300, y: 200 };

/** Lists each gesture, and adds up the pans and pinches. */
function watch(engine: Engine) {
  const gestures = engine.use(GesturePlugin);
  const seen = { names: [] as string[], x: 0, y: 0, zoom: 1 };
  engine.start({
    update() {
      for (const name of ['tap', 'doubleTap', 'longPress'] as const)
        if (gestures[name]) seen.names.push(name);
      if (gestures.swipe) seen.names.push(gestures.swipe.direction);
      seen.x += gestures.pan.x;
      seen.y += gestures.pan.y;
      seen.zoom *= gestures.pinch;
    },
  });
  return seen;
}

function setUp(width = 800, height = 600) {
  const engine = Engine.headless({ width, height });
  const recorder = record(engine);
  const tester = new Tester(engine);
  return { engine, recorder, tester, make: tester.gestures, seen: watch(engine) };
}

test.each([
  [160, 90],
  [1920, 1080],
])('each gesture is read as itself at %i by %i, and replays', async (width, height) => {
  const { make, seen, recorder } = setUp(width, height);
  const at = { x: 50, y: 50 };
  make.tap(at);
  make.longPress(at);
  make.doubleTap(at);
  for (const way of ['left', 'right', 'up', 'down'] as const) make.swipe(way);
  make.pinch(2);
  make.pan({ x: 30, y: -10 });
  expect(seen.names.join(' ')).toBe('tap longPress tap tap doubleTap left right up down');

  let replayed;
  await playRecording(Engine.headless(), recorder.recording, (again) => (replayed = watch(again)));
  expect(replayed).toEqual(seen);
});

test('pans add up and pinches multiply to what the fingers did', () => {
  const offset = fc.integer({ min: -200, max: 200 });
  const property = fc.property(
    fc.double({ min: 0.2, max: 4, noNaN: true }),
    offset,
    offset,
    (scale, x, y) => {
      const { make, seen } = setUp();
      make.pinch(scale);
      make.pan({ x, y });
      expect([seen.zoom, seen.x, seen.y]).toEqual([scale, x, y].map((n) => expect.closeTo(n)));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('taps that are far apart, in time or in place, or a third, make no double tap', () => {
  const { engine, make, seen } = setUp();
  make.tap(AT);
  engine.step(30);
  make.tap(AT);
  make.tap({ x: 600, y: 200 });
  expect(seen.names).toEqual(['tap', 'tap', 'tap']);
  make.doubleTap(AT);
  make.tap(AT);
  expect(seen.names.filter((name) => name === 'doubleTap')).toHaveLength(1);
});

test('a slow stroke, a cancelled touch, and a press on a menu or the joystick are nothing', () => {
  const { engine, make, seen } = setUp();
  const touch = (action: 'down' | 'move' | 'up' | 'cancel', x: number, steps = 1) => {
    engine.input.queue({ type: 'pointer', action, id: 1, kind: 'touch', x, y: 9, button: 0 });
    engine.step(steps);
  };
  touch('down', 300);
  touch('move', 500, 40);
  touch('up', 500);
  touch('down', 300);
  touch('cancel', 300, 40);
  engine.hud.add(new Button('Menu'));
  make.tap('Menu');
  const { baseX: x, baseY: y } = engine.enableJoystick();
  make.swipe('up', { x, y });
  expect(seen.names).toEqual([]);
});

test.each([
  ['let go', 1, AT.x],
  ['held', 60, AT.x],
  ['swept', 1, 700],
])('a press that switches scenes and is %s is no gesture in the new one', (_, steps, x) => {
  const engine = Engine.headless({ width: 800, height: 600 });
  const touch = (action: 'down' | 'up', x: number) =>
    engine.input.queue({ type: 'pointer', action, id: 1, kind: 'touch', x, y: AT.y, button: 0 });
  engine.use(GesturePlugin);
  engine.start({});
  touch('down', AT.x);
  engine.step();
  const seen = watch(engine);
  engine.step(steps);
  touch('up', x);
  engine.step();
  expect(seen.names).toEqual([]);
  new Tester(engine).gestures.tap(AT);
  expect(seen.names).toEqual(['tap']);
});
