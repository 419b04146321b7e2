import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import {
  Engine,
  Entity,
  ScenesPlugin,
  defineScene,
  defineSystem,
  every,
} from '../../../src/index.js';
import { defineComponent, playRecording, record } from '../../../src/index.js';
import type { InputChange, SceneDefinition } from '../../../src/index.js';
import { PendingLoads } from '../../../src/core/tasks/step-load.js';

function setUp() {
  const engine = Engine.headless();
  const log: string[] = [];
  const logged = (name: string, more: SceneDefinition<void, unknown> = {}) => {
    const note = (event: string) => () => void log.push(`${name} ${event}`);
    const events = ['enter', 'exit', 'cover', 'uncover'].map((event) => [event, note(event)]);
    return { ...Object.fromEntries(events), ...more } as SceneDefinition;
  };
  return { engine, scenes: engine.use(ScenesPlugin), log, logged };
}

test('changes apply in order at the end of a step, even while paused', () => {
  const { engine, scenes, log, logged } = setUp();
  engine.start(logged('title'));
  engine.pause();
  scenes.switch(logged('level'));
  scenes.push(logged('menu'));
  expect(log.splice(0)).toEqual(['title enter']);
  engine.step();
  expect(log.splice(0)).toEqual(['title exit', 'level enter', 'level cover', 'menu enter']);
  scenes.pop();
  scenes.pop();
  scenes.push(logged('map'));
  scenes.switch(logged('end'));
  engine.step();
  expect(log).toEqual(['menu exit', 'level exit', 'end enter']);
});

test('a pause menu freezes the game, and the key that toggles it is seen once', () => {
  const { engine, scenes, log, logged } = setUp();
  let ticks = 0;
  const tick = () => void ticks++;
  const onEscape = (action: () => void) => () => engine.input.wasPressed('Escape') && action();
  const menu = logged('menu', { update: onEscape(() => scenes.pop()) });
  engine.stage.add(new Entity({ update: tick }));
  engine.start(
    logged('level', {
      update: onEscape(() => scenes.push(menu)),
      enter(scope) {
        scope.hud.add(new Entity({ update: tick }));
        scope.addSystem(defineSystem([], tick));
        every(scope, 1 / 60, tick);
      },
    }),
  );
  const escape = () => {
    engine.input.setKey('Escape', true);
    engine.input.setKey('Escape', false);
    engine.step(10);
  };
  escape();
  expect(ticks).toBe(4);
  escape();
  expect(ticks).toBe(40);
  expect(log).toEqual(['level cover', 'menu enter', 'menu exit', 'level uncover']);
});

test('all that a scene made ends with it', () => {
  const { engine, scenes } = setUp();
  const late = vi.fn();
  const entity = new Entity({ update: late });
  scenes.switch({
    enter(scope) {
      scope.stage.add(entity);
      scope.on('message', late);
      every(scope, 0.01, late);
      every(scope.hud, 0.01, late);
    },
  });
  engine.step();
  scenes.switch({});
  engine.step();
  late.mockClear();
  engine.send('hello');
  engine.step(10);
  expect([entity.destroyed, late.mock.calls]).toEqual([true, []]);
});

test('data is typed, and a class keeps its `this`', () => {
  const { engine, scenes } = setUp();
  class Level {
    number = 0;
    enter(_: unknown, data: { number: number }) {
      this.number = data.number;
    }
  }
  const level = new Level();
  // @ts-expect-error -- It needs data.
  scenes.switch(level);
  // @ts-expect-error -- Of the right type.
  scenes.switch(level, { data: 'three' });
  scenes.switch(level, { data: { number: 3 } });
  engine.step();
  expect([level.number, scenes.current?.scene]).toEqual([3, level]);
  expect(() => scenes.push(null as never)).toThrow('The scene must be an object');
  expect(() => scenes.pop({ fade: -1 })).toThrow('fade must be');
});

test('a fade changes scenes half way, and freezes the one that is leaving', () => {
  const { engine, scenes, log, logged } = setUp();
  const update = vi.fn(() => scenes.switch(logged('next'), { fade: 1 }));
  engine.start({ update });
  engine.step(29);
  expect(log).toEqual([]);
  engine.step();
  expect([log, update.mock.calls.length]).toEqual([['next enter'], 1]);
  expect([scenes.current?.frozen, engine.stage.frozen]).toEqual([false, false]);
  engine.step(29);
  expect(scenes.changing).toBe(true);
  engine.step();
  expect(scenes.changing).toBe(false);
});

function loadingGame() {
  const { engine, scenes } = setUp();
  const entered: unknown[] = [];
  const load = vi.fn(async (name: string) => name.length);
  const level = defineScene({
    load,
    enter: (_, name, length) => void entered.push(name, length.toFixed(1), engine.time.step),
  });
  scenes.switch(level, { data: 'cave' });
  return { engine, scenes, entered, level, load };
}

test('a load takes effect in the step after it ends, however often it is asked for', async () => {
  const { engine, scenes, entered, level, load } = loadingGame();
  engine.step(5);
  scenes.switch(level, { data: 'cave' });
  engine.step();
  await scenes.loading;
  expect(entered).toEqual([]);
  engine.step(3);
  expect([entered, scenes.loading, load.mock.calls.length]).toEqual([['cave', '4.0', 7], null, 1]);
});

