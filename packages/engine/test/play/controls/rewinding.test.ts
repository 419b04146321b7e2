import { expect, test, vi } from 'vitest';
import { Reruns, Rewinders } from '../../../src/core/state/seams.js';
import {
  Actions,
  Engine,
  GamepadPlugin,
  GesturePlugin,
  TouchButton,
  captureState,
  onFullscreenChange,
  restoreState,
  type InputChange,
} from '../../../src/index.js';
import { pad, plug } from './fake-pads.js';

const finger = (action: string, x = 50) =>
  ({ type: 'pointer', action, id: 1, kind: 'touch', x, y: 50, button: 0 }) as InputChange;

test('actions, the wheel, gestures and fullscreen read the same when steps are run again', () => {
  const engine = Engine.headless();
  const actions = new Actions(engine, { next: ['WheelDown'], right: ['JoystickRight'] });
  const gestures = engine.use(GesturePlugin);
  let seen: string[] = [];
  const see = (name: string, isOn: unknown) => isOn && seen.push(`${name} ${engine.time.step}`);
  onFullscreenChange(engine, (isOn) => see('fullscreen', isOn));
  engine.start({
    update() {
      for (const name of ['next', 'right'] as const) see(name, actions.wasPressed(name));
      for (const name of ['tap', 'doubleTap'] as const) see(name, gestures[name]);
    },
  });
  const turn: InputChange = { type: 'wheel', x: 0, y: 25 };
  const axis = (name: string): InputChange => ({ type: 'axis', name, value: 1 });
  const frames = [
    [turn, finger('down')],
    [turn, finger('up'), axis('Fullscreen')],
    [turn, finger('down'), axis('JoystickX')],
    [turn, finger('up')],
  ];
  const play = (frame: InputChange[]) => {
    for (const change of frame) engine.input.queue(change);
    engine.step();
  };
  const rewinder = engine.resource(Rewinders);
  for (const frame of frames) {
    const [snapshot, before] = [rewinder.capture(), [...seen]];
    play(frame);
    rewinder.restore(snapshot, true);
    seen = before;
    play(frame);
  }
  expect(seen.join()).toBe('next 1,fullscreen 2,tap 2,next 3,right 3,tap 4,doubleTap 4');
});

test('bindings and a wait for a key go back', () => {
  const engine = Engine.headless();
  const actions = new Actions(engine, { jump: ['Space'] });
  const idle = captureState(engine);
  actions.rebind('jump');
  const waiting = captureState(engine);
  const press = (code: string) => (engine.input.setKey(code, true), engine.step());
  press('KeyA');
  restoreState(engine, waiting);
  expect([actions.rebinding, actions.bindings.jump]).toEqual(['jump', ['Space']]);
  press('KeyB');
  expect(actions.bindings.jump).toEqual(['KeyB']);
  actions.rebind('jump');
  restoreState(engine, idle);
  press('KeyC');
  expect([actions.rebinding, actions.bindings.jump]).toEqual([null, ['Space']]);
});

test('a restored press whose finger has lifted is no long press', () => {
  const engine = Engine.headless();
  const gestures = engine.use(GesturePlugin);
  const onLongPress = vi.fn();
  engine.start({ update: () => gestures.longPress && onLongPress() });
  const touch = (action: string) => (engine.input.queue(finger(action)), engine.step());
  touch('down');
  const state = captureState(engine);
  touch('up');
  restoreState(engine, state);
  engine.step(60);
  expect(onLongPress).not.toHaveBeenCalled();
});

test('the joystick is enabled again, with the buttons that it had', () => {
  const engine = Engine.headless();
  const joystick = engine.enableJoystick();
  const jump = joystick.attach(new TouchButton({ keys: ['Space'] }));
  const state = captureState(engine);
  jump.destroy();
  const fire = joystick.attach(new TouchButton({ keys: ['KeyX'] }));
  joystick.enabled = false;
  restoreState(engine, state);
  jump.hold();
  fire.hold();
  engine.step();
  expect(['Space', 'KeyX'].map((code) => engine.input.isPressed(code))).toEqual([true, false]);
});

test('in a correction, a repeated rumble is not felt again, and a mistaken one stops', () => {
  const engine = Engine.headless();
  const pads = engine.use(GamepadPlugin);
  const device = pad();
  plug(device);
  let isHit = true;
  engine.start({ update: () => isHit && pads.rumble() });
  engine.resource(Reruns).isPredicting = true;
  const rewinder = engine.resource(Rewinders);
  const snapshot = rewinder.capture();
  const counts = [true, true, false].map((outcome) => {
    isHit = outcome;
    rewinder.restore(snapshot, true);
    engine.step();
    const { playEffect, reset } = device.vibrationActuator;
    return `${playEffect.mock.calls.length} played, ${reset.mock.calls.length} stopped`;
  });
  expect(counts).toEqual(['1 played, 0 stopped', '1 played, 0 stopped', '1 played, 1 stopped']);
});
