import { isJoystickTilted } from '../core/seams.js';
import type { Input } from '../input/index.js';
import { deviceOf, isCode } from './binding.js';
import { forAnyPad, forPad } from './pad-codes.js';

/** Consumes this step's first press on the keyboard or on `pad`, and returns its code. */
export function takePress(input: Input, pad: number | undefined): string | undefined {
  for (const change of input.frame) {
    if (change.type !== 'key' || !change.down || !isCode(change.code)) continue;
    const code = forAnyPad(change.code);
    const isFromPad = deviceOf(code) === 'Pad' && change.code === forPad(code, pad);
    // The joystick holds keys too, and a brush against it is not a choice.
    const isFromKeyboard = deviceOf(code) === 'Keyboard' && !isJoystickTilted(input);
    if (!isFromPad && !isFromKeyboard) continue;
    input.consumeKey(code);
    input.consumeKey(change.code);
    return code;
  }
  return undefined;
}

/**
 * Puts `code` in place of the action's first code on the same device. Another action that had
 * `code` gets the replaced one in exchange, so that it can still be done.
 */
export function reassign<Action extends string>(
  bindings: Record<Action, string[]>,
  action: Action,
  code: string,
): Record<Action, string[]> {
  if (bindings[action].includes(code)) return bindings;
  const replaced = bindings[action].find((other) => deviceOf(other) === deviceOf(code));
  const result = { ...bindings };
  for (const other of Object.keys(bindings) as Action[]) {
    const swapped = bindings[other].flatMap((old) => (old === code ? (replaced ?? []) : old));
    result[other] = [...new Set(swapped)];
  }
  result[action] = replaced
    ? bindings[action].map((old) => (old === replaced ? code : old))
    : [...bindings[action], code];
  return result;
}
