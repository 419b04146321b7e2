// The mouse's buttons and its wheel, under codes like those of keys.

import type { Engine } from '../../core/index.js';
import { engineResource, hook } from '../../core/seams.js';
import type { InputChange, Pointer } from '../../core/input/index.js';
import type { Binding } from './binding.js';

/** In the order of their button numbers. */
const BUTTON_CODES = ['MouseLeft', 'MouseMiddle', 'MouseRight'];
const WHEEL_SIGNS: Readonly<Record<string, number>> = { WheelUp: -1, WheelDown: 1 };
/** CSS pixels, a little under one notch of a wheel. A trackpad sends many smaller turns. */
const NOTCH = 40;
/** Seconds without a turn after which the next counts at once, however small. */
const REST = 0.15;

/** `sign` is -1 or 1 in each step in which the wheel clicks on by a notch, and otherwise 0. */
const WheelNotch = /* @__PURE__ */ engineResource('WheelNotch', (engine) => {
  const notch = { sign: 0, lastSign: 0, turned: 0, stillFor: Infinity };
  hook(engine, 'readGestures', () => {
    const { y } = engine.input.wheel;
    notch.sign = 0;
    if (!y) return void (notch.stillFor += engine.time.realDt);
    notch.turned += Math.abs(y);
    if (notch.turned >= NOTCH || notch.stillFor > REST || Math.sign(y) !== notch.lastSign) {
      notch.sign = notch.lastSign = Math.sign(y);
      notch.turned = 0;
    }
    notch.stillFor = 0;
  });
  return notch;
});

/** Undefined for a code that is not the mouse's. `setKey` works these codes too. */
export function createMouseBinding(engine: Engine, code: string): Binding | undefined {
  const { input } = engine;
  const button = BUTTON_CODES.indexOf(code);
  if (button < 0 && !Object.hasOwn(WHEEL_SIGNS, code)) return undefined;
  const notch = button < 0 ? engine.resource(WheelNotch) : undefined;

  const reader = (state: 'isPressed' | 'wasPressed' | 'wasReleased'): (() => boolean) => {
    const isOn = (pointer: Pointer): boolean => pointer.kind !== 'touch' && pointer[state](button);
    // A notch is pressed, held and let go in one step. A menu that scrolls has emptied the wheel.
    if (notch)
      return () => input[state](code) || (notch.sign === WHEEL_SIGNS[code] && !!input.wheel.y);
    return () => input[state](code) || input.pointers.some(isOn);
  };
  const isPressed = reader('isPressed');
  return {
    isPressed,
    wasPressed: reader('wasPressed'),
    wasReleased: reader('wasReleased'),
    value: () => Number(isPressed()),
  };
}

/** The code of a button's going down or of the wheel's turning, if the change is one of those. */
export function mouseCodeOf(change: InputChange): string | undefined {
  if (change.type === 'wheel' && change.y) return change.y < 0 ? 'WheelUp' : 'WheelDown';
  const isClick = change.type === 'pointer' && change.action === 'down' && change.kind !== 'touch';
  return isClick ? BUTTON_CODES[change.button] : undefined;
}
