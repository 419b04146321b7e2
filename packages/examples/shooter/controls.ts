import { Actions, type Engine } from 'waggle-engine';

const BINDINGS = {
  left: ['ArrowLeft', 'KeyA', 'PadStickLeft', 'JoystickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadStickRight', 'JoystickRight'],
  up: ['ArrowUp', 'KeyW', 'PadStickUp', 'JoystickUp'],
  down: ['ArrowDown', 'KeyS', 'PadStickDown', 'JoystickDown'],
};

export type Controls = Actions<keyof typeof BINDINGS, 'x' | 'y'>;

export function createControls(engine: Engine): Controls {
  return new Actions(engine, BINDINGS, { axes: { x: ['left', 'right'], y: ['up', 'down'] } });
}
