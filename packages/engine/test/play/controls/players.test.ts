import { expect, test } from 'vitest';
import { Actions, Engine } from '../../../src/index.js';

function tap(engine: Engine, code: string) {
  for (const down of [true, false]) {
    engine.input.setKey(code, down);
    engine.step();
  }
}

test("a player who takes another's key gives one in exchange, and a menu keeps its own", () => {
  const engine = Engine.headless();
  const one = new Actions(engine, { jump: ['KeyW', 'PadSouth'], fire: ['Space'] }, { pad: 1 });
  const two = new Actions(engine, { jump: ['KeyI', 'PadWest'], fire: ['KeyO'] }, { pad: 2 });
  const menu = new Actions(engine, { confirm: ['Space'] });
  for (const code of ['Space', 'Pad2South']) {
    two.rebind('jump');
    tap(engine, code);
  }
  expect([one.bindings, two.bindings, menu.bindings]).toEqual([
    { jump: ['KeyW', 'PadSouth'], fire: ['KeyI'] },
    { jump: ['Space', 'PadSouth'], fire: ['KeyO'] },
    { confirm: ['Space'] },
  ]);
});

test('of two players who wait, one gets a key; and a numbered code stays with its pad', () => {
  const engine = Engine.headless();
  const one = new Actions(engine, { jump: ['KeyW', 'Pad1South'] });
  const two = new Actions(engine, { jump: ['KeyI', 'Pad2South'] });
  one.rebind('jump');
  two.rebind('jump');
  for (const code of ['KeyQ', 'Pad1West', 'Pad2North']) tap(engine, code);
  expect([one.bindings.jump, two.bindings.jump]).toEqual([
    ['KeyQ', 'Pad1South'],
    ['KeyI', 'Pad2North'],
  ]);
});

test('what a script sets for one pad counts for any pad, as with real ones', () => {
  const engine = Engine.headless();
  const { input } = engine;
  const actions = new Actions(engine, { jump: ['PadSouth'], right: ['PadStickRight'] });
  input.setKey('Pad1South', true);
  input.setKey('Pad2South', true);
  input.setAxis('Pad1StickX', 0.25);
  input.setAxis('Pad2StickX', 0.5);
  engine.step();
  expect([actions.isPressed('jump'), actions.value('right')]).toEqual([true, 0.5]);
  input.setKey('Pad1South', false);
  input.setAxis('Pad2StickX', 0);
  engine.step();
  expect([actions.isPressed('jump'), actions.value('right')]).toEqual([true, 0.25]);
  tap(engine, 'Pad2South');
  expect(actions.isPressed('jump')).toBe(false);
});
