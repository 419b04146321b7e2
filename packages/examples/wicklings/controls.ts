import { Actions, type Engine } from 'waggle-engine';

export type Action = 'left' | 'right' | 'up' | 'down' | 'dash' | 'rewind';
export type Axis = 'x' | 'y';
export type Controls = Actions<Action, Axis>;
/** Whose hands: one player's on the whole keyboard, or those on one half of it. */
export type Hands = 'whole' | 'left' | 'right';

const LEFT = {
  left: ['KeyA', 'JoystickLeft'],
  right: ['KeyD', 'JoystickRight'],
  up: ['KeyW', 'JoystickUp'],
  down: ['KeyS', 'JoystickDown'],
  dash: ['Space', 'TouchDash'],
  rewind: ['KeyR', 'TouchRewind'],
};

const RIGHT = {
  left: ['ArrowLeft', 'RightJoystickLeft'],
  right: ['ArrowRight', 'RightJoystickRight'],
  up: ['ArrowUp', 'RightJoystickUp'],
  down: ['ArrowDown', 'RightJoystickDown'],
  dash: ['Enter', 'TouchRightDash'],
  rewind: [],
};

const PAD = {
  left: ['PadLeft', 'PadStickLeft'],
  right: ['PadRight', 'PadStickRight'],
  up: ['PadUp', 'PadStickUp'],
  down: ['PadDown', 'PadStickDown'],
  dash: ['PadSouth'],
  rewind: ['PadWest'],
};

const LAYOUTS = {
  whole: { devices: [LEFT, RIGHT, PAD], pad: undefined },
  left: { devices: [LEFT, PAD], pad: 1 },
  right: { devices: [RIGHT, PAD], pad: 2 },
};

export function createControls(engine: Engine, hands: Hands): Controls {
  const { devices, pad } = LAYOUTS[hands];
  const bindings = {} as Record<Action, string[]>;
  for (const action of Object.keys(PAD) as Action[])
    bindings[action] = devices.flatMap((device) => device[action]);
  return new Actions(engine, bindings, { axes: { x: ['left', 'right'], y: ['up', 'down'] }, pad });
}
