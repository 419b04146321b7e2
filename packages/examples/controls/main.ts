import {
  Actions,
  Engine,
  GamepadPlugin,
  RectangleShape,
  SaveSlot,
  Text,
  TouchButton,
  keepInside,
  keepState,
  keyLabel,
} from 'waggle-engine';

const SPEED = 180; // pixels a second
const DASH_TIME = 0.15; // seconds

const canvas = document.querySelector('canvas')!;
const engine = new Engine(canvas, {
  width: 480,
  height: 480,
  fit: 'contain',
  background: '#1f2330',
});
const pads = engine.use(GamepadPlugin);

// The button has a code of its own, so it still works after the player chooses another key.
engine.enableJoystick().attach(new TouchButton({ keys: ['TouchDash'], label: 'Dash', radius: 45 }));

const actions = new Actions(
  engine,
  {
    left: ['ArrowLeft', 'PadLeft', 'PadStickLeft', 'JoystickLeft'],
    right: ['ArrowRight', 'PadRight', 'PadStickRight', 'JoystickRight'],
    up: ['ArrowUp', 'PadUp', 'PadStickUp', 'JoystickUp'],
    down: ['ArrowDown', 'PadDown', 'PadStickDown', 'JoystickDown'],
    dash: ['Space', 'PadSouth', 'TouchDash'],
  },
  { axes: { moveX: ['left', 'right'], moveY: ['up', 'down'] } },
);
// Apart from the rest, so that no choice of the player's can take these keys away.
const REBIND_KEYS = ['KeyR', 'PadSelect'];
const menu = new Actions(engine, { rebind: REBIND_KEYS });
const slot = new SaveSlot('waggle-example-controls', {
  engine,
  version: 1,
  defaults: actions.bindings,
});
actions.restore(slot.load());

const room = { x: 0, y: 0, width: engine.width, height: engine.height };
const hero = engine.stage.add(
  new RectangleShape({ x: 220, y: 220, width: 40, height: 40, fill: '#ffc83d' }),
);
const status = engine.hud.add(new Text('', { x: 16, y: 16, font: '20px sans-serif' }));
const dash = keepState(engine, { secondsLeft: 0 });

engine.start({
  update(dt) {
    if (menu.wasPressed('rebind')) {
      actions.rebind('dash', {
        mouse: true,
        cancelWith: ['Escape', 'PadStart', ...REBIND_KEYS],
        onEnd: () => slot.update(() => actions.bindings),
      });
    }
    if (actions.wasPressed('dash')) {
      dash.secondsLeft = DASH_TIME;
      pads.rumble({ duration: DASH_TIME, strong: 0.5 });
    }
    dash.secondsLeft -= dt;
    const speed = dash.secondsLeft > 0 ? 4 * SPEED : SPEED;
    const direction = actions.vector('moveX', 'moveY');
    hero.x += direction.x * speed * dt;
    hero.y += direction.y * speed * dt;
    keepInside(hero, room);

    const [key, button] = actions.bindings.dash.map((code) => keyLabel(engine, code));
    const pad = pads.isConnected()
      ? 'A pad is connected.'
      : 'No pad yet: press one of its buttons.';
    status.text = actions.rebinding
      ? 'Press a key, or a mouse or pad button.\nEscape keeps the old one.'
      : `Dash: ${key}, or ${button} on a pad\n${pad}`;
  },
});
