import { expect, test, vi } from 'vitest';
import { Engine, TouchButton } from '../../../src/index.js';

function setUp() {
  const engine = Engine.headless({ width: 400, height: 300 });
  const stick = engine.enableJoystick();
  const isSpacePressed = () => {
    engine.step();
    return engine.input.isPressed('Space');
  };
  return { engine, stick, isSpacePressed };
}

test('it keeps its gaps to the safe area', () => {
  const { engine, stick } = setUp();
  const usual = stick.attach(new TouchButton({ keys: [] }));
  const corner = stick.attach(new TouchButton({ keys: [], left: 5, top: 0, radius: 10 }));
  expect([usual.x, usual.y, corner.x, corner.y]).toEqual([333, 233, 15, 10]);
  engine.dispatch({
    type: 'resize',
    width: 600,
    height: 300,
    safeArea: { x: 40, y: 0, width: 520, height: 280 },
  });
  expect([usual.x, usual.y, corner.x, corner.y]).toEqual([493, 213, 55, 10]);
});

test('each button is a source of its own', () => {
  const { engine, stick, isSpacePressed } = setUp();
  const [a, b] = [1, 2].map(() => stick.attach(new TouchButton({ keys: ['Space'] })));
  a!.hold();
  b!.hold();
  a!.release();
  expect(isSpacePressed()).toBe(true);
  engine.input.setKey('Space', true);
  b!.release();
  expect(isSpacePressed()).toBe(true);
  engine.input.setKey('Space', false);
  expect(isSpacePressed()).toBe(false);
});

test.each(['disabled', 'replaced', 'aborted'])('it lets go, and takes no press, once %s', (end) => {
  const { engine, stick, isSpacePressed } = setUp();
  const controller = new AbortController();
  const button = stick.attach(new TouchButton({ keys: ['Space'], signal: controller.signal }));
  const center = { x: button.x, y: button.y };
  button.hold();
  expect([isSpacePressed(), stick.claims(center)]).toEqual([true, true]);
  if (end === 'disabled') stick.enabled = false;
  else if (end === 'replaced') engine.enableJoystick();
  else controller.abort();
  expect([isSpacePressed(), stick.claims(center)]).toEqual([false, false]);
  button.hold();
  expect(isSpacePressed()).toBe(false);
});

test('a destroyed button is no longer drawn', () => {
  const { stick } = setUp();
  const button = stick.attach(new TouchButton({ keys: [] }));
  const draw = vi.spyOn(button, 'draw');
  const ctx = new Proxy({}, { get: () => () => {} }) as CanvasRenderingContext2D;
  stick.draw(ctx);
  button.destroy();
  stick.draw(ctx);
  expect(draw).toHaveBeenCalledOnce();
});

test('bad options are refused', () => {
  expect(() => new TouchButton({ keys: 'Space' as never })).toThrow('`keys` must be a list');
  expect(() => new TouchButton({ keys: [], top: NaN })).toThrow('`top` must be a finite number');
});
