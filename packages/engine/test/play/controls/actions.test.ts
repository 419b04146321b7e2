import fc from 'fast-check';
import { describe, expect, expectTypeOf, test, vi } from 'vitest';
import { Actions, Engine, MemoryStore, SaveSlot, TouchButton } from '../../../src/index.js';
import { pad, plug } from './fake-pads.js';

function setUp(options: { pad?: number } = {}) {
  const engine = Engine.headless({ width: 400, height: 300 });
  const actions = new Actions(
    engine,
    {
      left: ['ArrowLeft', 'PadStickLeft', 'JoystickLeft'],
      right: ['ArrowRight', 'PadStickRight', 'JoystickRight'],
      up: ['ArrowUp'],
      down: ['ArrowDown'],
      jump: ['Space', 'KeyZ', 'PadSouth', 'TouchJump'],
      fire: ['KeyX', 'PadRightTrigger'],
    },
    { axes: { moveX: ['left', 'right'], moveY: ['up', 'down'] }, ...options },
  );
  let edges: string[] = [];
  engine.start({
    update() {
      edges = (Object.keys(actions.bindings) as (keyof typeof actions.bindings)[]).flatMap(
        (action) => [
          ...(actions.wasPressed(action) ? [`+${action}`] : []),
          ...(actions.wasReleased(action) ? [`-${action}`] : []),
        ],
      );
    },
  });
  /** Steps with changes such as '+Space', and returns the changes to actions. */
  const step = (...keys: string[]) => {
    for (const key of keys) engine.input.setKey(key.slice(1), key[0] === '+');
    engine.step();
    return edges;
  };
  return { engine, actions, step };
}

test('names are typed, and a wrong one is refused with the nearest', () => {
  const { actions, engine } = setUp();
  expectTypeOf(actions.axis).parameter(0).toEqualTypeOf<'moveX' | 'moveY'>();
  // @ts-expect-error -- There is no such action.
  expect(() => actions.isPressed('jumb')).toThrow('no action named "jumb". Nearest names: "jump"');
  // @ts-expect-error -- There is no such axis.
  expect(() => actions.axis('x')).toThrow('no axis named "x"');
  // @ts-expect-error -- An axis is made of actions.
  expect(() => new Actions(engine, { a: [] }, { axes: { x: ['a', 'b'] } })).toThrow('"b"');
  for (const code of ['PadA', 'PadStickX', 'JoystickX', ' ']) {
    expect(() => actions.bind('jump', [code])).toThrow(`but got "${code}"`);
  }
});

test('an action is pressed while any of its keys is, with one edge at each end', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('Space', 'KeyZ', 'TouchJump')), (toggles) => {
      const { actions, step } = setUp();
      const held = new Set<string>();
      for (const code of toggles) {
        const was = held.size > 0;
        if (!held.delete(code)) held.add(code);
        const is = held.size > 0;
        expect(step((held.has(code) ? '+' : '-') + code)).toEqual(
          was === is ? [] : [is ? '+jump' : '-jump'],
        );
        expect(actions.isPressed('jump')).toBe(is);
      }
    }),
  );
});

test('a tap between two steps has both edges', () => {
  expect(setUp().step('+Space', '-Space')).toEqual(['+jump', '-jump']);
});

test('opposite keys cancel, and a diagonal is no faster', () => {
  const { actions, step } = setUp();
  step('+ArrowLeft', '+ArrowDown');
  expect(actions.vector('moveX', 'moveY')).toEqual({
    x: expect.closeTo(-Math.SQRT1_2),
    y: expect.closeTo(Math.SQRT1_2),
  });
  step('+ArrowRight');
  expect(actions.vector('moveX', 'moveY')).toEqual({ x: 0, y: 1 });
});

test('sticks and triggers push by degrees', () => {
  const { actions, step } = setUp();
  const tilted = pad([], [-0.4, 0, 0, 0]);
  tilted.buttons[7] = { pressed: true, value: 0.3 };
  plug(tilted);
  expect(step()).toEqual(['+fire']);
  expect([actions.axis('moveX'), actions.value('fire')]).toEqual([-0.25, 0.3]);
  step('+ArrowLeft');
  expect(actions.axis('moveX')).toBe(-1);
});

