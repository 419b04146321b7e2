// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { Engine, Joystick } from 'waggle-engine';
import { setHidden } from '../frames.js';

const KEYS = ['ArrowLeft', 'KeyA', 'ArrowRight', 'KeyD', 'ArrowUp', 'KeyW', 'ArrowDown', 'KeyS'];

/** A 400 by 300 canvas with no 2D context; the base is at (80, 220). */
function setUp(rect = new DOMRect(0, 0, 400, 300)) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.getBoundingClientRect = () => rect;
  canvas.getContext = () => null;
  const engine = new Engine(canvas, { width: 400, height: 300 });
  onTestFinished(() => engine.destroy());
  const mouse = (type: string, clientX = 0, clientY = 0, button = 0, extra = {}) =>
    (type === 'mousedown' ? canvas : window).dispatchEvent(
      Object.assign(new MouseEvent(type, { clientX, clientY, button }), extra),
    );
  const touch = (type: string, identifier: number, clientX = 0, clientY = 0) =>
    canvas.dispatchEvent(
      Object.assign(new Event(type, { cancelable: true }), {
        changedTouches: [{ identifier, clientX, clientY }],
      }),
    );
  const held = () => (engine.step(), KEYS.filter((code) => engine.input.isPressed(code)).join(' '));
  return { engine, canvas, mouse, touch, held, stick: engine.enableJoystick() };
}

test('without a 2D context only drawing throws', () => {
  const { engine } = setUp();
  engine.step();
  expect(() => engine.render()).toThrow('no 2D context');
});

test('there is none at first, and each new one destroys the last', () => {
  expect(Engine.headless().touchControls).toBeNull();
  const { engine, stick, mouse, held } = setUp();
  const button = stick.attach({ draw() {}, destroy: vi.fn() });
  mouse('mousedown', 110, 220);
  const next = engine.enableJoystick();
  expect([engine.touchControls === next, held(), button.destroy.mock.calls.length]).toEqual([
    true,
    '',
    1,
  ]);
  engine.destroy();
  mouse('mousedown', 110, 220);
  expect([engine.touchControls, stick.active, next.active]).toEqual([null, false, false]);
});

test('its measures have defaults, can be assigned, and follow a resize', () => {
  const { engine, stick, canvas } = setUp();
  expect(stick).toMatchObject({
    margin: 35,
    radius: 45,
    knobRadius: 18,
    deadZone: 10,
    touchId: null,
  });
  expect(stick).toMatchObject({ baseX: 80, baseY: 220, stickX: 80, stickY: 220, active: false });
  stick.radius = 50;
  canvas.height = 500;
  window.dispatchEvent(new Event('resize'));
  expect(stick).toMatchObject({ baseX: 85, baseY: 415, stickY: 415 });
  expect(engine.enableJoystick({ scale: 0.5 })).toMatchObject({ baseX: 40, deadZone: 5 });
  expect(() => stick.draw(null)).not.toThrow();
});

test('a press within radius + 20 takes it, and the knob stays within the radius', () => {
  const { stick, mouse } = setUp();
  mouse('mousedown', 146, 220);
  expect(stick.active).toBe(false);
  mouse('mousedown', 145, 220);
  expect(stick).toMatchObject({ active: true, touchId: null, stickX: 125, stickY: 220 });
  mouse('mousemove', 80 - 300, 220 + 400);
  expect([stick.stickX, stick.stickY]).toEqual([53, 256]);
});

test.each([
  [10, -10, ''],
  [-11, 0, 'ArrowLeft KeyA'],
  [11, 10, 'ArrowRight KeyD'],
  [0, -11, 'ArrowUp KeyW'],
  [-20, 20, 'ArrowLeft KeyA ArrowDown KeyS'],
])('an offset of (%d, %d) holds "%s"', (dx, dy, keys) => {
  const { mouse, held } = setUp();
  mouse('mousedown', 80 + dx, 220 + dy);
  expect(held()).toBe(keys);
});

