// The general check for a game's mistakes: whichever callbacks throw, an error is reported, and
// everything that should end does.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import * as waggle from '../../src/index.js';

const { CollisionWorld, Engine, Entity, ScenesPlugin, after, cutscene, defineSystem, tween } =
  waggle;
const Cargo = waggle.defineComponent('Cargo');

const AS_IT_ENDS = [
  'exit',
  'onDestroy',
  'onDestroy of a child',
  'finally',
  'engineChanged',
  'childChanged',
] as const;
// prettier-ignore
const IN_A_STEP = [
  'startup', 'PreUpdate', 'Update', 'PostUpdate', 'Last', 'scene update', 'entity update', 'timer',
  'onUpdate', 'onEnd', 'script', 'condition', 'message', 'beforestep', 'input', 'afterstep',
] as const;
type Kind = (typeof AS_IT_ENDS)[number] | (typeof IN_A_STEP)[number];

afterEach(() => void vi.restoreAllMocks());

/** A scene with two crates that use every kind of callback. Those of `failing` throw. */
function createGame(failing: readonly Kind[]) {
  const engine = Engine.headless({ seed: 1 });
  const scenes = engine.use(ScenesPlugin);
  const world = new CollisionWorld();
  const errors: unknown[] = [];
  const calls: Kind[] = [];
  const entities: waggle.Entity[] = [];
  const tasks: waggle.Task[] = [];
  const armed = new Set<Kind>();
  const call = (kind: Kind) => () => {
    calls.push(kind);
    if (armed.has(kind)) throw new Error(kind);
  };
  class Crate extends Entity {
    override update = call('entity update');
    protected override engineChanged = call('engineChanged');
    protected override childChanged = call('childChanged');
  }
  const addCrate = (parent: waggle.Entity) => {
    const crate = parent.add(new Crate({ width: 8, height: 8 })).set(Cargo);
    const lid = crate.add(new Crate()).set(Cargo);
    crate.onDestroy(call('onDestroy'));
    lid.onDestroy(call('onDestroy of a child'));
    world.add(crate);
    const wait = after(engine, 99, () => {});
    const script = function* () {
      try {
        yield;
        call('script')();
        yield wait;
      } finally {
        call('finally')();
      }
    };
    const poll = function* () {
      yield call('condition');
    };
    tasks.push(
      cutscene(crate, script),
      cutscene(crate, poll),
      tween(crate, { x: 9 }, { duration: 0, onUpdate: call('onUpdate'), onEnd: call('onEnd') }),
      tween(crate, { y: 9 }, { duration: 99 }),
      after(crate, 0, call('timer')),
      after(lid, 99, () => {}),
    );
    entities.push(crate, lid);
  };
  vi.spyOn(console, 'error').mockImplementation(() => {});
  engine.on('error', (error) => errors.push(error));
  engine.start({
    enter(scope) {
      addCrate(scope.stage);
      addCrate(scope.hud);
      for (const phase of ['PreUpdate', 'Update', 'PostUpdate', 'Last'] as const) {
        scope.addSystem(defineSystem([], call(phase)), { phase });
      }
      for (const type of ['message', 'beforestep', 'input', 'afterstep'] as const) {
        scope.on(type, call(type));
      }
      engine.addStartupSystem(defineSystem([], call('startup')), scope);
    },
    update: call('scene update'),
    exit: call('exit'),
  });
  engine.send('hello');
  for (const kind of failing) armed.add(kind);
  const scope = engine.scenes[0]!;

  const expectAllEnded = () => {
    expect(entities.filter((it) => !it.destroyed || it.parent || it.engine)).toEqual([]);
    expect(tasks.filter(({ done }) => !done)).toEqual([]);
    expect(entities.filter((entity) => world.has(entity))).toEqual([]);
    expect(engine.world.query(Cargo).size).toBe(0);
    expect(scope.signal.aborted).toBe(true);
    for (const kind of ['onDestroy', 'onDestroy of a child', 'finally']) {
      expect(calls.filter((other) => other === kind)).toHaveLength(2);
    }
  };
  return { engine, scenes, scope, errors, calls, armed, expectAllEnded };
}

type Game = ReturnType<typeof createGame>;

const ENDINGS: Record<string, (game: Game) => void> = {
  'scope.end': ({ scope }) => scope.end(),
  'engine.destroy': ({ engine }) => engine.destroy(),
  'engine.start': ({ engine }) => engine.start({}),
  'scenes.switch': ({ engine, scenes, errors }) => {
    const next = {};
    scenes.switch(next);
    engine.step();
    expect(engine.scenes.map(({ scene }) => scene)).toEqual([next]);
    throw errors[0];
  },
};

describe.each(Object.entries(ENDINGS))('%s', (_, end) => {
  const check = (failing: readonly Kind[]) => {
    const game = createGame(failing);
    game.engine.step(2);
    expect(() => end(game)).toThrow(new RegExp(`^(${failing.join('|')})$`));
    game.expectAllEnded();
  };

  test.each(AS_IT_ENDS)('ends everything though %s throws', (kind) => check([kind]));

  test('ends everything whichever of them throw together', () => {
    fc.assert(fc.property(fc.subarray([...AS_IT_ENDS], { minLength: 2 }), check), { numRuns: 20 });
  });
});

test.each(IN_A_STEP)('after %s throws in a step, the game can go on and end', (kind) => {
  const { engine, scope, errors, calls, armed, expectAllEnded } = createGame([kind]);
  engine.step(2);
  expect(errors).toEqual([new Error(kind)]);
  armed.clear();
  const before = calls.length;
  engine.input.setKey('Space', true);
  engine.step();
  expect(errors).toHaveLength(1);
  expect(engine.input.isPressed('Space')).toBe(true);
  expect(calls.slice(before)).toEqual(expect.arrayContaining(['entity update', 'Last']));
  scope.end();
  expectAllEnded();
});

test('the engine ends though its touch controls throw', () => {
  const engine = Engine.headless();
  const joystick = engine.enableJoystick();
  joystick.attach({ draw() {}, destroy: () => expect.fail('stuck') });
  const next = joystick.attach({ draw() {}, destroy: vi.fn() });
  expect(() => engine.destroy()).toThrow('stuck');
  expect([engine.signal.aborted, engine.touchControls]).toEqual([true, null]);
  expect(next.destroy).toHaveBeenCalledOnce();
});

test('errors after the first go to the console', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const crate = new Entity();
  for (const name of ['first', 'second']) crate.onDestroy(() => expect.fail(name));
  expect(() => crate.destroy()).toThrow('first');
  expect(logged.mock.calls).toMatchObject([[{ message: 'second' }]]);
});

test.each(['cover', 'uncover'])('a scene change happens though %s throws', (name) => {
  const engine = Engine.headless();
  const scenes = engine.use(ScenesPlugin);
  engine.on('error', () => {});
  engine.start({ [name]: () => expect.fail(name) });
  scenes.push({});
  engine.step();
  expect([engine.scenes.length, engine.stage.frozen]).toEqual([2, true]);
  scenes.pop();
  engine.step();
  expect([engine.scenes.length, engine.stage.frozen]).toEqual([1, false]);
});
