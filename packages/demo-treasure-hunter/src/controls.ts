import { Actions, type Engine } from 'waggle-engine';

/** The on-screen joystick is not listed, because it holds the arrow keys. */
const BINDINGS = {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
  pause: ['Escape', 'KeyP', 'PadStart'],
};

export type Controls = Actions<keyof typeof BINDINGS, 'x' | 'y'>;

export function createControls(engine: Engine): Controls {
  return new Actions(engine, BINDINGS, { axes: { x: ['left', 'right'], y: ['up', 'down'] } });
}
