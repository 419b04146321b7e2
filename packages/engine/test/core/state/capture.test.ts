import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  CollisionWorld,
  Decorative,
  Engine,
  Entity,
  Light,
  Res,
  ScenesPlugin,
  Scenery,
  Viewport,
  after,
  canRestoreState,
  captureState,
  cutscene,
  defineComponent,
  defineResource,
  defineSystem,
  every,
  keepState,
  notState,
  restoreState,
  tween,
} from 'waggle-engine';
import { stepsRun } from '../../../src/core/state/seams.js';
import { Shining } from '../../../src/world/lighting/light.js';

function headless() {
  const engine = Engine.headless({ width: 200, height: 100, seed: 1 });
  onTestFinished(() => engine.destroy());
  return engine;
}

const names = (entities) => entities.map(({ name }) => name).join(' ');
const Tag = defineComponent('Tag', { count: 0 });

describe('fields', () => {
  test('go back in the same objects, through every kind of container', () => {
    class Bag {
      coins = 1.5;
      self = this;
      get double() {
        return this.coins * 2;
      }
    }
    const make = () => ({
      bag: new Bag(),
      list: [1, 'two', { three: 3 }],
      map: new Map([['a', { deep: [1] }]]),
      set: new Set([1, 2, 3]),
      small: new Uint8Array([1, 2]),
      large: new Float32Array(101).fill(0.5),
      big: new BigInt64Array([5n]),
      byId: { 2: 'b', 1: 'a' },
      frozen: Object.freeze({ inner: { n: -0 } }),
      first: NaN,
      last: null,
      get size() {
        return this.list.length;
      },
    });
    const engine = headless();
    const state = keepState(engine, make());
    const { bag, list } = state;
    const before = captureState(engine);

    state.bag.coins = 9;
    state.bag.extra = true;
    state.bag = new Bag();
    list[2].three = 'x';
    list.shift();
    state.map.get('a').deep.push(2);
    state.map.delete('a');
    state.set.delete(1);
    state.set.add(1);
    state.small[1] = state.large[100] = 7;
    state.big[0] = 6n;
    delete state.byId[1];
    state.frozen.inner.n = 0;
    state.last = 4;
    state.first = 1;
    restoreState(engine, before);

    expect(state).toStrictEqual(make());
    expect(state.bag).toBe(bag);
    expect(state.list).toBe(list);
    expect([...state.set]).toEqual([1, 2, 3]);
  });

  test('go back in subclasses of containers, in dates and in sparse arrays', () => {
    class Stock extends Map {
      writes = 0;
      set(key, count) {
        this.writes++;
        return super.set(key, count * 2);
      }
    }
    class Route extends Array {
      cursor = { at: 0 };
    }
    const make = () => ({
      stock: new Stock().set('nails', 1),
      route: Route.of(1, 2),
      day: new Date(0),
      slots: new Array(3),
      sealed: Object.seal({ n: 1 }),
    });
    const engine = headless();
    const state = keepState(engine, make());
    const before = captureState(engine);
    state.stock.set('rope', 2);
    state.route.push(3);
    state.route.cursor.at = state.sealed.n = 2;
    state.day.setTime(5);
    state.slots[1] = {};
    state.slots.pop();
    restoreState(engine, before);
    expect(state).toStrictEqual(make());
    expect([state.stock.writes, state.route.cursor.at]).toEqual([1, 0]);
    expect(Object.keys(state.slots)).toEqual([]);
  });

  test('of any JSON go back and forth, with their keys in order', () => {
    const object = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }));
    fc.assert(
      fc.property(fc.array(object, { minLength: 2, maxLength: 4 }), (versions) => {
        const engine = Engine.headless();
        const state = keepState(engine, {});
        const taken = versions.map((version) => {
          for (const key of Object.keys(state).slice(1)) Reflect.deleteProperty(state, key);
          for (const key of Object.keys(version))
            if (key !== '__proto__') state[key] = version[key];
          return [captureState(engine), JSON.stringify(state)];
        });
        for (const [capture, text] of [...taken, ...taken.toReversed()]) {
          restoreState(engine, capture);
          expect(JSON.stringify(state)).toBe(text);
        }
      }),
    );
  });

  test('of what is marked, and captures, are left alone', () => {
    const engine = headless();
    const state = keepState(engine, { meter: notState({ power: 5, captures: [] }) });
    const before = captureState(engine);
    state.meter.power = 1;
    state.meter.captures.push(before);
    restoreState(engine, before);
    expect(state.meter).toEqual({ power: 1, captures: [before] });
  });

  test('a hook stands in for them', () => {
    const engine = headless();
    let hidden = 1;
    keepState(engine, {}, { capture: () => hidden, restore: (saved) => (hidden = saved) });
    const first = captureState(engine);
    hidden = 2;
    const second = captureState(engine);
    restoreState(engine, first);
    expect(hidden).toBe(1);
    restoreState(engine, second);
    expect(hidden).toBe(2);
  });

  test('too many are refused, by their path', () => {
    const engine = headless();
    const level = engine.stage.add(new Entity({ name: 'level' }));
    level.fog = { cells: new Float64Array(9_000_000) };
    expect(() => captureState(engine)).toThrow('mostly in stage.level.fog.cells.');
    notState(level.fog);
    expect(canRestoreState(engine, captureState(engine))).toBe(true);
  });
});

