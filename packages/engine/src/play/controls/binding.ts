import type { Engine } from '../../core/index.js';
import { engineResource, hook } from '../../core/seams.js';
import { isJoystickTilted } from '../../core/input/seams.js';
import { clamp } from '../../core/geometry/index.js';
import { createMouseBinding } from './mouse.js';
import { KEYS, forAnyPad } from './pad-codes.js';

/** How far the joystick must tilt to press an action. */
const JOYSTICK_PRESS = 0.25;
const JOYSTICK_ENDS = /^(Right)?Joystick(Left|Right|Up|Down)$/;

/** The joysticks' axes as the last step left them, from which their presses are worked out. */
const LastTilt = /* @__PURE__ */ engineResource('LastTilt', (engine) => {
  const tilt: Record<string, number> = {};
  const remember = (): void => {
    tilt.JoystickX = engine.input.axis('JoystickX');
    tilt.JoystickY = engine.input.axis('JoystickY');
    tilt.RightJoystickX = engine.input.axis('RightJoystickX');
    tilt.RightJoystickY = engine.input.axis('RightJoystickY');
  };
  remember();
  hook(engine, 'afterstep', remember);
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
  const mouse = createMouseBinding(engine, code);
  if (mouse) return mouse;
  const { axis, sign } = axisOf(code);
  // A game or a recording can put any number in an axis.
  const push = (): number => clamp(sign * input.axis(axis) || 0, 0, 1);

  if (deviceOf(code) === 'Joystick') {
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

/** The analog value behind a code, and the way along it that the code means. */
function axisOf(code: string): { axis: string; sign: number } {
  const [, stick, end = ''] = /^(Pad.*Stick|.*Joystick)(Left|Right|Up|Down)$/.exec(code) ?? [];
  if (!stick)
    return {
      axis: code.replace(/(Axis\d)(Minus|Plus)$/, '$1'),
      sign: /Axis\dMinus$/.test(code) ? -1 : 1,
    };
  return { axis: stick + (/Left|Right/.test(end) ? 'X' : 'Y'), sign: /Left|Up/.test(end) ? -1 : 1 };
}

/** The mouse counts as part of the keyboard: the same player uses both at once. */
export function deviceOf(code: string): string {
  if (JOYSTICK_ENDS.test(code)) return 'Joystick';
  return /^(Pad|Joystick|Touch)/.exec(code)?.[0] ?? 'Keyboard';
}

/** Any name may be a key's, but those of pads and the joystick are known. */
export function isCode(code: unknown): code is string {
  if (typeof code !== 'string' || !/^\w+$/.test(code)) return false;
  if (deviceOf(code) === 'Joystick') return JOYSTICK_ENDS.test(code);
  const part = forAnyPad(code).slice('Pad'.length);
  return deviceOf(code) !== 'Pad' || KEYS.includes(part);
}
