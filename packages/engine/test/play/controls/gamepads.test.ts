import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Engine, GamepadPlugin, defineSystem, type InputChange } from '../../../src/index.js';
import { pad, plug } from './fake-pads.js';

function setUp() {
  const engine = Engine.headless();
  const pads = engine.use(GamepadPlugin);
  let edges: string[] = [];
  engine.on('input', (frame) => {
    edges = frame.flatMap((change) =>
      change.type === 'key' ? (change.down ? '+' : '-') + change.code : [],
    );
  });
  /** Steps with these pads, and returns the keys that changed. */
  const step = (...list: Parameters<typeof plug>) => {
    plug(...list);
    engine.step();
    return edges;
  };
  return { engine, input: engine.input, pads, step };
}

test('each button of the standard mapping has its name', () => {
  const names = Array.from({ length: 17 }, (_, button) => setUp().step(pad([button]))[0]);
  expect(names.join(' ').replaceAll('+Pad', '')).toBe(
    'South East West North LeftBumper RightBumper LeftTrigger RightTrigger ' +
      'Select Start StickPress RightStickPress Up Down Left Right Home',
  );
});

test('a pad that goes lets go of its button, and one that comes in another place works', () => {
  const { step, pads, input } = setUp();
  expect(step(pad([0], [1, 0, 0, 0]))).toContain('+Pad1South');
  expect(step(pad([0], [1, 0, 0, 0]))).toEqual([]);
  expect(step(null)).toEqual(['-PadSouth', '-Pad1South', '-PadStickRight', '-Pad1StickRight']);
  expect([pads.isConnected(), input.axis('PadStickX')]).toEqual([false, 0]);
  expect(step(null, pad([1]))).toEqual(['+PadEast', '+Pad1East']);
  expect(pads.isConnected()).toBe(true);
  expect(step(null, { ...pad([1]), connected: false })).toEqual(['-PadEast', '-Pad1East']);
});

test('pads keep their numbers, and share the codes for any pad', () => {
  const { step, pads, input } = setUp();
  step(pad([0], [0.6, 0, 0, 0]), pad([0], [-1, 0, 0, 0]));
  expect(['PadStickX', 'Pad1StickX', 'Pad2StickX'].map((name) => input.axis(name))).toEqual([
    -1, 0.5, -1,
  ]);
  step(null, pad([0]));
  expect(['PadSouth', 'Pad1South', 'Pad2South'].map((code) => input.isPressed(code))).toEqual([
    true,
    false,
    true,
  ]);
  expect([pads.isConnected(1), pads.isConnected(2)]).toEqual([false, true]);
  expect(step(null, pad([0]), pad([9]))).toEqual(['+PadStart', '+Pad1Start']);
});

test('the dead zone is round, keeps the direction and leaves the whole range', () => {
  const tilt = fc.double({ min: -1, max: 1, noNaN: true });
  const { step, pads, input } = setUp();
  fc.assert(
    fc.property(tilt, tilt, fc.constantFrom(0, 0.2, 0.7), (x, y, deadZone) => {
      pads.deadZone = deadZone;
      step(pad([], [0, 0, x, y]));
      const [gotX, gotY] = [input.axis('PadRightStickX'), input.axis('PadRightStickY')];
      const length = Math.min(1, Math.max(0, (Math.hypot(x, y) - deadZone) / (1 - deadZone)));
      expect(Math.hypot(gotX, gotY)).toBeCloseTo(length, 2);
      expect(gotX * y - gotY * x).toBeCloseTo(0, 2);
      expect(gotX * x + gotY * y).toBeGreaterThanOrEqual(0);
    }),
  );
  expect(() => (pads.deadZone = 1)).toThrow('`deadZone` must be from 0 to below 1');
});

test('a stick that trembles at the threshold presses once', () => {
  const { step } = setUp();
  const edges = [-0.49, -0.51, -0.49, -0.52, -0.3].map((y) => step(pad([], [0, y, 0, 0]))[0]);
  expect(edges).toEqual([undefined, '+PadStickUp', undefined, undefined, '-PadStickUp']);
});

test('a trigger is an axis too', () => {
  const { step, input } = setUp();
  const squeezed = pad();
  squeezed.buttons[7] = { pressed: true, value: 0.4 };
  step(squeezed);
  expect([input.axis('PadRightTrigger'), input.axis('PadLeftTrigger')]).toEqual([0.4, 0]);
});

test('an odd pad, and a page that forbids pads, do no harm', () => {
  const { step, engine, input } = setUp();
  expect(step({ mapping: '', buttons: [{ pressed: true }], axes: [NaN, 0, -1, -1] })).toEqual([
    '+PadSouth',
    '+Pad1South',
  ]);
  vi.spyOn(navigator, 'getGamepads').mockImplementation(() => {
    throw new DOMException('Forbidden', 'SecurityError');
  });
  engine.step();
  expect(input.isPressed('PadSouth')).toBe(false);
});

test('a press that a menu consumed is gone in both its forms', () => {
  const { step, engine, input } = setUp();
  engine.addSystem(
    defineSystem([], () => input.consumeKey('PadSouth')),
    { phase: 'PreUpdate' },
  );
  step(pad([0, 1]));
  expect([input.isPressed('Pad1South'), input.isPressed('Pad1East')]).toEqual([false, true]);
});

test('the input frame carries all that a game can learn of a pad', () => {
  const live = setUp();
  let recorded: InputChange[] = [];
  live.engine.on('input', (frame) => (recorded = JSON.parse(JSON.stringify(frame))));
  live.step(pad([3], [0.3, -0.7, 0, 0]));

  const replayed = setUp();
  replayed.engine.on('input', (frame) => frame.push(...recorded));
  replayed.step();
  expect(replayed.pads.isConnected(1)).toBe(true);
  expect(replayed.input.isPressed('Pad1North')).toBe(true);
  expect(replayed.input.axis('PadStickY')).toBe(live.input.axis('PadStickY'));
});

test('rumble reaches one pad or all, and never throws for a pad that cannot', () => {
  const { step, pads } = setUp();
  const [first, second] = [pad(), pad()];
  const refusing = {
    ...pad(),
    vibrationActuator: { playEffect: () => Promise.reject(new Error()) },
  };
  step(first, null, second, refusing, { ...pad(), vibrationActuator: null });
  pads.rumble({ pad: 2, duration: 60, strong: 0.5, weak: 2 });
  pads.rumble({ pad: 9 });
  pads.rumble();
  const usual = ['dual-rumble', { duration: 200, strongMagnitude: 1, weakMagnitude: 1 }];
  expect(first.vibrationActuator.playEffect.mock.calls).toEqual([usual]);
  expect(second.vibrationActuator.playEffect.mock.calls).toEqual([
    ['dual-rumble', { duration: 5000, strongMagnitude: 0.5, weakMagnitude: 1 }],
    usual,
  ]);
  expect(() => pads.rumble({ pad: 0 })).toThrow('a whole number from 1, but got 0');
});
