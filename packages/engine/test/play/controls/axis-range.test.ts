import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Actions, Engine } from 'waggle-engine';

test.each(['PadStick', 'Joystick'])('an axis stays from -1 to 1, whatever %s gives', (stick) => {
  const engine = Engine.headless();
  const bindings = { left: [`${stick}Left`], right: [`${stick}Right`] };
  const actions = new Actions(engine, bindings, { axes: { run: ['left', 'right'] } });
  const read = (value: number) => {
    engine.input.queue({ type: 'axis', name: `${stick}X`, value });
    engine.step();
    return actions.axis('run');
  };
  expect([50, -Infinity, 0.5, NaN].map(read)).toEqual([1, -1, 0.5, 0]);
  fc.assert(fc.property(fc.double(), (value) => Math.abs(read(value)) <= 1));
});