describe('the tree', () => {
  test('what died is back with its handlers, and what was born is gone', () => {
    const engine = headless();
    const [a, b, c] = ['a', 'b', 'c'].map((name) =>
      engine.stage.add(new Entity({ name }).set(Tag)),
    );
    const ended = vi.fn();
    b.onDestroy(ended);
    const before = captureState(engine);
    b.destroy();
    const born = engine.stage.add(new Entity({ name: 'born' }).set(Tag));
    born.add(a);
    c.unset(Tag).set(Tag, { count: 3 });
    restoreState(engine, before);

    expect(names(engine.stage.children)).toBe('a b c');
    expect([a.parent, b.engine, b.destroyed]).toEqual([engine.stage, engine, false]);
    expect([born.parent, born.engine, born.children]).toEqual([null, null, []]);
    expect(engine.world.query(Tag).rows).toEqual([a, b, c].map((it) => [it, { count: 0 }]));
    b.destroy();
    expect(ended).toHaveBeenCalledTimes(2);
  });

  test('a decoration stays as it is, unless it died with its parent', () => {
    const engine = headless();
    const decorate = (parent, name) => parent.add(new Entity({ name }).set(Decorative).set(Tag));
    const hero = engine.stage.add(new Entity());
    const [label, hint] = [decorate(engine.hud, 'label'), decorate(engine.hud, 'hint')];
    const shadow = decorate(hero, 'shadow');
    const before = captureState(engine);
    label.x = 5;
    hint.destroy();
    decorate(engine.hud, 'toast');
    hero.destroy();
    restoreState(engine, before);

    expect(names(engine.hud.children)).toBe('label toast');
    expect(label.x).toBe(5);
    expect([hero.children, shadow.destroyed, shadow.engine]).toEqual([[shadow], false, engine]);
    expect(names(engine.world.query(Tag).rows.map(([it]) => it))).toBe('label shadow toast');
  });

  test("a decoration's collider and tweens stay as they are", () => {
    const engine = headless();
    const world = new CollisionWorld();
    world.add(engine.stage.add(new Entity({ x: 500, width: 5, height: 5 })));
    const decorate = (name) =>
      world.add(engine.stage.add(new Entity({ name, width: 5, height: 5 }).set(Decorative)));
    const near = (y) => names(world.queryRect({ x: -9, y: y - 9, width: 20, height: 20 }));
    const [moved, dead] = [decorate('moved'), decorate('dead')];
    const glow = { size: 0 };
    tween(glow, { size: 60 }, { duration: 1, owner: moved });
    const before = captureState(engine);
    dead.destroy();
    world.move(moved, 0, 50);
    const born = decorate('born');
    engine.step(30);
    restoreState(engine, before);
    engine.step(10);

    expect(glow.size).toBeCloseTo(40);
    expect([near(0), near(50)]).toEqual(['born', 'moved']);
    born.y = 100;
    expect([near(0), near(100)]).toEqual(['', 'born']);
  });

  test("a scenery's children are captured when added or refreshed", () => {
    const engine = headless();
    const scenery = engine.stage.add(new Scenery());
    const [tree, rock] = [1, 2].map((x) => scenery.add(new Entity({ x })));
    const before = captureState(engine);
    expect(captureState(engine).snapshot.copy.parts[0]).toBe(before.snapshot.copy.parts[0]);
    tree.x = 50;
    scenery.refresh(tree);
    rock.destroy();
    const later = captureState(engine);
    restoreState(engine, before);
    expect(scenery.children.map(({ x }) => x)).toEqual([1, 2]);
    restoreState(engine, later);
    expect(scenery.children.map(({ x }) => x)).toEqual([50]);
  });

  test('a collision world that was empty then is empty again', () => {
    const engine = headless();
    const world = new CollisionWorld();
    const old = engine.stage.add(new Entity({ width: 5, height: 5 }));
    const before = captureState(engine);
    world.add(old);
    world.add(engine.stage.add(new Entity({ width: 5, height: 5 })));
    restoreState(engine, before);
    expect(world.queryRect({ x: 0, y: 0, width: 9, height: 9 })).toEqual([]);
  });
});

