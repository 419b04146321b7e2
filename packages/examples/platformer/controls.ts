import { Actions, TouchButton, type Engine } from 'waggle-engine';

export type Controls = Actions<'left' | 'right' | 'up' | 'down' | 'jump' | 'mute', 'run' | 'climb'>;

export function createControls(engine: Engine): Controls {
  engine
    .enableJoystick({ show: 'touch', scale: 0.6 })
    .attach(
      new TouchButton({ keys: ['TouchJump'], label: 'Jump', radius: 27, right: 21, bottom: 21 }),
    );

  // The joystick holds the arrow keys, so Up must not jump: a thumb drifts that way as it runs.
  return new Actions(
    engine,
    {
      left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
      right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
      up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
      down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
      jump: ['Space', 'KeyZ', 'PadSouth', 'TouchJump'],
      mute: ['KeyM', 'PadSelect'],
    },
    { axes: { run: ['left', 'right'], climb: ['up', 'down'] } },
  );
}
