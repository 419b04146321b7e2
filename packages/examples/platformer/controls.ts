import { Actions, TouchButton, type Engine } from 'waggle-engine';

export type Controls = Actions<
  'left' | 'right' | 'up' | 'down' | 'jump' | 'rewind' | 'mute',
  'run' | 'climb'
>;

const TOUCH_BUTTONS = [
  { keys: ['TouchJump'], label: 'Jump', radius: 27, right: 21, bottom: 21 },
  { keys: ['TouchRewind'], label: 'Undo', radius: 18, right: 12, bottom: 84 },
  { keys: ['Escape'], label: 'II', radius: 14, right: 6, top: 22 },
];

export function createControls(engine: Engine): Controls {
  const stick = engine.enableJoystick({ show: 'touch', scale: 0.6 });
  for (const button of TOUCH_BUTTONS) stick.attach(new TouchButton(button));

  // The joystick holds the arrow keys, so Up must not jump: a thumb drifts that way as it runs.
  return new Actions(
    engine,
    {
      left: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadStickLeft'],
      right: ['ArrowRight', 'KeyD', 'PadRight', 'PadStickRight'],
      up: ['ArrowUp', 'KeyW', 'PadUp', 'PadStickUp'],
      down: ['ArrowDown', 'KeyS', 'PadDown', 'PadStickDown'],
      jump: ['Space', 'KeyZ', 'PadSouth', 'TouchJump'],
      rewind: ['KeyR', 'PadWest', 'TouchRewind'],
      mute: ['KeyM', 'PadSelect'],
    },
    { axes: { run: ['left', 'right'], climb: ['up', 'down'] } },
  );
}