test('systems, handlers and resources go back, even those first used since', () => {
  const engine = headless();
  const Score = defineResource('Score', () => ({ points: 0 }));
  const stop = engine.addSystem(defineSystem([Res(Score)], (score) => score.points++));
  const before = captureState(engine);
  engine.step(3);
  stop();
  const heard = vi.fn();
  engine.on('afterstep', heard);
  restoreState(engine, before);
  engine.step(2);
  expect(engine.resource(Score).points).toBe(2);
  expect(heard).not.toHaveBeenCalled();
  expect([engine.time.step, stepsRun(engine)]).toEqual([2, 5]);
});

test('inside a step, both wait for its end, and the keys are level in the next', () => {
  const engine = headless();
  const log = [];
  const memory = notState({ saved: undefined });
  const hero = engine.stage.add(new Entity());
  engine.start({
    update(_, input) {
      if (input.wasPressed('KeyC')) memory.saved = captureState(engine);
      if (input.wasPressed('KeyR')) restoreState(engine, memory.saved);
      log.push([hero.x++, input.isPressed('KeyR'), input.wasReleased('KeyC')]);
    },
  });
  engine.input.setKey('KeyC', true);
  engine.step(2);
  engine.input.setKey('KeyC', false);
  engine.input.setKey('KeyR', true);
  engine.step();
  expect([hero.x, engine.time.step, engine.input.isPressed('KeyC')]).toEqual([1, 1, true]);
  engine.step(2);
  expect(log.slice(2)).toEqual([
    [2, true, true],
    [1, true, true],
    [2, true, false],
  ]);
});

test.each([
  ['a cutscene has gone on', () => {}],
  ['the scene has changed', ({ engine }) => engine.use(ScenesPlugin).push({})],
  ['a signal has aborted', ({ controller }) => controller.abort()],
  ['a load has begun', ({ engine }) => engine.use(ScenesPlugin).push({ load: () => {} })],
])('a restore is refused untouched once %s', (cause, act) => {
  const engine = headless();
  const controller = new AbortController();
  engine.use(ScenesPlugin);
  engine.on('message', () => {}, { signal: controller.signal });
  cutscene(engine, function* () {
    yield cause.includes('cutscene') ? 0.04 : 9;
  });
  const before = captureState(engine);
  engine.step();
  expect(canRestoreState(engine, before)).toBe(true);
  act({ engine, controller });
  engine.step(3);
  expect(canRestoreState(engine, before)).toBe(false);
  expect(() => restoreState(engine, before)).toThrow(cause);
  expect(engine.time.step).toBe(4);
});