test('the joystick pushes by degrees, and still works when the arrow keys are unbound', () => {
  const { engine, actions, step } = setUp();
  const stick = engine.enableJoystick();
  stick.hold({ x: stick.baseX + 27.5, y: stick.baseY });
  expect(step()).toEqual(['+right']);
  expect(actions.axis('moveX')).toBeCloseTo(0.5);
  stick.release();
  expect(step()).toEqual(['-right']);

  actions.bind('left', ['KeyJ', 'JoystickLeft']);
  stick.hold({ x: 0, y: stick.baseY });
  expect([step(), step(), actions.axis('moveX')]).toEqual([['+left'], [], -1]);
  stick.release();
  expect([step(), step()]).toEqual([['-left'], []]);
});

test('a player with a pad of their own hears no other', () => {
  const { step } = setUp({ pad: 2 });
  plug(pad([0]), pad([7]));
  expect(step()).toEqual(['+fire']);
});

describe('rebinding', () => {
  test('takes the next press from the game, even while paused', () => {
    const { engine, actions, step } = setUp();
    const onEnd = vi.fn();
    actions.rebind('jump', { onEnd });
    engine.pause();
    step();
    expect(actions.rebinding).toBe('jump');
    step('+KeyJ');
    engine.resume();
    expect([actions.rebinding, actions.isPressed('jump'), onEnd.mock.calls]).toEqual([
      null,
      false,
      [['KeyJ']],
    ]);
    expect(actions.bindings.jump).toEqual(['KeyJ', 'KeyZ', 'PadSouth', 'TouchJump']);
    expect([step('-KeyJ', '+Space'), step('+KeyJ')]).toEqual([[], ['+jump']]);
  });

  test('does not take the press that began it', () => {
    const { engine, actions, step } = setUp();
    engine.start({
      update: (_dt, input) => void (input.wasPressed('Enter') && actions.rebind('up')),
    });
    step('+Enter');
    step('-Enter');
    expect(actions.rebinding).toBe('up');
  });

  test('swaps with an action that had the key', () => {
    const { actions, step } = setUp();
    actions.rebind('fire');
    expect(step('+Space')).toEqual([]);
    expect([actions.bindings.fire[0], actions.bindings.jump[0]]).toEqual(['Space', 'KeyX']);
  });

  test("hears only the player's pad, and neither the joystick nor a touch button", () => {
    const { engine, actions, step } = setUp({ pad: 2 });
    const stick = engine.enableJoystick();
    actions.rebind('up');
    stick.hold({ x: 0, y: 0 });
    stick.attach(new TouchButton({ keys: ['TouchJump'] })).hold();
    plug(pad([2]), pad());
    step();
    plug(pad([2]), pad([3]));
    step();
    expect(actions.bindings.up).toEqual(['ArrowUp', 'PadNorth']);
    expect(engine.input.isPressed('Pad2North')).toBe(false);
  });

  test('ends with Escape, its function, another rebind or its scene', () => {
    const { engine, actions, step } = setUp();
    const before = actions.bindings;
    const onEnd = vi.fn();
    actions.rebind('jump', { onEnd });
    actions.rebind('fire', { onEnd });
    step('+Escape');
    actions.rebind('jump', { onEnd })();
    step('+KeyA');
    actions.rebind('jump', { onEnd });
    engine.start({});
    step('+KeyB');
    expect([actions.bindings, actions.rebinding, onEnd.mock.calls]).toEqual([
      before,
      null,
      [[null]],
    ]);
  });

  test('can be saved, and an old or damaged save falls back on the defaults', () => {
    const { actions, engine } = setUp();
    const defaults = actions.bindings;
    const slot = new SaveSlot('keys', { engine, version: 1, defaults, store: new MemoryStore() });
    actions.bind('jump', ['KeyJ']);
    slot.save(actions.bindings);

    const later = setUp().actions;
    later.restore(slot.load());
    expect(later.bindings).toEqual({ ...defaults, jump: ['KeyJ'] });
    later.restore({ gone: ['KeyG'], jump: 'Space', fire: [7], up: ['KeyI'] } as never);
    expect(later.bindings).toEqual({ ...defaults, up: ['KeyI'] });
    later.restore(null as never);
    expect(later.bindings).toEqual(defaults);
  });
});
