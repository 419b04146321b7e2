import { Actions, TouchButton, keyLabel, type Engine } from 'waggle-engine';

/** What the player can rebind. The touch codes stay, whatever is chosen. */
export const BINDINGS = {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft', 'JoystickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight', 'JoystickRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp', 'JoystickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown', 'JoystickDown'],
  jump: ['Space', 'KeyZ', 'PadSouth', 'TouchJump'],
  throw: ['KeyX', 'PadWest', 'TouchThrow'],
  bag: ['KeyC', 'PadNorth'],
};

export type Action = keyof typeof BINDINGS;
export type Controls = Actions<Action, 'run' | 'climb'>;

/** These two cancel a rebinding, so no action can take them. */
export const PAUSE_KEYS = ['Escape', 'PadStart'];

export function createControls(engine: Engine): Controls {
  return new Actions(engine, BINDINGS, { axes: { run: ['left', 'right'], climb: ['up', 'down'] } });
}

/** A stick and two buttons, which come out at the first touch and end with `signal`. */
export function addTouchControls(engine: Engine, signal: AbortSignal): void {
  const stick = engine.enableJoystick({ show: 'touch', scale: 0.55 });
  stick.attach(
    new TouchButton({ keys: ['TouchJump'], label: '▲', radius: 23, right: 12, bottom: 22 }),
  );
  stick.attach(
    new TouchButton({ keys: ['TouchThrow'], label: '●', radius: 20, right: 64, bottom: 10 }),
  );
  signal.addEventListener('abort', () => stick.destroy());
}

/** An action's first key and its first pad button, as the player sees them. */
export function labelsOf(
  engine: Engine,
  controls: Controls,
  action: Action,
): { key: string; pad: string } {
  const codes = controls.bindings[action];
  const label = (code: string | undefined): string => (code ? keyLabel(engine, code) : '–');
  return {
    key: label(codes.find((code) => !/^(Pad|Touch|Joystick)/.test(code))),
    pad: label(codes.find((code) => code.startsWith('Pad'))),
  };
}