test('recorded input decides the step, whether the load is early, late or taken over', async () => {
  const live = loadingGame();
  const frames: InputChange[][] = [];
  live.engine.on('input', (frame) => frames.push(structuredClone(frame)));
  live.engine.step(9);
  await live.scenes.loading;
  live.engine.step();

  const replayed = (steps: number) => {
    const game = loadingGame();
    const feed = frames.slice(0, steps);
    game.engine.on('input', (frame) => feed.length && frame.splice(0, Infinity, ...feed.shift()!));
    game.engine.step();
    return game;
  };
  for (const [steps, expected] of [
    [10, 10],
    [4, 5],
  ] as const) {
    const { engine, entered } = replayed(steps);
    await Promise.all(engine.resource(PendingLoads));
    engine.step(20);
    expect([entered[2], engine.resource(PendingLoads).size]).toEqual([expected, 0]);
  }
  expect(() => replayed(10).engine.step(20)).toThrow('here it is still under way');
});

test('a recording replays a load that is slower now than it was', async () => {
  const steps: number[] = [];
  const start = (engine: Engine, load: () => Promise<unknown>) =>
    engine
      .use(ScenesPlugin)
      .switch({ load, enter: () => void steps.push(engine.time.step) }, { fade: 0.2 });
  const live = Engine.headless();
  const recorder = record(live);
  start(live, async () => {});
  live.step(3);
  await live.use(ScenesPlugin).loading;
  live.step(60);
  await playRecording(Engine.headless(), recorder.recording, (engine) =>
    start(engine, () => new Promise((resolve) => setTimeout(resolve, 5))),
  );
  expect(steps).toEqual([9, 9]);
});

test('a failed load is reported, and the present scene goes on', async () => {
  const { engine, scenes, log, logged } = setUp();
  const errors: unknown[] = [];
  const failure = new Error('No map');
  const broken = logged('broken', { load: () => Promise.reject(failure) });
  engine.on('error', (error) => errors.push(error));
  engine.start(logged('title'));
  for (const options of [{}, { onError: () => errors.push('own') }]) {
    scenes.switch(broken, options);
    engine.step();
    expect(scenes.current?.frozen).toBe(true);
    await scenes.loading;
    engine.step();
    expect([scenes.current?.frozen, scenes.changing]).toEqual([false, false]);
  }
  expect([errors, log]).toEqual([[failure, 'own'], ['title enter']]);
});

test.each(['switch', 'destroy', 'redirect'])('a %s aborts a load', async (cause) => {
  const { engine, scenes, log, logged } = setUp();
  let signal!: AbortSignal;
  const load = (_: unknown, options: { signal: AbortSignal }) => {
    signal = options.signal;
    if (cause === 'redirect') scenes.switch({});
  };
  scenes.switch(logged('slow', { load }));
  engine.step();
  const { loading } = scenes;
  if (cause === 'switch') scenes.switch({});
  if (cause === 'destroy') engine.destroy();
  await loading;
  engine.step(3);
  expect([signal.aborted, log, engine.resource(PendingLoads).size]).toEqual([true, [], 0]);
});

test('after any changes, each scene has ended once and only the top one runs', () => {
  const action = fc.constantFrom('switch', 'push', 'pop', 'step', 'start', 'end');
  fc.assert(
    fc.property(
      fc.array(fc.tuple(action, fc.constantFrom(0, 0.1)), { maxLength: 25 }),
      (actions) => {
        const { engine, scenes } = setUp();
        let open = 0;
        const scene = () => ({ enter: () => void open++, exit: () => void open-- });
        for (const [kind, fade] of actions) {
          if (kind === 'switch' || kind === 'push') scenes[kind](scene(), { fade });
          else if (kind === 'pop') scenes.pop({ fade });
          else if (kind === 'start') engine.start(scene());
          else if (kind === 'end') scenes.current?.end();
          else engine.step(2);
        }
        engine.step(200);
        expect([scenes.changing, open]).toEqual([false, engine.scenes.length]);
        for (const scope of engine.scenes) expect(scope.frozen).toBe(scope !== scenes.current);
        if (!open) expect(engine.stage.frozen).toBe(false);
      },
    ),
  );
});

test('a scene leaves nothing in the world, even if one of its entities throws as it ends', () => {
  const engine = Engine.headless();
  const Mark = defineComponent('Mark');
  engine.start({
    enter({ stage, hud }) {
      stage.add(new Entity()).onDestroy(() => {
        throw new Error('Oops');
      });
      for (const root of [stage, hud]) root.add(new Entity()).set(Mark);
    },
  });
  expect(() => engine.start({})).toThrow('Oops');
  expect(engine.world.query(Mark).size).toBe(0);
});

test.each([
  ['the same', () => 7, 1],
  ['other', (step: number) => step, 5],
])('a switch that is asked for in each step with %s data is made', async (_, scoreAt, loads) => {
  const engine = Engine.headless();
  const scenes = engine.use(ScenesPlugin);
  const loaded: number[] = [];
  let entered: number[] | undefined;
  const gameOver = defineScene({
    load: ({ score }: { score: number }) => (loaded.push(score), score),
    enter: (_scope, { score }, result) => (entered = [score, result]),
  });
  const ask = () => scenes.switch(gameOver, { data: { score: scoreAt(engine.time.step) } });
  engine.addSystem(defineSystem([], ask));
  while (!entered && engine.time.step < 600) {
    engine.step();
    await scenes.loading;
  }
  expect(loaded).toHaveLength(loads);
  expect(entered).toEqual([loaded.at(-1), loaded.at(-1)]);
});