test('there is one holder, and finger 0 is a finger', () => {
  const { stick, touch, mouse } = setUp();
  expect(touch('touchstart', 0, 100, 220)).toBe(false);
  touch('touchstart', 1, 60, 220);
  touch('touchmove', 1, 50, 220);
  touch('touchend', 1);
  mouse('mousedown', 60, 220);
  mouse('mouseup');
  expect(stick).toMatchObject({ active: true, touchId: 0, stickX: 100 });
  touch('touchend', 0);
  expect(stick).toMatchObject({ active: false, touchId: null, stickX: 80 });
});

test('other buttons, and mouse events made from touches, are ignored', () => {
  const { stick, mouse } = setUp();
  mouse('mousedown', 100, 220, 2);
  mouse('mousedown', 100, 220, 0, { sourceCapabilities: { firesTouchEvents: true } });
  expect(stick.active).toBe(false);
  mouse('mousedown', 100, 220);
  mouse('mouseup', 100, 220, 2);
  expect(stick.active).toBe(true);
});

test.each(['mouseup', 'mouseleave', 'mouseout', 'blur', 'hidden', 'disabled'])(
  '%s lets go',
  (cause) => {
    const { stick, mouse, held } = setUp();
    mouse('mousedown', 110, 220);
    expect(held()).toBe('ArrowRight KeyD');
    if (cause === 'hidden') [true, false].forEach(setHidden);
    else if (cause === 'disabled') stick.enabled = false;
    else mouse(cause);
    expect([held(), stick.active, stick.stickX]).toEqual(['', false, 80]);
  },
);

test('the stick and the keyboard hold keys apart', () => {
  const { touch, held } = setUp();
  window.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD' }));
  touch('touchstart', 4, 110, 220);
  touch('touchcancel', 4);
  expect(held()).toBe('KeyD');
  touch('touchstart', 4, 110, 220);
  window.dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyD' }));
  expect(held()).toBe('ArrowRight KeyD');
});

test('client coordinates are scaled to the bitmap, by 1 where a CSS side is 0', () => {
  const scaled = setUp(new DOMRect(10, 20, 200, 150));
  scaled.mouse('mousedown', 10 + 50, 20 + 110);
  expect([scaled.stick.stickX, scaled.stick.stickY]).toEqual([100, 220]);
  const flat = setUp(new DOMRect(0, 0, 400, 0));
  flat.touch('touchstart', 0, 100, 0.75);
  expect([flat.stick.stickX, flat.stick.stickY]).toEqual([100, 225]);
});

test('it works with no engine, even when the input has no setKey', () => {
  const { canvas, mouse } = setUp();
  const setKey = vi.fn();
  const [wired, bare] = [new Joystick(canvas, { setKey }), new Joystick(canvas, {})];
  mouse('mousedown', 125, 220);
  expect([bare.stickX, bare.direction.x]).toEqual([125, 1]);
  setKey.mockClear();
  wired.destroy();
  bare.destroy();
  mouse('mousedown', 125, 220);
  expect(setKey.mock.calls).toEqual(KEYS.map((code) => [code, false, 'joystick']));
});

test('headless, it gives keys and an analog direction in the next step', () => {
  const engine = Engine.headless({ width: 400, height: 300 });
  const stick = engine.enableJoystick();
  stick.hold({ x: 80, y: 220 + 27.5 });
  expect(stick.direction).toEqual({ x: 0, y: 0 });
  engine.step();
  expect([stick.direction, engine.input.isPressed('KeyS')]).toEqual([{ x: 0, y: 0.5 }, true]);
});

test("with show: 'touch' it waits for a touch", () => {
  const { engine, mouse, touch } = setUp();
  const stick = engine.enableJoystick({ show: 'touch' });
  mouse('mousedown', 100, 220);
  expect([stick.visible, stick.active]).toEqual([false, false]);
  touch('touchstart', 1, 300, 20);
  expect(stick.visible).toBe(true);
});
