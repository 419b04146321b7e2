import type { Engine } from '../../core/index.js';
import { InputClaims, isJoystickTilted } from '../../core/input/seams.js';
import type { Input, InputChange } from '../../core/input/index.js';
import { deviceOf, isCode } from './binding.js';
import { mouseCodeOf } from './mouse.js';
import { forAnyPad, forPad } from './pad-codes.js';

/**
 * Takes this step's first press on the keyboard, on `pad` or, if asked, on the mouse, so that
 * neither the game nor a menu sees it. Returns its code.
 */
export function takePress(
  engine: Engine,
  pad: number | undefined,
  mouse: boolean,
): string | undefined {
  const { input } = engine;
  for (const change of input.frame) {
    const code = keyCodeOf(change, input, pad) ?? (mouse ? mouseCodeOf(change) : undefined);
    if (!code) continue;
    const { taken } = engine.resource(InputClaims);
    taken.add(change);
    // One pad's press comes under the name for any pad too, and that is what a menu reads.
    for (const other of input.frame) {
      if (other.type === 'key' && other.down && other.code === code) taken.add(other);
    }
    input.consumeKey(code);
    if (change.type === 'key') input.consumeKey(change.code);
    else if (change.type === 'pointer') input.consumePointer(change.id, change.button);
    else input.wheel.y = 0;
    return code;
  }
  return undefined;
}

function keyCodeOf(change: InputChange, input: Input, pad: number | undefined): string | undefined {
  if (change.type !== 'key' || !change.down || !isCode(change.code)) return undefined;
  const code = forAnyPad(change.code);
  const isFromPad = deviceOf(code) === 'Pad' && change.code === forPad(code, pad);
  // The joystick holds keys too, and a brush against it is not a choice.
  const isFromKeyboard = deviceOf(code) === 'Keyboard' && !isJoystickTilted(input);
  return isFromPad || isFromKeyboard ? code : undefined;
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
  const replaced = replacedBy(code, bindings[action]);
  const result = exchange(bindings, code, replaced);
  result[action] = replaced
    ? bindings[action].map((old) => (old === replaced ? code : old))
    : [...bindings[action], code];
  return result;
}

/** The first of `codes` that is on the same device as `code`. */
export function replacedBy(code: string, codes: readonly string[]): string | undefined {
  return codes.find((other) => deviceOf(other) === deviceOf(code));
}

/** Takes `code` from each action that has it, and gives that one `inReturn`, if there is one. */
export function exchange<Action extends string>(
  bindings: Record<Action, string[]>,
  code: string,
  inReturn: string | undefined,
): Record<Action, string[]> {
  const result = { ...bindings };
  for (const action of Object.keys(bindings) as Action[]) {
    const swapped = bindings[action].flatMap((old) => (old === code ? (inReturn ?? []) : old));
    result[action] = [...new Set(swapped)];
  }
  return result;
}
