import { defineResource, type Engine } from '../core/index.js';
import { isJoystickTilted } from '../core/seams.js';
import { BUTTONS, STICK_ENDS, forAnyPad } from './pad-codes.js';

/** How far the joystick must tilt to press an action. */
const JOYSTICK_PRESS = 0.25;
const JOYSTICK_ENDS = /^Joystick(Left|Right|Up|Down)$/;

/** The joystick's axes as the last step left them, from which its presses are worked out. */
const LastTilt = /* @__PURE__ */ defineResource('LastTilt', (engine) => {
  const tilt: Record<string, number> = {};
  const remember = (): void => {
    tilt.JoystickX = engine.input.axis('JoystickX');
    tilt.JoystickY = engine.input.axis('JoystickY');
  };
  remember();
  engine.on('afterstep', remember);
  return tilt;
});

/** One thing that a player can press or push. */
export interface Binding {
  isPressed(): boolean;
  wasPressed(): boolean;
  wasReleased(): boolean;
  /** From 0 to 1. */
  value(): number;
}

/** @param isAnalog Whether the action is bound to the joystick as well. */
export function createBinding(engine: Engine, code: string, isAnalog: boolean): Binding {
  const { input } = engine;
  const [, stick, end = ''] = /^(Pad.*Stick|Joystick)(Left|Right|Up|Down)$/.exec(code) ?? [];
  const axis = stick ? stick + (/Left|Right/.test(end) ? 'X' : 'Y') : code;
  const sign = /Left|Up/.test(end) ? -1 : 1;
  const push = (): number => Math.max(0, sign * input.axis(axis));

  if (stick === 'Joystick') {
    const lastTilt = engine.resource(LastTilt);
    const is = (): boolean => push() > JOYSTICK_PRESS;
    const was = (): boolean => sign * lastTilt[axis]! > JOYSTICK_PRESS;
    return {
      isPressed: is,
      wasPressed: () => is() && !was(),
      wasReleased: () => was() && !is(),
      value: push,
    };
  }

  // The joystick also holds these keys, whose full push would drown its gentle one.
  const yieldsToJoystick = isAnalog && /^(Arrow|Key[WASD]$)/.test(code);
  const isPressed = (): boolean => input.isPressed(code);
  return {
    isPressed,
    wasPressed: () => input.wasPressed(code),
    wasReleased: () => input.wasReleased(code),
    value: () => (yieldsToJoystick && isJoystickTilted(input) ? 0 : push() || Number(isPressed())),
  };
}

export function deviceOf(code: string): string {
  return /^(Pad|Joystick|Touch)/.exec(code)?.[0] ?? 'Keyboard';
}

/** Any name may be a key's, but those of pads and the joystick are known. */
export function isCode(code: unknown): code is string {
  if (typeof code !== 'string' || !/^\w+$/.test(code)) return false;
  if (deviceOf(code) === 'Joystick') return JOYSTICK_ENDS.test(code);
  const part = forAnyPad(code).slice('Pad'.length);
  return deviceOf(code) !== 'Pad' || BUTTONS.includes(part) || STICK_ENDS.includes(part);
}
