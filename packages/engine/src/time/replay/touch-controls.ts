// On-screen controls follow the device and the fingers, between steps. A game should read the keys
// and axes that they hold, but if it reads the controls themselves, a recording keeps what it saw.

import { askOutside, type Engine, type Plugin } from '../../core/index.js';
import { Joystick, type TouchControls } from '../../core/input/index.js';
import { mountOf } from '../../core/input/seams.js';
import { hook, isStepping } from '../../core/seams.js';
import { stepsRun } from '../../core/state/seams.js';

/** The topic of these answers. */
export const TOUCH_CONTROLS = 'touchControls';
const MEMBERS = ['visible', 'active', 'touchId', 'baseX', 'baseY', 'stickX', 'stickY'];

export const RecordedTouchControls: Plugin = {
  install(engine) {
    const known = new WeakSet<TouchControls>();
    let count = 0;
    const follow = (control: TouchControls | null): void => {
      if (control && !known.has(control)) {
        known.add(control);
        count++;
        for (const member of MEMBERS) if (member in control) askFor(engine, control, member, count);
      }
      if (!(control instanceof Joystick)) return;
      const { attached } = mountOf(control);
      for (let i = 0; i < attached.length; i++) follow(attached[i]!);
    };
    let { touchControls } = engine;
    Object.defineProperty(engine, 'touchControls', {
      get: () => touchControls,
      set: (control: TouchControls | null) => follow((touchControls = control)),
    });
    hook(engine, 'startGameCode', () => follow(touchControls));
  },
};

/** Puts an accessor in front of a field or a getter, through which the game's reads are recorded. */
function askFor(engine: Engine, control: object, member: string, nth: number): void {
  const own = Object.getOwnPropertyDescriptor(control, member);
  const inner: object = Object.create(Object.getPrototypeOf(control), own ? { [member]: own } : {});
  const isField = !!own && 'value' in own;
  const read = (): unknown => Reflect.get(inner, member, control);
  Object.defineProperty(control, member, {
    get() {
      // The set-up may ask whether it shows. A draw must show it as it is on this device.
      const isGames =
        isStepping(engine) || (member === 'visible' && !engine.running && !stepsRun(engine));
      return isGames ? askOutside(engine, TOUCH_CONTROLS, `${nth} ${member}`, read) : read();
    },
    set: (value) => Reflect.set(inner, member, value, isField ? inner : control),
  });
}
