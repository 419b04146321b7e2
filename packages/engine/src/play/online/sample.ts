import { clamp, type Point } from '../../core/geometry/index.js';
import type { Actions } from '../controls/index.js';
import { FULL_PUSH, MAX_AIM, type Controls } from './wire.js';

/** What the player at this machine holds. A tap that begins and ends in one step counts as held. */
export function sample(
  actions: Actions<string, string>,
  names: readonly string[],
  aim?: Point,
): Controls {
  let pressed = 0;
  let isAnalog = false;
  const pushes = names.map((name, index) => {
    const isTap = actions.wasPressed(name) && !actions.isPressed(name);
    const bit = Number(isTap || actions.isPressed(name));
    const push = isTap ? FULL_PUSH : Math.round(actions.value(name) * FULL_PUSH);
    pressed |= bit << index;
    isAnalog ||= push !== bit * FULL_PUSH;
    return push;
  });
  return [pressed, toAim(aim?.x), toAim(aim?.y), ...(isAnalog ? pushes : [])];
}

function toAim(coordinate = 0): number {
  return clamp(Math.round(coordinate), -MAX_AIM, MAX_AIM) || 0;
}