test('a busy game that goes back at random ends as a straight run does', () => {
  function setUp() {
    const engine = Engine.headless({ width: 200, height: 100, seed: 3 });
    const { random, stage } = engine;
    const world = new CollisionWorld();
    world.add({ x: 100, y: -500, width: 10, height: 1000 });
    class Bee extends Entity {
      speed = random.float(-200, 200);
      update(dt) {
        if (world.move(this, this.speed * dt, 0).length) this.speed *= -1;
        if (this.has(Tag)) this.get(Tag).count++;
      }
    }
    const spawn = () => {
      const parent = random.pick([stage, ...stage.children]);
      const bee = parent.add(new Bee({ x: random.float(0, 200), width: 4, height: 4 }));
      world.add(bee);
      tween(bee, { y: random.float(0, 20) }, { duration: 0.2 });
      after(bee, random.float(0.1, 0.3), () => stage.add(bee).set(Tag));
      after(bee, random.float(0.2, 0.8), () => bee.destroy());
      engine.camera.follow(bee, { smoothing: 0.1 });
    };
    spawn();
    every(engine, 0.03, spawn);
    const list = ({ x, y, children }) => [x, y, children.map(list)];
    const rows = () => engine.world.query(Tag).rows.map(([{ x }, { count }]) => [x, count]);
    return { engine, look: () => [list(stage), rows(), engine.camera.x, random.float()] };
  }
  const straight = setUp();
  straight.engine.step(150);
  const expected = straight.look();
  expect(expected[1].length).toBeGreaterThan(2);

  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(12), fc.nat(40)), { maxLength: 12 }), (trips) => {
      const { engine, look } = setUp();
      let state;
      for (const [forward, detour] of trips) {
        engine.step(forward);
        state = captureState(engine, state);
        engine.step(detour);
        const ahead = captureState(engine);
        for (const to of [state, ahead, state]) restoreState(engine, to);
      }
      engine.step(150 - engine.time.step);
      expect(look()).toEqual(expected);
    }),
    { numRuns: 15 },
  );
});

test('lights and viewports that died are found again, and those born are not', () => {
  const engine = headless();
  const [light, viewport] = [new Light(), new Viewport({ width: 10, height: 10 })];
  const hero = engine.stage.add(new Entity());
  engine.stage.add(light);
  engine.hud.add(viewport).camera.follow(hero);
  const before = captureState(engine);
  light.destroy();
  viewport.destroy();
  engine.stage.add(new Light());
  restoreState(engine, before);
  hero.x = 50;
  engine.step();
  expect(engine.world.query(Shining).rows.map(([entity]) => entity)).toEqual([light]);
  expect(viewport.camera.x).toBe(45);
});

test.each([
  ['an object', () => ({ n: 1 }), (it) => it.n++, 'with the fields n'],
  ['a numbered one', () => ({ 0: 1 }), (it) => it[0]++, 'with the fields 0'],
  ['one that has grown', () => ({ n: 1 }), (it) => (it.more = 1), 'with the fields n'],
  ['an array', () => [1], (it) => it.push(2), 'An array'],
])(
  '%s that is frozen after its capture keeps nothing else from going back',
  (_, make, change, text) => {
    const engine = Engine.headless();
    const [changed, unchanged] = [keepState(engine, make()), keepState(engine, make())];
    const hero = engine.stage.add(new Entity());
    const state = captureState(engine);
    Object.freeze(unchanged);
    restoreState(engine, state);
    change(changed);
    Object.freeze(changed);
    hero.x = 5;
    engine.stage.add(new Entity());
    engine.step();
    expect(() => restoreState(engine, state)).toThrow(text);
    expect([hero.x, engine.stage.children, engine.time.step]).toEqual([0, [hero], 0]);
  },
);
