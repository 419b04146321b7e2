import { describe, expect, test } from 'vitest';
import { Actions, Button, Engine, Tester, TouchButton, TouchStick } from '../../../src/index.js';
import { onFullscreenChange } from '../../../src/index.js';
import { setUp } from '../ui/setup.js';
import { pad, plug } from './fake-pads.js';

describe('the mouse', () => {
  test('its buttons are held, pressed and released, but not by a finger or on a menu', () => {
    const { engine, mouse, finger, watch } = setUp();
    const actions = new Actions(engine, { fire: ['MouseLeft'], aim: ['MouseRight'] });
    engine.hud.add(new Button('Menu'));
    const fire = watch(() =>
      [actions.wasPressed, actions.isPressed, actions.wasReleased]
        .map((read) => +read.call(actions, 'fire'))
        .join(''),
    );
    mouse.down(400, 300);
    engine.step();
    mouse.up();
    finger().click(400, 300);
    mouse.click(9, 9);
    expect(fire.join(' ')).toBe('110 010 001 000 000 000 000');
    mouse.queue('down', 400, 300, 2);
    engine.step();
    expect([actions.value('aim'), actions.value('fire')]).toEqual([1, 0]);
  });

  test("each notch of a wheel is a press, and a trackpad's trickle only a few", () => {
    const { engine, wheel, watch } = setUp();
    const actions = new Actions(engine, { next: ['WheelDown'], last: ['WheelUp'] });
    const presses = watch(() => +actions.wasPressed('next') - +actions.wasPressed('last'));
    for (const turn of [100, 100, 0, -48]) wheel(turn);
    expect(presses.splice(0)).toEqual([1, 1, 0, -1]);
    for (let i = 0; i < 30; i++) wheel(3);
    expect([presses[0], presses.filter(Boolean).length]).toEqual([1, 3]);
  });

  test('rebind hears it only if asked, and the press reaches neither game nor menu', () => {
    const { engine, mouse, wheel, take, watch } = setUp();
    const actions = new Actions(engine, { fire: ['KeyX', 'PadWest'] });
    const fired = watch(() => actions.isPressed('fire'));
    engine.hud.add(new Button('Menu'));
    actions.rebind('fire');
    mouse.click(400, 300);
    expect(actions.rebinding).toBe('fire');
    actions.rebind('fire', { mouse: true });
    mouse.click(9, 9);
    expect(actions.bindings.fire).toEqual(['MouseLeft', 'PadWest']);
    actions.rebind('fire', { mouse: true });
    mouse.move(400, 300);
    wheel(-100);
    expect(actions.bindings.fire).toEqual(['WheelUp', 'PadWest']);
    expect([take('click'), fired.includes(true)]).toEqual([[], false]);
  });
});

describe('a pad with no standard mapping', () => {
  const plugAxes = (...axes: number[]) => plug({ ...pad([], axes), mapping: '' });

  test('has its direction pad on axes 6 and 7, and triggers that rest at -1', () => {
    const engine = Engine.headless();
    const actions = new Actions(engine, { up: ['PadUp'], gas: ['PadAxis2Plus'] });
    actions.rebind('up');
    plugAxes(0, 0, -1, 0, 0, -1, 0, 0, 0, 3.28);
    engine.step(30);
    expect([actions.rebinding, actions.value('gas')]).toEqual(['up', 0]);
    for (const y of [-1, 0, -1]) {
      plugAxes(0, 0, -1, 0, 0, -1, 0, y);
      engine.step();
    }
    expect([actions.bindings.up, actions.value('up')]).toEqual([['PadAxis7Minus'], 1]);
    plugAxes(0, 0, 0.2, 0, 0, -1, 0, 0);
    engine.step();
    expect([actions.value('gas'), actions.value('up')]).toEqual([0.5, 0]);
  });

  test('a direction that was held when it was first seen works once it is let go', () => {
    const engine = Engine.headless();
    const actions = new Actions(engine, { left: ['PadAxis6Minus'], right: ['PadAxis6Plus'] });
    const hold = (x: number) => {
      plugAxes(0, 0, 0, 0, 0, 0, x, 0);
      engine.step(30);
      return actions.value('right') - actions.value('left');
    };
    expect([-1, 0, -1, 1].map(hold)).toEqual([0, 0, -1, 1]);
  });
});

describe('sticks', () => {
  test('a right one sets its own axes, holds no key, and hides with the first', () => {
    const { engine, watch } = setUp();
    const actions = new Actions(engine, { aimUp: ['RightJoystickUp'] });
    const joystick = engine.enableJoystick();
    const right = joystick.attach(new TouchStick(engine, { side: 'right' }));
    const seen = watch(() => [actions.value('aimUp'), engine.input.isPressed('ArrowUp')]);
    const presses = watch(() => actions.wasPressed('aimUp'));
    expect([right.baseX, right.baseY]).toEqual([720, 520]);
    new Tester(engine).drag({ x: 720, y: 520 }, { x: 720, y: 400 }, { kind: 'touch' });
    expect(seen.slice(-2)).toEqual([
      [1, false],
      [0, false],
    ]);
    expect(presses.filter(Boolean)).toHaveLength(1);
    joystick.enabled = false;
    expect(right.visible).toBe(false);
  });

  test('a floating one comes to a finger in its half, but gives way to buttons and the mouse', () => {
    const { engine, watch, take } = setUp();
    const stick = (engine.touchControls = new TouchStick(engine, { floating: true }));
    stick.attach(new TouchButton({ keys: ['KeyX'], left: 200, top: 200 }));
    engine.hud.add(new Button('Menu'));
    const seen = watch(
      () => `${stick.baseX} ${stick.direction.x} ${engine.input.pointer.isPressed()}`,
    );
    const fired = watch(() => engine.input.isPressed('KeyX'));
    const tester = new Tester(engine);
    const pull = (x: number, kind: 'touch' | 'mouse') => {
      tester.drag({ x, y: 100 }, { x: x + 60, y: 100 }, { kind });
      return seen.at(-2);
    };
    expect([pull(300, 'touch'), pull(500, 'touch'), pull(300, 'mouse')]).toEqual([
      '300 1 false',
      '80 0 true',
      '80 0 true',
    ]);
    tester.gestures.tap('Menu');
    tester.gestures.tap({ x: 232, y: 232 });
    expect([take('click'), fired.includes(true)]).toEqual([['click Menu'], true]);
  });

  test("a button scales with the joystick's scale, and lines up with it", () => {
    const joystick = setUp().engine.enableJoystick({ scale: 0.5 });
    const button = joystick.attach(new TouchButton({ keys: ['Space'], radius: 45, scale: 0.5 }));
    expect([button.radius, 800 - button.x, button.y]).toEqual([
      22.5,
      joystick.baseX,
      joystick.baseY,
    ]);
  });
});

test('a change of fullscreen is heard once, in a step', () => {
  const engine = Engine.headless();
  const heard: boolean[] = [];
  onFullscreenChange(engine, (on) => heard.push(on));
  for (const value of [0, 1, 1, 0]) {
    engine.input.setAxis('Fullscreen', value);
    engine.step(2);
  }
  expect(heard).toEqual([true, false]);
});
